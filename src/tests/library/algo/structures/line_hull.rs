use super::*;

#[test]
fn the_best_line_is_found_with_slopes_from_either_end() {
    seeded(200, |random| {
        let (sign, scale) = (*random.pick(&[1, -1]), *random.pick(&[1, 1i64 << 50]));
        let mut hull = if sign == 1 { LineHull::lowest() } else { LineHull::highest() };
        let (mut lines, mut ends) = (Vec::<(i64, i64)>::new(), [0, 0]);
        for _ in 0..15 {
            let x = random.range(-9..9);
            let value = |line: &(i64, i64)| line.0 * x + line.1;
            let best = lines.iter().map(value).min_by_key(|value| value * sign);
            assert_eq!(hull.best_at(x), best);
            assert_eq!(hull.best_line_at(x).map(|index| value(&lines[index])), best);
            let side = random.range(0..2usize);
            ends[side] += random.range(0..3) * [-1, 1][side] * !lines.is_empty() as i64;
            lines.push((ends[side] * scale, random.range(-20..20) * scale));
            hull.add_line(ends[side] * scale, lines[lines.len() - 1].1);
        }
    });
}
