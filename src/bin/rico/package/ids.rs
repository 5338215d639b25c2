//! Giving each solution of a package an id of its own, from as much of its path as that takes.
//!
//! An id names a folder of cases, so it must stay with its file when others come. A folder whose
//! owner is on record keeps it. One that two files might own goes to neither.

use crate::base::digest;
use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::{Path, PathBuf};

#[derive(Clone)]
pub struct Solution {
    pub id: String,
    pub path: PathBuf,
    /// Cases that may be its own, and that it is not judged on.
    pub dispute: Option<Dispute>,
}

#[derive(Clone)]
pub struct Dispute {
    /// The name of their folder.
    pub name: String,
    /// Another file that may own them.
    pub rival: PathBuf,
}

/// A file that needs an id.
#[derive(Clone)]
pub struct Candidate {
    pub path: PathBuf,
    /// Its name without any of its path, under which it may have cases already.
    pub short_name: String,
    /// The ids that would suit it, the shortest first.
    pub names: Vec<String>,
    /// Whether the first is a binary's name, which comes before one made from a path.
    pub is_binary: bool,
    /// Whether it is neither listed nor in a folder that is meant for solutions.
    pub is_elsewhere: bool,
}

/// The folders of cases that are there, by name, each with its owner if that is on record.
pub type Stored = HashMap<String, Option<PathBuf>>;

/// The names for a path from the package's root: its last part, then its last two, and so on.
pub fn names_by_path(path: &Path) -> Vec<String> {
    let bare = path.with_extension("");
    let mut parts: Vec<_> = bare.iter().map(|part| part.to_string_lossy()).collect();
    parts.retain(|part| !part.contains(['/', '\\', ':']));
    for filler in ["main", "src"] {
        if parts.len() > 1 && parts[parts.len() - 1] == filler {
            parts.pop();
        }
    }
    let mut names: Vec<_> = (0..parts.len()).rev().map(|at| parts[at..].join("_")).collect();
    let is_in_folder = parts.len() > 1 && !["bins", "src"].contains(&&*parts[parts.len() - 2]);
    if is_in_folder && is_commonplace(&names[0]) {
        names.remove(0);
    }
    // `a_b/c.rs` and `a/b_c.rs` are alike even in full.
    let mark = digest(path.to_string_lossy().replace('\\', "/")) % (1 << 24);
    names.push(format!("{}_{mark:06x}", names[0]));
    names
}

/// Whether every contest or every problem has a file of this name.
fn is_commonplace(name: &str) -> bool {
    let words = ["solution", "solve", "sol", "answer", "code"];
    name.chars().count() <= 2 || words.contains(&&*name.to_lowercase())
}

pub fn assign(candidates: &[Candidate], stored: &Stored) -> Vec<Solution> {
    let unnamed = |candidate: &Candidate| Solution {
        id: String::new(),
        path: candidate.path.clone(),
        dispute: None,
    };
    let mut assignment = Assignment {
        candidates,
        stored,
        solutions: candidates.iter().map(unnamed).collect(),
        taken: HashSet::new(),
    };
    assignment.follow_records();
    assignment.note_orphans();
    assignment.name_binaries();
    assignment.keep_short_names();
    let longest = candidates.iter().map(|candidate| candidate.names.len()).max().unwrap_or(0);
    for level in 0..longest {
        assignment.try_names(level);
    }
    assignment.solutions
}

struct Assignment<'a> {
    candidates: &'a [Candidate],
    stored: &'a Stored,
    /// One for each candidate, whose id is empty until it is given one.
    solutions: Vec<Solution>,
    /// In lower case, since some systems tell no folders apart by case.
    taken: HashSet<String>,
}

