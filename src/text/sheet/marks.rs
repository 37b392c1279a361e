//! Small signs and numbers, which lie over the grid's lines or outside them.

use super::canvas::{BLACK, Canvas, Colour, GREY, Point, Style, WHITE, ems, toward};
use super::grid::Frame;
use super::shades::tags;
use crate::model::constraints::constraint::{Constraint, Scene};
use crate::model::constraints::inequality::walls;
use crate::model::constraints::look::Look;
use crate::model::constraints::takes::Numbers;
use crate::model::short;
use crate::model::symbols::Spelling;
use crate::model::words::message::joined;

/// The column and row of each clue that is outside the grid.
pub(super) fn outside(frame: Frame, constraints: &[Constraint]) -> Vec<[i32; 2]> {
    let clues = constraints.iter().filter(|one| one.kind.look == Look::Outside);
    clues.filter_map(|clue| spot(frame, clue)).map(|spot| spot.map(|halves| halves / 2)).collect()
}

pub(super) fn draw(canvas: &mut dyn Canvas, frame: Frame, scene: &Scene, spelling: Spelling) {
    let tags = tags(frame, scene.constraints);
    for (cell, tags) in tags.iter().enumerate().filter(|(_, tags)| !tags.is_empty()) {
        let text = joined(tags, " ");
        let style = Style::new(0.17 * frame.cell, GREY).fitting(&text, 0.5 * frame.cell);
        let [right, y] = frame.within(cell, [0.85, 0.27]);
        canvas.text([right - style.size * ems(&text), y], &text, style);
    }
    for extreme in scene.constraints {
        let Look::Extreme { is_maximum } = extreme.kind.look else { continue };
        for [inner, outer] in walls(extreme, scene).map(|wall| wall.map(|cell| frame.centre(cell)))
        {
            let (reach, tail) = if is_maximum { (0.44, inner) } else { (0.35, outer) };
            let tip = toward(inner, outer, reach * frame.cell);
            canvas.chevron(tip, tail, 0.09 * frame.cell, frame.pen(0.028, BLACK));
        }
    }
    signs(canvas, frame, scene.constraints, spelling);
}

fn signs(canvas: &mut dyn Canvas, frame: Frame, constraints: &[Constraint], spelling: Spelling) {
    let mut marks = Vec::from_iter(constraints.iter().filter_map(|mark| {
        let slant = (mark.kind.look == Look::Outside).then(|| heading(frame, &mark.cells));
        Some((spot(frame, mark)?, slant.map(|[across, down]| across + down), mark))
    }));
    short::sort_by_key(&mut marks, |&(spot, slant, _)| (spot, slant));
    // Marks on one spot shrink, and stand side by side along their edge.
    for crowd in marks.chunk_by(|one, next| one.0 == next.0) {
        let count = crowd.len() as f32;
        for (index, &([column, row], _, mark)) in crowd.iter().enumerate() {
            let is_outside = mark.kind.look == Look::Outside;
            let is_upright = match is_outside {
                true => !(0..2 * frame.side as i32).contains(&column),
                false => column % 2 != 0,
            };
            let mut at = [column, row].map(|halves| 0.5 + halves as f32 / 2.0);
            let room = if is_outside { 1.0 } else { 0.8 };
            at[usize::from(is_upright)] += room * ((index as f32 + 0.5) / count - 0.5);
            let own = Frame { cell: frame.cell * (1.6 / count).min(1.0), ..frame };
            Sign { canvas, at: frame.within(0, at), frame: own, spelling }.draw(mark);
        }
    }
}

/// Where a constraint has a mark: in half cells across and down from the first cell's centre.
fn spot(frame: Frame, Constraint { kind, cells, numbers, .. }: &Constraint) -> Option<[i32; 2]> {
    let between = |one: usize, other: usize| {
        [0, 1].map(|axis| frame.place(cells[one])[axis] + frame.place(cells[other])[axis])
    };
    // By custom a whisper's neighbours differ by half the side, or more.
    let usual = [frame.side.div_ceil(2) as i32];
    match kind.look {
        Look::Dot { .. } | Look::Letter(_) | Look::GreaterThan | Look::Quadruple => {
            Some(between(0, cells.len() - 1))
        }
        Look::Digits => Some(between(0, 0)),
        Look::Line(_) if kind.numbers == Numbers::Digit && *numbers != usual => Some(between(0, 1)),
        Look::Outside => {
            Some([0, 1].map(|axis| between(0, 0)[axis] - 2 * heading(frame, cells)[axis]))
        }
        _ => None,
    }
}

