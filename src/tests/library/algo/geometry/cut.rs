use super::*;

#[test]
fn repeated_cuts_match_fractions() {
    seeded(1000, |random| {
        let (frame, hull) = (Frame::new(random), convex_hull(&cloud(random)));
        let mut found = Vec::from_iter(hull.iter().map(|&p| frame.at(p)));
        let mut expected = Vec::from_iter(hull.iter().map(|&p| exact(p)));
        for _ in 0..3 {
            let knife = line(random);
            let is_left = expected.iter().any(|&p| height(knife, p).numerator() > 0);
            expected = if is_left { clipped(&expected, knife) } else { vec![] };
            found = cut_polygon(&found, frame.line(knife));
            assert_eq!(found.len(), expected.len());
            for (&found, &expected) in found.iter().zip(&expected) {
                frame.assert_at(found, rounded(expected));
            }
        }
    });
}
