//! What a folder of loose files has in place of a manifest: the tool's library, and its judge's crates.

use super::{carried, dependencies, layout::Package};
use crate::base::{files, Diagnostic};
use crate::bundle::Crate;

impl Package {
    /// The same folder, ready to be built in. Each of `crates` is a name, and its entry in a manifest.
    pub fn equipped(&self, crates: &[(&str, String)]) -> Result<Package, Diagnostic> {
        carried::unpack(&self.cache())?;
        let mut package = Package::loose(&self.root)?;
        if crates.is_empty() {
            return Ok(package);
        }
        let mut manifest = String::from(
            "[package]\nname = \"rico-loose\"\nversion = \"0.0.0\"\nedition = \"2021\"\n\
             [lib]\npath = \"empty.rs\"\n[workspace]\n[dependencies]\n",
        );
        let wanted = &mut package.krate.dependencies;
        for (name, entry) in crates {
            manifest += &format!("{name} = {entry}\n");
            wanted.declared.push(name.replace('-', "_"));
        }
        let root = self.cache().entry(&manifest, "Cargo.toml", |folder| {
            files::replace(&folder.join("empty.rs"), "")?;
            files::replace(&folder.join("Cargo.toml"), &manifest)
        })?;
        package.lock_file = root.join("Cargo.lock");
        wanted.resolver = Some(dependencies::of_solution);
        wanted.resolved = dependencies::of_solution(&Crate { root, ..Crate::default() }).into();
        Ok(package)
    }
}
