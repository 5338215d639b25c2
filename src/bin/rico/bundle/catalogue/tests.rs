//! Whatever is left unread, and whatever the cache holds, a paste is the one that the whole library gives.

use super::{stub, Catalogue};
use crate::base::{files, scratch::TempFolder};
use crate::bundle::sources::{Arena, Sources};
use crate::bundle::syntax::parse;
use crate::bundle::{bundle, load, output, usage, Crate, Layout};
use std::path::Path;

fn package(root: &Path, name: &str) -> Crate {
    let library = Some(root.join("src/lib.rs"));
    Crate { root: root.into(), library, library_name: name.into(), ..Crate::default() }
}

fn paste(krate: &Crate, solution: &str) -> String {
    bundle(krate, &krate.root.join(solution), Layout::AsWritten, &[]).unwrap().text
}

/// The paste of a single attempt, unless it finds a stub to be live.
fn attempt(krate: &Crate, solution: &str, mut catalogue: Catalogue) -> Option<String> {
    let arena = Arena::default();
    let mut sources = Sources::new(&arena, &krate.root);
    let path = krate.root.join(solution);
    let loaded = load::load(&mut sources, krate, &path, &[], &mut catalogue).unwrap();
    let paste = usage::analyse(&loaded.crates, |names, usage| {
        if catalogue.note_live_stubs(names.outline, usage) {
            return Ok(None);
        }
        Ok(Some(output::write(names, usage, Layout::AsWritten)?.0))
    });
    paste.unwrap()
}

fn paste_of_whole(krate: &Crate, solution: &str) -> String {
    attempt(krate, solution, Catalogue { reads_all: true, ..Catalogue::default() }).unwrap()
}

/// A crate whose impls are in modules that its solution never names.
fn scattered_crate() -> (TempFolder, Crate) {
    let folder = TempFolder::within(&std::env::temp_dir()).unwrap();
    for part in
        include_str!("../../../../tests/tool/crates/unnamed_modules.txt").split("=== ").skip(1)
    {
        let (path, text) = part.split_once('\n').unwrap();
        files::create(&folder.0.join(path), text).unwrap();
    }
    let krate = package(&folder.0, "mine");
    (folder, krate)
}

#[test]
fn a_stub_has_only_what_other_files_can_see() {
    let arena = Arena::default();
    let text = "use super::Tree; use std::ops::Mul; use other::Unused;
        pub struct Walk(u8); struct Hidden; pub enum Side { Left(u8), Right }
        impl Walk { pub fn len(&self) {} }
        macro_rules! times { ($t:ty) => { impl Mul<Walk> for $t {} } } times!(u8);
        impl Tree { pub fn walk(&self) -> Walk { Walk(0) } }";
    let file = parse(Sources::new(&arena, Path::new("")).add(Path::new(""), text)).unwrap();
    assert_eq!(
        stub::of(&file.trees).unwrap().replace([' ', '\n'], ""),
        "usesuper::Tree;pubstructWalk;pubenumSide{Left,Right}implTree{pubfnwalk(self);}"
    );
}

#[test]
fn the_shipped_library_gives_the_same_pastes_at_the_first_attempt() {
    let krate = package(Path::new(env!("CARGO_MANIFEST_DIR")), "ricochet");
    for solution in ["src/templates/solution.rs", "bins/boj10533.rs", ".ci/probes/transform.rs"] {
        let first = attempt(&krate, solution, Catalogue::default());
        assert!(first == Some(paste_of_whole(&krate, solution)), "{solution}");
    }
}

#[test]
fn no_impl_is_missed_in_a_module_that_nothing_names() {
    let (_folder, krate) = scattered_crate();
    assert_eq!(paste(&krate, "bins/p.rs"), paste_of_whole(&krate, "bins/p.rs"));
}

#[test]
fn neither_an_edit_nor_a_damaged_cache_misleads() {
    let (folder, krate) = scattered_crate();
    let cache = folder.0.join("target/rico/cache");
    std::fs::create_dir_all(&cache).unwrap();
    let write = |text: &str| {
        let padded = format!("{text}\n{}", "// Enough to be worth a cache.\n".repeat(2000));
        files::replace(&folder.0.join("src/dead_module.rs"), padded).unwrap()
    };
    write("");
    assert!(!paste(&krate, "bins/p.rs").contains("Display"));
    write("impl std::fmt::Display for crate::shapes::Square {}");
    let edited = paste(&krate, "bins/p.rs");
    assert!(edited.contains("Display"));

    let [entry] = &files::entries(&cache).unwrap()[..] else { panic!("a library has one entry") };
    let whole = std::fs::read_to_string(entry).unwrap();
    for damaged in [&whole[..whole.len() / 2], &whole.replace("Square", "Circle"), ""] {
        files::replace(entry, damaged).unwrap();
        assert_eq!(paste(&krate, "bins/p.rs"), edited);
    }
}
