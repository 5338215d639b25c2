//! Walks and floods over boards, against relaxing every pair of cells.

use crate::algo::seeded;
use ricochet::grid::{Grid, Grid3, Pos, Step, KING, KNIGHT, SIDES};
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

fn assert_moves<const N: usize>(steps: [impl Into<Step> + Copy; N], squares: &[usize]) {
    seeded(100, |random| {
        let board =
            Grid::from_fn(random.range(0..6), random.range(0..6), |_| *random.pick(b"S###......"));
        let row = |row| (0..board.cols()).map(move |col| Pos::new(row, col));
        let places = Vec::from_iter((0..board.rows()).flat_map(row));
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

        let search = Bfs::hashed().max_depth(2).spread(board.find_all(b'S'), |&pos, push| {
            board.around(pos, steps).filter(|&to| is_open(to)).for_each(push)
        });
        let visits = Vec::from_iter(search);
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
        assert_eq!(solid.find('S'), text.find('S').map(|at| places[at]));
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

#[test]
fn a_swap_exchanges_two_cells() {
    let mut board = Grid::from_rows(&["abc", "def"]);
    board.swap((0, 2), Pos::new(1, 0));
    assert_eq!(board.to_rows(), ["abd", "cef"]);
    let mut solid: Grid3<char> = Grid3::read_cells(&mut Reader::from_bytes("abcd"), [2, 1, 2]);
    solid.swap([0, 0, 1], [1, 0, 0]);
    assert!(solid.places().map(|place| solid[place]).eq("acbd".chars()));
}

#[test]
#[should_panic(expected = "a rectangle is not within the board")]
fn a_rectangle_to_the_largest_index_does_not_wrap() {
    Grid::filled(2, 2, 0).sub_grid(..=usize::MAX, ..);
}
