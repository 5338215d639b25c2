//! Files in no project.

use crate::sandbox::{run, Sandbox};

const SUM: &str = "use ricochet::algo::prelude::*;\n\
    fn main() { let (a, b): (u8, u8) = Reader::stdin().read(); println!(\"{}\", a + b) }";

fn cph(url: &str, answer: &str) -> String {
    format!(
        r#"{{"name":"A","url":"{url}","timeLimit":1500,"memoryLimit":64,"srcPath":"/moved/a.rs",
        "tests":[{{"id":1,"input":"1 2","output":"{answer}"}}]}}"#
    )
}

#[test]
fn a_loose_file_has_the_library_and_keeps_its_cases_when_a_package_comes() {
    let outside = Sandbox::outside();
    let sandbox = &outside.0;
    sandbox.rico("test").exits(2).says("there is no Cargo package");
    sandbox.rico("new 1").exits(2).says("rico init DIR");
    for (round, answer) in [("r1", "3"), ("r2", "4")] {
        sandbox.write(&format!("{round}/a.rs"), SUM);
        run(&mut sandbox.tool(&format!("add {round}/a.rs")), &format!("1 2\n---\n{answer}"))
            .exits(0);
    }
    let round = sandbox.within("r1");
    round.rico("test a.rs --json").gives("AC");
    assert_eq!(run(&mut round.tool("run a"), "3 4").exits(0).out, "7\n");
    round.rico("bundle --no-check").exits(0).says("mod ricochet");
    assert_eq!(round.read("target/.gitignore"), "*\n");
    round.rico("new b").exits(0).says("created b.rs");
    assert!(!round.has("Cargo.toml"));

    let both = || sandbox.rico("test r1/a.rs r2/a.rs --cmd 'echo 3' --json").gives("AC WA");
    assert_eq!(both().field("problem"), ["r1/a", "r2/a"]);
    sandbox.rico("init .").exits(0);
    both();
}

#[test]
fn cases_from_cph_are_found_with_their_judge_and_limits() {
    let outside = Sandbox::outside();
    let sandbox = &outside.0;
    sandbox.write("a.rs", "fn main() { if cfg!(ONLINE_JUDGE) { println!(\"3\") } }");
    let digest = "0123456789abcdef".repeat(2);
    let url = "https://codeforces.com/contest/1/problem/A";
    sandbox.write(&format!(".cph/.a.rs_{digest}.prob"), cph(url, "3"));
    sandbox.write(&format!(".cph/.a.rs_b.rs_{digest}.prob"), cph(url, "9"));
    sandbox.rico("test a.rs").exits(0).says("limits 1.5 s, 64 MB; for Codeforces");
    sandbox.rico("test --json").gives("AC");
    sandbox.write(".cph/.a.rs_0f.prob", cph("https://codeforces.com/contest/2/problem/A", "4"));
    sandbox.rico("test a --json").gives("JE").says("are of different problems");
    std::fs::remove_file(sandbox.0.join(".cph/.a.rs_0f.prob")).unwrap();
    sandbox.write(&format!(".cph/.a.rs_{digest}.prob"), "{");
    sandbox.rico("test a --json").gives("JE").says(".prob: bad JSON");
}
