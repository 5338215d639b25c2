use super::*;

#[test]
fn turns_and_rotations() {
    seeded(2000, |random| {
        let (frame, (a, b), c) = (Frame::new(random), line(random), line(random).0);
        assert_eq!(turn_real(frame.at(a), frame.at(b), frame.at(c)), turn(a, b, c));
        assert_eq!(frame.at(a).is_near(frame.at(c) / 3.0 * 3.0), a == c);
        let (vector, by) = (RealPoint::from(b - a), random.fraction() * 6.0 - 3.0);
        let turned = RealPoint::polar(a.distance(b), angle(b - a) + by);
        assert_close(vector.rotated(by).distance(turned), 0.0);
        assert_close(vector.angle_to(turned), by);
    });
}

#[test]
fn the_new_types_are_read_and_written() {
    let text = "0.5 -2 1 2 3 0.25 1 2 3 4 1.5";
    let read: (RealPoint, Point3, RealPoint3, Circle) = Reader::from_bytes(text).read();
    assert_eq!((read.0, read.1), (RealPoint::new(0.5, -2.0), Point3::new(1, 2, 3)));
    assert_eq!(read.2, RealPoint3::new(0.25, 1.0, 2.0));
    assert_eq!(read.3, Circle::new(Point::new(3, 4), 1.5));
    let mut bytes = Vec::new();
    Writer::new(&mut bytes).line(read);
    assert_eq!(Reader::from_bytes(bytes).read::<(RealPoint, Point3, RealPoint3, Circle)>(), read);
}

#[test]
fn points_are_written_to_so_many_decimals() {
    let (third, mut bytes) = (RationalPoint::new(1, -2, 3), Vec::new());
    Writer::new(&mut bytes).line((
        third.fixed(3),
        RealPoint3::from((1, 2, 3)).fixed(1),
        RationalPoint::new(2, 1, 2),
    ));
    assert_eq!(bytes, b"0.333 -0.667 1.0 2.0 3.0 1 0.5\n");
}
