//! Rectangles that hold their left and lower sides, but not the other two.

use crate::kit::{Source, Tokens, BILLION};

#[derive(Clone, Copy)]
pub struct Rectangle {
    pub left: i64,
    pub down: i64,
    pub right: i64,
    pub up: i64,
}

impl Rectangle {
    pub fn read(input: &mut Tokens) -> Self {
        let [left, down, right, up] = [0; 4].map(|_| input.number());
        Rectangle { left, down, right, up }
    }

    pub fn holds(self, x: i64, y: i64) -> bool {
        (self.left..self.right).contains(&x) && (self.down..self.up).contains(&y)
    }

    /// It may be empty.
    pub fn shared_with(self, other: Self) -> Self {
        Rectangle {
            left: self.left.max(other.left),
            down: self.down.max(other.down),
            right: self.right.min(other.right),
            up: self.up.min(other.up),
        }
    }

    pub fn area(self) -> i64 {
        (self.right - self.left).max(0) * (self.up - self.down).max(0)
    }

    /// The total weight of the points `[x, y, weight]` inside.
    pub fn weight_of(self, points: &[[i64; 3]]) -> i64 {
        points.iter().filter(|point| self.holds(point[0], point[1])).map(|point| point[2]).sum()
    }
}

pub fn read_point(input: &mut Tokens) -> [i64; 3] {
    [0; 3].map(|_| input.number())
}

/// The greatest coordinate. In a `crowded` plane many points and sides coincide.
pub fn draw_top(source: &mut Source) -> i64 {
    let most = if source.shape(&["random", "crowded"]) == "crowded" { 300 } else { BILLION };
    source.top(most)
}

pub fn draw_rectangle(source: &mut Source, top: i64) -> [usize; 4] {
    let [(left, right), (down, up)] = [0; 2].map(|_| source.pair(top as usize + 1));
    [left, down, right, up]
}

/// Two coordinates and a weight.
pub fn draw_point(source: &mut Source, top: i64) -> [i64; 3] {
    [top, top, BILLION].map(|most| source.random.range(0..=most))
}
