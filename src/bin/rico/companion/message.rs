//! A problem, as the extension describes it.

use crate::base::json::Json;
use crate::problem::NamedFiles;
use crate::scaffold::{cases::Sample, Details};

const MAX_SAMPLES: usize = 500;

pub struct Received {
    pub details: Details,
    pub samples: Vec<Sample>,
    /// The files that it reads or writes, and that a header cannot name.
    pub other_files: Vec<String>,
}

/// The file that stands in for stdin or stdout, by its name or by a pattern.
fn named_file(channel: &Json) -> Option<String> {
    match channel.get("type").text()? {
        "stdin" | "stdout" => None,
        other => Some(
            channel
                .get("fileName")
                .text()
                .or(channel.get("pattern").text())
                .unwrap_or(other)
                .into(),
        ),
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
        let [input, output] = ["input", "output"].map(|side| named_file(message.get(side)));
        let is_plain = |name: &String| NamedFiles::is_fit(name);
        let other_files =
            input.iter().chain(&output).filter(|name| !is_plain(name)).cloned().collect();
        let details = Details {
            title: Some(message.get("name").text().ok_or("it has no \"name\"")?.into()),
            url: message.get("url").text().map(String::from),
            time_ms: limit(message.get("timeLimit"), 3_600_000.0),
            memory_mb: limit(message.get("memoryLimit"), 900_000.0),
            is_interactive: *message.get("interactive") == Json::Bool(true),
            files: NamedFiles { input: input.filter(is_plain), output: output.filter(is_plain) },
            has_stress: false,
        };
        let sample = |test: &Json| {
            Some(Sample::of_text(test.get("input").text()?, Some(test.get("output").text()?)))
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
            other_files,
            samples: samples.ok_or("its \"tests\" are not a list of inputs and outputs")?,
        })
    }
}
