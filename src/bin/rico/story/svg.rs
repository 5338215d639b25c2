//! A story as a picture. It is drawn on a card of its own, so it reads on light and dark pages alike.

use super::script::{is_light, Arrow, Colour, Frame, Look, Shape, Story};
use crate::base::text::{visible, width};

const CELL: usize = 24;
const MARGIN: usize = 20;
const TITLE_HEIGHT: usize = 34;
const CAPTION_HEIGHT: usize = 22;
const PAGE_WIDTH: usize = 880;
const INK: &str = "#1f2328";

fn escaped(text: &str) -> String {
    visible(text)
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
}

fn hex([red, green, blue]: Colour) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

impl Story {
    pub fn to_svg(&self) -> String {
        let largest =
            |measure: fn(&Frame) -> usize| self.frames.iter().map(measure).max().unwrap_or(0);
        let step_x =
            largest(|frame| (frame.columns() * CELL).max(width(&frame.caption) * 8)) + MARGIN;
        let step_y = largest(|frame| frame.rows.len()) * CELL + CAPTION_HEIGHT + MARGIN;
        let bands = |across: usize| (self.frames.len() + across - 1) / across;
        // As few bands as fit the page, filled evenly.
        let across = bands(bands(((PAGE_WIDTH - MARGIN) / step_x).max(1)).max(1)).max(1);
        let page_width = (MARGIN + across * step_x).max(2 * MARGIN + 10 * width(&self.title));
        let height = MARGIN + TITLE_HEIGHT + bands(across) * step_y;
        let title = escaped(&self.title);
        let mut svg = format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{page_width}\" height=\"{height}\" viewBox=\"0 0 {page_width} {height}\" role=\"img\" \
             font-family=\"system-ui, sans-serif\" font-size=\"13\" fill=\"{INK}\">\n<title>{title}</title>\n\
             <rect x=\"0.5\" y=\"0.5\" width=\"{}\" height=\"{}\" rx=\"10\" fill=\"#f6f8fa\" stroke=\"#afb8c1\"/>\n\
             <text x=\"{MARGIN}\" y=\"{}\" font-size=\"16\" font-weight=\"600\">{title}</text>\n",
            page_width - 1,
            height - 1,
            MARGIN + 14,
        );
        for (at, frame) in self.frames.iter().enumerate() {
            let (x, y) = (
                MARGIN + at % across * step_x,
                MARGIN + TITLE_HEIGHT + CAPTION_HEIGHT + at / across * step_y,
            );
            svg +=
                &format!("<g transform=\"translate({x} {y})\">\n{}</g>\n", self.frame_svg(frame));
        }
        svg + "</svg>\n"
    }

    fn frame_svg(&self, frame: &Frame) -> String {
        let (right, bottom) = (frame.columns() * CELL, frame.rows.len() * CELL);
        let across = (1..frame.rows.len()).map(|row| format!("M0 {}H{right}", row * CELL));
        let grid: String = across
            .chain((1..frame.columns()).map(|col| format!("M{} 0V{bottom}", col * CELL)))
            .collect();
        let mut svg = format!(
            "<text y=\"-8\">{}</text>\n<rect width=\"{right}\" height=\"{bottom}\" fill=\"#fff\" \
             stroke=\"#afb8c1\"/>\n<path d=\"{grid}\" stroke=\"#e6eaef\"/>\n",
            escaped(&frame.caption)
        );
        svg.extend(frame.arrows.iter().map(arrow_svg));
        for (row, cells) in frame.rows.iter().enumerate() {
            let mut col = 0;
            while let Some(cell) = cells.get(col) {
                let look = self.look(cell);
                let run = if look.shape == Shape::Wall {
                    cells[col..].iter().take_while(|&next| next == cell).count()
                } else {
                    1
                };
                svg += &cell_svg(cell, look, col * CELL, row * CELL, run);
                col += run;
            }
        }
        svg
    }
}

/// A wall is drawn `run` cells wide.
fn cell_svg(cell: &str, Look { shape, colour }: Look, x: usize, y: usize, run: usize) -> String {
    let (middle_x, middle_y, paint) = (x + CELL / 2, y + CELL / 2, hex(colour));
    let label = |ink: &str| {
        let size = (32 / width(cell).max(1)).min(12);
        format!(
            "<text x=\"{middle_x}\" y=\"{}\" font-size=\"{size}\" font-weight=\"600\" \
             text-anchor=\"middle\" fill=\"{ink}\">{}</text>\n",
            middle_y + (size + 1) / 3,
            escaped(cell)
        )
    };
    let on_paint = label(if is_light(colour) { INK } else { "#fff" });
    match shape {
        Shape::Floor => String::new(),
        Shape::Wall => format!(
            "<path d=\"M{x} {y}h{}v{CELL}H{x}z\" fill=\"{paint}\" stroke=\"{paint}\"/>\n",
            run * CELL
        ),
        Shape::Disc => format!(
            "<circle cx=\"{middle_x}\" cy=\"{middle_y}\" r=\"10\" \
             fill=\"{paint}\"/>{on_paint}"
        ),
        Shape::Ring => format!(
            "<circle cx=\"{middle_x}\" cy=\"{middle_y}\" r=\"9\" fill=\"#fff\" \
             stroke=\"{paint}\" stroke-width=\"2\"/>{}",
            label(&paint)
        ),
        Shape::Tile => format!(
            "<rect x=\"{}\" y=\"{}\" width=\"22\" height=\"22\" rx=\"3\" \
             fill=\"{paint}\"/>{on_paint}",
            x + 1,
            y + 1
        ),
    }
}

/// It stops short of the last cell's middle, where the piece now stands.
fn arrow_svg(Arrow { from, to, colour }: &Arrow) -> String {
    let (down, right) = (to.0 as f64 - from.0 as f64, to.1 as f64 - from.1 as f64);
    let (tip, paint) = (down.hypot(right) * CELL as f64 - 11.0, hex(*colour));
    format!(
        "<path transform=\"translate({} {}) rotate({:.0})\" d=\"M0 -1.5H{base:.0}V-5L{tip:.0} \
         0L{base:.0} 5V1.5H0z\" fill=\"{paint}\" opacity=\"0.7\"/>\n",
        from.1 * CELL + CELL / 2,
        from.0 * CELL + CELL / 2,
        down.atan2(right).to_degrees(),
        base = tip - 8.0,
    )
}
