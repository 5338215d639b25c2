//! Finding the programs in `bins/support/`.

use super::layout::Package;
use crate::base::{files, text::suggestion};
use std::path::PathBuf;

/// A name with no extension means the first of these that is there.
pub const EXTENSIONS: [&str; 4] = ["rs", "cpp", "cc", "py"];

impl Package {
    /// The file of a support program: in `bins/support/`, else in one family's folder there.
    pub fn support(&self, name: &str) -> Result<PathBuf, String> {
        let has_extension =
            name.rsplit_once('.').is_some_and(|(_, extension)| EXTENSIONS.contains(&extension));
        let files = if has_extension {
            vec![name.to_owned()]
        } else {
            EXTENSIONS.map(|extension| format!("{name}.{extension}")).into()
        };
        let folders = self.support_folders();
        for file in &files {
            let found: Vec<PathBuf> = folders
                .iter()
                .map(|folder| folder.join(file))
                .filter(|path| path.is_file())
                .collect();
            match &found[..] {
                [] => {}
                [one, other, ..] if *one != folders[0].join(file) => {
                    return Err(format!(
                        "is both {} and {}; write it as `FOLDER/{name}`",
                        files::shown(one),
                        files::shown(other)
                    ))
                }
                [path, ..] => return Ok(path.clone()),
            }
        }
        let entries = folders.iter().flat_map(|folder| files::entries(folder).unwrap_or_default());
        let known = entries.filter_map(|path| {
            EXTENSIONS.iter().find_map(|extension| files::stem(&path, extension)).map(String::from)
        });
        Err(format!(
            "is missing (no file {}){}",
            files::shown(&folders[0].join(&files[0])),
            suggestion(name, known)
        ))
    }

    pub fn support_folder(&self) -> PathBuf {
        self.root.join("bins").join("support")
    }

    /// That folder, and then the families'.
    fn support_folders(&self) -> Vec<PathBuf> {
        let mut folders = files::entries(&self.support_folder()).unwrap_or_default();
        folders.retain(|path| path.is_dir());
        folders.sort();
        folders.insert(0, self.support_folder());
        folders
    }
}
