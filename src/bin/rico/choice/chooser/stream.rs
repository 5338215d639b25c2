//! A validator's input: made up as it is read, or taken from a text that is given.

use super::mixing::mix;
use super::pattern::Pattern;
use super::report::{Outcome, SiteKind};
use super::script::Mode;
use super::session::Session;
use std::collections::HashMap;
use std::io::Write;

/// Where in the validator a value is read.
pub struct Place<'p> {
    pub key: u64,
    pub line: u64,
    pub name: &'p str,
    /// How many of the validator's checks have passed.
    pub checks: u64,
}

pub struct Stream {
    pub session: Session,
    pub written: Vec<u8>,
    /// What is left of the given text, in reverse.
    given: Option<Vec<u8>>,
    /// By their texts, and whether they are for whole lines.
    patterns: [HashMap<Vec<u8>, std::sync::Arc<Pattern>>; 2],
}

impl Stream {
    pub fn new(session: Session) -> Self {
        let mut stream =
            Stream { session, written: Vec::new(), given: None, patterns: Default::default() };
        if let Mode::Read { text } = &stream.session.script.mode {
            stream.given = Some(reversed(text));
        }
        stream
    }

    /// Finds the site of a read. From the round at which a loop is to end, the script's text is read.
    fn enter(&mut self, place: &Place, kind: SiteKind) -> usize {
        let site = self.session.site(place.key, place.line, place.name, || kind);
        if let Some(ending) = self.session.script.ending.as_ref().filter(|_| self.given.is_none()) {
            if ending.site == site && self.session.uses(site) == ending.rounds {
                self.given = Some(reversed(&ending.text));
            }
        }
        site
    }

    pub fn refuse(&mut self, place: &Place) -> ! {
        self.session.stop(Outcome::Refused { line: place.line, checks: place.checks })
    }

    /// `given` is the value, if a text is being read.
    fn value(
        &mut self,
        place: &Place,
        site: usize,
        (low, high): (i128, i128),
        given: Option<i128>,
    ) -> i128 {
        if low > high || given.is_some_and(|value| value < low || value > high) {
            self.refuse(place);
        }
        let Some(value) = given else { return self.session.choose(site, low, high, None) };
        self.session.record(site, low, high, value);
        value
    }

    /// The given text up to a letter that ends it. `None` if no text is being read.
    fn take_until(&mut self, is_end: impl Fn(u8) -> bool) -> Option<Vec<u8>> {
        let given = self.given.as_mut()?;
        let length = given.iter().rev().take_while(|&&letter| !is_end(letter)).count();
        Some(reversed(&given.split_off(given.len() - length)))
    }

    fn take_token(&mut self) -> Option<Vec<u8>> {
        self.take_until(|letter| letter > b' ')?;
        self.take_until(|letter| letter <= b' ')
    }

    /// A number with so many decimals, as a multiple of its last place.
    pub fn number(&mut self, place: &Place, bounds: (i128, i128), decimals: u32) -> i128 {
        let site = self.enter(place, SiteKind::Number);
        let unit = 10i128.pow(decimals);
        let given = self.take_token().map(|token| {
            let token = String::from_utf8_lossy(&token);
            let real =
                || token.parse::<f64>().ok().map(|real| (real * unit as f64).round() as i128);
            let value = if decimals == 0 { token.parse().ok() } else { real() };
            value.unwrap_or(i128::MAX)
        });
        let value = self.value(place, site, bounds, given);
        let _ = match (decimals, i64::try_from(value)) {
            // It is far quicker to print.
            (0, Ok(short)) => write!(self.written, "{short}"),
            (0, _) => write!(self.written, "{value}"),
            _ => {
                let (sign, width) = (if value < 0 { "-" } else { "" }, decimals as usize);
                write!(self.written, "{sign}{}.{:0width$}", value.abs() / unit, value.abs() % unit)
            }
        };
        value
    }

    pub fn pattern(&mut self, text: &[u8], is_line: bool) -> std::sync::Arc<Pattern> {
        let known = &mut self.patterns[usize::from(is_line)];
        if !known.contains_key(text) {
            let pattern = Pattern::parse(text);
            known.insert(text.into(), if is_line { pattern } else { pattern.for_token() }.into());
        }
        known[text].clone()
    }

