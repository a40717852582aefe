//! Options that say where one heard of a job.

use std::sync::LazyLock;

use words::Lexicon;

use super::choose::{EXACT, Rating};

words::tags! {
    enum Word {
        /// The kinds of channel.
        Board, Social, OwnSite, Event, School, Referral, Recruiter, Search, Press,
        /// One site of a kind, by its name.
        BoardName, SocialName,
        Other,
        /// How one met the job on a site: as an advert, or in a person's message.
        Advert, Message,
        Neutral,
    }
}

use Word::*;

const KINDS: [Word; 9] = [Referral, Recruiter, Event, Board, School, Social, Search, Press, OwnSite];

static WORDS: LazyLock<Lexicon<Word>> =
    LazyLock::new(|| Lexicon::from_table(include_str!("../../words/channels.txt"), Word::parse));

/// What a text says of a channel.
struct Described {
    tags: Vec<Word>,
    /// The sites that it names, without spaces.
    sites: Vec<String>,
    /// How many words neither the table nor the company's name explains.
    strange: usize,
}

impl Described {
    fn new(text: &str, company: &str) -> Self {
        let tokens = words::tokens(text);
        let hits = WORDS.find(&tokens);
        let name = |hit: &words::Hit<Word>| tokens[hit.range()].iter().map(|token| token.word.as_str()).collect();
        let is_strange = |at: &usize| {
            !hits.iter().any(|hit| hit.range().contains(at)) && !words::mentions(company, &tokens[*at].word)
        };
        Described {
            tags: hits.iter().map(|hit| hit.tag).collect(),
            sites: hits.iter().filter(|hit| matches!(hit.tag, BoardName | SocialName)).map(name).collect(),
            strange: (0..tokens.len()).filter(is_strange).count(),
        }
    }

    fn has(&self, word: Word) -> bool {
        self.tags.contains(&word)
    }

    /// The kinds that it names in so many words, the most telling first. A "job board website" is a board.
    fn kinds(&self) -> Vec<Word> {
        let mut kinds: Vec<Word> = KINDS.into_iter().filter(|kind| self.has(*kind)).collect();
        if kinds.len() > 1 || !self.sites.is_empty() || self.has(Other) {
            kinds.retain(|kind| *kind != OwnSite);
        }
        kinds
    }

    /// With those of its sites.
    fn wider_kinds(&self) -> Vec<Word> {
        let of_sites = [(BoardName, Board), (SocialName, Social)].into_iter().filter(|(name, _)| self.has(*name));
        self.kinds().into_iter().chain(of_sites.map(|(_, kind)| kind)).collect()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Channel {
    /// In the person's words, or the tracker's.
    pub name: String,
    pub company: String,
}

impl Channel {
    /// The site that a tracker's source names, such as "LinkedIn" for `www.linkedin.com`, or else its own words if they
    /// are of a known kind. The name of an applicant tracking system says nothing of how one came there.
    pub fn of_source(source: &str) -> Option<String> {
        let tokens = words::tokens(source);
        let site = WORDS.find(&tokens).into_iter().find(|hit| matches!(hit.tag, BoardName | SocialName));
        let is_an_address = source.contains('.') && !source.contains(' ');
        match site.map(|hit| &source[tokens[hit.start].start..tokens[hit.range().end - 1].end()]) {
            Some("linkedin") => Some("LinkedIn".to_owned()),
            Some(site) => Some(words::capital(site)),
            None => (!is_an_address && !Described::new(source, "").kinds().is_empty()).then(|| source.to_owned()),
        }
    }

    pub fn is_a_person(name: &str) -> bool {
        Described::new(name, "").has(Referral)
    }

    pub fn is_known(name: &str) -> bool {
        !Described::new(name, "").wider_kinds().is_empty()
    }

    pub(super) fn rate(&self, option: &str) -> Rating {
        let (own, head) = (Described::new(&self.name, ""), option.split(['(', ':']).next().unwrap_or(option));
        let (head, whole) = (Described::new(head, &self.company), Described::new(option, &self.company));
        let names_the_site = |it: &Described| own.sites.iter().any(|site| it.sites.contains(site));
        let is_by_a_person = head.has(Message) || head.has(Referral) || head.has(Recruiter);
        let (own_kinds, kinds) = (own.wider_kinds(), head.kinds());
        if words::key(option) == words::key(&self.name) {
            Some(EXACT)
        } else if names_the_site(&head) {
            (!is_by_a_person && head.strange == 0).then_some(if head.has(Advert) { 185 } else { 180 })
        } else if names_the_site(&whole) {
            (!is_by_a_person && head.strange == 0).then_some(150)
        } else if !head.sites.is_empty() && kinds.is_empty() || head.strange > usize::from(kinds != [OwnSite]) {
            None
        } else if !kinds.is_empty() && kinds == own_kinds {
            Some(120)
        } else {
            let main_kinds = if own.sites.is_empty() { &own_kinds[..own_kinds.len().min(1)] } else { &own_kinds[..] };
            main_kinds.iter().any(|kind| kinds.contains(kind)).then_some(100)
        }
    }

    pub(super) fn rate_loosely(&self, option: &str) -> Rating {
        let (own, whole) = (Described::new(&self.name, ""), Described::new(option, &self.company));
        let is_of_the_kind =
            own.wider_kinds().iter().position(|kind| whole.kinds().contains(kind)).filter(|_| whole.strange <= 1);
        match self.rate(option) {
            // A site that is a board and a network is first a board.
            Some(rating) => Some(rating + u8::from(whole.has(Board))),
            None if own.sites.iter().any(|site| whole.sites.contains(site)) => {
                Some(if whole.has(Advert) { 41 } else { 40 })
            }
            None if whole.has(Other) && whole.wider_kinds().is_empty() && whole.strange <= 2 => Some(10),
            None => is_of_the_kind.map(|place| 30 - place as u8),
        }
    }
}
