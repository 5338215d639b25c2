//! What one item of a module declares.

use super::entry::{on_one_line, Entry, Kind};
use super::items::{inside, items, trees, words_of, Item, Separator};

pub enum Declaration<'s> {
    /// A function, a type or a constant, with the members that are written in it.
    Public(Entry),
    /// The public members that an impl adds to the type of this name.
    Members(&'s str, Vec<Entry>),
    Module {
        name: &'s str,
        is_public: bool,
    },
    /// A `pub use`, from its path on.
    Reexport(&'s str),
    Macro {
        entry: Entry,
        is_exported: bool,
    },
    /// A macro's name and its arguments.
    MacroCall(&'s str, &'s str),
}

pub fn declaration<'s>(item: &Item<'s>, file: &str) -> Option<Declaration<'s>> {
    let (is_public, head) = without_qualifiers(item.head);
    let body = item.body.unwrap_or_default();
    let entry = |kind, name| Entry::new(kind, name, item, file);
    Some(match head[..] {
        ["mod", name] => Declaration::Module { name, is_public },
        ["impl", ..] => Declaration::Members(inherent_type(&head)?, members(body, false, file)),
        ["macro_rules", "!", name, ..] => {
            let mut entry = entry(Kind::Macro, name);
            let forms: Vec<String> = rules(body).iter().map(|rule| on_one_line(rule.0)).collect();
            entry.signature = format!("({})", forms.join(") or ("));
            let is_exported = item.attributes.iter().any(|it| it.starts_with("macro_export"));
            Declaration::Macro { entry, is_exported }
        }
        [name, "!"] => Declaration::MacroCall(name, body),
        [name, "!", arguments] => Declaration::MacroCall(name, inside(arguments)),
        _ if !is_public => return None,
        ["use", ..] => Declaration::Reexport(item.head.split_once("use")?.1),
        ["struct" | "union", name, ..] => Declaration::Public(Entry {
            members: fields(body, false, file),
            ..entry(Kind::Type, name)
        }),
        ["enum", name, ..] => Declaration::Public(Entry {
            members: fields(body, true, file),
            ..entry(Kind::Type, name)
        }),
        ["trait", name, ..] => Declaration::Public(Entry {
            members: members(body, true, file),
            ..entry(Kind::Type, name)
        }),
        _ => Declaration::Public(member(item, &head, file)?),
    })
}

/// Whether an item is `pub` for other crates, and its head from the keyword that tells its kind.
fn without_qualifiers(head: &str) -> (bool, Vec<&str>) {
    let trees = trees(head);
    let (is_public, mut rest) = match &trees[..] {
        ["pub", limit, rest @ ..] if limit.starts_with('(') => (false, rest),
        ["pub", rest @ ..] => (true, rest),
        rest => (false, rest),
    };
    while let ["unsafe" | "async", ..] | ["const", "fn" | "unsafe", ..] = rest {
        rest = &rest[1..];
    }
    (is_public, rest.to_vec())
}

/// What may stand both in a module and in an impl.
fn member(item: &Item, head: &[&str], file: &str) -> Option<Entry> {
    match *head {
        ["fn", name, ..] => Some(Entry::new(Kind::Function, name, item, file)),
        ["type", name, ..] => Some(Entry::new(Kind::Type, name, item, file)),
        ["static", "mut", name, ..] | ["const" | "static", name, ..] => {
            let mut entry = Entry::new(Kind::Constant, name, item, file);
            entry.signature = entry.signature.split(" =").next()?.into();
            Some(entry)
        }
        _ => None,
    }
}

fn members(body: &str, are_all_public: bool, file: &str) -> Vec<Entry> {
    let mut members = Vec::new();
    for item in items(body, Separator::Semicolon) {
        let (is_public, head) = without_qualifiers(item.head);
        if is_public || are_all_public {
            members.extend(member(&item, &head, file).filter(|entry| !entry.is_hidden));
        }
    }
    members
}

fn fields(body: &str, are_all_public: bool, file: &str) -> Vec<Entry> {
    let mut fields = Vec::new();
    for item in items(body, Separator::Comma) {
        let (is_public, head) = without_qualifiers(item.head);
        let Some(name) = head.first().filter(|_| is_public || are_all_public) else { continue };
        let mut entry = Entry::new(Kind::Field, name, &item, file);
        if let Some(body) = item.body {
            let parts: Vec<&str> = items(body, Separator::Comma).iter().map(|it| it.head).collect();
            entry.signature += &format!(" {{ {} }}", parts.join(", "));
        }
        fields.push(entry);
    }
    fields
}

/// The name of the type, unless the impl is of a trait.
fn inherent_type<'s>(head: &[&'s str]) -> Option<&'s str> {
    let (mut name, mut angles) = (None, 0);
    for pair in head.windows(2) {
        match pair[1] {
            "<" => angles += 1,
            ">" if pair[0] != "-" => angles -= 1,
            "for" if angles == 0 => return None,
            "where" => break,
            word if angles == 0 && word.starts_with(char::is_alphabetic) => name = Some(word),
            _ => {}
        }
    }
    name
}

/// The pattern and the text of each rule of a macro.
fn rules(body: &str) -> Vec<(&str, &str)> {
    trees(body)
        .split(|tree| *tree == ";")
        .filter_map(|rule| match *rule {
            [pattern, "=", ">", text] => Some((inside(pattern), inside(text))),
            _ => None,
        })
        .collect()
}

/// What a call makes, if the macro's first rule takes a plain list of arguments.
pub fn expansion(macro_body: &str, arguments: &str) -> Option<String> {
    let (pattern, text) = *rules(macro_body).first()?;
    if pattern.contains("$(") {
        return None;
    }
    let names: Vec<&str> = pattern.split('$').skip(1).flat_map(|it| words_of(it).next()).collect();
    let values = items(arguments, Separator::Comma);
    let mut parts = text.split('$');
    let mut expansion = parts.next()?.to_owned();
    for part in parts {
        let name = words_of(part).next().filter(|name| part.starts_with(name)).unwrap_or_default();
        let value = names.iter().zip(&values).find(|(known, _)| **known == name);
        expansion.extend([value.map_or(name, |(_, value)| value.head), &part[name.len()..]]);
    }
    Some(expansion)
}

/// For any other macro, a doc comment among the arguments is taken to be for a type that it makes.
pub fn documented_arguments(arguments: &str, file: &str) -> Vec<Entry> {
    let mut entries = Vec::new();
    for item in items(arguments, Separator::Semicolon).iter().filter(|it| !it.comment.is_empty()) {
        if let Some(Declaration::Public(entry)) = declaration(item, file) {
            entries.push(entry);
        } else if let Some(name) =
            words_of(item.head).next().filter(|it| it.starts_with(char::is_uppercase))
        {
            entries.push(Entry {
                signature: format!("struct {name}"),
                ..Entry::new(Kind::Type, name, item, file)
            });
        }
    }
    entries
}
