//! The search with one puzzle in each vector lane.

use super::effort;
use super::rules::{self, Block, Layout};
use super::search::Search;
use super::state::{State, TILES, first_try};
use super::vector::{sizes, transposed};
use super::work::{ROUNDS_A_POLL, Work};
use crate::model::error::Result;
use crate::model::grid::{ALL_DIGITS, CELLS};
use crate::model::poll::Poll;
use fearless_simd::prelude::*;

/// A vector for each cell, and the same again turned so that a lane's cells lie together.
struct Lanes<S: Simd> {
    simd: S,
    cells: [S::i16s; TILES * 8],
    turned: [S::i16s; TILES * 8],
    changed: S::i16s,
    /// Scratch space for the survey, kept here so that it is not cleared every round.
    counts: [S::i16s; CELLS],
}

/// What a round left. Each mask has a bit for each lane.
struct Survey<S: Simd> {
    dead: u64,
    solved: u64,
    stuck: u64,
    guess_rank: S::i16s,
    guess_row: S::i16s,
}

/// Runs `work` until so few lanes are busy that the lone solver is faster. Returns those lanes;
/// each has its present state on top of its stack.
#[inline(always)]
pub(super) fn run<S: Simd>(
    simd: S,
    searches: &mut [Search],
    work: &mut dyn Work,
    poll: Poll,
) -> Result<u64> {
    let width = S::i16s::LEN;
    let zero = S::i16s::splat(simd, 0);
    let mut lanes = Lanes {
        simd,
        cells: [zero; TILES * 8],
        turned: [zero; TILES * 8],
        changed: zero,
        counts: [zero; CELLS],
    };
    let mut busy = (1 << width) - 1;
    let mut finished: u64 = busy;
    for round in (1..=ROUNDS_A_POLL).cycle() {
        if round == ROUNDS_A_POLL {
            poll()?;
        }
        for lane in Bits(finished) {
            match work.next(lane) {
                Some(task) => lanes.put(lane, &searches[lane].start(&task)),
                None => busy &= !(1 << lane),
            }
        }
        if busy.count_ones() as usize <= width / 8 {
            break;
        }

        transpose(simd, &lanes.turned, &mut lanes.cells);
        lanes.round();
        let survey = lanes.survey();
        transpose(simd, &lanes.cells, &mut lanes.turned);
        effort::rounds(busy.count_ones());

        for lane in Bits(survey.stuck & busy) {
            let row = survey.guess_row[lane] as usize;
            let cell = row * 9 + rules::ranked_column(survey.guess_rank[lane]);
            lanes.guess(lane, cell, &mut searches[lane]);
        }
        finished = 0;
        for lane in Bits(survey.solved & busy) {
            let wants_more = work.solution(lane, &lanes.get(lane).grid());
            finished |= u64::from(!wants_more) << lane;
        }
        for lane in Bits((survey.dead | survey.solved) & busy & !finished) {
            let search = &mut searches[lane];
            if search.is_stalled(survey.solved >> lane & 1 == 1, search.untried.len()) {
                search.learn(poll)?;
            }
            match search.untried.pop() {
                Some(state) => lanes.put(lane, &state),
                None => finished |= 1 << lane,
            }
        }
    }
    for lane in Bits(busy) {
        searches[lane].untried.push(lanes.get(lane));
    }
    Ok(busy)
}

#[inline(always)]
fn transpose<S: Simd>(simd: S, from: &[S::i16s; TILES * 8], to: &mut [S::i16s; TILES * 8]) {
    for tile in 0..TILES {
        to.as_chunks_mut().0[tile] = transposed(simd, from.as_chunks().0[tile]);
    }
}

impl<S: Simd> Layout for Lanes<S> {
    #[inline(always)]
    fn sweep<const DOWN: bool, const THOROUGH: bool, const WATCH: bool>(&mut self) {
        let (next_line, next_cell) = if DOWN { (1, 9) } else { (9, 1) };
        let mut changed = S::i16s::splat(self.simd, 0);
        for band in 0..3 {
            let cells = &mut self.cells[band * 3 * next_line..];
            let own = [
                rules::room_in_box(&block(cells, 0, next_line, next_cell)),
                rules::room_in_box(&block(cells, 1, next_line, next_cell)),
                rules::room_in_box(&block(cells, 2, next_line, next_cell)),
            ];
            // A macro, because a loop over the boxes is left rolled and spills every vector.
            macro_rules! narrow_box {
                ($index:literal, $p:literal, $q:literal) => {
                    let room = rules::room_in_band(&own[$index], &own[$p], &own[$q]);
                    let before = block(cells, $index, next_line, next_cell);
                    let after = rules::narrowed::<S, _, THOROUGH>(&before, &room);
                    for line in 0..3 {
                        for place in 0..3 {
                            let cell = line * next_line + ($index * 3 + place) * next_cell;
                            cells[cell] = after[line][place];
                            if WATCH {
                                changed |= before[line][place] ^ after[line][place];
                            }
                        }
                    }
                };
            }
            narrow_box!(0, 1, 2);
            narrow_box!(1, 2, 0);
            narrow_box!(2, 0, 1);
        }
        self.changed = changed;
    }
}

