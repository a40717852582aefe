//! What a page shows of a job, whatever its markup says.

mod clutter;
mod layout;
mod lines;
mod names;

use clutter::OtherJobs;
use dom::{El, Tree};
use names::Titles;
pub use names::title_and_company;

use crate::facts::{self, Fact, Field, Line};
use crate::prose::Sentence;
use crate::{closed, site, table};

table!(CHROME: Chrome = "chrome.txt" { Others, Generic, At, Hiring, Lead, Trail, Vendor });

/// Parts of class names that give a tag's meaning on any site.
const HINTS: &[(Field, &[&str])] = &[
    (Field::Place, &["location", "standort", "locatie"]),
    (Field::Company, &["company", "employer", "organization"]),
    (Field::Pay, &["salary", "compensation"]),
];

/// A question with its field has no more nodes than this.
const QUESTION_NODES: usize = 30;
/// On a form's page, only so many lines under the title are about the job.
const FORM_HEAD: usize = 14;

#[derive(Default)]
pub struct Page {
    pub title: Option<String>,
    pub company: Option<String>,
    pub facts: Vec<Fact>,
    /// What follows the title, without forms, menus and other jobs.
    pub text: String,
    pub questions: Vec<String>,
    pub closed: Option<String>,
    pub known_layout: bool,
    /// How many other jobs it lists.
    pub cards: usize,
}

struct Reader<'a> {
    tree: &'a Tree<'a>,
    titles: Titles<'a>,
    others: OtherJobs,
    marked: Vec<(Option<Field>, El<'a>)>,
}

