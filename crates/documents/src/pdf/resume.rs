//! The look of a CV.

use crate::pdf::block::{ACCENT, Block, MUTED, Role, SEPARATORS, Span, text_of};
use crate::pdf::characters::with_plain_line_ends;
use crate::pdf::font::Face;
use crate::pdf::layout::{Fonts, Layout, language_tag};
use crate::pdf::markdown::{self, Piece};
use crate::pdf::pages::{self, Frame};
use crate::pdf::paint::paint;
use crate::pdf::{Error, MAX_CHARACTERS, MM, PaperSize, Pdf};

/// The size of the text, the share of the room between blocks and that of the margins: as designed, then tighter.
const FITS: [(f32, f32, f32); 4] = [(9.6, 1.0, 1.0), (9.4, 0.85, 1.0), (9.1, 0.72, 1.0), (9.0, 0.65, 0.72)];

/// Sets Markdown as a single-column CV. `language` is a tag such as `de` or `en-GB`.
pub fn cv(markdown: &str, language: &str, paper: PaperSize) -> Result<Pdf, Error> {
    paint(&layout(markdown, language, paper, Fonts::BuiltIn)?)
}

pub fn layout(markdown: &str, language: &str, paper: PaperSize, fonts: Fonts) -> Result<Layout, Error> {
    if markdown.chars().count() > MAX_CHARACTERS {
        return Err(Error::TooLong);
    }
    let pieces = markdown::read(&with_plain_line_ends(markdown), fonts)?;
    let name = pieces.first().filter(|first| is_name(first)).map(|first| text_of(&first.spans)).unwrap_or_default();
    let name = name.split_whitespace().collect::<Vec<_>>().join(" ");
    let kind = if crate::pdf::letter::is_german(language) { "Lebenslauf" } else { "CV" };
    let title = if name.is_empty() { kind.into() } else { format!("{name} – {kind}") };

    let framed =
        |(.., share): (f32, f32, f32)| Frame::new(paper, [19.0, 22.0, 20.0, 22.0].map(|margin| margin * share * MM));
    // Another program breaks the lines and pages anew, and may need a little more room.
    let spare = if matches!(fonts, Fonts::Installed) { 12.0 * MM } else { 0.0 };
    let filled = |frame: Frame| Frame { bottom: frame.bottom - spare, ..frame };
    let layout = |blocks, frame| Layout { blocks, frame, title, author: name, language: language_tag(language) };
    let (designed, frame) = (blocks(&pieces, FITS[0]), framed(FITS[0]));
    let pages = pages::place(&designed, filled(frame))?;
    // The other program may as well need none of the spare room, and leave less for the last page.
    let last = pages::place(&designed, frame)?.into_iter().nth(pages.len().saturating_sub(1));
    let end = last.and_then(|page| page.last().map(|line| line.bottom())).unwrap_or(0.0);
    if pages.len() > 1 && end < frame.bottom / 3.0 {
        for fit in &FITS[1..] {
            let tighter = blocks(&pieces, *fit);
            let fewer =
                pages::place(&tighter, if FITS.last() == Some(fit) { framed(*fit) } else { filled(framed(*fit)) })?;
            if fewer.len() < pages.len() {
                return Ok(layout(tighter, framed(*fit)));
            }
        }
    }
    Ok(layout(designed, frame))
}

fn is_name(first: &Piece) -> bool {
    first.role == Role::Heading(1)
}

fn blocks(pieces: &[Piece], (size, room, _): (f32, f32, f32)) -> Vec<Block> {
    let has_name = pieces.first().is_some_and(is_name);
    let level = |piece: &Piece| if let Role::Heading(level) = piece.role { Some(level) } else { None };
    // Some give their sections the name's level, and some begin at the third.
    let section = pieces.iter().skip(usize::from(has_name)).filter_map(level).min().unwrap_or(2);
    let is_item = |at: usize| pieces.get(at).is_some_and(|piece| matches!(piece.role, Role::Item(_)));
    let mut is_head = has_name;
    let mut blocks: Vec<Block> = Vec::new();
    for (at, piece) in pieces.iter().enumerate() {
        let (spans, text) = (piece.spans.clone(), text_of(&piece.spans));
        let previous = blocks.last().map(|block| &block.role);
        let gap = |usual: f32| match previous {
            Some(Role::Heading(2)) => 7.0,
            Some(Role::Heading(_)) => 2.0,
            _ => usual,
        };
        is_head &= at == 0 || level(piece) != Some(section);
        let indent = piece.indent * size;
        let block = match &piece.role {
            _ if at == 0 && has_name => Block::name(spans),
            Role::Heading(level) if *level == section => {
                Block { colour: ACCENT, rule: Some(3.0), ..Block::heading(2, spans, size + 2.2, 18.0) }
            }
            Role::Heading(level) if *level == section + 1 && !is_head => {
                Block::heading(3, entry(spans), size + 0.7, gap(11.0))
            }
            Role::Heading(_) if !is_head => Block::heading(4, spans, size, gap(7.0)),
            Role::Item(_) => {
                let follows_item = matches!(previous, Some(Role::Item(_)));
                let before = if follows_item { 2.0 } else { gap(3.5) };
                // A list leaves no single item on either side of a page break.
                let keeps_with_next = is_item(at + 1) && !(follows_item && is_item(at + 2));
                Block { role: piece.role.clone(), indent, keeps_with_next, ..Block::paragraph(spans, size, before) }
            }
            _ if is_head && is_contact(&spans, &text) => Block::contact(spans, 5.0),
            _ if is_head && at == 1 && is_label(&text) => Block::paragraph(spans, size + 2.6, 2.0),
            _ if previous == Some(&Role::Heading(3)) && is_dates(&text) && spans[0].face != Some(Face::Bold) => {
                let has_more = pieces.get(at + 1).is_some_and(|next| level(next).is_none());
                Block { colour: MUTED, keeps_with_next: has_more, ..Block::paragraph(spans, size - 0.6, 1.5) }
            }
            _ => {
                let before = gap(if is_head { 8.0 } else { 4.5 });
                Block { indent, keeps_with_next: is_item(at + 1), ..Block::paragraph(spans, size, before) }
            }
        };
        blocks.push(Block { before: block.before * room, ..block });
    }
    blocks
}

/// In `Position | Employer`, only the position is bold.
fn entry(spans: Vec<Span>) -> Vec<Span> {
    let mut parts = Vec::new();
    let mut is_past = false;
    for span in spans {
        let Some(bar) = (if is_past { Some(0) } else { span.text.find(" | ") }) else {
            parts.push(span);
            continue;
        };
        let (position, employer) = span.text.split_at(bar);
        parts.push(Span { text: position.into(), ..span.clone() });
        parts.push(Span { text: employer.into(), face: span.face.or(Some(Face::Regular)), link: span.link.clone() });
        is_past = true;
    }
    parts
}

fn is_label(text: &str) -> bool {
    text.chars().count() <= 110 && !text.ends_with('.')
}

fn is_contact(spans: &[Span], text: &str) -> bool {
    let has_address = spans.iter().any(|span| span.link.is_some());
    let has_number = text.chars().filter(char::is_ascii_digit).count() >= 5;
    (has_address || has_number) && (is_label(text) || text.contains(SEPARATORS) || text.contains('\n'))
}

fn is_dates(text: &str) -> bool {
    let has_year = text.split(|c: char| !c.is_ascii_digit()).any(|number| number.len() == 4);
    is_label(text) && (has_year || text.split(' ').count() <= 3)
}
