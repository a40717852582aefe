//! The person's permission to read sites, which both browsers let them withhold.

use std::cell::Cell;

use ui::chrome::permissions;

const ALL_SITES: [&str; 2] = ["http://*/*", "https://*/*"];

thread_local! {
    /// Asking takes a trip to the browser, for which each new page would wait.
    static HAS_ALL_SITES: Cell<bool> = const { Cell::new(false) };
}

/// At the start, and after each change of the permissions.
pub fn look_anew() {
    HAS_ALL_SITES.set(false);
    wasm_bindgen_futures::spawn_local(async { HAS_ALL_SITES.set(permissions::contains(&ALL_SITES).await == Ok(true)) });
}

/// Asked beforehand, since Chromium does not refuse a script for such a site: it keeps it waiting.
pub async fn is_withheld(url: &str) -> bool {
    let Ok(parsed) = url::Url::parse(url) else { return false };
    // Firefox's patterns take no port.
    let pattern = format!("{}://{}/*", parsed.scheme(), parsed.host_str().unwrap_or_default());
    url.starts_with("http") && !HAS_ALL_SITES.get() && permissions::contains(&[&pattern]).await == Ok(false)
}

/// Works only within the person's click.
pub fn ask_for_sites() {
    permissions::request(&ALL_SITES);
}
