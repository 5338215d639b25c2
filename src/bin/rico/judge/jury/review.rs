//! The checks on data that is not taken on trust: is the input legal, and is the answer right?

use super::panel::{is_made, Jury};
use super::supply::Author;
use crate::base::files;
use crate::judge::reply::Reply;
use crate::judge::{excerpt, Answer, Verdict};
use crate::plan::Case;
use crate::problem::Role;
use crate::run::{Data, Ending, Input, Limits, Runner};
use std::path::{Path, PathBuf};

/// What the other references make of an answer.
pub(super) enum Opinion {
    /// Nobody contradicts it. This says who stands by it.
    Upheld(String),
    /// Most give this other answer.
    Outvoted(Answer, String),
    /// This says who disagrees.
    Split(String),
}

/// One who has answered.
struct Voter {
    name: String,
    /// How the report shows it.
    path: String,
    answer: PathBuf,
}

impl Jury<'_> {
    /// Whether the validator accepts an input: its name if so, and else what it says.
    /// `None` if there is none that can be run.
    pub fn validate(&self, input: &Path, runner: &mut Runner) -> Option<Result<String, String>> {
        let helper = self.plan.validator.as_ref()?;
        let validator = self.build(helper).map_err(|cause| self.pass_over(&cause)).ok()?;
        let reply = Reply::to_input(
            runner,
            &validator,
            validator.command.clone(),
            Input::File(input.into()),
        );
        Some(if reply.ending == Ending::Exited(0) {
            Ok(helper.name())
        } else {
            Err(reply.quoted(Role::Validator))
        })
    }

    /// Asks a second reference, and if that disagrees, all the others.
    pub(super) fn second_opinion(
        &self,
        case: &Case,
        input: &Path,
        (answer, author): (&Answer, Author),
        runner: &mut Runner,
    ) -> Result<Opinion, String> {
        let voter = |index: usize, answer: PathBuf| {
            let reference = &self.plan.references[index];
            Voter {
                name: reference.name(),
                path: reference.path().map_or(reference.name(), files::shown),
                answer,
            }
        };
        let stored = answer.path().unwrap_or(input).to_owned();
        let first = match author {
            Author::Reference(index) => voter(index, stored),
            _ => Voter {
                name: files::name_of(&stored).into(),
                path: files::shown(&stored),
                answer: stored,
            },
        };
        // Those who agree with each other.
        let mut camps = vec![vec![first]];
        for index in self.references_for(&case.test) {
            // The user's own is likely to be too slow for an input that it was not chosen for.
            if author == Author::Reference(index) || self.plan.references[index].is_own() {
                continue;
            }
            let Ok(answer) = self.ask(index, case, input, runner) else { continue };
            let mut home = camps.len();
            for (at, camp) in camps.iter().enumerate().rev() {
                if self.accepts(case, input, &answer, &camp[0].answer, runner)? {
                    home = at;
                }
            }
            camps.resize_with(camps.len().max(home + 1), Vec::new);
            camps[home].push(voter(index, answer));
            if camps.len() == 1 {
                break;
            }
        }
        let names =
            |camp: &[Voter]| camp.iter().map(|it| &*it.name).collect::<Vec<_>>().join(" and ");
        if let [camp] = &camps[..] {
            return Ok(Opinion::Upheld(match &camp[..] {
                [only] => format!(
                    "the answer is from {} alone{}",
                    only.name,
                    how_to_set_aside(&only.name, author)
                ),
                _ => format!("{} agree on the answer", names(camp)),
            }));
        }
        let voters: usize = camps.iter().map(Vec::len).sum();
        let (one, other) = (&camps[0][0], &camps[1][0]);
        let Some(most) =
            camps.iter().position(|camp| 2 * camp.len() > voters).filter(|_| !is_made(&case.test))
        else {
            let shown =
                |voter: &Voter| excerpt::start(&voter.name, &Data::File(voter.answer.clone()));
            let advice =
                "a line `- set-aside: NAME` in the header does without the one that is wrong";
            return Ok(Opinion::Split(format!(
                "{} and {} disagree\n{}{}{advice}\n",
                one.path,
                other.path,
                shown(one),
                shown(other)
            )));
        };
        let winners = names(&camps[most]);
        let loser = if most == 0 { other } else { one };
        self.warn(format!("{} is outvoted on some inputs by {winners}", loser.path));
        let grounds = format!("{winners} agree on the answer, against {}", loser.name);
        Ok(if most == 0 {
            Opinion::Upheld(grounds)
        } else {
            Opinion::Outvoted(Answer::Tokens(camps[most][0].answer.clone()), grounds)
        })
    }

    /// Whether one answer would pass as an output, where the other is expected.
    fn accepts(
        &self,
        case: &Case,
        input: &Path,
        given: &Path,
        expected: &Path,
        runner: &mut Runner,
    ) -> Result<bool, String> {
        // Judging may move an output.
        let copy = runner.file("second");
        std::fs::copy(given, &copy).map_err(files::cannot("copy", given))?;
        let judged = self.judge(&case.rules).assess(
            runner,
            input,
            &mut Data::File(copy),
            &Answer::Tokens(expected.into()),
        )?;
        Ok(!judged.verdict.is_failure())
    }

    /// A validator's bounds may be wider than the judge's own inputs. So a failure on an input made
    /// from one counts only if the references are at ease there. Returns more grounds for it.
    pub(super) fn vouch(
        &self,
        case: &Case,
        input: &Path,
        verdict: Verdict,
        runner: &mut Runner,
    ) -> Result<Option<String>, String> {
        let is_about_cost =
            matches!(verdict, Verdict::TimeLimit | Verdict::MemoryLimit | Verdict::OutputLimit);
        let rules = &*case.rules;
        let mut has_passed = None;
        for index in self.references_for(&case.test) {
            let reference = &self.plan.references[index];
            let Ok(program) = self.build(reference) else { continue };
            let limits =
                if is_about_cost { rules.limits } else { self.limits_of(reference, rules, true) };
            match self.output_of(reference, &program, (rules, limits), input, runner) {
                Ok(_) => has_passed = has_passed.or(Some(index)),
                Err(lapse) if lapse.is_too_slow || reference.is_own() => {}
                Err(lapse) => return Err(lapse.cause),
            }
        }
        let Some(index) = has_passed else {
            return if is_about_cost {
                Err("no reference passes within the limits".into())
            } else {
                Ok(None)
            };
        };
        let reference = &self.plan.references[index];
        if let Some(guarded) = self.guarded(index, runner) {
            let limits =
                Limits { cpu: 4 * self.limits_of(reference, rules, true).cpu, ..Limits::SUPPORT };
            if self
                .output_of(reference, guarded, (rules, limits), input, runner)
                .is_err_and(|lapse| !lapse.is_too_slow)
            {
                return Err(format!("{} overflows, or reads out of bounds", reference.described()));
            }
        }
        Ok(is_about_cost.then(|| format!("{} passes within the limits", reference.name())))
    }
}

pub(super) fn how_to_set_aside(name: &str, author: Author) -> String {
    match author {
        Author::Reference(_) => {
            format!("; if that is wrong, add `- set-aside: {name}` to the header")
        }
        _ => String::new(),
    }
}
