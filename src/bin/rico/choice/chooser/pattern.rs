//! testlib's patterns: classes with counts, and `|`. A group may only be the rest of its pattern,
//! so each pattern is a list of branches, and each of those a row of pieces.

use super::report::UNBOUNDED;

#[derive(Clone)]
pub struct Piece {
    /// In rising order. Of a class that only says what it lacks, the printable letters.
    pub alphabet: Vec<u8>,
    pub is_open: bool,
    pub least: i128,
    pub most: i128,
}

pub struct Pattern {
    pub branches: Vec<Vec<Piece>>,
}

/// A letter of a pattern's text.
#[derive(Clone, Copy, PartialEq)]
enum Sign {
    Bare(u8),
    Escaped(u8),
}

impl Sign {
    fn letter(self) -> u8 {
        let (Sign::Bare(letter) | Sign::Escaped(letter)) = self;
        letter
    }
}

impl Pattern {
    pub fn parse(text: &[u8]) -> Self {
        let mut signs = Vec::new();
        let mut letters = text.iter().copied();
        while let Some(letter) = letters.next() {
            match letter {
                b'\\' => signs.extend(letters.next().map(Sign::Escaped)),
                b' ' => {}
                _ => signs.push(Sign::Bare(letter)),
            }
        }
        Pattern { branches: branches(&signs) }
    }

    /// Takes out what a token cannot be: white space, or nothing at all.
    pub fn for_token(mut self) -> Self {
        for pieces in &mut self.branches {
            for piece in
                pieces.iter_mut().filter(|piece| piece.alphabet.iter().any(|&it| it > b' '))
            {
                piece.alphabet.retain(|&letter| letter > b' ');
            }
            if let [only] = &mut pieces[..] {
                only.least = only.least.max(1).min(only.most);
            }
        }
        self
    }

    /// The branch that takes the text, and how many letters each of its pieces does. As in testlib,
    /// a piece takes all that it can, and gives none back.
    pub fn split(&self, text: &[u8]) -> Option<(usize, Vec<usize>)> {
        self.branches.iter().enumerate().find_map(|(branch, pieces)| {
            let (mut rest, mut lengths) = (text, Vec::new());
            for piece in pieces {
                let fitting = rest.iter().take(piece.most as usize);
                let length = fitting.take_while(|letter| piece.alphabet.contains(letter)).count();
                if (length as i128) < piece.least {
                    return None;
                }
                lengths.push(length);
                rest = &rest[length..];
            }
            rest.is_empty().then_some((branch, lengths))
        })
    }
}

fn branches(signs: &[Sign]) -> Vec<Vec<Piece>> {
    if signs.is_empty() {
        return vec![Vec::new()];
    }
    let mut depth = 0;
    let mut first_close = None;
    for (at, &sign) in signs.iter().enumerate() {
        match sign {
            Sign::Bare(b'(') => depth += 1,
            Sign::Bare(b')') => {
                depth -= 1;
                first_close = first_close.or((depth == 0).then_some(at));
            }
            Sign::Bare(b'|') if depth == 0 => {
                return [branches(&signs[..at]), branches(&signs[at + 1..])].concat()
            }
            _ => {}
        }
    }
    if signs[0] == Sign::Bare(b'(') && first_close == Some(signs.len() - 1) {
        return branches(&signs[1..signs.len() - 1]);
    }
    let (alphabet, is_open, rest) = class(signs);
    let (least, most, rest) = counts(rest);
    let mut all = branches(rest);
    for pieces in &mut all {
        pieces.insert(0, Piece { alphabet: alphabet.clone(), is_open, least, most });
    }
    all
}

/// What is between the first sign and `close`, and what follows that.
fn enclosed(signs: &[Sign], close: u8) -> (&[Sign], &[Sign]) {
    let end = signs.iter().position(|&sign| sign == Sign::Bare(close)).unwrap_or(signs.len());
    (&signs[1..end], signs.get(end + 1..).unwrap_or_default())
}

fn class(signs: &[Sign]) -> (Vec<u8>, bool, &[Sign]) {
    if signs[0] != Sign::Bare(b'[') {
        return (vec![signs[0].letter()], false, &signs[1..]);
    }
    let (inside, rest) = enclosed(signs, b']');
    let is_open = inside.first() == Some(&Sign::Bare(b'^'));
    let mut inside = &inside[usize::from(is_open)..];
    let mut listed = Vec::new();
    while let [first, after @ ..] = inside {
        if let [Sign::Bare(b'-'), last, after @ ..] = after {
            listed.extend(first.letter()..=last.letter());
            inside = after;
        } else {
            listed.push(first.letter());
            inside = after;
        }
    }
    let all = if is_open { b' '..=b'~' } else { 0..=u8::MAX };
    let mut alphabet: Vec<u8> = all.filter(|letter| listed.contains(letter) != is_open).collect();
    if alphabet.is_empty() {
        alphabet.push(b'?');
    }
    (alphabet, is_open, rest)
}

fn counts(signs: &[Sign]) -> (i128, i128, &[Sign]) {
    match signs.first() {
        Some(Sign::Bare(b'?')) => (0, 1, &signs[1..]),
        Some(Sign::Bare(b'*')) => (0, UNBOUNDED, &signs[1..]),
        Some(Sign::Bare(b'+')) => (1, UNBOUNDED, &signs[1..]),
        Some(Sign::Bare(b'{')) => {
            let (inside, rest) = enclosed(signs, b'}');
            let text: String = inside.iter().map(|sign| char::from(sign.letter())).collect();
            let mut numbers = text.split(',').filter_map(|number| number.parse().ok());
            let least = numbers.next().unwrap_or(1);
            (least, numbers.next().unwrap_or(least).max(least), rest)
        }
        _ => (1, 1, signs),
    }
}
