//! `rico completions`: what the tool offers, and each script in its own shell.

use crate::sandbox::{run, Sandbox, RICO};
use std::path::Path;

fn contest() -> Sandbox {
    let sandbox = Sandbox::bare();
    for id in ["boj1000", "cf7z", "cf9a", "cf9b"] {
        sandbox.write(&format!("bins/{id}.rs"), "fn main() {}");
    }
    for case in ["cf9a/sample.in", "cf9a/full/large.in", "cf9b/two words.in", "cf9b/예제.in"] {
        sandbox.write(&format!("inputs/{case}"), "1\n");
    }
    sandbox.save_last("bins/cf9b.rs");
    sandbox
}

/// What is offered for the last word of `line`.
fn offers(sandbox: &Sandbox, line: &str) -> Vec<String> {
    let (before, word) = line.rsplit_once(' ').unwrap_or(("", line));
    let out = sandbox.rico(&format!("completions fish --word={word} -- {before}")).exits(0).out;
    out.lines().map(|line| line.split('\t').next().unwrap().into()).collect()
}

#[test]
fn each_place_of_a_line_gets_its_own_kind_of_word() {
    let sandbox = contest();
    let expected: [(&str, &[&str]); 16] = [
        ("str", &["stress"]),
        ("help bu", &["bundle"]),
        ("test --cas", &["--case", "--cases"]),
        ("test ", &["a", "b", "boj1000", "cf7z", "cf9a", "cf9b"]),
        ("test a -j 2 10", &["1000"]),
        ("test a --case ", &["sample", "full/large"]),
        ("test a --case=s", &["--case=sample"]),
        ("test a --case = s", &["sample"]),
        ("test --case ", &["two words", "예제"]),
        ("run cf9a s", &["sample"]),
        ("run nosuch ", &[]),
        ("test -j ", &[]),
        ("new ", &[]),
        ("bundle --judge atc", &["atcoder"]),
        ("completions f", &["fish"]),
        ("doc PotentialD", &["PotentialDsu"]),
    ];
    for (line, words) in expected {
        assert_eq!(offers(&sandbox, line), words, "{line}");
    }
    sandbox.rico("completions bsh").exits(2).says("did you mean `bash`?");
}

#[test]
fn every_command_and_flag_of_the_help_is_offered() {
    let sandbox = Sandbox::bare();
    let overview = sandbox.rico("--help").out;
    let listed =
        overview.split("Commands:\n").nth(1).unwrap().lines().take_while(|it| !it.is_empty());
    let commands: Vec<&str> = listed.flat_map(|line| line.split_whitespace().next()).collect();
    assert_eq!(offers(&sandbox, ""), commands);
    for command in commands {
        let (help, flags) = (
            sandbox.rico(&format!("{command} --help")).out,
            offers(&sandbox, &format!("{command} --")),
        );
        let rows =
            help.split("Flags:\n").skip(1).flat_map(str::lines).take_while(|it| !it.is_empty());
        let listed =
            rows.flat_map(|row| row.split_whitespace().find(|word| word.starts_with("--")));
        assert_eq!(flags, listed.chain(["--help"]).collect::<Vec<_>>());
    }
}

/// Runs a script in a shell that has `rico` on its PATH. Only bash must be installed.
fn in_shell(shell: &str, flags: &[&str], script: &str) -> Option<String> {
    let sandbox = contest();
    if shell != "bash" && sandbox.command(shell).arg("--version").output().is_err() {
        return None;
    }
    let folder = Path::new(RICO).parent().unwrap().display();
    let mut command = sandbox.command(shell);
    command.env("PATH", format!("{folder}:{}", std::env::var("PATH").unwrap()));
    command.env("HOME", &sandbox.0).env("LC_ALL", "C.UTF-8");
    Some(run(command.args(flags).arg(script), "").exits(0).out)
}

#[test]
fn bash_completes_a_case_with_a_space() {
    let script = r#"eval "$(rico completions bash)"
        COMP_WORDS=(rico run b tw) COMP_CWORD=3
        _rico rico tw b
        echo "${COMPREPLY[@]}""#;
    assert_eq!(in_shell("bash", &["-c"], script).unwrap(), "two\\ words\n");
}

#[test]
fn zsh_completes_a_case_with_a_space() {
    // Completion needs a terminal, so a second zsh is typed at. Its `rico` then says what it is given.
    let script = r#"zmodload zsh/zpty
        zpty inner zsh -f
        zpty -w inner 'autoload compinit; compinit -uD; eval "$(rico completions zsh)"'
        zpty -w inner 'rico() { if [[ $1 == run ]]; then echo "<$3>"; exit; fi; command rico $@ }'
        zpty -w inner $'rico run b tw\t'
        zpty -r inner"#;
    if let Some(screen) = in_shell("zsh", &["-fc"], script) {
        assert!(screen.contains("<two words>"), "{screen}");
    }
}

#[test]
fn fish_completes_cases_and_then_files() {
    let script =
        "rico completions fish | source; complete -C 'rico run b tw'; complete -C 'rico init inp'";
    if let Some(words) = in_shell("fish", &["-c"], script) {
        assert_eq!(words, "two words\ninputs/\n");
    }
}

#[test]
fn powershell_completes_and_quotes_cases() {
    let script = "rico completions powershell | Out-String | Invoke-Expression
        (TabExpansion2 'rico run b ' 11).CompletionMatches.CompletionText";
    if let Some(words) = in_shell("pwsh", &["-NoProfile", "-Command"], script) {
        assert_eq!(words, "'two words'\n예제\n");
    }
}
