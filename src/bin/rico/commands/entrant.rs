//! A solution, built and set before the jury of its plan.

use crate::base::terminal;
use crate::compile::{BuildError, Builder, Checked, Program};
use crate::judge::Jury;
use crate::plan::Plan;
use crate::run;

pub struct Entrant<'e> {
    pub jury: Jury<'e>,
    pub program: Program,
    /// Its paste, unless a command stands in for that.
    pub checked: Option<Checked>,
}

impl<'e> Entrant<'e> {
    /// Builds the solution, unless `given` stands in for it, and meanwhile what the jury needs.
    pub fn prepare(
        plan: &'e Plan,
        builder: &'e Builder,
        given: Option<&Program>,
    ) -> Result<Self, BuildError> {
        let jury = Jury::new(plan, builder);
        let build = || builder.solution(&plan.problem, plan.rules.limits.stack_bytes);
        let (prepared, checked) = std::thread::scope(|scope| {
            let preparing = scope.spawn(|| jury.prepare());
            let checked = given.is_none().then(build).transpose();
            (preparing.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)), checked)
        });
        let checked = checked?;
        prepared?;
        let program =
            given.or(checked.as_ref().map(|checked| &checked.program)).cloned().unwrap_or_default();
        Ok(Entrant { jury, program, checked })
    }

    /// About its paste. Notices are said at once, since each is said only once in any case.
    pub fn warnings(&self) -> Vec<String> {
        let Some(checked) = &self.checked else { return Vec::new() };
        for notice in &checked.notices {
            notice.say_once(self.jury.package());
        }
        let mut warnings = checked.warnings.clone();
        let limits = self.jury.plan.rules.limits;
        if !run::allows_stack(limits.stack_bytes.min(limits.memory_kb << 10)) {
            warnings.push(
                "this system allows less stack than the judge does (see `ulimit -Hs`)".into(),
            );
        }
        warnings
    }

    /// What was meant for this problem and could not be used, or what its judge lacks.
    pub fn doubts(&self) -> impl Iterator<Item = &String> {
        self.jury.plan.doubts.iter().chain(self.checked.iter().flat_map(|checked| &checked.doubts))
    }

    /// For a command that gives no verdict.
    pub fn warn(&self) {
        let doubts = self.checked.iter().flat_map(|checked| &checked.doubts);
        for warning in self.warnings().iter().chain(doubts) {
            terminal::warning(warning);
        }
    }
}
