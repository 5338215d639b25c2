//! Applying the rules of a `macro_rules!`, with fragments told by their brackets and what follows them.

use super::{Item, Token, TokenKind, Tree, Trees};
use std::collections::HashMap;

#[derive(Clone)]
enum Binding<'t, 'a> {
    Fragment {
        trees: &'t [Tree<'a>],
        is_expression: bool,
    },
    /// One for each turn of a repetition.
    Turns(Vec<Binding<'t, 'a>>),
}

type Bindings<'t, 'a> = HashMap<&'a str, Binding<'t, 'a>>;

/// What the first rule that fits makes of the arguments.
pub fn apply<'a>(rules: &[Tree<'a>], arguments: &[Tree<'a>]) -> Option<Vec<Tree<'a>>> {
    rules.split(|tree| tree.text() == ";").filter(|rule| rule.len() == 3).find_map(|rule| {
        let mut bindings = Bindings::new();
        let is_whole = take(rule.inside(0), arguments, &mut bindings)?.is_empty();
        is_whole.then(|| transcribe(rule.inside(2), &bindings))
    })
}

/// `$(body) separator operator`
struct Repetition<'t, 'a> {
    body: &'t [Tree<'a>],
    separator: &'t [Tree<'a>],
    operator: &'a str,
}

impl<'t, 'a> Repetition<'t, 'a> {
    fn starting(trees: &'t [Tree<'a>]) -> Option<Self> {
        let body = trees.group(1).filter(|_| (trees.text(0), trees.text(1)) == ("$", "("))?;
        let end = (2..5).find(|&at| matches!(trees.text(at), "*" | "+" | "?"))?;
        Some(Repetition { body: &body.trees, separator: &trees[2..end], operator: trees.text(end) })
    }

    fn length(&self) -> usize {
        3 + self.separator.len()
    }

    fn variables(&self) -> Vec<&'a str> {
        let mut names = Vec::new();
        super::walk(self.body, &mut |trees, at| {
            names.extend(trees.word(at + 1).filter(|_| trees.text(at) == "$").map(Token::name))
        });
        names
    }

    fn take<'i>(
        &self,
        mut input: &'i [Tree<'a>],
        bindings: &mut Bindings<'i, 'a>,
    ) -> Option<&'i [Tree<'a>]> {
        let mut turns = Vec::new();
        while turns.is_empty() || self.operator != "?" {
            let mut turn = Bindings::new();
            let separator = if turns.is_empty() { &[] } else { self.separator };
            match take(separator, input, &mut turn)
                .and_then(|rest| take(self.body, rest, &mut turn))
            {
                Some(rest) if rest.len() < input.len() => input = rest,
                _ => break,
            }
            turns.push(turn);
        }
        for name in self.variables() {
            let each = turns.iter_mut().filter_map(|turn| turn.remove(name));
            bindings.insert(name, Binding::Turns(each.collect()));
        }
        (self.operator != "+" || !turns.is_empty()).then_some(input)
    }
}

/// Matches the start of the input, and returns the rest.
fn take<'t, 'a>(
    mut pattern: &[Tree<'a>],
    mut input: &'t [Tree<'a>],
    bindings: &mut Bindings<'t, 'a>,
) -> Option<&'t [Tree<'a>]> {
    while !pattern.is_empty() {
        if let Some(repetition) = Repetition::starting(pattern) {
            (pattern, input) = (&pattern[repetition.length()..], repetition.take(input, bindings)?);
        } else if let ("$", Some(name), ":") = (pattern.text(0), pattern.word(1), pattern.text(2)) {
            let length = fragment_length(pattern.text(3), input, pattern.text(4))?;
            let is_expression = pattern.text(3) == "expr" && length > 1;
            bindings
                .insert(name.name(), Binding::Fragment { trees: &input[..length], is_expression });
            (pattern, input) = (pattern.tail(4), &input[length..]);
        } else if pattern.text(0) == input.text(0)
            && take(pattern.inside(0), input.inside(0), bindings)?.is_empty()
        {
            (pattern, input) = (&pattern[1..], input.tail(1));
        } else {
            return None;
        }
    }
    Some(input)
}

fn fragment_length(kind: &str, input: &[Tree], follower: &str) -> Option<usize> {
    let is = |kind| usize::from(input.first().is_some_and(|tree| tree.first().kind == kind));
    let ends = |at: usize| matches!(input.text(at), "," | ";" | "=>") || input.text(at) == follower;
    let length = match (kind, input.text(0)) {
        ("vis", "pub") => return Some(1 + usize::from(input.text(1) == "(")),
        ("vis", _) => return Some(0),
        (_, "") => 0,
        ("tt", _) | ("block", "{") | ("literal", "true" | "false") => 1,
        ("block", _) => 0,
        ("ident", _) => is(TokenKind::Word),
        ("lifetime", _) => is(TokenKind::Lifetime),
        ("literal", "-") => input.len().min(2),
        ("literal", _) => is(TokenKind::Literal) + is(TokenKind::Text),
        ("item", _) => Item::starting(input).trees.len(),
        ("ty" | "path", _) => input.find_outside_angles(ends).unwrap_or(input.len()),
        _ => (0..input.len()).find(|&at| ends(at)).unwrap_or(input.len()),
    };
    (length > 0).then_some(length)
}

fn transcribe<'a>(mut body: &[Tree<'a>], bindings: &Bindings<'_, 'a>) -> Vec<Tree<'a>> {
    let mut out = Vec::new();
    while let Some(tree) = body.first() {
        let (token, mut length) = (tree.first(), 1);
        let variable =
            body.word(1).filter(|_| token.text == "$").and_then(|name| bindings.get(name.name()));
        if let Some(repetition) = Repetition::starting(body) {
            out.extend(repeat(&repetition, bindings));
            length = repetition.length();
        } else if let Some(&Binding::Fragment { trees, is_expression }) = variable {
            let mut fragment = trees.to_vec();
            if is_expression {
                let [open, close] = [(TokenKind::Open, "("), (TokenKind::Close, ")")]
                    .map(|(kind, text)| token.made(kind, text));
                fragment = vec![Tree::group(open, fragment, close)];
            }
            fragment.iter_mut().take(1).for_each(|first| first.first_mut().before = token.before);
            out.extend(fragment);
            length = 2;
        } else if let Tree::Group(group) = tree {
            out.push(Tree::group(group.open, transcribe(&group.trees, bindings), group.close));
        } else {
            out.push(tree.clone());
        }
        body = &body[length..];
    }
    out
}

fn repeat<'a>(repetition: &Repetition<'_, 'a>, bindings: &Bindings<'_, 'a>) -> Vec<Tree<'a>> {
    let (names, mut out) = (repetition.variables(), Vec::new());
    for turn in 0.. {
        let (mut own, mut has_turn) = (Bindings::new(), false);
        for &name in &names {
            let binding = match bindings.get(name) {
                Some(Binding::Turns(turns)) => {
                    has_turn |= turn < turns.len();
                    turns.get(turn)
                }
                fixed => fixed,
            };
            own.extend(binding.map(|binding| (name, binding.clone())));
        }
        if !has_turn {
            break;
        }
        out.extend(repetition.separator.iter().filter(|_| turn > 0).cloned());
        out.extend(transcribe(repetition.body, &own));
    }
    out
}
