//! Name, phone, address, links and languages.

use places::{Language, Place};

use super::{Facts, Found, found};
use crate::Form;
use crate::meaning::{LanguageAsk, Meaning, NamePart, Part, Site};
use crate::question::Question;
use crate::value::{Home, Value};

/// The street's name and the house number, whichever comes first.
fn split_street(address: &str) -> Option<(&str, &str)> {
    let is_number = |word: &str| word.starts_with(|c: char| c.is_ascii_digit());
    let leading = address.split_once(' ').filter(|(number, _)| is_number(number)).map(|(number, name)| (name, number));
    let (name, number) = leading.or_else(|| address.rsplit_once(' ').filter(|(_, number)| is_number(number)))?;
    (!name.contains(|c: char| c.is_ascii_digit())).then(|| (name.trim_end_matches(','), number.trim_end_matches(',')))
}

impl Facts {
    pub(super) fn name(&self, part: NamePart) -> Found {
        let split = || {
            self.profile
                .name()
                .ok_or("It is unclear where your last name begins. Set first_name and last_name in your profile.")
        };
        let preferred = &self.profile.jobwalk.preferred_name;
        let (text, fact) = match part {
            NamePart::Full | NamePart::Bare => (self.profile.basics.name.clone(), "name"),
            NamePart::Preferred if !preferred.is_empty() => (preferred.clone(), "preferred name"),
            NamePart::First | NamePart::Preferred => (split()?.first, "first name"),
            NamePart::Last => (split()?.last, "last name"),
            NamePart::Reversed => (split().map(|name| format!("{}, {}", name.last, name.first))?, "name"),
        };
        found(Value::text(&text), fact)
    }

    /// Without its dial code only where the form's own box for the code already shows the right one.
    pub(super) fn phone(&self, question: &Question, form: &Form) -> Found {
        let Some(phone) = self.profile.phone() else { return found(None, "phone number") };
        let at = form.questions.iter().position(|other| other.id == question.id).unwrap_or(0);
        let code =
            form.questions.iter().skip(at.saturating_sub(2)).take(4).find(|other| other.meaning == Meaning::DialCode);
        let has_own_box = code
            .zip(phone.country)
            .is_some_and(|(code, country)| Value::DialCode(country).is_shown_by(&code.values, form.lang));
        let is_local = phone.country.is_some() && self.job_country.is_none_or(|job| Some(job) == phone.country);
        let international = phone.compact().map(|compact| {
            if phone.written.starts_with('+') { vec![phone.written.clone(), compact] } else { vec![compact] }
        });
        let spellings = match international {
            _ if has_own_box => vec![phone.national.clone()],
            Some(mut all) => {
                all.extend(phone.domestic().filter(|_| is_local));
                all
            }
            None => vec![phone.written.clone()],
        };
        found(Some(Value::Text(spellings)), "phone number")
    }

    fn home(&self) -> Home {
        let location = &self.profile.basics.location;
        Home { city: location.city.clone(), region: location.region.clone(), country: self.profile.country() }
    }

    pub(super) fn place(&self, exact: bool) -> Option<Value> {
        Some(self.home()).filter(|home| !home.city.is_empty()).map(|home| Value::Place { home, exact })
    }

    pub(super) fn address(&self, parts: &[Part], question: &Question, lang: &str) -> Found {
        let (location, home) = (&self.profile.basics.location, self.home());
        let street = words::squeeze(&location.address);
        let text = |part: &Part| match part {
            Part::Street | Part::Bare => street.as_str(),
            Part::StreetName => split_street(&street).map_or("", |(name, _)| name),
            Part::HouseNumber => split_street(&street).map_or("", |(_, number)| number),
            Part::City => &location.city,
            Part::Region => home.region_name(),
            Part::Postcode => &location.postal_code,
            Part::Country => home.country.map_or("", |country| country.name_in(question.language(lang))),
        };
        match parts {
            [Part::City] => found(self.place(true), "city"),
            [Part::Region] => found((!home.region.is_empty()).then(|| Value::Region(home.clone())), "state or region"),
            [Part::Country] => found(home.country.map(Value::Country), "country"),
            [Part::Postcode] => found(Value::text(&location.postal_code), "postcode"),
            _ if parts.iter().any(|part| *part != Part::Region && text(part).is_empty()) => found(None, "full address"),
            _ => {
                let mut line = String::new();
                let mut before = None;
                for part in parts.iter().filter(|part| !text(part).is_empty()) {
                    let runs_on = matches!(
                        (before, part),
                        (Some(Part::Postcode), Part::City) | (Some(Part::Region), Part::Postcode)
                    );
                    line.push_str(if before.is_none() {
                        ""
                    } else if runs_on {
                        " "
                    } else {
                        ", "
                    });
                    line.push_str(text(part));
                    before = Some(*part);
                }
                found(Value::text(&line), "address")
            }
        }
    }

