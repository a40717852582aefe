//! The job's level against those that the person wants.

use domain::posting::Posting;
use domain::terms::Seniority;

use crate::PartScore;
use crate::person::Person;
use crate::title::is_a_lead;

fn wanted(person: &Person) -> Vec<Seniority> {
    let profile = person.profile;
    let by_title = || {
        posting::seniority_of(&profile.latest_job()?.position).or_else(|| posting::seniority_of(&profile.basics.label))
    };
    let own = || by_title().or_else(|| profile.years_of_work(person.today).map(posting::seniority_after));
    if profile.jobwalk.seniority.is_empty() { Vec::from_iter(own()) } else { profile.jobwalk.seniority.clone() }
}

pub fn assess(posting: &Posting, person: &Person) -> PartScore {
    let (wanted, is_chosen) = (wanted(person), !person.profile.jobwalk.seniority.is_empty());
    let Some(level) = posting.seniority else {
        // Most such posts are for whoever is trained, and a manager's for whoever has some years.
        let is_ordinary = posting.title.as_deref().is_some_and(|title| {
            wanted.contains(&Seniority::Mid)
                || (!is_chosen && wanted.contains(&Seniority::Senior))
                || (is_a_lead(title) && wanted.iter().any(|level| *level > Seniority::Mid))
        });
        let note = "The posting names no level";
        return if is_ordinary { PartScore::known(0.8, note) } else { PartScore::unknown(note) };
    };
    let steps = |wanted: &Seniority| (*wanted as u8).abs_diff(level as u8);
    let Some(nearest) = wanted.iter().min_by_key(|wanted| steps(wanted)) else {
        return PartScore::unknown("Your profile names no level");
    };
    // The years that an advert asks for are its least, and say less than its title.
    let is_in_title = posting.title.as_deref().and_then(posting::seniority_of).is_some();
    let share = match steps(nearest) {
        0 => return PartScore::known(1.0, format!("At your level: {}", level.name())),
        1 if is_in_title && is_chosen => 0.3,
        1 if !is_in_title && level < *nearest => 0.8,
        1 => 0.6,
        _ if is_in_title => 0.0,
        _ => 0.5,
    };
    let side = if level > *nearest { "Above" } else { "Below" };
    PartScore::known(share, format!("{side} your level: {}", level.name()))
}
