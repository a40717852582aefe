use protocol::companies::{Company, CompanyList, CompanySet};
use words::counted;

use crate::host::Host;
use crate::table::{Handle, Show};
use crate::{Result, terminal};

impl Handle for CompanySet {
    fn handle(self, host: &mut Host) -> Result<Company> {
        Ok(host.tracker()?.set_company(&self)?)
    }
}

impl Show for CompanySet {
    fn show(company: &Company) -> String {
        let mark = match company.no_cold_apply {
            Some(_) => format!("jobwalk will stop you before you apply to {} without a contact.", company.name),
            None => format!("You can apply to {} freely.", company.name),
        };
        let known = terminal::facts([("Also called", company.aliases.join(", ")), ("Sites", company.sites.join(", "))]);
        format!("{mark}\n{known}")
    }
}

impl Handle for CompanyList {
    fn handle(self, host: &mut Host) -> Result<Vec<Company>> {
        Ok(host.tracker()?.companies(&self)?)
    }
}

impl Show for CompanyList {
    fn show(companies: &Vec<Company>) -> String {
        if companies.is_empty() {
            return "No such companies. They come with the jobs that you track.".into();
        }
        terminal::columns(companies.iter().map(|company| {
            [
                company.name.clone(),
                counted(company.jobs, "job"),
                company.aliases.join(", "),
                company.no_cold_apply.as_ref().map(|why| format!("no cold apply: {why}")).unwrap_or_default(),
            ]
        }))
    }
}
