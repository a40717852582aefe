//! Finds a calendar by what any calendar shows: the days of a month in a row, under that month's name.

use dom::El;
use words::Month;

use crate::value::dates_in;

/// One page of a calendar: the days of a month, or the months of a year.
pub struct Sheet<'a> {
    /// Without a month, if the cells are months.
    pub shows: Month,
    /// The innermost element of each, from the first on.
    pub cells: Vec<El<'a>>,
}

const FEWEST_DAYS: usize = 28;

fn words_of<'a>(el: El<'a>) -> &'a str {
    el.node().text.trim()
}

fn month_of(text: &str) -> Option<u8> {
    words::tokens(text).iter().find_map(|token| words::month_number(&token.word))
}

/// The runs 1, 2, 3… among numbered texts, of at least `fewest`. Week numbers may stand between them.
fn runs<'a>(numbered: &[(u8, El<'a>)], fewest: usize) -> Vec<Vec<El<'a>>> {
    let (mut found, mut from) = (Vec::new(), 0);
    while from < numbered.len() {
        let (mut run, mut at) = (Vec::new(), from);
        loop {
            let is_next =
                |at: &usize| numbered.get(*at).is_some_and(|(number, _)| usize::from(*number) == run.len() + 1);
            let Some(next) = [at + 1, at].into_iter().find(is_next) else { break };
            run.push(numbered[next].1);
            at = next + 1;
        }
        from = if run.len() >= fewest { at } else { from + 1 };
        found.extend((run.len() >= fewest).then_some(run));
    }
    found
}

/// "Mar" heads a column in French and Spanish.
fn names_a_weekday(text: El) -> bool {
    let is_short = |cell: El| (1..=4).contains(&cell.text().chars().count());
    text.ancestors().take(4).any(|row| row.children().filter(|cell| !cell.is_text() && is_short(*cell)).count() >= 7)
}

/// The last month and year that are written above the cells. The chosen date may stand above those.
fn heading(popup: El, first_cell: El) -> (Option<u8>, Option<u16>) {
    let (mut month, mut year) = (None, None);
    for el in
        popup.descendants().take_while(|el| el.index < first_cell.index).filter(|el| el.is_visible() || el.is("select"))
    {
        let text = match el.control().filter(|_| el.is("select") || el.is("input")) {
            Some(control) => control.options.iter().find(|it| it.selected).map_or(&control.value, |it| &it.text),
            None if el.is_text() && !names_a_weekday(el) => &el.node().text,
            None => continue,
        };
        let in_figures = Month::parse(text).and_then(|it| it.month);
        month = month_of(text).or(in_figures).or(month);
        let mut numbers = text.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok());
        year = numbers.find(|number| (1900..=2200).contains(number)).or(year);
    }
    (month, year)
}

/// The date that a cell says to a screen reader.
fn spoken(cell: El) -> Option<Month> {
    let names = cell.upwards().take(4).flat_map(|el| [el.attr("aria-label"), el.attr("title")]);
    names.map(|name| dates_in(name, None)).find_map(|dates| dates.first().copied().filter(|_| dates.len() == 1))
}

pub fn sheets<'a>(popup: El<'a>) -> Vec<Sheet<'a>> {
    let numbered = |number: &dyn Fn(&str) -> Option<u8>| -> Vec<(u8, El<'a>)> {
        let texts = popup.descendants().filter(|el| el.is_text() && el.is_visible());
        texts.filter_map(|el| Some((number(words_of(el))?, el.parent()?))).collect()
    };
    let of_days = |cells: Vec<El<'a>>| {
        let (month, year) = match spoken(cells[14]) {
            Some(middle) => (middle.month, Some(middle.year)),
            None => heading(popup, cells[0]),
        };
        Some(Sheet { shows: Month { year: year?, month: Some(month?), day: None }, cells })
    };
    let days = runs(&numbered(&|text| text.parse().ok()), FEWEST_DAYS);
    if !days.is_empty() {
        return days.into_iter().filter_map(of_days).collect();
    }
    let of_months = |cells: Vec<El<'a>>| {
        Some(Sheet { shows: Month { year: heading(popup, cells[0]).1?, month: None, day: None }, cells })
    };
    let only_a_month = |text: &str| if text.contains(' ') { None } else { month_of(text) };
    runs(&numbered(&only_a_month), 12).into_iter().filter_map(of_months).collect()
}

#[cfg(test)]
mod tests {
    use dom::{Snapshot, Tree};

    use super::sheets;

    fn cells(numbers: impl Iterator<Item = u8>) -> String {
        numbers.map(|number| format!("<b id=c{number}>{number}</b>")).collect()
    }

    /// Each sheet as its year, month and the id of its fourth cell.
    fn read(html: &str) -> Vec<String> {
        let snapshot = Snapshot::from_html(html, "");
        let tree = Tree::new(&snapshot);
        let told = |sheet: super::Sheet| {
            format!("{} {} {}", sheet.shows.year, sheet.shows.month.unwrap_or(0), sheet.cells[3].attr("id"))
        };
        sheets(tree.all().next().unwrap()).into_iter().map(told).collect()
    }

    #[test]
    fn the_days_of_other_months_and_week_numbers_are_no_cells() {
        let days = [cells(28..=31), cells(1..=3), "<i id=week>4</i>".into(), cells(4..=31), cells(1..=6)].concat();
        assert_eq!(read(&format!("<h2>Fri, May 1, 2026</h2><p>January 2027</p><div>{days}</div>")), ["2027 1 c4"]);
    }

    #[test]
    fn the_heading_may_be_a_list_and_a_box_and_a_weekday_is_no_month() {
        let weekdays = ["lun", "mar", "mer", "jeu", "ven", "sam", "dim"].map(|it| format!("<b>{it}</b>")).concat();
        let heading = "<select><option>janvier<option selected>février</select><input value=2027>";
        assert_eq!(read(&format!("{heading}<p>{weekdays}</p><div>{}</div>", cells(1..=28))), ["2027 2 c4"]);
    }

    #[test]
    fn twelve_months_under_a_year_are_a_sheet_and_a_list_of_numbers_is_none() {
        let months: String = (1..=12).map(|it| format!("<b id=m{it}>{}</b>", &words::month_name(it)[..3])).collect();
        assert_eq!(read(&format!("<p>2021</p><div>{months}</div>")), ["2021 0 m4"]);
        assert!(read(&cells(1..=31)).is_empty());
    }
}
