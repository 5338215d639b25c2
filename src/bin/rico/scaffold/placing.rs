//! Where a new problem goes: with the package's other solutions, and never beside a twin.

use crate::base::{files, Error};
use crate::package::{Package, COMPETE_CONFIG};
use crate::problem::{contest, no_package, pages, sites::Site, Finder, Located, Reach};
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// The solution of a problem, if the repository has one; or else the file that would be it.
pub fn place(finder: &mut Finder, id: &str, url: Option<&str>) -> Result<Located, Error> {
    let mut all = finder.solutions(Reach::Repository)?;
    let here = finder.package()?;
    let is_called_so = |located: &&Located| located.id == id && located.package.root == here.root;
    let known = all.iter().find(is_called_so);
    if let Some(known) = known.or_else(|| all.iter().find(|located| located.solves(id, url))) {
        return Ok(known.clone());
    }
    contest::sort_by_age(&mut all);
    let package = package_for(here, id, &all)?;
    all.retain(|located| located.package.root == package.root);
    Ok(Located::at(&package, &path_for(&package, id, &all)))
}

/// The current one, unless another is that of the problem's contest. From the top of a workspace,
/// that of the solution saved last.
fn package_for(here: Arc<Package>, id: &str, recent: &[Located]) -> Result<Arc<Package>, Error> {
    if !here.is_loose && here.compete.is_none() {
        return Ok(here);
    }
    let contest_of = |id: &str| Some(contest::split(id)?.0.to_owned()).filter(|it| !it.is_empty());
    let is_rival = |located: &&Located| {
        let own = located.url().and_then(|url| pages::id_of(&url)).unwrap_or(located.id.clone());
        contest_of(id).is_some() && contest_of(&own) == contest_of(id)
    };
    if let Some(rival) = recent.iter().find(is_rival) {
        return Ok(rival.package.clone());
    }
    if !here.is_loose || here.home.join(COMPETE_CONFIG).is_file() || !here.solutions().is_empty() {
        return Ok(here);
    }
    // Below a folder that is no repository, the files may be anybody's.
    let member = recent.iter().find(|located| located.package.home == here.home);
    member.map(|located| located.package.clone()).ok_or_else(no_package)
}

/// `recent` are the package's solutions, from the one saved last on.
fn path_for(package: &Package, id: &str, recent: &[Located]) -> PathBuf {
    // A folder that is named for one problem is no place for another.
    let is_usual = package.is_loose
        || recent.first().is_some_and(Located::is_in_titled_folder)
        || recent.iter().any(Located::is_in_usual_place);
    let model = recent.iter().find(|located| located.path != package.main_file());
    let model = match model {
        Some(model) if !is_usual => model,
        None if !recent.is_empty() => {
            return package.main_file().with_file_name("bin").join(format!("{id}.rs"))
        }
        _ => return package.usual_place(id),
    };
    let mut folder = model.unit().with_file_name("");
    let mut name = id;
    let is_top = ["", "bins", "src", "src/bin"].iter().any(|top| folder == package.root.join(top));
    if contest::is_letter(&model.unit_name()) && !is_top {
        (folder, name) = in_contests_folder(&folder, id);
        let mut folders = recent.iter().map(|located| located.unit().with_file_name(""));
        folder = folders.find(|known| known.file_name() == folder.file_name()).unwrap_or(folder);
    }
    match model.path.strip_prefix(model.unit()) {
        Ok(inside) if inside != Path::new("") => folder.join(name).join(inside),
        _ => folder.join(format!("{name}.rs")),
    }
}

/// The folder and the name for an id, where each contest has a folder as `model` is.
fn in_contests_folder<'i>(model: &Path, id: &'i str) -> (PathBuf, &'i str) {
    let site = Site::of(None, id);
    match contest::split(id) {
        Some(("", letter)) => (model.into(), letter),
        Some((contest, letter)) => {
            // `abc300` says enough without its judge, and `1850` does not.
            let bare = site.number_in(contest).filter(|it| it.starts_with(char::is_alphabetic));
            let is_prefixed = site.number_in(&files::name_of(model)).is_some();
            (model.with_file_name(bare.filter(|_| !is_prefixed).unwrap_or(contest)), letter)
        }
        None => (model.with_file_name(""), id),
    }
}
