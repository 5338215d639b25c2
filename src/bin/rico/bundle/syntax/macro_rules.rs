//! Applying the rules of a `macro_rules!`.
//!
//! As in the compiler, what a variable stood for stays one unseen group, so that a macro that it is
//! passed on to cannot take it apart. [`flatten`] removes those groups.

use super::fragment::{self, Extent};
use super::token::TokenKind;
use super::tree::{walk, Tree, Trees};
use crate::bundle::tables::HashMap;

pub struct Transcription<'a> {
    pub trees: Vec<Tree<'a>>,
    /// Whether the compiler surely takes the same rule, and the same fragments.
    pub is_exact: bool,
}

/// What the first rule that fits makes of the arguments.
pub fn apply<'a>(rules: &[Tree<'a>], arguments: &[Tree<'a>]) -> Option<Transcription<'a>> {
    let arguments = without_docs(arguments);
    let mut matcher = Matcher { is_exact: true };
    for rule in rules.split(|tree| tree.text() == ";").filter(|rule| rule.len() == 3) {
        let mut matches = Matches::default();
        if matcher.take(rule.inside(0), &arguments, &mut matches).is_some_and(<[Tree]>::is_empty) {
            return Some(Transcription {
                trees: transcribe(rule.inside(2), &matches),
                is_exact: matcher.is_exact,
            });
        }
    }
    None
}

/// The trees as source text would have them: an expression keeps its unity in round brackets.
pub fn flatten(trees: Vec<Tree>) -> Vec<Tree> {
    let mut out = Vec::with_capacity(trees.len());
    for tree in trees {
        let Tree::Group(mut group) = tree else {
            out.push(tree);
            continue;
        };
        group.trees = flatten(std::mem::take(&mut group.trees));
        if group.open.kind != TokenKind::Fragment {
            out.push(Tree::Group(group));
        } else if group.open.text == "$expr" && group.trees.len() > 1 {
            let open = group.open.made(TokenKind::Open, "(").spaced(group.open.before, "");
            out.push(Tree::group(open, group.trees, group.close.made(TokenKind::Close, ")")));
        } else {
            if let Some(first) = group.trees.first_mut() {
                first.first_mut().before = group.open.before;
            }
            out.append(&mut group.trees);
        }
    }
    out
}

fn without_docs<'a>(trees: &[Tree<'a>]) -> Vec<Tree<'a>> {
    let copy = |tree: &Tree<'a>| match tree {
        Tree::Leaf(_) => tree.clone(),
        Tree::Group(group) => {
            Tree::group(group.open.clone(), without_docs(&group.trees), group.close.clone())
        }
    };
    trees.iter().filter(|tree| tree.first().kind != TokenKind::Doc).map(copy).collect()
}

enum Matched<'t, 'a> {
    Fragment {
        kind: &'a str,
        trees: &'t [Tree<'a>],
    },
    /// One for each turn of a repetition.
    Turns(Vec<Matched<'t, 'a>>),
}

type Matches<'t, 'a> = HashMap<&'a str, Matched<'t, 'a>>;

/// `$(body) separator operator`
struct Repetition<'t, 'a> {
    body: &'t [Tree<'a>],
    separator: &'t [Tree<'a>],
    operator: &'a str,
}

impl<'t, 'a> Repetition<'t, 'a> {
    fn starting(trees: &'t [Tree<'a>]) -> Option<Self> {
        if (trees.text(0), trees.text(1)) != ("$", "(") {
            return None;
        }
        let end = (2..5).find(|&at| matches!(trees.text(at), "*" | "+" | "?"))?;
        Some(Repetition {
            body: trees.inside(1),
            separator: &trees[2..end],
            operator: trees.text(end),
        })
    }

    fn length(&self) -> usize {
        3 + self.separator.len()
    }

    fn variables(&self) -> Vec<&'a str> {
        let mut names = Vec::new();
        walk(self.body, &mut |trees, at| {
            if let ("$", Some(name)) = (trees.text(at), trees.word(at + 1)) {
                names.push(name.name());
            }
        });
        names
    }
}

