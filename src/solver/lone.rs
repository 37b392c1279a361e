//! The same search for one puzzle, with its nine boxes spread across the lanes.
//!
//! The box in band `r` and stack `c` has lane `4 * r + c`. The other seven lanes stay empty.

use super::effort;
use super::rules::{self, Block, Layout, Triads};
use super::search::Search;
use super::state::{State, first_try};
use super::vector::sizes;
use super::work::{ROUNDS_A_POLL, Work};
use crate::model::error::Result;
use crate::model::grid::{ALL_DIGITS, CELLS};
use crate::model::poll::Poll;
use fearless_simd::{i16x16, prelude::*, u64x4};

/// The lanes that hold a box.
const BOXES: u64 = 0x777;

/// A vector's worth for each row and column within a box.
pub(super) type Spread = Block<[i16; 16]>;

struct Lone<S: Simd> {
    cells: Block<i16x16<S>>,
    changed: bool,
}

enum Outcome {
    Dead,
    Solved,
    Stuck { row: usize, column: usize },
    Moving,
}

/// Finishes the search that `lane` has on its stack, then the rest of that lane's tasks.
#[inline(always)]
pub(super) fn run<S: Simd>(
    simd: S,
    lane: usize,
    search: &mut Search,
    untried: &mut Vec<Spread>,
    work: &mut dyn Work,
    poll: Poll,
) -> Result<()> {
    let mut rounds = 0;
    untried.clear();
    untried.extend(search.untried.drain(..).map(|state| spread(&state)));
    loop {
        let start = match untried.pop() {
            Some(start) => start,
            None => match work.next(lane) {
                Some(task) => spread(&search.start(&task)),
                None => return Ok(()),
            },
        };
        let mut lone = Lone::load(simd, &start);
        let is_solved = loop {
            lone.round();
            effort::rounds(1);
            rounds += 1;
            match lone.survey() {
                Outcome::Moving => {}
                Outcome::Dead => break false,
                Outcome::Solved => break true,
                Outcome::Stuck { row, column } => {
                    effort::guess();
                    let mut rest = lone.store();
                    let place = &mut rest[row % 3][column % 3];
                    let block = lane_of(row, column);
                    let others = place[block] ^ first_try(place[block], &mut search.rng);
                    let lanes = i16x16::from_fn(simd, |lane| lane as i16);
                    let in_box = lanes.simd_eq(block as i16);
                    let cells = &mut lone.cells[row % 3][column % 3];
                    *place = *in_box.select(i16x16::splat(simd, others), *cells);
                    *cells = in_box.select(*cells ^ others, *cells);
                    untried.push(rest);
                }
            }
        };
        if is_solved && !work.solution(lane, &gather(&lone.store()).grid()) {
            untried.clear();
        } else if search.is_stalled(is_solved, untried.len()) {
            search.untried.try_reserve(CELLS + 1)?;
            search.untried.extend(untried.drain(..).map(|spread| gather(&spread)));
            search.learn(poll)?;
            untried.extend(search.untried.drain(..).map(|state| spread(&state)));
        }
        if rounds >= ROUNDS_A_POLL {
            rounds = 0;
            poll()?;
        }
    }
}

#[inline(always)]
fn lane_of(row: usize, column: usize) -> usize {
    row / 3 * 4 + column / 3
}

fn spread(state: &State) -> Spread {
    let mut spread = [[[0; 16]; 3]; 3];
    for row in 0..9 {
        for column in 0..9 {
            spread[row % 3][column % 3][lane_of(row, column)] = state.0[row * 9 + column];
        }
    }
    spread
}

fn gather(spread: &Spread) -> State {
    let mut state = State::BLANK;
    for (row, cells) in state.0[..CELLS].chunks_exact_mut(9).enumerate() {
        for column in 0..9 {
            cells[column] = spread[row % 3][column % 3][lane_of(row, column)];
        }
    }
    state
}

/// For each box, the values of the other two boxes in its band.
#[inline(always)]
fn neighbours<S: Simd, const DOWN: bool>(values: i16x16<S>) -> [i16x16<S>; 2] {
    let simd = values.simd;
    let bands: u64x4<S> = values.bitcast();
    if DOWN {
        let next = u64x4::simd_from(simd, [bands[1], bands[2], bands[0], bands[3]]);
        let last = u64x4::simd_from(simd, [bands[2], bands[0], bands[1], bands[3]]);
        [next.bitcast(), last.bitcast()]
    } else {
        let next = ((bands >> 16) | (bands << 32)) & 0xFFFF_FFFF_FFFF;
        let last = ((bands >> 32) | (bands << 16)) & 0xFFFF_FFFF_FFFF;
        [next.bitcast(), last.bitcast()]
    }
}

#[inline(always)]
fn flipped<V: Copy>([a, b, c]: Block<V>) -> Block<V> {
    [[a[0], b[0], c[0]], [a[1], b[1], c[1]], [a[2], b[2], c[2]]]
}

