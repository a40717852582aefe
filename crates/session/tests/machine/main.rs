//! Sessions in a simulated browser, on made-up sites, with the real tracker.
#![allow(clippy::unwrap_used)]

mod browser;
mod host;
mod random;
mod scenarios;
mod site;
mod user;
