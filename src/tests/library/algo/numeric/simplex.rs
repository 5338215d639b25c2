use super::*;

fn dot(a: &[i64], b: &[i64]) -> i64 {
    a.iter().zip(b).map(|(x, y)| x * y).sum()
}

/// The best of all corners, with the variables' sum held to `cap`.
fn best_corner(rows: &[Vec<i64>], limits: &[i64], objective: &[i64], cap: i64) -> Option<f64> {
    let n = objective.len();
    let (mut rows, mut limits) = ([rows, &[vec![1; n]]].concat(), [limits, &[cap]].concat());
    for variable in 0..n {
        rows.push((0..n).map(|other| -((other == variable) as i64)).collect());
        limits.push(0);
    }
    let corner = |set: u32| {
        let tight = (0..rows.len()).filter(|row| set >> row & 1 == 1);
        let (left, right): (Vec<_>, Vec<_>) =
            tight.map(|row| (rows[row].clone(), limits[row])).unzip();
        let (point, denominator) = cramer(&left, &right)?;
        let fits =
            rows.iter().zip(&limits).all(|(row, limit)| dot(row, &point) <= limit * denominator);
        fits.then(|| dot(objective, &point) as f64 / denominator as f64)
    };
    let sets = (0u32..1 << rows.len()).filter(|set| set.count_ones() as usize == n);
    sets.filter_map(corner).reduce(f64::max)
}

#[test]
fn against_every_corner_at_any_scale() {
    seeded(400, |random| {
        let (n, m) = (random.range(0..=3), random.range(0..=4));
        let mut draw = |len: usize| Vec::from_iter((0..len).map(|_| random.range(-3..=3i64)));
        let (rows, limits, objective) = (Vec::from_iter((0..m).map(|_| draw(n))), draw(m), draw(n));
        let scales = Vec::from_iter((0..m).map(|_| *random.pick(&[1.0, 0.1, 1e9, 1e-7])));
        let real = |terms: &[i64], scale: f64| {
            Vec::from_iter(terms.iter().map(|&term| term as f64 * scale))
        };
        let unit = *random.pick(&[1.0, 1e9]);
        let a = Vec::from_iter((0..m).map(|row| real(&rows[row], scales[row])));
        let b = Vec::from_iter((0..m).map(|row| limits[row] as f64 * scales[row] * unit));
        let [near, far] = [1000, 2000].map(|cap| best_corner(&rows, &limits, &objective, cap));
        match simplex(&a, &b, &real(&objective, 1.0)) {
            LinearOptimum::Infeasible => assert_eq!(near, None),
            LinearOptimum::Unbounded => assert!(near.is_some() && far > near),
            LinearOptimum::Optimal { value, point } => {
                let at_point = |row: &[i64]| {
                    row.iter().zip(&point).map(|(&a, x)| a as f64 * x / unit).sum::<f64>()
                };
                assert_close(value / unit, far.unwrap(), 1e-9);
                assert_close(value / unit, at_point(&objective), 1e-9);
                assert!(point.iter().all(|&x| x >= 0.0));
                assert!((0..m).all(|row| at_point(&rows[row]) <= limits[row] as f64 + 1e-9));
            }
        }
    });
}

#[test]
fn assignments_are_degenerate_throughout() {
    seeded(10, |random| {
        let n = 7;
        let gains = Vec::from_iter((0..n * n).map(|_| random.range(-9..=9) as f64));
        let (mut rows, mut limits) = (Vec::new(), Vec::new());
        for line in 0..2 * n {
            for sign in [1.0, -1.0] {
                let term = |cell| if cell / n == line || n + cell % n == line { sign } else { 0.0 };
                rows.push(Vec::from_iter((0..n * n).map(term)));
                limits.push(sign);
            }
        }
        let mut best = vec![0.0];
        for set in 1usize..1 << n {
            let row = set.count_ones() as usize - 1;
            let columns = (0..n).filter(|column| set >> column & 1 == 1);
            let totals = columns.map(|column| best[set ^ 1 << column] + gains[row * n + column]);
            best.push(totals.fold(f64::MIN, f64::max));
        }
        let LinearOptimum::Optimal { value, .. } = simplex(&rows, &limits, &gains) else {
            panic!()
        };
        assert_close(value, best[(1 << n) - 1], 1e-9);
    });
}

#[test]
fn a_program_that_cycles_under_the_greedy_rule() {
    // Hall and McKinnon's example. It grows without end along (0, 1, 0, 1).
    let rows = [[0.4, 0.2, -1.4, -0.2], [-7.8, -1.4, 7.8, 0.4]];
    assert_eq!(simplex(&rows, &[0.0, 0.0], &[2.3, 2.15, -13.55, -0.4]), LinearOptimum::Unbounded);
}
