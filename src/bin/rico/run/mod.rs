//! Running a program under limits, and measuring it: a [`Job`] goes in, and an [`Outcome`] comes out.
//!
//! Each system has a module with the same interface: a `Supervisor` that does jobs, and the
//! functions that are exported below.

mod capture;
mod data;
mod dialogue;
mod job;
mod referee;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

#[cfg(unix)]
use unix as platform;
#[cfg(windows)]
use windows as platform;

pub use data::Data;
pub use job::{Cost, Ending, Exit, Input, Interactor, Job, Limits, Outcome, Output};
pub use platform::{allows_stack, hand_over, run_attached, serve_if_helper};

use crate::base::scratch::TempFolder;
use std::path::{Path, PathBuf};

/// One thread's means of running programs, with a folder of its own for their files.
pub struct Runner {
    supervisor: platform::Supervisor,
    folder: TempFolder,
}

impl Runner {
    pub fn new(scratch: &Path) -> Result<Self, String> {
        Ok(Runner {
            supervisor: platform::Supervisor::new()?,
            folder: TempFolder::within(scratch)?,
        })
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.folder.0.join(name)
    }

    pub fn run(&mut self, job: &Job) -> Outcome {
        self.supervisor.run(job)
    }
}
