//! From a snapshot to its questions.

pub(crate) mod calendar;
mod controls;
mod dialog;
pub(crate) mod dropdown;
mod entries;
mod groups;
mod headings;
mod inner_parts;
mod label;
mod later;
mod nearby;
mod pressables;
mod progress;
mod required;
mod roles;
mod scope;
mod state;
pub(crate) mod uploads;

use std::collections::HashMap;

use controls::{Found, Shape};
pub(crate) use dialog::is_dialog;
use dom::{El, Snapshot, Tree, flag};
use label::{Label, Labels};
pub use progress::Progress;
pub(crate) use state::is_error;

use crate::question::{Field, Hints, Question};
use crate::vocab::{Cue, Cued, TaggedText, Term, table_for};
use crate::{Form, Kind, understand};

/// In visible nodes. A larger block is a part of the page, and not a question's own box.
const LARGEST_BLOCK: usize = 120;

/// A question's controls and their place among the others.
pub struct Slot<'a> {
    found: Found<'a>,
    /// The largest element that holds no other question.
    block: El<'a>,
    /// The last control of the question before.
    previous: Option<El<'a>>,
    paired_with_next: bool,
    /// The first control of the question after the next.
    beyond_pair: Option<El<'a>>,
}

impl Slot<'_> {
    fn is_touched(&self) -> bool {
        std::iter::once(self.block).chain(self.block.descendants()).any(|el| el.flagged(flag::TOUCHED))
    }

    /// Whether `el` holds this question and the next, and no third.
    fn leads_pair(&self, el: El) -> bool {
        self.paired_with_next
            && self.found.el.attr("placeholder").is_empty()
            && self.beyond_pair.is_none_or(|third| !el.contains(third))
    }
}

fn slots<'a>(found: &[Found<'a>]) -> Vec<Slot<'a>> {
    let slot = |(at, one): (usize, &Found<'a>)| {
        let previous =
            at.checked_sub(1).map(|before| found[before].last()).filter(|previous| previous.index < one.el.index);
        let others = [previous, found.get(at + 1).map(|next| next.el)];
        let is_own = |el: &El| {
            !el.is("form")
                && !el.is("body")
                && !el.is("main")
                && others.iter().flatten().all(|other| !el.contains(*other))
        };
        let block = one.span().ancestors().take_while(is_own).last().unwrap_or(one.span());
        let beyond_pair = found.get(at + 2).map(|third| third.el);
        Slot { found: one.clone(), block, previous, paired_with_next: controls::are_paired(found, at), beyond_pair }
    };
    found.iter().enumerate().map(slot).collect()
}

/// `candidate[firstName]` as "candidate first name".
fn name_words(el: El) -> String {
    let mut spaced = String::new();
    for c in [el.attr("name"), el.attr("id")].join(" ").chars() {
        if c.is_uppercase() && spaced.ends_with(char::is_lowercase) {
            spaced.push(' ');
        }
        spaced.push(c);
    }
    words::key(&spaced)
}

fn question<'a>(slot: &Slot<'a>, label: &Label<'a>, headings: &[Label<'a>], labels: &Labels<'a>) -> Question {
    let (el, lang) = (slot.found.el, labels.lang);
    let own_label = label.clean(lang);
    // "First" or "Month" means something only with the heading above it.
    let said = TaggedText::new(&own_label, lang);
    let is_fragment = said.tokens.len() <= 2
        && (said.only(&[Term::First, Term::Last, Term::Unit, Term::Search, Term::Prompt, Term::Number])
            && (said.tokens.is_empty() || !said.only(&[]) || said.any(&[Term::Prompt, Term::First])));
    let parent = headings.first().filter(|_| is_fragment);
    let text = match parent.map(|parent| parent.clean(lang)) {
        Some(parent) if said.only(&[Term::Search, Term::Prompt]) => parent,
        Some(parent) => format!("{parent}: {own_label}"),
        None => own_label.clone(),
    };
    let of_name = headings.first().filter(|heading| {
        said.any(&[Term::FirstName, Term::LastName]) && TaggedText::new(&heading.clean(lang), lang).only(&[Term::Name])
    });
    let (field, held) = state::read(slot, label, labels);
    let is_disabled = |el: El| el.has("disabled") || el.attr("aria-disabled") == "true";
    let is_read_only = slot.found.shape == Shape::Text && el.has("readonly");
    let is_small = |block: &El| block.descendants().filter(|el| el.is_visible()).nth(LARGEST_BLOCK).is_none();
    let small_block = Some(slot.block).filter(is_small);
    Question {
        headings: headings.iter().map(|heading| heading.clean(lang)).collect(),
        required: required::is_required(slot, label, lang)
            || parent.or(of_name).is_some_and(|parent| required::by_label(parent, lang) == Some(true)),
        node: el.id(),
        block: small_block.unwrap_or(slot.found.span()).upwards().find(|el| el.is_visible()).unwrap_or(el).id(),
        values: held.values,
        files: el.control().map(|control| control.files.clone()).unwrap_or_default(),
        preset: held.preset,
        touched: slot.is_touched(),
        locked: is_read_only || slot.found.members().all(is_disabled),
        error: state::error(slot),
        awaits_upload: entries::awaits_upload(slot, lang),
        hints: Hints {
            own_label,
            placeholder: el.attr("placeholder").to_owned(),
            autocomplete: el.attr("autocomplete").to_ascii_lowercase(),
            name: name_words(el),
            nearby: small_block
                .filter(|_| matches!(slot.found.shape, Shape::File | Shape::UploadButton | Shape::Text | Shape::Combo))
                .map(El::text)
                .unwrap_or_default(),
            paired_with_next: slot.paired_with_next,
            is_read_only: is_read_only && !is_disabled(el),
        },
        holders: held.holders.into_iter().map(El::id).collect(),
        ..Question::new(&text, field)
    }
}

