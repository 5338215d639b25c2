//! As much of YAML and XML as test data is written in. The rest is refused, with its line.

pub mod xml;
pub mod yaml;
