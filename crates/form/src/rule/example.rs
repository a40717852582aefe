//! A question, and what the sample applicant answers: "-" if nothing is written, "Yes?" if that is suggested, "none"
//! for neither, and `|` between several options.

#[derive(Clone, Copy)]
pub struct Example {
    pub shape: Shape,
    /// JSON with facts to put under the profile's `jobwalk` key, beside the sample applicant's own.
    pub facts: &'static str,
    pub has_job: bool,
}

#[derive(Clone, Copy)]
pub enum Shape {
    Text { label: &'static str, answer: &'static str },
    Choice { label: &'static str, options: &'static str, answer: &'static str },
    Boxes { label: &'static str, options: &'static str, answer: &'static str },
    Page { html: &'static str, answers: &'static [&'static str] },
}

impl Example {
    const fn new(shape: Shape) -> Self {
        Self { shape, facts: "{}", has_job: false }
    }

    pub const fn text(label: &'static str, answer: &'static str) -> Self {
        Self::new(Shape::Text { label, answer })
    }

    /// A dropdown.
    pub const fn choice(label: &'static str, options: &'static str, answer: &'static str) -> Self {
        Self::new(Shape::Choice { label, options, answer })
    }

    /// A box to tick for each option.
    pub const fn boxes(label: &'static str, options: &'static str, answer: &'static str) -> Self {
        Self::new(Shape::Boxes { label, options, answer })
    }

    /// Several questions. `[Label]` in `html` stands for a text field.
    pub const fn page(html: &'static str, answers: &'static [&'static str]) -> Self {
        Self::new(Shape::Page { html, answers })
    }

    pub const fn given(self, facts: &'static str) -> Self {
        Self { facts, ..self }
    }

    /// On the form of a job at Initech in Austin, where the applicant lives.
    pub const fn at_initech(self) -> Self {
        Self { has_job: true, ..self }
    }
}
