use ricochet::grid::{Dir, Grid, Pos, Slides, SIDES};
use ricochet::random::Random;

#[test]
fn a_slide_stops_where_walking_does() {
    for seed in 0..500 {
        let mut random = Random::new(seed);
        let mut walls = Grid::filled(random.range(1..12), random.range(1..12), false);
        let density = random.fraction();
        for pos in walls.places() {
            walls[pos] = random.chance(density);
        }
        let slides = Slides::new(&walls, |&is_wall| is_wall);
        for from in walls.places().filter(|&pos| !walls[pos]) {
            for dir in SIDES {
                let mut stop = from;
                while walls.get(stop.step(dir)) == Some(&false) {
                    stop = stop.step(dir);
                }
                assert_eq!(slides.stop(from, dir), stop, "seed {seed}");
            }
        }
    }
}

#[test]
fn a_turn_rotates_the_step() {
    for dir in SIDES {
        let (down, right) = dir.into();
        assert_eq!((-right, down), dir.turned_left().into());
        assert_eq!((right, -down), dir.turned_right().into());
        assert_eq!((-down, -right), dir.opposite().into());
    }
    assert_eq!(Pos::new(1, 1).step(Dir::Up).step((2, -1)), Pos::new(2, 0));
}
