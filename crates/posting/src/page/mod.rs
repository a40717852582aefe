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

table!(CHROME: Chrome = "chrome.txt" { Others, Generic, At, Hiring, Lead, Vendor });

/// Parts of class names that give a tag's meaning on any site.
const HINTS: &[(Field, &[&str])] = &[
    (Field::Place, &["location", "standort", "locatie"]),
    (Field::Company, &["company", "employer", "organization"]),
    (Field::Pay, &["salary", "compensation"]),
];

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
    /// The element that shows the title. `known` is the title that markup gave.
    fn heading(&self, known: Option<&str>) -> Option<(El<'a>, String)> {
        let is_marked =
            |el: El| self.marked.iter().any(|(part, marked)| *part == Some(Field::Title) && marked.contains(el));
        let is_marked_leaf =
            |el: El| self.marked.contains(&(Some(Field::Title), el)) && !el.descendants().any(El::is_heading);
        let is_own = |el: &El| {
            el.is_rendered() && !self.others.hold(*el) && !el.ancestors().any(|el| el.is("nav") || el.is("footer"))
        };
        let known_key = known.map(words::key);
        let rated = |el: El<'a>| {
            let text = names::bare_title(&lines::lines(el, |_| false).into_iter().next()?.text);
            let points = match &known_key {
                Some(known) if words::key(&text) == *known => 20 + usize::from(el.is("h1")),
                Some(known) if words::mentions(&text, known) || (el.is("h1") && words::mentions(known, &text)) => 15,
                _ => self.titles.rate(el, &text, is_marked(el)).filter(|points| known.is_none() || *points >= 5)?,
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
            .then(|| Fact::new(*field, &line.text))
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
        self.titles.company(title, true).or_else(labelled).or(site).or(beside)
    }
}

fn is_form(el: El) -> bool {
    el.is("form") || el.is("label") || el.is("fieldset")
}

impl Page {
    pub fn read<'a>(tree: &'a Tree<'a>, known_title: Option<&str>) -> Page {
        let Some(root) = tree.all().next() else { return Page::default() };
        let others = OtherJobs::of(tree);
        let mut marked = layout::marked(tree);
        marked.retain(|(_, el)| {
            !others.hold(*el) && !el.ancestors().any(|el| el.is("nav") || el.is("footer") || el.is("fieldset"))
        });
        marked.truncate(200);
        let reader = Reader { tree, titles: Titles::of(tree), others, marked };
        let (heading, title) = reader.heading(known_title).unzip();
        let title = title.or_else(|| reader.titles.job());
        let is_beside = |el: El| !heading.is_some_and(|heading| el.contains(heading));
        let all = lines::lines(root, |el| {
            is_beside(el)
                && (reader.others.hold(el)
                    || (!el.is_text() && el != root && !el.is("body") && clutter::is_furniture(el)))
        });
        // Some sites wrap the whole page in a form.
        let in_form = |line: &Line| {
            El { tree, index: line.node }
                .ancestors()
                .any(|el| is_form(el) && is_beside(el) && (heading.is_some() || !el.is("form")))
        };
        let (asked, shown): (Vec<Line>, Vec<Line>) = all.into_iter().partition(in_form);
        let start =
            heading.and_then(|heading| shown.iter().position(|line| line.node >= heading.index)).map_or(0, |at| at + 1);
        let (above, below) = shown.split_at(start);

        let mut facts = reader.marked_facts(heading);
        facts.extend(facts::labelled(below));
        if let Some(heading) = heading {
            let block = heading.ancestors().take(2).take_while(|el| el.end() - el.index <= 80).last();
            let over =
                above.iter().rev().skip(1).take(3).filter(|line| block.is_some_and(|block| line.node > block.index));
            for line in facts::head(below).iter().chain(over) {
                facts.extend(facts::tags(line).into_iter().chain(reader.hinted(line, heading)));
            }
        }
        let title_text = title.as_deref().unwrap_or_default();
        if !facts.iter().any(|fact| fact.field == Field::Place) {
            facts.extend(
                reader.titles.place(title_text).filter(|_| title.is_some()).map(|place| Fact::new(Field::Place, place)),
            );
        }
        // A notice stands at the top, or in place of the button at the end.
        let ends = shown
            .iter()
            .enumerate()
            .filter(|(at, line)| line.text.len() < 300 && (*at < start + 12 || at + 12 > shown.len()));
        let notice = ends.flat_map(|(_, line)| Sentence::split(&line.text)).find(closed::says_so);
        Page {
            company: reader.company(title_text, &facts),
            closed: notice.map(|sentence| sentence.text.to_owned()),
            text: below.iter().map(|line| line.text.as_str()).collect::<Vec<_>>().join("\n"),
            questions: asked.into_iter().map(|line| line.text).filter(|text| text.contains('?')).collect(),
            known_layout: reader.marked.iter().any(|(part, _)| part.is_none()),
            cards: reader.others.cards,
            title,
            facts,
        }
    }
}
