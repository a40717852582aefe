//! The right to work, and sponsorship. Each is a fact about one country.

mod answer;
mod clause;
mod place;
mod terms;

use answer::{answer, learn};
use clause::{asks_what_is_so, has_another_subject, has_second_clause, is_another_need};
use place::{Whereabouts, place_clause};
use terms::asks_if_it_never_ends;
use words::Hit;

#[cfg(test)]
use crate::rule::Example;
use crate::rule::{Asked, Reading, Rule, remark};
use crate::vocab::Term::{self, *};
use crate::vocab::{RIGHTS_WORDS, RuleWords, TaggedText, goes_beyond_sponsorship, names_the_own_employer, rule_tags};
use crate::wording::{SECOND_CLAUSE, UNKNOWN_WORDS};

pub static RULE: Rule<RightsAsk> = Rule {
    name: "work-rights",
    about: "Whether you may work in a country, or need sponsorship there",
    words: Some(&WORDS),
    read,
    answer,
    learn,
    evidence: |ask| if ask.kind == RightsKind::Status { 1 } else { 2 },
    #[cfg(test)]
    examples: &[
        // Plain and reversed wordings.
        Example::choice("May you lawfully work in the USA?", "Yes|No", "Yes"),
        Example::choice("Are you able to work in the U.S. without visa sponsorship?", "Yes|No", "Yes"),
        Example::choice("Benötigen Sie Sponsoring, um in den USA zu arbeiten?", "Ja|Nein", "Nein"),
        Example::choice("Will you need us to sponsor a US visa?", "Norfolk Island|Not sure|No|Yes", "No"),
        // Sentences are chosen only if the profile backs all they say.
        Example::choice(
            "US work authorization",
            "I need sponsorship|I can work for any employer and do not need sponsorship",
            "I can work for any employer and do not need sponsorship",
        ),
        Example::choice("Are you eligible to work in the US?", "Yes, as a citizen|Yes, on a visa|No", "-"),
        // Words that turn the question.
        Example::choice("Are you authorized to work anywhere other than the US?", "Yes|No", "-"),
        Example::choice("Are you authorized to work in the US through OPT or CPT?", "Yes|No", "-"),
        Example::choice("Eligible to work in the US? (Only answer Yes if you can stay five years.)", "Yes|No", "-"),
        Example::choice("Can you legally work in Georgia?", "Yes|No", "-"),
        Example::choice("Can you work in the US without sponsorship?", "Yes|No", "Yes"),
        Example::choice("Have you ever been employed in the US without a visa?", "Yes|No", "-"),
        Example::choice("Right to work in the US", "Yes|No", "Yes"),
        Example::choice("Are you a US citizen or otherwise authorized to work in the US?", "Yes|No", "Yes"),
        Example::choice("US sponsorship required? *", "Yes|No", "No"),
        // Countries are ticked under any of their names.
        Example::boxes("In which countries are you authorized to work?", "Canada|USA|None of these", "USA"),
        Example::boxes("In which countries are you not authorized to work?", "Canada|USA", "-"),
    ],
    ..Rule::DEFAULT
};

rule_tags! {
    /// To have one is to have the right to work, which a citizen has too.
    WORK_PERMIT,
    /// Changes nothing in a question on sponsorship.
    OF_SPONSORING,
    /// To be able to prove the right is to have it.
    PROVES,
    /// "within the next 12 months"
    SOON,
}

