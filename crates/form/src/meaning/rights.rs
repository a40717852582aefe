//! The right to work, and sponsorship. Each is a fact about one country.

use places::Place;

use super::{Asked, Meaning};
use crate::vocab::Said;
use crate::vocab::Term::*;

#[derive(Clone, Debug, PartialEq)]
pub struct RightsAsk {
    pub kind: RightsKind,
    /// Empty for the job's country.
    pub places: Vec<Place>,
    /// The person's own country is meant.
    pub at_home: bool,
    /// It also asks whether the person lives in the job's country.
    pub lives_there: bool,
    /// All of `places` are meant, rather than any.
    pub all: bool,
    /// A word that may stand for a place, and that no table knows as one.
    pub stranger: Option<String>,
}

/// What a Yes would say.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RightsKind {
    Authorized,
    /// Authorized, and with no need of sponsorship ever.
    Unrestricted,
    /// Now or later.
    NeedsSponsorship,
    NeedsSponsorshipNow,
    /// Only options in whole sentences can answer it.
    Status,
    /// In which countries.
    Countries,
}

fn kind(asked: &Asked) -> Option<RightsKind> {
    let main = &asked.main;
    let help = [Sponsor, Visa].iter().filter_map(|term| main.at(*term)).min();
    // "Eligible" alone could be for anything. A phrase or a compound has the work in it.
    let is_of_work = main.has(Work)
        || main.hits.iter().any(|hit| hit.tag == Authorized && (hit.len > 1 || main.tokens[hit.start].word.len() > 14));
    let is_of_a_place =
        main.any(&[Named, Country, Location, Residence]) || main.unknown().iter().all(|token| token.is_capitalised());
    let can_work = main.at(Work).filter(|_| main.tokens[0].word == "can" && main.has(Without) && !main.has(Not));
    let may_work = main.at(Authorized).or(main.at(Available)).or(can_work).filter(|_| is_of_work);
    let need = main.at(Need);
    if main.has(Country)
        && main.at(Country) < main.at(Authorized)
        && (asked.question.is_text() || asked.question.takes_several())
        && main.only(&[Authorized, Country, Work, Current])
    {
        return Some(RightsKind::Countries);
    }
    if help.is_none() && !(main.has(Authorized) && is_of_work) {
        return None;
    }
    Some(match (may_work, need, help) {
        (Some(_), _, Some(help)) if main.at(Without).is_some_and(|without| without < help) => RightsKind::Unrestricted,
        _ if main.has(Not) || main.has(Without) && !main.has(Unrestricted) => RightsKind::Status,
        (Some(may), Some(need), Some(_)) if may < need && main.at(Or).or(main.at(And)).is_some() => RightsKind::Status,
        // "A visa that would need to be renewed" is not about needing one.
        (_, Some(need), Some(visa)) if visa < need && !main.has(Sponsor) && main.lang == "en" => return None,
        (_, Some(_), _) if help.is_some() || main.has(Authorized) && is_of_work => {
            match main.has(Current) && !main.has(Future) {
                true => RightsKind::NeedsSponsorshipNow,
                false => RightsKind::NeedsSponsorship,
            }
        }
        (_, None, Some(_)) if main.has(Sponsor) && main.has(Required) && main.unknown().is_empty() => {
            RightsKind::NeedsSponsorship
        }
        (Some(_), None, None) if main.has(Authorized) && is_of_a_place => match main.any(&[Unrestricted, Future]) {
            true => RightsKind::Unrestricted,
            false => RightsKind::Authorized,
        },
        _ if (help.is_some() || main.has(Authorized) && is_of_work) && asked.question.options().len() > 1 => {
            RightsKind::Status
        }
        _ => return None,
    })
}

/// A word that may tell a country, as in "Australian working rights".
fn nationality(said: &Said) -> Option<String> {
    let is_one = |token: &&words::Token| {
        let has_ending = ["an", "ish", "ese", "iss", "li"].iter().any(|ending| token.word.ends_with(ending));
        token.is_capitalised() && has_ending
    };
    let tongue = said.at(Tongue).map(|at| &said.tokens[at]);
    tongue.or(said.unknown().into_iter().find(is_one)).map(|token| token.word.clone())
}

/// A capitalised word after "in" that no table knows.
fn stranger(said: &Said) -> Option<String> {
    let follows_in = |token: &&words::Token| {
        let before = said.text[..token.start].trim_end().to_lowercase();
        [" in", " in the", " within", " within the", " en", " au", " em", " i"]
            .iter()
            .any(|word| before.ends_with(word))
    };
    said.unknown().into_iter().filter(|token| token.is_capitalised()).find(follows_in).map(|token| token.word.clone())
}

