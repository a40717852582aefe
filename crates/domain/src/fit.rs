use serde::{Deserialize, Serialize};

use crate::requirement::Requirement;

/// How a posting suits a profile.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Fit {
    /// From 0 to 100: the sum of the parts' points and the nudges'.
    pub score: u8,
    pub parts: Vec<Part>,
    #[serde(default)]
    pub nudges: Vec<Nudge>,
    /// What rules the job out. These stand apart from the score.
    pub blockers: Vec<Finding>,
    /// What is worth a look, and does not rule it out.
    pub flags: Vec<Finding>,
    /// What the employer offers that this person needs.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub merits: Vec<Finding>,
    /// The gaps first.
    #[serde(default)]
    pub requirements: Vec<Requirement>,
    /// The skills that jobwalk knows by name, and the person's own, wherever the advert has them.
    pub skills: Vec<Skill>,
    pub pay: PayFit,
    /// `None` for a remote job, and where no town is named.
    #[serde(default)]
    pub commute: Option<Commute>,
    /// Only the start of the advert was read.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub provisional: bool,
}

impl Fit {
    pub fn likely_blocker(&self) -> Option<&Finding> {
        self.flags.iter().find(|flag| flag.may_rule_out)
    }

    /// What to know before applying, in a line: it is ruled out, or may be, or may have closed.
    pub fn caution(&self) -> Option<String> {
        let ruled_out = self.blockers.first().map(|blocker| format!("Ruled out: {}", blocker.summary));
        let flag = self.likely_blocker().or(self.flags.iter().find(|flag| flag.kind == Concern::Closed));
        ruled_out.or(flag.map(|flag| flag.summary.clone()))
    }
}

/// The journey to the nearest of a job's towns.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Commute {
    /// With its country's code, as `commute set` takes it.
    pub place: String,
    /// One way. It is never estimated.
    pub minutes: Option<u32>,
}

impl Commute {
    pub fn words(&self) -> String {
        self.minutes.map_or("unknown".into(), |minutes| format!("{minutes} min"))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Part {
    pub name: String,
    pub points: u8,
    pub out_of: u8,
    /// When false, the points are the neutral share.
    pub known: bool,
    pub note: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Finding {
    pub kind: Concern,
    pub summary: String,
    /// The employer's words. Two where the employer contradicts itself.
    pub quotes: Vec<String>,
    /// A flag that would be a blocker, if it were certain.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub may_rule_out: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Concern {
    Closed,
    Place,
    OfficeDays,
    RemoteElsewhere,
    Contradiction,
    Sponsorship,
    Citizenship,
    Clearance,
    Pay,
    Language,
    Industry,
    Company,
    DealBreaker,
    /// One of the person's own rules.
    Rule,
    Licence,
    Degree,
    Years,
    Specialty,
    Driving,
    Shifts,
    Travel,
    Contract,
    /// How long ago it was posted.
    Age,
}

impl Concern {
    pub fn name(self) -> &'static str {
        match self {
            Concern::Closed => "a closed posting",
            Concern::Place => "the place",
            Concern::OfficeDays => "the office days",
            Concern::RemoteElsewhere => "a limit on remote work",
            Concern::Contradiction => "a contradiction",
            Concern::Sponsorship => "sponsorship",
            Concern::Citizenship => "citizenship",
            Concern::Clearance => "a clearance",
            Concern::Pay => "the pay",
            Concern::Language => "the language",
            Concern::Industry => "the industry",
            Concern::Company => "an excluded company",
            Concern::DealBreaker => "a deal-breaker",
            Concern::Rule => "an earlier rule",
            Concern::Licence => "a licence",
            Concern::Degree => "a degree",
            Concern::Years => "years of experience",
            Concern::Specialty => "a specialty",
            Concern::Driving => "driving",
            Concern::Shifts => "the shifts",
            Concern::Travel => "travel",
            Concern::Contract => "the contract",
            Concern::Age => "the posting's age",
        }
    }
}

/// Points that one of the person's preferences gave or took.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Nudge {
    pub points: i8,
    pub summary: String,
}

/// A skill that the posting asks for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Skill {
    pub name: String,
    pub must_have: bool,
    pub standing: Standing,
    /// The person's own skill that implies it or is next to it.
    pub through: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Standing {
    Held,
    Adjacent,
    Missing,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct PayFit {
    pub verdict: PayVerdict,
    pub note: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum PayVerdict {
    Unknown,
    Meets,
    /// Part of the band is under the floor.
    Flagged,
    Under,
}
