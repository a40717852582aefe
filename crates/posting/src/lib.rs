//! Reads a job posting from a page or from text.

mod assemble;
mod based;
mod card;
mod certain;
mod closed;
mod dates;
mod evidence;
mod facts;
mod json;
mod limit;
mod listing;
mod markup;
mod microdata;
mod mode;
mod page;
mod pay;
mod plain;
mod results;
mod run_on;
mod same_opening;
mod site;
mod terms;
mod vacancy;

use std::borrow::Borrow;

use assemble::assemble;
pub use card::{CARD_LINES, card, company_and_place, is_card_content};
pub use certain::{Certainty, advert_grammar, is_a_labels_denial, names_in, towns_in};
pub use closed::closing_notice;
use dom::{Snapshot, Tree};
use domain::posting::{ModeClaim, Posting, Source, Speaker};
use domain::terms::Mode;
use facts::{Field, Line};
pub use limit::limit_certainty;
pub use listing::{Band, Listing, from_listing, is_place_line, names_a_job, sites_in};
use markup::Markup;
pub use mode::{is_plainly_on_site, mentions_home_days, mode_certainty};
use page::Page;
pub use page::{stated_names, title_applied_for};
pub use pay::{is_a_plain_remark_on_pay, other_bands, pay_certainty, weekly_hours};
pub use plain::line as html_line;
pub use results::{MOST_LISTED, listed_jobs};
pub use same_opening::{is_same_opening, texts_agree, titles_may_agree};
pub use site::lists_every_place;
pub use terms::{contracts_in, is_permanent, seniority_after, seniority_of};
use vacancy::{VacancySigns, Word};
pub use vacancy::{heads_requirements, looks_like_vacancy};
use words::Sentence;

/// A page with less text than this under its title describes no job.
const LEAST_TEXT: usize = 200;

fn is_vacancy(tree: &Tree, page: &Page) -> bool {
    let signs = VacancySigns::of(tree);
    let has = |field| usize::from(page.facts.iter().any(|fact| fact.field == field));
    let facts = has(Field::Place) + has(Field::Contract) + has(Field::Pay);
    let on_ats = ats::AtsJob::from_url(&tree.snapshot.url).is_some_and(|job| !job.applying) || page.known_layout;
    let has_prose = page.text.lines().filter(|line| line.len() >= 60).map(str::len).sum::<usize>() >= LEAST_TEXT;
    let is_described = page.text.len() >= LEAST_TEXT && (signs.sections >= 2 || has_prose);
    let is_list = signs.sections < 2 && !page.known_layout && (signs.list || (page.cards >= 3 && !signs.job_title));
    let is_board = page.cards >= 2 && !signs.job_title && !signs.duties_and_needs && !on_ats;
    let is_applying = ats::AtsJob::from_url(&tree.snapshot.url).is_some_and(|job| job.applying) && !page.known_layout;
    if is_applying && !signs.duties_and_needs {
        return false;
    }
    let is_only_a_form = signs.sections == 0 && !page.questions.is_empty();
    let by_facts = !signs.article
        && !is_only_a_form
        && facts >= 1
        && facts + usize::from(signs.apply) >= 2
        && (signs.job_title || signs.job_address);
    page.title.is_some() && is_described && !is_list && !is_board && (signs.suffice() || on_ats || by_facts)
}

/// What one frame says. Unless `anyway`, only if it is a vacancy.
fn read_frame(frame: &Snapshot, anyway: bool) -> Option<Posting> {
    let tree = Tree::new(frame);
    let read_markup = |json: json::Json, source| {
        let mut graph = Vec::new();
        json.objects(&mut graph);
        let markup = Markup::own(&graph, &tree)?;
        Some(assemble(&frame.url, source, Some(markup), Page::read(&tree, markup.title().as_deref(), false)))
    };
    let marked = read_markup(markup::scripts(&tree), Source::JsonLd);
    marked.or_else(|| read_markup(microdata::postings(&tree), Source::Microdata)).or_else(|| {
        let page = Page::read(&tree, None, anyway);
        let source = if page.known_layout { Source::Layout } else { Source::Page };
        (anyway || is_vacancy(&tree, &page)).then(|| assemble(&frame.url, source, None, page))
    })
}

/// Gives a frame's posting the address of the tab, and the ATS id of whichever frame has the fullest.
fn addressed(mut posting: Posting, frames: &[&Snapshot]) -> Posting {
    let jobs =
        posting.ats.take().into_iter().chain(frames.iter().filter_map(|frame| ats::AtsJob::from_url(&frame.url)));
    posting.ats = jobs.min_by_key(|job| job.board.is_empty());
    posting.url = frames.first().map(|top| top.url.clone()).unwrap_or_default();
    let board = posting.ats.as_ref().filter(|job| !["oracle", "successfactors"].contains(&job.system.as_str()));
    let named = || Some(words::company_as_spelt_in(&posting.text, &name_of_board(&board?.board)?).to_owned());
    posting.company = posting.company.or_else(named);
    posting
}

