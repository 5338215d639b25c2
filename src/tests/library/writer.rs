use ricochet::io::{Fixed, Or, Writer};
use ricochet::random::Random;

fn written(write: impl FnOnce(&mut Writer<&mut Vec<u8>>)) -> String {
    let mut bytes = Vec::new();
    write(&mut Writer::new(&mut bytes));
    String::from_utf8(bytes).unwrap()
}

#[test]
fn every_integer_type_agrees_with_format() {
    let mut random = Random::new(1);
    let mut values: Vec<i128> = (0..=10_001).collect();
    let edges = (0..127).map(|bits| 1 << bits).chain((0..39).map(|zeros| 10i128.pow(zeros)));
    values.extend(edges.flat_map(|edge| [edge - 1, edge, edge + 1, -edge, 1 - edge]));
    values.extend((0..20_000).map(|_| (random.bits() >> random.range(0..64)) as i128));
    for shift in 0..2000 {
        values.push(((random.bits() as i128) << 64 | random.bits() as i128) >> (shift % 70));
    }
    values.extend([i128::MIN, i128::MAX]);
    macro_rules! each {
        ($($t:ty)*) => {$(
            let expected: String = values.iter().map(|&value| (value as $t).to_string() + "\n").collect();
            let found = written(|out| out.list(values.iter().map(|&value| value as $t), "\n"));
            assert!(found == expected, "{} is written wrongly", stringify!($t));
        )*};
    }
    each!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);
}

#[test]
fn compound_values_are_spaced() {
    let text = written(|out| {
        out.line((1, "two", '셋', String::from("4"), true, 0.1));
        out.line(vec![(1, 2), (3, 4)]);
        out.line(&[5, 6][..]);
        out.list(0..0, " ");
        out.list(["a", "b"], "");
        out.list(1..=3, ", ");
        out.line([Fixed(2.0 / 3.0, 4), Fixed(-1e15, 0)]);
        write!(out, "{:>3}", 7);
    });
    assert_eq!(
        text,
        "1 two 셋 4 true 0.1\n1 2 3 4\n5 6\n\nab\n1, 2, 3\n0.6667 -1000000000000000\n  7"
    );
}

#[test]
fn text_of_any_length_crosses_the_end_of_the_buffer() {
    let (mut random, mut expected) = (Random::new(2), String::new());
    let found = written(|out| {
        for _ in 0..500 {
            let (piece, times) = (
                *random.pick(&["", "x", "가나다\n"]),
                random.range(0..1 << 15) >> random.range(0..15),
            );
            if random.chance(0.5) {
                out.put(piece.repeat(times));
            } else {
                out.repeat(piece, times);
            }
            out.put(i64::MIN);
            expected += &format!("{}{}", piece.repeat(times), i64::MIN);
        }
    });
    assert!(found == expected);
}

#[test]
fn options_fall_back_and_grids_take_a_line_for_each_row() {
    let text = written(|out| {
        out.line((Or(Some(3), "INF"), Or(None::<u8>, "INF"), Or(None::<u64>, -1)));
        out.grid([['#', '.'], ['.', '#']], "");
        out.grid([vec![1, 2], vec![]], " ");
    });
    assert_eq!(text, "3 INF -1\n#.\n.#\n1 2\n\n");
}

#[test]
fn what_rounds_to_zero_has_no_sign() {
    let mut bytes = Vec::new();
    Writer::new(&mut bytes).line([
        Fixed(-0.0, 2),
        Fixed(-0.004, 2),
        Fixed(-0.006, 2),
        Fixed(-0.4, 0),
    ]);
    assert_eq!(bytes, b"0.00 0.00 -0.01 0\n");
}

#[test]
fn what_a_marker_reads_it_writes_back() {
    use ricochet::io::{Bytes, Chars, Digits, Reader, Usize1};
    let mut bytes = Vec::new();
    let read: (Usize1, Bytes, Chars, Digits) = Reader::from_bytes("1 ab 가나 07").read();
    Writer::new(&mut bytes).line(read);
    assert_eq!(bytes, "1 ab 가나 07\n".as_bytes());
}