impl<'a> Reader<'a> {
    /// The element that shows the title. `known` is the title that markup gave; any other heading needs `least` points.
    fn heading(&self, known: Option<&str>, least: usize) -> Option<(El<'a>, String)> {
        let is_marked =
            |el: El| self.marked.iter().any(|(part, marked)| *part == Some(Field::Title) && marked.contains(el));
        let is_marked_leaf =
            |el: El| self.marked.contains(&(Some(Field::Title), el)) && !el.descendants().any(El::is_heading);
        let is_own = |el: &El| {
            el.is_rendered()
                && !self.others.hold(*el)
                && !el
                    .ancestors()
                    .any(|el| clutter::is_furniture(el) && el.end() - el.index < self.tree.snapshot.nodes.len() * 3 / 4)
        };
        let known_key = known.map(words::key);
        let rated = |el: El<'a>| {
            let text = names::bare_title(&lines::lines(el, |_| false).into_iter().next()?.text);
            let points = match &known_key {
                Some(known) if words::key(&text) == *known => 20 + usize::from(el.is("h1")),
                Some(known) if words::mentions(&text, known) || (el.is("h1") && words::mentions(known, &text)) => 15,
                _ => self.titles.rate(el, &text, is_marked(el)).filter(|points| *points >= least)?,
            };
            Some((points, el, text))
        };
        let headings = self.tree.all().filter(|el| el.is_heading() || is_marked_leaf(*el)).filter(is_own).take(80);
        let best = headings.filter_map(rated).reduce(|best, next| if next.0 > best.0 { next } else { best });
        let in_title = self.titles.job();
        // A heading such as "Meet your manager" yields to the job that the page's title names.
        let best = best.filter(|(points, ..)| *points > 3 || in_title.is_none()).map(|(_, el, text)| (el, text));
        best.or_else(|| {
            let title = known.map(str::to_owned).or(in_title)?;
            let shown = self.tree.all().filter(|el| el.is_text() && el.node().text.trim() == title).find(is_own)?;
            Some((shown.parent()?, title))
        })
    }

    fn marked_facts(&self, heading: Option<El>) -> Vec<Fact> {
        let mut found: Vec<Fact> = Vec::new();
        for (field, el) in self.marked.iter().filter_map(|(part, el)| Some(((*part)?, *el))) {
            if field == Field::Title
                || found.iter().any(|fact| fact.field == field)
                || heading.is_some_and(|heading| el.contains(heading))
            {
                continue;
            }
            let values = lines::lines(el, |_| false)
                .into_iter()
                .filter(|line| facts::label(&line.text).is_none_or(|label| label == Field::Remote));
            let fact = |line: Line| {
                let inline = facts::labelled(std::slice::from_ref(&line)).pop();
                let value = inline.map_or(line.text, |fact| fact.value);
                Fact::new(field, value.strip_prefix("at ").unwrap_or(&value))
            };
            found.extend(values.take(12).map(fact));
        }
        found
    }

    fn hinted(&self, line: &Line, heading: El) -> Option<Fact> {
        let text = El { tree: self.tree, index: line.node };
        let mut around = text.ancestors().take(3).take_while(|el| !el.contains(heading) && el.end() - el.index <= 16);
        let (field, _) = around.find_map(|el| HINTS.iter().find(|(_, names)| el.named_like(names)))?;
        let is_value = line.text.len() <= 100
            && facts::label(&line.text).is_none()
            && !line.text.contains(':')
            && !names::is_generic(&line.text);
        (is_value && (*field != Field::Company || !site::locate(&line.text).certain))
            .then(|| Fact::new(*field, line.pieces.first().filter(|_| *field == Field::Company).unwrap_or(&line.text)))
    }

    fn company(&self, title: &str, facts: &[Fact]) -> Option<String> {
        let is_name = |fact: &&Fact| {
            fact.field == Field::Company && fact.value.split(' ').count() <= 8 && !names::is_generic(&fact.value)
        };
        let labelled = || facts.iter().find(is_name).map(|fact| fact.value.clone());
        let beside = self.titles.company(title, false);
        // Where the title and the site's name agree, the rest of the title is a department or a place.
        let site =
            self.titles.site_name().filter(|site| beside.is_none() || words::mentions(&self.tree.snapshot.title, site));
        let labelled = || {
            labelled().map(|name| {
                beside
                    .clone()
                    .filter(|short| name.starts_with(&format!("{short} ")) && name.len() > short.len() + 12)
                    .unwrap_or(name)
            })
        };
        self.titles.company(title, true).or_else(labelled).or(site).or(beside)
    }

    fn new(tree: &'a Tree<'a>) -> Self {
        let others = OtherJobs::of(tree);
        let mut marked = layout::marked(tree);
        let is_aside = |el: El| el.is("nav") || el.is("footer") || el.is("fieldset");
        marked.retain(|(_, el)| {
            !others.hold(*el) && !el.ancestors().any(is_aside) && !el.descendants().take(40).any(is_field)
        });
        marked.truncate(200);
        Reader { tree, titles: Titles::of(tree), others, marked }
    }

    /// The lines of forms, and the others, without menus and other jobs.
    fn lines(&self, root: El<'a>, heading: Option<El<'a>>) -> (Vec<Line>, Vec<Line>) {
        let is_beside = |el: El| el != root && !el.is("body") && !heading.is_some_and(|heading| el.contains(heading));
        let all = lines::lines(root, |el| is_beside(el) && (self.others.hold(el) || clutter::is_furniture(el)));
        let fields: Vec<usize> = self.tree.all().filter(|el| is_field(*el)).map(|el| el.index).collect();
        let holds_a_field =
            |el: El| fields.get(fields.partition_point(|at| *at < el.index)).is_some_and(|at| *at < el.end());
        // Some sites wrap the whole page in a form, and some forms have no such element.
        let is_form = |(up, el): (usize, El)| {
            let is_question = up < 5 && el.end() - el.index <= QUESTION_NODES && holds_a_field(el);
            is_beside(el)
                && (is_question || el.is("label") || el.is("fieldset") || (el.is("form") && heading.is_some()))
        };
        all.into_iter().partition(|line| El { index: line.node, ..root }.ancestors().enumerate().any(is_form))
    }

    /// The unlabelled facts around the title, which is the last line `above`.
    fn tags(&self, heading: El, above: &[Line], below: &[Line]) -> Vec<Fact> {
        let Some((title, above)) = above.split_last() else { return Vec::new() };
        let block = heading.ancestors().take(2).take_while(|el| el.end() - el.index <= 80).last();
        // A bar at the top may show the title once more, with the place under it.
        let bar = above.iter().rev().take(4).find(|line| line.text == title.text).map(|line| line.node);
        let from = bar.or(block.map(|block| block.index)).unwrap_or(usize::MAX);
        let lines = facts::head(below).iter().chain(above.iter().rev().take(3).filter(|line| line.node > from));
        let lines = lines.filter(|line| !line.text.contains(&title.text));
        lines.flat_map(|line| facts::tags(line).into_iter().chain(self.hinted(line, heading))).collect()
    }
}

