//! The extension API, reached by name. It is the same object in Chromium and Firefox.

use js_sys::{Array, Function, JSON, Promise, Reflect};
use serde::Serialize;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

/// A property, by a dotted path. `undefined` if any part is missing.
pub fn get(object: &JsValue, path: &str) -> JsValue {
    path.split('.').fold(object.clone(), |object, name| Reflect::get(&object, &name.into()).unwrap_or_default())
}

pub fn text(object: &JsValue, path: &str) -> String {
    get(object, path).as_string().unwrap_or_default()
}

/// Firefox's frame ids need more than 32 bits.
pub fn number(object: &JsValue, path: &str) -> Option<i64> {
    get(object, path).as_f64().map(|number| number as i64)
}

pub fn object(json: &str) -> JsValue {
    JSON::parse(json).unwrap_or_default()
}

pub fn json(data: &impl Serialize) -> String {
    serde_json::to_string(data).unwrap_or_default()
}

pub fn value(data: &impl Serialize) -> JsValue {
    object(&json(data))
}

pub fn stringify(value: &JsValue) -> String {
    JSON::stringify(value).ok().and_then(|text| text.as_string()).unwrap_or_default()
}

pub fn invoke_on(root: &JsValue, path: &str, args: &[JsValue]) -> Result<JsValue, String> {
    let (owner, name) = path.rsplit_once('.').map_or((root.clone(), path), |(owner, name)| (get(root, owner), name));
    let function: Function = get(&owner, name).dyn_into().map_err(|_| format!("this browser has no {path}"))?;
    function.apply(&owner, &args.iter().collect::<Array>()).map_err(|error| text(&error, "message"))
}

/// Calls a function by its path from the global object, and waits for it if it gives a promise.
pub async fn call(path: &str, args: &[JsValue]) -> Result<JsValue, String> {
    JsFuture::from(Promise::resolve(&invoke(path, args)?)).await.map_err(|error| text(&error, "message"))
}

pub fn invoke(path: &str, args: &[JsValue]) -> Result<JsValue, String> {
    invoke_on(&js_sys::global(), path, args)
}

/// Listens for as long as the event's owner lives.
fn listen_on(root: &JsValue, event: &str, listener: Box<dyn Fn(JsValue)>) {
    invoke_on(root, &format!("{event}.addListener"), &[Closure::wrap(listener).into_js_value()]).ok();
}

pub fn listen(event: &str, listener: impl Fn(JsValue) + 'static) {
    listen_on(&js_sys::global(), event, Box::new(listener));
}

pub async fn sleep(ms: u32) {
    JsFuture::from(Promise::new(&mut |resolve, _| drop(invoke("setTimeout", &[resolve.into(), ms.into()])))).await.ok();
}

pub fn now_ms() -> f64 {
    js_sys::Date::now()
}

#[derive(Clone)]
pub struct Port(JsValue);

impl Port {
    /// `on_close` gets the browser's reason, if it gives one.
    pub fn open(
        path: &str,
        args: &[JsValue],
        on_message: impl Fn(JsValue) + 'static,
        on_close: impl Fn(String) + 'static,
    ) -> Result<Port, String> {
        let port = invoke(path, args)?;
        listen_on(&port, "onMessage", Box::new(on_message));
        let reason =
            |port: JsValue| text(&port, "error.message") + &text(&js_sys::global(), "chrome.runtime.lastError.message");
        listen_on(&port, "onDisconnect", Box::new(move |port| on_close(reason(port))));
        Ok(Port(port))
    }

    pub fn send(&self, message: JsValue) -> Result<(), String> {
        invoke_on(&self.0, "postMessage", &[message]).map(drop)
    }

    pub fn close(&self) {
        invoke_on(&self.0, "disconnect", &[]).ok();
    }
}