impl<S: Simd> Layout for Lone<S> {
    #[inline(always)]
    fn sweep<const DOWN: bool, const THOROUGH: bool, const WATCH: bool>(&mut self) {
        let before = if DOWN { flipped(self.cells) } else { self.cells };
        let own = rules::room_in_box(&before);
        let (mut p, mut q) = (own, own);
        for line in 0..3 {
            [p[line], q[line]] = neighbours::<S, DOWN>(own[line]);
        }
        let after = rules::narrowed::<S, _, THOROUGH>(&before, &rules::room_in_band(&own, &p, &q));
        if WATCH {
            let mut changed = i16x16::splat(own[0].simd, 0);
            for line in 0..3 {
                for place in 0..3 {
                    changed |= before[line][place] ^ after[line][place];
                }
            }
            self.changed = changed.simd_eq(0).any_false();
        }
        self.cells = if DOWN { flipped(after) } else { after };
    }
}

/// For each triad of a box, the digits in its whole line.
#[inline(always)]
fn line_digits<S: Simd, const DOWN: bool>(block: &Block<i16x16<S>>) -> Triads<i16x16<S>> {
    let mut lines = block[0];
    for line in 0..3 {
        let triad = block[line][0] | block[line][1] | block[line][2];
        let [p, q] = neighbours::<S, DOWN>(triad);
        lines[line] = triad | p | q;
    }
    lines
}

/// For each triad of a box, the total of `counts` over its whole line.
#[inline(always)]
fn line_totals<S: Simd, const DOWN: bool>(counts: &Block<i16x16<S>>) -> Triads<i16x16<S>> {
    let mut lines = counts[0];
    for line in 0..3 {
        let triad = counts[line][0] + counts[line][1] + counts[line][2];
        let [p, q] = neighbours::<S, DOWN>(triad);
        lines[line] = triad + p + q;
    }
    lines
}

impl<S: Simd> Lone<S> {
    #[inline(always)]
    fn load(simd: S, spread: &Spread) -> Self {
        let mut cells = [[i16x16::splat(simd, 0); 3]; 3];
        for i in 0..9 {
            cells[i / 3][i % 3] = spread[i / 3][i % 3].simd_into(simd);
        }
        let changed = true;
        Self { cells, changed }
    }

    #[inline(always)]
    fn store(&self) -> Spread {
        let mut spread = [[[0; 16]; 3]; 3];
        for i in 0..9 {
            spread[i / 3][i % 3] = *self.cells[i / 3][i % 3];
        }
        spread
    }

    #[inline(always)]
    fn survey(&self) -> Outcome {
        let zero = i16x16::splat(self.cells[0][0].simd, 0);
        let (mut emptiest, mut in_every_unit, mut open) = (self.cells[0][0], zero, zero);
        for &cell in self.cells.as_flattened() {
            emptiest = emptiest.min(cell);
            in_every_unit |= cell;
            open |= cell & (cell - 1);
        }
        let rows = line_digits::<S, false>(&self.cells);
        let columns = line_digits::<S, true>(&flipped(self.cells));
        for line in 0..3 {
            in_every_unit &= rows[line] & columns[line];
        }
        let alive = in_every_unit.simd_eq(ALL_DIGITS as i16) & emptiest.simd_gt(0);
        if alive.to_bitmask() != BOXES {
            Outcome::Dead
        } else if open.simd_eq(0).all_true() {
            Outcome::Solved
        } else if self.changed {
            Outcome::Moving
        } else {
            self.place_to_guess()
        }
    }

    #[inline(always)]
    fn place_to_guess(&self) -> Outcome {
        let simd = self.cells[0][0].simd;
        let zero = i16x16::splat(simd, 0);
        let (mut counts, mut in_box) = (self.cells, zero);
        for count in counts.as_flattened_mut() {
            *count = sizes(*count);
            in_box += *count;
        }
        let rows = line_totals::<S, false>(&counts);
        let columns = line_totals::<S, true>(&flipped(counts));
        let first_column = i16x16::from_fn(simd, |lane| (lane % 4 * 3) as i16);
        let mut best = [zero; 3];
        for line in 0..3 {
            for place in 0..3 {
                best[line] = best[line].min(rules::guess_rank(
                    counts[line][place],
                    rules::crowd(rows[line] + in_box),
                    rules::column_crowd(columns[place], first_column + place as i16),
                ));
            }
        }
        let rank = best[0].min(best[1]).min(best[2]).reduce_min();
        let column = rules::ranked_column(rank);
        // Equal ranks share a column. Bit `4 * band + line` marks one, so the topmost is lowest.
        let mut ties = 0;
        for line in 0..3 {
            ties |= best[line].simd_eq(rank).to_bitmask() >> (column / 3) << line;
        }
        let first = ties.trailing_zeros() as usize;
        let row = first / 4 * 3 + first % 4;
        Outcome::Stuck { row, column }
    }
}
