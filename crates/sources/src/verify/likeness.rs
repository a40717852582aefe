//! Whether two titles are one job's, and whether a domain is a company's.

use crate::address;

/// What boards add to a title, or leave out of it.
const NOISE: &str = "m w f d x h v n all genders gender gn div divers remote hybrid onsite full part time \
    vollzeit teilzeit \
    100 the a an and of for in at und fur im sr senior jr junior";

fn words_of(title: &str) -> Vec<String> {
    let words = words::tokens(title).into_iter().map(|token| token.word.to_string());
    words.filter(|word| !NOISE.split_whitespace().any(|noise| noise == word)).collect()
}

/// Either may add words, such as a place, but not another level.
pub fn titles_agree(one: &str, other: &str) -> bool {
    let (mut short, mut long) = (words_of(one), words_of(other));
    if short.len() > long.len() {
        (short, long) = (long, short);
    }
    let is_within = !short.is_empty() && short.iter().all(|word| long.contains(word));
    let is_respelt = !short.is_empty() && short.concat() == long.concat();
    (is_within || is_respelt) && posting::seniority_of(one) == posting::seniority_of(other)
}

/// Whether `name`, a domain's or a board's, is made of the company's first words.
pub fn is_short_for(name: &str, company: &str) -> bool {
    let name: String = words::key(name).replace(' ', "");
    let spellings =
        [company.to_owned(), company.to_lowercase().replace('ä', "ae").replace('ö', "oe").replace('ü', "ue")];
    spellings.iter().any(|company| {
        let key = words::company_key(company);
        let words: Vec<&str> = key.split(' ').skip_while(|word| *word == "the").collect();
        (1..=words.len()).map(|count| (count, words[..count].concat())).any(|(count, start)| {
            let is_telling = count == words.len() || (start.len() >= 4 && !address::is_about_jobs(&start));
            let rest = name.strip_prefix(&start).or_else(|| name.strip_suffix(&start));
            let is_addition = |rest: &str| {
                rest.is_empty() || (count == words.len() && ADDITIONS.split(' ').any(|addition| addition == rest))
            };
            !start.is_empty() && is_telling && rest.is_some_and(is_addition)
        })
    })
}

const ADDITIONS: &str = "jobs careers career karriere group gruppe hq inc gmbh get join the";

pub fn is_named_after(host: &str, company: &str) -> bool {
    is_short_for(address::site_name(host), company)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn titles() {
        assert!(titles_agree("Sr. Data Engineer (m/w/d) - Remote", "Senior Data Engineer, Payments"));
        assert!(titles_agree("Back-end Developer", "Backend Developer"));
        assert!(!titles_agree("Senior Backend Engineer", "Senior Frontend Engineer"));
        assert!(!titles_agree("Product Manager", "Senior Product Manager") && !titles_agree("", "Cook"));
    }

    #[test]
    fn domains() {
        assert!(
            is_named_after("jobs.acme.co.uk", "Acme Tools Ltd") && is_named_after("mueller-karriere.de", "Müller GmbH")
        );
        assert!(!is_named_after("acme.jobboard.example", "Acme") && !is_named_after("acmeville.example", "Acme"));
        assert!(!is_named_after("pythonjobs.example", "Python Works") && !is_named_after("acme.example", ""));
    }
}
