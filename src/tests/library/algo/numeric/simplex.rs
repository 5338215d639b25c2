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

/// The textbook method in fractions, by Bland's rule, which first removes a variable that loosens every row.
/// It gives the value, which is infinite if the program is unbounded, or `None` if it is infeasible.
fn exact_value(rows: &[Vec<i64>], limits: &[i64], objective: &[i64]) -> Option<f64> {
    let (m, n) = (rows.len(), objective.len());
    let width = 1 + n + m;
    let row_of = |first: i64, terms: &[i64], slack: usize, last: i64| {
        let slacks = (0..m).map(|at| (at == slack) as i64);
        Vec::from_iter(
            [first].into_iter().chain(terms.iter().copied()).chain(slacks).chain([last]).map(whole),
        )
    };
    let mut cells = Vec::from_iter((0..m).map(|at| row_of(-1, &rows[at], at, limits[at])));
    cells.push(row_of(0, &Vec::from_iter(objective.iter().map(|gain| -gain)), m, 0));
    cells.push(row_of(1, &vec![0; n], m, 0));
    let mut basic = Vec::from_iter(1 + n..width);
    let mut next =
        (0..m).filter(|&at| limits[at] < 0).min_by_key(|&at| limits[at]).map(|row| (row, 0));
    loop {
        if let Some((row, column)) = next {
            let unit = Vec::from_iter(
                cells[row].iter().map(|cell| (cell / &cells[row][column]).reduced()),
            );
            for other in &mut cells {
                *other = Vec::from_iter(
                    (0..=width).map(|at| (&other[at] - &other[column] * &unit[at]).reduced()),
                );
            }
            (cells[row], basic[row]) = (unit, column);
        }
        let gain = |column: usize| (cells[m + 1][column].sign(), cells[m][column].sign());
        let loosening = (0..width).find(|&column| gain(column).0 < 0);
        if loosening.is_none() && cells[m + 1][width].sign() != 0 {
            return None;
        }
        let Some(column) = loosening.or((0..width).find(|&column| gain(column) == (0, -1))) else {
            return Some(cells[m][width].to_f64());
        };
        let room = |row: usize| (&cells[row][width] / &cells[row][column], basic[row]);
        let stops = (0..m).filter(|&row| cells[row][column].sign() > 0);
        let Some(row) = stops.min_by(|&a, &b| room(a).partial_cmp(&room(b)).unwrap()) else {
            return Some(f64::INFINITY);
        };
        next = Some((row, column));
    }
}

#[test]
fn against_fractions_with_terms_of_every_size() {
    seeded(120, |random| {
        let (n, size) = (random.range(1..=4), 10i64.pow(random.range(0..=9)));
        let is_crowded = random.chance(0.3);
        let draw = |random: &mut Random, len: usize| {
            Vec::from_iter((0..len).map(|_| match is_crowded {
                true => size * random.range(-1..=1) + random.range(-1..=1),
                false => random.range(-3..=3) * (size / 10i64.pow(random.range(0..=9))).max(1),
            }))
        };
        let (mut rows, mut limits, objective) = (Vec::new(), Vec::new(), draw(random, n));
        let inner = Vec::from_iter((0..n).map(|_| random.range(0..=2)));
        for _ in 0..random.range(1..=3) {
            let row = draw(random, n);
            let limit = dot(&row, &inner) + random.range(-1..=1) * random.range(0..2);
            for sign in [1, -1].into_iter().take(random.range(1..=2)) {
                rows.push(Vec::from_iter(row.iter().map(|term| term * sign)));
                limits.push(limit * sign);
            }
        }
        let unit = *random.pick(&[1.0, 1000.0]);
        let real = |terms: &[i64]| Vec::from_iter(terms.iter().map(|&term| term as f64 / unit));
        let found = simplex(
            &Vec::from_iter(rows.iter().map(|row| real(row))),
            &real(&limits),
            &real(&objective),
        );
        match (found, exact_value(&rows, &limits, &objective)) {
            (LinearOptimum::Infeasible, None) => {}
            (LinearOptimum::Unbounded, Some(value)) if value.is_infinite() => {}
            (LinearOptimum::Optimal { value, .. }, Some(exact)) if exact.is_finite() => {
                assert_close(value * unit, exact, 1e-10 * (1.0 + exact.abs()))
            }
            other => panic!("{other:?} {rows:?} {limits:?} {objective:?}"),
        }
    });
}

#[test]
fn chains_that_double_or_halve() {
    for (n, factor) in [(31, 2.0), (70, 2.0), (12, 1000.0), (40, 0.1)] {
        let link = |at: usize| {
            Vec::from_iter(
                (0..n).map(|k| if k == at { -1.0 } else { factor * f64::from(k + 1 == at) }),
            )
        };
        let first = Vec::from_iter((0..n).map(|at| -f64::from(at == 0)));
        let last = Vec::from_iter(first.iter().rev().copied());
        let LinearOptimum::Optimal { value, .. } =
            simplex(&Vec::from_iter((0..n).map(link)), &first, &last)
        else {
            panic!()
        };
        assert_close(value / factor.powi(n as i32 - 1), -1.0, 1e-12);
    }
}

#[test]
fn a_cone_with_a_cap_has_the_value_of_its_dual() {
    seeded(4, |random| {
        let n = 40;
        let mut rows = Vec::from_iter(
            (1..n).map(|_| Vec::from_iter((0..n).map(|_| random.range(-9..=8) as f64))),
        );
        rows.push(vec![1.0; n]);
        let limits = Vec::from_iter((1..=n).map(|row| f64::from(row == n)));
        let gains = Vec::from_iter((0..n).map(|_| random.range(-9..=9) as f64));
        let negated = |terms: &[f64]| Vec::from_iter(terms.iter().map(|term| -term));
        let columns =
            Vec::from_iter((0..n).map(|at| Vec::from_iter(rows.iter().map(|row| -row[at]))));
        match (
            simplex(&rows, &limits, &gains),
            simplex(&columns, &negated(&gains), &negated(&limits)),
        ) {
            (LinearOptimum::Optimal { value, .. }, LinearOptimum::Optimal { value: dual, .. }) => {
                assert_close(value, -dual, 1e-14)
            }
            other => panic!("{other:?}"),
        }
    });
}
