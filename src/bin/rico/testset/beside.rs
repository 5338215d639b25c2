//! The cases that cargo-compete or cph keeps for a solution.

use super::layouts;
use super::set::TestSet;
use crate::problem::Located;

pub fn beside(located: &Located) -> Result<Option<TestSet>, String> {
    let Some(path) = located.suite().map_err(|fault| fault.to_string())? else { return Ok(None) };
    layouts::open_suite(&path).map(Some)
}
