//! What an advert asks of a person, and how they stand with it.

use serde::{Deserialize, Serialize};

use crate::profile::Edit;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "schema", schemars(rename = "FitRequirement"))]
pub struct Requirement {
    /// The employer's sentence. One may hold several requirements.
    pub quote: String,
    pub kind: RequirementKind,
    /// What it asks for, in a few words.
    pub name: String,
    /// Otherwise it is desirable.
    pub essential: bool,
    /// What will do in its place, such as "equivalent experience".
    pub alternatives: Vec<String>,
    pub status: RequirementStatus,
    /// The line of the CV, or the fact in the profile, that the status rests on.
    pub evidence: Option<String>,
    /// What the person can say that they have.
    pub claims: Vec<ProposedFact>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum RequirementKind {
    /// Also a registration or a certificate.
    Licence,
    Degree,
    Years,
    /// Also a setting.
    Specialty,
    Language,
    Driving,
    Shifts,
    Travel,
    /// Where one must live.
    Residence,
    Skill,
}

impl RequirementKind {
    pub fn name(self) -> &'static str {
        match self {
            RequirementKind::Licence => "Licence",
            RequirementKind::Degree => "Degree",
            RequirementKind::Years => "Experience",
            RequirementKind::Specialty => "Specialty",
            RequirementKind::Language => "Language",
            RequirementKind::Driving => "Driving",
            RequirementKind::Shifts => "Shifts",
            RequirementKind::Travel => "Travel",
            RequirementKind::Residence => "Where you live",
            RequirementKind::Skill => "Skill",
        }
    }
}

/// From the worst to the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum RequirementStatus {
    Missing,
    Partly,
    /// The profile cannot tell.
    Unknown,
    Met,
}

impl RequirementStatus {
    pub fn name(self) -> &'static str {
        match self {
            RequirementStatus::Missing => "Missing",
            RequirementStatus::Partly => "Partly met",
            RequirementStatus::Unknown => "Unknown",
            RequirementStatus::Met => "Met",
        }
    }
}

/// A change to the profile, which takes the person's click.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct ProposedFact {
    /// What the profile would then say.
    pub summary: String,
    pub edits: Vec<Edit>,
}

impl ProposedFact {
    pub fn new(summary: impl Into<String>, edit: Edit) -> Self {
        ProposedFact { summary: summary.into(), edits: vec![edit] }
    }
}
