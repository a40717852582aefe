//! Finds all that can be pressed, whatever element it is, and what its caption says.

use dom::{El, NodeId, Tree, flag};

use super::controls::is_native;
use super::scope::{Scope, is_furniture};
use crate::section::{Topic, topic_of};
use crate::vocab::{Cue, Cued, Outcome, TaggedText, Term, outcome_words};

/// A longer text is no caption.
const MOST_WORDS: usize = 8;
const MOST_BARE: usize = 40;

/// What a caption's words amount to.
#[derive(Default)]
pub struct Caption {
    cues: Vec<Cue>,
    /// One of its words may mean sending: "Confirm", "Send and close".
    pub says_send: bool,
    /// They can mean nothing else: "Submit", "Apply now".
    pub surely_sends: bool,
    /// "Submit application"
    pub names_the_application: bool,
    /// "Back to jobs", but not "Get back to me".
    pub leads_back: bool,
    pub is_only_back: bool,
    pub is_only_forward: bool,
    pub only_closes: bool,
    /// Every word is one such as Remove, Add or Upload.
    pub is_only_minor: bool,
}

impl Caption {
    fn of(words: &str, lang: &str) -> Caption {
        if words.split(' ').count() > MOST_WORDS {
            return Caption::default();
        }
        let (cued, said) = (Cued::new(words, lang), TaggedText::new(words, lang));
        // "Apply with LinkedIn" fetches a profile, and sends nothing.
        if said.any(&[Term::LinkedIn, Term::Network]) && !cued.has(Cue::Submit) {
            return Caption { cues: vec![Cue::Inert], ..Caption::default() };
        }
        let mut cues: Vec<Cue> = cued.all().collect();
        cues.extend(said.has(Term::Upload).then_some(Cue::Fetch));
        let is_hedged = cued.any(&[Cue::Vague, Cue::Next, Cue::Save]);
        Caption {
            says_send: cued.says_send(),
            surely_sends: cued.has(Cue::Apply) || (cued.has(Cue::Submit) && !is_hedged),
            names_the_application: cued.says_send()
                && outcome_words(&cued.tokens, lang).iter().any(|hit| hit.tag == Outcome::Subject),
            leads_back: cued.leads_with(Cue::Back, &[Cue::Save]),
            is_only_back: cued.only(&[Cue::Back, Cue::StepName]),
            is_only_forward: cued.only(&[Cue::Submit, Cue::Apply, Cue::Next, Cue::StepName])
                && !cued.only(&[Cue::StepName]),
            only_closes: cued.leads_with(Cue::Close, &[]) && !cued.has(Cue::Save),
            is_only_minor: cued.only(&[Cue::Inert, Cue::Add, Cue::Fetch]),
            cues,
        }
    }
}

pub struct Pressable<'a> {
    pub el: El<'a>,
    /// What it says, to the eye or to a screen reader.
    pub words: String,
    pub caption: Caption,
    /// Nothing marks it as pressable, though a script may listen to it.
    pub is_bare: bool,
}

impl<'a> Pressable<'a> {
    fn new(el: El<'a>, is_bare: bool, lang: &str) -> Self {
        let shown = el.control().map_or_else(|| words::clip(&el.text(), 120), |control| control.value.clone());
        let spoken = |el: El<'a>| ["aria-label", "title", "alt"].iter().map(|it| el.attr(it)).find(|it| !it.is_empty());
        let words = match shown.contains(char::is_alphabetic) {
            true => shown,
            false => {
                std::iter::once(el).chain(el.descendants().take(4)).find_map(spoken).unwrap_or_default().to_owned()
            }
        };
        Pressable { el, caption: Caption::of(&words, lang), words, is_bare }
    }

    pub fn has(&self, cue: Cue) -> bool {
        self.caption.cues.contains(&cue)
    }

    pub fn any(&self, cues: &[Cue]) -> bool {
        cues.iter().any(|cue| self.has(*cue))
    }

    pub fn ends_a_form(&self) -> bool {
        self.el.is_button() && (self.caption.says_send || self.has(Cue::Signup))
    }

    /// A link to another page.
    pub fn is_link(&self) -> bool {
        let href = self.el.attr("href");
        self.el.is("a") && !href.is_empty() && !href.starts_with('#') && !href.starts_with("javascript:")
    }

    pub fn is_drawn_as_button(&self) -> bool {
        self.el.is_button() || self.el.has("onclick") || self.el.named_like(&["btn", "button", "submit"])
    }

    pub fn submits_natively(&self) -> bool {
        let el = self.el;
        let is_submit =
            matches!(el.attr("type"), "submit" | "image") || (el.is("button") && el.attr("type").is_empty());
        is_submit && (el.has("form") || el.ancestors().any(|above| above.is("form")))
    }
}

