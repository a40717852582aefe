//! Asking an API for its next page, by a field in the query, in a form or in a JSON body.

use serde_json::Value;

use super::{Call, Mapping, path};
use crate::address;

const PAGE: &str = "page pagenumber pageno pagenum pageindex currentpage pg p seite";
const OFFSET: &str = "offset start skip from startindex startrow";
const CURSOR: &str = "cursor pagetoken after continuation continuationtoken nexttoken nextcursor";
const NEXT: &str = "nextcursor nextpagetoken endcursor nexttoken continuationtoken continuation nexturl \
    nextpageurl nexthref next cursor";
const TOTAL: &str = "total totalcount totalresults totalfound totaljobs totalhits totalelements nbhits";

fn pairs(text: &str) -> impl Iterator<Item = (String, String)> {
    text.split('&')
        .filter_map(|pair| pair.split_once('='))
        .map(|(name, value)| (address::decode(name), value.to_owned()))
}

fn with_pair(text: &str, name: &str, value: Option<&str>) -> String {
    let is_other =
        |pair: &&str| !pair.is_empty() && address::decode(pair.split('=').next().unwrap_or_default()) != name;
    let own = value.map(|value| format!("{}={}", address::encode(name), address::encode(value)));
    text.split('&').filter(is_other).map(str::to_owned).chain(own).collect::<Vec<_>>().join("&")
}

impl Call {
    fn query(&self) -> &str {
        self.url.split_once('?').map_or("", |(_, query)| query)
    }

    fn fields(&self) -> Vec<(String, String)> {
        let form = self.body.as_deref().filter(|_| self.is_form()).unwrap_or_default();
        let json = self.json().unwrap_or_default();
        let in_json =
            path::every(&json).into_iter().map(|(path, _)| (path::text(&json, &path).unwrap_or_default(), path));
        pairs(self.query()).chain(pairs(form)).chain(in_json.map(|(value, path)| (path, value))).collect()
    }

    fn number(&self, field: &str) -> Option<usize> {
        self.fields().into_iter().find(|(name, _)| name == field)?.1.parse().ok()
    }

    /// A field that it does not have yet goes into the body, if there is one.
    fn with(&self, field: &str, value: Option<Value>) -> Call {
        let mut call = self.clone();
        let text = value.as_ref().map(|value| value.as_str().map_or_else(|| value.to_string(), str::to_owned));
        let is_in_query = pairs(self.query()).any(|(name, _)| name == field);
        match (self.json(), &self.body) {
            (Some(mut json), _) if !is_in_query => {
                let was_text = path::all(&json, field).iter().any(|old| old.is_string());
                path::set(&mut json, field, if was_text { text.map(Value::from) } else { value });
                call.body = Some(json.to_string());
            }
            (_, Some(form)) if !is_in_query && self.is_form() => {
                call.body = Some(with_pair(form, field, text.as_deref()))
            }
            _ => {
                let page = self.url.split('?').next().unwrap_or_default();
                call.url =
                    format!("{page}?{}", with_pair(self.query(), field, text.as_deref())).trim_end_matches('?').into();
            }
        }
        call
    }
}

impl Mapping {
    /// The paths in an answer that are not within its jobs.
    fn beside_items(&self, json: &Value) -> Vec<String> {
        let within = format!("{}.", self.items);
        let paths = path::every(json).into_iter().filter(|(_, json)| !json.is_array() && !json.is_object());
        paths.map(|(path, _)| path).filter(|path| self.items != "." && !path.starts_with(&within)).collect()
    }

    pub fn propose_paging(&mut self, call: &Call, json: &Value) {
        let fields = call.fields();
        let numbers =
            || fields.iter().filter(|(_, value)| value.parse::<usize>().is_ok()).map(|(name, _)| name.as_str());
        let beside = self.beside_items(json);
        if let Some(field) = path::named(numbers(), OFFSET).filter(|field| call.number(field) < Some(100_000)) {
            self.offset = field.to_owned();
        } else if let Some(field) = path::named(numbers(), PAGE) {
            self.page = field.to_owned();
        } else if let Some(next) = path::named(beside.iter().map(String::as_str), NEXT) {
            self.next = next.to_owned();
            let is_link = path::text(json, next).is_some_and(|next| is_link(&next));
            let guess = match path::plain(next) {
                _ if is_link => "",
                name if name.ends_with("pagetoken") => "pageToken",
                name if name.ends_with("endcursor") => "variables.after",
                _ => "cursor",
            };
            let own = path::named(fields.iter().map(|(name, _)| name.as_str()), CURSOR).filter(|_| !is_link);
            self.cursor = own.unwrap_or(guess).to_owned();
        }
    }

    /// The copied request may have been for a later page.
    pub fn first(&self, call: &Call) -> Call {
        match self {
            Mapping { page, .. } if call.number(page) > Some(1) => call.with(page, Some(1.into())),
            Mapping { offset, .. } if call.number(offset) > Some(1) => call.with(offset, Some(0.into())),
            Mapping { cursor, .. } if call.fields().iter().any(|(name, value)| name == cursor && !value.is_empty()) => {
                call.with(cursor, None)
            }
            _ => call.clone(),
        }
    }

    /// What follows `call`, whose answer `json` had `count` jobs.
    pub fn after(&self, call: &Call, json: &Value, count: usize) -> Option<Call> {
        if !self.page.is_empty() {
            return Some(call.with(&self.page, Some(call.number(&self.page).unwrap_or(1).saturating_add(1).into())));
        }
        if !self.offset.is_empty() {
            return Some(
                call.with(&self.offset, Some(call.number(&self.offset).unwrap_or(0).saturating_add(count).into())),
            );
        }
        // An answer must not be able to ask for a secret by its placeholder.
        let next = path::text(json, &self.next).filter(|next| !next.contains("{secret:"))?;
        if is_link(&next) {
            // The secrets go with it, so it has to stay on the same site.
            let url =
                address::resolve(&call.url, &next).filter(|url| address::origin(url) == address::origin(&call.url))?;
            return Some(Call { url, ..call.clone() });
        }
        let cursor = path::all(json, &self.next).first().map(|cursor| (*cursor).clone());
        Some(call.with(&self.cursor, cursor)).filter(|_| !self.cursor.is_empty())
    }

    /// How many jobs the answer says there are.
    pub fn total(&self, json: &Value) -> Option<usize> {
        let beside = self.beside_items(json);
        path::text(json, path::named(beside.iter().map(String::as_str), TOTAL)?)?.parse().ok()
    }
}

fn is_link(text: &str) -> bool {
    text.starts_with("http://") || text.starts_with("https://") || (text.starts_with(['/', '?']) && text.contains('?'))
}