pub fn rule(asked: &Asked) -> Option<Meaning> {
    let main = &asked.main;
    let kind = kind(asked)?;
    // "Authorized through OPT or CPT" asks for the grounds.
    let is_on_grounds = matches!(kind, RightsKind::Authorized | RightsKind::Unrestricted)
        && main.at(Authorized) < main.at(Standing)
        && !words::mentions(main.text, "otherwise");
    let wants_details = main.any(&[Explain, When, Date, Source, Relocate, Move])
        || main.has(Previous) && !main.has(Future)
        || main.has(Standing) && (!main.has(Or) || is_on_grounds)
        || asked.aside.has(Alternate);
    // "What is your visa status?" wants more than a yes.
    let is_open = asked.question.is_text()
        && kind != RightsKind::Countries
        && (kind == RightsKind::Status
            || !asked.question.label.contains('?')
            || main.tokens.iter().any(|token| matches!(token.word.as_str(), "what" | "which" | "status")));
    if wants_details || is_open || main.unknown().len() > 9 || main.has(OtherPerson) {
        return None;
    }
    let in_options = || {
        asked.question.options().iter().take(12).flat_map(|option| Said::new(&option.label, main.lang).places).collect()
    };
    // The rest of the label may name a country for any reason, so it counts only where nothing points at another.
    let naming = if main.places.is_empty() { &asked.aside } else { main };
    let nationality = nationality(main).or_else(|| nationality(naming)).filter(|_| main.places.is_empty());
    let places = match (&nationality, &naming.places[..]) {
        (Some(_), _) => Vec::new(),
        (None, []) => in_options(),
        (None, named) => named.to_vec(),
    };
    let between = |term| {
        let last = naming.hits.iter().rfind(|hit| hit.tag == Named).map(|hit| hit.start);
        naming.hits.iter().any(|hit| hit.tag == term && naming.at(Named) < Some(hit.start) && Some(hit.start) < last)
    };
    // "Georgia" is a state and a country.
    let is_ambiguous = naming.hits.windows(2).any(|two| two[0] == two[1] && two[0].tag == Named);
    // "Do you live in, and may you work in, …" is true only at home.
    let lives_there = main
        .at(Reside)
        .is_some_and(|reside| main.at(And).is_some_and(|and| reside < and) && Some(reside) < main.at(Authorized));
    Some(Meaning::Rights(RightsAsk {
        kind,
        at_home: lives_there || main.has(Residence),
        lives_there,
        all: between(And) && !between(Or) || is_ambiguous,
        stranger: nationality.or(stranger(main)).filter(|_| places.is_empty()),
        places,
    }))
}

#[cfg(test)]
mod tests {
    use crate::testing::{choose, choose_as, page_in, text, ticks};

    #[test]
    fn plain_and_reversed_wordings() {
        choose("May you lawfully work in the USA?", "Yes|No", "Yes");
        choose("Are you able to work in the U.S. without visa sponsorship?", "Yes|No", "Yes");
        choose("Benötigen Sie ein Visum, um in den USA zu arbeiten?", "Ja|Nein", "Nein");
        choose("Will you need us to sponsor a US visa?", "Norfolk Island|Not sure|No|Yes", "No");
    }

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
    fn sentences_are_chosen_only_if_the_profile_backs_all_they_say() {
        choose(
            "US work authorization",
            "I need sponsorship|I can work for any employer and do not need sponsorship",
            "I can work for any employer and do not need sponsorship",
        );
        choose("Are you eligible to work in the US?", "Yes, as a citizen|Yes, on a visa|No", "-");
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
        page_in(Some("US"), &ask("Do you hold a valid work permit from the German state?"), &["-"]);
        page_in(
            Some("US"),
            &ask("We are in the US, and hire through a Mexican firm. May you lawfully work there?"),
            &["-"],
        );
        choose("We have teams in the US and Peru. Are you authorized to work there?", "Yes|No", "-");
        choose("This job is in the US. Are you authorized to work there?", "Yes|No", "Yes");
    }

    #[test]
    fn words_that_turn_the_question() {
        choose("Are you authorized to work anywhere other than the US?", "Yes|No", "-");
        choose("Are you authorized to work in the US through OPT or CPT?", "Yes|No", "-");
        choose("Eligible to work in the US? (Only answer Yes if you can stay five years.)", "Yes|No", "-");
        choose("Can you legally work in Georgia?", "Yes|No", "-");
        choose("Can you work in the US without sponsorship?", "Yes|No", "Yes");
        choose("Have you ever been employed in the US without a visa?", "Yes|No", "-");
        choose("US sponsorship required? *", "Yes|No", "No");
    }

    #[test]
    fn countries_are_ticked_under_any_of_their_names() {
        ticks("In which countries are you authorized to work?", "Canada|USA|None of these", "USA");
        ticks("In which countries are you not authorized to work?", "Canada|USA", "-");
    }
}
