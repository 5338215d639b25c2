//! What leads from a failure to the line that caused it.

use crate::sandbox::{run, Sandbox};

#[test]
fn a_panic_in_the_library_names_the_solutions_line() {
    let sandbox = Sandbox::started();
    let calls = [
        "_ = Grid::filled(1, 1, 0)[Pos::new(0, 1)]",
        "_ = Dsu::new(1).union(0, 1)",
        "_ = LazyTree::add_sum([1]).query(0..2)",
        "_ = Graph::undirected(1, [(0, 1)])",
        "_ = Tree::new(1, 0, [(0, 0); 0]).distance(0, 1)",
    ];
    let mut source = "use ricochet::{algo::*, grid::*};\n\
         fn main() { match ricochet::io::Reader::stdin().read::<u8>() {\n"
        .to_owned();
    for (number, call) in calls.iter().enumerate() {
        source += &format!("{number} => {call},\n");
        sandbox.case(&number.to_string(), number.to_string(), "");
    }
    sandbox.problem(&[], &(source + "_ => {} } }"));
    let mut run = sandbox.rico("test p --json").gives("RE RE RE RE RE").lacks("src/");
    for line in 6..11 {
        run = run.says(&format!("bins/p.rs:{line}:"));
    }
}

#[test]
fn debug_prints_everywhere_but_in_the_judges_build() {
    let sandbox = Sandbox::started();
    sandbox.rico("new p").exits(0);
    sandbox.problem(
        &[],
        "fn main() {\n    let (a, b) = (1, \"{x}\".to_owned());\n    ricochet::debug!(a + 1, \
         b);\n    panic!(\"{b}\")\n}",
    );
    sandbox.case("1", "", "");
    let line = "bins/p.rs:6: a + 1 = 2, b = \"{x}\"\n";
    sandbox.rico("run p").says(line);
    sandbox.rico("test p --checked").says(line);
    run(sandbox.command(env!("CARGO")).args(["run", "--quiet", "--bin", "p"]), "")
        .says(line)
        .lacks("warning");
    run(sandbox.tool("test p").env("RICO_DEBUG", "1"), "").says("panicked").lacks("a + 1");
}
