//! A crate to run the tool in, and what a run gave.

use std::io::Write;

use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs};

pub const RICO: &str = env!("CARGO_BIN_EXE_rico");
pub const CHECKOUT: &str = env!("CARGO_MANIFEST_DIR");
pub const MANIFEST: &str =
    "[package]\nname = \"mine\"\nversion = \"0.1.0\"\nedition = \"2021\"\n\n[workspace]\n";
/// A solution that does what its input tells it to.
pub const UNRULY: &str = include_str!("programs/unruly.rs");

pub struct Sandbox(pub PathBuf);

impl Sandbox {
    /// A folder named for the test, with a space and Korean letters in its path. It stays, to be looked at.
    pub fn empty() -> Self {
        let test = std::thread::current().name().unwrap().replace("::", "-");
        let root = Path::new(env!("CARGO_TARGET_TMPDIR")).join("내 문제").join(test);
        let _ = fs::remove_dir_all(&root);
        fs::create_dir_all(&root).unwrap();
        Sandbox(root)
    }

    /// A folder that is in no package, as one under `target/` would be.
    pub fn outside() -> Temporary {
        let test = std::thread::current().name().unwrap().replace("::", "-");
        let root = env::temp_dir().join(format!("rico-{}-{test}", std::process::id()));
        fs::create_dir_all(&root).unwrap();
        Temporary(Sandbox(root))
    }

    /// The same files, with the tool run in one of their folders.
    pub fn within(&self, folder: &str) -> Self {
        fs::create_dir_all(self.0.join(folder)).unwrap();
        Sandbox(self.0.join(folder))
    }

    /// Saves a file again, later than any other, however coarse the clock is.
    pub fn save_last(&self, path: &str) {
        let date = |path: &Path| path.metadata().unwrap().modified().unwrap();
        let newest = self.snapshot().iter().map(|(file, _)| date(file)).max().unwrap();
        wait_until(|| {
            self.write(path, self.read(path));
            date(&self.0.join(path)) > newest
        });
    }

    /// A package with no library.
    pub fn bare() -> Self {
        let sandbox = Sandbox::empty();
        sandbox.write("Cargo.toml", MANIFEST);
        sandbox
    }

    /// A package whose problem `p` has no code, to be judged with `--cmd`.
    pub fn unsolved() -> Self {
        let sandbox = Sandbox::bare();
        sandbox.problem(&[], "");
        sandbox
    }

    /// What `rico init` makes.
    pub fn started() -> Self {
        let sandbox = Sandbox::empty();
        sandbox.rico("init .").exits(0);
        sandbox
    }

    pub fn write(&self, path: &str, contents: impl AsRef<[u8]>) {
        let path = self.0.join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    #[cfg(unix)]
    pub fn script(&self, path: &str, body: &str) {
        use std::os::unix::fs::PermissionsExt;
        // Written by a child: a file that this process has open may be busy when it is run.
        run(
            self.command("sh").args(["-c", "mkdir -p \"$(dirname \"$0\")\"; cat >\"$0\"", path]),
            &format!("#!/bin/sh\n{body}\n"),
        )
        .exits(0);
        fs::set_permissions(self.0.join(path), PermissionsExt::from_mode(0o755)).unwrap();
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.0.join(path)).unwrap_or_else(|error| panic!("{path}: {error}"))
    }

