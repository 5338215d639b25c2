use crate::attempt;
use ricochet::io::{Bytes, Chars, Digits, Integers, Readable, Reader, Usize1};
use ricochet::random::Random;
use std::{collections::VecDeque, fmt::Debug, io::Read, str::FromStr};

/// A stream that gives one piece for each read, and fails the test if it is read past the last.
struct Pieces(VecDeque<Vec<u8>>);

impl Read for Pieces {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        let piece = self.0.pop_front().expect("the reader waits for input that it does not need");
        buffer[..piece.len()].copy_from_slice(&piece);
        Ok(piece.len())
    }
}

/// The text in pieces of the lengths that `length` gives, and then its end.
fn cut(text: &str, mut length: impl FnMut() -> usize) -> Reader {
    let (mut pieces, mut rest) = (VecDeque::new(), text.as_bytes());
    while !rest.is_empty() {
        let (piece, after) = rest.split_at(length().min(rest.len()));
        pieces.push_back(piece.to_vec());
        rest = after;
    }
    pieces.push_back(Vec::new());
    Reader::new(Pieces(pieces))
}

/// The neighbours of each type's ends and of each power of ten, and tokens that are nearly numbers.
fn awkward_tokens() -> Vec<String> {
    let edges = [7, 8, 15, 16, 31, 32, 63, 64, 127].map(|bits| 1u128 << bits);
    let edges = edges.into_iter().chain((0..39).map(|zeros| 10u128.pow(zeros)));
    let digits = edges.flat_map(|edge| [edge - 1, edge, edge + 1]).chain([u128::MAX]);
    let signed = digits.flat_map(|number| ["", "-", "+"].map(|sign| format!("{sign}{number}")));
    let others = "-00 007 -007 - + --1 1- 1-1 1.0 1e3 0x1 1_0 1/ 1: /1 :1 \x011 1\x01 ٣ 1\u{a0} \
                  0000000000000000000000001 9999999999999999999 12345678901234567x x2345678901234567 \
                  18446744073709551620 -0 340282366920938463463374607431768211456 inf NaN .5 1e999";
    signed.chain(others.split(' ').map(String::from)).collect()
}

/// The token alone, and far enough from the buffer's ends to meet the quick ways, each with the
/// count of the numbers before it.
fn settings(token: &str) -> [(String, usize); 3] {
    let (numbers, padding) = ("1 ".repeat(200), " 2".repeat(200));
    [
        (token.into(), 0),
        (format!("{numbers}{token}\n{padding}"), 200),
        (format!("{numbers}-1 \r\n{token}{padding}"), 201),
    ]
}

fn agrees_with_parse<T: Readable + FromStr + Debug>() {
    for token in awkward_tokens() {
        for (text, before) in settings(&token) {
            let found = attempt(&text, |input| (input.vec::<i8>(before), input.read::<T>()).1);
            let expected = token.parse::<T>().ok();
            assert_eq!(format!("{:?}", found.ok()), format!("{expected:?}"), "{text:?}");
        }
    }
}

fn batches_agree_with_plain_reads<T: Readable + Integers + PartialEq + Debug>() {
    for token in awkward_tokens() {
        for (text, before) in settings(&token) {
            let plain = attempt(&text, |input| (input.vec::<i8>(before), input.read::<T>()));
            let batched = attempt("", |_| {
                let mut input = Reader::from_bytes(&text).batched();
                (input.vec::<i8>(before), input.read::<T>())
            });
            assert_eq!(batched, plain, "{text:?}");
        }
    }
}

#[test]
fn batches_give_the_same_values_and_the_same_errors() {
    macro_rules! each {
        ($($t:ty)*) => { $(batches_agree_with_plain_reads::<$t>();)* };
    }
    each!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize Usize1);
}

#[test]
fn every_number_type_agrees_with_parse() {
    macro_rules! each {
        ($($t:ty)*) => { $(agrees_with_parse::<$t>();)* };
    }
    each!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize f32 f64);
}

#[test]
fn a_number_needs_no_separator_before_it() {
    let mut input = Reader::from_bytes("1234567890-45 L678 90\n".repeat(30));
    for _ in 0..30 {
        assert_eq!(String::from_iter(input.vec::<char>(10)), "1234567890");
        assert_eq!(input.read::<(i32, char, u64)>(), (-45, 'L', 678));
        assert!(!input.at_line_end());
        assert_eq!(input.read::<u32>(), 90);
    }
}

