use super::{Asked, Meaning, Reading, Topic};
use crate::vocab::Term::{self, *};

#[derive(Clone, Debug, PartialEq)]
pub enum Site {
    Website,
    /// By its folded name.
    Network(String),
}

const ANCHORS: &[Term] = &[LinkedIn, GitHub, Website, Portfolio, Social, Network];

pub fn rule(asked: &Asked) -> Option<Reading> {
    let main = &asked.main;
    let words = [ANCHORS, &[Link, Username, Address, Work, Full, Current, Name, Include, Wish, Upload]].concat();
    let is_entry = asked.topic != Topic::Own && !main.any(&[LinkedIn, GitHub, Portfolio, Own]);
    if !asked.question.is_text() || !main.any(ANCHORS) || is_entry || !asked.plain(&words) {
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
    let wants_several = sites.len() > 1 && main.has(And) && !main.has(Or);
    let meaning = Meaning::Link { sites, username: main.any(&[Username, Name]) && !main.has(Link) };
    Some(
        Reading::of_fact(meaning, &words)
            .with_remarks_of(&[ANCHORS, &[Link, Address, Full, Upload, Other]].concat())
            .doubted_if(wants_several, "it asks for several links")
            .doubted_if(main.has(Work) && !main.any(&[Portfolio, Link]), "it may mean your employer's site"),
    )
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
