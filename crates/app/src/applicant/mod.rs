//! What the person has told jobwalk: profile, documents, texts and saved answers.

mod answers;
mod claim;
pub mod cv_reading;
mod documents;
mod profile;
mod setup;
mod texts;
