use super::*;

/// The table has x from `-EDGE` to `EDGE`, far enough that its ends never reach the middle.
const EDGE: i64 = 50;

fn function(random: &mut Random, steps: usize) -> (SlopeTrick, Vec<i64>) {
    let (mut f, mut table) = (SlopeTrick::new(), vec![0; 2 * EDGE as usize + 1]);
    for _ in 0..steps {
        let (point, least, width) =
            (random.range(-5..=5), random.range(-1..=0), random.range(0..=1));
        let old = |x: i64| table[(x.clamp(-EDGE, EDGE) + EDGE) as usize];
        let tabulate = |value: &dyn Fn(i64) -> i64| Vec::from_iter((-EDGE..=EDGE).map(value));
        table = match random.range(0..9) {
            0 => {
                f.add_rising(point);
                tabulate(&|x| old(x) + (x - point).max(0))
            }
            1 => {
                f.add_falling(point);
                tabulate(&|x| old(x) + (point - x).max(0))
            }
            2 | 3 => {
                f.add_distance(point);
                f.add_constant(least);
                tabulate(&|x| old(x) + (x - point).abs() + least)
            }
            4 => {
                f.prefix_min();
                tabulate(&|x| *table[..=(x + EDGE) as usize].iter().min().unwrap())
            }
            5 => {
                f.suffix_min();
                tabulate(&|x| *table[(x + EDGE) as usize..].iter().min().unwrap())
            }
            6 => {
                f.window_min(least, least + width);
                tabulate(&|x| old(x - least).min(old(x - least - width)))
            }
            7 => {
                f.shift(1);
                tabulate(&|x| old(x - 1))
            }
            _ => {
                let (other, added) = function(random, steps / 2);
                f.merge(other);
                tabulate(&|x| old(x) + added[(x + EDGE) as usize])
            }
        };
    }
    (f, table)
}

#[test]
fn against_a_table_of_values() {
    seeded(200, |random| {
        let steps = random.range(0..=12);
        let (f, table) = function(random, steps);
        let at = |x: i64| table[(x + EDGE) as usize];
        assert!((-25..=25).all(|x| f.value_at(x) == at(x)));
        assert_eq!(Some(&f.minimum()), table.iter().min());
        let lowest = Vec::from_iter((-25..=25).filter(|&x| at(x) == f.minimum()));
        let end = |x: i64| (x.abs() < 25).then_some(x);
        assert_eq!(f.argmin(), (end(lowest[0]), end(lowest[lowest.len() - 1])));
    });
}
