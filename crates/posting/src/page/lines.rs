use dom::{El, Flow};

use crate::facts::Line;

/// The rendered lines of `root`, joined as [`El::lines_without`] joins them, each with its place in the tree.
pub fn lines<'a>(root: El<'a>, skip: impl Fn(El<'a>) -> bool) -> Vec<Line> {
    let mut done = Vec::new();
    let mut line = Line::default();
    let is_left_out = |el: El<'a>| !el.is_rendered() || el.is("script") || skip(el);
    if is_left_out(root) {
        return done;
    }
    root.flow(&is_left_out, &mut |piece| match piece {
        Flow::Break => finish(&mut line, &mut done),
        Flow::Gap => line.text.push(' '),
        Flow::Text(el) => {
            let text = &el.node().text;
            if !text.trim().is_empty() {
                if line.pieces.is_empty() {
                    line.node = el.index;
                }
                line.pieces.push(if text.len() <= 200 { words::squeeze(text) } else { String::new() });
            }
            line.text.push_str(text);
        }
    });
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
