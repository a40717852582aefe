//! The side panel. `app` follows the tab and acts; `screen` is what it shows, as plain data; `view` draws that.

mod app;
mod screen;
mod view;

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(start)]
fn start() {
    leptos::mount::mount_to_body(|| {
        let screen = screen::Screen::default();
        app::App::start(screen);
        view::panel(screen)
    });
}
