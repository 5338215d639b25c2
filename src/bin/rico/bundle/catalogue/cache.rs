//! The surveys of one library's files, kept from run to run in one file. Each is found by a hash of the
//! text that it was made from, so none can be stale.

use super::hints::Hints;
use super::reach::Reach;
use super::survey::Survey;
use crate::base::files;
use crate::bundle::krate::Crate;
use crate::bundle::tables::HashMap;
use std::collections::hash_map::DefaultHasher;
use std::hash::{Hash, Hasher};
use std::path::{Path, PathBuf};
use std::rc::Rc;

/// Less source than this is surveyed again in about a millisecond, and leaves no file behind.
const WORTH_KEEPING: usize = 32 << 10;

pub struct Cache {
    path: Option<PathBuf>,
    stored: HashMap<u64, Rc<Survey>>,
    /// The surveys that were asked for, which are the ones to keep.
    current: Vec<u64>,
    bytes: usize,
    has_changed: bool,
}

impl Cache {
    /// `library` is the root file of a library that `package` uses.
    pub fn open(package: &Crate, library: &Path) -> Self {
        // Another build of the tool may survey in another way.
        let tool = std::env::current_exe().and_then(|tool| tool.metadata());
        let build = tool.and_then(|tool| Ok((tool.len(), tool.modified()?))).ok();
        let name = build.map(|build| format!("{:016x}", hash(&(build, library))));
        let path = package.cache_folder().zip(name).map(|(folder, name)| folder.join(name));
        let text = path.as_ref().and_then(|path| std::fs::read_to_string(path).ok());
        let stored = text.and_then(|text| decode(&text)).unwrap_or_default();
        Cache { path, stored, current: Vec::new(), bytes: 0, has_changed: false }
    }

    pub fn survey(&mut self, text: &str) -> Rc<Survey> {
        let key = hash(text);
        self.current.push(key);
        self.bytes += text.len();
        self.has_changed |= !self.stored.contains_key(&key);
        self.stored.entry(key).or_insert_with(|| Survey::of(text).into()).clone()
    }

    /// A cache that cannot be written only costs time, so that is no error.
    pub fn save(&self) {
        if let (Some(path), true) = (&self.path, self.has_changed && self.bytes >= WORTH_KEEPING) {
            let _ = files::replace(path, self.encode());
        }
    }

    /// A hash of the rest, and then each field after its length.
    fn encode(&self) -> String {
        let mut text = String::new();
        for key in &self.current {
            let Survey { is_broken, stub, modules, hints, reach } = &*self.stored[key];
            let head = format!("{key} {is_broken} {}", stub.is_some());
            let stub = stub.as_deref().unwrap_or_default();
            let Reach { imports, stub_imports, types, borrowed, anchors } = reach;
            let Hints { outer, inner } = hints;
            for field in [
                &head,
                stub,
                modules,
                outer,
                inner,
                imports,
                stub_imports,
                types,
                borrowed,
                anchors,
            ] {
                text += &format!("{}\n{field}", field.len());
            }
        }
        format!("{}\n{text}", hash(text.as_str()))
    }
}

/// `None` if the text is damaged.
fn decode(text: &str) -> Option<HashMap<u64, Rc<Survey>>> {
    let (sum, mut rest) = text.split_once('\n')?;
    if sum.parse() != Ok(hash(rest)) {
        return None;
    }
    let mut field = || {
        let (length, tail) = rest.split_once('\n')?;
        let field = tail.get(..length.parse().ok()?)?;
        rest = &tail[field.len()..];
        Some(field.to_owned())
    };
    let mut surveys = HashMap::default();
    while let Some(head) = field() {
        let [key, is_broken, has_stub] = head.split(' ').collect::<Vec<_>>()[..] else {
            return None;
        };
        let survey = Survey {
            is_broken: is_broken.parse().ok()?,
            stub: has_stub.parse::<bool>().ok()?.then_some(field()?),
            modules: field()?,
            hints: Hints { outer: field()?, inner: field()? },
            reach: Reach {
                imports: field()?,
                stub_imports: field()?,
                types: field()?,
                borrowed: field()?,
                anchors: field()?,
            },
        };
        surveys.insert(key.parse().ok()?, Rc::new(survey));
    }
    Some(surveys)
}

/// Several times as fast as a `digest`. It may differ between builds, which share no cache.
fn hash(value: &(impl Hash + ?Sized)) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