struct Matcher {
    is_exact: bool,
}

impl Matcher {
    /// Matches the start of the input, and returns the rest.
    fn take<'t, 'a>(
        &mut self,
        mut pattern: &[Tree<'a>],
        mut input: &'t [Tree<'a>],
        matches: &mut Matches<'t, 'a>,
    ) -> Option<&'t [Tree<'a>]> {
        while !pattern.is_empty() {
            if let Some(repetition) = Repetition::starting(pattern) {
                input = self.take_turns(&repetition, input, matches)?;
                pattern = &pattern[repetition.length()..];
            } else if let ("$", Some(name), ":") =
                (pattern.text(0), pattern.word(1), pattern.text(2))
            {
                let kind = pattern.text(3);
                let length = match fragment::extent(kind, input, pattern.text(4)) {
                    Extent::None => return None,
                    Extent::Exact(length) => length,
                    Extent::Guess(length) => {
                        self.is_exact = false;
                        length
                    }
                };
                matches.insert(name.name(), Matched::Fragment { kind, trees: &input[..length] });
                input = &input[length..];
                pattern = pattern.tail(4);
            } else if pattern.text(0) == input.text(0)
                && self.take(pattern.inside(0), input.inside(0), matches)?.is_empty()
            {
                input = input.tail(1);
                pattern = &pattern[1..];
            } else {
                return None;
            }
        }
        Some(input)
    }

    fn take_turns<'t, 'a>(
        &mut self,
        repetition: &Repetition<'_, 'a>,
        mut input: &'t [Tree<'a>],
        matches: &mut Matches<'t, 'a>,
    ) -> Option<&'t [Tree<'a>]> {
        let mut turns = Vec::new();
        while turns.is_empty() || repetition.operator != "?" {
            let mut turn = Matches::default();
            let separator = if turns.is_empty() { &[] } else { repetition.separator };
            let Some(rest) = self.take(separator, input, &mut turn) else { break };
            match self.take(repetition.body, rest, &mut turn) {
                Some(rest) if rest.len() < input.len() => input = rest,
                _ => break,
            }
            turns.push(turn);
        }
        for name in repetition.variables() {
            let each = turns.iter_mut().filter_map(|turn| turn.remove(name));
            matches.insert(name, Matched::Turns(each.collect()));
        }
        (repetition.operator != "+" || !turns.is_empty()).then_some(input)
    }
}

/// The matches as they are in one turn of the repetitions around.
type Turn<'b, 't, 'a> = HashMap<&'a str, &'b Matched<'t, 'a>>;

fn transcribe<'a>(body: &[Tree<'a>], matches: &Matches<'_, 'a>) -> Vec<Tree<'a>> {
    transcribe_turn(body, &matches.iter().map(|(&name, matched)| (name, matched)).collect())
}

fn transcribe_turn<'a>(mut body: &[Tree<'a>], matches: &Turn<'_, '_, 'a>) -> Vec<Tree<'a>> {
    let mut out = Vec::new();
    while let Some(tree) = body.first() {
        let variable = match (tree.text(), body.word(1)) {
            ("$", Some(name)) => matches.get(name.name()),
            _ => None,
        };
        if let Some(repetition) = Repetition::starting(body) {
            out.extend(repeat(&repetition, matches));
            body = &body[repetition.length()..];
        } else if let Some(Matched::Fragment { kind, trees }) = variable {
            out.extend(substitute(tree, kind, trees));
            body = &body[2..];
        } else {
            out.push(match tree {
                Tree::Leaf(_) => tree.clone(),
                Tree::Group(group) => Tree::group(
                    group.open.clone(),
                    transcribe_turn(&group.trees, matches),
                    group.close.clone(),
                ),
            });
            body = &body[1..];
        }
    }
    out
}

