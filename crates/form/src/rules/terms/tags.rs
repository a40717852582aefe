//! The tags of `words/rules/terms.txt`.

use crate::vocab::Term::{self, *};
use crate::vocab::{RuleWords, rule_tags};

rule_tags! {
    /// Asks for a yes to terms: "comfortable", "does that work for you".
    AGREES,
    /// Turns the question round, or to something else: "problem", "aware", "prefer".
    OBSTACLE,
    /// Asks whether something stands in the way: "any problem with".
    HINDRANCE,
    /// Changes no term.
    NEUTRAL,
    ON_SITE, OFFICE, COMMUTE, HYBRID, REMOTE,
    /// Every day of the working week.
    FULLY,
    NEAR, MILES, KM, MINUTES,
    /// "three times a week"
    TIMES,
    MONDAY, TUESDAY, WEDNESDAY, THURSDAY, FRIDAY, THROUGH,
    WEEKEND, EVENING, NIGHT, ON_CALL, HOLIDAY, OVERTIME, DAYTIME,
    /// Words of a shift that do not say when it is.
    SHIFT,
    /// Shifts around the clock.
    ANY_SHIFT,
    PART_TIME, TEMPORARY, FREELANCE, INTERNSHIP,
    /// In English a kind of job, and in other languages any job's contract.
    CONTRACT,
    /// The option for someone who has no preference.
    EITHER,
    /// Asks which of several one wants.
    KIND,
    TRIP, OCCASIONAL, FREQUENT, TRIP_DETAIL, ABROAD,
    PAY_DETAIL,
    ZONE, EASTERN, CENTRAL, MOUNTAIN, PACIFIC, GREENWICH, MID_EUROPE, EAST_EUROPE, INDIA, EAST_AUSTRALIA,
}

pub const WEEKDAYS: [Term; 5] = [MONDAY, TUESDAY, WEDNESDAY, THURSDAY, FRIDAY];
pub const SHIFTS: [Term; 6] = [EVENING, NIGHT, WEEKEND, ON_CALL, HOLIDAY, OVERTIME];
pub const CONTRACTS: [Term; 7] = [FullTime, PART_TIME, TEMPORARY, FREELANCE, INTERNSHIP, Permanent, CONTRACT];
pub const MODES: [Term; 3] = [REMOTE, HYBRID, ON_SITE];

pub static WORDS: RuleWords = RuleWords::anchored(
    &[include_str!("../../../words/rules/terms.txt")],
    &[
        AGREES, HINDRANCE, Pay, Willing, Available, Can, Reside, Preferred, Applying, WorkFrom, KIND, ON_SITE, OFFICE,
        COMMUTE, HYBRID, REMOTE, TRIP, SHIFT, WEEKEND, NIGHT, OVERTIME, FullTime, PART_TIME, CONTRACT, ZONE,
    ],
);
