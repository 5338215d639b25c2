//! `rico`, end to end: each test makes a small crate, and runs the tool in it as a user would.

// The tests that need a shell use the rest of the sandbox.
#![cfg_attr(not(unix), allow(dead_code))]

mod every_system;
mod own_generator;
mod sandbox;

#[cfg(unix)]
mod add;
#[cfg(unix)]
mod architecture;
#[cfg(unix)]
mod bench;
#[cfg(unix)]
mod blame;
#[cfg(unix)]
mod bundle_command;
#[cfg(unix)]
mod bundle_language;
#[cfg(unix)]
mod caching;
#[cfg(unix)]
mod collections;
#[cfg(unix)]
mod comparing;
#[cfg(unix)]
mod compete;
#[cfg(unix)]
mod completions;
#[cfg(unix)]
mod contest;
#[cfg(unix)]
mod debugger;
#[cfg(unix)]
mod dependencies;
#[cfg(unix)]
mod doc;
#[cfg(unix)]
mod earned_greens;
#[cfg(unix)]
mod finding_faults;
#[cfg(unix)]
mod ids;
#[cfg(unix)]
mod judges;
#[cfg(unix)]
mod layouts;
#[cfg(unix)]
mod listen;
#[cfg(unix)]
mod loose;
#[cfg(unix)]
mod made_inputs;
#[cfg(unix)]
mod manifest;
#[cfg(unix)]
mod manual;
#[cfg(unix)]
mod moving_in;
#[cfg(unix)]
mod nothing_skipped;
#[cfg(unix)]
mod own_terms;
#[cfg(unix)]
mod processes;
#[cfg(unix)]
mod reports;
#[cfg(unix)]
mod scripts;
#[cfg(unix)]
mod shipped;
#[cfg(unix)]
mod show;
#[cfg(unix)]
mod stress;
#[cfg(unix)]
mod updating;
#[cfg(unix)]
mod upkeep;
#[cfg(unix)]
mod users_files;
#[cfg(unix)]
mod verdicts;
#[cfg(unix)]
mod whole_reports;
#[cfg(unix)]
mod workflow;
#[cfg(unix)]
mod workspaces;
