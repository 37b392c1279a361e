//! What runs through the middles of cells, beneath the digits: lines, arrows and their circles.

use super::canvas::{Canvas, Colour, GREY, Pen, Point, WHITE, toward};
use super::grid::Frame;
use crate::model::constraints::constraint::Constraint;
use crate::model::constraints::look::Look;
use crate::model::constraints::takes::Numbers;
use crate::model::short;
use std::cmp::Reverse;

const PALE: Colour = 0xcccccc;
const SHAFT: Colour = 0x9c9c9c;
const DIAGONAL: Colour = 0x5ab4e0;
/// In cells.
const RADIUS: f32 = 0.4;
const THIN: f32 = 0.045;
const BROAD: f32 = 0.2;

/// What runs along the middle of each sort of broad line, so that they differ without colour: its
/// width and colour, and the lengths of a dash and of a gap. The first sort is plain.
const THREADS: [(f32, Colour, [f32; 2]); 5] = [
    (0.06, WHITE, [1.0, 0.0]),
    (0.06, GREY, [0.001, 0.199]),
    (0.11, WHITE, [0.001, 0.199]),
    (0.025, GREY, [0.14, 0.11]),
    (0.06, WHITE, [0.2, 0.2]),
];
/// How far a broad line is moved, in cells, if it would hide others.
const LANES: [Point; 3] = [[0.0, 0.0], [0.11, 0.23], [-0.11, -0.23]];

/// Broad lines of one kind, with the same numbers.
pub(super) struct Sort<'a> {
    /// There is at least one.
    pub lines: Vec<&'a Constraint>,
    colour: Colour,
    thread: Option<(f32, Colour, [f32; 2])>,
}

impl Sort<'_> {
    /// Its white edge shows which of two lines goes on, where they meet.
    pub(super) fn pens(&self, frame: Frame) -> Vec<Pen> {
        let thread = self.thread.map(|(width, colour, dashes)| frame.dashed(width, colour, dashes));
        let pens = [frame.pen(BROAD + 0.05, WHITE), frame.pen(BROAD, self.colour)];
        pens.into_iter().chain(thread).collect()
    }
}

pub(super) fn sorts(constraints: &[Constraint]) -> Vec<Sort<'_>> {
    // A thermometer is a plain line too.
    let plain = usize::from(constraints.iter().all(|one| one.kind.look != Look::Thermo));
    let mut lines = Vec::from_iter(constraints.iter().filter_map(|line| match line.kind.look {
        // Those with a number come first, and so keep the middle lane, where it is written.
        Look::Line(colour) => Some(((Reverse(&line.numbers), line.kind.name, colour), line)),
        _ => None,
    }));
    short::sort_by_key(&mut lines, |&(sort, _)| sort);
    let threads = std::iter::repeat_n(None, plain).chain(THREADS.map(Some).into_iter().cycle());
    let sorts = lines.chunk_by(|one, next| one.0 == next.0).zip(threads).map(|(alike, thread)| {
        let ((.., colour), _) = alike[0];
        Sort { lines: alike.iter().map(|&(_, line)| line).collect(), colour, thread }
    });
    sorts.collect()
}

/// The wider things come first, so that none is hidden.
pub(super) fn draw(canvas: &mut dyn Canvas, frame: Frame, constraints: &[Constraint]) {
    let having = |look| constraints.iter().filter(move |one| one.kind.look == look);
    for diagonal in having(Look::Diagonal) {
        let side = frame.side as f32;
        let left = if diagonal.numbers == [1] { side } else { 0.0 };
        let ends = [[0.0, left], [side, side - left]].map(|end| frame.within(0, end));
        canvas.stroke(&ends, frame.pen(0.03, DIAGONAL));
    }
    let mut circles: Vec<_> = constraints.iter().flat_map(circles).collect();
    short::sort_by_key(&mut circles, |cells| Reverse(cells.len()));
    let outline = [frame.pen(2.0 * RADIUS + THIN, SHAFT), frame.pen(2.0 * RADIUS - THIN, WHITE)];
    circles.into_iter().for_each(|cells| _ = line(canvas, frame, cells, [0.0; 2], &outline));
    for Constraint { cells, .. } in having(Look::Thermo) {
        line(canvas, frame, cells, [0.0; 2], &[frame.pen(0.3, PALE)]);
        canvas.trace(&[frame.centre(cells[0])], frame.pen(0.74, PALE));
    }
    // A white edge sets these off from a bulb.
    for (width, colour) in [(0.65, WHITE), (0.6, 0xc8c8c8)] {
        for disc in having(Look::Disc) {
            canvas.trace(&[frame.centre(disc.cells[0])], frame.pen(width, colour));
        }
        for square in having(Look::Square) {
            let corner = frame.within(square.cells[0], [0.5 - width / 2.0; 2]);
            canvas.fill(corner, [width * frame.cell; 2], colour);
        }
    }
    broad_lines(canvas, frame, constraints);
    having(Look::Arrow).for_each(|one| arrow(canvas, frame, one));
    for between in having(Look::Between) {
        line(canvas, frame, &between.cells, [RADIUS; 2], &[frame.pen(THIN, SHAFT)]);
    }
}

