//! The search with one puzzle in each vector lane.

use super::effort;
use super::guess::{self, Guess};
use super::rules::{self, Arrangements, Block, LOOK, Layout};
use super::search::Search;
use super::state::{State, TILES};
use super::vector::{digits_of, transposed};
use super::work::{ROUNDS_A_POLL, Work};
use crate::model::error::Result;
use crate::model::grid::{ALL_DIGITS, CELLS, Grid};
use crate::model::poll::Poll;
use fearless_simd::{i16x8, prelude::*};
use std::hint::black_box;

/// A vector for each cell, and the same again turned so that a lane's cells lie together.
struct Lanes<S: Simd> {
    simd: S,
    cells: [S::i16s; TILES * 8],
    turned: [S::i16s; TILES * 8],
    /// Those across, then those down.
    bands: [Arrangements<S::i16s>; 6],
    lost: S::i16s,
}

/// What a round left. Each mask has a bit for each lane.
struct Survey<S: Simd> {
    dead: u64,
    solved: u64,
    stuck: u64,
    /// Where each lane would guess.
    rank: S::i16s,
    digit: [S::i16s; 2],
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
    let cells = [zero; TILES * 8];
    let mut lanes = Lanes { simd, cells, turned: cells, bands: [[zero; 6]; 6], lost: zero };
    let mut start = State::BLANK;
    let mut busy = (1 << width) - 1;
    let mut finished: u64 = busy;
    for round in (1..=ROUNDS_A_POLL).cycle() {
        if round == ROUNDS_A_POLL {
            poll()?;
        }
        for lane in Bits(finished) {
            match work.next(lane) {
                Some(task) => lanes.put(lane, searches[lane].start(simd, &task, &mut start)),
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
            let (search, [digit, ways]) = (&mut searches[lane], &survey.digit);
            let guess = Guess::new(survey.rank[lane], [digit[lane], ways[lane]], &mut search.rng);
            lanes.guess(lane, guess, search);
        }
        finished = 0;
        for lane in Bits(survey.solved & busy) {
            let wants_more = work.solution(lane, &lanes.grid(lane));
            finished |= u64::from(!wants_more) << lane;
        }
        for lane in Bits((survey.dead | survey.solved) & busy & !finished) {
            let search = &mut searches[lane];
            if search.is_stalled(survey.solved >> lane & 1 == 1, search.untried.len()) {
                search.learn(lane, work, poll)?;
            }
            match search.untried.last() {
                Some(state) => lanes.put(lane, state),
                None => finished |= 1 << lane,
            }
            search.untried.pop();
        }
    }
    for lane in Bits(busy) {
        lanes.save(lane, &mut searches[lane].untried);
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
    fn sweep<const DOWN: bool, const RULES: u8>(&mut self) {
        let (next_line, next_cell) = if DOWN { (1, 9) } else { (9, 1) };
        let mut lost = S::i16s::splat(self.simd, 0);
        for band in 0..3 {
            let cells = &mut self.cells[band * 3 * next_line..];
            let own = [
                rules::room_in_box::<S, _, RULES>(&block(cells, 0, next_line, next_cell)),
                rules::room_in_box::<S, _, RULES>(&block(cells, 1, next_line, next_cell)),
                rules::room_in_box::<S, _, RULES>(&block(cells, 2, next_line, next_cell)),
            ];
            let arrangements = rules::arrangements(&own);
            if RULES & LOOK != 0 {
                self.bands[band + 3 * usize::from(DOWN)] = arrangements;
            }
            // A macro, because a loop over the boxes is left rolled and spills every vector.
            macro_rules! narrow_box {
                ($index:literal) => {
                    // Or the compiler would read all 27 cells at once, and copy them to the stack.
                    black_box(&mut cells[0]);
                    let room = rules::room_in_band(&arrangements, $index);
                    lost |= rules::lost(&own[$index], &room);
                    let before = block(cells, $index, next_line, next_cell);
                    let after = rules::narrowed::<S, _, RULES>(before, &room);
                    for line in 0..3 {
                        for place in 0..3 {
                            let cell = line * next_line + ($index * 3 + place) * next_cell;
                            cells[cell] = after[line][place];
                        }
                    }
                };
            }
            narrow_box!(0);
            narrow_box!(1);
            narrow_box!(2);
        }
        if RULES & LOOK != 0 && DOWN {
            self.lost = lost;
        }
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
    fn survey(&self) -> Survey<S> {
        let zero = S::i16s::splat(self.simd, 0);
        let (mut arranged, mut rank, mut best) = (!zero, zero + i16::MAX, [zero; 6]);
        for (number, sets) in self.bands.iter().enumerate() {
            arranged &= guess::arranged(*sets);
            let own = guess::rank(sets, zero + number as i16);
            for (best, &set) in best.iter_mut().zip(sets) {
                *best = own.simd_lt(rank).select(set, *best);
            }
            rank = rank.min(own);
        }
        let mut emptiest = [self.cells[0]; 3];
        for triad in self.cells[..CELLS].as_chunks::<3>().0 {
            emptiest =
                [emptiest[0].min(triad[0]), emptiest[1].min(triad[1]), emptiest[2].min(triad[2])];
        }
        let has_empty = emptiest[0].min(emptiest[1]).min(emptiest[2]).simd_eq(0).to_bitmask();
        let alive = arranged.simd_eq(ALL_DIGITS as i16).to_bitmask() & !has_empty;
        let open = rank.simd_lt(guess::OPEN).to_bitmask();
        let still = self.lost.simd_eq(0).to_bitmask();
        let digit = guess::digit(&best);
        Survey { dead: !alive, solved: alive & !open, stuck: alive & open & still, rank, digit }
    }

    /// Cells `tile * 8..` of a lane.
    #[inline(always)]
    fn tile(&mut self, lane: usize, tile: usize) -> &mut [i16; 8] {
        let blocks = self.turned[tile * 8 + lane % 8].as_mut_slice();
        &mut blocks.as_chunks_mut().0[lane % S::i16s::LEN / 8]
    }

    #[inline(always)]
    fn grid(&mut self, lane: usize) -> Grid {
        let mut grid = Grid::EMPTY;
        for (pair, digits) in grid.0.as_chunks_mut::<16>().0.iter_mut().enumerate() {
            let first = i16x8::simd_from(self.simd, *self.tile(lane, 2 * pair));
            let sets = first.combine(i16x8::simd_from(self.simd, *self.tile(lane, 2 * pair + 1)));
            let wide = *digits_of(sets);
            (0..16).for_each(|cell| digits[cell] = wide[cell] as u8);
        }
        grid.0[CELLS - 1] = self.tile(lane, TILES - 1)[0].trailing_zeros() as u8 + 1;
        grid
    }

    /// It is filled in place, since a copy would wait for the small stores that it reads.
    #[inline(always)]
    fn save<'a>(&mut self, lane: usize, stack: &'a mut Vec<State>) -> &'a mut State {
        let depth = stack.len();
        stack.push(State::BLANK);
        for (tile, cells) in stack[depth].0.as_chunks_mut().0.iter_mut().enumerate() {
            *cells = *self.tile(lane, tile);
        }
        &mut stack[depth]
    }

    #[inline(always)]
    fn put(&mut self, lane: usize, state: &State) {
        for tile in 0..TILES {
            *self.tile(lane, tile) = state.0.as_chunks().0[tile];
        }
    }

    /// Takes the guess as right, and keeps the other branch for later.
    #[inline(always)]
    fn guess(&mut self, lane: usize, guess: Guess, search: &mut Search) {
        effort::guess();
        let (triad, others) = guess.cells().split_at(3);
        let rest = self.save(lane, &mut search.untried);
        for &cell in triad {
            rest.0[usize::from(cell)] &= !guess.digit;
        }
        for &cell in others {
            self.tile(lane, usize::from(cell) / 8)[usize::from(cell) % 8] &= !guess.digit;
        }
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
