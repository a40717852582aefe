//! Rules on each button: is it the final step, a step on the way, or neither?

use dom::{El, NodeId, Tree};
use protocol::page::{Guard, Passage, Ruling};

use super::controls::{is_combo, is_toggle_role};
use super::scope::{Scope, is_cookie_notice, is_furniture};
use crate::meaning::{Topic, topic_of};
use crate::vocab::{Cue, Said, Term, cues};

pub struct Button<'a> {
    pub el: El<'a>,
    /// What it says, to the eye or to a screen reader.
    pub words: String,
    pub cues: Vec<Cue>,
    is_upload: bool,
}

impl Button<'_> {
    fn is_final(&self) -> bool {
        self.cues.iter().any(|cue| matches!(cue, Cue::Submit | Cue::Apply))
    }

    pub fn ends_a_form(&self) -> bool {
        self.el.is_button() && (self.is_final() || self.cues.contains(&Cue::Signup))
    }

    fn is_step(&self) -> bool {
        self.is_upload || self.cues.iter().any(|cue| matches!(cue, Cue::Step | Cue::Add))
    }
}

pub fn find<'a>(tree: &'a Tree<'a>, lang: &str) -> Vec<Button<'a>> {
    let button = |el: El<'a>| {
        // The page script gives a caption to all that looks pressable, links and styled boxes too.
        let caption = el
            .control()
            .filter(|_| el.is_button() || !super::controls::is_native(el))
            .map(|control| control.value.clone());
        let caption = caption.or_else(|| el.is_button().then(|| el.text()))?;
        let spoken = ["aria-label", "title", "alt"].iter().map(|name| el.attr(name)).find(|words| !words.is_empty());
        let words = if caption.contains(char::is_alphabetic) { caption } else { spoken.unwrap_or_default().to_owned() };
        let short = words.split(' ').count() <= 8;
        let said = Said::new(if short { &words } else { "" }, lang);
        let is_upload = said.has(Term::Upload);
        // "Apply with LinkedIn" fetches a profile, and sends nothing.
        let cues = if said.any(&[Term::LinkedIn, Term::Network]) { vec![Cue::Inert] } else { cues(said.text, lang) };
        Some(Button { el, words, cues, is_upload })
    };
    tree.all().filter_map(button).collect()
}

fn goes_elsewhere(el: El) -> bool {
    el.is("a")
        && !el.attr("href").is_empty()
        && !el.attr("href").starts_with('#')
        && !el.attr("href").starts_with("javascript:")
}

fn passage(button: &Button, scope: &Scope) -> Option<Passage> {
    let el = button.el;
    let in_root = scope
        .root
        .is_some_and(|root| root.contains(el) || el.find_id(el.attr("form")).is_some_and(|form| root.contains(form)));
    let block =
        scope.blocks.partition_point(|(block, _)| block.index <= el.index).checked_sub(1).map(|at| scope.blocks[at]);
    let block = block.filter(|(block, _)| block.contains(el));
    let is_part = is_combo(el)
        || is_toggle_role(el)
        || ["aria-haspopup", "aria-expanded", "aria-pressed"].iter().any(|name| el.has(name));
    Some(match () {
        () if scope.others.iter().any(|other| other.contains(el)) || goes_elsewhere(el) && !button.is_step() => {
            Passage::Press
        }
        () if el.upwards().any(is_cookie_notice) => Passage::Press,
        () if button.is_final() && el.role() != "tab" => Passage::Hold,
        () if button.is_step() => Passage::Step,
        () if !el.is_button() => return None,
        // On a form that the server draws, Remove and Search go by way of the server too.
        () if button.cues.contains(&Cue::Inert) && el.attr("type") == "submit" => Passage::Step,
        () if is_part || !button.cues.is_empty() || !in_root || el.upwards().any(is_furniture) => Passage::Press,
        () if block.is_some_and(|(_, is_widget)| is_widget || button.words.is_empty()) => Passage::Press,
        () => Passage::Hold,
    })
}

/// What the page script is to hold, and the button that sends the application.
pub fn rule(buttons: &[Button], scope: &Scope) -> (Guard, Option<NodeId>) {
    let last_field = scope.blocks.last().map_or(0, |(block, _)| block.index);
    let follows = |button: &&Button| {
        let el = button.el;
        el.index > last_field && el.is_visible() && !scope.others.iter().any(|other| other.contains(el))
    };
    // Every form has some way on. If no caption says which, then the buttons after its last field are all suspect.
    let is_plain = |button: &&Button| button.is_final() || button.cues.contains(&Cue::Step);
    let has_way_on = scope.blocks.is_empty() || buttons.iter().filter(follows).any(|button| is_plain(&button));
    let may_send = |button: &&Button| {
        let el = button.el;
        let is_part = is_combo(el)
            || el.has("aria-haspopup")
            || el.has("aria-expanded")
            || scope.blocks.last().is_some_and(|(block, is_widget)| *is_widget && block.contains(el));
        !has_way_on
            && !button.words.is_empty()
            && !button.is_step()
            && !is_part
            && !goes_elsewhere(el)
            && !el.upwards().any(is_furniture)
    };
    let suspects: Vec<usize> =
        buttons.iter().filter(follows).filter(may_send).take(4).map(|button| button.el.index).collect();
    let ruling_of = |button: &Button| {
        if suspects.contains(&button.el.index) { Some(Passage::Hold) } else { passage(button, scope) }
    };
    let ruled: Vec<(&Button, Passage)> =
        buttons.iter().filter_map(|button| Some((button, ruling_of(button)?))).collect();
    let shown = || ruled.iter().filter(|(button, _)| button.el.is_visible());
    let rank = |button: &Button| {
        (scope.root.is_some_and(|root| root.contains(button.el)), button.el.index > last_field, button.el.is_button())
    };
    let finals = shown().filter(|(button, passage)| {
        *passage == Passage::Hold && button.is_final() && (button.el.index > last_field || rank(button).0)
    });
    let submit = finals.map(|(button, _)| *button).rev().max_by_key(|button| rank(button)).map(|button| button.el.id());
    let next = shown().rfind(|(button, passage)| {
        *passage == Passage::Step && button.cues.contains(&Cue::Step) && button.el.index > last_field
    });
    let ruling = |(button, passage): &(&Button, Passage)| Ruling {
        node: button.el.id(),
        caption: button.el.control().map(|control| control.value.clone()).unwrap_or_default(),
        passage: *passage,
    };
    let guard = Guard {
        scope: scope.root.iter().map(|root| root.id()).collect(),
        exempt: scope.others.iter().map(|other| other.id()).collect(),
        buttons: ruled.iter().map(ruling).collect(),
        default_button: submit.or(next.map(|(button, _)| button.el.id())),
        is_total: false,
    };
    (guard, submit)
}

/// The buttons that add another job or degree.
pub fn adders(buttons: &[Button], scope: &Scope, lang: &str) -> Vec<(Topic, NodeId)> {
    let topic = |button: &Button| {
        let named = Said::new(&button.words, lang);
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
    let usable = |button: &&Button| {
        button.cues.contains(&Cue::Add)
            && !button.is_upload
            && !button.is_final()
            && button.el.is_visible()
            && scope.root.is_some_and(|root| root.contains(button.el))
    };
    let found = buttons.iter().filter(usable).filter_map(|button| Some((topic(button)?, button.el.id())));
    found.filter(|(topic, _)| matches!(topic, Topic::Job | Topic::Study)).collect()
}
