use domain::profile::Edit;

#[cfg(test)]
use crate::rule::Example;
use crate::rule::{Answer, Asked, Context, Given, Lesson, NoAnswer, Reading, Rule, certain, likely};
use crate::section::Topic;
use crate::value::Value;
use crate::vocab::Term::{self, *};

pub static RULE: Rule<LinkAsk> = Rule {
    name: "link",
    about: "Your website, or your profile on a network",
    read,
    answer,
    learn,
    #[cfg(test)]
    examples: &[
        Example::text("Lien vers votre profil LinkedIn", "https://www.linkedin.com/in/alex-example"),
        Example::text("GitLab or GitHub", "https://github.com/alex-example"),
        Example::text("GitHub handle", "alex-example"),
        Example::text("Personal site", "https://alex.example.com"),
        Example::page(
            "[Website][Other URL]",
            &["https://alex.example.com", "https://www.linkedin.com/in/alex-example?"],
        ),
        // A mention is no request.
        Example::text("Dribbble", "-"),
        Example::text("GitHub link (to a specific project)", "-"),
        Example::text("Website (do not fill in)", "-"),
        Example::text("Homepage (anti-spam)", "(challenge)"),
        Example::text("Link to a GitHub issue that you solved", "-"),
        Example::text("Company website", "-"),
        Example::text("How have you used LinkedIn for outreach?", "-"),
    ],
    ..Rule::DEFAULT
};

#[derive(Debug, PartialEq)]
pub struct LinkAsk {
    /// The first of these that the profile has will do. With none, it asks for any other link.
    sites: Vec<Site>,
    username: bool,
}

#[derive(Clone, Debug, PartialEq)]
enum Site {
    Website,
    /// By its folded name.
    Network(String),
}

const ANCHORS: &[Term] = &[LinkedIn, GitHub, Website, Portfolio, Social, Network];

fn read(asked: &Asked) -> Option<Reading<LinkAsk>> {
    let main = &asked.main;
    if main.has(Other) && main.any(&[Website, Link]) && asked.question.is_text() && asked.plain(&[Other, Website, Link])
    {
        let ask = LinkAsk { sites: Vec::new(), username: false };
        return (asked.topic == Topic::Own).then(|| Reading::of_fact(ask, &[Other, Website, Link]));
    }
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
    let ask = LinkAsk { sites, username: main.any(&[Username, Name]) && !main.has(Link) };
    Some(
        Reading::of_fact(ask, &words)
            .with_remarks_of(&[ANCHORS, &[Link, Address, Full, Upload, Other, If]].concat())
            .doubted_if(wants_several, "it asks for several links")
            .doubted_if(main.has(Work) && !main.any(&[Portfolio, Link]), "it may mean your employer's site"),
    )
}

/// One of the person's links that no other question gets.
fn spare_link(context: &Context) -> Answer {
    let asks = context.questions.iter().filter_map(|other| RULE.detail(other)).filter(|ask| !ask.sites.is_empty());
    let used: Vec<Value> = asks.filter_map(|ask| Some(answer(ask, context).ok()?.value)).collect();
    let basics = &context.profile.basics;
    let mut links = std::iter::once(&basics.url).chain(basics.profiles.iter().map(|link| &link.url));
    let is_used = |url: &String| used.iter().any(|value| matches!(value, Value::Text(all) if all.contains(url)));
    let spare = links.find(|url| !url.is_empty() && !is_used(url));
    let spare = spare.ok_or(NoAnswer::Quiet("The form asks for each of your links elsewhere."))?;
    Ok(likely(Value::Text(vec![spare.clone()]), "The form asks for this link nowhere else."))
}

fn answer(LinkAsk { sites, username }: &LinkAsk, context: &Context) -> Answer {
    if sites.is_empty() {
        return spare_link(context);
    }
    let profile = context.profile;
    let same = |a: &str, b: &str| a == b || [a, b].iter().all(|name| matches!(*name, "x" | "twitter"));
    let of = |site: &Site| match site {
        Site::Website => Some((&profile.basics.url, "website".to_owned())),
        Site::Network(name) => {
            let link =
                profile.basics.profiles.iter().find(|link| same(&words::key(&link.network).replace(' ', ""), name))?;
            Some((
                if *username && !link.username.is_empty() { &link.username } else { &link.url },
                format!("{} profile", link.network),
            ))
        }
    };
    let (text, fact) =
        sites.iter().filter_map(of).find(|(text, _)| !text.is_empty()).ok_or("Your profile has no such link.")?;
    let with_scheme = (text.contains('.') && !text.contains("://")).then(|| format!("https://{text}"));
    Ok(certain(Value::Text(std::iter::once(text.clone()).chain(with_scheme).collect()), fact))
}

fn learn(LinkAsk { sites, username }: &LinkAsk, given: &Given, Context { profile, .. }: &Context) -> Option<Lesson> {
    let url = given.text().filter(|text| text.contains('.') && !text.contains(' ') && !username)?;
    let (edit, name) = match &sites[..] {
        [Site::Website] => (Edit::set(&["basics", "url"], url), "website".to_owned()),
        [Site::Network(name)] if words::key(url).contains(name.as_str()) => {
            let links = &profile.basics.profiles;
            let edit = match links.iter().position(|link| words::key(&link.network).replace(' ', "") == *name) {
                Some(at) => Edit::set(&["basics", "profiles", &at.to_string(), "url"], url),
                None => Edit::add(
                    &["basics", "profiles"],
                    serde_json::json!({ "network": words::capital(name), "url": url }),
                ),
            };
            (edit, format!("{} profile", words::capital(name)))
        }
        _ => return None,
    };
    Some(Lesson::of(edit, format!("Your {name} is {url}.")))
}
