//! The everyday routines.

use crate::race;
use ricochet::algo::prelude::*;
use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, VecDeque};
use std::hint::black_box;

fn choices() {
    fn extend(chosen: &mut Vec<usize>, from: usize, [n, k, gap]: [usize; 3]) -> usize {
        if chosen.len() == k {
            return black_box(&chosen)[k / 2];
        }
        let mut sum = 0;
        for next in from..n {
            chosen.push(next);
            sum += extend(chosen, gap * (next + 1), [n, k, gap]);
            chosen.pop();
        }
        sum
    }
    let sum = |mut lists: Choices| {
        let mut sum = 0;
        while let Some(list) = lists.advance() {
            sum += black_box(list)[list.len() / 2];
        }
        sum
    };
    race("combinations", || sum(combinations(24, 12)), || extend(&mut vec![], 0, [24, 12, 1]));
    race("products", || sum(products(4, 11)), || extend(&mut vec![], 0, [4, 11, 0]));
}

fn recursion() {
    fn plain(n: u32) -> u64 {
        if n < 2 {
            black_box(1)
        } else {
            plain(n - 1) + plain(n - 2)
        }
    }
    let closure = recursive(|again, n: u32| -> u64 {
        if n < 2 {
            black_box(1)
        } else {
            again(n - 1) + again(n - 2)
        }
    });
    race("recursive, for Fibonacci", || closure(black_box(32)), || plain(black_box(32)));

    fn paths(known: &mut HashMap<(u32, u32), u64>, (a, b): (u32, u32)) -> u64 {
        if let Some(&count) = known.get(&(a, b)) {
            return count;
        }
        let count = if a.min(b) == 0 {
            1
        } else {
            (paths(known, (a - 1, b)) + paths(known, (a, b - 1))) % 1009
        };
        known.insert((a, b), count);
        count
    }
    let kept = || {
        memoized(|paths, (a, b): (u32, u32)| -> u64 {
            if a.min(b) == 0 {
                1
            } else {
                (paths((a - 1, b)) + paths((a, b - 1))) % 1009
            }
        })((400, 400))
    };
    race("memoized", kept, || paths(&mut HashMap::new(), (400, 400)));
}

fn tree_walk(random: &mut Random) {
    fn plain(tree: &Graph, vertex: usize, parent: usize) -> usize {
        let children = tree.neighbours(vertex).filter(|&next| next != parent);
        1 + children.map(|child| plain(tree, child, vertex)).sum::<usize>()
    }
    let tree =
        Graph::undirected(200_000, (1..200_000).map(|vertex| (random.range(0..vertex), vertex)));
    let size = recursive(|size, (vertex, parent): (usize, usize)| {
        let children = tree.neighbours(vertex).filter(|&next| next != parent);
        1 + children.map(|child| size((child, vertex))).sum::<usize>()
    });
    race("recursive, down a tree", || size((0, 0)), || plain(&tree, 0, 0));
}

fn numbers(random: &mut Random) {
    let values = Vec::from_iter((0..2_000_000).map(|_| random.range(0..1i64 << 60)));
    let root = |n: i64| {
        let mut root = (n as f64).sqrt() as i64;
        while root * root > n {
            root -= 1;
        }
        while (root + 1) * (root + 1) <= n {
            root += 1;
        }
        root
    };
    let all = || black_box(&values).iter();
    race("isqrt", || all().map(|&n| isqrt(n)).sum::<i64>(), || all().map(|&n| root(n)).sum());
    let divisor = black_box(1 << 40);
    race(
        "div_floor",
        || all().map(|n| div_floor(-n, divisor)).sum::<i64>(),
        || all().map(|n| (-n).div_euclid(divisor)).sum(),
    );

    let order = random.permutation(300_000);
    race(
        "inversions",
        || inversions(&order),
        || {
            let (mut seen, mut count) = (Fenwick::zeros(order.len()), 0);
            for rank in ranks(&order) {
                count += seen.sum(rank..);
                seen.add(rank, 1);
            }
            count
        },
    );
}

