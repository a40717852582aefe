//! Uploads: the buttons that stand for one, and the files that a page shows as attached.

use dom::{El, flag};

use super::controls::is_native;
use super::state::is_error;
use crate::vocab::widgets::{FAILED, says};
use crate::vocab::{TaggedText, Term};

/// A page may cut a long name short, but hardly below this.
const SHORTEST_START: usize = 8;
const MOST_NODES: usize = 80;

/// A button, link or zone that says nothing but that it takes a file.
pub fn is_upload_button(el: El, lang: &str) -> bool {
    let goes_nowhere = el.is("a") && matches!(el.attr("href"), "" | "#");
    let is_pressable = el.is_button() || goes_nowhere || el.flagged(flag::PRESSABLE) && !el.is("a");
    // An uploader may hide its button behind the file that it has taken.
    let has_made_way = || {
        el.is_button()
            && close_around(el).any(|around| file_names(around).next().is_some() || refusal(around).is_some())
    };
    if !is_pressable || el.has("aria-haspopup") || el.end() - el.index > 30 || !el.is_visible() && !has_made_way() {
        return false;
    }
    let text = el.text_without(|inner| el.is_visible() && !inner.is_visible());
    let said = TaggedText::new(&text, lang);
    // "Drag and drop, or click here to browse" has room for other words.
    let most_others = said.starts(&[Term::Upload]).len().saturating_sub(1) * 2;
    let others = said.besides(&[Term::Upload, Term::Cv, Term::Letter, Term::Prompt]);
    let is_telling = el.is_button() || said.tokens.len() > 1 || most_others > 0 || goes_nowhere;
    said.has(Term::Upload) && others.len() <= most_others && is_telling && !el.descendants().any(is_native)
}

/// The boxes around an element that are small enough to be one upload's.
fn close_around(el: El) -> impl Iterator<Item = El> {
    el.upwards().take(4).take_while(|around| around.end() - around.index < MOST_NODES && !around.is("form"))
}

/// What the page says of a file that it will not take. Some show that only under the pointer.
pub fn refusal(within: El) -> Option<El> {
    let says_so = |el: &El| el.is_rendered() && is_error(*el) && says(&el.text(), FAILED);
    std::iter::once(within).chain(within.descendants()).find(says_so)
}

/// The input shows its file itself, or the browser sends it with the form, whatever the page's scripts make of it.
pub fn needs_no_script(input: El) -> bool {
    input.is_visible() || !input.attr("name").is_empty() && input.ancestors().any(|above| above.is("form"))
}

/// Each text that may be a file's name. Its ending may stand in an element of its own.
fn texts<'a>(within: El<'a>) -> impl Iterator<Item = (String, El<'a>)> {
    let text = |el: El<'a>| {
        let (own, parent) = (el.node().text.trim(), el.parent()?);
        match el.control() {
            Some(control) if el.is("input") => el.has("readonly").then(|| (control.value.trim().to_owned(), el)),
            _ if own.starts_with('.') => Some((parent.previous_sibling().map(El::text)? + own, parent)),
            _ if el.is_text() => Some((own.to_owned(), parent)),
            _ => el.has("title").then(|| (el.attr("title").to_owned(), el)),
        }
    };
    within.descendants().filter(|el| el.is_rendered() && el.attr("type") != "file").filter_map(text)
}

/// The name of a file that a text begins with.
pub fn file_name_in(text: &str) -> Option<&str> {
    const ENDINGS: [&str; 9] = [".pdf", ".docx", ".doc", ".odt", ".rtf", ".txt", ".png", ".jpg", ".jpeg"];
    let lower = text.to_ascii_lowercase();
    let (at, ending) =
        ENDINGS.iter().filter_map(|ending| Some((lower.find(ending)?, ending))).min_by_key(|(at, _)| *at)?;
    let is_name = text[..at].ends_with(|c: char| c.is_alphanumeric() || c == ')') && !text[at..].contains([',', '/']);
    is_name.then(|| &text[..at + ending.len()])
}

/// The names of files that the page shows.
pub fn file_names(within: El) -> impl Iterator<Item = (String, El)> {
    texts(within)
        .filter_map(|(text, el)| Some((file_name_in(&text)?.to_owned(), el)))
        .filter(|(_, el)| !is_refused(*el))
}

/// Whether a file's name stands in or beside the page's refusal, with no other field between them.
fn is_refused(name: El) -> bool {
    let is_one_field = |around: &El| around.descendants().filter(|el| is_native(*el)).count() <= 1;
    close_around(name).take_while(is_one_field).any(|around| refusal(around).is_some())
}

/// Whether it shows this file's name: whole, without its ending, or cut short.
pub fn shows_file(within: El, name: &str) -> bool {
    let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
    let is_cut = |text: &str| {
        let start = text.split_once('…').or(text.split_once("...")).map_or("", |(start, _)| start);
        start.len() >= SHORTEST_START && name.starts_with(start.trim_end())
    };
    let is_stem = |text: &str| text == stem && stem.len() >= SHORTEST_START;
    texts(within).any(|(text, el)| (text.contains(name) || is_stem(&text) || is_cut(&text)) && !is_refused(el))
}