/// The fragment, to stand where `dollar` starts its variable.
fn substitute<'a>(dollar: &Tree<'a>, kind: &str, trees: &[Tree<'a>]) -> Vec<Tree<'a>> {
    const UNSEEN_GROUPS: [&str; 10] =
        ["$block", "$expr", "$item", "$literal", "$meta", "$pat", "$path", "$stmt", "$ty", "$vis"];
    let mut fragment = trees.to_vec();
    if let Some(text) = UNSEEN_GROUPS.into_iter().find(|text| text[1..] == *kind) {
        let bracket = dollar.first().made(TokenKind::Fragment, text);
        fragment = vec![Tree::group(bracket.clone(), fragment, bracket)];
    }
    if let Some(first) = fragment.first_mut() {
        first.first_mut().before = dollar.first().before;
    }
    fragment
}

fn repeat<'a>(repetition: &Repetition<'_, 'a>, matches: &Turn<'_, '_, 'a>) -> Vec<Tree<'a>> {
    let names = repetition.variables();
    let mut out = Vec::new();
    for number in 0.. {
        let mut turn = Turn::default();
        let mut has_turn = false;
        for &name in &names {
            match matches.get(name) {
                Some(Matched::Turns(turns)) if number < turns.len() => {
                    turn.insert(name, &turns[number]);
                    has_turn = true;
                }
                Some(Matched::Turns(_)) | None => {}
                Some(fixed) => {
                    turn.insert(name, fixed);
                }
            }
        }
        if !has_turn {
            break;
        }
        if number > 0 {
            out.extend_from_slice(repetition.separator);
        }
        out.extend(transcribe_turn(repetition.body, &turn));
    }
    out
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bundle::sources::{Arena, Sources};
    use crate::bundle::syntax::tree::{parse, text_of};

    /// What the macro makes, with a `?` after it if that is not sure.
    fn applied(rules: &str, arguments: &str) -> Option<String> {
        let arena = Arena::default();
        let mut sources = Sources::new(&arena, "".as_ref());
        let [rules, arguments] =
            [rules, arguments].map(|text| parse(sources.add("".as_ref(), text)).unwrap().trees);
        let made = apply(&rules, &arguments)?;
        Some(text_of(&flatten(made.trees)) + if made.is_exact { "" } else { "?" })
    }

    #[test]
    fn a_fragment_ends_where_the_compiler_ends_it() {
        for (kind, arguments, made) in [
            (
                "ty",
                "u8 Vec<(u8, u8)> &'a mut [T] <T as U<V, W>>::X fn(u8) -> u8",
                "[u8] [Vec<(u8, u8)>] [&'a mut [T]] [<T as U<V, W>>::X] [fn(u8) -> u8]",
            ),
            ("ty", "dyn Fn(u8) -> u8 + 'a a::B<2>", "[dyn Fn(u8) -> u8 + 'a] [a::B<2>]"),
            ("tt", "+= + = <<= (a b)", "[+=] [+] [=] [<<=] [(a b)]"),
            ("literal", "-1 'a' true", "[-1] ['a'] [true]"),
            ("expr", "-a.b(1) + 2 as u8", "[(-a.b(1) + 2 as u8)]"),
            ("expr", "1 2", "[(1 2)]?"),
        ] {
            let rules = format!("($($x:{kind})*) => {{ $( [$x])* }}");
            assert_eq!(applied(&rules, arguments).unwrap(), made);
        }
    }

    #[test]
    fn the_first_rule_that_fits_is_taken() {
        let rules =
            "($t:ty) => { one }; ($t:ty: $u:ty) => { two }; ($t:ident $($rest:tt)*) => { three }";
        let made = ["u8", "u8: Copy", "u8 u16", "_ _"].map(|arguments| applied(rules, arguments));
        assert_eq!(made, [Some("one".into()), Some("two".into()), Some("three".into()), None]);
    }
}
