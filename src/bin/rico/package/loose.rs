//! What a folder of loose files has in place of a manifest: the tool's library, and its judge's crates.

use super::{carried, dependencies, layout::Package};
use crate::base::{digest, files, Diagnostic};
use crate::bundle::Crate;

impl Package {
    /// The same folder, ready to be built in. Each of `crates` is a name, and its entry in a manifest.
    pub fn equipped(&self, crates: &[(&str, String)]) -> Result<Package, Diagnostic> {
        let target = self.home.join("target");
        if !target.exists() {
            // No project has told git about it.
            files::create(&target.join(".gitignore"), "*\n")?;
        }
        carried::unpack(&self.shared_work(carried::folder_name()))?;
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
        let root = self.shared_work("crates").join(format!("{:016x}", digest(&manifest)));
        files::create(&root.join("empty.rs"), "")?;
        files::create(&root.join("Cargo.toml"), manifest)?;
        package.lock_file = root.join("Cargo.lock");
        wanted.resolver = Some(dependencies::of_solution);
        wanted.resolved = dependencies::of_solution(&Crate { root, ..Crate::default() }).into();
        Ok(package)
    }
}
