//! The area that rectangles cover. The reference is quick enough for the largest inputs.

use crate::kit::{Lines, Problem, Source, Tokens, BILLION};
use crate::rectangles::{draw_rectangle, Rectangle};

pub fn problem() -> Problem {
    Problem::new(generate, solve)
}

fn generate(source: &mut Source) {
    let is_scattered = source.shape(&["random", "scattered"]) == "scattered";
    let (n, top) = (source.count(1, 500_000), source.top(BILLION));
    // Scattered rectangles are so small that nearly each one counts.
    let side = if is_scattered { (top as f64 / (n as f64).sqrt() / 2.0) as i64 + 1 } else { top };
    source.out.line(n);
    for _ in 0..n {
        let [x, y] = [0; 2].map(|_| source.random.range(0..=(top - side) as usize));
        let [left, down, right, up] = draw_rectangle(source, side);
        source.out.line([x + left, y + down, x + right, y + up]);
    }
}

/// Counts the largest rectangle, and cuts the others into their parts on each of its four sides.
fn solve(input: &mut Tokens, out: &mut Lines) {
    let plane = Rectangle { left: 0, down: 0, right: BILLION, up: BILLION };
    let all: Vec<_> = (0..input.size()).map(|_| Rectangle::read(input)).collect();
    let (mut pending, mut total) = (vec![all], 0);
    while let Some(group) = pending.pop() {
        let Some(&largest) = group.iter().max_by_key(|rectangle| rectangle.area()) else {
            continue;
        };
        total += largest.area();
        let sides = [
            Rectangle { right: largest.left, ..plane },
            Rectangle { left: largest.right, ..plane },
            Rectangle { down: 0, up: largest.down, ..largest },
            Rectangle { down: largest.up, up: BILLION, ..largest },
        ];
        for side in sides {
            let parts = group.iter().map(|rectangle| rectangle.shared_with(side));
            // Mirroring makes the long cuts alternate, so that they leave no thin strips.
            pending.push(parts.filter(|part| part.area() > 0).map(mirrored).collect());
        }
    }
    out.line(total);
}

fn mirrored(old: Rectangle) -> Rectangle {
    Rectangle { left: old.down, down: old.left, right: old.up, up: old.right }
}
