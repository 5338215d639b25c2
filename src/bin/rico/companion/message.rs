//! A problem, as the extension describes it.

use crate::base::json::Json;
use crate::scaffold::{cases::Sample, Details};

const MAX_SAMPLES: usize = 500;

pub struct Received {
    pub details: Details,
    pub samples: Vec<Sample>,
}

fn text(value: &Json) -> Option<&str> {
    match value {
        Json::Text(text) => Some(text),
        _ => None,
    }
}

/// A limit that makes no sense gives way to the default.
fn limit(value: &Json, most: f64) -> Option<u64> {
    match *value {
        Json::Number(number) if (1.0..=most).contains(&number) => Some(number.round() as u64),
        _ => None,
    }
}

impl Received {
    pub fn parse(body: &str) -> Result<Self, String> {
        let message = Json::parse(body)?;
        let details = Details {
            title: Some(text(message.get("name")).ok_or("it has no \"name\"")?.into()),
            url: text(message.get("url")).map(String::from),
            time_ms: limit(message.get("timeLimit"), 3_600_000.0),
            memory_mb: limit(message.get("memoryLimit"), 900_000.0),
            is_interactive: *message.get("interactive") == Json::Bool(true),
            has_stress: false,
        };
        let sample = |test: &Json| {
            Some(Sample::of_text(text(test.get("input"))?, Some(text(test.get("output"))?)))
        };
        let samples = match message.get("tests") {
            Json::Null => Some(Vec::new()),
            Json::List(tests) if tests.len() > MAX_SAMPLES => {
                return Err(format!("it has over {MAX_SAMPLES} samples"))
            }
            Json::List(tests) => tests.iter().map(sample).collect(),
            _ => None,
        };
        Ok(Received {
            details,
            samples: samples.ok_or("its \"tests\" are not a list of inputs and outputs")?,
        })
    }
}