/// Twenty of the roads are free, as in Baekjoon 1162.
fn layered_dijkstra(random: &mut Random) {
    let edges = random.connected_graph(10_000, 50_000).into_iter();
    let roads =
        Graph::undirected(10_000, edges.map(|(a, b)| (a, b, random.range(1..1_000_000u64))));
    let library = || {
        let states = Bfs::dense(10_000 * 21, |&(town, free)| town * 21 + free);
        let search = states.dijkstra([(0, 0)], |&(town, free), push| {
            for (to, length) in roads.edges(town) {
                push((to, free), length);
                if free < 20 {
                    push((to, free + 1), 0);
                }
            }
        });
        search.map(|(_, distance)| distance).sum::<u64>()
    };
    race("dijkstra over states", library, || {
        let (mut best, mut sum) = (vec![[u64::MAX; 21]; 10_000], 0);
        let mut heap = BinaryHeap::from([(Reverse(0), 0, 0)]);
        best[0][0] = 0;
        while let Some((Reverse(distance), town, free)) = heap.pop() {
            if distance > best[town][free] {
                continue;
            }
            sum += distance;
            for (to, length) in roads.edges(town) {
                for (free, further) in [(free, distance + length), (free + 1, distance)] {
                    if free <= 20 && chmin!(best[to][free], further) {
                        heap.push((Reverse(further), to, free));
                    }
                }
            }
        }
        sum
    });
}

fn boards(random: &mut Random) {
    // The top row is open, so that no search is walled in at its start.
    let walls = Grid::from_fn(1000, 1000, |pos| (pos.row > 0 && random.chance(0.3)) as usize);
    let start = Pos::new(0, 0);
    let library = || {
        let states = Bfs::dense(walls.area(), |&pos| walls.offset(pos));
        let search = states.zero_one_bfs([start], |&pos, push| {
            for to in walls.around(pos, SIDES) {
                push(to, walls[to]);
            }
        });
        search.map(|(_, broken)| broken).sum::<usize>()
    };
    race("0-1 BFS over states", library, || {
        let (mut best, mut sum) = (Grid::filled(1000, 1000, usize::MAX), 0);
        let mut queue = VecDeque::from([(start, 0)]);
        best[start] = 0;
        while let Some((pos, broken)) = queue.pop_front() {
            if broken > best[pos] {
                continue;
            }
            sum += broken;
            for to in walls.around(pos, SIDES) {
                match (chmin!(best[to], broken + walls[to]), walls[to]) {
                    (true, 0) => queue.push_front((to, broken)),
                    (true, _) => queue.push_back((to, broken + 1)),
                    _ => {}
                }
            }
        }
        sum
    });

    let library = || {
        let search =
            Bfs::dense(walls.area(), |&pos| walls.offset(pos)).spread([start], |&pos, push| {
                for to in walls.around(pos, KING) {
                    if walls[to] == 0 {
                        push(to);
                    }
                }
            });
        search.map(|(_, steps)| steps).sum::<usize>()
    };
    race("BFS over states", library, || {
        let (mut is_seen, mut sum) = (Grid::filled(1000, 1000, false), 0);
        let mut queue = VecDeque::from([(start, 0)]);
        is_seen[start] = true;
        while let Some((pos, steps)) = queue.pop_front() {
            sum += steps;
            for to in walls.around(pos, KING) {
                if walls[to] == 0 && !is_seen[to] {
                    is_seen[to] = true;
                    queue.push_back((to, steps + 1));
                }
            }
        }
        sum
    });

    race(
        "rotated_right",
        || walls.rotated_right(),
        || Grid::from_fn(1000, 1000, |to| walls[(999 - to.col, to.row)]),
    );
}

pub fn run(random: &mut Random) {
    choices();
    recursion();
    tree_walk(random);
    numbers(random);
    layered_dijkstra(random);
    boards(random);
}