    pub(super) fn lives_in(&self, places: &[Place]) -> Option<bool> {
        let home = self.home();
        let country = home.country?;
        let lives_in = |place: &Place| match place {
            Place::Region(region) if place.touches(country) => home.known_region().map(|own| own == *region),
            _ => Some(place.touches(country)),
        };
        // In "Ohio, USA" the country only says which Ohio.
        let holds_another = |place: &&Place| {
            let is_inside = |other: &Place| other != *place && other.country().is_some_and(|own| place.touches(own));
            !matches!(place, Place::Region(_)) && places.iter().any(is_inside)
        };
        let (wider, asked): (Vec<&Place>, Vec<&Place>) = places.iter().partition(holds_another);
        let answers: Vec<Option<bool>> = asked.into_iter().map(lives_in).collect();
        if !answers.contains(&Some(true)) && wider.into_iter().any(|place| lives_in(place) == Some(true)) {
            return None;
        }
        if answers.contains(&Some(true)) { Some(true) } else { (!answers.contains(&None)).then_some(false) }
    }

    pub(super) fn link(&self, sites: &[Site], username: bool) -> Found {
        let same = |a: &str, b: &str| a == b || [a, b].iter().all(|name| matches!(*name, "x" | "twitter"));
        let of = |site: &Site| match site {
            Site::Website => Some((&self.profile.basics.url, "website".to_owned())),
            Site::Network(name) => {
                let link = self
                    .profile
                    .basics
                    .profiles
                    .iter()
                    .find(|link| same(&words::key(&link.network).replace(' ', ""), name))?;
                Some((
                    if username && !link.username.is_empty() { &link.username } else { &link.url },
                    format!("{} profile", link.network),
                ))
            }
        };
        let (text, fact) =
            sites.iter().filter_map(of).find(|(text, _)| !text.is_empty()).ok_or("Your profile has no such link.")?;
        let with_scheme = (text.contains('.') && !text.contains("://")).then(|| format!("https://{text}"));
        Ok((Value::Text(std::iter::once(text.clone()).chain(with_scheme).collect()), fact))
    }

    pub(super) fn skills(&self, at_work: bool) -> Vec<String> {
        let told = || self.profile.work.iter().flat_map(|job| job.highlights.iter().chain([&job.summary]));
        // By its exact spelling, as "go" and "excel" are verbs too.
        let is_told = |name: &&str| told().any(|line| line.contains(name) && words::mentions(line, name));
        self.profile.skill_names().filter(|name| !at_work || is_told(name)).map(str::to_owned).collect()
    }

    pub(super) fn language(&self, ask: &LanguageAsk) -> Found {
        let spoken = || {
            self.profile.languages.iter().filter_map(|own| Some((Language::named(&own.language)?, own.level()?, own)))
        };
        let at_levels = |levels: std::ops::RangeInclusive<u8>| {
            let all: Vec<_> =
                spoken().filter(|(_, level, _)| levels.contains(level)).map(|(language, ..)| language).collect();
            found((!all.is_empty()).then_some(Value::Languages(all)), "languages")
        };
        let own = |language: &Language| spoken().find(|(own, ..)| *own == language);
        match *ask {
            LanguageAsk::List { foreign, with_levels: true } => {
                let all = self.profile.languages.iter().filter(|own| !own.language.is_empty());
                let all: Vec<_> = all.filter(|own| !foreign || own.level() != Some(7)).cloned().collect();
                found((!all.is_empty()).then_some(Value::LanguageLevels(all)), "languages")
            }
            LanguageAsk::List { foreign, .. } => at_levels(3..=if foreign { 6 } else { 7 }),
            LanguageAsk::Native => at_levels(7..=7),
            LanguageAsk::Level(language) => found(
                own(language).map(|(_, level, own)| Value::Level(level, own.fluency.clone())),
                &format!("level of {}", language.name()),
            ),
            LanguageAsk::Speaks(language, least) => {
                let reaches = own(language)
                    .filter(|(_, level, _)| *level >= least)
                    .map(|_| (Value::Yes(true), format!("level of {}", language.name())));
                reaches.ok_or_else(|| format!("Your profile does not show {} at that level.", language.name()))
            }
        }
    }
}
