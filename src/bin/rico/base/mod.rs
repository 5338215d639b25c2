//! Small tools that know nothing of contests.

pub mod clipboard;
pub mod files;
pub mod json;
pub mod parallel;
pub mod terminal;
pub mod text;
pub mod words;

/// Why a command stopped.
#[derive(Debug)]
pub enum Error {
    /// It was asked for wrongly: exit status 2.
    Usage(String),
    /// Exit status 1.
    Failure(String),
}

impl From<String> for Error {
    fn from(cause: String) -> Self {
        Error::Failure(cause)
    }
}

impl std::fmt::Display for Error {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        let (Error::Usage(cause) | Error::Failure(cause)) = self;
        formatter.write_str(cause)
    }
}

/// A 64-bit FNV-1a digest: the same in every build, which std's hashers do not promise.
pub fn digest(bytes: impl AsRef<[u8]>) -> u64 {
    let mix = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    bytes.as_ref().iter().fold(0xcbf2_9ce4_8422_2325, mix)
}
