//! Makes a [`Posting`] of what markup and page say.

use domain::posting::{Posting, Source, Speaker};
use domain::terms::Mode;
use words::Sentence;

use crate::evidence::Evidence;
use crate::facts::{self, Fact, Field, Line};
use crate::markup::Markup;
use crate::page::Page;
use crate::pay::PayLocale;
use crate::{closed, dates, mode, run_on, terms};

/// No advert is longer; what goes past it is a page's clutter.
const MOST_TEXT: usize = 60_000;
/// A description shorter than this is a teaser, if the page shows much more.
const TEASER: usize = 600;

fn title_tags(title: &str) -> Vec<&str> {
    let dash = [" - ", " – ", " — "].iter().filter_map(|dash| title.find(dash)).min();
    let start = title.find(['(', '[', '|', ',']).into_iter().chain(dash).min().unwrap_or(title.len());
    let tags = title[start..].split(['(', ')', '[', ']', '|', '–', '—']).flat_map(|tag| tag.split(" - "));
    tags.map(|tag| tag.trim_matches([' ', ','])).filter(|tag| !tag.is_empty()).take(6).collect()
}

pub fn assemble(url: &str, source: Source, markup: Option<Markup>, page: Page) -> Posting {
    let is_teaser = |text: &String| text.len() < TEASER && page.text.len() >= 2 * text.len() + 200;
    // Workday's markup has lost its paragraphs, and with them its headings.
    let is_flattened =
        |text: &String| text.len() >= TEASER && !text.contains('\n') && page.text.len() * 5 >= text.len() * 4;
    let described = markup.map(Markup::text).filter(|text| !is_teaser(text) && !is_flattened(text));
    let is_described = described.is_some();
    let (mut text, mut shown) =
        described.map_or_else(|| (page.text.clone(), String::new()), |text| (text, page.text.clone()));
    text.truncate(text.floor_char_boundary(MOST_TEXT));
    let text = run_on::parted(&text);
    shown.truncate(shown.floor_char_boundary(MOST_TEXT));
    let title = markup.and_then(Markup::title).or(page.title).map(|title| words::clip(&title, 300));
    let mut facts = page.facts;
    if is_described {
        let own: Vec<Fact> =
            facts::labelled(&Line::all_of(&text)).into_iter().map(|fact| Fact { in_advert: true, ..fact }).collect();
        facts.retain(|fact| !own.iter().take(50).any(|same| same.quote == fact.quote && same.quote != same.value));
        facts.extend(own);
    }
    facts.truncate(200);
    let voice =
        page.voice.unwrap_or_else(|| if ats::is_aggregator(url) { Speaker::Aggregator } else { Speaker::Advert });
    let title_text = title.as_deref().unwrap_or_default();
    let seen = Evidence {
        markup,
        facts,
        sentences: Sentence::split(&text),
        shown: &shown,
        voice,
        title_tags: title_tags(title_text),
        title: title_text,
    };

    let (places, location) = seen.places();
    let marked = |key| markup.and_then(|markup| markup.line(key));
    let labelled = |field| seen.all(field).next().map(|fact| fact.value.clone());
    let contracts = markup.map(|markup| markup.lines("employmentType")).unwrap_or_default();
    let ends = seen.sentences.iter().take(4).chain(seen.sentences.iter().rev().take(4));
    let mut posting = Posting {
        url: url.to_owned(),
        ats: ats::AtsJob::from_url(url),
        source,
        company: markup
            .and_then(Markup::company)
            .or(page.company)
            .or_else(|| labelled(Field::Company).filter(|name| name.len() <= 60)),
        industry: marked("industry").or_else(|| labelled(Field::Industry)),
        places,
        location,
        mode_claims: mode::ranked(seen.claims()),
        contract: terms::contracts(
            contracts.iter().chain(seen.all(Field::Contract).map(|fact| &fact.value)).chain(&title),
        ),
        seniority: terms::seniority_of(title_text)
            .or_else(|| terms::seniority_asked(&seen.sentences))
            .or_else(|| terms::seniority_of(&labelled(Field::Level)?)),
        language: terms::language(&seen.sentences).map(str::to_owned),
        closed: page.closed,
        title: title.clone(),
        ..Posting::default()
    };
    closed::settle(
        &mut posting,
        page.notices.iter().map(String::as_str).chain(ends.map(|sentence| sentence.text)),
        &seen.sentences,
    );
    mode::settle(&mut posting);
    if posting.mode == Some(Mode::Remote) {
        posting.remote_in = seen.remote_in();
    }
    let country = posting.country();
    let month_first = country.map(|country| country.code == "US");
    let date = |key, field| {
        marked(key)
            .iter()
            .chain(seen.all(field).map(|fact| &fact.value))
            .find_map(|text| dates::date_in(text, month_first))
    };
    (posting.posted, posting.closes) = (date("datePosted", Field::Posted), date("validThrough", Field::Closes));
    posting.pay = seen.pay(PayLocale { country, language: posting.language.as_deref() });
    crate::add_screening(&mut posting, &page.questions);
    Posting { text: text.clone(), ..posting }
}
