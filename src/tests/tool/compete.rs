//! A repository in cargo-compete's layout, used as it is.

use crate::listen::{from_extension, listening, send};
use crate::sandbox::{run, Sandbox};

const FASTOUT: &str = "use proc_macro::TokenStream as T;\n\
    #[proc_macro_attribute] pub fn fastout(_: T, item: T) -> T { item }";

fn suite(answer: &str) -> String {
    format!(
        "---\ntype: Batch\ntimelimit: 3s 500ms\nmatch:\n  Float:\n    absolute_error: 0.01\n\
         cases:\n  - name: sample1\n    in: |\n      1\n    out: |\n      {answer}\n"
    )
}

/// A contest whose problems `a` and `b` print its number, each with the answer in its suite.
fn add_contest(sandbox: &Sandbox, number: u32, dependencies: &str) {
    let name = format!("abc{number}");
    let url = format!("https://atcoder.jp/contests/{name}/tasks/{name}");
    let mut manifest = format!(
        "[package]\nname = \"{name}\"\nversion = \"0.1.0\"\nedition = \"2021\"\n\
         [package.metadata.cargo-compete.bin]\n\
         {name}-a = {{ alias = \"a\", problem = \"{url}_a\" }}\n\
         b = {{ name = \"{name}-b\", problem = {{ url = \"{url}_b\" }} }}\n"
    );
    for letter in ["a", "b"] {
        manifest +=
            &format!("[[bin]]\nname = \"{name}-{letter}\"\npath = \"src/bin/{letter}.rs\"\n");
        let source = format!("fn main() {{ println!(\"{number}\") }}");
        sandbox.write(&format!("{name}/src/bin/{letter}.rs"), source);
        sandbox.write(&format!("{name}/testcases/{letter}.yml"), suite(&format!("{number}.001")));
    }
    sandbox.write(&format!("{name}/Cargo.toml"), manifest + "[dependencies]\n" + dependencies);
}

fn repository() -> Sandbox {
    let sandbox = Sandbox::empty();
    sandbox.write(
        "compete.toml",
        "test-suite = \"{{ manifest_dir }}/testcases/{{ bin_alias }}.yml\"\n\
         [template]\nsrc = '''\nfn main() {} // theirs\n'''\n[new]\nplatform = \"atcoder\"\n",
    );
    add_contest(&sandbox, 1, "");
    add_contest(&sandbox, 2, "");
    sandbox
}

#[test]
fn an_alias_is_judged_on_its_suite_and_nothing_is_edited() {
    let sandbox = repository();
    let (before, contest) = (sandbox.snapshot(), sandbox.within("abc1"));
    contest.rico("test a").exits(0).says("AtCoder");
    contest.rico("test A").exits(0).complains("").prints(
        "abc1-a  limits 3.5 s, 1024 MB; for AtCoder: ../target/submit/abc1/abc1-a.rs
  from testcases/a.yml, a cargo-compete suite, with its time limit, its `match: Float`
  AC sample1 #
ok: 1 AC in 1 problem, # s; rests on 1 sample
",
    );
    assert_eq!(contest.rico("run b sample1").exits(0).out, "1\n");
    contest.rico("test --json").gives("AC AC");
    contest.rico("test abc2-a --json").gives("AC");
    assert!(sandbox.snapshot() == before && !contest.has("target"));

    // A case of one's own is judged on the suite's terms too.
    run(&mut contest.tool("add a"), "2\n---\n1.005\n===\n3\n---\n1.5\n").exits(0);
    contest.rico("test a --json").gives("AC WA AC");
    contest.write("testcases/a.yml", "type: Batch\ncases: {");
    contest.rico("test a --json").gives("JE").says("testcases/a.yml:2");
}

#[test]
fn from_the_top_a_letter_is_of_the_contest_saved_last() {
    let sandbox = repository();
    for number in [1, 2] {
        sandbox.save_last(&format!("abc{number}/src/bin/b.rs"));
        let run = sandbox.rico("run a sample1").says(&format!("using abc{number}/src/bin/a.rs"));
        assert_eq!(run.out, format!("{number}\n"));
    }
    sandbox.rico("test c").exits(2).says("no problem `c` in the contest of abc2/src/bin/b.rs");
    for several in ["abc1", "'abc1*'", "abc1/a abc1-b"] {
        let run = sandbox.rico(&format!("test {several} --cmd 'echo 1' --json")).gives("AC AC");
        assert_eq!(run.field("problem"), ["abc1-a", "abc1-b"]);
    }
}

