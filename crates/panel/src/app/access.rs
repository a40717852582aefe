//! The person's leave to read sites, which both browsers let them withhold.

use ui::browser::{call, invoke, value};
use wasm_bindgen::JsValue;

fn origins(patterns: &[&str]) -> JsValue {
    value(&serde_json::json!({ "origins": patterns }))
}

/// Asked beforehand, since Chromium does not refuse a script for such a site: it keeps it waiting.
pub async fn is_withheld(url: &str) -> bool {
    let Ok(parsed) = url::Url::parse(url) else { return false };
    // Firefox's patterns take no port.
    let pattern = format!("{}://{}/*", parsed.scheme(), parsed.host_str().unwrap_or_default());
    url.starts_with("http")
        && call("chrome.permissions.contains", &[origins(&[&pattern])]).await.is_ok_and(|has| has.is_falsy())
}

/// Works only within the person's click.
pub fn ask_for_sites() {
    invoke("chrome.permissions.request", &[origins(&["http://*/*", "https://*/*"])]).ok();
}
