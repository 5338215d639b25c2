//! Why a program could not be built.

#[derive(Clone)]
pub enum BuildError {
    /// The source is at fault: a compile error.
    Source(String),
    /// The machine or the package is.
    Setup(String),
}

impl BuildError {
    pub fn message(self) -> String {
        let (BuildError::Source(message) | BuildError::Setup(message)) = self;
        message
    }
}

impl From<String> for BuildError {
    fn from(cause: String) -> Self {
        BuildError::Setup(cause)
    }
}

impl From<BuildError> for crate::base::Error {
    fn from(error: BuildError) -> Self {
        Self::Failure(error.message())
    }
}
