//! What a problem's support file provides.

use super::{Lines, Source, Tokens};

/// What all right outputs for an input share, such as a path's length, as lines to compare.
pub type Essence = Vec<String>;

/// Verifies an output (the second text) against its input, and boils it down.
pub type Check = fn(&mut Tokens, &mut Tokens) -> Essence;

/// Verifies what it can of an output (the second text) from its input alone, in about linear time.
pub type Audit = fn(&mut Tokens, &mut Tokens);

/// How an output is judged where several are right.
#[derive(Clone, Copy)]
pub enum Checker {
    /// It must have the same essence as the reference's answer.
    Comparing(Check),
    /// It proves itself right, with no answer to compare.
    Certifying(Audit),
}

/// An input, with outputs that its checker and its audit must take and must refuse.
#[derive(Clone, Copy)]
pub struct Trial {
    pub input: &'static str,
    pub right: &'static [&'static str],
    pub wrong: &'static [&'static str],
}

#[derive(Clone, Copy)]
pub struct Problem {
    pub generate: fn(&mut Source),
    pub solve: fn(&mut Tokens, &mut Lines),
    pub check: Option<(Checker, Trial)>,
    pub audit: Option<Audit>,
}

impl Problem {
    pub fn new(generate: fn(&mut Source), solve: fn(&mut Tokens, &mut Lines)) -> Self {
        Problem { generate, solve, check: None, audit: None }
    }

    pub fn with_check(self, check: Check, trial: Trial) -> Self {
        Problem { check: Some((Checker::Comparing(check), trial)), ..self }
    }

    /// One test is both the checker and the audit, since it leaves nothing to compare.
    pub fn with_certificate(self, verify: Audit, trial: Trial) -> Self {
        Problem { check: Some((Checker::Certifying(verify), trial)), audit: Some(verify), ..self }
    }

    pub fn with_audit(self, audit: Audit) -> Self {
        Problem { audit: Some(audit), ..self }
    }

    pub fn answer(&self, input: &str) -> String {
        let mut out = Lines::default();
        let mut input = Tokens::trusted(input);
        (self.solve)(&mut input, &mut out);
        input.finish();
        out.into_text()
    }

    pub fn compare(&self, input: &str, output: &str, answer: &str) {
        let check = match self.check.expect("the problem has no checker").0 {
            Checker::Comparing(check) => check,
            Checker::Certifying(_) => {
                self.audit_of(input, Tokens::trusted(answer));
                return self.verify(input, output);
            }
        };
        let expected = essence(check, input, Tokens::trusted(answer));
        let claim = Tokens::claimed(output);
        let found = essence(check, input, claim.clone());
        for (found, expected) in found.iter().zip(&expected) {
            if found != expected {
                claim.refuse(&format!("expected {expected:.200}, found {found:.200}"));
            }
        }
        claim.require(found.len() == expected.len(), "the answer has another number of parts");
    }

    pub fn verify(&self, input: &str, output: &str) {
        self.audit_of(input, Tokens::claimed(output));
    }

    fn audit_of(&self, input: &str, mut claim: Tokens) {
        let audit = self.audit.expect("the problem has no audit");
        audit(&mut Tokens::trusted(input), &mut claim);
        claim.finish();
    }
}

pub fn essence(check: Check, input: &str, mut claim: Tokens) -> Essence {
    let essence = check(&mut Tokens::trusted(input), &mut claim);
    claim.finish();
    essence
}
