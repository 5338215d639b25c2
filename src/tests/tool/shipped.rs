//! The crate's own solutions, cases and known-wrong solutions.

use crate::sandbox::{run, Sandbox, CHECKOUT};
use std::path::{Path, PathBuf};

fn compiled(sandbox: &Sandbox, name: &str) -> PathBuf {
    sandbox.compile(Path::new(CHECKOUT).join(format!("bins/{name}.rs")), &[])
}

/// Each mistake must get a wrong answer: on the case of its name, if there is one. `none` must get none.
fn assert_cases_reject_each_mistake(program: &str, ids: &[&str]) {
    let sandbox = Sandbox::empty();
    let wrong = compiled(&sandbox, &format!("support/puzzles/{program}"));
    for id in ids {
        let number = id.trim_start_matches(char::is_alphabetic);
        let listed = run(sandbox.command(&wrong).args([number, "--list"]), "").exits(0).out;
        let judged = |mistake: &str, cases: &str| {
            sandbox.rico_in_checkout(&format!(
                "test {id} --json --cmd 'target/alone/{program} {number} {mistake}' {cases}"
            ))
        };
        let inputs = std::fs::read_dir(format!("{CHECKOUT}/inputs/{id}")).unwrap();
        let names: Vec<_> =
            inputs.map(|input| input.unwrap().file_name().into_string().unwrap()).collect();
        // These programs are too slow for the largest boards.
        let small =
            names.iter().filter(|name| name.ends_with(".in") && !name.starts_with("largest"));
        let all: String = small.map(|name| format!(" --case {name}")).collect();
        judged("none", &all).exits(0);
        assert!(listed.lines().count() > 20);
        for mistake in listed.lines() {
            let own = format!(" --case {mistake}.in");
            let verdicts =
                judged(mistake, if all.contains(&own) { &own } else { &all }).field("verdict");
            assert!(verdicts.contains(&"WA".into()), "{mistake} passes the cases of {id}");
        }
    }
}

#[test]
#[ignore = "slow, so left to CI"]
fn the_cases_reject_every_wrong_marble_solution() {
    assert_cases_reject_each_mistake(
        "marbles_wrong",
        &["boj13459", "boj13460", "boj15644", "boj15653"],
    );
}

#[test]
#[ignore = "slow, so left to CI"]
fn the_cases_reject_every_wrong_robot_solution() {
    assert_cases_reject_each_mistake("robots_wrong", &["pg169199", "boj10533"]);
}

#[test]
#[ignore = "slow, so left to CI"]
fn the_cases_reject_every_wrong_tile_solution() {
    assert_cases_reject_each_mistake("tiles_wrong", &["boj12100", "boj12094", "boj12209"]);
}

#[test]
fn the_checker_takes_any_shortest_sequence_and_no_other() {
    let sandbox = Sandbox::empty();
    let checker = compiled(&sandbox, "support/puzzles/marbles_check");
    sandbox.write("in", "5 7 ####### #R..#B# #...### #..O### #######");
    sandbox.write("answer", "2\nRD\n");
    for (output, code) in [
        ("2\nRD", 0),
        ("2\nDR", 0),
        ("3\nURD", 1),
        ("2\nRU", 1),
        ("2\nrd", 1),
        ("2\nR D", 1),
        ("2", 1),
        ("-1", 1),
    ] {
        sandbox.write("out", output);
        run(sandbox.command(&checker).args(["in", "out", "answer"]), "").exits(code);
    }
}

