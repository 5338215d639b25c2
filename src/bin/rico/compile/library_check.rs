//! Whether a copy of a library type-checks, for `rico update`.

use super::provided;
use super::toolchain::{choose, compiler, Toolchain};
use crate::base::{files, scratch::TempFolder};
use crate::package::Package;
use std::path::{Path, PathBuf};

pub struct LibraryCheck {
    toolchain: Toolchain,
    flags: Vec<String>,
    scratch: PathBuf,
}

impl LibraryCheck {
    /// `is_own` is whether it is the package's own library, which has its edition, features and
    /// dependencies. An error means that the compiler cannot be relied on.
    pub fn new(package: &Package, is_own: bool) -> Result<Self, String> {
        let toolchain = Toolchain::probe(&choose(None), &package.root)?;
        let edition = if is_own { &package.edition } else { "2021" };
        let mut flags = vec!["--edition".to_owned(), edition.into()];
        if is_own {
            for feature in &package.krate.features {
                flags.extend(["--cfg".into(), format!("feature={feature:?}")]);
            }
            if let Some(resolved) = package.krate.resolve() {
                let direct = &resolved.as_ref().map_err(String::clone)?.direct;
                flags.extend(provided::flags(package, &package.krate, direct, &toolchain)?);
            }
        }
        let check = LibraryCheck { toolchain, flags, scratch: package.scratch() };
        let folder = check.folder()?;
        files::replace(&folder.0.join("empty.rs"), "")?;
        if !check.passes(&folder.0, "empty.rs")? {
            return Err(format!(
                "rustc {} cannot check even an empty library here",
                check.toolchain.version
            ));
        }
        Ok(check)
    }

    /// A place for a copy.
    pub fn folder(&self) -> Result<TempFolder, String> {
        TempFolder::within(&self.scratch)
    }

    /// `root` is the library's root file, from `folder`.
    pub fn passes(&self, folder: &Path, root: &str) -> Result<bool, String> {
        let rustc = &self.toolchain.rustc;
        let mut command = compiler(rustc, folder);
        command.args(&self.flags).args(["--crate-type", "lib", "--crate-name", "ricochet"]);
        command.args(["--emit", "metadata", "--cap-lints", "allow", root]);
        let status = command.output().map_err(files::cannot("run", rustc))?.status;
        match status.code() {
            Some(code @ (0 | 1)) => Ok(code == 0),
            _ => Err(format!("rustc itself failed ({status})")),
        }
    }
}
