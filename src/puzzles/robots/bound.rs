//! A lower bound on the moves left, from how any solution has to end.
//!
//! Each robot's part is costed as if it were a rook alone on the board, which can only shorten its
//! way. The parts add up, since a move takes one robot. So the cheapest ending is a lower bound, and
//! a move lowers it by one at most, as A* needs. The bound is the larger of two such:
//!
//! - **The last help.** Robot 1 stops against a helper somewhere for the last time, or never does,
//!   and walls alone lead it from there. This is strong when the target is by a wall.
//! - **The last slide.** Just past the target is a wall, or a helper: the *blocker*. Unless that is
//!   there already, it slides there, so just past it is a wall or another robot: the *stopper*. The
//!   two slides' directions make sixteen plans, costed side by side. This is strong in the open.

use super::maze::{Maze, FAR};
use crate::grid::{Dir, SIDES};

/// A number of moves under each plan.
type Costs = [u8; 16];

/// What each part costs a robot that stands in a given cell.
#[derive(Clone, Copy, Default)]
struct Parts {
    finisher: Costs,
    /// For robot 1, when it serves as the stopper on its way.
    stopper_then_finisher: Costs,
    blocker: Costs,
    stopper: Costs,
    /// Nothing where the robot blocks already, else out of reach.
    in_place: Costs,
}

pub struct Bound {
    /// By the cells of robot 1 and of the helper.
    last_help: Box<[[u8; 256]; 256]>,
    parts: Box<[Parts; 256]>,
    /// The cheapest plan that needs no helper, by the cell of robot 1.
    against_wall: [u8; 256],
}

impl Bound {
    pub fn new(maze: &Maze, target: u8) -> Self {
        let open = maze.open_cells();
        let mut rook = vec![[FAR; 256]; 256];
        for &cell in &open {
            rook[cell as usize] = maze.distances(cell, true);
        }
        let arriving = |goal: u8, dir: Dir| {
            let mut moves = [FAR; 256];
            maze.ray(goal, dir.opposite(), |from| lower(&mut moves, &rook[from as usize], 1));
            moves
        };

        let alone = maze.distances(target, false);
        let mut last_help = Box::new(alone.map(|moves| [moves; 256]));
        for &stop in open.iter().filter(|&&cell| alone[cell as usize] < FAR) {
            for dir in SIDES {
                let Some(helper_at) = maze.step(stop, dir) else { continue };
                let helper = &rook[helper_at as usize];
                let onward = alone[stop as usize];
                let rows = last_help.iter_mut().zip(arriving(stop, dir));
                for (row, moves) in rows.filter(|&(_, moves)| moves < FAR) {
                    lower(row, helper, moves.saturating_add(onward));
                }
            }
        }

        let mut parts = Box::new([Parts::default(); 256]);
        let mut against_wall = [FAR; 256];
        for plan in 0..16 {
            let (finish, block) = (SIDES[plan / 4], SIDES[plan % 4]);
            let blocker_at = maze.step(target, finish);
            let stopper_at = blocker_at.and_then(|cell| maze.step(cell, block));
            let finisher = arriving(target, finish);
            if blocker_at.is_none() {
                lower(&mut against_wall, &finisher, 0);
            }
            // A part that a wall plays is free.
            let blocker = blocker_at.map_or([0; 256], |cell| arriving(cell, block));
            let stopper = stopper_at.map_or([0; 256], |cell| rook[cell as usize]);
            for (cell, parts) in parts.iter_mut().enumerate() {
                let onward = finisher[stopper_at.map_or(cell, usize::from)];
                parts.finisher[plan] = finisher[cell];
                parts.stopper_then_finisher[plan] = stopper[cell].saturating_add(onward);
                parts.blocker[plan] = blocker[cell];
                parts.stopper[plan] = stopper[cell];
                parts.in_place[plan] = if blocker_at == Some(cell as u8) { 0 } else { FAR };
            }
        }
        Bound { last_help, parts, against_wall }
    }

    /// `usize::MAX` if no ending can work.
    #[inline(always)]
    pub fn moves_left(&self, robots: [u8; 4]) -> usize {
        let by_helper = |helper: usize| self.last_help[robots[0] as usize][robots[helper] as usize];
        let mut moves = by_helper(1).min(by_helper(2)).min(by_helper(3));
        // The last slide is the dearer bound, so skip it where it cannot be the larger.
        if moves < self.against_wall[robots[0] as usize] && moves > 0 {
            moves = moves.max(self.last_slide(robots));
        }
        if moves == FAR {
            usize::MAX
        } else {
            moves as usize
        }
    }

    #[inline(always)]
    fn last_slide(&self, robots: [u8; 4]) -> u8 {
        let parts = |robot: usize| &self.parts[robots[robot] as usize];
        let (first, a, b, c) = (parts(0), parts(1), parts(2), parts(3));
        let mut costs = [0; 16];
        for (plan, cost) in costs.iter_mut().enumerate() {
            let blocked_by = |helper: &Parts, one: &Parts, other: &Parts| {
                let stopper = one.stopper[plan].min(other.stopper[plan]);
                let the_rest = first.finisher[plan]
                    .saturating_add(stopper)
                    .min(first.stopper_then_finisher[plan]);
                let waiting = first.finisher[plan].saturating_add(helper.in_place[plan]);
                helper.blocker[plan].saturating_add(the_rest).min(waiting)
            };
            *cost = blocked_by(a, b, c).min(blocked_by(b, a, c)).min(blocked_by(c, a, b));
        }
        costs.iter().fold(FAR, |least, &cost| least.min(cost))
    }
}

/// Lowers each of `best` to `moves` plus `extra`, where that is less.
fn lower(best: &mut [u8; 256], moves: &[u8; 256], extra: u8) {
    for (best, moves) in best.iter_mut().zip(moves) {
        *best = moves.saturating_add(extra).min(*best);
    }
}
