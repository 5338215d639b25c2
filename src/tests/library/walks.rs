//! Walks and floods over boards, against relaxing every pair of cells.

use crate::algo::seeded;
use ricochet::grid::{Grid, Grid3, Pos, KING, KNIGHT, SIDES};
use ricochet::io::Reader;
use ricochet::search::Bfs;

fn relaxed<P: Copy>(
    places: &[P],
    is_source: impl Fn(P) -> bool,
    steps: impl Fn(P, P) -> bool,
) -> Vec<Option<usize>> {
    let mut distances = Vec::from_iter(places.iter().map(|&place| is_source(place).then_some(0)));
    for round in 0..places.len() {
        for (to, &place) in places.iter().enumerate() {
            if distances[to].is_none()
                && (0..places.len())
                    .any(|from| distances[from] == Some(round) && steps(places[from], place))
            {
                distances[to] = Some(round + 1);
            }
        }
    }
    distances
}

fn assert_moves<const N: usize>(steps: [(isize, isize); N], squares: &[usize]) {
    seeded(100, |random| {
        let board =
            Grid::from_fn(random.range(0..6), random.range(0..6), |_| *random.pick(b"S###......"));
        let places = board.positions();
        assert!(board.places().eq(places.clone()));
        assert!(board.each_row().flatten().eq(places.iter().map(|&pos| &board[pos])));
        let is_open = |pos: Pos| board[pos] != b'#';
        let moves = |a: Pos, b: Pos| {
            is_open(b)
                && squares.contains(&(a.row.abs_diff(b.row).pow(2) + a.col.abs_diff(b.col).pow(2)))
        };
        let expected = relaxed(&places, |pos| board[pos] == b'S', moves);
        let distances = board.distances(board.find_all(b'S'), steps, |_, to| is_open(to));
        assert!(places.iter().map(|&pos| distances[pos]).eq(expected.clone()));

        let onward = |&pos: &Pos| board.around(pos, steps).filter(|&to| is_open(to));
        let visits =
            Vec::from_iter(Bfs::hashed().max_depth(2).visits(board.find_all(b'S'), onward));
        assert!(visits.windows(2).all(|pair| pair[0].1 <= pair[1].1));
        assert!(visits.iter().all(|&(pos, distance)| distances[pos] == Some(distance)));
        assert_eq!(
            visits.len(),
            expected.iter().flatten().filter(|&&distance| distance <= 2).count()
        );

        let regions = board.regions(steps, |a, b| is_open(a) && is_open(b));
        assert_eq!(regions.concat().len(), places.iter().filter(|&&pos| is_open(pos)).count());
        for mut region in regions {
            let reached = relaxed(&places, |pos| pos == region[0], moves);
            region.sort();
            assert!(places
                .iter()
                .zip(reached)
                .filter_map(|(pos, distance)| distance.and(Some(pos)))
                .eq(&region));
        }
    });
}

#[test]
fn sides_kings_and_knights() {
    assert_moves(SIDES, &[1]);
    assert_moves(KING, &[1, 2]);
    assert_moves(KNIGHT, &[5]);
}

#[test]
fn three_dimensions() {
    seeded(100, |random| {
        let sides = [0; 3].map(|_| random.range(0..4));
        let text = String::from_iter(
            (0..sides.iter().product()).map(|_| *random.pick(b"S##.....") as char),
        );
        let solid: Grid3<char> = Grid3::read_cells(&mut Reader::from_bytes(&text), sides);
        let places = Vec::from_iter(solid.places());
        assert!(
            places.iter().map(|&place| solid[place]).eq(text.chars())
                && places.windows(2).all(|pair| pair[0] < pair[1])
        );
        let moves = |a: [usize; 3], b: [usize; 3]| {
            solid[b] != '#' && (0..3).map(|axis| a[axis].abs_diff(b[axis])).sum::<usize>() == 1
        };
        let distances = solid.distances(solid.find_all('S'), |_, to| solid[to] != '#');
        assert!(places.iter().map(|&place| distances[place]).eq(relaxed(
            &places,
            |place| solid[place] == 'S',
            moves
        )));
    });
}
