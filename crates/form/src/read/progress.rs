//! What a page shows of the steps that are still to come: a counter, a progress list or a bar.

use dom::{El, NodeId, flag};

use crate::vocab::{Cue, Cued};

/// No application has more, and a count of characters or results usually does.
const MOST_STEPS: usize = 20;
const NAMES: &[&str] = &["step", "progress", "wizard"];
/// These count too, though not an application's steps.
const OTHER_COUNTS: &[&str] =
    &["carousel", "slider", "swiper", "slick", "pagina", "breadcrumb", "upload", "strength", "pdf", "gallery"];

/// Where a step stands among all.
#[derive(Clone, Debug, PartialEq)]
pub struct Progress {
    /// From one.
    pub position: usize,
    /// How many steps surely follow. Where the page counts in several ways, the least.
    pub steps_left: usize,
    /// Only a bar counts, which may mean the steps that are done, so `position` may be one short.
    pub is_from_bar: bool,
    /// The elements that show it.
    pub nodes: Vec<NodeId>,
}

fn is_named_for_steps(el: El) -> bool {
    let spoken = el.attr("aria-label").to_lowercase();
    el.named_like(NAMES) || NAMES.iter().any(|name| spoken.contains(name) || el.tag().contains(name))
}

fn counts_something_else(el: El) -> bool {
    el.upwards().take(4).any(|el| el.named_like(OTHER_COUNTS)) || el.upwards().any(|el| el.flagged(flag::POPUP))
}

/// Sets digits apart from the letters around them, as Chinese and Japanese do not.
fn with_numbers_apart(text: &str) -> String {
    let mut spaced = String::new();
    for c in text.chars() {
        if spaced.ends_with(|last: char| last.is_alphanumeric() && last.is_ascii_digit() != c.is_ascii_digit()) {
            spaced.push(' ');
        }
        spaced.push(c);
    }
    spaced
}

/// The position and the total in "Step 2 of 3". If its markup calls it progress, its words need not be known.
fn counter(text: &str, is_named: bool, lang: &str) -> Option<(usize, usize)> {
    let text = with_numbers_apart(text);
    let line = Cued::new(&text, lang);
    let numbers = |in_words: bool| -> Vec<(usize, usize)> {
        let counts = line.tokens.iter().enumerate().filter(|(_, token)| in_words || token.is_number());
        counts.filter_map(|(at, token)| Some((at, words::count(token)?.into()))).collect()
    };
    let digits = numbers(false);
    let [(first, position), (second, total)] = if digits.is_empty() { numbers(true) } else { digits }[..] else {
        return None;
    };
    let gap = &text[line.tokens[first].end()..line.tokens[second].start];
    let is_joined = (gap.contains('/') || (first + 1..second).any(|at| line.is_at(Cue::OutOf, at)))
        && (first + 1..second).all(|at| line.is_at(Cue::OutOf, at) || line.is_at(Cue::StepName, at));
    let names_a_step = (first.saturating_sub(1)..second).any(|at| line.is_at(Cue::StepName, at));
    let stands_alone = first <= 2 && second + 1 == line.tokens.len();
    let is_foreign = (1..=2).contains(&(second - first - 1)) && first > 0 && line.is_unknown();
    let is_counter = (names_a_step && is_joined) || (is_named && stands_alone && (is_joined || is_foreign));
    // "Step 2 of 3 completed" stands on the third.
    let says_more = line.is_at(Cue::Ending, second + 1) || line.has(Cue::Stage) || line.tokens.len() > second + 6;
    (is_counter && !says_more && (1..=total).contains(&position) && total <= MOST_STEPS).then_some((position, total))
}

fn first_class(el: El<'_>) -> &str {
    el.attr("class").split_whitespace().next().unwrap_or_default()
}

fn is_marked_current(el: El) -> bool {
    let is_marker = |class: &str| {
        let last = class.rsplit(['-', '_']).next().unwrap_or_default();
        !class.contains(':') && !class.contains("not-") && matches!(last, "active" | "current" | "selected")
    };
    !matches!(el.attr("aria-current"), "" | "false")
        || (el.role() == "tab" && el.attr("aria-selected") == "true")
        || el.attr("data-automation-id") == "progressBarActiveStep"
        || el.attr("class").split_whitespace().any(is_marker)
}

