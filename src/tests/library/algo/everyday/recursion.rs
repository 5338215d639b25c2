use super::*;

#[test]
fn memory_changes_only_how_often_the_body_runs() {
    let runs = std::cell::Cell::new(0);
    let mut kept = memoized(|paths, (a, b): (u8, u8)| -> u32 {
        runs.set(runs.get() + 1);
        if a.min(b) == 0 {
            1
        } else {
            paths((a - 1, b)) + paths((a, b - 1))
        }
    });
    let plain = recursive(|paths, (a, b): (u8, u8)| -> u32 {
        if a.min(b) == 0 {
            1
        } else {
            paths((a - 1, b)) + paths((a, b - 1))
        }
    });
    // 12 choose 6, over a square of 7 by 7 without its far corner.
    assert_eq!([kept((6, 6)), kept((6, 6)), plain((6, 6))], [924; 3]);
    assert_eq!(runs.get(), 48);
}
