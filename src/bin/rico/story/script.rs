//! A viewer's output: boards of cells, with arrows. The format is in `docs/commands.md`.

use std::collections::HashMap;

#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    Floor,
    Wall,
    Disc,
    Ring,
    Tile,
}

pub type Colour = [u8; 3];

#[derive(Clone, Copy)]
pub struct Look {
    pub shape: Shape,
    pub colour: Colour,
}

/// A row and a column, from 0.
pub type Cell = (usize, usize);

pub struct Arrow {
    pub from: Cell,
    pub to: Cell,
    pub colour: Colour,
}

#[derive(Default)]
pub struct Frame {
    pub caption: String,
    pub rows: Vec<Vec<String>>,
    pub arrows: Vec<Arrow>,
}

#[derive(Default)]
pub struct Story {
    pub title: String,
    pub looks: HashMap<String, Look>,
    pub frames: Vec<Frame>,
}

impl Story {
    pub fn parse(text: &str) -> Result<Self, String> {
        let mut story = Story::default();
        for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()) {
            let wrong = || {
                format!(
                    "line {number} of the viewer's output is not a valid title, look, frame, \
                     row or arrow: {line:.80}"
                )
            };
            story.add(line.trim()).ok_or_else(wrong)?;
        }
        Ok(story)
    }

    fn add(&mut self, line: &str) -> Option<()> {
        let (verb, rest) = line.split_once(' ').unwrap_or((line, ""));
        match (verb, &rest.split_whitespace().collect::<Vec<_>>()[..]) {
            ("title", _) => self.title = rest.into(),
            ("look", [cell, shape, colour]) => {
                let shape = match *shape {
                    "floor" => Shape::Floor,
                    "wall" => Shape::Wall,
                    "disc" => Shape::Disc,
                    "ring" => Shape::Ring,
                    "tile" => Shape::Tile,
                    _ => return None,
                };
                self.looks.insert(cell.to_string(), Look { shape, colour: parse_colour(colour)? });
            }
            ("frame", _) => self.frames.push(Frame { caption: rest.into(), ..Frame::default() }),
            ("row", cells) => self
                .frames
                .last_mut()?
                .rows
                .push(cells.iter().map(|cell| cell.to_string()).collect()),
            ("arrow", [from_row, from_col, to_row, to_col, colour]) => {
                let frame = self.frames.last_mut()?;
                let place = |row: &str, col: &str| {
                    Some((row.parse().ok()?, col.parse().ok()?)).filter(|&(row, col): &Cell| {
                        frame.rows.get(row).is_some_and(|cells| col < cells.len())
                    })
                };
                let arrow = Arrow {
                    from: place(from_row, from_col)?,
                    to: place(to_row, to_col)?,
                    colour: parse_colour(colour)?,
                };
                if arrow.from != arrow.to {
                    frame.arrows.push(arrow);
                }
            }
            _ => return None,
        }
        Some(())
    }

    pub fn look(&self, cell: &str) -> Look {
        self.looks
            .get(cell)
            .copied()
            .unwrap_or(Look { shape: Shape::Tile, colour: [0xd0, 0xd7, 0xde] })
    }
}

impl Frame {
    pub fn columns(&self) -> usize {
        self.rows.iter().map(Vec::len).max().unwrap_or(0)
    }
}

/// `#rrggbb`
fn parse_colour(text: &str) -> Option<Colour> {
    let [_, red, green, blue] =
        u32::from_str_radix(text.strip_prefix('#').filter(|digits| digits.len() == 6)?, 16)
            .ok()?
            .to_be_bytes();
    Some([red, green, blue])
}

/// Whether dark text reads better on the colour than white does.
pub fn is_light([red, green, blue]: Colour) -> bool {
    3 * u32::from(red) + 6 * u32::from(green) + u32::from(blue) > 1500
}
