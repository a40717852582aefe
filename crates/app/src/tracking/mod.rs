//! The tracked jobs, what belongs to them, and how they stand.

mod advert;
pub(crate) mod caution;
mod companies;
mod interviews;
mod job_records;
mod jobs;
mod overview;
mod stats;
mod study;