/// Box `index` of the band that starts `cells`.
#[inline(always)]
fn block<V: Copy>(cells: &[V], index: usize, next_line: usize, next_cell: usize) -> Block<V> {
    let mut block = [[cells[0]; 3]; 3];
    for line in 0..3 {
        for place in 0..3 {
            block[line][place] = cells[line * next_line + (index * 3 + place) * next_cell];
        }
    }
    block
}

impl<S: Simd> Lanes<S> {
    #[inline(always)]
    fn survey(&mut self) -> Survey<S> {
        let zero = S::i16s::splat(self.simd, 0);
        let all = zero | ALL_DIGITS as i16;
        let mut line_and_box = [[zero; 3]; 9];
        let (mut column_digits, mut column_counts) = ([zero; 9], [zero; 9]);
        let (mut in_every_unit, mut emptiest) = (all, all);
        for band in 0..3 {
            let (mut box_digits, mut box_counts) = ([zero; 3], [zero; 3]);
            let mut row_counts = [zero; 3];
            for line in 0..3 {
                let mut row_digits = zero;
                for stack in 0..3 {
                    let (mut digits, mut total) = (zero, zero);
                    for column in stack * 3..stack * 3 + 3 {
                        let index = (band * 3 + line) * 9 + column;
                        let (cell, count) = (self.cells[index], sizes(self.cells[index]));
                        self.counts[index] = count;
                        emptiest = emptiest.min(cell);
                        column_digits[column] |= cell;
                        column_counts[column] += count;
                        digits |= cell;
                        total += count;
                    }
                    row_digits |= digits;
                    box_digits[stack] |= digits;
                    row_counts[line] += total;
                    box_counts[stack] += total;
                }
                in_every_unit &= row_digits;
            }
            in_every_unit &= box_digits[0] & box_digits[1] & box_digits[2];
            for line in 0..3 {
                for stack in 0..3 {
                    line_and_box[band * 3 + line][stack] =
                        rules::crowd(row_counts[line] + box_counts[stack]);
                }
            }
        }
        for column in 0..9 {
            in_every_unit &= column_digits[column];
            column_counts[column] =
                rules::column_crowd(column_counts[column], zero + column as i16);
        }

        let (mut guess_rank, mut guess_row) = (zero, zero);
        for row in 0..9 {
            let mut best = zero;
            for column in 0..9 {
                best = best.min(rules::guess_rank(
                    self.counts[row * 9 + column],
                    line_and_box[row][column / 3],
                    column_counts[column],
                ));
            }
            guess_row = best.simd_lt(guess_rank).select(zero + row as i16, guess_row);
            guess_rank = guess_rank.min(best);
        }

        let alive = in_every_unit.simd_eq(all).to_bitmask() & !emptiest.simd_eq(0).to_bitmask();
        let open = guess_rank.simd_lt(0).to_bitmask();
        Survey {
            dead: !alive,
            solved: alive & !open,
            stuck: alive & open & self.changed.simd_eq(0).to_bitmask(),
            guess_rank,
            guess_row,
        }
    }

    /// Cells `tile * 8..` of a lane.
    #[inline(always)]
    fn tile(&mut self, lane: usize, tile: usize) -> &mut [i16; 8] {
        let blocks = self.turned[tile * 8 + lane % 8].as_mut_slice();
        &mut blocks.as_chunks_mut().0[lane % S::i16s::LEN / 8]
    }

    #[inline(always)]
    fn get(&mut self, lane: usize) -> State {
        let mut state = State::BLANK;
        for tile in 0..TILES {
            state.0.as_chunks_mut().0[tile] = *self.tile(lane, tile);
        }
        state
    }

    #[inline(always)]
    fn put(&mut self, lane: usize, state: &State) {
        for tile in 0..TILES {
            *self.tile(lane, tile) = state.0.as_chunks().0[tile];
        }
    }

    /// Tries one candidate of `cell`, and keeps the rest for later.
    #[inline(always)]
    fn guess(&mut self, lane: usize, cell: usize, search: &mut Search) {
        effort::guess();
        let depth = search.untried.len();
        search.untried.push(self.get(lane));
        let candidates = &mut self.tile(lane, cell / 8)[cell % 8];
        *candidates = first_try(*candidates, &mut search.rng);
        search.untried[depth].0[cell] ^= *candidates;
    }
}

/// The positions of the set bits, lowest first.
pub(super) struct Bits(pub u64);

impl Iterator for Bits {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let lowest = (self.0 != 0).then_some(self.0.trailing_zeros() as usize);
        self.0 &= self.0.wrapping_sub(1);
        lowest
    }
}
