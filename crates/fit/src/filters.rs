//! What the person has ruled out by name: companies, industries and deal-breakers.

use std::ops::Range;
use std::sync::LazyLock;

use domain::fit::Concern;
use domain::profile::Extras;
use posting::{Certainty, advert_grammar};
use words::{Grammar, Hit, Lexicon, Sentence, TaggedSpan, company_key, has, mentions};

use crate::advert::{Advert, Line, Section};
use crate::context::Topic;
use crate::phrase::add_in_any_number;
use crate::{Findings, skills_in};

words::tags! { enum Cue { Own, Else, Not, Hedge } }

static CUES: LazyLock<Lexicon<Cue>> =
    LazyLock::new(|| Lexicon::from_table(include_str!("../words/filters.txt"), Cue::parse));

words::tags! { enum Tail { Part } }

static TAILS: LazyLock<Lexicon<Tail>> =
    LazyLock::new(|| Lexicon::from_table(include_str!("../words/company-tails.txt"), Tail::parse));
static INDUSTRIES: LazyLock<Grammar> = LazyLock::new(|| advert_grammar(include_str!("../words/certain/industry.txt")));
static DEAL_BREAKERS: LazyLock<Grammar> =
    LazyLock::new(|| advert_grammar(include_str!("../words/certain/deal-breaker.txt")));

/// Whether the words after an excluded name only say which part of that company it is.
fn is_a_part(rest: &str) -> bool {
    let tokens = words::tokens(rest);
    let parts = TAILS.all(&tokens).into_iter().map(|hit| hit.range());
    let is_place = !places::Place::named(rest).is_empty();
    is_place || (0..tokens.len()).all(|at| parts.clone().any(|part| part.contains(&at)))
}

fn company(advert: &Advert, wishes: &Extras, findings: &mut Findings) {
    let Some(name) = &advert.posting.company else { return };
    let key = format!("{} ", company_key(name));
    // "Acme" also rules out "Acme Logistics". "Acme Dental" may be another company, and "Acmeville" is one.
    let alike = wishes.excluded_companies.iter().filter_map(|excluded| {
        let rest = key.strip_prefix(&format!("{} ", company_key(excluded)))?;
        Some((excluded, Certainty::unless((), [(!is_a_part(rest), "it may be another company")])))
    });
    if let Some((excluded, certainty)) = alike.min_by_key(|(_, certainty)| !certainty.is_certain()) {
        findings.weigh(certainty, Concern::Company, &format!("You have excluded {excluded}"), [name]);
    }
}

/// For words that count wherever they stand, unless something in their sentence denies or softens them.
pub fn is_unhedged(sentence: &Sentence) -> Certainty {
    let cues = CUES.all(&sentence.tokens);
    Certainty::unless((), [(has(&cues, Cue::Not) || has(&cues, Cue::Hedge), "the sentence may deny or soften it")])
}

/// The first sentence that is certain, or else the first.
fn surest<'a>(
    sentences: impl Iterator<Item = &'a Sentence<'a>>,
    read: impl Fn(&Sentence) -> Certainty,
) -> Option<(&'a Sentence<'a>, Certainty)> {
    sentences.map(|sentence| (sentence, read(sentence))).min_by_key(|(_, certainty)| !certainty.is_certain())
}

pub fn is_denied(sentence: &Sentence, hit: Range<usize>) -> bool {
    let denies = |not: &Hit<Cue>| match not.start < hit.start {
        true => {
            not.start + 5 >= hit.start && !(not.start + 1..=hit.start).any(|at| sentence.gap(at).contains([',', ';']))
        }
        false => (hit.end..hit.end + 2).contains(&not.start) && !sentence.gap(not.start).contains([',', ';', '(']),
    };
    CUES.all(&sentence.tokens).iter().any(|cue| cue.tag == Cue::Not && denies(cue))
}

