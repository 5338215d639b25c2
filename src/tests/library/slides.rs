use ricochet::grid::{Dir, Grid, Pos, Slides};
use ricochet::random::Random;

#[test]
fn a_slide_stops_where_walking_does() {
    for seed in 0..500 {
        let mut random = Random::new(seed);
        let mut walls = Grid::filled(random.range(1..12), random.range(1..12), false);
        let density = random.fraction();
        for pos in walls.positions() {
            walls[pos] = random.chance(density);
        }
        let slides = Slides::new(&walls, |&is_wall| is_wall);
        for from in walls.positions().into_iter().filter(|&pos| !walls[pos]) {
            for dir in Dir::ALL {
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
fn the_edge_has_no_neighbour_beyond_it() {
    let neighbours: Vec<_> = Grid::filled(2, 3, ()).neighbours(Pos::new(0, 2)).collect();
    assert_eq!(neighbours, [Pos::new(0, 1), Pos::new(1, 2)]);
}
