//! Draws one grid of any shape.

use super::canvas::{BLACK, Canvas, Colour, GREY, Pen, Point, Style, ems};
use crate::model::houses::Houses;
use crate::model::symbols::Spelling;
use crate::model::words::message::{Unit, joined};

const WINDOW: Colour = 0xe2e2e2;
const DIAGONAL: Colour = 0xb8b8b8;

/// Where a grid lies.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    pub corner: Point,
    pub side: usize,
    /// The width of one.
    pub cell: f32,
}

impl Frame {
    /// The point so many cells across and down from a cell's top left.
    pub(super) fn within(self, cell: usize, [across, down]: Point) -> Point {
        let (row, column) = ((cell / self.side) as f32, (cell % self.side) as f32);
        [self.corner[0] + (column + across) * self.cell, self.corner[1] + (row + down) * self.cell]
    }

    pub(super) fn centre(self, cell: usize) -> Point {
        self.within(cell, [0.5; 2])
    }

    /// A cell's column and row.
    pub(super) fn place(self, cell: usize) -> [i32; 2] {
        [cell % self.side, cell / self.side].map(|line| line as i32)
    }

    /// A solid pen, whose width is in cells.
    pub(super) fn pen(self, width: f32, colour: Colour) -> Pen {
        Pen { width: width * self.cell, colour, dashes: None }
    }

    /// Likewise, with the lengths of a dash and of a gap.
    pub(super) fn dashed(self, width: f32, colour: Colour, dashes: [f32; 2]) -> Pen {
        Pen { dashes: Some(dashes.map(|length| length * self.cell)), ..self.pen(width, colour) }
    }

    pub(super) fn shade(self, canvas: &mut dyn Canvas, cell: usize, colour: Colour) {
        canvas.fill(self.within(cell, [0.0; 2]), [self.cell; 2], colour);
    }

    pub(super) fn windows(self, canvas: &mut dyn Canvas, houses: &Houses) {
        let windows = houses.named().filter(|(_, unit)| matches!(unit, Unit::Window(_)));
        let cells = windows.flat_map(|(house, _)| house);
        cells.for_each(|&cell| self.shade(canvas, cell.into(), WINDOW));
    }

    /// Shows the houses, other than windows. Rows and columns go without saying.
    pub(super) fn rule(self, canvas: &mut dyn Canvas, houses: &Houses) {
        let (side, mut labels) = (self.side, vec![Vec::new(); self.side * self.side]);
        let (mut boxes, mut regions) = (vec![0; side * side], vec![0; side * side]);
        let (mut diagonals, mut listed) = (Vec::new(), 0);
        for (house, unit) in houses.named() {
            let cells = || house.iter().map(|&cell| usize::from(cell));
            let [first, last] = [0, side - 1].map(|place| usize::from(house[place]));
            let is_line = cells().all(|cell| cell / side == first / side)
                || cells().all(|cell| cell % side == first % side);
            match unit {
                Unit::Box(number) => cells().for_each(|cell| boxes[cell] = number),
                Unit::Region(number) => cells().for_each(|cell| regions[cell] = number),
                Unit::Diagonal(1) => {
                    diagonals.push([self.within(first, [0.0, 0.0]), self.within(last, [1.0, 1.0])])
                }
                Unit::Diagonal(_) => {
                    diagonals.push([self.within(first, [1.0, 0.0]), self.within(last, [0.0, 1.0])])
                }
                Unit::House(_) if !is_line => {
                    listed += 1;
                    cells().for_each(|cell| labels[cell].push(listed));
                }
                _ => {}
            }
        }
        if !diagonals.is_empty() {
            canvas.lines(&diagonals, 0.02 * self.cell, DIAGONAL);
        }
        canvas.lines(&self.borders(&|_, _| true), 0.2 + 0.01 * self.cell, 0x707070);
        if boxes[0] != 0 && regions[0] != 0 {
            let borders = self.borders(&|a, b| boxes[a] != boxes[b]);
            canvas.lines(&borders, 2.0 + 0.07 * self.cell, DIAGONAL);
        }
        let blocks = if regions[0] == 0 { boxes } else { regions };
        canvas.lines(&self.borders(&|a, b| blocks[a] != blocks[b]), 1.0 + 0.035 * self.cell, BLACK);
        for (cell, label) in labels.iter().enumerate().filter(|(_, label)| !label.is_empty()) {
            let text = joined(label, " ");
            let style = Style::new(0.18 * self.cell, GREY).fitting(&text, 0.86 * self.cell);
            canvas.text(self.within(cell, [0.07, 0.22]), &text, style);
        }
    }

    /// The outline, and the edges between neighbours that `are_apart`, joined into long lines.
    fn borders(self, are_apart: &dyn Fn(usize, usize) -> bool) -> Vec<[Point; 2]> {
        let (side, mut lines) = (self.side, Vec::<[Point; 2]>::new());
        for is_upright in [false, true] {
            let turned = |along, line| if is_upright { [line, along] } else { [along, line] };
            let point = |along, line| self.within(0, turned(along, line).map(|cells| cells as f32));
            let cell = |[column, row]: [usize; 2]| row * side + column;
            for line in 0..=side {
                let is_drawn = |&along: &usize| {
                    line % side == 0
                        || are_apart(cell(turned(along, line - 1)), cell(turned(along, line)))
                };
                for along in (0..side).filter(is_drawn) {
                    let (from, to) = (point(along, line), point(along + 1, line));
                    match lines.last_mut() {
                        Some([_, end]) if *end == from && along > 0 => *end = to,
                        _ => lines.push([from, to]),
                    }
                }
            }
        }
        lines
    }

    /// The clues in bold, and in `colour` the other digits of `grid`.
    pub(super) fn digits(
        self,
        canvas: &mut dyn Canvas,
        clues: &[u8],
        grid: &[u8],
        spelling: Spelling,
        colour: Colour,
    ) {
        let widest = spelling.name(self.side as u8);
        let size = if ems(&widest) > 1.0 { 0.54 } else { 0.62 } * self.cell;
        for (cell, &digit) in grid.iter().enumerate().filter(|&(_, &digit)| digit != 0) {
            let is_bold = clues[cell] == digit;
            let style = Style { is_bold, ..Style::new(size, if is_bold { BLACK } else { colour }) };
            canvas.symbol(self.centre(cell), &spelling.name(digit), style);
        }
    }
}
