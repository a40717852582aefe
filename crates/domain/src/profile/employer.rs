//! Whether a question or an answer is about one employer.

use std::sync::LazyLock;

use words::{Hit, Lexicon, Token, company_key, tokens};

words::tags! {
    enum Word {
        /// The employer speaks of itself or its job: "us", "here", "this".
        We,
        /// "the" and "company" point at the employer together.
        Definite, Employer,
        /// A tie to the employer that needs no name: "former employee".
        Tie,
        /// What the applicant has done, or whom they know: "ever", "a relative".
        Past,
        /// The applicant speaks to the employer.
        You,
        /// "How did you hear of us?" has much the same answer everywhere.
        Source,
        /// A turn of speech in which "us" or "this" points at nothing: "tell us".
        Idle,
        /// It stands in many companies' names, and in many sentences that name none.
        Ordinary,
    }
}

static WORDS: LazyLock<Lexicon<Word>> =
    LazyLock::new(|| Lexicon::from_table(include_str!("../../words/employer.txt"), Word::parse));

#[derive(Clone, Copy, PartialEq)]
pub enum Author {
    /// Spells its own name with care.
    Employer,
    /// May write a name in small letters.
    Applicant,
}

fn has(hits: &[Hit<Word>], word: Word) -> bool {
    hits.iter().any(|hit| hit.tag == word)
}

fn is_the_country(tokens: &[Token], at: usize) -> bool {
    places::mentions(tokens).iter().any(|place| place.range().contains(&at))
}

/// Whether a question is about whichever employer asks it: "us", "the company", "a former employee".
pub fn points_at_the_employer(question: &str) -> bool {
    let tokens = tokens(question);
    let hits = WORDS.find(&tokens);
    let follows_the = |noun: &Hit<Word>| {
        hits.iter()
            .any(|the| the.tag == Word::Definite && (the.range().end == noun.start || the.range() == noun.range()))
    };
    let points = |hit: &Hit<Word>| match hit.tag {
        Word::We => !is_the_country(&tokens, hit.start),
        Word::Employer => follows_the(hit),
        _ => false,
    };
    has(&hits, Word::Tie) || hits.iter().any(points) && !has(&hits, Word::Source)
}

/// Whether a question asks what the applicant is or was to the employer.
pub fn asks_for_a_tie(question: &str) -> bool {
    let hits = WORDS.find(&tokens(question));
    has(&hits, Word::Tie) || has(&hits, Word::Past)
}

/// Whether an answer speaks to the employer: "I admire your products".
pub fn addresses_the_employer(answer: &str) -> bool {
    has(&WORDS.find(&tokens(answer)), Word::You)
}

/// Whether `text` has the company's name, its initials, or a word of it that stands there as a name.
pub fn names_company(text: &str, company: &str, author: Author) -> bool {
    let key = company_key(company);
    let parts: Vec<&str> = key.split_whitespace().collect();
    let is_ordinary = |word: &str| WORDS.tags(word).contains(&Word::Ordinary);
    let is_joint = |part: &str| matches!(part, "the" | "of" | "and" | "for" | "at" | "de" | "und");
    let initials: String = parts.iter().filter(|part| !is_joint(part)).filter_map(|part| part.chars().next()).collect();
    let has_capitals = |text: &str| text.contains(char::is_uppercase);
    let is_spelled_small = |word: &str| tokens(company).iter().any(|own| own.word == word && !has_capitals(own.raw));
    let names = |sentence: &str| {
        let tokens = tokens(sentence);
        let has_small_words = tokens.iter().any(|token| !has_capitals(token.raw) && token.word.len() > 3);
        tokens.iter().enumerate().any(|(at, token)| {
            let word = token.word.as_str();
            if !parts.contains(&word) || is_joint(word) || word.len() == 1 && parts.len() > 1 {
                initials.len() > 1 && word == initials && token.is_all_caps() && !is_the_country(&tokens, at)
            } else if is_ordinary(word) {
                has_capitals(token.raw)
                    && (parts.len() == 1 || at > 0 && has_small_words && !is_the_country(&tokens, at))
            } else {
                has_capitals(token.raw) || author == Author::Applicant || parts.len() == 1 || is_spelled_small(word)
            }
        })
    };
    let whole = key.strip_prefix("the ").unwrap_or(&key);
    let is_whole = parts.len() > 1 && words::mentions(&text.replace('&', " and "), whole);
    is_whole || words::sentences(&text.replace(['\'', '’'], "")).into_iter().chain(words::sentences(text)).any(names)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_word_of_a_name_names_the_company_where_it_stands_as_a_name() {
        for (text, company, is_named) in [
            ("My account is with Fargo.", "Wells Fargo & Company", true),
            ("i always shop at spencer", "Marks and Spencer plc", true),
            ("GE built my first fridge", "General Electric", true),
            ("I love the home depot", "The Home Depot", true),
            ("I eat at McDonald's", "McDonald's Corporation", true),
            ("I like working from home", "The Home Depot", false),
            ("Home Office Days Per Week", "The Home Depot", false),
            ("In general, yes", "General Electric", false),
            ("Anywhere in the US", "US Foods", false),
            ("Anything", "", false),
        ] {
            assert_eq!(names_company(text, company, Author::Applicant), is_named, "{text}");
        }
        assert!(!names_company("Can you chase late invoices?", "JPMorgan Chase", Author::Employer));
    }

    #[test]
    fn a_question_may_point_at_the_employer_without_its_name() {
        for question in [
            "Were you once on the company's payroll?",
            "Have you worked here?",
            "Are you a former employee?",
            "Can you get to the office?",
            "Waren Sie schon im Unternehmen tätig?",
            "Avez-vous déjà travaillé chez nous ?",
        ] {
            assert!(points_at_the_employer(question), "{question}");
        }
        for question in [
            "Could you travel inside the US?",
            "Tell us your favourite editor",
            "Where did you hear of this role?",
            "How large is your current company?",
        ] {
            assert!(!points_at_the_employer(question), "{question}");
        }
    }
}
