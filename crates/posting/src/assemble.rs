//! Puts markup, the page's facts and the advert's text together, each where it is the best witness.

use places::Country;
use words::Mode;

use crate::facts::{self, Fact, Field, Line};
use crate::markup::Markup;
use crate::mode::{Claim, Weight};
use crate::page::Page;
use crate::pay::Setting;
use crate::prose::Sentence;
use crate::{Pay, Posting, Quoted, Site, Source, Voice, based, closed, dates, limit, mode, pay, site, terms};

/// No advert is longer; what goes past it is a page's clutter.
const MOST_TEXT: usize = 60_000;
/// A description shorter than this is a teaser, if the page shows much more.
const TEASER: usize = 600;

struct Witnesses<'a> {
    markup: Option<Markup<'a>>,
    /// Those of the page first, then those of the advert's text.
    facts: Vec<Fact>,
    sentences: Vec<Sentence<'a>>,
    /// The page's text, where the advert's is the markup's.
    shown: &'a str,
    /// Whose the tags and the markup are.
    voice: Voice,
    /// What follows the job's name in its title: "(Remote, UK)".
    title_tags: Vec<&'a str>,
    title: &'a str,
}

impl Witnesses<'_> {
    fn all(&self, field: Field) -> impl Iterator<Item = &Fact> {
        self.facts.iter().filter(move |fact| fact.field == field)
    }

    fn places(&self) -> (Vec<Site>, Option<String>) {
        let (lines, marked): (Vec<String>, Vec<Vec<Site>>) =
            self.markup.map(Markup::places).unwrap_or_default().into_iter().unzip();
        let mut sites = marked.concat();
        let has_city = |sites: &[Site]| sites.iter().any(|site| site.city.is_some());
        let is_remote_only = self.markup.is_some_and(Markup::is_telecommute);
        if !has_city(&sites) && !(is_remote_only && self.voice == Voice::Aggregator) {
            let first = self.all(Field::Place).next().map(|fact| fact.in_advert);
            let located = self
                .all(Field::Place)
                .filter(|fact| Some(fact.in_advert) == first)
                .take(20)
                .map(|fact| site::locate(&fact.value));
            let (certain, doubtful): (Vec<_>, Vec<_>) = located.partition(|found| found.certain);
            let trusted =
                if certain.is_empty() && sites.is_empty() { doubtful.into_iter().take(1).collect() } else { certain };
            sites.extend(trusted.into_iter().flat_map(|found| found.sites));
        }
        if self.markup.is_some() {
            // Several systems mark up only the first of the places that they show.
            let first = sites.iter().find_map(|site| site.city.clone());
            let lines = self.all(Field::Place).take(20).map(|fact| site::locate(&fact.value));
            let mut fuller = lines.filter(|found| {
                found.certain && found.unknown_towns().next().is_none() && found.sites.len() > sites.len()
            });
            let more = fuller.find(|found| first.is_some() && found.sites.iter().any(|site| site.city == first));
            sites.extend(more.into_iter().flat_map(|found| found.sites).filter(|site| site.city.is_some()));
        } else if sites.is_empty() {
            sites.extend(
                self.title_tags
                    .iter()
                    .map(|tag| site::locate(tag))
                    .filter(|found| found.certain)
                    .flat_map(|found| found.sites),
            );
        }
        if sites.is_empty() && !is_remote_only && self.all(Field::Place).next().is_none() {
            sites = self.sentences.iter().find_map(based::of_sentence).unwrap_or_default();
        }
        let shown = self.all(Field::Place).next().map(|fact| fact.value.clone());
        (site::distinct(sites), shown.or(lines.into_iter().next()))
    }

    fn claims(&self) -> Vec<Claim> {
        let of_fact = |fact: &Fact| {
            let voice = if fact.in_advert { Voice::Advert } else { self.voice };
            let mut found = match fact.field {
                Field::Place | Field::Mode | Field::Contract => mode::of_tag(&fact.value, voice),
                Field::Remote => mode::of_tag(&fact.value, voice).or_else(|| mode::of_tag(&fact.quote, voice)),
                _ => None,
            }?;
            found.claim.quote = fact.quote.clone();
            Some(found)
        };
        let mut claims: Vec<Claim> = self.facts.iter().filter_map(of_fact).collect();
        // Tags that offer several modes side by side offer the freest.
        claims.sort_by_key(|found| found.claim.mode != Mode::Remote || found.claim.office_days.is_some());
        if let Some(at) =
            self.all(Field::Mode).find_map(|fact| claims.iter().position(|found| found.claim.quote == fact.quote))
        {
            claims[..=at].rotate_right(1);
        }
        let in_title = self
            .title_tags
            .iter()
            .filter(|tag| tag.split(' ').count() <= 4)
            .find_map(|tag| mode::of_tag(tag, Voice::Advert));
        claims
            .extend(in_title.map(|found| Claim::new(found.claim.mode, None, found.weight, Voice::Advert, self.title)));
        if let Some(markup) = self.markup {
            let addresses = markup
                .job
                .get("jobLocation")
                .items()
                .iter()
                .take(20)
                .filter_map(|place| place.get("address").get("addressLocality").text());
            let by_address = addresses
                .chain(markup.job.get("jobLocationType").text())
                .find_map(|line| mode::of_tag(line, self.voice));
            let mode =
                if markup.is_telecommute() { Some(Mode::Remote) } else { by_address.map(|found| found.claim.mode) };
            claims.extend(mode.map(|mode| Claim::new(mode, None, Weight::Markup, self.voice, mode.name())));
        }
        claims.extend(self.sentences.iter().filter_map(mode::of_sentence));
        claims
    }

    fn remote_in(&self) -> Option<Quoted<Vec<String>>> {
        let of_line = |line: &str, quote: &str| {
            let found = site::locate(line);
            let wide = found
                .sites
                .iter()
                .filter(|site| site.city.is_none())
                .filter_map(|site| Country::by_code(site.country.as_deref()?));
            Some(
                wide.map(Country::name)
                    .chain(found.areas)
                    .map(|name| (name.to_owned(), quote.to_owned()))
                    .collect::<Vec<_>>(),
            )
        };
        let lines = self
            .facts
            .iter()
            .filter(|fact| matches!(fact.field, Field::Place | Field::Mode))
            .map(|fact| (&*fact.value, &*fact.quote));
        let tagged: Vec<_> = lines
            .chain(self.title_tags.iter().map(|tag| (*tag, self.title)))
            .take(30)
            .filter_map(|(line, quote)| of_line(line, quote))
            .flatten()
            .collect();
        let by_tags = || limit::quoted(tagged.iter().map(|(name, _)| name.clone()), &tagged.first()?.1);
        let by_markup = || {
            let names = self.markup?.applicant_places();
            limit::quoted(names.iter().cloned(), &names.join(", "))
        };
        self.sentences.iter().find_map(limit::of_sentence).or_else(by_tags).or_else(by_markup)
    }

    fn pay(&self, setting: Setting) -> Option<Pay> {
        let quoted = |fact: &Fact, pay: Option<Pay>| Some(Pay { quote: fact.quote.clone(), ..pay? });
        let in_field = |fact: &Fact| quoted(fact, pay::from_field(&fact.quote, setting));
        let in_tag = |fact: &Fact| quoted(fact, pay::from_prose(&[Sentence::new(&fact.value)], setting));
        let in_fields = || self.all(Field::Pay).filter(|fact| !fact.in_advert).find_map(in_field);
        let in_tags = || {
            self.all(Field::Sum)
                .filter(|_| self.markup.is_some())
                .find_map(in_tag)
                .or_else(|| pay::from_prose(&[Sentence::new(self.title)], setting))
        };
        let in_text = || pay::from_prose(&self.sentences, setting);
        let on_page =
            || (self.voice == Voice::Advert).then(|| pay::called_pay(&Sentence::split(self.shown), setting)).flatten();
        let written = in_fields().or_else(in_text).or_else(in_tags).or_else(on_page);
        let currency = written.as_ref().map(|pay| pay.currency.as_str());
        let Some(marked) = self.markup.and_then(|markup| pay::from_markup(markup.job, currency, setting)) else {
            return written;
        };
        // Markup with room for one figure holds the bottom of the band that the text gives whole.
        if written.as_ref().is_some_and(|pay| {
            pay.min == marked.min && marked.max.is_none_or(|max| Some(max) == marked.min) && pay.max > pay.min
        }) {
            return written;
        }
        let mut texts = self
            .facts
            .iter()
            .map(|fact| fact.quote.as_str())
            .chain(self.sentences.iter().map(|sentence| sentence.text));
        let quote = texts.find(|text| pay::shows(text, &marked)).map_or(marked.quote.clone(), str::to_owned);
        Some(Pay { quote, ..marked })
    }
}

