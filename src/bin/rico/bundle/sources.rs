//! The files that a bundle is made from, kept alive while tokens point into them.

use crate::base::{Diagnostic, Place};
use std::cell::OnceCell;
use std::path::{Path, PathBuf};
use std::sync::Arc;

const MAX_BYTES: u64 = 32 << 20;
const MAX_FILES: usize = 10_000;

#[derive(Debug)]
pub struct SourceFile {
    pub path: PathBuf,
    /// The path as the user knows it.
    pub name: String,
    pub text: String,
}

impl SourceFile {
    /// Where a byte is.
    pub fn place(&self, offset: usize) -> Place {
        let before = &self.text.as_bytes()[..offset.min(self.text.len())];
        let line = before.rsplit(|&byte| byte == b'\n').next().unwrap_or_default();
        let newlines = before.iter().filter(|&&byte| byte == b'\n').count();
        let column = String::from_utf8_lossy(line).chars().count() + 1;
        Place { file: self.name.clone(), line: newlines + 1, column: Some(column) }
    }

    pub fn error(&self, offset: usize, cause: &str) -> Diagnostic {
        Diagnostic { place: Some(self.place(offset)), cause: cause.into() }
    }
}

/// A list that grows through a shared reference, so that earlier entries stay borrowed.
#[derive(Default)]
pub struct Arena(OnceCell<(Arc<SourceFile>, Box<Arena>)>);

pub struct Sources<'a> {
    free: &'a Arena,
    root: &'a Path,
    bytes_read: u64,
    files_read: usize,
    /// Every file that was read, or looked for in vain.
    pub files_wanted: Vec<PathBuf>,
}

impl<'a> Sources<'a> {
    pub fn new(arena: &'a Arena, root: &'a Path) -> Self {
        Sources { free: arena, root, bytes_read: 0, files_read: 0, files_wanted: Vec::new() }
    }

    pub fn name_of(&self, path: &Path) -> String {
        path.strip_prefix(self.root).unwrap_or(path).display().to_string()
    }

    /// The bytes of a file, counted against the limits.
    pub fn read(&mut self, path: &Path) -> Result<Vec<u8>, String> {
        let name = self.name_of(path);
        let unreadable = |error| format!("cannot read {name}: {error}");
        self.files_wanted.push(path.into());
        let metadata = path.metadata().map_err(unreadable)?;
        self.bytes_read += metadata.len();
        self.files_read += 1;
        if !metadata.is_file() {
            Err(format!("cannot read {name}: it is not a regular file"))
        } else if self.bytes_read > MAX_BYTES {
            Err(format!("{name} takes the sources past the limit of {} MiB", MAX_BYTES >> 20))
        } else if self.files_read > MAX_FILES {
            Err(format!("{name} takes the sources past the limit of {MAX_FILES} files"))
        } else {
            std::fs::read(path).map_err(unreadable)
        }
    }

    pub fn read_text(&mut self, path: &Path) -> Result<String, Diagnostic> {
        String::from_utf8(self.read(path)?).map_err(|error| {
            let valid = &error.as_bytes()[..error.utf8_error().valid_up_to()];
            let line = valid.split(|&byte| byte == b'\n').count();
            Diagnostic::at_line(
                &self.name_of(path),
                line,
                "this is not UTF-8; save the file as UTF-8",
            )
        })
    }

    /// Whether a file is there. One that is not is noted, so that a watcher sees it come.
    pub fn exists(&mut self, path: &Path) -> bool {
        let exists = path.exists();
        if !exists {
            self.files_wanted.push(path.into());
        }
        exists
    }

    /// Keeps source text as rustc sees it: with no byte-order mark, and LF for CRLF.
    pub fn add(&mut self, path: &Path, text: &str) -> &'a Arc<SourceFile> {
        let text = text.strip_prefix('\u{feff}').unwrap_or(text).replace("\r\n", "\n");
        self.store(SourceFile { path: path.into(), name: self.name_of(path), text })
    }

    /// Keeps text that the bundler wrote.
    pub fn keep(&mut self, text: String) -> &'a str {
        &self.store(SourceFile { path: PathBuf::new(), name: String::new(), text }).text
    }

    fn store(&mut self, file: SourceFile) -> &'a Arc<SourceFile> {
        let (file, next) = self.free.0.get_or_init(|| (Arc::new(file), Box::default()));
        self.free = next;
        file
    }
}
