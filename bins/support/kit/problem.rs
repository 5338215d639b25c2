//! What a problem's support file provides.

use super::{Lines, Source, Tokens};

/// What all right outputs for an input share, such as a path's length, as lines to compare.
pub type Essence = Vec<String>;

/// Verifies an output (the second text) against its input, and boils it down.
pub type Check = fn(&mut Tokens, &mut Tokens) -> Essence;

/// Verifies what it can of an output (the second text) from its input alone, in about linear time.
pub type Audit = fn(&mut Tokens, &mut Tokens);

/// An input, with outputs that its checker must take and must refuse.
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
    pub check: Option<(Check, Trial)>,
    pub audit: Option<Audit>,
}

impl Problem {
    pub fn new(generate: fn(&mut Source), solve: fn(&mut Tokens, &mut Lines)) -> Self {
        Problem { generate, solve, check: None, audit: None }
    }

    pub fn with_check(self, check: Check, trial: Trial) -> Self {
        Problem { check: Some((check, trial)), ..self }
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
        let (check, _) = self.check.expect("the problem has no checker");
        let essence = |mut claim: Tokens| {
            let essence = check(&mut Tokens::trusted(input), &mut claim);
            claim.finish();
            essence
        };
        let expected = essence(Tokens::trusted(answer));
        let claim = Tokens::claimed(output);
        let found = essence(claim.clone());
        for (found, expected) in found.iter().zip(&expected) {
            if found != expected {
                claim.refuse(&format!("expected {expected:.200}, found {found:.200}"));
            }
        }
        claim.require(found.len() == expected.len(), "the answer has another number of parts");
    }

    /// The audit, or else the checker's test of the output on its own.
    pub fn verify(&self, input: &str, output: &str) {
        let (mut input, mut claim) = (Tokens::trusted(input), Tokens::claimed(output));
        match (self.audit, self.check) {
            (Some(audit), _) => audit(&mut input, &mut claim),
            (None, Some((check, _))) => drop(check(&mut input, &mut claim)),
            (None, None) => panic!("the problem has no audit"),
        }
        claim.finish();
    }
}