#[test]
fn a_short_read_may_cut_a_token_anywhere() {
    let text =
        "\u{feff}7 -9223372036854775808 18446744073709551615\r\n1234567890123456789 한 2.5 end";
    for first in 1..text.len() {
        for later in [1, 2, 1000] {
            let mut lengths = [first].into_iter();
            let mut input = cut(text, || lengths.next().unwrap_or(later));
            assert_eq!(input.read::<(u8, i64, u64)>(), (7, i64::MIN, u64::MAX));
            assert_eq!(input.read::<(i64, char, f64)>(), (1234567890123456789, '한', 2.5));
            assert_eq!(input.until_end::<String>(), ["end"]);
        }
    }
}

#[test]
fn the_end_of_the_buffer_may_cut_a_token_anywhere() {
    let token = -1234567890123456789;
    let tokens = format!("{token} ").repeat(15_000);
    for shift in 0..=21 {
        let values = Reader::from_bytes(" ".repeat(shift) + &tokens).until_end::<i64>();
        assert_eq!(values, [token; 15_000]);
        let mut input = Reader::from_bytes(" ".repeat(shift) + &tokens).batched();
        assert_eq!(input.vec::<[i64; 3]>(5_000), [[token; 3]; 5_000]);
    }
}

#[test]
fn any_mix_of_reads_gives_the_tokens_in_order() {
    for seed in 0..300 {
        let mut random = Random::new(seed);
        let least = if random.chance(0.5) { 0 } else { i64::MIN };
        let (longest, most) = *random.pick(&[(3, 20), (100, 400), (60_000, 1500)]);
        let values: Vec<i64> = (0..random.range(1..most))
            .map(|_| random.range(least..=i64::MAX) >> random.range(0..64))
            .collect();
        let long_gap = " ".repeat(70);
        let gaps = &[" ", "\n", "\r\n", " \t", "\n\n ", &long_gap][..random.range(1..=6)];
        let text: String =
            values.iter().map(|value| format!("{value}{}", random.pick(gaps))).collect();
        let mut batched = cut(&text, || random.range(1..=longest)).batched();
        let plain_reads = *random.pick(&[0.0, 0.01, 0.5, 1.0]);
        for value in values {
            if !random.chance(plain_reads) {
                assert_eq!(batched.read::<i64>(), value, "seed {seed}");
                continue;
            }
            let input = batched.plain();
            let found = match random.range(1..=8) {
                1 => input.read::<String>(),
                2 => input.try_read::<i128>().unwrap().to_string(),
                3 if value >= 0 => input.read::<u64>().to_string(),
                4 if input.peek() == Some(b'-') && value != i64::MIN => {
                    format!("{}{}", input.read::<char>(), input.read::<i64>())
                }
                _ => input.read::<i64>().to_string(),
            };
            assert_eq!(found, value.to_string(), "seed {seed}");
        }
        assert!(batched.plain().at_end(), "seed {seed}");
    }
}

#[test]
fn the_densest_text_fits_a_batch_at_every_offset() {
    for shift in 0..64 {
        let text = " ".repeat(shift) + &"1 2 3 ".repeat(700);
        let mut input = Reader::from_bytes(text).batched();
        assert_eq!(input.vec::<[u8; 3]>(700), [[1, 2, 3]; 700]);
    }
}

#[test]
fn a_batch_may_start_inside_a_word_and_end_before_a_line() {
    let numbers = "5 ".repeat(100);
    let text = format!("{numbers}912 {numbers}7-34 {numbers}\n\n  8 9\n{numbers}");
    let mut input = Reader::from_bytes(text).batched();
    for (letter, rest) in [('9', 12), ('7', -34)] {
        assert_eq!(input.vec::<u8>(100), [5; 100]);
        assert_eq!(input.plain().read::<char>(), letter);
        assert_eq!(input.read::<i32>(), rest);
    }
    assert_eq!(input.vec::<u8>(100), [5; 100]);
    assert_eq!(input.plain().line().unwrap(), "");
    assert_eq!(input.plain().line().unwrap(), "  8 9");
}

#[test]
fn nothing_is_awaited_past_the_token() {
    let lines = ["1\n", "22 33\n", "yes\n", "a line\n", "?"];
    let mut input = Reader::new(Pieces(lines.map(Vec::from).into()));
    assert_eq!(input.read::<[u8; 3]>(), [1, 22, 33]);
    assert_eq!(input.read::<String>(), "yes");
    assert_eq!(input.line().unwrap(), "a line");
    assert_eq!(input.read::<char>(), '?');
}

