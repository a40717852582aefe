use crate::El;

const INLINE: &[&str] = &[
    "", "a", "abbr", "b", "bdi", "cite", "code", "em", "font", "i", "mark", "q", "s", "small", "span", "strong", "sub",
    "sup", "time", "u", "slot", "wbr",
];

pub enum Flow<'a> {
    Text(El<'a>),
    /// A space that only CSS puts there.
    Gap,
    /// A block begins or ends.
    Break,
}

impl<'a> El<'a> {
    pub fn is_inline(self) -> bool {
        INLINE.contains(&self.tag())
    }

    /// Its rendered text on one line.
    pub fn text(self) -> String {
        self.text_without(|el| !el.is_rendered())
    }

    /// Its text on one line, but for the subtrees that `skip` picks.
    pub fn text_without(self, skip: impl Fn(El<'a>) -> bool) -> String {
        words::squeeze(&self.raw_text(&skip))
    }

    /// Its text with a line for each block, but for the subtrees that `skip` picks.
    pub fn lines_without(self, skip: impl Fn(El<'a>) -> bool) -> Vec<String> {
        self.raw_text(&skip).lines().map(words::squeeze).filter(|line| !line.is_empty()).collect()
    }

    fn raw_text(self, skip: &dyn Fn(El<'a>) -> bool) -> String {
        let mut text = String::new();
        self.flow(skip, &mut |piece| match piece {
            Flow::Text(el) => text.extend(el.node().text.chars().map(|c| if c == '\n' { ' ' } else { c })),
            Flow::Gap => text.push(' '),
            Flow::Break => text.push('\n'),
        });
        text
    }

    /// Visits its text as a browser would set it, but for the subtrees that `skip` picks.
    pub fn flow(self, skip: &dyn Fn(El<'a>) -> bool, visit: &mut dyn FnMut(Flow<'a>)) {
        let mut open: Vec<El> = Vec::new();
        let mut index = self.index;
        while index < self.end() {
            let el = El { index, ..self };
            let mut closed_inline = false;
            while let Some(closed) = open.pop_if(|last| last.end() <= index) {
                closed_inline = closed.is_inline();
                if !closed_inline {
                    visit(Flow::Break);
                }
            }
            if el != self && (el.is("script") || skip(el)) {
                index = el.end();
                continue;
            }
            if el.is_text() {
                visit(Flow::Text(el));
            } else {
                if !el.is_inline() {
                    visit(Flow::Break);
                } else if closed_inline && matches!(el.tag(), "span" | "a") {
                    // Neighbouring spans are nearly always set apart by CSS.
                    visit(Flow::Gap);
                }
                open.push(el);
            }
            index += 1;
        }
    }
}
