//! Thermometers and arrows that neither share a cell nor cross.

use crate::model::constraints::constraint::Constraint;
use crate::model::constraints::{arrow::ARROW, thermo::THERMO};
use crate::model::puzzle::Puzzle;
use crate::runtime::rng::Rng;

/// The best of so many random walks from a cell is drawn.
const WALKS: usize = 12;

/// Walks from a cell, and gives the line that it made, if that is worth drawing.
type Walk = fn(&Sketch, usize, &mut Rng) -> Option<Constraint>;

pub(super) struct Sketch<'a> {
    pub grid: &'a Puzzle,
    pub lines: Vec<Vec<usize>>,
}

pub(super) fn thermo(sketch: &Sketch, bulb: usize, rng: &mut Rng) -> Option<Constraint> {
    let cells = sketch.walk(bulb, rng, |line, next| line[line.len() - 1] < next);
    (cells.len() >= 3).then(|| Constraint::plain(&THERMO, cells))
}

pub(super) fn arrow(sketch: &Sketch, circle: usize, rng: &mut Rng) -> Option<Constraint> {
    let cells =
        sketch.walk(circle, rng, |line, next| line[1..].iter().sum::<u8>() + next <= line[0]);
    let total: u8 = cells[1..].iter().map(|&cell| sketch.grid.cells[cell]).sum();
    (cells.len() >= 3 && total == sketch.grid.cells[circle])
        .then(|| Constraint::plain(&ARROW, cells))
}

impl Sketch<'_> {
    /// Draws lines until they cover about `room` cells, or there is no place for more.
    pub(super) fn fill(&mut self, mut room: usize, walk: Walk, rng: &mut Rng) -> Vec<Constraint> {
        let mut starts = Vec::from_iter(0..self.grid.cells.len());
        rng.shuffle(&mut starts);
        let mut drawn = Vec::new();
        for start in starts {
            if room > 0 && self.is_free(start) {
                let walks = (0..WALKS).filter_map(|_| walk(self, start, rng));
                if let Some(line) = walks.max_by_key(|line| line.cells.len()) {
                    room = room.saturating_sub(line.cells.len());
                    self.lines.push(line.cells.clone());
                    drawn.push(line);
                }
            }
        }
        drawn
    }

    fn is_free(&self, cell: usize) -> bool {
        !self.lines.iter().any(|line| line.contains(&cell))
    }

    /// Takes king's moves for as long as some free cell's digit `may_follow` the line's.
    fn walk(&self, start: usize, rng: &mut Rng, may_follow: fn(&[u8], u8) -> bool) -> Vec<usize> {
        let (side, digit_at) = (self.grid.side(), &self.grid.cells);
        let (mut cells, mut digits) = (vec![start], vec![digit_at[start]]);
        loop {
            let last = cells[cells.len() - 1];
            let around = |line: usize| line.saturating_sub(1)..side.min(line + 2);
            let moves = around(last / side)
                .flat_map(|row| around(last % side).map(move |column| row * side + column));
            // Of two steps between cells that touch, those that cross have the same midpoint.
            let crosses = |next: usize| {
                let mut steps = self.lines.iter().chain([&cells]).flat_map(|line| line.windows(2));
                steps.any(|step| {
                    step[0] + step[1] == last + next
                        && step[0] / side + step[1] / side == last / side + next / side
                })
            };
            let is_open = |&next: &usize| {
                may_follow(&digits, digit_at[next])
                    && !cells.contains(&next)
                    && self.is_free(next)
                    && !crosses(next)
            };
            let open = Vec::from_iter(moves.filter(is_open));
            let Some(&next) = open.get(rng.below(open.len())) else { return cells };
            cells.push(next);
            digits.push(digit_at[next]);
        }
    }
}
