//! Depth-first search over sets of digits, for any list of houses.
//!
//! It applies naked and hidden singles. As in the lanes, a branch that has met its budget of dead
//! ends with no solution goes to the learning search.

use super::learning::learner::{self, Limits};
use crate::model::cells::members;
use crate::model::error::try_resize;
use crate::model::error::{Error, Result};
use crate::model::houses::Houses;
use crate::model::poll::Poll;
use crate::runtime::rng::Rng;
use std::mem::replace;

/// The dead ends that a search may meet on the way to each solution, before it turns to learning.
pub(crate) const BUDGET: u64 = 64;
/// The branches between two polls: a few milliseconds' worth at the largest side.
const BRANCHES_A_POLL: u32 = 512;

/// Takes a solution. Returns whether to look for another.
pub(crate) type Visit<'a> = dyn FnMut(&[u8]) -> bool + 'a;

/// A bit for each house. Past 128, houses share bits.
type HouseSet = u128;

struct Rules {
    houses: Houses,
    /// By cell: the other cells of its houses, and those houses.
    peers: Vec<Vec<u16>>,
    houses_of: Vec<HouseSet>,
    /// The cells that have one digit left, which their peers may still have too.
    placed: Vec<u16>,
}

pub(crate) struct Bits {
    rules: Rules,
    /// The sets of every cell, for each untried branch and then the present one.
    stack: Vec<u32>,
    /// For each untried branch, the cell that was guessed at.
    guessed: Vec<usize>,
    solution: Vec<u8>,
    branches: u32,
    /// A measure of all its work so far, which is about proportional to time.
    pub work: u64,
}

impl Bits {
    pub(crate) fn new(houses: Houses) -> Self {
        let cells = houses.side() * houses.side();
        let (mut peers, mut houses_of) = (vec![Vec::new(); cells], vec![0; cells]);
        for (index, house) in houses.iter().enumerate() {
            house.iter().for_each(|&cell| houses_of[usize::from(cell)] |= 1 << (index % 128));
        }
        let mut last_seen_by = vec![usize::MAX; cells];
        for cell in 0..cells {
            last_seen_by[cell] = cell;
            let own = members(houses_of[cell]).flat_map(|bit| houses.iter().skip(bit).step_by(128));
            let others = own.filter(|house| house.contains(&(cell as u16))).flatten();
            peers[cell].reserve(3 * houses.side());
            peers[cell].extend(
                others.filter(|&&peer| replace(&mut last_seen_by[usize::from(peer)], cell) != cell),
            );
        }
        let rules = Rules { houses, peers, houses_of, placed: Vec::new() };
        Self {
            rules,
            stack: Vec::new(),
            guessed: Vec::new(),
            solution: vec![0; cells],
            branches: 0,
            work: 0,
        }
    }

    pub(crate) fn houses(&self) -> &Houses {
        &self.rules.houses
    }

    /// Shows `visit` the solutions of a task, in an order that depends on nothing else.
    pub(crate) fn run(&mut self, task: Task, poll: Poll, visit: &mut Visit) -> Result<()> {
        let Task { clues, forbidden, mut rng, effort } = task;
        let size = clues.len();
        self.guessed.clear();
        try_resize(&mut self.stack, size, 0)?;
        let mut is_alive = self.rules.start(clues, forbidden, &mut self.stack);
        // The untried branches from `barren` on are all that is left of one with no solution so far.
        let (mut dead_ends, mut barren, mut guide) = (0, 0, Vec::new());
        loop {
            self.count_branch(poll)?;
            let top = self.stack.len() - size;
            if is_alive && let Some(cell) = cell_to_guess(&self.stack[top..]) {
                let digits = self.stack[top + cell];
                let digit = guide.get(cell).copied().unwrap_or_else(|| first_try(digits, &mut rng));
                self.stack.try_reserve(size)?;
                self.stack.extend_from_within(top..);
                (self.stack[top + cell], self.stack[top + size + cell]) = (digits ^ digit, digit);
                self.guessed.push(cell);
                is_alive = self.rules.follow(cell, &mut self.stack[top + size..]);
                continue;
            }
            if is_alive {
                let digits = self.solution.iter_mut().zip(&self.stack[top..]);
                digits.for_each(|(digit, set)| *digit = set.trailing_zeros() as u8 + 1);
                if !visit(&self.solution) {
                    return Ok(());
                }
                (dead_ends, barren) = (0, self.guessed.len());
                guide.clear();
            } else if !self.guessed.is_empty() {
                dead_ends += 1;
            }
            self.stack.truncate(top);
            if dead_ends > effort {
                return Err(Error::effort_spent());
            }
            if dead_ends > BUDGET && self.guessed.len() > barren {
                let limits = Limits {
                    conflicts: effort - dead_ends,
                    seed: rng.as_mut().map_or(0, Rng::next),
                };
                guide = self.merge_from(barren, size);
                let (is_solved, conflicts) =
                    learner::solve(self.houses(), &mut guide, limits, poll)?;
                (dead_ends, self.work) =
                    (dead_ends + conflicts, self.work + 4 * (BUDGET + conflicts) * size as u64);
                if is_solved {
                    // Guesses now lead straight to that solution, and stack all the rest.
                    is_alive = self.rules.restart(&mut self.stack[barren * size..]);
                    continue;
                }
                guide.clear();
                self.stack.truncate(barren * size);
            }
            let Some(cell) = self.guessed.pop() else { return Ok(()) };
            barren = barren.min(self.guessed.len());
            is_alive = self.rules.follow(cell, &mut self.stack[self.guessed.len() * size..]);
        }
    }

