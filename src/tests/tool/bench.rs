use crate::sandbox::Sandbox;

#[test]
fn both_programs_run_in_alternating_pairs_after_a_warm_up() {
    let sandbox = Sandbox::unsolved();
    sandbox.case("1", "x", "x");
    sandbox.script("note", "printf $1 >>order; [ -p /dev/stdin ] && printf '|' >>order; cat");
    let bench = "bench p --cmd './note a' --vs './note b' --runs";
    sandbox.rico(&format!("{bench} 4")).exits(0).says("ratio").says(" ms (").says(" MB");
    assert_eq!(sandbox.read("order"), "ababbaabba");
    sandbox.write("order", "");
    sandbox.rico(&format!("{bench} 1 --pipe")).exits(0);
    assert_eq!(sandbox.read("order"), "aba|b|");
}

#[test]
fn only_the_baseline_may_answer_wrongly() {
    let sandbox = Sandbox::unsolved();
    sandbox.case("1", "x", "x");
    sandbox.rico("bench p --cmd true").exits(1).says("the solution gets WA");
    sandbox.rico("bench p --cmd cat --vs true").exits(0).says("warning: the --vs program gets WA");
    sandbox.rico("bench p --cmd cat --vs false").exits(1).says("the --vs program gets RE");
}
