use protocol::jobs::{Company, CompanySet};

use crate::Result;
use crate::host::Host;
use crate::table::{Handle, Show};

impl Handle for CompanySet {
    fn handle(self, host: &mut Host) -> Result<Company> {
        Ok(host.tracker()?.set_company(&self.name, self.no_cold_apply.as_deref().filter(|_| !self.allow))?)
    }
}

impl Show for CompanySet {
    fn show(company: &Company) -> String {
        match company.no_cold_apply {
            Some(_) => format!("jobwalk will stop you before you apply to {} without a contact.", company.name),
            None => format!("You can apply to {} freely.", company.name),
        }
    }
}