/// The items of the progress list in which `marker` marks one, and which that is.
fn list_around(marker: El<'_>) -> Option<(Vec<El<'_>>, usize)> {
    let is_item = |el: El| el.is("li") || matches!(el.role(), "listitem" | "tab") || el.attr("aria-current") == "step";
    let levels = || marker.upwards().take(4);
    let listed = levels().find(|el| el.is("li"));
    listed.into_iter().chain(levels()).find_map(|item| {
        let (list, has_words) = (item.parent()?, !item.text().is_empty());
        let is_alike = |other: &El| {
            let shares_class = !first_class(item).is_empty() && first_class(*other) == first_class(item);
            let by_words = is_item(item) && has_words && !other.text().is_empty();
            other.tag() == item.tag()
                && other.is_visible()
                && (by_words || (shares_class && has_words != other.text().is_empty()))
        };
        let items: Vec<El> = list.children().filter(is_alike).collect();
        let is_for_steps = marker.attr("aria-current") == "step" || item.upwards().take(3).any(is_named_for_steps);
        let holds_fields = items.iter().any(|item| item.descendants().any(super::controls::is_native));
        let at = items.iter().position(|other| *other == item)?;
        (is_for_steps && !holds_fields && (2..=MOST_STEPS).contains(&items.len())).then_some((items, at))
    })
}

/// How many of a list's later items are steps of this form on a page of their own.
fn steps_among(later: &[El], region: El, list: El, lang: &str) -> usize {
    let name = |el: El| words::key(&el.text()).trim_start_matches(|c: char| c.is_ascii_digit() || c == ' ').to_owned();
    let is_heading = |el: &El| (el.is_heading() || el.is("legend")) && el.is_visible() && !list.contains(*el);
    let shown: Vec<String> = region.descendants().filter(is_heading).map(name).collect();
    let names: Vec<String> = later.iter().map(|item| name(*item)).collect();
    // A table of contents of one long page, or the stages of hiring.
    if names.iter().any(|name| (!name.is_empty() && shown.contains(name)) || Cued::new(name, lang).has(Cue::Stage)) {
        return 0;
    }
    names.iter().take_while(|name| !Cued::new(name, lang).only(&[Cue::Ending])).count()
}

fn bar(el: El) -> Option<Progress> {
    let number = |names: [&str; 2]| names.iter().find_map(|name| el.attr(name).parse::<usize>().ok());
    let (position, total) = (number(["aria-valuenow", "value"])?, number(["aria-valuemax", "max"])?);
    let is_from_bar = el.attr("aria-valuemin") != "1";
    let steps_left = total.checked_sub(position)?;
    (total <= MOST_STEPS).then(|| Progress { position, steps_left, is_from_bar, nodes: vec![el.id()] })
}

/// The progress that `region` shows, and the lists that show it. `questions` is the range in which those stand.
pub fn find<'a>(region: El<'a>, questions: std::ops::Range<usize>, lang: &str) -> (Option<Progress>, Vec<El<'a>>) {
    let shown = || region.descendants().filter(|el| el.is_visible());
    let counted = |(position, total): (usize, usize), el: El| Progress {
        position,
        steps_left: total - position,
        is_from_bar: false,
        nodes: vec![el.id()],
    };
    let (mut found, mut lists) = (Vec::new(), Vec::new());
    // Some lists keep the steps that are done marked too, so the last mark counts.
    for marker in shown().rev().filter(|el| is_marked_current(*el) && !counts_something_else(*el)) {
        let is_new = !lists.iter().any(|list: &El| list.contains(marker));
        let Some((items, at)) = list_around(marker).filter(|_| is_new) else { continue };
        let list = items[0].around(items[1]);
        let steps_left = steps_among(&items[at + 1..], region, list, lang);
        found.push(Progress { position: at + 1, steps_left, is_from_bar: false, nodes: vec![list.id()] });
        lists.push(list);
    }
    let mut bars = Vec::new();
    for el in shown().filter(|el| !lists.iter().any(|list| list.contains(*el))) {
        let is_beside_questions = !questions.contains(&el.index);
        if (el.is("progress") || el.role() == "progressbar") && is_beside_questions && !counts_something_else(el) {
            let spoken = ["aria-valuetext", "aria-label"].iter().find_map(|name| counter(el.attr(name), true, lang));
            found.extend(spoken.map(|counts| counted(counts, el)));
            bars.extend(bar(el));
        }
        let text = &el.node().text;
        let may_count = text.contains(|c: char| c.is_ascii_digit()) || (is_beside_questions && text.len() < 30);
        let Some(parent) = el.parent().filter(|_| el.is_text() && text.len() < 80 && may_count) else { continue };
        let line = parent.upwards().take(3).find(|el| !el.is_inline()).filter(|line| line.end() - line.index < 16);
        let is_named = is_beside_questions && parent.upwards().take(3).any(is_named_for_steps);
        let counts = |of: El| counter(&of.text(), is_named, lang).map(|counts| counted(counts, of));
        let is_caption = || parent.upwards().take(3).any(|el| el.is_button() || el.is("a") || el.is("label"));
        let own = counter(text, is_named, lang).map(|counts| counted(counts, parent));
        found.extend(own.or_else(|| counts(line?)).filter(|_| !is_caption() && !counts_something_else(parent)));
    }
    let all = if found.is_empty() { bars } else { found };
    let nodes = all.iter().flat_map(|one| one.nodes.clone()).collect();
    (all.into_iter().min_by_key(|one| one.steps_left).map(|least| Progress { nodes, ..least }), lists)
}