pub fn find<'a>(tree: &'a Tree<'a>, lang: &str) -> Vec<Pressable<'a>> {
    let is_real = |el: El| el.is_button() || el.is("a");
    let looks_so = |el: El| {
        (el.flagged(flag::PRESSABLE) && !is_native(el)
            || el.has("onclick")
            || (el.control().is_some() && !is_native(el)))
            && !el.ancestors().take(4).any(|above| is_real(above) || above.is("label"))
            && !el.descendants().any(is_native)
    };
    let mut found: Vec<Pressable> = Vec::new();
    for el in tree.all().filter(|el| !el.is_text()) {
        let is_inner = || found.last().is_some_and(|outer| outer.el.contains(el));
        if is_real(el) || (looks_so(el) && !is_inner()) {
            found.push(Pressable::new(el, false, lang));
        }
    }
    found
}

/// Short texts and pictures outside the questions that may be buttons all the same: those that say so, and if `all_last`
/// any after the last question.
pub fn find_bare<'a>(scope: &Scope<'a>, known: &[Pressable<'a>], all_last: bool, lang: &str) -> Vec<Pressable<'a>> {
    let Some(region) = scope.dialog.or_else(|| scope.root?.upwards().find(|el| el.is("body"))) else {
        return Vec::new();
    };
    let questions = scope.range();
    let is_known = |el: El| {
        let after = known.partition_point(|one| one.el.index <= el.index);
        known[..after].iter().rev().take(3).any(|one| one.el.contains(el))
    };
    let is_leaf = |el: &El| {
        let is_short = |inner: El| inner.is_text() && inner.node().text.trim().len() < 40;
        let is_empty = el.end() == el.index + 1 && matches!(el.tag(), "div" | "span" | "i" | "svg" | "img");
        is_empty || (el.end() == el.index + 2 && el.descendants().all(is_short))
    };
    let names_a_field =
        |el: El| el.is("label") && (el.has("for") || el.index < questions.end || el.descendants().any(is_native));
    let is_told_apart =
        |el: El| el.is_heading() || names_a_field(el) || matches!(el.tag(), "legend" | "th" | "dt" | "dd");
    // A step that asks nothing ends in its button.
    let ends_a_form = |el: El| {
        let form = el.ancestors().find(|above| above.is("form"));
        form.is_some_and(|form| !form.descendants().any(|later| later.index >= el.end() && later.is_visible()))
    };
    let leaves = region.descendants().filter(|el| el.is_visible() && !questions.contains(&el.index) && is_leaf(el));
    let bare = leaves.filter(|el| !is_known(*el) && !el.upwards().take(3).any(is_told_apart));
    let may_send = |one: &Pressable| {
        let is_last = || if scope.fields.is_empty() { ends_a_form(one.el) } else { one.el.index >= questions.end };
        one.caption.is_only_forward || (all_last && is_last() && !one.el.upwards().any(is_furniture))
    };
    // The listener may be on any box that holds nothing else.
    let is_wrapper = |el: &El| matches!(el.tag(), "div" | "span" | "p") && el.children().count() == 1 && *el != region;
    let bare = bare.map(|el| el.ancestors().take_while(is_wrapper).last().unwrap_or(el));
    bare.map(|el| Pressable::new(el, true, lang)).filter(may_send).take(MOST_BARE).collect()
}

/// The buttons that add another job or degree.
pub fn adders(pressables: &[Pressable], scope: &Scope, lang: &str) -> Vec<(Topic, NodeId)> {
    let topic = |button: &Pressable| {
        let named = TaggedText::new(&button.words, lang);
        let by_caption = [
            (Term::Education, Topic::Study),
            (Term::School, Topic::Study),
            (Term::Experience, Topic::Job),
            (Term::Job, Topic::Job),
            (Term::Company, Topic::Job),
        ];
        by_caption.iter().find(|(term, _)| named.has(*term)).map(|(_, topic)| *topic).or_else(|| {
            let heading = button.el.ancestors().take(6).find_map(|above| {
                above
                    .descendants()
                    .take_while(|el| el.index < button.el.index)
                    .find(|el| el.is_heading() || el.is("legend") || el.named_like(&["header"]))
            })?;
            topic_of(&heading.text(), lang).filter(|_| named.tokens.len() <= 2)
        })
    };
    let usable = |button: &&Pressable| {
        button.has(Cue::Add)
            && !button.any(&[Cue::Fetch, Cue::Next])
            && !button.caption.says_send
            && button.el.is_visible()
            && scope.root.is_some_and(|root| root.contains(button.el))
    };
    let found = pressables.iter().filter(usable).filter_map(|button| Some((topic(button)?, button.el.id())));
    found.filter(|(topic, _)| matches!(topic, Topic::Job | Topic::Study)).collect()
}
