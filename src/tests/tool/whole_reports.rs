//! The main reports, held against their whole text.

use crate::sandbox::{run, Sandbox};

#[test]
fn test_shows_each_verdict_with_its_reason() {
    let sandbox = Sandbox::unsolved();
    sandbox.case("1", "echo 1", "1");
    sandbox.case("2", "printf '1\\n2 4\\n'; echo why >&2", "1\n2 3\n");
    sandbox.case("3", "echo '1  2'", "1 2");
    sandbox.case("4", "exit 3", "");
    sandbox.write("inputs/p/5.in", "echo 5");
    sandbox.rico("test p --cmd sh").exits(1).complains("").prints(
        r"p  limits 2 s, 256 MB
  AC 1 #
  WA 2 #
       input inputs/p/2.in:
         | printf '1\n2 4\n'; echo why >&2
       first difference at line 2, column 3:
                1 | 1
         expected | 2 3
           output | 2 4
                      ^
       stderr:
         | why
       full output: target/rico/outputs/p/2.out
  PE 3 #
       input inputs/p/3.in:
         | echo '1  2'
       the tokens are right, but not the white space between them
       first difference at line 1, column 3:
         expected | 1 2
           output | 1  2
                      ^
       full output: target/rico/outputs/p/3.out
  RE 4 #
       input inputs/p/4.in:
         | exit 3
       the program ended with exit code 3
  JE 5 #
       input inputs/p/5.in:
         | echo 5
       the expected output expected/p/5.out is missing
       output:
         | 5
       full output: target/rico/outputs/p/5.out
FAILED p: 1 AC, 1 WA, 1 PE, 1 RE, 1 JE in 1 problem, # s
",
    );
}

#[test]
fn test_shows_a_problem_that_cannot_be_run() {
    let sandbox = Sandbox::bare();
    sandbox.problem(&["time: soon"], "");
    sandbox.write("bins/q.rs", "mod gone;");
    sandbox.rico("test").exits(1).prints(
        "p
  JE 
       bins/p.rs:3: expected a time up to an hour, such as `2 s` or `500 ms`, after `time:`, found `soon`
q
  CE 
       bins/q.rs:1:5: module `gone` is missing: there is no bins/gone.rs or bins/gone/mod.rs
FAILED p, q: 1 CE, 1 JE in 2 problems, # s
",
    );
}

#[test]
fn stress_shows_the_input_both_outputs_and_how_to_repeat() {
    let sandbox = Sandbox::unsolved();
    sandbox.rico("stress p --gen echo --ref cat --cmd 'echo 1' --seed 7").exits(1).prints(
        "p: WA after 1 run
input, at seed 7 and size 1:
  | 7 1
the reference's output:
  | 7 1
the solution's output:
  | 1
first difference at line 1, column 1:
  expected | 7 1
    output | 1
             ^
in full: target/rico/stress/p
to repeat: rico stress p --cmd 'echo 1' --gen echo --ref cat --seed 7 --runs 1
to keep it: rico add p found-1 --input target/rico/stress/p/failing.in --expected target/rico/stress/p/failing.out
FAILED p: WA
",
    );
}

#[test]
fn new_add_and_focus_say_what_they_did() {
    let sandbox = Sandbox::started();
    sandbox.rico("new 7").complains("").prints(
        "created bins/boj7.rs
next: set its limits, paste its samples into `rico add boj7`, then `rico test boj7`
",
    );
    run(&mut sandbox.tool("add 7"), "1\n2\n---\n3\n===\n1\n2\n---\n3").complains("").prints(
        "added inputs/boj7/sample-1.in: 2 lines in, 1 line expected
skipped a sample that is there already
",
    );
    sandbox.rico("focus 7").complains("").prints("Cargo.toml is focused on 1 of 2 problems\n");
}

#[test]
fn why_gives_a_chain_for_each_item_of_the_name() {
    let sandbox = Sandbox::bare();
    sandbox.write(
        "src/lib.rs",
        "pub struct A;
impl A { pub fn len(&self) -> u8 { B.len() } pub fn unused() {} }
struct B;
impl B { fn len(&self) -> u8 { 0 } }",
    );
    sandbox.write("bins/p.rs", "fn main() { helper() }\nfn helper() { mine::A.len(); }");
    sandbox.rico("bundle p --why len").exits(0).complains("").prints(
        "fn main (bins/p.rs:1)
  names fn helper (bins/p.rs:2)
  may use fn A::len (src/lib.rs:2)

fn main (bins/p.rs:1)
  names fn helper (bins/p.rs:2)
  may use fn B::len (src/lib.rs:4)
",
    );
    sandbox
        .rico("bundle p --why unused")
        .exits(0)
        .prints("the paste of p has no item called `unused`\n");
    sandbox.rico("bundle p --why A::len").exits(0).says("A::len").lacks("B::len");
}
