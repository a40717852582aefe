//! The names that Leptos's server functions take from `wasm-streams`. jobwalk has no server and never calls them.
//!
//! The real crate exports classes to JavaScript, so the linker keeps its code even when nothing uses it.

use futures::stream::Empty;
use wasm_bindgen::JsValue;

/// It has no values, so no method can be reached.
pub enum ReadableStream {}

impl ReadableStream {
    pub fn from_raw(_: web_sys::ReadableStream) -> Self {
        unimplemented!("server functions are left out of jobwalk")
    }

    pub fn from_stream<S>(_: S) -> Self {
        unimplemented!("server functions are left out of jobwalk")
    }

    pub fn into_raw(self) -> web_sys::ReadableStream {
        match self {}
    }

    pub fn into_stream(self) -> Empty<Result<JsValue, JsValue>> {
        match self {}
    }
}