impl Assignment<'_> {
    fn give(&mut self, at: usize, id: &str) {
        self.solutions[at].id = id.into();
        self.taken.insert(id.to_lowercase());
    }

    fn is_open(&self, at: usize) -> bool {
        self.solutions[at].id.is_empty()
    }

    fn is_owned(&self, name: &str) -> bool {
        matches!(self.stored.get(name), Some(Some(_)))
    }

    /// The candidates by the name that each asks for, if any.
    fn group(&self, name: impl Fn(usize) -> Option<String>) -> BTreeMap<String, Vec<usize>> {
        let mut groups: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for at in 0..self.candidates.len() {
            if let Some(name) = name(at) {
                groups.entry(name).or_default().push(at);
            }
        }
        groups
    }

    fn follow_records(&mut self) {
        for (at, Candidate { path, short_name, names, .. }) in self.candidates.iter().enumerate() {
            let is_its =
                |name: &&String| matches!(self.stored.get(*name), Some(Some(it)) if it == path);
            if let Some(name) = names.iter().chain([short_name]).find(is_its) {
                self.give(at, name);
            }
        }
    }

    /// Cases whose owner is gone may be those of a file that would have had their name.
    fn note_orphans(&mut self) {
        for (at, Candidate { short_name, names, .. }) in self.candidates.iter().enumerate() {
            for name in names.iter().chain([short_name]) {
                let Some(Some(owner)) = self.stored.get(name) else { continue };
                if self.is_open(at) && !self.taken.contains(&name.to_lowercase()) {
                    self.solutions[at].dispute =
                        Some(Dispute { name: name.clone(), rival: owner.clone() });
                }
            }
        }
    }

    fn name_binaries(&mut self) {
        let candidates = self.candidates;
        let own = |at: usize| candidates[at].is_binary.then(|| candidates[at].names[0].clone());
        for (name, group) in self.group(own) {
            let [at] = group[..] else { continue };
            // `src/main.rs` may have its cases under `main`.
            let is_stored_otherwise = !self.stored.contains_key(&name)
                && self.stored.contains_key(&candidates[at].short_name);
            if self.is_open(at) && !self.is_owned(&name) && !is_stored_otherwise {
                self.give(at, &name);
            }
        }
    }

    /// Cases under a short name, with no owner on record, stay with the only file of that name.
    fn keep_short_names(&mut self) {
        let candidates = self.candidates;
        for (name, mut group) in self.group(|at| Some(candidates[at].short_name.clone())) {
            if group.iter().any(|&at| !candidates[at].is_elsewhere) {
                group.retain(|&at| !candidates[at].is_elsewhere);
            }
            if self.stored.get(&name) != Some(&None) || self.taken.contains(&name.to_lowercase()) {
                continue;
            }
            if group.len() > 1 {
                self.dispute(&name, &group);
                continue;
            }
            let first = &candidates[group[0]].names[0];
            if self.is_open(group[0]) && (*first == name || !self.stored.contains_key(first)) {
                self.give(group[0], &name);
            }
        }
    }

    /// Gives out each name at this place of the lists, if just one file asks for it.
    fn try_names(&mut self, level: usize) {
        let candidates = self.candidates;
        let asked = |at: usize| candidates[at].names.get(level).filter(|_| self.is_open(at));
        for (key, group) in self.group(|at| Some(asked(at)?.to_lowercase())) {
            let name = &candidates[group[0]].names[level];
            if self.taken.contains(&key) || self.is_owned(name) {
                continue;
            }
            match group[..] {
                [only] => self.give(only, name),
                _ if self.stored.contains_key(name) => self.dispute(name, &group),
                _ => {}
            }
        }
    }

    fn dispute(&mut self, name: &str, group: &[usize]) {
        self.taken.insert(name.to_lowercase());
        for (place, &at) in group.iter().enumerate() {
            let rival = self.candidates[group[(place + 1) % group.len()]].path.clone();
            self.solutions[at].dispute = Some(Dispute { name: name.into(), rival });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use ricochet::random::Random;

    fn candidate(path: &str) -> Candidate {
        let path = PathBuf::from(path);
        let short_name = path.file_stem().unwrap().to_string_lossy().into_owned();
        Candidate {
            is_binary: path.parent() == Some("bins".as_ref()),
            is_elsewhere: !path.starts_with("bins"),
            names: names_by_path(&path),
            short_name,
            path,
        }
    }

    #[test]
    fn an_id_takes_as_much_of_the_path_as_it_needs() {
        let (paths, ids): (Vec<_>, Vec<_>) = [
            ("_1000/main.rs", "_1000"),
            ("abc300/a.rs", "abc300_a"),
            ("abc301/b/src/main.rs", "abc301_b"),
            ("bins/sum.rs", "sum"),
            ("old/sum.rs", "old_sum"),
            ("easy/only.rs", "only"),
            ("2023/day1/c.rs", "2023_day1_c"),
            ("2024/day1/c.rs", "2024_day1_c"),
        ]
        .into_iter()
        .map(|(path, id)| (candidate(path), id))
        .unzip();
        let given = assign(&paths, &Stored::new());
        assert_eq!(given.iter().map(|solution| &solution.id).collect::<Vec<_>>(), ids);
    }

    #[test]
    fn whatever_files_come_ids_differ_and_cases_stay_with_their_owner() {
        let parts = ["a", "A", "b", "a_b", "bins", "main", "src", "sum"];
        let mut random = Random::new(1);
        for _ in 0..300 {
            let (mut candidates, mut stored) = (Vec::<Candidate>::new(), Stored::new());
            for _ in 0..12 {
                let path: Vec<_> = (0..random.range(1..=3)).map(|_| *random.pick(&parts)).collect();
                let new = candidate(&(path.join("/") + ".rs"));
                if candidates.iter().any(|known| known.path == new.path) {
                    continue;
                }
                candidates.push(new);
                let given = assign(&candidates, &stored);
                let ids: HashSet<_> = given.iter().map(|solution| &solution.id).collect();
                assert!(ids.len() == given.len() && !ids.contains(&String::new()), "{ids:?}");
                for (id, owner) in &stored {
                    let holder = given.iter().find(|solution| solution.id == *id);
                    assert_eq!(holder.map(|solution| &solution.path), owner.as_ref());
                }
                let chosen = random.pick(&given);
                stored.insert(chosen.id.clone(), Some(chosen.path.clone()));
            }
        }
    }
}
