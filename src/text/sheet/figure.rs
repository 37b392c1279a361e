//! One puzzle, drawn in layers. A constraint is drawn by its `Look`, whatever its kind.

use super::canvas::{Canvas, Colour, GREY, Point};
use super::grid::Frame;
use super::pencil::Pencil;
use super::{cages, lines, marks, shades};
use crate::model::constraints::constraint::Scene;
use crate::model::puzzle::Puzzle;
use crate::model::symbols::Spelling;

/// For the digits of an answer that lie over lines and tints.
const DARK_GREY: Colour = 0x222222;

pub(super) struct Figure<'a> {
    pub puzzle: Puzzle,
    pub solution: Option<&'a [u8]>,
    pub spelling: Spelling,
}

impl Figure<'_> {
    /// Its width and height in cells, with any clues outside the grid.
    fn extent(&self) -> [usize; 2] {
        let [before, after] = self.margins();
        [0, 1].map(|axis| before[axis] + self.puzzle.side() + after[axis])
    }

    /// The side, in cells, of the square that holds it.
    pub(super) fn span(&self) -> usize {
        self.extent().into_iter().fold(0, usize::max)
    }

    /// How much of that square's height it takes, if the square is `size` wide.
    pub(super) fn height(&self, size: f32) -> f32 {
        size * (self.extent()[1] as f32 / self.span() as f32)
    }

    /// In cells: at the left and the top, and at the right and the bottom.
    fn margins(&self) -> [[usize; 2]; 2] {
        let side = self.puzzle.side();
        let frame = Frame { corner: [0.0; 2], side, cell: 1.0 };
        let places = marks::outside(frame, self.puzzle.rules.constraints());
        let has_clue = |axis: usize, line| places.iter().any(|place| place[axis] == line).into();
        [-1, side as i32].map(|line| [has_clue(0, line), has_clue(1, line)])
    }

    /// Where its grid lies in a square that is `size` wide.
    pub(super) fn frame(&self, corner: Point, size: f32) -> Frame {
        let (cell, [before, _]) = (size / self.span() as f32, self.margins());
        let corner = [0, 1].map(|axis| corner[axis] + cell * before[axis] as f32);
        Frame { corner, side: self.puzzle.side(), cell }
    }

    /// The lowest layer, which fills whole cells.
    pub(super) fn tint(&self, canvas: &mut dyn Canvas, frame: Frame) {
        let rules = &self.puzzle.rules;
        frame.windows(canvas, rules.shared_houses());
        if rules.are_stated() {
            shades::draw(canvas, frame, rules.constraints());
        }
    }

    /// The houses and the constraints.
    pub(super) fn rule(&self, canvas: &mut dyn Canvas, frame: Frame) {
        let rules = &self.puzzle.rules;
        let scene = Scene { houses: &rules.houses(), constraints: rules.constraints() };
        if rules.are_stated() {
            lines::draw(canvas, frame, scene.constraints);
            cages::draw(canvas, frame, scene.constraints);
        }
        frame.rule(canvas, scene.houses);
        if rules.are_stated() {
            marks::draw(canvas, frame, &scene, self.spelling);
        }
    }

    /// In a square that is `size` wide.
    pub(super) fn draw(&self, canvas: &mut dyn Canvas, corner: Point, size: f32) {
        let (Self { puzzle, spelling, .. }, frame) = (self, self.frame(corner, size));
        self.tint(canvas, frame);
        self.rule(canvas, frame);
        let grid = self.solution.unwrap_or(&puzzle.cells);
        let colour = if puzzle.rules.are_stated() { DARK_GREY } else { GREY };
        frame.digits(canvas, &puzzle.cells, grid, *spelling, colour);
        if let Some(sets) = &puzzle.marks {
            Pencil::new(frame, &puzzle.rules).write(canvas, grid, &sets[..], Spelling::DECIMAL);
        }
    }
}
