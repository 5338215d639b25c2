//! The two steps of judging a problem: building what it needs, and running one case.

use super::options::Options;
use crate::base::files;
use crate::commands::shared;
use crate::compile::{BuildError, Builder};
use crate::judge::{case_files::materialise, excerpt, Judge, Ruling, Verdict};
use crate::problem::{cases::Case, Located, Problem};
use crate::run::{Data, Runner};

/// A problem, and the cases to run or why they cannot be listed.
pub struct Suite {
    pub located: Located,
    pub cases: Result<Vec<Case>, String>,
}

/// A problem whose cases can be run.
pub struct Ready {
    pub problem: Problem,
    pub cases: Vec<Case>,
    pub judge: Judge,
    /// Which compiler built it.
    pub checked_by: Option<String>,
    pub warnings: Vec<String>,
}

pub fn prepare(suite: &Suite, options: &Options, builder: &Builder) -> Result<Ready, BuildError> {
    let problem = suite.located.read(options.site).map_err(|fault| {
        suite.located.discard_submission();
        fault.to_string()
    })?;
    let mut warnings = problem.warnings.clone();
    let (program, checked_by) = match &options.solution {
        Some(program) => (program.clone(), None),
        None => {
            let checked = builder.solution(&problem)?;
            warnings.extend(checked.warnings);
            warnings.extend(shared::stack_warning(&problem).map(String::from));
            (checked.program, Some(checked.checked_by))
        }
    };
    let cases = suite.cases.clone()?;
    if cases.is_empty() {
        return Err(format!(
            "there are no cases to run; add some with `rico add {}`",
            suite.located.operand()
        )
        .into());
    }
    Ok(Ready {
        judge: Judge::new(&problem, program, builder)?,
        problem,
        cases,
        checked_by,
        warnings,
    })
}

/// A failure's reason gains the input, and the path of the whole output.
pub fn judge_case(
    Ready { problem, judge, .. }: &Ready,
    case: &Case,
    builder: &Builder,
    runner: &mut Runner,
) -> Ruling {
    let case = match materialise(case, problem, builder, runner, judge.needs_answer()) {
        Ok(case) => case,
        Err(cause) => return Ruling::without_run(Verdict::JudgeError, cause),
    };
    let mut ruling = judge.rule(runner, &case.input, &case.expected);
    if ruling.verdict == Verdict::Accepted {
        return ruling;
    }
    if ruling.verdict == Verdict::Ran {
        ruling.reason += &excerpt::start("output", &ruling.output);
    } else {
        let input = Data::File(case.input.clone());
        let label = format!("input {}", files::shown(&case.input));
        let is_shown = case.input.is_file() && excerpt::is_short(&input);
        let about_input = if is_shown { excerpt::start(&label, &input) } else { label + "\n" };
        ruling.reason.insert_str(0, &about_input);
    }
    let kept =
        problem.package().work("outputs").join(problem.id()).join(format!("{}.out", case.name));
    let is_worth_keeping = ruling.verdict != Verdict::OutputLimit && ruling.output.size() > 0;
    if is_worth_keeping && ruling.output.store(&kept).is_ok() {
        ruling.reason += &format!("full output: {}\n", files::shown(&kept));
    }
    let kept = kept.with_extension("dialogue");
    if ruling.dialogue.size() > 0 && ruling.dialogue.store(&kept).is_ok() {
        ruling.reason += &format!("full dialogue: {}\n", files::shown(&kept));
    }
    ruling
}