#[cfg(test)]
mod tests {
    use crate::testing::read;

    #[track_caller]
    fn check(html: &str, steps_left: Option<usize>) {
        let form = read(&format!("{html}<form><h2>About you</h2>[First name][Email]<button>Next</button></form>"));
        assert_eq!(form.progress.map(|progress| progress.steps_left), steps_left, "{html}");
    }

    #[test]
    fn counters_in_any_language() {
        for html in [
            "<p>Step 1 of 3</p>",
            "<h2>Step <b>2</b> of <b>4</b>: Questions</h2>",
            "<p>Page one of three</p>",
            "<p>Étape 1/3</p>",
            "<p>Krok 1 z 3</p>",
            "<p>第1步，共3步</p>",
            "<p>1. lépés / 3</p>",
            "<p class=progress>Cam 1 o 3</p>",
            "<span class=wizard-count>1 / 3</span>",
            "<div role=progressbar aria-valuetext='Step 1 of 3'></div>",
        ] {
            check(html, Some(2));
        }
        check("<p>Step 3 of 3</p>", Some(0));
    }

    #[test]
    fn other_counts_are_no_steps() {
        for html in [
            "<p>1 / 3</p>",
            "<p>Job 1 of 12</p>",
            "<p class=progress>1 of 3 files uploaded</p>",
            "<p class=progress>0 / 500</p>",
            "<p>Step 2 of 3 completed</p>",
            "<p>Step 1 of 4 in our interview process</p>",
            "<div class=pagination><p>Page 1 of 9</p></div>",
            "<a href=/one>Step 1 of 2</a>",
            "<div role=progressbar aria-valuenow=40 aria-valuemax=100></div>",
            "<nav><ul><li><a aria-current=page href=/>Jobs</a><li><a href=/about>About</a></ul></nav>",
            "<div role=tablist><a role=tab aria-selected=true>Application</a><a role=tab>Company</a></div>",
        ] {
            check(html, None);
        }
    }

    #[test]
    fn lists_by_aria_or_by_class() {
        check("<ol><li>One<li><a aria-current=step>Two</a><li>Three</ol>", Some(1));
        check("<ul class=steps><li class=active>A<li class=active>B<li>C<li>D</ul>", Some(2));
        check(
            "<div><span class='step is-active'></span><span class=step></span><span class=line></span></div>",
            Some(1),
        );
        check("<ol class=steps><li>One<li class=current>Two<li class=line></ol>", Some(0));
    }

    #[test]
    fn a_list_whose_rest_is_no_step_is_at_its_end() {
        check("<ol><li aria-current=step>Details<li>2. Confirmation</ol>", Some(0));
        check("<ol><li aria-current=step>Apply<li>Phone screen<li>Offer</ol>", Some(0));
        check("<ol><li aria-current=step>Start<li>About you</ol>", Some(0));
    }

    #[test]
    fn of_several_counts_the_least_holds() {
        check("<h3>Section 1 of 2</h3><h3>Section 2 of 2</h3>", Some(0));
    }
}