    /// Replaces the untried branches from `first` on by one present branch that holds them all.
    fn merge_from(&mut self, first: usize, size: usize) -> Vec<u32> {
        let (merged, later) = self.stack[first * size..].split_at_mut(size);
        for branch in later.chunks(size) {
            merged.iter_mut().zip(branch).for_each(|(all, set)| *all |= set);
        }
        let merged = merged.to_vec();
        self.stack.truncate((first + 1) * size);
        self.guessed.truncate(first);
        merged
    }

    fn count_branch(&mut self, poll: Poll) -> Result<()> {
        self.work += self.solution.len() as u64;
        self.branches = (self.branches + 1) % BRANCHES_A_POLL;
        if self.branches == 0 { poll() } else { Ok(()) }
    }
}

/// One search.
pub(crate) struct Task<'a> {
    pub clues: &'a [u8],
    /// A blank and a digit that it may not take.
    pub forbidden: Option<(usize, u8)>,
    /// Makes the guesses random instead of lowest first.
    pub rng: Option<Rng>,
    /// The most dead ends on the way to each solution, or to the end.
    pub effort: u64,
}

/// Each method applies the rules until they change nothing, and returns whether the grid is alive.
impl Rules {
    fn start(&mut self, clues: &[u8], forbidden: Option<(usize, u8)>, cells: &mut [u32]) -> bool {
        let all = self.all_digits();
        for (set, &clue) in cells.iter_mut().zip(clues) {
            *set = if clue == 0 { all } else { 1 << (clue - 1) };
        }
        forbidden.inspect(|&(cell, digit)| cells[cell] &= !(1 << (digit - 1)));
        // A house at a time costs a fraction of what a clue at a time would.
        for house in self.houses.iter() {
            let clue = |cell: u16| 1 << clues[usize::from(cell)] >> 1;
            let (taken, sum) = house
                .iter()
                .fold((0u32, 0), |(any, sum), &cell| (any | clue(cell), sum + clue(cell)));
            if taken != sum {
                return false;
            }
            house.iter().for_each(|&cell| cells[usize::from(cell)] &= !taken | clue(cell));
        }
        self.settle_all(cells, |cell| clues[cell] == 0)
    }

    fn restart(&mut self, cells: &mut [u32]) -> bool {
        self.settle_all(cells, |_| true)
    }

    fn settle_all(&mut self, cells: &mut [u32], is_new: impl Fn(usize) -> bool) -> bool {
        self.placed.clear();
        let singles = (0..cells.len()).filter(|&cell| is_new(cell) & is_single(cells[cell]));
        self.placed.extend(singles.map(|cell| cell as u16));
        let every_house = HouseSet::MAX >> 128usize.saturating_sub(self.houses.iter().len());
        !cells.contains(&0) && self.settle(cells, every_house)
    }

    /// After one cell has lost digits.
    fn follow(&mut self, cell: usize, cells: &mut [u32]) -> bool {
        self.placed.clear();
        self.placed.extend(is_single(cells[cell]).then_some(cell as u16));
        self.settle(cells, self.houses_of[cell])
    }

    fn settle(&mut self, cells: &mut [u32], mut changed: HouseSet) -> bool {
        let all = self.all_digits();
        loop {
            while let Some(cell) = self.placed.pop() {
                let digit = cells[usize::from(cell)];
                for &peer in &self.peers[usize::from(cell)] {
                    let set = &mut cells[usize::from(peer)];
                    if *set & digit != 0 {
                        *set ^= digit;
                        changed |= self.houses_of[usize::from(peer)];
                        if *set == 0 {
                            return false;
                        } else if is_single(*set) {
                            self.placed.push(peer);
                        }
                    }
                }
            }
            let Some(bit) = members(changed).next() else { return true };
            changed &= changed - 1;
            for house in self.houses.iter().skip(bit).step_by(128) {
                let (mut once, mut twice, mut placed) = (0, 0, 0);
                for set in house.iter().map(|&cell| cells[usize::from(cell)]) {
                    (twice, once) = (twice | once & set, once | set);
                    placed |= if is_single(set) { set } else { 0 };
                }
                if once != all {
                    return false;
                }
                let hidden = once & !twice & !placed;
                for &cell in house.iter().take_while(|_| hidden != 0) {
                    match cells[usize::from(cell)] & hidden {
                        0 => {}
                        digit if is_single(digit) => {
                            cells[usize::from(cell)] = digit;
                            changed |= self.houses_of[usize::from(cell)];
                            self.placed.push(cell);
                        }
                        _ => return false,
                    }
                }
            }
        }
    }

    fn all_digits(&self) -> u32 {
        (1 << self.houses.side()) - 1
    }
}

/// For a set that is not empty.
fn is_single(set: u32) -> bool {
    set & set.wrapping_sub(1) == 0
}

/// The first of the open cells with fewest digits.
fn cell_to_guess(cells: &[u32]) -> Option<usize> {
    let mut best = (u32::MAX, None);
    for (cell, &set) in cells.iter().enumerate().filter(|&(_, &set)| !is_single(set)) {
        if is_single(set & (set - 1)) {
            return Some(cell);
        }
        best = best.min((set.count_ones(), Some(cell)));
    }
    best.1
}

fn first_try(mut digits: u32, rng: &mut Option<Rng>) -> u32 {
    let skipped = rng.as_mut().map_or(0, |rng| rng.below(digits.count_ones() as usize));
    (0..skipped).for_each(|_| digits &= digits - 1);
    digits & digits.wrapping_neg()
}