fn is_field(el: El) -> bool {
    let is_input = el.is("input") && !matches!(el.attr("type"), "hidden" | "submit" | "button" | "image");
    is_input || el.is("select") || el.is("textarea")
}

/// A notice stands at the top, or in place of the button at the end.
fn closing_notice(shown: &[Line], start: usize) -> Option<String> {
    let ends = shown
        .iter()
        .enumerate()
        .filter(|(at, line)| line.text.len() < 300 && (*at < start + 12 || at + 12 > shown.len()));
    ends.flat_map(|(_, line)| Sentence::split(&line.text))
        .find(closed::says_so)
        .map(|sentence| sentence.text.to_owned())
}

impl Page {
    /// With `is_form`, the page is no advert, and what it shows far from the title may be the applicant's own address.
    pub fn read<'a>(tree: &'a Tree<'a>, known_title: Option<&str>, is_form: bool) -> Page {
        let Some(root) = tree.all().next() else { return Page::default() };
        let reader = Reader::new(tree);
        let least = if known_title.is_some() { 5 } else { 2 + usize::from(is_form) };
        let (heading, title) = reader.heading(known_title, least).unzip();
        let title = title.or_else(|| reader.titles.job());
        let (asked, shown) = reader.lines(root, heading);
        let start =
            heading.and_then(|heading| shown.iter().position(|line| line.node >= heading.index)).map_or(0, |at| at + 1);
        let (above, below) = shown.split_at(start);
        let form_start =
            asked.iter().map(|line| line.node).find(|node| heading.is_none_or(|heading| *node > heading.index));
        let is_before_form = |line: &&Line| heading.is_some() && form_start.is_none_or(|start| line.node < start);
        let near =
            if is_form { &below[..below.iter().take(FORM_HEAD).take_while(is_before_form).count()] } else { below };

        let mut facts = reader.marked_facts(heading);
        facts.extend(facts::labelled(near));
        facts.extend(heading.map(|heading| reader.tags(heading, above, near)).unwrap_or_default());
        if let Some(title) = title.as_deref().filter(|_| !facts.iter().any(|fact| fact.field == Field::Place)) {
            // A side column often comes after the advert, with no labels.
            let is_full_place = |text: &&str| {
                text.len() < 60
                    && text.contains([',', '('])
                    && !text.contains(|c: char| c.is_ascii_digit())
                    && facts::is_place(text)
            };
            let aside = || {
                near.iter()
                    .filter(|_| known_title.is_none())
                    .take(200)
                    .map(|line| line.text.as_str())
                    .find(is_full_place)
            };
            facts.extend(reader.titles.place(title).or_else(aside).map(|place| Fact::new(Field::Place, place)));
        }
        Page {
            company: reader.company(title.as_deref().unwrap_or_default(), &facts),
            closed: closing_notice(&shown, start),
            text: below.iter().map(|line| line.text.as_str()).collect::<Vec<_>>().join("\n"),
            questions: asked.into_iter().map(|line| line.text).filter(|text| text.contains('?')).collect(),
            known_layout: reader.marked.iter().any(|(part, _)| part.is_none()),
            cards: reader.others.cards,
            title,
            facts,
        }
    }
}
