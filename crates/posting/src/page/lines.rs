use dom::El;

use crate::facts::Line;

/// The rendered lines of `root`, joined as [`El::lines_without`] joins them, each with its place in the tree.
pub fn lines<'a>(root: El<'a>, skip: impl Fn(El<'a>) -> bool) -> Vec<Line> {
    let mut done = Vec::new();
    let mut line = Line::default();
    let mut open: Vec<El> = Vec::new();
    let mut index = root.index;
    while index < root.end() {
        let el = El { index, ..root };
        let mut closed_inline = false;
        while let Some(closed) = open.pop_if(|last| last.end() <= index) {
            closed_inline = closed.is_inline();
            if !closed_inline {
                finish(&mut line, &mut done);
            }
        }
        if !el.is_rendered() || el.is("script") || skip(el) {
            index = el.end();
            continue;
        }
        if el.is_text() {
            let text = &el.node().text;
            if !text.trim().is_empty() {
                if line.pieces.is_empty() {
                    line.node = index;
                }
                line.pieces.push(if text.len() <= 200 { words::squeeze(text) } else { String::new() });
            }
            line.text.push_str(text);
        } else {
            if !el.is_inline() {
                finish(&mut line, &mut done);
            } else if closed_inline && matches!(el.tag(), "span" | "a") {
                line.text.push(' ');
            }
            open.push(el);
        }
        index += 1;
    }
    finish(&mut line, &mut done);
    done
}

fn finish(line: &mut Line, done: &mut Vec<Line>) {
    let Line { text, mut pieces, node } = std::mem::take(line);
    let text = words::squeeze(&text);
    if pieces.len() < 2 || text.len() > 200 {
        pieces.clear();
    }
    if !text.is_empty() {
        done.push(Line { text, pieces, node });
    }
}
