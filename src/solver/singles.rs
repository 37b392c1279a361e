//! Naked and hidden singles over a set of digits for each cell, and the choice of a cell to guess at.

use crate::model::cells::members;
use crate::model::houses::Houses;
use std::mem::replace;

/// A bit for each house. Past 128, houses share bits.
type HouseSet = u128;

/// Each method that changes cells applies the rules until they do nothing more, and returns whether
/// the grid is still alive.
pub(super) struct Singles {
    pub houses: Houses,
    /// By cell: the other cells of its houses, and those houses.
    peers: Vec<Vec<u16>>,
    houses_of: Vec<HouseSet>,
    /// By cell: one more than the dead ends that it has had a part in.
    blame: Vec<f32>,
    /// The cells that have one digit left, which their peers may still have too.
    placed: Vec<u16>,
    /// Room for a cell's peers.
    struck: Vec<u16>,
}

impl Singles {
    pub(super) fn new(houses: Houses) -> Self {
        let cells = houses.side() * houses.side();
        let (mut houses_of, mut last_seen_by) = (vec![0; cells], vec![u16::MAX; cells]);
        for (index, house) in houses.iter().enumerate() {
            house.iter().for_each(|&cell| houses_of[usize::from(cell)] |= 1 << (index % 128));
        }
        let peers_of = |(&own, cell): (&HouseSet, u16)| {
            let mut peers = Vec::with_capacity(3 * houses.side());
            for house in members(own)
                .flat_map(|bit| houses.every_128th(bit))
                .filter(|house| house.contains(&cell))
            {
                peers.extend(house.iter().filter(|&&peer| {
                    peer != cell && replace(&mut last_seen_by[usize::from(peer)], cell) != cell
                }));
            }
            peers
        };
        let peers = houses_of.iter().zip(0..).map(peers_of).collect();
        Self {
            houses,
            peers,
            houses_of,
            blame: vec![1.0; cells],
            placed: Vec::new(),
            struck: vec![0; cells],
        }
    }

    /// Sets `cells` for a new search.
    pub(super) fn start(
        &mut self,
        clues: &[u8],
        forbidden: Option<(usize, u8)>,
        cells: &mut [u32],
    ) -> bool {
        let all = self.all_digits();
        self.blame.fill(1.0);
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

    /// After any cell may have changed.
    pub(super) fn restart(&mut self, cells: &mut [u32]) -> bool {
        self.settle_all(cells, |_| true)
    }

    /// After one cell has lost digits.
    pub(super) fn follow(&mut self, cell: usize, cells: &mut [u32]) -> bool {
        self.placed.clear();
        if is_single(cells[cell]) {
            self.placed.push(cell as u16);
        }
        self.settle(cells, self.houses_of[cell])
    }

    /// The open cell with most blame for its number of digits, and of those the first.
    pub(super) fn cell_to_guess(&self, cells: &[u32]) -> Option<usize> {
        const CELL_BITS: i32 = 1023;
        // The bits of a positive float order as it does, and so the maximum vectorises.
        let rank = |((&set, &blame), cell): ((&u32, &f32), i32)| {
            let spare = set.count_ones() as i32 - 1;
            let worth = (blame / (spare * spare).max(1) as f32).to_bits() as i32;
            if spare > 0 { (worth | CELL_BITS) - cell } else { 0 }
        };
        let best = cells.iter().zip(&self.blame).zip(0..).map(rank).fold(0, i32::max);
        (best > 0).then_some((!best & CELL_BITS) as usize)
    }

    fn settle_all(&mut self, cells: &mut [u32], is_new: impl Fn(usize) -> bool) -> bool {
        self.placed.clear();
        let singles = (0..cells.len()).filter(|&cell| is_new(cell) & is_single(cells[cell]));
        self.placed.extend(singles.map(|cell| cell as u16));
        let every_house = HouseSet::MAX >> 128usize.saturating_sub(self.houses.iter().len());
        !cells.contains(&0) && self.settle(cells, every_house)
    }

    fn settle(&mut self, cells: &mut [u32], mut changed: HouseSet) -> bool {
        let all = self.all_digits();
        let Self { houses, peers, houses_of, blame, placed, struck } = self;
        let mut die = |cells: &[u16]| {
            cells.iter().for_each(|&cell| blame[usize::from(cell)] += 1.0);
            false
        };
        loop {
            while let Some(cell) = placed.pop() {
                let (digit, mut count) = (cells[usize::from(cell)], 0);
                // Gathering them first has no branch to mispredict.
                for &peer in &peers[usize::from(cell)] {
                    struck[count] = peer;
                    count += usize::from(cells[usize::from(peer)] & digit != 0);
                }
                for &peer in &struck[..count] {
                    let set = &mut cells[usize::from(peer)];
                    *set ^= digit;
                    changed |= houses_of[usize::from(peer)];
                    match *set {
                        0 => return die(&[cell, peer]),
                        set if is_single(set) => placed.push(peer),
                        _ => {}
                    }
                }
            }
            let Some(bit) = members(changed).next() else { return true };
            changed &= changed - 1;
            for house in houses.every_128th(bit) {
                let (mut once, mut twice) = (0, 0);
                for set in house.iter().map(|&cell| cells[usize::from(cell)]) {
                    // A placed digit counts twice, so that it is not found again.
                    twice |= set & if is_single(set) { all } else { once };
                    once |= set;
                }
                if once != all {
                    return die(house);
                }
                for &cell in house.iter().take_while(|_| twice != all) {
                    match cells[usize::from(cell)] & !twice {
                        0 => {}
                        digit if is_single(digit) => {
                            cells[usize::from(cell)] = digit;
                            changed |= houses_of[usize::from(cell)];
                            placed.push(cell);
                        }
                        _ => return die(house),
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