fn name_of_board(board: &str) -> Option<String> {
    let board = board.replace("%20", " ");
    let words = board.split(['-', '_', ' ']).filter(|word| !word.is_empty() && !vacancy::says(word, Word::Path));
    Some(words.map(words::capital).collect::<Vec<String>>().join(" ")).filter(|name| !name.is_empty())
}

/// The name that a site gives itself, or else the one in its address on an applicant tracking system.
pub fn site_owner(page: &Snapshot) -> Option<String> {
    let by_board =
        || results::listed_jobs(page).iter().find_map(|job| name_of_board(&ats::AtsJob::from_url(&job.url)?.board));
    // "Vacancies | Vale Vets"
    let is_a_name = |part: &&str| ![Word::Path, Word::List].iter().any(|word| vacancy::says(part, *word));
    let in_title = || Some(page.title.rsplit_once(" | ")?.1.trim()).filter(is_a_name).map(str::to_owned);
    Tree::new(page)
        .meta("og:site_name")
        .and_then(name_of_board)
        .or_else(in_title)
        .or_else(by_board)
        .or_else(|| read_anyway(&[page]).company)
}

/// The vacancy on a page, whose top frame comes first.
pub fn read(frames: &[impl Borrow<Snapshot>]) -> Option<Posting> {
    let frames: &[&Snapshot] = &Vec::from_iter(frames.iter().map(Borrow::borrow));
    let found = frames.iter().filter_map(|frame| read_frame(frame, false));
    let best = found.min_by_key(|posting| (posting.text.len() < LEAST_TEXT, posting.source == Source::Page))?;
    Some(addressed(best, frames))
}

/// As much as a page says of a job, even if it is only an application form or a notice that the job has closed.
pub fn read_anyway(frames: &[impl Borrow<Snapshot>]) -> Posting {
    let frames: &[&Snapshot] = &Vec::from_iter(frames.iter().map(Borrow::borrow));
    read(frames).unwrap_or_else(|| {
        let found =
            frames.iter().enumerate().filter(|(at, frame)| *at == 0 || ats::AtsJob::from_url(&frame.url).is_some());
        let found = found.filter_map(|(_, frame)| read_frame(frame, true));
        let best = found.min_by_key(|posting| (posting.title.is_none(), posting.places.is_empty()));
        addressed(best.unwrap_or_default(), frames)
    })
}

/// A pasted advert. Its first short line is taken for the title.
pub fn from_text(text: &str, url: &str) -> Posting {
    let text = plain::tidy(text);
    let lines = Line::all_of(&text);
    let mut facts = facts::labelled(&lines);
    let is_title = |line: &Line| {
        let is_heading = vacancy::section(&line.text).is_some() && !vacancy::says(&line.text, Word::Job);
        line.text.len() <= 100 && !line.text.ends_with(['.', ':', '!', '?']) && !line.text.contains(": ") && !is_heading
    };
    // "A driver's licence" under "Requirements" is no title.
    let requirements = lines.iter().position(|line| heads_requirements(&line.text) == Some(true));
    let named = lines
        .iter()
        .take(requirements.unwrap_or(4).min(4))
        .position(|line| is_title(line) && vacancy::says(&line.text, Word::Job));
    let at = named.or(lines.first().filter(|line| is_title(line)).map(|_| 0));
    let head = facts::head(&lines[at.map_or(0, |at| at + 1)..]);
    facts.extend(head.iter().flat_map(facts::tags));
    let labelled = facts
        .iter()
        .find(|fact| fact.field == Field::Title && fact.value != fact.quote)
        .map(|fact| fact.value.as_str());
    let line = labelled.or(at.map(|at| lines[at].text.as_str()));
    let (title, company) = line.map(page::title_and_company).unzip();
    let page = Page { title, company: company.flatten(), facts, text, ..Page::default() };
    assemble(url, Source::Manual, None, page)
}

/// Adds an application form's questions. What they demand outranks what the advert says.
pub fn add_screening(posting: &mut Posting, questions: &[String]) {
    for question in questions.iter().map(|question| words::squeeze(question)) {
        if !question.is_empty() && !posting.screening.contains(&question) {
            posting.screening.push(question);
        }
    }
    posting.mode_claims.retain(|claim| claim.voice != Speaker::Screening);
    let sentences = posting.screening.iter().flat_map(|question| Sentence::split(question));
    let mut claims: Vec<ModeClaim> = sentences.filter_map(|sentence| mode::of_question(&sentence)).collect();
    // Asking a hybrid worker to come to the office does not make the job an on-site one.
    let is_hybrid = claims.iter().chain(posting.mode_claims.first()).any(|claim| claim.mode == Mode::Hybrid);
    claims.retain(|claim| !(is_hybrid && claim.mode == Mode::Onsite && claim.office_days.is_none()));
    claims.sort_by_key(|claim| claim.office_days.is_none());
    posting.mode_claims.splice(..0, claims);
    if !posting.mode_claims.is_empty() {
        mode::settle(posting);
    }
}
