//! Choosing files, and saving them.

use js_sys::{Array, Function, Reflect, Uint8Array};
use leptos::prelude::*;
use protocol::file::{Download, Upload};
use protocol::native::{Code, Failure};
use ui::browser::{self, get, invoke, invoke_on};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use crate::host::{Task, run};

/// In base64, this much still fits a request to the host.
const MOST_BYTES: f64 = 23.0 * 1024.0 * 1024.0;
const PIECE_BYTES: f64 = 4.0 * 1024.0 * 1024.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Pick {
    One,
    Several,
    /// Only those of its files that have one of the endings.
    Folder,
}

async fn upload(name: String, blob: &JsValue) -> Result<Upload, Failure> {
    let unreadable = |_| Failure::new(Code::BadInput, format!("{name} could not be read. Choose it again."));
    let promise = invoke_on(blob, "arrayBuffer", &[]).unwrap_or_default();
    let bytes = Uint8Array::new(&JsFuture::from(js_sys::Promise::resolve(&promise)).await.map_err(unreadable)?);
    Ok(Upload { name, base64: base64(&bytes) })
}

fn size(file: &JsValue) -> f64 {
    get(file, "size").as_f64().unwrap_or_default()
}

async fn read(files: Vec<JsValue>) -> Result<Vec<Upload>, Failure> {
    if files.iter().map(size).sum::<f64>() > MOST_BYTES {
        return Err(Failure::new(Code::TooLarge, "That is more than the 23 MB that the dashboard takes at once."));
    }
    let mut uploads = Vec::new();
    for file in files {
        let path = browser::text(&file, "webkitRelativePath");
        let name = path.split_once('/').map_or_else(|| browser::text(&file, "name"), |(_, inner)| inner.to_owned());
        uploads.push(upload(name, &file).await?);
    }
    Ok(uploads)
}

/// The piece of a file of any size that begins `after` so many bytes, and where the next begins, if there is one.
pub async fn piece(file: &JsValue, after: u64) -> Result<(Upload, Option<u64>), Failure> {
    let end = after as f64 + PIECE_BYTES;
    let blob = invoke_on(file, "slice", &[(after as f64).into(), end.into()]).unwrap_or_default();
    Ok((upload(browser::text(file, "name"), &blob).await?, (end < size(file)).then_some(end as u64)))
}

/// A button that opens the browser's file chooser. `endings` is a list such as ".pdf,.docx", or empty for any.
pub fn picker(
    class: &'static str,
    name: &'static str,
    label: &'static str,
    endings: &'static str,
    pick: Pick,
    on_pick: impl Fn(Vec<Upload>) -> Task + 'static,
) -> AnyView {
    let on_pick = std::rc::Rc::new(on_pick);
    chooser(class, name, label, endings, pick, move |files| {
        let on_pick = on_pick.clone();
        Box::pin(async move { on_pick(read(files).await?).await })
    })
}

/// As [`picker`], with the browser's own files, unread.
pub fn chooser(
    class: &'static str,
    name: &'static str,
    label: &'static str,
    endings: &'static str,
    pick: Pick,
    on_pick: impl Fn(Vec<JsValue>) -> Task + 'static,
) -> AnyView {
    let busy = RwSignal::new(false);
    let chosen = move |event: leptos::ev::Event| {
        let input = get(&event, "target");
        let is_wanted = |file: &JsValue| {
            pick != Pick::Folder
                || endings.split(',').any(|ending| browser::text(file, "name").to_lowercase().ends_with(ending))
        };
        let all = Array::from(&get(&input, "files"));
        if all.length() == 0 {
            return;
        }
        let work = on_pick(all.iter().filter(is_wanted).collect());
        // So that the same file can be chosen again.
        Reflect::set(&input, &"value".into(), &"".into()).ok();
        busy.set(true);
        run(Box::pin(async move {
            let done = work.await;
            busy.try_set(false);
            done
        }));
    };
    let input = view! {
        <input type="file" class="unseen" name=name accept=endings multiple=pick == Pick::Several
            prop:webkitdirectory=pick == Pick::Folder on:change=chosen />
    };
    view! { <label class=class>{move || if busy.get() { "Reading…" } else { label }}{input}</label> }.into_any()
}

pub fn encode(text: &str) -> String {
    base64(&Uint8Array::from(text.as_bytes()))
}

fn base64(bytes: &Uint8Array) -> String {
    invoke_on(bytes, "toBase64", &[]).unwrap_or_default().as_string().unwrap_or_default()
}

pub fn save(file: Download) {
    let bytes = invoke("Uint8Array.fromBase64", &[file.base64.into()]).unwrap_or_default();
    // Of this type, a browser never shows it as a page of the extension.
    let parts = Array::of2(&Array::of1(&bytes), &browser::object(r#"{"type":"application/octet-stream"}"#));
    let blob = Reflect::construct(&get(&js_sys::global(), "Blob").unchecked_into::<Function>(), &parts);
    let url = invoke("URL.createObjectURL", &[blob.unwrap_or_default()]).unwrap_or_default();
    if let Ok(anchor) = document().create_element("a") {
        anchor.set_attribute("href", &url.as_string().unwrap_or_default()).ok();
        anchor.set_attribute("download", &file.name).ok();
        invoke_on(&anchor, "click", &[]).ok();
    }
}
