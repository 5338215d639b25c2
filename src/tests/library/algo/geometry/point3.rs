use super::*;

#[test]
fn a_sheared_box_keeps_its_volume() {
    seeded(200, |random| {
        let sizes = [0; 3].map(|_| random.range(1..=SCALE));
        let corner = |bits: i64| {
            let [x, y, z] = [0, 1, 2].map(|axis| sizes[axis] * (bits >> axis & 1));
            Point3::new(x + y - SCALE, y + z, z - 4 * SCALE)
        };
        let points = Vec::from_iter((0..8).map(corner));
        let faces =
            [[0, 2, 3, 1], [4, 5, 7, 6], [0, 1, 5, 4], [2, 6, 7, 3], [0, 4, 6, 2], [1, 3, 7, 5]];
        let volume: i128 = sizes.iter().map(|&size| size as i128).product();
        assert_eq!(sixfold_volume(points[0], points[1], points[2], points[4]), volume);
        assert_eq!(sixfold_polyhedron_volume(&points, &faces), 6 * volume);
        assert_close(surface_area(&points, &faces[..2]), (2 * sizes[0] * sizes[1]) as f64);
    });
}
