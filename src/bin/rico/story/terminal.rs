//! A story as text, with its frames side by side.

use super::script::{is_light, Colour, Frame, Look, Shape, Story};
use crate::base::terminal::{Colours, BOLD, DIM};
use crate::base::text::{visible, width};

use std::cmp::Ordering::{Equal, Greater, Less};

const GAP: usize = 3;

/// A line of text, and the columns that it takes without its colour codes.
type Line = (String, usize);

impl Story {
    pub fn to_terminal(&self, colours: Colours) -> String {
        let columns =
            std::env::var("COLUMNS").ok().and_then(|columns| columns.parse().ok()).unwrap_or(80);
        let cell_width = self
            .frames
            .iter()
            .flat_map(|frame| frame.rows.iter().flatten())
            .map(|cell| width(&visible(cell)))
            .max()
            .unwrap_or(1);
        let panels: Vec<Vec<Line>> =
            self.frames.iter().map(|frame| self.panel(frame, cell_width, colours)).collect();
        let panel_width = panels.iter().flatten().map(|line| line.1).max().unwrap_or(0) + GAP;
        let mut text = colours.paint(BOLD, &visible(&self.title)) + "\n";
        for band in panels.chunks(((columns + GAP) / panel_width).max(1)) {
            text += "\n";
            for at in 0..band.iter().map(Vec::len).max().unwrap_or(0) {
                let parts = band.iter().map(|panel| panel.get(at).cloned().unwrap_or_default());
                text += parts
                    .map(|(line, used)| line + &" ".repeat(panel_width - used))
                    .collect::<String>()
                    .trim_end();
                text += "\n";
            }
        }
        text
    }

    fn panel(&self, frame: &Frame, cell_width: usize, colours: Colours) -> Vec<Line> {
        let paint = |text: &str, style: &str| {
            colours.paint(
                style,
                &format!("{}{text}", " ".repeat(cell_width.saturating_sub(width(text)))),
            )
        };
        let mut cells: Vec<Vec<String>> = frame
            .rows
            .iter()
            .map(|row| {
                row.iter().map(|cell| paint(&visible(cell), &style(self.look(cell)))).collect()
            })
            .collect();
        for arrow in &frame.arrows {
            let ((top, left), (bottom, right)) =
                (arrow.from.min(arrow.to), arrow.from.max(arrow.to));
            let glyph = match (arrow.to.0.cmp(&arrow.from.0), arrow.to.1.cmp(&arrow.from.1)) {
                (Less, Equal) => "^",
                (Greater, Equal) => "v",
                (Equal, Less) => "<",
                (Equal, Greater) => ">",
                // A slanted arrow has no letter.
                _ => continue,
            };
            for (row, painted) in frame.rows[top..=bottom].iter().zip(&mut cells[top..]) {
                for (cell, painted) in row.iter().zip(painted).take(right + 1).skip(left) {
                    if self.look(cell).shape == Shape::Floor {
                        *painted = paint(glyph, &format!("38;5;{}", nearest(arrow.colour)));
                    }
                }
            }
        }
        let caption = visible(&frame.caption);
        let rows = cells
            .iter()
            .map(|row| (row.join(" "), (row.len() * (cell_width + 1)).saturating_sub(1)));
        [(caption.clone(), width(&caption))].into_iter().chain(rows).collect()
    }
}

fn style(Look { shape, colour }: Look) -> String {
    match shape {
        Shape::Floor => DIM.into(),
        Shape::Wall => "0".into(),
        Shape::Ring => format!("1;38;5;{}", nearest(colour)),
        Shape::Disc | Shape::Tile => {
            format!("1;48;5;{};38;5;{}", nearest(colour), if is_light(colour) { 16 } else { 231 })
        }
    }
}

/// The nearest in the colour cube that nearly every terminal has.
fn nearest(colour: Colour) -> u32 {
    16 + colour
        .iter()
        .fold(0, |code, &channel| 6 * code + u32::from(channel).saturating_sub(35) / 40)
}
