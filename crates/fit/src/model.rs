use serde::{Deserialize, Serialize};

/// How a posting suits a profile.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fit {
    /// From 0 to 100: the sum of the parts' points.
    pub score: u8,
    pub parts: Vec<Part>,
    /// What rules the job out. These stand apart from the score.
    pub blockers: Vec<Finding>,
    /// What is worth a look, and does not rule it out.
    pub flags: Vec<Finding>,
    pub skills: Vec<Skill>,
    pub pay: PayFit,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Part {
    pub name: String,
    pub points: u8,
    pub out_of: u8,
    /// When false, the points are the neutral share.
    pub known: bool,
    pub note: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Finding {
    pub kind: Concern,
    pub summary: String,
    /// The employer's words. Two where the employer contradicts itself.
    pub quotes: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
}

/// A skill that the posting asks for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Skill {
    pub name: String,
    pub must_have: bool,
    pub standing: Standing,
    /// The person's own skill that implies it or is next to it.
    pub through: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Standing {
    Held,
    Adjacent,
    Missing,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PayFit {
    pub verdict: PayVerdict,
    pub note: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PayVerdict {
    Unknown,
    Meets,
    /// Part of the band is under the floor.
    Flagged,
    Under,
}
