use super::*;

#[test]
fn lines_meet_exactly() {
    seeded(3000, |random| {
        let (first, second, place) = (line(random), line(random), placement(random));
        let [s, t] = [first, second].map(|(a, b)| (place(a), place(b)));
        let expected = match solved(first, second) {
            None if height(first, exact(second.0)).numerator() == 0 => LineIntersection::Same,
            None => LineIntersection::Parallel,
            Some((x, y)) => {
                let shift = place(Point::new(0, 0));
                let scale = place(Point::new(1, 0)).x - shift.x;
                let (x, y) = (x * scale + shift.x, y * scale + shift.y);
                let common = lcm(x.denominator(), y.denominator());
                let [x, y] = [x, y].map(|part| (part * common).numerator() as i128);
                LineIntersection::At(RationalPoint::new(x, y, common as i128))
            }
        };
        assert_eq!(line_intersection(s, t), expected);
    });
}
