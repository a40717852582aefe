//! The profile as it is being edited. It outlives any screen, so that leaving one loses nothing.

use domain::profile::Edit;
use leptos::prelude::*;
use protocol::applicant::{Document, DocumentKind};
use protocol::file::Upload;
use protocol::native::Failure;
use protocol::onboarding::{CvReading, CvUpload, ProfileFile, ProfileSave};
use serde_json::Value;

use crate::host::{call, send};

#[derive(Default)]
struct Draft {
    tree: Value,
    version: String,
    /// The CV that the facts were read from, and what to check in them. It is kept once they are saved.
    cv: Option<(Upload, Vec<String>)>,
}

thread_local! {
    /// Notifies when controls must be drawn anew, not for each letter.
    static DRAFT: ArcRwSignal<Draft> = ArcRwSignal::default();
    static EDITED: ArcRwSignal<bool> = ArcRwSignal::default();
}

pub fn is_edited() -> bool {
    EDITED.with(Get::get)
}

fn mark(edited: bool) {
    EDITED.with(|signal| signal.set(edited));
}

pub fn track() {
    DRAFT.with(Track::track);
}

fn redraw() {
    DRAFT.with(Notify::notify);
}

/// Takes up the stored file, unless there are edits.
pub fn follow(file: ProfileFile) {
    if !untrack(is_edited) {
        DRAFT.with(|draft| draft.set(Draft { tree: file.tree, version: file.version, cv: None }));
    }
}

pub fn discard(file: ProfileFile) {
    mark(false);
    follow(file);
}

pub fn get(pointer: &str) -> Value {
    DRAFT.with(|draft| draft.read_untracked().tree.pointer(pointer).cloned().unwrap_or_default())
}

/// `null` removes the key.
pub fn set(pointer: &str, value: Value) {
    let edit = Edit::set(&pointer.split('/').skip(1).collect::<Vec<_>>(), value);
    DRAFT.with(|draft| edit.apply(&mut draft.write_untracked().tree));
    mark(true);
}

/// For a change that adds or removes controls.
pub fn set_and_redraw(pointer: &str, value: Value) {
    set(pointer, value);
    redraw();
}

/// Puts what was read from a CV in place of the facts. What the person is looking for stays.
pub fn take_cv(file: Upload, CvReading { mut resume, notes }: CvReading) {
    let wishes = get("/jobwalk");
    if let Some(map) = resume.as_object_mut().filter(|map| !map.contains_key("jobwalk") && wishes.is_object()) {
        map.insert("jobwalk".into(), wishes);
    }
    set("", resume);
    DRAFT.with(|draft| draft.write().cv = Some((file, notes)));
}

pub fn notes() -> Vec<String> {
    DRAFT.with(|draft| draft.read().cv.as_ref().map(|(_, notes)| notes.clone())).unwrap_or_default()
}

/// Returns what in it was not understood.
pub async fn save() -> Result<Vec<String>, Failure> {
    let version = DRAFT.with(|draft| draft.read_untracked().version.clone());
    let saved = call(ProfileSave { tree: get(""), version }).await?;
    let (warnings, cv) = (saved.warnings.clone(), DRAFT.with(|draft| draft.write_untracked().cv.take()));
    discard(saved);
    let attachable = |file: &Upload| Document { name: file.name.clone(), ..Document::default() }.mime().is_some();
    if let Some((file, _)) = cv.filter(|(file, _)| attachable(file)) {
        send(CvUpload { file, kind: DocumentKind::Cv, language: None, default: true }).await?;
    }
    Ok(warnings)
}
