use super::*;

#[test]
fn a_float_matrix_has_its_rank_at_any_scale() {
    seeded(600, |random| {
        let n = random.range(3..12);
        let scale = *random.pick(&[2f64.powi(-60), 1.0, 2f64.powi(40)]);
        let mut row = || Vec::from_iter((0..n).map(|_| random.range(-5000..5000) as f64 * scale));
        let mut rows = Vec::from_iter((1..n).map(|_| row()));
        rows.push((0..n).map(|col| rows[0][col] + rows[1][col]).collect());
        let matrix = Matrix::new(rows);
        let mut right = matrix.times_vector(&row());
        assert_eq!(matrix.rank(), n - 1);
        assert!(matrix.any_solution(&right).is_some());
        right[0] += 100.0 * scale * scale;
        assert!(matrix.solve(&right).is_none());
    });
}
