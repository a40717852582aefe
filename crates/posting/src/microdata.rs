//! Microdata and RDFa, turned into what the same item would be in JSON-LD.

use dom::{El, Tree};

use crate::json::Json;

const MAX_DEPTH: usize = 6;

fn kind<'a>(el: El<'a>) -> &'a str {
    if el.has("itemtype") { el.attr("itemtype") } else { el.attr("typeof") }.trim().trim_end_matches('/')
}

fn value(el: El) -> Json {
    let given = ["content", "datetime"].into_iter().map(|name| el.attr(name)).find(|text| !text.is_empty());
    Json::Text(given.map_or_else(|| el.lines_without(|_| false).join("\n"), str::to_owned))
}

fn item(scope: El, depth: usize) -> Json {
    let mut members: Vec<(String, Json)> = Vec::new();
    let mut index = scope.index + 1;
    while index < scope.end() && members.len() < 100 {
        let el = El { index, ..scope };
        let is_item = el.has("itemscope") || !kind(el).is_empty();
        for name in el.attr("itemprop").split_whitespace().chain(el.attr("property").split_whitespace()).take(3) {
            let value = if is_item && depth < MAX_DEPTH { item(el, depth + 1) } else { value(el) };
            match members.iter_mut().find(|(known, _)| known == name) {
                Some((_, Json::List(values))) => values.push(value),
                Some((_, first)) => *first = Json::List(vec![std::mem::replace(first, Json::Null), value]),
                None => members.push((name.to_owned(), value)),
            }
        }
        index = if is_item { el.end() } else { index + 1 };
    }
    if members.is_empty() {
        return value(scope);
    }
    members.push(("@type".to_owned(), Json::Text(kind(scope).to_owned())));
    Json::Object(members)
}

pub fn postings(tree: &Tree) -> Json {
    Json::List(tree.all().filter(|el| kind(*el).ends_with("JobPosting")).take(50).map(|el| item(el, 0)).collect())
}
