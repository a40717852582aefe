use profile::Profile;
use protocol::applicant::{Applicant, ApplicantGet, ProfileImport, ProfileShow, ProfileShown};

use crate::host::{Host, today};
use crate::store::{self, brought, config, documents};
use crate::table::{Handle, Show};
use crate::terminal::{counted, facts};
use crate::{Result, bad_input};

const MAX_PROFILE_BYTES: u64 = 2 << 20;

impl Handle for ProfileImport {
    fn handle(self, host: &mut Host) -> Result<ProfileShown> {
        let text = brought::text(&self.file, MAX_PROFILE_BYTES)?;
        let (profile, _) = Profile::parse(&text)
            .map_err(|error| bad_input(format!("{} cannot be imported: {error}", self.file.display())))?;
        let warning = store::profile::replace(&host.home()?, &text, &profile)?;
        let mut shown = ProfileShow {}.handle(host)?;
        shown.warnings.extend(warning);
        Ok(shown)
    }
}

impl Show for ProfileImport {
    fn show(shown: &ProfileShown) -> String {
        format!("Imported your profile.\n\n{}", ProfileShow::show(shown))
    }
}

impl Handle for ProfileShow {
    fn handle(self, host: &mut Host) -> Result<ProfileShown> {
        let home = host.home()?;
        let (profile, warnings) = store::profile::read(&home)?.ok_or_else(store::profile::missing)?;
        Ok(ProfileShown { path: home.path(store::profile::FILE), profile, warnings })
    }
}

impl Show for ProfileShow {
    fn show(ProfileShown { path, profile, warnings }: &ProfileShown) -> String {
        let basics = &profile.basics;
        let listed =
            |parts: Vec<&str>| parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(", ");
        let place = &basics.location;
        let rows = [
            ("Name", basics.name.clone()),
            ("Contact", listed(vec![&basics.email, &basics.phone])),
            ("Place", listed(vec![&place.city, &place.region, &place.country_code])),
            ("Latest job", profile.latest_job().map(|job| listed(vec![&job.position, &job.name])).unwrap_or_default()),
            ("Skills", words::clip(&listed(profile.skill_names().collect()), 100)),
            ("Languages", listed(profile.languages.iter().map(|spoken| spoken.language.as_str()).collect())),
            ("Notice", profile.jobwalk.notice_period.clone()),
            ("Saved", counted(profile.jobwalk.answers.len(), "answer")),
            ("File", path.display().to_string()),
        ];
        facts(rows.into_iter().chain(warnings.iter().map(|warning| ("Check", warning.clone()))))
    }
}

impl Handle for ApplicantGet {
    fn handle(self, host: &mut Host) -> Result<Applicant> {
        let home = host.home()?;
        Ok(Applicant {
            profile: store::profile::read(&home)?.map(|(profile, _)| profile),
            documents: documents::list(&home)?,
            pause_ms: config::PAUSE_MS.read(&home)?,
            today: today(),
        })
    }
}
