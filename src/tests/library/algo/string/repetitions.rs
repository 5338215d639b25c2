use super::*;

fn naive(text: &[u8]) -> Vec<Repetition> {
    let mut found: Vec<Repetition> = Vec::new();
    for period in 1..=text.len() / 2 {
        let mut start = 0;
        while start + period < text.len() {
            let end = start + period + agreement(&text[start..], &text[start + period..]);
            if end - start >= 2 * period
                && !found.iter().any(|run| (run.start, run.end) == (start, end))
            {
                found.push(Repetition { period, start, end });
            }
            start = end - period + 1;
        }
    }
    found
}

#[test]
fn every_short_binary_word() {
    for marked in 1u32..1 << 11 {
        let text = Vec::from_iter((0..marked.ilog2()).map(|bit| (marked >> bit & 1) as u8));
        assert_eq!(maximal_repetitions(&text), naive(&text));
    }
}

#[test]
fn repeats_within_repeats() {
    seeded(400, |random| {
        let mut text = word(random, 12);
        for _ in 0..random.range(0..6) {
            text.extend_from_within(span(random, text.len()));
            text.extend(word(random, 1));
        }
        assert_eq!(maximal_repetitions(&text), naive(&text));
    });
}

#[test]
fn a_long_run_is_not_compared_again_and_again() {
    let text = [vec![1; 30_000], vec![0], vec![1; 30_000]].concat();
    let run = |start| Repetition { period: 1, start, end: start + 30_000 };
    assert_eq!(maximal_repetitions(&text), [run(0), run(30_001)]);
}
