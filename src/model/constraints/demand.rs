//! The few terms in which every constraint is put to the solver.

/// A set of digits fits a `u16`, and a cell's number a `u8`.
pub(crate) const LARGEST_SIDE: usize = 16;

/// A set of digits, in which digit `d` is bit `d - 1`.
pub(crate) type Digits = u16;

/// Of two digits. It is `dyn`, or each kind would bring its own copy of the loops that call it.
pub(super) type PairTest<'a> = dyn Fn(i32, i32) -> bool + 'a;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Demand {
    /// The cell has one of these.
    Digits(usize, Digits),
    Different(Vec<usize>),
    /// The cells, each times its weight, add up to the total.
    Sum {
        terms: Vec<(usize, i32)>,
        total: i32,
    },
    /// By the first cell's digit from 0: what the second may have.
    Pair {
        cells: [usize; 2],
        allowed: [Digits; LARGEST_SIDE],
    },
    /// The cells differ, and between them have just the digits of one of the sets.
    Sets {
        cells: Vec<usize>,
        sets: Vec<Digits>,
    },
    /// A line of at most 16 cells is filled as one of the cases allows: a set for each cell.
    Cases {
        cells: Vec<usize>,
        cases: Vec<Vec<Digits>>,
    },
}

impl Demand {
    pub(crate) fn cells_mut(&mut self) -> Vec<&mut usize> {
        match self {
            Self::Digits(cell, _) => vec![cell],
            Self::Sum { terms, .. } => terms.iter_mut().map(|(cell, _)| cell).collect(),
            Self::Pair { cells, .. } => cells.iter_mut().collect(),
            Self::Different(cells) | Self::Sets { cells, .. } | Self::Cases { cells, .. } => {
                cells.iter_mut().collect()
            }
        }
    }
}

pub(crate) struct Demands {
    side: usize,
    pub all: Vec<Demand>,
}

impl Demands {
    pub(crate) fn new(side: usize) -> Self {
        Self { side, all: Vec::new() }
    }

    /// The digits that pass a test.
    #[inline(never)]
    pub(super) fn set(&self, test: &dyn Fn(i32) -> bool) -> Digits {
        (0..self.side).map(|bit| Digits::from(test(bit as i32 + 1)) << bit).sum()
    }

    #[inline(never)]
    pub(super) fn add(&mut self, demand: Demand) {
        self.all.push(demand);
    }

    pub(super) fn digits(&mut self, cell: usize, test: impl Fn(i32) -> bool) {
        self.add(Demand::Digits(cell, self.set(&test)));
    }

    #[inline(never)]
    pub(super) fn different(&mut self, cells: &[usize]) {
        self.add(Demand::Different(cells.into()));
    }

    /// The cells of `more` add up to `total` more than those of `less`.
    #[inline(never)]
    pub(super) fn sum(&mut self, more: &[usize], less: &[usize], total: i32) {
        let terms = more.iter().map(|&cell| (cell, 1)).chain(less.iter().map(|&cell| (cell, -1)));
        self.add(Demand::Sum { terms: terms.collect(), total });
    }

    /// The digits of each pair of cells pass a test.
    #[inline(never)]
    pub(super) fn pairs(&mut self, pairs: &[[usize; 2]], test: &PairTest) {
        let mut allowed = [0; LARGEST_SIDE];
        for (first, seconds) in (1..).zip(&mut allowed[..self.side]) {
            *seconds = self.set(&|second| test(first, second));
        }
        self.all.extend(pairs.iter().map(|&cells| Demand::Pair { cells, allowed }));
    }

    /// The digits of each cell of a line and of the next pass a test.
    #[inline(never)]
    pub(super) fn steps(&mut self, line: &[usize], test: &PairTest) {
        self.pairs(&Vec::from_iter(line.windows(2).map(|step| [step[0], step[1]])), test);
    }
}

/// Each set of `count` of the digits in `pool` that add up to `total`.
pub(crate) fn combinations(pool: Digits, count: usize, total: i32) -> Vec<Digits> {
    fn extend(chosen: Digits, pool: Digits, count: u32, total: i32, found: &mut Vec<Digits>) {
        if count == 0 && total == 0 {
            found.push(chosen);
        } else if (1..=pool.count_ones()).contains(&count) {
            let (lowest, highest) = (pool.trailing_zeros() as i32 + 1, pool.ilog2() as i32 + 1);
            if (lowest * count as i32..=highest * count as i32).contains(&total) {
                let rest = pool & (pool - 1);
                extend(chosen | (pool ^ rest), rest, count - 1, total - lowest, found);
                extend(chosen, rest, count, total, found);
            }
        }
    }
    let mut found = Vec::new();
    extend(0, pool, count as u32, total, &mut found);
    found
}
