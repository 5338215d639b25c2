//! The protocol of checkers and interactors.

use super::{excerpt, verdict, Finding, Verdict};
use crate::compile::Program;
use crate::run::{Ending, Exit, Limits};

/// What the exit of a checker or interactor means. The reason is whole lines.
pub fn finding(role: &str, program: &Program, exit: &Exit) -> Finding {
    let said = excerpt::end(&format!("the {role} says"), &program.restore(&exit.stderr));
    match exit.ending {
        Ending::Exited(0) => (Verdict::Accepted, String::new()),
        Ending::Exited(1) => {
            (Verdict::WrongAnswer, format!("the {role} rejects the answer\n{said}"))
        }
        Ending::Exited(2) => {
            (Verdict::PresentationError, format!("the {role} rejects the format\n{said}"))
        }
        _ => (
            Verdict::JudgeError,
            format!(
                "the {role} itself failed: it {}\n{said}",
                verdict::describe(exit, &Limits::SUPPORT)
            ),
        ),
    }
}
