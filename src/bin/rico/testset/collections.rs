//! Finding a problem in the collection that the package names for its judge.

use super::layouts;
use super::set::TestSet;
use crate::base::files;
use crate::problem::{pages, Problem};

/// The problem's tests there, if its judge has a collection and that has a folder for it.
pub fn in_collection(problem: &Problem) -> Result<Option<TestSet>, String> {
    let judge = problem.site.key;
    let Some(collection) = problem.package().settings.collections.get(judge) else {
        return Ok(None);
    };
    if !collection.is_dir() {
        return Err(format!(
            "there is no folder {}, which Cargo.toml names as the collection for `{judge}`",
            files::shown(collection)
        ));
    }
    // The address comes first, since a second solution of a problem has an id of its own.
    let by_address = problem.header.url.as_deref().and_then(pages::id_of);
    for id in by_address.as_deref().into_iter().chain([problem.id()]) {
        let bare = problem.site.number_in(id).unwrap_or(id);
        for name in [bare, id, number_at_start(bare)] {
            let folder = collection.join(name);
            if !name.is_empty() && files::exists(&folder) {
                return layouts::open_collected(&folder).map(Some);
            }
        }
    }
    Ok(None)
}

/// The `1260` of `1260_fast`.
fn number_at_start(id: &str) -> &str {
    let (number, _) = id.split_once(['_', '-']).unwrap_or_default();
    if crate::problem::sites::is_number(number) {
        number
    } else {
        ""
    }
}
