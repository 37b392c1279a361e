//! The same search for one puzzle, with its nine boxes spread across the lanes.
//!
//! The box in band `r` and stack `c` has lane `4 * r + c`. The other seven lanes stay empty.

use super::effort;
use super::guess::{self, Guess};
use super::rules::{self, Arrangements, Block, LOOK, Layout};
use super::search::{DEEPEST, Search};
use super::state::State;
use super::vector::digits_of;
use super::work::{ROUNDS_A_POLL, Work};
use crate::model::error::Result;
use crate::model::grid::{ALL_DIGITS, CELLS, Grid};
use crate::model::poll::Poll;
use fearless_simd::{i16x16, prelude::*, u64x4};

/// The lanes that hold a box.
const BOXES: u64 = 0x777;

/// A vector's worth for each row and column within a box.
pub(super) type Spread = Block<[i16; 16]>;

struct Lone<S: Simd> {
    cells: Block<i16x16<S>>,
    /// Across, then down. Each box has its band's, as if it were the first box there.
    bands: [Arrangements<i16x16<S>>; 2],
    lost: i16x16<S>,
}

enum Outcome {
    Dead,
    Solved,
    /// With the rank of a band, and its digit.
    Stuck(i16, [i16; 2]),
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
    let (mut rounds, mut state) = (0, State::BLANK);
    untried.clear();
    untried.extend(search.untried.drain(..).map(|state| spread(&state)));
    loop {
        let start = match untried.pop() {
            Some(start) => start,
            None => match work.next(lane) {
                Some(task) => spread(search.start(simd, &task, &mut state)),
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
                Outcome::Stuck(rank, digit) => {
                    untried.push(lone.guess(Guess::new(rank, digit, &mut search.rng)));
                }
            }
        };
        if is_solved && !work.solution(lane, &lone.grid()) {
            untried.clear();
        } else if search.is_stalled(is_solved, untried.len()) {
            search.untried.try_reserve(DEEPEST)?;
            search.untried.extend(untried.drain(..).map(|spread| gather(&spread)));
            search.learn(lane, work, poll)?;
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

#[inline(never)]
fn spread(state: &State) -> Spread {
    let mut spread = [[[0; 16]; 3]; 3];
    for row in 0..9 {
        for column in 0..9 {
            spread[row % 3][column % 3][lane_of(row, column)] = state.0[row * 9 + column];
        }
    }
    spread
}

#[inline(never)]
fn gather(spread: &Spread) -> State {
    let mut state = State::BLANK;
    for (row, cells) in state.0[..CELLS].chunks_exact_mut(9).enumerate() {
        for column in 0..9 {
            cells[column] = spread[row % 3][column % 3][lane_of(row, column)];
        }
    }
    state
}

#[inline(never)]
fn grid_of(digits: &Spread) -> Grid {
    let mut grid = Grid::EMPTY;
    for (row, cells) in grid.0.chunks_exact_mut(9).enumerate() {
        for column in 0..9 {
            cells[column] = digits[row % 3][column % 3][lane_of(row, column)] as u8;
        }
    }
    grid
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
    fn sweep<const DOWN: bool, const RULES: u8>(&mut self) {
        let before = if DOWN { flipped(self.cells) } else { self.cells };
        let mut boxes = [rules::room_in_box::<S, _, RULES>(&before); 3];
        for line in 0..3 {
            [boxes[1][line], boxes[2][line]] = neighbours::<S, DOWN>(boxes[0][line]);
        }
        let arrangements = rules::arrangements(&boxes);
        let room = rules::room_in_band(&arrangements, 0);
        let after = rules::narrowed::<S, _, RULES>(before, &room);
        self.cells = if DOWN { flipped(after) } else { after };
        if RULES & LOOK != 0 {
            self.bands[usize::from(DOWN)] = arrangements;
            self.lost = rules::lost(&boxes[0], &room);
        }
    }
}

impl<S: Simd> Lone<S> {
    #[inline(always)]
    fn load(simd: S, spread: &Spread) -> Self {
        let zero = i16x16::splat(simd, 0);
        let mut cells = [[zero; 3]; 3];
        for i in 0..9 {
            cells[i / 3][i % 3] = spread[i / 3][i % 3].simd_into(simd);
        }
        Self { cells, bands: [[zero; 6]; 2], lost: zero }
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
    fn grid(&self) -> Grid {
        let mut digits = self.store();
        for place in 0..9 {
            digits[place / 3][place % 3] = *digits_of(self.cells[place / 3][place % 3]);
        }
        grid_of(&digits)
    }

    #[inline(always)]
    fn survey(&self) -> Outcome {
        let mut emptiest = self.cells[0][0];
        for &cell in self.cells.as_flattened() {
            emptiest = emptiest.min(cell);
        }
        let [across, down] = self.bands;
        let arranged = guess::arranged(across) & guess::arranged(down);
        // With every box in turn as the first, one is enough to show an open digit.
        let open = rules::repeated(rules::room_in_band(&across, 0))
            | rules::repeated(rules::room_in_band(&down, 0));
        if (arranged.simd_eq(ALL_DIGITS as i16) & emptiest.simd_gt(0)).to_bitmask() != BOXES {
            Outcome::Dead
        } else if open.simd_eq(0).all_true() {
            Outcome::Solved
        } else if self.lost.simd_eq(0).any_false() {
            Outcome::Moving
        } else {
            Self::place_to_guess(across, down)
        }
    }

    #[inline(always)]
    fn place_to_guess(
        across: Arrangements<i16x16<S>>,
        mut sets: Arrangements<i16x16<S>>,
    ) -> Outcome {
        /// The lane of each band. Those across move up three, to the empty lanes, to join those down.
        const LANES: [usize; 8] = [3, 7, 11, 0, 1, 2, 0, 0];
        /// The band in each lane, or `NO`, which also ranks above any open band.
        const BANDS: [i16; 16] = [3, 4, 5, 0, NO, NO, NO, 1, NO, NO, NO, 2, NO, NO, NO, NO];
        const NO: i16 = 7;
        let numbers = i16x16::simd_from(sets[0].simd, BANDS);
        for (set, across) in sets.iter_mut().zip(across) {
            *set |= (across.bitcast::<u64x4<S>>() << 48).bitcast::<i16x16<S>>();
        }
        let ranks = numbers.simd_eq(NO).select(numbers, guess::rank(&sets, numbers));
        let (rank, [digits, ways]) = (ranks.reduce_min(), guess::digit(&sets));
        let lane = LANES[rank as usize % 8];
        Outcome::Stuck(rank, [digits[lane], ways[lane]])
    }

    /// Takes the guess as right, and returns the other branch.
    #[inline(always)]
    fn guess(&mut self, guess: Guess) -> Spread {
        effort::guess();
        let simd = self.cells[0][0].simd;
        let [across, down] = guess.bands();
        let is_box = i16x16::from_fn(simd, |lane| lane as i16).simd_eq((4 * across + down) as i16);
        let nothing = i16x16::splat(simd, 0);
        let digit = is_box.select(nothing + guess.digit, nothing);
        let (mut rest, triad) = (self.store(), guess.places());
        for place in 0..9 {
            let (cell, in_triad) = (&mut self.cells[place / 3][place % 3], digit & triad[place]);
            rest[place / 3][place % 3] = *(*cell & !in_triad);
            *cell &= !digit | in_triad;
        }
        rest
    }
}