#[test]
fn the_algorithms_checker_takes_another_right_answer_and_no_wrong_one() {
    let sandbox = Sandbox::empty();
    let checker = compiled(&sandbox, "support/algo/algo_check");
    // The problem, its input, the answer, another right one, and then wrong ones.
    for row in [
        "shortest_path | 3 3 0 2 0 1 1 1 2 1 0 2 2 | 2 1 0 2 | 2 2 0 1 1 2 | 2 1 0 1 | 1 1 0 2 | -1",
        "scc | 3 2 0 1 0 2 | 3 1 0 1 1 1 2 | 3 1 0 1 2 1 1 | 3 1 1 1 0 1 2 | 2 1 0 2 1 2",
        "two_edge_connected_components | 3 3 0 1 1 0 1 2 | 2 2 0 1 1 2 | 2 1 2 2 1 0 | 1 3 0 1 2",
        "two_sat | p cnf 2 1 1 2 0 | s SATISFIABLE v 1 2 0 | s SATISFIABLE v -1 2 0 \
         | s SATISFIABLE v -1 -2 0 | s UNSATISFIABLE",
        "minimum_spanning_tree | 3 4 0 1 1 1 2 1 0 2 1 0 1 1 | 2 0 1 | 2 1 2 | 2 0 3 | 2 0 0 | 1 0 1",
        "bipartitematching | 2 2 4 0 0 0 1 1 0 1 1 | 2 0 0 1 1 | 2 0 1 1 0 | 1 0 0 | 2 0 0 1 0",
        "assignment | 3 1 1 5 1 1 5 5 5 1 | 3 0 1 2 | 3 1 0 2 | 3 0 0 2 | 3 2 1 0 | 11 2 1 0",
        "2252 | 3 1 1 2 | 1 2 3 | 3 1 2 | 2 1 3 | 1 2 2 | 1 2 | 1 2 3 4",
        "longest_increasing_subsequence | 3 2 1 3 | 2 0 2 | 2 1 2 | 2 0 1 | 1 0",
        "system_of_linear_equations | 1 2 1 1 1 | 1 1 0 998244352 1 | 1 0 1 1 998244352 \
         | 0 1 0 | 1 1 0 0 0 | 1 1 1 998244352 1 | -1",
        "find_linear_recurrence | 2 0 1 | 2 0 0 | 2 5 7 | 1 1 | 3 0 0 0",
        "static_convex_hull | 1 3 0 0 1 0 0 1 | 3 0 0 1 0 0 1 | 3 1 0 0 1 0 0 | 3 0 0 0 1 1 0",
        "closest_pair | 1 3 0 0 1 0 2 0 | 0 1 | 2 1 | 0 2 | 1 1",
        "sort_points_by_argument | 3 1 1 2 2 -1 0 | 1 1 2 2 -1 0 | 2 2 1 1 -1 0 \
         | -1 0 1 1 2 2 | 1 1 1 1 -1 0",
    ] {
        let fields: Vec<&str> = row.split(" | ").collect();
        sandbox.write("in", fields[1]);
        sandbox.write("answer", fields[2]);
        for (at, output) in fields[2..].iter().enumerate() {
            sandbox.write("out", output);
            let ruling = run(sandbox.command(&checker).args([fields[0], "in", "out", "answer"]), "");
            assert_eq!(ruling.code, Some(i32::from(at > 1)), "{}: {output}", fields[0]);
        }
    }
}

/// Its search is in the solution itself, out of reach of the library's tests.
#[test]
#[ignore = "slow, so left to CI"]
fn the_robot_agrees_with_the_simulation() {
    Sandbox::empty().rico_in_checkout("stress pg169199 --runs 2000 --size 20").exits(0);
}

#[test]
fn broken_input_gets_one_line_and_no_answer() {
    let sandbox = Sandbox::empty();
    for (id, input) in [
        ("boj13459", "3 5 #####"),
        ("boj12209", "2\n1 up 2\n1 north 2"),
        ("boj15552", "2\n1 2\n3 x"),
    ] {
        let refused = run(&mut sandbox.command(compiled(&sandbox, id)), input).exits(1);
        assert!(
            refused.out.is_empty()
                && refused.err.starts_with("input line")
                && refused.err.lines().count() == 1
        );
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error_and_a_closed_pipe_is_not() {
    use std::process::Stdio;
    let sandbox = Sandbox::started();
    sandbox.problem(
        &[],
        "fn main() { let mut out = ricochet::io::Writer::stdout(); \
         for n in 0..1_000_000 { out.line(n) } out.exit() }",
    );
    let program = sandbox.compile("bins/p.rs", &[]);
    assert!(run(&mut sandbox.command(&program), "").exits(0).out.ends_with("\n999999\n"));
    run(sandbox.command("sh").args(["-c", "exec \"$0\" >/dev/full"]).arg(&program), "")
        .exits(1)
        .says("cannot write");
    let mut child =
        sandbox.command(&program).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    let ended = child.wait_with_output().unwrap();
    assert!(ended.status.success() && ended.stderr.is_empty());
}