    /// Every file outside `target/`, with its bytes.
    pub fn snapshot(&self) -> Vec<(PathBuf, Vec<u8>)> {
        let (mut pending, mut files) = (vec![self.0.clone()], Vec::new());
        while let Some(path) = pending.pop() {
            if path.is_file() {
                files.push((path.clone(), fs::read(path).unwrap()));
            } else if !path.ends_with("target") {
                pending.extend(fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
            }
        }
        files.sort();
        files
    }

    pub fn has(&self, path: &str) -> bool {
        self.0.join(path).exists()
    }

    /// The problem `p`, with these entries in its header.
    pub fn problem(&self, entries: &[&str], source: &str) {
        let list: String = entries.iter().map(|entry| format!("//! - {entry}\n")).collect();
        self.write("bins/p.rs", format!("//! Title\n//!\n{list}\n{source}"));
    }

    /// A case of `p`.
    pub fn case(&self, name: &str, input: impl AsRef<[u8]>, expected: impl AsRef<[u8]>) {
        self.write(&format!("inputs/p/{name}.in"), input);
        self.write(&format!("expected/p/{name}.out"), expected);
    }

    pub fn command(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new(program.as_ref());
        command.current_dir(&self.0);
        for name in ["RICO_ROOT", "RICO_RUSTC", "NO_COLOR", "CARGO_TARGET_DIR", "RUSTFLAGS"] {
            command.env_remove(name);
        }
        command
    }

    /// The arguments are split at spaces, except between single quotes.
    pub fn tool(&self, arguments: &str) -> Command {
        let mut command = self.command(RICO);
        for (at, part) in arguments.split('\'').enumerate() {
            match at % 2 {
                0 => command.args(part.split_whitespace()),
                _ => command.arg(part),
            };
        }
        command
    }

    pub fn rico(&self, arguments: &str) -> Run {
        run(&mut self.tool(arguments), "")
    }

    /// Runs the tool on the shipped problems.
    pub fn rico_in_checkout(&self, arguments: &str) -> Run {
        run(self.tool(arguments).env("RICO_ROOT", CHECKOUT), "")
    }

    /// Runs cargo, which must succeed.
    pub fn cargo(&self, arguments: &[&str]) -> Run {
        run(self.command(env!("CARGO")).args(arguments).args(["--offline", "--quiet"]), "").exits(0)
    }

    /// Runs the tool with this crate's `fake/` first on the PATH.
    pub fn rico_with_fakes(&self, arguments: &str) -> Run {
        let path = format!("{}:{}", self.0.join("fake").display(), env::var("PATH").unwrap());
        run(self.tool(arguments).env("PATH", path), "")
    }

    /// Starts the tool, with both its streams going to the file `log`.
    pub fn start(&self, arguments: &str) -> Running {
        let log = fs::File::create(self.0.join("log")).unwrap();
        let mut command = self.tool(arguments);
        Running(
            command
                .stdin(Stdio::null())
                .stdout(log.try_clone().unwrap())
                .stderr(log)
                .spawn()
                .unwrap(),
        )
    }

    /// The command that runs a shell line, in which `$RICO` is the tool, on a terminal. It needs
    /// Linux's `script`, which only CI must have.
    pub fn terminal(&self, line: &str) -> Option<Command> {
        let mut script = self.command("script");
        let is_there =
            cfg!(target_os = "linux") && Command::new("script").arg("-V").output().is_ok();
        script
            .args(["-qec", line, "/dev/null"])
            .env("RICO", RICO)
            .env("TERM", "xterm")
            .env("SHELL", "/bin/sh");
        (is_there || env::var_os("CI").is_some()).then_some(script)
    }

    pub fn on_terminal(&self, line: &str, typed: &str) -> Option<Run> {
        Some(run(&mut self.terminal(line)?, typed))
    }

    /// Compiles a source file's paste alone, and returns the program.
    pub fn compile(&self, file: impl AsRef<Path>, flags: &[&str]) -> PathBuf {
        let program = self.0.join("target/alone").join(file.as_ref().file_stem().unwrap());
        let paste = program.with_extension("rs");
        run(
            self.tool("bundle --no-check").arg(file.as_ref()).args(flags).arg("-o").arg(&paste),
            "",
        )
        .exits(0);
        run(
            self.command("rustc").args(["--edition", "2021", "-O", "-o"]).args([&program, &paste]),
            "",
        )
        .exits(0);
        program
    }
}

/// A sandbox that is removed on drop.
pub struct Temporary(pub Sandbox);

impl Drop for Temporary {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0 .0);
    }
}