    /// Writes a token, or a line without its end. Returns where that starts.
    pub fn text(&mut self, place: &Place, pattern: &[u8], is_line: bool) -> usize {
        let site = self.enter(place, SiteKind::Branch);
        let pattern = self.pattern(pattern, is_line);
        let given =
            if is_line { self.take_until(|letter| letter == b'\n') } else { self.take_token() };
        let split =
            given.as_ref().map(|text| pattern.split(text).unwrap_or_else(|| self.refuse(place)));
        let last = pattern.branches.len() as i128 - 1;
        let branch =
            self.value(place, site, (0, last), split.as_ref().map(|split| split.0 as i128));
        let start = self.written.len();
        let pieces = &pattern.branches[branch as usize];
        for (at, piece) in pieces.iter().enumerate() {
            if piece.alphabet.len() == 1 && piece.least == piece.most {
                self.written.extend(piece.alphabet.repeat(piece.least as usize));
                continue;
            }
            let (text, length_key) = (place.key, mix(mix(place.key, branch as u64), at as u64));
            let site =
                self.session.site(length_key, place.line, place.name, || SiteKind::Length { text });
            let given_length = split.as_ref().map(|split| split.1[at] as i128);
            let length = self.value(place, site, (piece.least, piece.most), given_length);
            let (alphabet, is_open) = (&piece.alphabet, piece.is_open);
            let kind = || SiteKind::Letter {
                text,
                length: length_key,
                alphabet: alphabet.clone(),
                is_open,
            };
            let site = self.session.site(!length_key, place.line, place.name, kind);
            for place_in_piece in 0..length {
                // Free text seldom starts or ends with a space, and most solutions trim their lines.
                let is_first = self.written.len() == start;
                let is_last = place_in_piece + 1 == length && at + 1 == pieces.len();
                let is_free_text = alphabet.len() > 10 && alphabet[0] == b' ' && given.is_none();
                let low = i128::from(is_free_text && (is_first || is_last));
                let given = given.as_ref().map(|text| text[self.written.len() - start]);
                let given = given.map(|letter| alphabet.partition_point(|&it| it < letter) as i128);
                let letter = self.value(place, site, (low, alphabet.len() as i128 - 1), given);
                self.written.push(alphabet[letter as usize]);
            }
        }
        start
    }

    /// A letter that the validator expects. In a given text, white space is taken loosely.
    pub fn put(&mut self, letter: u8) {
        self.session.spend();
        self.written.push(letter);
        if letter <= b' ' {
            self.take_until(|next| next > b' ' || next == b'\n');
        }
        if let Some(given) = self.given.as_mut().filter(|given| given.last() == Some(&letter)) {
            given.pop();
        }
    }

    /// Whether there is more in the input, or in its line.
    pub fn has_more(&mut self, place: &Place, is_line: bool) -> bool {
        let site = self.enter(place, SiteKind::More);
        let given = self.given.as_ref().map(|given| {
            let mut ahead = given.iter().rev().take_while(|&&letter| !is_line || letter != b'\n');
            i128::from(ahead.any(|&letter| letter > b' '))
        });
        self.value(place, site, (0, 1), given) == 1
    }

    /// Any one letter; 255 at the end of the input.
    pub fn letter(&mut self, place: &Place, is_taken: bool) -> u8 {
        let site = self.enter(place, SiteKind::Number);
        let given = self.given.as_ref().map(|given| given.last().map_or(255, |&it| i128::from(it)));
        let letter = self.value(place, site, (10, 255), given) as u8;
        if is_taken {
            self.written.push(letter);
            self.given.as_mut().map(Vec::pop);
        }
        letter
    }

    pub fn unread(&mut self) {
        if let (Some(letter), Some(given)) = (self.written.pop(), &mut self.given) {
            given.push(letter);
        }
    }

    /// Whether all of a given text has been read.
    pub fn is_spent(&self) -> bool {
        self.given.iter().flatten().all(|&letter| letter <= b' ')
    }
}

fn reversed(text: &[u8]) -> Vec<u8> {
    text.iter().rev().copied().collect()
}
