/// An http(s) address as it was written, in the parts that stored keys are made from. `url` would escape its path and
/// drop a default port, and so give a tracked job another key.
#[derive(Debug, PartialEq)]
pub struct Address<'a> {
    pub host: String,
    /// With the port, if there is one.
    pub site: String,
    pub path: Vec<&'a str>,
    pub query: Vec<(&'a str, &'a str)>,
    fragment: &'a str,
}

const TRACKING: &str = "gclid fbclid msclkid mc_cid mc_eid _ga _gl ref referrer refid source src gh_src lever-source \
    lever-origin trk trackingid campaign from iis iisn";

impl<'a> Address<'a> {
    pub fn parse(url: &'a str) -> Option<Self> {
        let (scheme, rest) = url.trim().split_once("://")?;
        if !scheme.eq_ignore_ascii_case("http") && !scheme.eq_ignore_ascii_case("https") {
            return None;
        }
        let (rest, fragment) = rest.split_once('#').unwrap_or((rest, ""));
        let (rest, query) = rest.split_once('?').unwrap_or((rest, ""));
        let (authority, path) = rest.split_once(['/', '\\']).unwrap_or((rest, ""));
        let site = authority.rsplit('@').next()?.to_lowercase();
        let site = site.strip_prefix("www.").unwrap_or(&site).to_owned();
        let host = site
            .rsplit_once(':')
            .filter(|(_, port)| !port.contains(']'))
            .map_or(site.as_str(), |(host, _)| host)
            .to_owned();
        let query =
            query.split('&').filter(|pair| !pair.is_empty()).map(|pair| pair.split_once('=').unwrap_or((pair, "")));
        let path = path.split('/').filter(|segment| !segment.is_empty());
        (!host.is_empty() && !host.contains(char::is_whitespace)).then(|| Self {
            host,
            site,
            path: path.collect(),
            query: query.collect(),
            fragment,
        })
    }

    pub fn parameter(&self, name: &str) -> Option<&'a str> {
        self.query
            .iter()
            .find(|(key, value)| key.eq_ignore_ascii_case(name) && !value.is_empty())
            .map(|(_, value)| *value)
    }

    /// The page without scheme, tracking parameters or anchor. A fragment that is a route (`#/jobs/7`) stays.
    pub fn key(&self) -> String {
        let tracks = |name: &str| {
            name.starts_with("utm_") || TRACKING.split_whitespace().any(|known| known.eq_ignore_ascii_case(name))
        };
        let mut query: Vec<_> = self
            .query
            .iter()
            .filter(|(name, _)| !tracks(name))
            .map(|(name, value)| format!("{name}={value}"))
            .collect();
        query.sort();
        let mut key = format!("{}/{}", self.site, self.path.join("/"));
        if !query.is_empty() {
            key = format!("{key}?{}", query.join("&"));
        }
        if self.fragment.contains(['/', '=']) { format!("{key}#{}", self.fragment) } else { key }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn key(url: &str) -> String {
        Address::parse(url).unwrap().key()
    }

    #[test]
    fn keys_drop_tracking_and_keep_identity() {
        assert_eq!(key("https://WWW.Acme.example/jobs/?utm_source=x&id=7&gclid=1#top"), "acme.example/jobs?id=7");
        assert_ne!(key("https://acme.example/#/jobs/7"), key("https://acme.example/#/jobs/8"));
    }

    #[test]
    fn only_web_addresses_parse() {
        assert_eq!(Address::parse("javascript://x/%0aalert(1)"), None);
        assert_eq!(Address::parse("https:///x"), None);
    }
}
