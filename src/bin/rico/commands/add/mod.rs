//! `rico add`

mod from_data;
mod pasted;

use crate::base::files::{self, cannot};
use crate::base::scratch::{self, TempFolder};
use crate::base::Error;
use crate::cli::{Arguments, Command, Flag, Status};
use crate::problem::Finder;
use crate::run::Data;
use crate::scaffold::cases::{self, Sample};
use pasted::{is_utf16, Adder};
use std::fs::File;
use std::io::IsTerminal;
use std::path::{Path, PathBuf};

const FROM: Flag = Flag::valued(
    "--from",
    "PATH",
    "copy the cases of a folder, package or file, as --cases reads it",
);
const INPUT: Flag = Flag::valued("--input", "FILE", "take the input from a file");
const EXPECTED: Flag = Flag::valued("--expected", "FILE", "take the expected output from a file");

pub const COMMAND: Command = Command {
    name: "add",
    operands: "[ID [NAME]]",
    operand_count: 0..=2,
    summary: "Add cases, pasted or from files",
    details: "Paste an input and press Ctrl-D, then its output and Ctrl-D. Or paste many samples at once:\n\
              with the page's own headings (예제 입력 1, Sample Input 1), or with a line `---` before each\n\
              output and a line `===` between samples. Cases are called sample-1, sample-2 and so on.\n\
              With no ID, they go to the solution saved last.",
    flags: &[INPUT, EXPECTED, FROM],
    examples: &["1000", "1000 < samples.txt", "1000 big --input big.txt --expected answer.txt", "1000 --from ../downloaded"],
    run: |arguments| run(&Options::parse(arguments)?),
};

struct Options {
    problem: Option<String>,
    name: Option<String>,
    source: Source,
}

enum Source {
    Paste,
    Data(PathBuf),
    Files { input: PathBuf, expected: Option<PathBuf> },
}

impl Options {
    fn parse(arguments: &Arguments) -> Result<Self, Error> {
        let source =
            match (arguments.path(&FROM), arguments.path(&INPUT), arguments.path(&EXPECTED)) {
                (Some(path), None, None) => Source::Data(path),
                (Some(_), ..) => {
                    return Err(Error::Usage("--from brings its own inputs and answers".into()))
                }
                (None, Some(input), expected) => Source::Files { input, expected },
                (None, None, Some(_)) => {
                    return Err(Error::Usage("--expected needs --input".into()))
                }
                (None, None, None) => Source::Paste,
            };
        Ok(Options {
            problem: arguments.operands.first().cloned(),
            name: arguments.operands.get(1).cloned(),
            source,
        })
    }
}

fn run(options: &Options) -> Result<Status, Error> {
    let located = Finder::default().find_or_last(options.problem.as_deref())?;
    let name = options.name.as_deref();
    // Nobody should paste in vain.
    if let (Some(name), Source::Paste) = (name, &options.source) {
        cases::check_name(&located, name)?;
    }
    let folders = located.case_folders();
    scratch::sweep(&folders.inputs);
    scratch::sweep(&folders.expected);
    let mut adder = Adder { located: &located, name, pasted: Vec::new() };
    let added = match &options.source {
        Source::Data(path) => from_data::add(&located, path, name),
        Source::Files { input, expected } => {
            let folder = TempFolder::within(&located.package.work("added"))?;
            let input = stage(input, folder.0.join("in"))?;
            let expected = expected.as_ref().map(|path| stage(path, folder.0.join("out")));
            adder.save(&[Sample { input, expected: expected.transpose()? }])
        }
        Source::Paste if std::io::stdin().is_terminal() => adder.take_typed(),
        Source::Paste => adder.take_piped(),
    };
    match added {
        Ok(()) => Ok(Status::Success),
        Err(error) if adder.pasted.iter().all(u8::is_ascii_whitespace) => Err(error),
        Err(error) => Err(Error::Failure(format!("{error}\n{}", adder.keep_paste()))),
    }
}

/// Copies a file to `copy`, since it may be too large for memory, and a pipe can be read only once.
fn stage(path: &Path, copy: PathBuf) -> Result<Data, Error> {
    let mut source = File::open(path).map_err(cannot("read", path)).map_err(Error::Usage)?;
    let mut file = File::create(&copy).map_err(cannot("write", &copy))?;
    std::io::copy(&mut source, &mut file).map_err(cannot("copy", path)).map_err(Error::Usage)?;
    let data = Data::File(copy);
    if is_utf16(&data.head(2)) {
        let path = files::shown(path);
        return Err(
            format!("{path} is UTF-16, as PowerShell's `>` writes; save it as UTF-8").into()
        );
    }
    Ok(data)
}
