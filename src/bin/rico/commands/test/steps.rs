//! The two steps of judging a problem: building what it needs, and running one case.

use crate::base::files;
use crate::compile::{BuildError, Builder, Program};
use crate::judge::{case_files::realised, excerpt, Judge, Ruling, Verdict};
use crate::problem::{cases::Case, sites::Site, Located, Problem};
use crate::run::{Data, Runner};

/// A problem whose cases can be run.
pub struct Ready {
    pub problem: Problem,
    pub judge: Judge,
    /// Which compiler built it.
    pub checked_by: Option<String>,
}

pub struct Entry {
    pub located: Located,
    pub cases: Result<Vec<Case>, String>,
}

pub fn prepare(
    entry: &Entry,
    site: Option<&'static Site>,
    given: Option<Program>,
    builder: &Builder,
) -> Result<Ready, BuildError> {
    let problem = entry.located.read(site)?;
    let (program, checked_by) = match given {
        Some(program) => (program, None),
        None => {
            builder.solution(&problem).map(|checked| (checked.program, Some(checked.checked_by)))?
        }
    };
    if entry.cases.as_ref().map_err(String::clone)?.is_empty() {
        return Err(
            format!("there are no cases to run; add some with `rico add {}`", problem.id).into()
        );
    }
    Ok(Ready { judge: Judge::new(&problem, program, builder)?, problem, checked_by })
}

/// A failure's reason gains the input, and the path of the whole output.
pub fn judge_case(
    Ready { problem, judge, .. }: &Ready,
    case: &Case,
    builder: &Builder,
    runner: &mut Runner,
) -> Ruling {
    let case = match realised(case, problem, builder, runner, judge.needs_answer()) {
        Ok(case) => case,
        Err(cause) => return Ruling::without_run(Verdict::JudgeError, cause),
    };
    let mut ruling = judge.rule(runner, &case.input, &case.expected);
    if ruling.verdict == Verdict::Ran {
        ruling.reason = excerpt::start("output", &ruling.output);
    } else if ruling.verdict.is_failure() {
        let (input, label) =
            (Data::File(case.input.clone()), format!("input {}", files::shown(&case.input)));
        let is_shown = case.input.is_file() && excerpt::is_short(&input);
        ruling
            .reason
            .insert_str(0, &if is_shown { excerpt::start(&label, &input) } else { label + "\n" });
    }
    let kept = problem.package.work("outputs").join(&problem.id).join(format!("{}.out", case.name));
    if ruling.verdict != Verdict::Accepted
        && ruling.verdict != Verdict::OutputLimit
        && ruling.output.size() > 0
        && ruling.output.store(&kept).is_ok()
    {
        ruling.reason += &format!("full output: {}\n", files::shown(&kept));
    }
    ruling
}
