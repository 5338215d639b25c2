//! What a hunt is given, and what it has shown.

use crate::compile::Program;
use crate::judge::Jury;
use crate::make::{Coverage, Maker};
use crate::plan::Case;
use std::time::Duration;

pub struct Effort {
    /// If one is given and fails, it is shown as it is.
    pub first_seed: Option<u64>,
    /// For each generator.
    pub runs: usize,
    pub max_size: u64,
    /// For all generators together, and again for the small made inputs. No run starts after it.
    pub time: Duration,
    /// Whether a validator stands in for a generator that is missing.
    pub needs_runs: bool,
    /// Whether made inputs follow the seeds.
    pub makes_inputs: bool,
}

pub struct Hunt<'h> {
    pub jury: &'h Jury<'h>,
    pub solution: &'h Program,
    pub effort: Effort,
    pub makers: Vec<Maker<'h>>,
}

/// What the made inputs that passed have shown.
#[derive(Default)]
pub struct Proof {
    pub coverage: Coverage,
    /// Those on which an overflow is likeliest to show.
    pub(super) extreme: Vec<Case>,
}
