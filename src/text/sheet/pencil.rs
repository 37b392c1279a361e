//! Where pencil marks lie in their cells.

use super::canvas::{Canvas, Point, Style};
use super::grid::Frame;
use crate::model::cells::members;
use crate::model::constraints::look::Look;
use crate::model::rules::Rules;
use crate::model::symbols::Spelling;

#[derive(Clone, Copy)]
pub(super) struct Pencil {
    pub frame: Frame,
    /// The marks in a row of a cell.
    across: u8,
    /// In cells: the top left of a cell's marks, and the width and height of each.
    corner: Point,
    size: Point,
}

impl Pencil {
    /// They keep clear of the outlines and sums of any cages.
    pub(super) fn new(frame: Frame, rules: &Rules) -> Self {
        let is_caged = rules.constraints().iter().any(|one| one.kind.look == Look::Cage);
        let (corner, room) =
            if is_caged { ([0.14, 0.29], [0.72, 0.6]) } else { ([0.05; 2], [0.9; 2]) };
        let across = if frame.side > 9 { 4 } else { 3 };
        Self { frame, across, corner, size: room.map(|room: f32| room / f32::from(across)) }
    }

    /// The height of a mark.
    pub(super) fn height(self) -> f32 {
        self.size[1] * self.frame.cell
    }

    /// The middle of a mark.
    pub(super) fn at(self, cell: usize, digit: u8) -> Point {
        let place = [(digit - 1) % self.across, (digit - 1) / self.across];
        let along =
            |axis: usize| self.corner[axis] + (f32::from(place[axis]) + 0.5) * self.size[axis];
        self.frame.within(cell, [0, 1].map(along))
    }

    /// Writes the marks of the blanks.
    pub(super) fn write(
        self,
        canvas: &mut dyn Canvas,
        grid: &[u8],
        sets: &[u16],
        spelling: Spelling,
    ) {
        let style = Style::new(self.height() / 1.2, 0x333333);
        for cell in (0..grid.len()).filter(|&cell| grid[cell] == 0) {
            for digit in members(sets[cell]).map(|bit| bit as u8 + 1) {
                canvas.symbol(self.at(cell, digit), &spelling.name(digit), style);
            }
        }
    }
}
