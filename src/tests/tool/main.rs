//! `rico`, end to end: each test makes a small crate, and runs the tool in it as a user would.

#![cfg(unix)]

mod add;
mod architecture;
mod bench;
mod blame;
mod bundle_command;
mod bundle_language;
mod caching;
mod comparing;
mod listen;
mod manifest;
mod nothing_skipped;
mod processes;
mod reports;
mod sandbox;
mod scripts;
mod shipped;
mod show;
mod stress;
mod verdicts;
mod whole_reports;
mod workflow;
