//! Random finished grids that cannot repeat.
//!
//! A keyed permutation of a grid's number picks its top band, so grids with different numbers
//! differ there. The engine completes the band with seeded guesses; every band can be completed.
//!
//! Grids that must differ by more than renaming take from their number the band's pattern and the
//! order of the rest of the first column, and draw their digits. Any such column can be completed:
//! the other columns' digits can be shared among the bands to suit it, and by König's theorem a
//! band can be made of any columns that fill its boxes.

use super::attempt::Number;
use crate::model::batch::Batch;
use crate::model::error::Result;
use crate::model::grid::Grid;
use crate::model::orders::{LABELLINGS, ORDERS_OF_3, labelling};
use crate::model::poll::Poll;
use crate::runtime::rng::{Rng, mix};
use crate::solver::any::Solver;
use crate::solver::batch::Found;

/// The ways to finish a band whose first box is given: 56 to share the digits among the rows of
/// the other two boxes, and 6 orders for each of those six rows.
const BANDS: u64 = 56 * 6u64.pow(6);

/// The orders of the first column below the top band.
const COLUMNS: u64 = 720;

/// For each of the 56 ways, the labels in each row of the second box and then of the third.
const SHARINGS: [[[u8; 3]; 6]; 56] = {
    let mut sharings = [[[0; 3]; 6]; 56];
    let (mut moved, mut found) = (0u32, 0);
    // From the first box to the second, the labels in `moved` go up a row and the rest down.
    while moved < 512 {
        let from_top = (moved & 7).count_ones();
        if (moved >> 3 & 7).count_ones() == from_top && (moved >> 6).count_ones() == from_top {
            let (mut label, mut filled) = (0, [0; 6]);
            while label < 9 {
                let step = 1 + (moved >> label & 1) as usize;
                let rows = [(label / 3 + step) % 3, 3 + (label / 3 + 2 * step) % 3];
                sharings[found][rows[0]][filled[rows[0]]] = label as u8;
                sharings[found][rows[1]][filled[rows[1]]] = label as u8;
                filled[rows[0]] += 1;
                filled[rows[1]] += 1;
                label += 1;
            }
            found += 1;
        }
        moved += 1;
    }
    sharings
};

#[derive(Clone, Copy)]
pub(crate) struct RandomGrids {
    /// The seed that was given, and one drawn from it.
    origin: u64,
    seed: u64,
    keys: [[u64; 2]; 3],
    first_digit: Option<u8>,
    /// Whether no grid may be a renaming of another.
    unlike: bool,
}

impl RandomGrids {
    /// With no `first_digit`, that cell is random too.
    pub(crate) fn new(origin: u64, first_digit: Option<u8>) -> Self {
        let mut rng = Rng::new(origin, u64::MAX);
        let (seed, keys) = (rng.next(), [(); 3].map(|()| [rng.next(), rng.next()]));
        Self { origin, seed, keys, first_digit, unlike: false }
    }

    /// Grids of which none is a renaming of another.
    pub(crate) fn unlike(seed: u64, first_digit: u8) -> Self {
        Self { unlike: true, ..Self::new(seed, Some(first_digit)) }
    }

    pub(crate) fn len(&self) -> u64 {
        self.corners() * BANDS
    }

    /// Makes `batch` the `count` grids whose numbers are given by their index.
    pub(crate) fn fill(
        &self,
        count: usize,
        number: &dyn Fn(usize) -> Number,
        batch: &mut Batch,
        solver: &mut Solver,
        poll: Poll,
    ) -> Result<()> {
        batch.clear();
        batch.grids.try_reserve(count)?;
        let numbers = (0..count).map(number);
        batch.grids.extend(numbers.map(|number| self.for_try(number).start(number.slot)));
        let guesses = |number: Number| Some(Rng::new(self.for_try(number).seed, number.slot));
        let found = solver.complete_all(batch, &|index| guesses(number(index)), poll)?;
        assert!(!found.contains(&Found::NONE), "every band has a completion");
        Ok(())
    }

    /// Retries have sequences of their own.
    #[inline]
    fn for_try(&self, number: Number) -> Self {
        if number.retry == 0 {
            return *self;
        }
        Self { unlike: self.unlike, ..Self::new(number.seed(self.origin), self.first_digit) }
    }

    /// How many first boxes, or first columns, go with each pattern of the band.
    fn corners(&self) -> u64 {
        match self.first_digit {
            _ if self.unlike => COLUMNS,
            Some(_) => LABELLINGS,
            None => 9 * LABELLINGS,
        }
    }

    /// A Feistel network over the two parts of a band's number. Each step can be undone, so it
    /// is a permutation whatever the keys.
    fn shuffled(&self, index: u64) -> (u64, u64) {
        let add = |part: u64, noise: u64, modulus: u64| {
            let sum = part + (((mix(noise) >> 32) * modulus) >> 32);
            sum.min(sum.wrapping_sub(modulus))
        };
        let (mut corner, mut rest) = (index / BANDS, index % BANDS);
        for [a, b] in self.keys {
            corner = add(corner, rest ^ a, self.corners());
            rest = add(rest, corner ^ b, BANDS);
        }
        (corner, rest)
    }

    /// The cells that a grid's number settles.
    fn start(&self, index: u64) -> Grid {
        let (corner, rest) = self.shuffled(index);
        let first_box =
            if self.unlike { Rng::new(!self.seed, index).next() % LABELLINGS } else { corner };
        let first = self.first_digit.unwrap_or((first_box / LABELLINGS) as u8 + 1);
        let digits = labelling(first, (first_box % LABELLINGS) as u32);
        let mut grid = Grid::EMPTY;
        for label in 0..9 {
            grid.0[label / 3 * 9 + label % 3] = digits[label];
        }
        if self.unlike {
            // The first 720 labellings order just the last six of 1 to 9.
            for (row, &pick) in labelling(1, corner as u32).iter().enumerate().skip(3) {
                grid.0[row * 9] = digits[[1, 2, 4, 5, 7, 8][usize::from(pick) - 4]];
            }
        }
        let mut orders = rest as usize / 56;
        for (triad, labels) in SHARINGS[rest as usize % 56].iter().enumerate() {
            for (place, pick) in ORDERS_OF_3[orders % 6].into_iter().enumerate() {
                grid.0[triad % 3 * 9 + 3 + triad / 3 * 3 + place] =
                    digits[usize::from(labels[pick])];
            }
            orders /= 6;
        }
        grid
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sharings_are_distinct_and_legal() {
        let mut sharings = SHARINGS.to_vec();
        sharings.sort_unstable();
        sharings.dedup();
        assert_eq!(sharings.len(), 56);
        for sharing in sharings {
            for row in 0..3 {
                let first_box = [0, 1, 2].map(|place| 3 * row as u8 + place);
                let mut labels = [first_box, sharing[row], sharing[3 + row]].concat();
                labels.sort_unstable();
                assert_eq!(labels, [0, 1, 2, 3, 4, 5, 6, 7, 8]);
            }
        }
    }

    #[test]
    fn no_two_numbers_pick_one_band() {
        // A random function would have about 40 collisions in this many.
        let grids = RandomGrids::new(1, Some(4));
        let mut picks: Vec<_> = (0..3_000_000).map(|index| grids.shuffled(index)).collect();
        assert!(picks.iter().all(|&(first, rest)| first < LABELLINGS && rest < BANDS));
        picks.sort_unstable();
        picks.dedup();
        assert_eq!(picks.len(), 3_000_000);
    }
}