pub fn check(advert: &Advert, wishes: &Extras, findings: &mut Findings) {
    company(advert, wishes, findings);
    let (industries, breakers) = (&wishes.excluded_industries, &wishes.deal_breakers);
    if industries.is_empty() && breakers.is_empty() {
        return;
    }
    let mut names = Lexicon::default();
    industries.iter().chain(breakers).enumerate().for_each(|(index, name)| add_in_any_number(&mut names, name, index));
    for (index, name) in industries.iter().enumerate() {
        let is_this = |known: &&str| known.trim_end_matches('*').eq_ignore_ascii_case(name.trim());
        for (_, aliases) in words::entries(include_str!("../words/industries.txt")) {
            if aliases.iter().any(is_this) {
                aliases.iter().for_each(|alias| names.add_pattern(alias, index));
            }
        }
    }
    let posting = advert.posting;
    let fields: Vec<Sentence> =
        [&posting.industry, &posting.title].into_iter().flatten().map(|field| Sentence::new(field)).collect();
    let sentences = fields.iter().chain(advert.statements().map(|line| &line.sentence));
    let found: Vec<(&Sentence, Hit<usize>)> = sentences
        .flat_map(|sentence| names.all(&sentence.tokens).into_iter().map(move |hit| (sentence, hit)))
        .filter(|(sentence, hit)| !is_denied(sentence, hit.range()))
        .collect();
    let naming = |index: usize| found.iter().filter(move |(_, hit)| hit.tag == index).map(|(sentence, _)| *sentence);
    let spans = |sentence: &Sentence, index: usize, tag| -> Vec<TaggedSpan> {
        let own = names.all(&sentence.tokens).into_iter().filter(|hit| hit.tag == index);
        own.map(|hit| hit.with_tag(tag)).collect()
    };
    let company = posting.company.as_deref().map(Sentence::new);
    for (index, name) in industries.iter().enumerate() {
        let read = |sentence: &Sentence| {
            if Some(sentence.text) == posting.industry.as_deref() {
                return Certainty::Certain(());
            }
            let mut known = [spans(sentence, index, "Industry"), posting::names_in(sentence, posting)].concat();
            let is_company = Some(sentence.text) == posting.company.as_deref();
            // Whatever stands before the trade in a company's name is its brand.
            let brand = known.first().map(|first| TaggedSpan { tag: "Plain", start: 0, len: first.start, exact: true });
            known.extend(brand.filter(|brand| is_company && brand.len > 0));
            let is_own = is_company || has(&CUES.all(&sentence.tokens), Cue::Own);
            INDUSTRIES.confirms("own", sentence, &known).doubted_if(!is_own, "it may only mention it")
        };
        let about_it = naming(index).filter(|sentence| !has(&CUES.all(&sentence.tokens), Cue::Else));
        let in_name = company.iter().filter(|company| mentions(company.text, name));
        if let Some((sentence, certainty)) = surest(about_it.chain(in_name), read) {
            let summary = format!("It is in \"{name}\", an industry that you have excluded");
            findings.weigh(certainty, Concern::Industry, &summary, [sentence.text]);
        }
    }
    for (name, index) in breakers.iter().zip(industries.len()..) {
        let read = |sentence: &Sentence| {
            let skills = skills_in(sentence).into_iter().map(|hit| TaggedSpan { tag: "Skill", ..hit });
            let known = [spans(sentence, index, "Phrase"), posting::names_in(sentence, posting), skills.collect()];
            let line = advert.lines.iter().find(|line| line.sentence.text == sentence.text);
            let is_listed = line.is_some_and(|line| line.section == Section::Needs) && !sentence.text.ends_with('.');
            let confirms = |meaning| DEAL_BREAKERS.confirms(meaning, sentence, &known.concat());
            let read = match Some(sentence.text) == posting.title.as_deref() {
                true => is_unhedged(sentence).doubted_if(
                    mentions(sentence.text, "or") || mentions(sentence.text, "oder"),
                    "there may be a choice",
                ),
                false if is_listed && confirms("item").is_certain() => Certainty::Certain(()),
                false => confirms("part"),
            };
            let is_extra = line.is_some_and(|line| line.is_optional(0) || line.section == Section::Aside);
            advert
                .in_context(sentence.text, Topic::DealBreaker, read, |_| false)
                .doubted_if(is_extra, "it may be optional")
        };
        let Some((sentence, certainty)) = surest(naming(index), read) else { continue };
        let is_hedged = |line: &Line| {
            !spans(&line.sentence, index, "Phrase").is_empty() && !is_unhedged(&line.sentence).is_certain()
        };
        let is_hedged_elsewhere = advert.lines.iter().filter(|line| line.sentence.text != sentence.text).any(is_hedged);
        let certainty = certainty.doubted_if(is_hedged_elsewhere, "it also says otherwise");
        let summary = format!("It involves \"{name}\", one of your deal-breakers");
        findings.weigh(certainty, Concern::DealBreaker, &summary, [sentence.text]);
    }
}

#[test]
fn every_shape_fits_its_example() {
    for (grammar, phrase, tag) in [(&INDUSTRIES, "gambling", "Industry"), (&DEAL_BREAKERS, "on call", "Phrase")] {
        let mut wanted = Lexicon::default();
        wanted.add(phrase, tag);
        let names = |sentence: &Sentence| {
            [wanted.all(&sentence.tokens), posting::names_in(sentence, &Default::default())].concat()
        };
        assert_eq!(grammar.unfitting_examples(names), [""; 0]);
    }
}
