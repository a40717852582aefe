//! One handler for each command, a file for each family.

mod answer;
mod approval;
mod card;
mod company;
mod config;
mod cv;
mod demo;
mod doctor;
mod install;
mod job;
mod posting;
mod profile;
