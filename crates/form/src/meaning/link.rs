use super::{Asked, Meaning, Topic};
use crate::vocab::Term::{self, *};

#[derive(Clone, Debug, PartialEq)]
pub enum Site {
    Website,
    /// By its folded name.
    Network(String),
}

const ANCHORS: &[Term] = &[LinkedIn, GitHub, Website, Portfolio, Social, Network];

pub fn rule(asked: &Asked) -> Option<Meaning> {
    let main = &asked.main;
    let words = [ANCHORS, &[Link, Username, Address, Work, Full, Current, Name, Include, Wish]].concat();
    // A named network with "your" and "link" is clear even among a few words that no table knows.
    let is_clear = main.hits.iter().any(|hit| {
        matches!(hit.tag, LinkedIn | GitHub) && main.hits.iter().any(|own| own.tag == Own && own.start + 1 == hit.start)
    }) && main.any(&[Link, Request])
        && main.unknown().len() <= 3
        && main.besides(&words).len() == main.unknown().len();
    let is_entry = asked.topic != Topic::Own && !main.any(&[LinkedIn, GitHub, Portfolio, Own]);
    if !asked.question.is_text()
        || !main.any(ANCHORS)
        || is_entry
        || !(asked.plain(&words) || is_clear && !asked.anywhere(&[OtherPerson, Source]))
    {
        return None;
    }
    let network = |name: &str| Site::Network(name.to_owned());
    let mut sites = Vec::new();
    for hit in &main.hits {
        match hit.tag {
            LinkedIn => sites.push(network("linkedin")),
            GitHub => sites.push(network("github")),
            // "GitHub site" asks for GitHub alone.
            Website | Portfolio if sites.is_empty() || main.has(Or) || main.text.contains(['/', ',']) => {
                sites.push(Site::Website)
            }
            Social if !main.any(&[LinkedIn, GitHub, Network]) => sites.push(network("linkedin")),
            Network => sites
                .push(network(&main.tokens[hit.range()].iter().map(|token| token.word.as_str()).collect::<String>())),
            _ => {}
        }
    }
    Some(Meaning::Link { sites, username: main.any(&[Username, Name]) && !main.has(Link) })
}

#[cfg(test)]
mod tests {
    use crate::testing::text;

    #[test]
    fn links() {
        text("Lien vers votre profil LinkedIn", "https://www.linkedin.com/in/alex-example");
        text("GitLab or GitHub", "https://github.com/alex-example");
        text("GitHub handle", "alex-example");
        text("Personal site", "https://alex.example.com");
    }

    #[test]
    fn a_mention_is_no_request() {
        text("Dribbble", "-");
        text("GitHub link (to a specific project)", "-");
        text("Website (do not fill in)", "-");
        text("Homepage (anti-spam)", "(challenge)");
        text("Link to a GitHub issue that you solved", "-");
        text("Company website", "-");
        text("How have you used LinkedIn for outreach?", "-");
    }
}
