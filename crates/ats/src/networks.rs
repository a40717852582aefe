use crate::Address;

/// The plain address, without its scheme, of a job on LinkedIn, Indeed or Xing. Each has many forms for one job.
pub fn network_job(address: &Address) -> Option<String> {
    let name = address.host.rsplit('.').skip(1).find(|label| !matches!(*label, "co" | "com"))?;
    let after = |folder: &str| address.path.iter().skip_while(|segment| **segment != folder).nth(1).copied();
    let is_number = |id: &&str| !id.is_empty() && id.bytes().all(|b| b.is_ascii_digit());
    let (page, id) = match name {
        "linkedin" => {
            let in_path = after("view").filter(|_| address.path.contains(&"jobs"));
            let id = in_path.or(address.parameter("currentJobId"))?.rsplit('-').next();
            ("linkedin.com/jobs/view/", id.filter(is_number)?)
        }
        "indeed" => {
            let id = address.parameter("vjk").or(address.parameter("jk"));
            ("indeed.com/viewjob?jk=", id.filter(|id| id.bytes().all(|b| b.is_ascii_alphanumeric()))?)
        }
        // A short number ends the name of a search, such as a postcode.
        "xing" => ("xing.com/jobs/", after("jobs")?.rsplit('-').next().filter(|id| is_number(id) && id.len() > 5)?),
        _ => return None,
    };
    Some([page, id].concat())
}

#[cfg(test)]
mod tests {
    use crate::job_key;

    #[test]
    fn every_form_of_a_job_has_the_plain_forms_key() {
        for (url, key) in [
            ("https://www.linkedin.com/jobs/view/123/", "linkedin.com/jobs/view/123"),
            ("https://de.linkedin.com/jobs/view/cook-at-inn-24-123?position=1", "linkedin.com/jobs/view/123"),
            ("https://www.linkedin.com/comm/jobs/view/123/?midToken=x", "linkedin.com/jobs/view/123"),
            ("https://www.linkedin.com/jobs/search/?currentJobId=123&keywords=x", "linkedin.com/jobs/view/123"),
            ("https://uk.indeed.com/rc/clk/dl?jk=0a1b&tk=x", "indeed.com/viewjob?jk=0a1b"),
            ("https://www.indeed.co.uk/jobs?q=cook&vjk=0a1b", "indeed.com/viewjob?jk=0a1b"),
            ("https://www.xing.com/jobs/kiel-koch-1234567?ijt=x", "xing.com/jobs/1234567"),
            ("https://www.xing.com/jobs/koch-24103", "xing.com/jobs/koch-24103"),
            ("https://indeed.acme.example/open?jk=1", "indeed.acme.example/open?jk=1"),
        ] {
            assert_eq!(job_key(url).unwrap(), key);
        }
    }
}
