#![allow(clippy::unwrap_used)]

mod calendar;
mod compose;
mod damaged;
mod read;
mod samples;
