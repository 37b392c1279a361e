//! Draws a position in a game, and a step from it.

use super::canvas::{Colour, Point};
use super::figure::Figure;
use super::grid::Frame;
use super::pencil::Pencil;
use super::svg::{BORDER, CELL, Short, Svg};
use crate::logic::drawing::{Link, LinkKind, Role};
use crate::logic::step::Step;
use crate::model::grid::{ALL_DIGITS, CELLS, Grid, digit_set};
use crate::model::puzzle::Puzzle;
use crate::model::symbols::Spelling;
use crate::model::technique::Technique;

const ENTERED: Colour = 0x1a56b0;
const HOUSE: Colour = 0xfff3c4;
const COVER_HOUSE: Colour = 0xe8f0fb;
const WRONG_CELL: Colour = 0xffc9c2;
const THIRD_COLOUR: Colour = 0xffe873;
const ARROW: Colour = 0xb3261e;
/// A later one is drawn over an earlier.
const ROLES: [(Role, Colour); 7] = [
    (Role::Pattern, 0x9cc4ff),
    (Role::False, 0xd9c2f0),
    (Role::True, 0x9cc4ff),
    (Role::Escape, 0xffc266),
    (Role::Mistake, 0xffc266),
    (Role::Remove, 0xff9d94),
    (Role::Place, 0x7ddc8c),
];

impl Grid {
    /// Draws, in SVG, this puzzle as far as a player has got: the digits of `position`, and any
    /// pencil `marks`. docs/sheets.md has the colours for a `step` from that position.
    ///
    /// A step that reasons with candidates shows all those that it went by, in place of `marks`.
    /// A step of another size is left out.
    pub fn draw(&self, position: &Grid, marks: Option<&[u16; 81]>, step: Option<&Step>) -> String {
        let clue_or_own = |(&clue, &own): (&u8, &u8)| if own == 0 { clue } else { own };
        let position = Vec::from_iter(self.0.iter().zip(&position.0).map(clue_or_own));
        let marks = marks.map_or([0; CELLS], |sets| sets.map(|set| set & ALL_DIGITS));
        draw(self.into(), &position, &marks, step.filter(|step| step.side() == 9))
    }
}

impl Step {
    /// Draws it in SVG, as [`Grid::draw`] would, on its own position in any shape.
    pub fn draw(&self) -> String {
        let (digits, rules) = (self.board.digits(), self.board.geometry.source.clone());
        let clue =
            |(cell, &digit): (usize, &u8)| if self.board.fixed.has(cell) { digit } else { 0 };
        let puzzle = Puzzle { rules, ..Puzzle::new(digits.iter().enumerate().map(clue).collect()) };
        draw(puzzle, digits, self.notes.as_ref().unwrap_or(&vec![0; digits.len()]), Some(self))
    }
}

fn draw(puzzle: Puzzle, position: &[u8], marks: &[u16], step: Option<&Step>) -> String {
    let spelling = step.map_or(Spelling::DECIMAL, |step| step.spelling);
    let figure = Figure { puzzle, solution: None, spelling };
    let size = figure.span() as f32 * CELL;
    let mut svg = Svg::new([size, figure.height(size)].map(|size| size + 2.0 * BORDER));
    let frame = figure.frame([BORDER; 2], size);
    let pencil = Pencil::new(frame, &figure.puzzle.rules);
    let mut marks = step.and_then(Step::marks_used).unwrap_or(marks).to_vec();
    figure.tint(&mut svg, frame);
    step.inspect(|step| tint(&mut svg, frame, step, position));
    figure.rule(&mut svg, frame);
    if let Some(step) = step {
        ring(&mut svg, pencil, step, position, &mut marks);
        step.links().into_iter().for_each(|link| arrow(&mut svg, pencil, link));
    }
    frame.digits(&mut svg, &figure.puzzle.cells, position, spelling, ENTERED);
    pencil.write(&mut svg, position, &marks, spelling);
    svg.finish()
}

fn tint(svg: &mut Svg, frame: Frame, step: &Step, position: &[u8]) {
    let wrong = step.candidates(Role::Mistake).into_iter().map(|(cell, _)| cell);
    let wrong = wrong.filter(|&cell| position[cell] != 0).collect();
    for (cells, colour) in
        [(step.cover_area(), COVER_HOUSE), (step.area(), HOUSE), (wrong, WRONG_CELL)]
    {
        cells.into_iter().for_each(|cell| frame.shade(svg, cell, colour));
    }
}

/// Puts a disc behind each candidate that has a role, and adds it to `marks`.
fn ring(svg: &mut Svg, pencil: Pencil, step: &Step, position: &[u8], marks: &mut [u16]) {
    for (role, colour) in ROLES {
        // A step with colours needs four of them.
        let is_second =
            role == Role::Pattern && step.technique() == Some(Technique::MultiColouring);
        let colour = if is_second { THIRD_COLOUR } else { colour };
        for (cell, digit) in
            step.candidates(role).into_iter().filter(|&(cell, _)| position[cell] == 0)
        {
            marks[cell] |= digit_set(digit);
            let ([x, y], radius) =
                (pencil.at(cell, digit).map(Short), Short(pencil.height() / 2.0));
            svg.add(format_args!(
                r##"<circle cx="{x}" cy="{y}" r="{radius}" fill="#{colour:06x}"/>"##
            ));
            if role == Role::Remove {
                svg.add(format_args!(r##"<path d="M{x} {y}m-5 5l10-10" stroke="#{ARROW:06x}"/>"##));
            }
        }
    }
}

/// It bends, so that it neither hides a line of marks nor lies on one that runs back.
fn arrow(svg: &mut Svg, pencil: Pencil, link: Link) {
    let frame = pencil.frame;
    let [from, to] = [link.from, link.to].map(|(cell, digit)| pencil.at(cell, digit));
    let length = |[x, y]: Point| (x * x + y * y).sqrt().max(0.01);
    let span = [to[0] - from[0], to[1] - from[1]];
    let bend = (0.1 + 4.0 / length(span)).min(0.3 * CELL / length(span)).max(0.04);
    let farthest = frame.corner[1].max(frame.corner[0]) + frame.side as f32 * CELL + BORDER;
    let bow = [(from[0] + to[0]) / 2.0 + bend * span[1], (from[1] + to[1]) / 2.0 - bend * span[0]]
        .map(|at| at.clamp(0.0, farthest));
    // The point that far from an end toward the bow, and that far to its side.
    let near = |end: Point, along: f32, aside: f32| {
        let way = [bow[0] - end[0], bow[1] - end[1]];
        let [x, y] = way.map(|part| part / length(way));
        let [x, y] = [end[0] + along * x + aside * y, end[1] + along * y - aside * x].map(Short);
        format!("{x} {y}")
    };
    let (edge, [x, y]) = (0.35 * pencil.height(), bow.map(Short));
    let (start, tip) = (near(from, edge, 0.0), near(to, edge, 0.0));
    let [left, right] = [-2.2, 2.2].map(|aside| near(to, edge + 5.0, aside));
    let dashes = if link.kind == LinkKind::Strong { "" } else { r#" stroke-dasharray="4 3""# };
    svg.add(format_args!(r##"<path d="M{start}Q{x} {y} {tip}" fill="none" stroke="#{ARROW:06x}" stroke-width="1.2"{dashes}/>"##));
    svg.add(format_args!(r##"<path d="M{tip}L{left}L{right}Z" fill="#{ARROW:06x}"/>"##));
}