/// A process that is killed on drop.
pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

#[track_caller]
pub fn wait_until(mut is_so: impl FnMut() -> bool) {
    let started = Instant::now();
    while !is_so() {
        assert!(started.elapsed() < Duration::from_secs(120), "it never came about");
        std::thread::sleep(Duration::from_millis(10));
    }
}

pub struct Run {
    pub code: Option<i32>,
    pub out: String,
    /// Without the lines of progress, which depend on how busy the machine is.
    pub err: String,
    pub progress: String,
}

pub fn run(command: &mut Command, input: &str) -> Run {
    let piped = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = piped.spawn().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.to_owned());
    std::thread::spawn(move || stdin.write_all(input.as_bytes()));
    let output = child.wait_with_output().unwrap();
    let [out, err] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    let (progress, err) = err.split_inclusive('\n').partition(|line| is_progress(line));
    Run { code: output.status.code(), out, err, progress }
}

/// Such as "judging: 3/8, 3 s".
fn is_progress(line: &str) -> bool {
    let words: Vec<&str> = line.split_whitespace().collect();
    words.windows(4).any(|it| {
        it[0].ends_with(':') && it[1].contains('/') && it[1].ends_with(',') && it[3] == "s"
    })
}

impl Run {
    pub fn all(&self) -> String {
        format!("{}{}", self.out, self.err)
    }

    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, Some(code), "\n{}", self.all());
        self
    }

    #[track_caller]
    pub fn says(self, text: &str) -> Self {
        assert!(self.all().contains(text), "no {text:?} in:\n{}", self.all());
        self
    }

    #[track_caller]
    pub fn lacks(self, text: &str) -> Self {
        assert!(!self.all().contains(text), "{text:?} in:\n{}", self.all());
        self
    }

    /// Holds all of stdout against `text`, in which each measured figure is `#`.
    #[track_caller]
    pub fn prints(self, text: &str) -> Self {
        assert_eq!(masked(&self.out), text, "\n{}", self.all());
        self
    }

    /// Holds all of stderr against `text`.
    #[track_caller]
    pub fn complains(self, text: &str) -> Self {
        assert_eq!(self.err, text, "\n{}", self.all());
        self
    }

    /// The arguments of the command that a report suggests.
    #[track_caller]
    pub fn command_after(&self, label: &str) -> &str {
        let (_, rest) = self.out.split_once(&format!("{label} rico ")).expect(&self.out);
        rest.lines().next().unwrap()
    }

    /// A field of each line of `--json`.
    pub fn field(&self, name: &str) -> Vec<String> {
        let value = |line: &str| {
            let rest = line.split_once(&format!("\"{name}\":")).expect(line).1;
            rest.split([',', '}']).next().unwrap().trim_matches('"').into()
        };
        self.out.lines().map(value).collect()
    }

    /// The verdicts of `--json`, in order and spaced.
    #[track_caller]
    pub fn gives(self, verdicts: &str) -> Self {
        assert_eq!(self.field("verdict").join(" "), verdicts, "\n{}", self.all());
        let passes = verdicts.split(' ').all(|verdict| ["AC", "RAN"].contains(&verdict));
        self.exits(if passes { 0 } else { 1 })
    }
}

/// The report with `#` for what was measured: the figures of a case, and the time in the summary.
fn masked(report: &str) -> String {
    let mut text = String::new();
    for line in report.lines() {
        let words: Vec<_> = line.split_whitespace().collect();
        match words[..] {
            [verdict, name, _, "ms", _, _, "MB", _] => text += &format!("  {verdict} {name} #"),
            ["ok:" | "FAILED" | "UNCHECKED", ..] => {
                let time = words.windows(2).find(|pair| pair[1].trim_end_matches(';') == "s");
                text += &time
                    .map_or(line.into(), |time| line.replace(&format!(" {} s", time[0]), " # s"))
            }
            _ => text += line,
        }
        text.push('\n');
    }
    text
}