#[test]
fn tokens_and_lines_mix() {
    let mut input = Reader::from_bytes("1 2 \r\n3 4\r\n5 6 the rest\n\n  indented \nlast");
    assert_eq!(input.read::<(u8, u8)>(), (1, 2));
    assert_eq!(input.line().unwrap(), "3 4");
    assert_eq!(input.read::<u8>(), 5);
    let rest: Vec<_> = std::iter::from_fn(|| input.line()).collect();
    assert_eq!(rest, ["6 the rest", "", "  indented ", "last"]);
}

#[test]
fn rows_indices_and_grids() {
    let mut input = Reader::from_bytes("0190 1 ab\nc d\n1 2 3 4 \u{e9}");
    assert_eq!(input.digits(), [0, 1, 9, 0]);
    assert_eq!(input.index(), 0);
    assert_eq!(input.grid::<char>(2, 2), [['a', 'b'], ['c', 'd']]);
    assert_eq!(input.grid::<i32>(2, 2), [[1, 2], [3, 4]]);
    assert_eq!(input.bytes(), [0xc3, 0xa9]);
    assert_eq!(input.try_read::<i32>(), None);
}

#[test]
fn tokens_and_lines_may_be_longer_than_the_buffer() {
    let (zeros, spaces) = ("0".repeat(300_000), " ".repeat(300_000));
    let mut input =
        Reader::from_bytes(format!("{zeros}7{spaces}{zeros}\n{zeros} {zeros}\n{spaces}"));
    assert_eq!(input.read::<(u8, String)>(), (7, zeros.clone()));
    assert_eq!(input.line().unwrap(), format!("{zeros} {zeros}"));
    assert!(input.at_end());
}

#[test]
fn an_error_says_what_was_expected_what_was_found_and_where() {
    let error = |text: &str, read: fn(&mut Reader)| attempt(text, read).unwrap_err();
    let bytes: fn(&mut Reader) = |input| drop(input.vec::<u8>(usize::MAX));
    assert_eq!(
        error("1 2\n3 256 4\n5\n", bytes),
        "input line 2: expected u8 at column 3, found \"256\""
    );
    assert_eq!(
        error("1\n", bytes),
        "input line 2: expected u8 at column 1, found the end of the input"
    );
    assert_eq!(
        error("1 \x1b[2J", bytes),
        r#"input line 1: expected u8 at column 3, found "\u{1b}[2J""#
    );
    assert!(error("1\0 \x002\0", bytes).contains("UTF-16"));
    assert!(error(&"9".repeat(9999), bytes).len() < 200);
    let far = "1 2\n".repeat(100_000) + &"3 ".repeat(100_000) + "x";
    assert_eq!(error(&far, bytes), "input line 100001: expected u8 at column 200001, found \"x\"");
    let indices: fn(&mut Reader) = |input| drop(input.vec::<Usize1>(9));
    assert_eq!(
        error("1\n2\n0\n3\n4\n", indices),
        "input line 3: expected an index from 1, found 0"
    );
    assert!(error("01x", |input| drop(input.digits())).contains("a row of digits"));
}

#[test]
fn markers_work_inside_tuples_arrays_and_vectors() {
    let mut input = Reader::from_bytes("1 ab 3 c\n한글 019 7 8");
    let pairs: Vec<(Usize1, Bytes)> = input.vec(2);
    assert_eq!(pairs, [(Usize1(0), Bytes(b"ab".to_vec())), (Usize1(2), Bytes(b"c".to_vec()))]);
    let (word, digits, ends): (Chars, Digits, [Usize1; 2]) = input.read();
    assert_eq!(word[1], '글');
    assert_eq!(&digits[..], &[0, 1, 9][..]);
    assert_eq!(ends.map(usize::from), [6, 7]);
}

#[test]
fn values_may_be_separated_by_any_byte() {
    let mut input = Reader::from_bytes("1,-2 , 3\r\n2026-12-25\n-1--2\nx;y");
    assert_eq!(input.separated::<i32>(b','), [1, -2, 3]);
    assert_eq!(input.separated::<u32>(b'-'), [2026, 12, 25]);
    assert_eq!(input.separated::<i32>(b'-'), [-1, -2]);
    assert_eq!(input.with_separator(b';').read::<(char, String)>(), ('x', "y".into()));
    let error = attempt("1\n2,,3", |input| (input.read::<u8>(), input.separated::<u8>(b',')));
    assert_eq!(error.unwrap_err(), "input line 2: expected u8 at column 3, found \",3\"");
}