fn assign_ids(questions: &mut [Question]) {
    let mut counts: HashMap<String, usize> = HashMap::new();
    for question in questions {
        let key = words::clip(&words::key(&question.label), 120);
        let count = counts.entry(key.clone()).or_default();
        *count += 1;
        question.id = format!("{key}#{count}");
    }
}

impl Form {
    /// Reads the form that most looks like an application, and leaves out the page's other forms.
    pub fn read(snapshot: &Snapshot) -> Form {
        crate::vocab::forget_taggings();
        let tree = Tree::new(snapshot);
        let lang = table_for(&snapshot.lang).unwrap_or_default();
        let labels = Labels::new(&tree, lang);
        let slots = slots(&groups::group(controls::find(&tree, lang), &labels));
        let own: Vec<Label> = slots.iter().map(|slot| labels.of(slot)).collect();
        let headings = headings::find(&tree, &slots, &own, lang);
        let all = slots
            .iter()
            .zip(&own)
            .zip(&headings)
            .map(|((slot, label), headings)| (slot, question(slot, label, headings, &labels)));
        let mut pressables = pressables::find(&tree, lang);
        let mut scope = scope::choose(&tree, all.collect(), &pressables, lang);
        understand::assign(&mut scope.questions, lang, !snapshot.lang.is_empty() && lang.is_empty());
        assign_ids(&mut scope.questions);

        let region = scope.dialog.or_else(|| tree.all().find(|el| el.is("body")));
        let (progress, lists) = region.map(|region| progress::find(region, scope.range(), lang)).unwrap_or_default();
        let kind = scope.ruled_out.unwrap_or_else(|| {
            let is_staged = scope.dialog.is_some() || progress.is_some();
            crate::evidence::judge(&tree, &scope.questions, scope.root, &scope.captions, is_staged, lang)
        });
        let is_password = |question: &Question| matches!(&question.field, Field::Text(text) if text.kind == "password");
        let says_sign_in = scope.captions.iter().any(|caption| Cued::new(caption, lang).has(Cue::SignIn))
            || pressables.iter().any(|one| one.el.is_button() && one.el.is_visible() && one.has(Cue::SignIn));
        let adders = pressables::adders(&pressables, &scope, lang);
        let (buttons, way_on) = roles::assign(&mut pressables, &scope, (progress.as_ref(), &lists), lang);
        let is_over_all =
            |heading: &&String| scope.questions.iter().all(|question| question.headings.contains(heading));
        // The last entry of a progress list stands right above the questions.
        let is_own = |heading: &&String| {
            !lists.iter().any(|list| list.text().contains(heading.as_str()))
                || tree.all().any(|el| el.is_heading() && el.text() == **heading)
        };
        let headings: Vec<&String> =
            scope.questions.iter().take(1).flat_map(|it| &it.headings).filter(is_own).collect();
        let title = headings.iter().copied().find(is_over_all).or(headings.last().copied()).cloned();
        let title = title.or_else(|| region?.descendants().find(|el| el.is("h2") && el.is_visible()).map(El::text));
        Form {
            url: snapshot.url.clone(),
            lang,
            title: title.unwrap_or_else(|| snapshot.title.clone()),
            kind: if snapshot.too_large { Kind::TooLarge } else { kind },
            adders,
            shown_files: scope.root.into_iter().flat_map(uploads::file_names).map(|(name, _)| name).collect(),
            guard: roles::guard(&scope, &pressables, &buttons),
            is_sign_in: kind == Kind::SignIn
                && (says_sign_in || scope.questions.iter().any(is_password))
                && !pressables.iter().any(|one| Some(one.el.id()) == way_on && one.caption.names_the_application),
            buttons,
            way_on,
            progress,
            dialog: scope.dialog.map(dialog::heading),
            shows_dialog: tree.all().any(dialog::is_open),
            answers_in_new_window: scope.root.is_some_and(|root| root.is("form") && root.attr("target") == "_blank"),
            bystanders: scope.bystanders,
            questions: scope.questions,
        }
    }
}
