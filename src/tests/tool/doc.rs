//! `rico doc`, on the carried library and on a user's own.

use crate::sandbox::{Run, Sandbox};

/// The titles of the calls that are shown in full.
fn titles(run: &Run) -> Vec<&str> {
    let headings = run.out.lines().filter(|line| !line.starts_with(' '));
    headings.filter_map(|line| Some(line.split_once("  in ")?.0)).collect()
}

const ROPES: &str = r##"
const NOISE: (&str, char, &str) = ("} \" pub fn in_a_string() {", '{', r#"" }"#);
/* /* } */ pub fn in_a_comment() {} */

/// A text in pieces; see [`knot`](super::knot). Methods take O(log (n + m)).
///
/// # Panics
/// If it is empty.
///
/// ```
/// # let unseen = 1;
/// let rope = Rope::new();
/// ```
#[doc(alias("piece table", "밧줄 자료 구조"))]
#[doc(alias = "cord")]
pub struct Rope<'a, T> {
    /// How long it is.
    pub length: Result<usize, T>,
    secret: &'a T,
}

impl<'a, T: Fn() -> u8> Rope<'a, T> {
    /// Cuts it in two.
    pub fn snip(
        &mut self,
        mut at: usize,
    ) -> Self {
        todo!()
    }

    pub(crate) fn fray(&self) {}
}

/// Joins ropes, in O(k).
pub const fn splice_ropes() {}

pub fn not_exported() {}
"##;

fn with_ropes() -> Sandbox {
    let sandbox = Sandbox::bare();
    sandbox.write("src/lib.rs", "pub mod text;");
    sandbox.write("src/text/mod.rs", "mod ropes;\npub use ropes::{splice_ropes as splice, Rope};");
    sandbox.write("src/text/ropes.rs", ROPES);
    sandbox
}

#[test]
fn a_type_is_shown_with_its_cost_its_example_and_its_members() {
    with_ropes().rico("doc 밧줄 자료 구조").exits(0).prints(
        "Rope  in mine::text, src/text/ropes.rs
  struct Rope<'a, T>
  A text in pieces; see `knot`. Methods take O(log (n + m)).
  Panics: If it is empty.
  Also called: piece table, 밧줄 자료 구조, cord
  Example:
    let rope = Rope::new();
  It has:
    length: Result<usize, T>
        How long it is.
    fn snip(&mut self, at: usize) -> Self
        Cuts it in two.
",
    );
}

#[test]
fn a_method_has_the_cost_and_the_example_of_its_type() {
    let sandbox = with_ropes();
    for words in ["snip", "Rope::snip", "mine::text::Rope::snip", "cord snip"] {
        let run = sandbox.rico(&format!("doc {words}")).exits(0);
        assert_eq!(titles(&run), ["Rope::snip"]);
        run.says("From `Rope`: Methods take O(log (n + m)).").says("let rope = Rope::new();");
    }
}

#[test]
fn only_what_a_solution_can_name_is_found() {
    let sandbox = with_ropes();
    assert_eq!(titles(&sandbox.rico("doc splice").says("Joins ropes, in O(k).")), ["splice"]);
    for unseen in ["not_exported", "Rope::fray", "in_a_string", "in_a_comment", "Rope::secret"] {
        sandbox.rico(&format!("doc {unseen}")).lacks(&format!("{unseen}  in"));
    }
    sandbox.rico("doc dijsktra").exits(1).says("did you mean `dijkstra`?");
    sandbox.rico("doc").exits(2);
}

#[test]
fn a_half_written_file_is_read_as_far_as_it_goes() {
    let sandbox = with_ropes();
    let start = ROPES.find("impl<").unwrap();
    for end in (start..ROPES.len()).step_by(29) {
        sandbox.write("src/text/ropes.rs", format!("{}\"'\\한", &ROPES[..end]));
        assert_eq!(titles(&sandbox.rico("doc cord").exits(0)), ["Rope"]);
    }
}

#[test]
fn the_carried_library_answers_beside_loose_files_the_best_match_first() {
    let folder = Sandbox::outside();
    for (words, best) in [
        ("dijkstra", "dijkstra"),
        ("dijk", "dijkstra"),
        ("segment tree", "SegmentTree"),
        ("union find", "Dsu"),
        ("분리 집합", "Dsu"),
        ("Knuth optimisation", "BestMerges"),
        ("fenwick sum", "Fenwick::sum"),
        ("chmin", "chmin!"),
        ("Reader::indices", "Reader::indices"),
        ("Chars", "Chars"),
        ("세그먼트 트리", "SegmentTree"),
        ("볼록껍질", "convex_hull"),
    ] {
        let run = folder.0.rico(&format!("doc {words}")).exits(0);
        assert_eq!(titles(&run)[0], best, "{words}");
    }
    let [few, all] = ["", "--all"].map(|flag| folder.0.rico(&format!("doc tree {flag}")));
    assert!(titles(&few).len() < titles(&all).len());
    few.says("See also:").says("more, which --all shows");
    assert!(!folder.0.has("target"));
}

#[test]
fn a_crates_own_copy_is_read_in_place_of_the_carried_one() {
    let sandbox = with_ropes();
    sandbox.write("src/main.rs", "fn main() {}");
    sandbox.rico("init .").exits(0);
    sandbox.write("ricochet/src/lib.rs", "/// Mine now.\npub fn dijkstra() {}");
    let run = sandbox.rico("doc dijkstra").exits(0).says("ricochet/src/lib.rs").says("Mine now.");
    assert_eq!(titles(&run), ["dijkstra"]);
    sandbox.rico("doc cord").exits(0);
}