fn title_tags(title: &str) -> Vec<&str> {
    let dash = [" - ", " – ", " — "].iter().filter_map(|dash| title.find(dash)).min();
    let start = title.find(['(', '[', '|', ',']).into_iter().chain(dash).min().unwrap_or(title.len());
    let tags = title[start..].split(['(', ')', '[', ']', '|', '–', '—']).flat_map(|tag| tag.split(" - "));
    tags.map(|tag| tag.trim_matches([' ', ','])).filter(|tag| !tag.is_empty()).take(6).collect()
}

pub fn assemble(url: &str, source: Source, markup: Option<Markup>, page: Page) -> Posting {
    let described =
        markup.map(Markup::text).filter(|text| text.len() >= TEASER || page.text.len() < 2 * text.len() + 200);
    let is_described = described.is_some();
    let (mut text, mut shown) =
        described.map_or_else(|| (page.text.clone(), String::new()), |text| (text, page.text.clone()));
    text.truncate(text.floor_char_boundary(MOST_TEXT));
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
    let voice = if ats::is_aggregator(url) { Voice::Aggregator } else { Voice::Advert };
    let title_text = title.as_deref().unwrap_or_default();
    let seen = Witnesses {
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
        ats: ats::Job::from_url(url),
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
        closed: page.closed.or_else(|| {
            ends.into_iter().find(|sentence| closed::says_so(sentence)).map(|sentence| sentence.text.to_owned())
        }),
        ..Posting::default()
    };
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
    posting.pay = seen.pay(Setting { country, language: posting.language.as_deref() });
    crate::add_screening(&mut posting, &page.questions);
    Posting { title: title.clone(), text: text.clone(), ..posting }
}
