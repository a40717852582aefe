//! Each tab's session in the browser's session storage, where it outlives the panel.

use std::rc::Rc;

use form::walk::View;
use protocol::page::FromPage;
use serde::Deserialize;
use serde_json::{Value, json};
use session::{Event, Frame, Session};
use ui::browser::{call, get, invoke, stringify, text, value};
use wasm_bindgen::{JsCast, JsValue};

#[derive(Default)]
pub struct Stored {
    pub session: Option<Session>,
    /// A press of a released form while no panel was open, which the background script has kept.
    pub passed: Option<Event>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Kept {
    frame_id: i64,
    message: String,
}

fn keys(tab: i64) -> [String; 2] {
    [format!("tab:{tab}"), format!("passed:{tab}")]
}

async fn stored(keys: Value) -> JsValue {
    call("chrome.storage.session.get", &[value(&keys)]).await.unwrap_or_default()
}

fn passed(kept: &JsValue) -> Option<Event> {
    let Kept { frame_id, message } = serde_json::from_str(&stringify(kept)).ok()?;
    let FromPage::Passed { press, reading } = serde_json::from_str(&message).ok()? else { return None };
    let frame = Frame { id: frame_id, view: Rc::new(View::new(reading.snapshot)), hold: reading.hold };
    Some(Event::Passed { frames: vec![frame], frame: frame_id, press })
}

pub async fn load(tab: i64) -> Stored {
    let [own, kept] = keys(tab);
    let found = stored(json!([own, kept])).await;
    invoke("chrome.storage.session.remove", &[kept.as_str().into()]).ok();
    Stored { session: Session::restore(&text(&found, &own)), passed: passed(&get(&found, &kept)) }
}

pub fn save(tab: i64, session: &str) {
    let [own, _] = keys(tab);
    invoke("chrome.storage.session.set", &[value(&json!({ own: session }))]).ok();
}

pub fn remove(tab: i64) {
    invoke("chrome.storage.session.remove", &[value(&keys(tab))]).ok();
}

/// The tabs that have a session, and were closed while no panel followed them.
pub async fn closed_tabs() -> Vec<i64> {
    #[derive(Deserialize)]
    struct Open {
        id: i64,
    }
    let keys = js_sys::Object::keys(stored(Value::Null).await.unchecked_ref::<js_sys::Object>());
    let open = call("chrome.tabs.query", &[value(&json!({}))]).await.unwrap_or_default();
    let Ok(open) = serde_json::from_str::<Vec<Open>>(&stringify(&open)) else { return Vec::new() };
    let ids = keys.iter().filter_map(|key| key.as_string()?.strip_prefix("tab:")?.parse().ok());
    ids.filter(|id| open.iter().all(|tab| tab.id != *id)).collect()
}
