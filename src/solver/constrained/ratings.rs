//! The choice of a guess, by what has come of each candidate when it was guessed before.
//!
//! This is failure-directed search (Vilím, Laborie and Shaw). A candidate's rating is low if it has
//! tended to fail at once, or to prune much. The search splits the cell, or the places of a digit in
//! a house, whose ratings add up to least. All is in integers, so every platform chooses alike.

use super::board::{MOST_CELLS, Row, Sets, empty_cells, if_empty};
use fearless_simd::prelude::*;

/// The rating of a guess that prunes as much as others do at its depth.
const USUAL: i32 = 256;
/// A little better than usual, so that candidates get tried.
const UNTRIED: u16 = 204;
/// A guess that prunes this many candidates is reckoned to leave a quarter of the search.
const QUARTERING: i32 = 15;
/// Of 65,536. It keeps ratings in bounds at a depth where nearly every guess fails.
const LEAST_USUAL: i32 = 655;
/// About how many of its latest guesses each rating is the mean of.
const CANDIDATE_MEMORY: u8 = 16;
const CELL_MEMORY: i32 = 16;
const DIGIT_MEMORY: i32 = 64;

/// A digit, from 0, in a cell.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub cell: u8,
    pub digit: u8,
}

pub(super) struct Split {
    pub guess: Candidate,
    /// What must hold if the guess does not, where there is only one such.
    pub otherwise: Option<Candidate>,
}

/// A candidate goes by the sum of its own rating, its cell's and its digit's.
pub(super) struct Ratings {
    /// By cell, with a lane for each digit.
    of_candidates: Vec<Row>,
    /// By cell: how often each of those has been rated.
    counts: Vec<[u8; 16]>,
    of_cells: Vec<u16>,
    of_digits: Row,
    /// What guesses leave, by a sixteenth of the candidates that there were.
    usual: Vec<i32>,
    /// The ratings of the open candidates of the branch in hand, laid out as the first.
    open: Box<[Row; MOST_CELLS]>,
}

impl Ratings {
    pub(super) fn new(cells: usize) -> Self {
        Self {
            of_candidates: vec![Row([UNTRIED; 16]); cells],
            counts: vec![[1; 16]; cells],
            of_cells: vec![UNTRIED; cells],
            of_digits: Row([UNTRIED; 16]),
            usual: vec![1 << 14; cells + 1],
            open: empty_cells(),
        }
    }

    /// A guess was made among `before` candidates, and left `after`; or none, if it failed.
    pub(super) fn learn(&mut self, guess: Candidate, before: u16, after: Option<u16>) {
        let (cell, digit) = (usize::from(guess.cell), usize::from(guess.digit));
        let left = after.map_or(0, |after| {
            let pruned = i32::from(before - after);
            let share = (QUARTERING << 8) / (QUARTERING + pruned);
            share * share
        });
        let usual = &mut self.usual[usize::from(before / 16)];
        *usual += (left - *usual) / 64;
        let rating = (left * USUAL / (*usual + LEAST_USUAL)).min(4 * USUAL);
        let count = &mut self.counts[cell][digit];
        *count = CANDIDATE_MEMORY.min(*count + 1);
        let follow = |mean: &mut u16, memory: i32| {
            *mean = ((i32::from(*mean) * (memory - 1) + rating + memory / 2) / memory) as u16;
        };
        follow(&mut self.of_candidates[cell].0[digit], (*count).into());
        follow(&mut self.of_cells[cell], CELL_MEMORY);
        follow(&mut self.of_digits.0[digit], DIGIT_MEMORY);
    }

    /// `None` if every cell has one digit.
    #[inline(always)]
    pub(super) fn choose<S: Simd>(
        &mut self,
        simd: S,
        sets: &[u16],
        houses: &[u8],
        side: usize,
    ) -> Option<Split> {
        let load = |row: &Row| Sets::load_array_ref(simd, &row.0);
        let bits = Sets::from_fn(simd, |digit| 1 << digit);
        // Open candidates are rated 1 or more. Each sum has 1 taken off, so that a sum of none wraps
        // round to the highest, and is never chosen.
        let of_digits = load(&self.of_digits) + 1;
        let mut least = u32::MAX;
        for (cell, &set) in sets.iter().enumerate() {
            let set = if set & set.wrapping_sub(1) == 0 { 0 } else { set };
            let rated = load(&self.of_candidates[cell]) + of_digits + self.of_cells[cell];
            let open = rated & !if_empty(bits & set);
            open.store_array(&mut self.open[cell].0);
            least = least.min(u32::from(open.reduce_sum().wrapping_sub(1)) << 16 | cell as u32);
        }
        let (least, cell) = ((least >> 16) as u16, least as u8);
        if least == u16::MAX {
            return None;
        }
        let (mut lowest, mut house_of) = (Sets::splat(simd, least), Sets::splat(simd, 0));
        for (index, house) in houses.chunks_exact(side).enumerate() {
            let mut sum = Sets::splat(simd, u16::MAX);
            for &cell in house {
                sum += load(&self.open[usize::from(cell)]);
            }
            house_of = sum.simd_lt(lowest).select(Sets::splat(simd, index as u16), house_of);
            lowest = lowest.min(sum);
        }
        let best = lowest.reduce_min();
        Some(if best == least {
            self.split((0..side as u8).map(|digit| Candidate { cell, digit }))
        } else {
            let digit = lowest.simd_eq(best).to_bitmask().trailing_zeros() as u8;
            let house = &houses[usize::from(house_of[usize::from(digit)]) * side..][..side];
            self.split(house.iter().map(|&cell| Candidate { cell, digit }))
        })
    }

    /// Of the open ones among these, the lowest rated is guessed.
    fn split(&self, rivals: impl Iterator<Item = Candidate>) -> Split {
        let (mut first, mut second, mut count) = (u32::MAX, u32::MAX, 0);
        for Candidate { cell, digit } in rivals {
            let rating = self.open[usize::from(cell)].0[usize::from(digit)];
            let key =
                u32::from(rating.wrapping_sub(1)) << 16 | u32::from(cell) << 8 | u32::from(digit);
            (first, second) = (first.min(key), second.min(first.max(key)));
            count += u8::from(rating != 0);
        }
        let candidate = |key: u32| Candidate { cell: (key >> 8) as u8, digit: key as u8 };
        Split { guess: candidate(first), otherwise: (count == 2).then(|| candidate(second)) }
    }
}