static WORDS: RuleWords = RuleWords::new(&["[en]
WORK_PERMIT: work permit, working permit, permit to work
OF_SPONSORING: new employer, ongoing, renewal, renewals, certificate of, to take, regarding, as part of, as a part of, pursuing, any form|type|kind|sort of, form|type|kind of, employment based, immigration related, employer based
OF_SPONSORING: on your behalf, benefit, benefits, petition, file a petition, purposes, lawful, legal, continued, continuing, duration, during, course of, onboard, hire, anticipate, expect to
PROVES: provide|show|furnish|submit|present|produce proof|evidence|verification|documentation|documents, provide|show|furnish|submit|present|produce valid|legal|documentary|written proof|evidence|documentation
FullTime: on a full time basis
OF_SPONSORING: sometimes|often|also|commonly called, sometimes|often|also|commonly referred to as, sometimes|often|also|commonly known as
PROVES: verifying, establishing, after employment|hire, proof of, evidence of, verification of, prove, verify, upon hire|employment, identity and, your identity and, both your identity and, to the extent required by law, as required by law
SOON: within|in the next ~1 months|years|year
"]);

#[derive(Clone, Debug, PartialEq)]
pub struct RightsAsk {
    kind: RightsKind,
    about: Whereabouts,
    /// To need no sponsor does not settle it. Of all that the profile holds, only citizenship does.
    goes_beyond_sponsorship: bool,
}

/// What a Yes would say.
#[derive(Clone, Copy, Debug, PartialEq)]
enum RightsKind {
    Authorized,
    /// Authorized, and with no need of sponsorship ever.
    NeverSponsored,
    /// Now or later.
    NeedsSponsorship,
    NeedsSponsorshipNow,
    /// The answer of someone who may work and will never need sponsorship. Anyone else's hangs on their permit's terms.
    IfFree(bool),
    /// Only options in whole sentences can answer it.
    Status,
    /// In which countries.
    Countries,
}

fn first(said: &TaggedText, terms: &[Term]) -> Option<usize> {
    said.hits.iter().find(|hit| terms.contains(&hit.tag)).map(|hit| hit.start)
}

fn is_before(a: Option<usize>, b: Option<usize>) -> bool {
    a.zip(b).is_some_and(|(a, b)| a < b)
}

/// Just "Visa sponsorship", over a yes and a no.
fn is_bare_sponsorship(asked: &Asked) -> bool {
    asked.main.has(Sponsor) && asked.main.tokens.len() <= 2 && asked.main.only(&[Sponsor, Visa]) && asked.is_yes_no()
}

fn kind(asked: &Asked) -> Option<RightsKind> {
    let main = &asked.main;
    // "Eligible" alone could be for anything. A phrase or a compound has the work in it.
    let has_work_in_it = |hit: &Hit<Term>| {
        let longest_simple_word = if hit.len > 1 { 11 } else { 14 };
        let mut tokens = main.tokens[hit.range()].iter();
        tokens.any(|token| token.word.len() > longest_simple_word || TaggedText::new(token.raw, main.lang).has(Work))
    };
    let is_of_work = main.has(Work) || main.hits.iter().filter(|hit| hit.tag == Authorized).any(has_work_in_it);
    let (names_a_right, names_help) = (main.has(Authorized) && is_of_work, main.any(&[Sponsor, Visa]));
    if !names_a_right && !names_help {
        return None;
    }
    let may_work = first(main, &[Authorized, Available]).or(main.at(Can)).filter(|_| is_of_work);
    let (need, without) = (main.at(Need), main.at(Without));
    let remarks = asked.remarks();
    let times = || remarks.iter().filter(|remark| remark.only(&[Current, Future])).chain([main]);
    let is_for_the_start = main.any(&[Start, SOON]) && !main.any(&[Or, And]);
    let is_only_now =
        (is_for_the_start || times().any(|said| said.has(Current))) && !times().any(|said| said.has(Future));
    let takes_a_list = asked.question.is_text() || asked.question.takes_several();
    Some(if is_before(main.at(Country), main.at(Authorized)) && takes_a_list && !names_help && main.has(What) {
        RightsKind::Countries
    } else if may_work.is_some() && without.is_some() {
        let is_about_help = is_before(without, first(main, &[Sponsor, Visa, Assist, Restriction]));
        match (is_about_help && !is_before(need, without), is_only_now || !names_help) {
            (false, _) => RightsKind::Status,
            (true, _) if asks_if_it_never_ends(main) => RightsKind::NeverSponsored,
            (true, true) => RightsKind::IfFree(true),
            (true, false) => RightsKind::NeverSponsored,
        }
    } else if without.is_some() || is_before(may_work, need) {
        RightsKind::Status
    } else if need.is_some() || main.has(Sponsor) && main.has(Required) {
        // The profile does not say which visa would be needed.
        let is_of_one_visa =
            main.any(&[VisaKind, Other]) && !main.has(Or) && !(main.has(SponsoredVisa) && main.has(Sponsor));
        match (names_help && !is_of_one_visa, is_only_now) {
            (false, _) => RightsKind::IfFree(false),
            (true, true) => RightsKind::NeedsSponsorshipNow,
            (true, false) => RightsKind::NeedsSponsorship,
        }
    } else if main.has(WORK_PERMIT) && main.has(Hold) && !main.any(&[Sponsor, Status, Or]) && asked.wants_yes_or_no() {
        RightsKind::Authorized
    } else if is_bare_sponsorship(asked) {
        RightsKind::NeedsSponsorship
    } else if names_help || main.has(Status) || is_before(main.at(What), main.at(Authorized)) {
        RightsKind::Status
    } else if asks_if_it_never_ends(main) {
        RightsKind::NeverSponsored
    } else if main.any(&[AnyEmployer, Unrestricted, Permanent, Future, FullTime])
        || is_before(main.at(Will), main.at(Authorized))
    {
        RightsKind::IfFree(true)
    } else {
        RightsKind::Authorized
    })
}

fn asks_for_need(kind: RightsKind) -> bool {
    matches!(kind, RightsKind::NeedsSponsorship | RightsKind::NeedsSponsorshipNow | RightsKind::IfFree(false))
}

/// "Please note that we do not sponsor visas" and "Proof is required" change no answer.
fn is_the_employers_policy(remark: &TaggedText, _: &TaggedText) -> bool {
    let words = [Note, Not, Available, Offer, Sponsor, Visa, Work, Job, Company, Current, Assist];
    let is_a_name = |token: &&words::Token| {
        token.is_capitalised()
            && !token.is_all_caps()
            && remark.at(Sponsor).is_some_and(|at| token.start < remark.tokens[at].start)
    };
    let rest = remark.besides(&words);
    let is_on_sponsoring = remark.has(Sponsor) && !remark.has(Own) && rest.len() <= 1 && rest.iter().all(is_a_name);
    let is_on_proof = remark.any(&[Proof, PROVES])
        && remark.only(&[Proof, PROVES, OF_SPONSORING, Note, Need, Hired, If, Wish, Permit, Offer, Work]);
    is_on_sponsoring && remark.places.is_empty() || is_on_proof
}

/// "This includes letters of support for a visa", "Select Yes if you will need us to sponsor you", "Otherwise select No".
fn says_what_counts(remark: &TaggedText) -> bool {
    let is_of_sponsoring = remark.any(&[Sponsor, Visa]) && remark.places.is_empty();
    let widens = remark.has(Include) && !remark.any(&[If, Instructs]) && remark.tokens.len() > 5;
    let repeats = remark.before(Yes, If) && remark.before(If, Need) && !remark.any(&[Not, No, Hold]);
    let is_the_other_case =
        remark.has(No) && words::key(remark.text).starts_with("otherwise") && remark.tokens.len() <= 4;
    is_of_sponsoring && (widens || repeats) || is_the_other_case
}

fn is_policy_or_example(remark: &TaggedText, main: &TaggedText) -> bool {
    let names_a_place = !remark.places.is_empty() || remark.has(Towards);
    let names_visas = remark.at(Example) == Some(0) && remark.only(&[Example, Visa, Other, Status, OF_SPONSORING]);
    is_the_employers_policy(remark, main)
        || (names_visas || remark::is_an_example(remark, main)) && !names_a_place
        || says_what_counts(remark)
}

/// The one word after "for" in "…in Canada for Acme", which names an employer whoever that is.
fn employer(said: &TaggedText) -> Option<String> {
    let [name] = said.unknown()[..] else { return None };
    let follows_for = said.text[..name.start].ends_with(" for ");
    (follows_for && name.is_capitalised() && !name.is_all_caps() && !said.places.is_empty()).then(|| name.word.clone())
}

fn read(asked: &Asked) -> Option<Reading<RightsAsk>> {
    let (main, question) = (&asked.main, asked.question);
    let kind = kind(asked)?;
    if kind == RightsKind::Countries {
        let ask = RightsAsk { kind, about: Whereabouts::Job, goes_beyond_sponsorship: false };
        return Some(
            Reading::of_claim(ask, &[Authorized, Country, Work, Current, Hold, Can, What])
                .allowing_the_jobs_names()
                .taking(["following", "these"].map(String::from)),
        );
    }
    // "What is your visa status?" wants more than a yes.
    let wants_words = question.is_text() && (kind == RightsKind::Status || !question.label.contains('?'));
    if wants_words || kind == RightsKind::Status && question.options().len() < 2 {
        return None;
    }
    let about = place::about(asked);
    let needs = asks_for_need(kind);
    let verb = if needs { first(main, &[Need, Required]) } else { first(main, &[Authorized, Available, Can]) };
    let mut words = [RIGHTS_WORDS, &[Hired, Confirm, From]].concat();
    words.extend(if needs {
        &[Purpose, Other, FullTime, OF_SPONSORING, SOON, Start, Applying][..]
    } else {
        &[Available, AnyEmployer, Unrestricted, Permanent, PROVES, FullTime]
    });
    if main.has(Without) {
        words.extend([Without, Restriction]);
    }
    if kind == RightsKind::Status {
        words.extend([Status, What]);
    }
    // These may only say which country is meant.
    let of_place = [Reside, Residence, Where, Applying, WorkFrom, Wish, What];
    if !is_before(first(main, &[Reside, Where, Applying, WorkFrom, What]), place_clause(main))
        && place_clause(main).is_some()
    {
        words.extend(of_place);
    }
    // Sponsorship may be "to renew a visa". To need to renew one is another matter.
    if needs && main.any(&[Sponsor, Assist]) {
        words.push(Obtain);
    }
    let names_no_country = main.places.is_empty() && place_clause(main).is_none();
    let is_of_the_employer = !needs && names_no_country && !main.has(Without) && main.any(&[Job, Company, We, Our]);
    // "The job is based in Peru" says where. "You must be based in Peru" asks for more.
    let asks_where_one_lives = asked
        .remarks()
        .iter()
        .any(|remark| remark.has(Reside) && !remark.has(Example) && (remark.has(Own) || !remark.has(Job)));
    let remark_words: &[Term] =
        if needs { &[Sponsor, Visa, Permit, Current, Future, OF_SPONSORING] } else { &[Permit] };
    let is_remark_on_terms = asked.aside.any(&[Permanent, Unrestricted]);
    let ask = RightsAsk { kind, about: about.clone(), goes_beyond_sponsorship: goes_beyond_sponsorship(main) };
    let reading = Reading::of_claim(ask, &words)
        .with_remarks_of(&[remark_words, &[Named, Job, Work, Reside]].concat())
        .passing(if needs { is_policy_or_example } else { is_the_employers_policy })
        .allowing_the_jobs_names()
        .taking(employer(main))
        .tolerating(if main.any(&[Visa, Work, Named, Authorized]) { 6 } else { 1 })
        .doubted_if(
            has_second_clause(main, if needs { Need } else { Authorized }) || asks_where_one_lives,
            SECOND_CLAUSE,
        )
        .doubted_if(
            has_another_subject(main, verb)
                || names_the_own_employer(main)
                || if needs { is_another_need(main) } else { asks_what_is_so(main) },
            "it may not ask what you need or may do",
        )
        .doubted_if(needs && main.at(Hold) == Some(0), "it asks about the past")
        .unsure_if(is_bare_sponsorship(asked), "it does not say that it asks for your need")
        .unsure_if(is_remark_on_terms || needs && main.has(Permanent), UNKNOWN_WORDS)
        .doubted_if(is_of_the_employer, "it may not be about a country's law")
        .doubted_if(place::is_unclear(asked, &about, verb), "it is unclear which country it means");
    Some(reading)
}

#[cfg(test)]
mod tests {
    use crate::testing::{choose, choose_as, page_in, text};

    #[test]
    fn authorised_now_and_sponsored_later_is_yes_to_both() {
        let rights = r#"{"work_rights":{"US":{"authorized":true,"needs_sponsorship":true}}}"#;
        choose_as(rights, "Are you authorized to work in the US?", "Yes|No", "Yes");
        choose_as(rights, "Will you now or in the future need sponsorship in the US?", "Yes|No", "Yes");
        choose_as(rights, "Are you authorized to work in the US without sponsorship?", "Yes|No", "No");
        choose_as(rights, "Do you currently need sponsorship in the US?", "Yes|No", "-");
    }

    #[test]
    fn a_country_that_the_profile_does_not_name_is_asked() {
        choose("Do you have the right to work in Ireland?", "Yes|No", "-");
        choose("Are you eligible to work on US government contracts?", "Yes|No", "-");
        choose("Are you authorized to work in both the US and Canada?", "Yes|No", "-");
        let here = "<fieldset><legend>Are you authorised to work in the country where this job is based?</legend>
            <label><input type=radio name=a>Yes</label><label><input type=radio name=a>No</label></fieldset>";
        page_in(Some("US"), here, &["Yes"]);
        page_in(Some("FR"), here, &["-"]);
        page_in(None, here, &["-"]);
        text("Are you authorised to work in the country you are applying to?", "-");
    }

    #[test]
    fn sponsorship_is_per_country_and_apart_from_authorisation() {
        let rights = r#"{"work_rights":{"US":{"authorized":true,"needs_sponsorship":true},
            "CA":{"authorized":true,"needs_sponsorship":false},"IE":{"authorized":true}}}"#;
        for (country, needs) in [("the US", "Yes"), ("Canada", "No"), ("Ireland", "-")] {
            choose_as(rights, &format!("Are you authorized to work in {country}?"), "Yes|No", "Yes");
            choose_as(
                rights,
                &format!("Will you now or in the future need sponsorship in {country}?"),
                "Yes|No",
                needs,
            );
        }
    }

    #[test]
    fn a_nationality_names_a_country_too() {
        let ask =
            |label: &str| format!("<label>{label}<select><option value=''><option>Yes<option>No</select></label>");
        page_in(Some("US"), &ask("Do you have Australian working rights?"), &["-"]);
        page_in(Some("US"), &ask("Do you hold a Swiss work permit?"), &["none"]);
        page_in(Some("US"), &ask("Do you hold a valid work permit from the German state?"), &["-"]);
        page_in(
            Some("US"),
            &ask("We are in the US, and hire through a Mexican firm. May you lawfully work there?"),
            &["-"],
        );
        choose("We have teams in the US and Peru. Are you authorized to work there?", "Yes|No", "-");
        choose("This job is in the US. Are you authorized to work there?", "Yes|No", "Yes");
    }
}
