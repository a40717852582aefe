//! `chrome.scripting`: running a file of the extension in a tab's frames.

use js_sys::Array;
use serde_json::json;
use wasm_bindgen::prelude::*;

use super::message_of;
use crate::json::to_js;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["chrome", "scripting"], js_name = executeScript)]
    async fn js_execute_script(injection: &JsValue) -> Result<JsValue, JsValue>;

    type InjectionResult;

    #[wasm_bindgen(method, getter, js_name = frameId)]
    fn frame_id(this: &InjectionResult) -> Option<f64>;
}

pub enum Frames {
    All,
    One(i64),
}

pub enum World {
    /// The extension's own, which shares only the document with the page.
    Isolated,
    /// That of the page's scripts.
    Main,
}

/// Does not wait for the page to load. Returns the ids of the frames that it reached.
pub async fn execute_script(tab: i64, frames: Frames, world: World, file: &str) -> Result<Vec<i64>, String> {
    let target = match frames {
        Frames::All => json!({ "tabId": tab, "allFrames": true }),
        Frames::One(frame) => json!({ "tabId": tab, "frameIds": [frame] }),
    };
    let world = match world {
        World::Isolated => "ISOLATED",
        World::Main => "MAIN",
    };
    let injection = json!({ "target": target, "world": world, "files": [file], "injectImmediately": true });
    let results = js_execute_script(&to_js(&injection)).await.map_err(message_of)?;
    let Ok(results) = results.dyn_into::<Array>() else { return Ok(Vec::new()) };
    let results = results.iter().filter(JsValue::is_object).map(InjectionResult::unchecked_from_js);
    Ok(results.filter_map(|result| result.frame_id()).map(|id| id as i64).collect())
}