/// The cells of each circle or pill that it has.
fn circles(Constraint { kind, numbers, cells, .. }: &Constraint) -> Vec<&[usize]> {
    match kind.look {
        Look::Arrow => vec![&cells[..numbers.first().map_or(1, |&length| length as usize)]],
        Look::Between => vec![&cells[..1], &cells[cells.len() - 1..]],
        _ => Vec::new(),
    }
}

fn broad_lines(canvas: &mut dyn Canvas, frame: Frame, constraints: &[Constraint]) {
    // For each pair of cells, a bit for each lane that is taken between them.
    let count = frame.side * frame.side;
    let mut lanes_used = vec![0u8; count * count];
    for sort in sorts(constraints) {
        for Constraint { cells, kind, .. } in &sort.lines {
            let steps =
                || cells.windows(2).map(|two| two[0].min(two[1]) * count + two[0].max(two[1]));
            let used = steps().fold(0, |used, step| used | lanes_used[step]);
            let lane = used.trailing_ones() as usize % LANES.len();
            steps().for_each(|step| lanes_used[step] |= 1 << lane);
            let frame = Frame { corner: frame.within(0, LANES[lane]), ..frame };
            let [tail, tip] = line(canvas, frame, cells, [0.0; 2], &sort.pens(frame));
            // A table of what may follow each digit is read one way.
            if kind.numbers == Numbers::Sets {
                let tip = toward(tip, tail, 0.3 * frame.cell);
                canvas.chevron(tip, tail, 0.12 * frame.cell, frame.pen(THIN, GREY));
            }
        }
    }
}

/// Its shaft leaves a pill by the nearest cell.
fn arrow(canvas: &mut dyn Canvas, frame: Frame, arrow: &Constraint) {
    let (pill, shaft) = arrow.cells.split_at(circles(arrow)[0].len());
    let nearest = pill.iter().min_by_key(|&&cell| {
        let [across, down] = leap(frame, cell, shaft[0]);
        across * across + down * down
    });
    let cells: Vec<_> = nearest.into_iter().chain(shaft).copied().collect();
    let pen = frame.pen(THIN, SHAFT);
    let [tail, tip] = line(canvas, frame, &cells, [RADIUS, 0.2], &[pen]);
    canvas.chevron(tip, tail, 0.15 * frame.cell, pen);
}

/// How many columns and rows apart two cells are.
fn leap(frame: Frame, from: usize, to: usize) -> [u32; 2] {
    [0, 1].map(|axis| frame.place(from)[axis].abs_diff(frame.place(to)[axis]))
}

/// Joins cells with each pen in turn, and stops `short` of the first centre and the last. A leap
/// over other cells is only dotted. Returns the ends of the last step.
fn line(
    canvas: &mut dyn Canvas,
    frame: Frame,
    cells: &[usize],
    short: [f32; 2],
    pens: &[Pen],
) -> [Point; 2] {
    let mut points: Vec<_> = cells.iter().map(|&cell| frame.centre(cell)).collect();
    let last = points.len() - 1;
    points[0] = toward(points[0], points[last.min(1)], short[0] * frame.cell);
    points[last] = toward(points[last], points[last.saturating_sub(1)], short[1] * frame.cell);
    let mut start = 0;
    for run in cells.chunk_by(|&one, &next| leap(frame, one, next).iter().all(|&far| far <= 1)) {
        if start > 0 {
            let dotted = frame.dashed(0.04, SHAFT, [0.01, 0.1]);
            canvas.stroke(&points[start - 1..=start], dotted);
        }
        for &pen in pens {
            let width = if run.len() == 1 { pen.width.max(0.14 * frame.cell) } else { pen.width };
            canvas.trace(&points[start..][..run.len()], Pen { width, ..pen });
        }
        start += run.len();
    }
    [points[last.saturating_sub(1)], points[last]]
}
