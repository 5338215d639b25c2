//! What the families of support programs share. A family is one program, with a file for each problem:
//!
//! | command | does |
//! | --- | --- |
//! | `FAMILY generate PROBLEM SEED SIZE` | prints a small input, of any shape |
//! | `FAMILY largest PROBLEM SHAPE` | prints an input of that shape, at the problem's limits |
//! | `FAMILY solve PROBLEM` | answers the input on stdin, naively |
//! | `FAMILY check PROBLEM INPUT OUTPUT ANSWER` | judges an output where several are right |
//! | `FAMILY audit PROBLEM INPUT OUTPUT` | judges an output that is too large to have an answer |
//! | `FAMILY self-test` | shows that each checker and audit takes right outputs, and refuses lazy ones |
//!
//! Nothing here or in a family uses `ricochet::algo`, so no answer rests on the code that it tests.

// No family needs all of it.
#![allow(dead_code, unused_imports, unused_macros)]

mod answers;
mod commands;
pub mod field;
mod lines;
mod problem;
mod self_test;
mod source;
mod tokens;

pub(crate) use answers::played;
pub use answers::Answers;
pub use commands::run;
pub use lines::Lines;
pub use problem::{Essence, Problem, Trial};
pub use source::{Source, BILLION, P};
pub use tokens::{all_differ, Tokens};

/// The family's table: declares each problem's module, and the `main` that serves them.
macro_rules! problems {
    ($($name:ident,)*) => {
        $(mod $name;)*

        fn main() {
            kit::run(&[$((stringify!($name), $name::problem())),*]);
        }
    };
}

pub(crate) use problems;