#[test]
fn the_suite_is_where_the_template_says() {
    let sandbox = repository();
    let test = || sandbox.within("abc1").rico("test a --cmd 'echo 7' --json");
    let config = "\u{feff}test-suite = './all/{{contest}}/{{ bin_name | kebabcase }}.yml'\r\n";
    sandbox.write("compete.toml", config);
    test().gives("JE").says("no file all/abc1/abc1-a.yml");
    sandbox.write("all/abc1/abc1-a.yml", suite("7").replace('\n', "\r\n"));
    test().gives("AC");
    sandbox.write("compete.toml", config.replace("kebabcase", "shout"));
    test().gives("JE").says("compete.toml: `test-suite` cannot be followed: the filter `shout`");
}

#[test]
fn the_judges_crates_stay_imports_and_another_version_is_named() {
    let sandbox = repository();
    let library = |version: &str| {
        let head = format!("[package]\nname = \"proconio\"\nversion = \"{version}\"\n");
        sandbox.write("mock/Cargo.toml", head + "edition = \"2021\"\n[lib]\nproc-macro = true\n");
    };
    library("0.5.0");
    sandbox.write("mock/src/lib.rs", FASTOUT);
    add_contest(&sandbox, 1, "proconio = { path = \"../mock\" }\n");
    let source = "use proconio::fastout;\n#[fastout]\nfn main() { println!(\"1\") }\n";
    sandbox.write("abc1/src/bin/a.rs", source);
    let contest = sandbox.within("abc1");
    contest.rico("test a --json").gives("JE AC").says("yours is not from crates.io");
    let manifest = contest.read("Cargo.toml");
    contest.write(
        "Cargo.toml",
        manifest.clone() + "[package.metadata.rico]\nprovided.atcoder = [\"proconio\"]\n",
    );
    contest.rico("test a --json").gives("AC").lacks("proconio");
    contest.write("Cargo.toml", manifest);
    assert_eq!(sandbox.read("target/submit/abc1/abc1-a.rs"), source);
    contest.rico("bundle a --judge boj").exits(1).says("AtCoder has `proconio`, but this is");
    library("0.4.5");
    contest.rico("bundle a --no-check").says("with proconio 0.4.5, but AtCoder has 0.5.0");
    let inline = "[package.metadata.rico]\ninline = [\"proconio\"]\n";
    contest.write("Cargo.toml", contest.read("Cargo.toml") + inline);
    contest.rico("bundle a").exits(1).says("`proconio` is a procedural macro");
    assert!(!contest.has("target"));
}

#[test]
fn listen_adds_to_a_solution_that_is_there() {
    let sandbox = repository();
    let contest = sandbox.within("abc1");
    let (_listener, addresses) = listening(&contest);
    for task in ["abc2_b", "abc1_c"] {
        let body = format!(
            r#"{{"name": "T", "url": "https://atcoder.jp/contests/{}/tasks/{task}?lang=en", "tests":
            [{{"input": "1\n", "output": "2.001\n"}}, {{"input": "5\n", "output": "2\n"}}]}}"#,
            &task[..4]
        );
        assert_eq!(send(addresses[0], &from_extension(&body)), 200);
    }
    assert!(contest.read("log").contains("kept ../abc2/src/bin/b.rs, with 1 new sample"));
    sandbox.rico("test abc2-b --cmd 'echo 2' --json").gives("AC AC");
    assert!(contest.read("src/bin/atcoder_abc1_c.rs").ends_with("\n\nfn main() {} // theirs\n"));
    contest.rico("bundle c --no-check").exits(0).says("// theirs");
    contest.rico("new atcoder.jp/contests/abc1/tasks/abc1_a").exits(2).says("src/bin/a.rs exists");
}

#[test]
fn init_at_the_top_gives_every_contest_one_library() {
    let sandbox = repository();
    sandbox.rico("init .").exits(0).says("dependencies of 2 packages");
    assert!(sandbox.has("ricochet/src/lib.rs") && !sandbox.has("Cargo.toml"));
    add_contest(&sandbox, 3, "");
    sandbox.rico("init abc3").exits(0).says("ricochet = { path = \"../ricochet\" }");
    sandbox.rico("update").exits(0).says("nothing to update");
}

#[test]
fn a_suites_names_are_taken_and_unwritten_programs_blame_no_solution() {
    let contest = repository().within("abc1");
    contest.rico("add a sample1").exits(2).says("has a case called `sample1`");
    contest.rico("new a --stress").exits(0);
    contest
        .rico("stress a --runs 1")
        .says("not yet implemented")
        .lacks("WA after")
        .lacks("RE after");
}