/// The way that a row, column or diagonal runs. A lone cell is a corner, which is cut across.
fn heading(frame: Frame, cells: &[usize]) -> [i32; 2] {
    let [column, row] = frame.place(cells[0]);
    match cells.get(1).map(|&next| frame.place(next)) {
        Some([next_column, next_row]) => [next_column - column, next_row - row],
        None => [if column == 0 { -1 } else { 1 }, if row == 0 { 1 } else { -1 }],
    }
}

/// One mark, whose sizes are in the cells of its `frame`.
struct Sign<'a> {
    canvas: &'a mut dyn Canvas,
    at: Point,
    frame: Frame,
    spelling: Spelling,
}

impl Sign<'_> {
    fn draw(&mut self, Constraint { kind, numbers, cells, .. }: &Constraint) {
        let frame = self.frame;
        let number = joined(numbers, " ");
        match kind.look {
            Look::Dot { is_black } => {
                let (fill, ink) = if is_black { (BLACK, WHITE) } else { (WHITE, BLACK) };
                self.disc(if number.is_empty() { 0.2 } else { 0.29 }, BLACK, fill);
                self.text(&number, Style::new(0.23, ink), 0.24);
            }
            Look::Letter(letter) => {
                self.disc(0.26, WHITE, WHITE);
                let bold = Style { is_bold: true, ..Style::new(0.35, BLACK) };
                self.text(&letter.to_string(), bold, 1.0);
            }
            Look::Line(colour) => {
                self.disc(0.28, colour, colour);
                self.text(&number, Style::new(0.24, BLACK), 0.26);
            }
            Look::GreaterThan => {
                let way = heading(frame, cells);
                self.disc(0.22, WHITE, WHITE);
                let pen = frame.pen(0.04, BLACK);
                self.canvas.chevron(self.beside(way, 0.08), self.at, 0.14 * frame.cell, pen);
            }
            Look::Quadruple => {
                self.disc(0.52, BLACK, WHITE);
                self.digits(numbers, 2, 0.38, if numbers.len() > 2 { 0.1 } else { 0.0 });
            }
            Look::Digits => self.digits(numbers, if frame.side > 9 { 5 } else { 8 }, 0.84, 0.3),
            Look::Outside => {
                let way = heading(frame, cells);
                self.text(&number, Style::new(0.42, BLACK), 0.56);
                if !way.contains(&0) {
                    let [tail, tip] = [0.23, 0.4].map(|far| self.beside(way, far));
                    let pen = frame.pen(0.03, BLACK);
                    self.canvas.stroke(&[tail, tip], pen);
                    self.canvas.chevron(tip, tail, 0.08 * frame.cell, pen);
                }
            }
            _ => {}
        }
    }

    fn beside(&self, way: [i32; 2], far: f32) -> Point {
        [0, 1].map(|axis| self.at[axis] + far * self.frame.cell * way[axis] as f32)
    }

    fn disc(&mut self, width: f32, rim: Colour, fill: Colour) {
        self.canvas.trace(&[self.at], self.frame.pen(width + 0.05, rim));
        if fill != rim {
            self.canvas.trace(&[self.at], self.frame.pen(width, fill));
        }
    }

    /// No wider than `room`.
    fn text(&mut self, text: &str, style: Style, room: f32) {
        let size = style.fitting(text, room).size * self.frame.cell;
        if !text.is_empty() {
            self.canvas.symbol(self.at, text, Style { size, ..style });
        }
    }

    /// In rows that are no wider than `room`. The last is `down` below the spot.
    fn digits(&mut self, digits: &[i32], per_row: usize, room: f32, down: f32) {
        let names = Vec::from_iter(digits.iter().map(|&digit| self.spelling.name(digit as u8)));
        let pitch = names.iter().map(|name| ems(name)).fold(0.0, f32::max) + 0.25;
        let size = (room / pitch / names.len().min(per_row) as f32).min(0.21) * self.frame.cell;
        let [x, y] = self.beside([0, 1], down);
        for (up, row) in names.chunks(per_row).rev().enumerate() {
            for (place, name) in row.iter().enumerate() {
                let across = pitch * (place as f32 + 0.5 - row.len() as f32 / 2.0);
                let at = [x + size * across, y - size * up as f32];
                self.canvas.symbol(at, name, Style::new(size, BLACK));
            }
        }
    }
}
