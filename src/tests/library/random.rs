use ricochet::random::Random;
use std::collections::BTreeMap;

/// Recipes rest on this stream. The values are those of the published SplitMix64.
#[test]
fn the_stream_is_splitmix64() {
    let mut random = Random::new(1234567);
    let expected = [6457827717110365317, 3203168211198807973, 9817491932198370423];
    assert_eq!([(); 3].map(|()| random.bits()), expected);
}

/// Each of `kinds` outcomes must turn up about equally often.
fn assert_uniform<T: Ord + std::fmt::Debug>(kinds: usize, mut draw: impl FnMut(&mut Random) -> T) {
    let mut random = Random::new(4);
    let mut counts = BTreeMap::new();
    for _ in 0..1000 * kinds {
        *counts.entry(draw(&mut random)).or_insert(0) += 1;
    }
    assert!(
        counts.len() == kinds && counts.values().all(|count| (850..1150).contains(count)),
        "{counts:?}"
    );
}

#[test]
fn every_outcome_is_equally_likely() {
    assert_uniform(5, |random| random.range(-2..=2));
    assert_uniform(3, |random| random.range(u64::MAX - 3..u64::MAX));
    assert_uniform(4, |random| random.range(i64::MIN..=i64::MAX) >> 62);
    assert_uniform(3, |random| random.range(0..3u64 << 62) >> 62);
    assert_uniform(10, |random| (10.0 * random.fraction()) as u8);
    assert_uniform(24, |random| {
        let mut items = [1, 2, 3, 4];
        random.shuffle(&mut items);
        items
    });
}

#[test]
#[should_panic(expected = "a random range needs")]
fn an_empty_range_is_refused() {
    Random::new(0).range(3..3);
}
