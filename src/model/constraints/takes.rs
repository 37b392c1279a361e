//! The numbers and the cells that a kind of constraint takes.

use std::ops::RangeInclusive;

/// The most cells on a line: all of the largest grid's.
const LONGEST_LINE: usize = 256;
/// No line adds up to more.
const LARGEST_SUM: i32 = 16 * LONGEST_LINE as i32;

/// Why some numbers and cells make no constraint.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Unsound {
    NumberCount {
        found: usize,
        wanted: RangeInclusive<usize>,
    },
    Number {
        found: i32,
        wanted: RangeInclusive<i32>,
    },
    CellCount {
        found: usize,
        wanted: RangeInclusive<usize>,
    },
    OutsideGrid(usize),
    CellTwice(usize),
    /// The cells do not lie as this wants them to.
    Misplaced(Cells),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Numbers {
    None,
    Sum,
    /// One, from 1 to the side.
    Digit,
    /// From one digit to this many.
    Digits(usize),
    /// The 2 or 3 cells of a pill.
    PillLength,
    /// 1 for rising to the right, or -1 for falling.
    Slope,
    /// For each digit, a set in which digit `d` is bit `d - 1`.
    Sets,
}

impl Numbers {
    #[inline(never)]
    pub(super) fn check(self, numbers: &[i32], side: usize) -> Result<(), Unsound> {
        let digits = 1..=side as i32;
        let (count, each) = match self {
            Self::None => (0..=0, digits),
            Self::Sum => (1..=1, 0..=LARGEST_SUM),
            Self::Digit => (1..=1, digits),
            Self::Digits(most) => (1..=most, digits),
            Self::PillLength => (1..=1, 2..=3),
            Self::Slope if numbers == [-1] => (1..=1, -1..=-1),
            Self::Slope => (1..=1, 1..=1),
            Self::Sets => (side..=side, 0..=(1 << side) - 1),
        };
        if !count.contains(&numbers.len()) {
            return Err(Unsound::NumberCount { found: numbers.len(), wanted: count });
        }
        let wrong = numbers.iter().find(|number| !each.contains(number));
        wrong.map_or(Ok(()), |&found| Err(Unsound::Number { found, wanted: each }))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Cells {
    /// A rule for the whole grid.
    None,
    One,
    /// Two that share an edge.
    Edge,
    /// The four round a corner, row by row.
    Corner,
    /// Different ones, and no more than the side.
    Different,
    /// Two or more, in order. A line may cross itself.
    Line,
    /// A pill, as it is read, and then a line.
    PillAndLine,
    /// Some cells, and then as many again.
    Halves,
    /// A whole row or column, from the end that has the clue.
    Straight,
    /// A whole diagonal of any length, from the end that has the clue.
    Slant,
}

impl Cells {
    #[inline(never)]
    pub(super) fn check(
        self,
        cells: &[usize],
        numbers: &[i32],
        side: usize,
    ) -> Result<(), Unsound> {
        let wanted = match self {
            Self::None => 0..=0,
            Self::One => 1..=1,
            Self::Edge => 2..=2,
            Self::Corner => 4..=4,
            Self::Different | Self::Slant => 1..=side,
            Self::Line | Self::Halves => 2..=LONGEST_LINE,
            Self::PillAndLine => numbers[0] as usize + 1..=LONGEST_LINE,
            Self::Straight => side..=side,
        };
        if let Some(&cell) = cells.iter().find(|&&cell| cell >= side * side) {
            return Err(Unsound::OutsideGrid(cell));
        }
        if !wanted.contains(&cells.len()) {
            return Err(Unsound::CellCount { found: cells.len(), wanted });
        }
        let is_repeat = |&place: &usize| cells[..place].contains(&cells[place]);
        match (0..cells.len()).find(is_repeat) {
            Some(place) if self == Self::Different => Err(Unsound::CellTwice(cells[place])),
            _ if self.fits(cells, side as isize) => Ok(()),
            _ => Err(Unsound::Misplaced(self)),
        }
    }

    fn fits(self, cells: &[usize], side: isize) -> bool {
        let places: Vec<_> =
            cells.iter().map(|&cell| (cell as isize / side, cell as isize % side)).collect();
        let steps: Vec<_> =
            places.windows(2).map(|two| (two[1].0 - two[0].0, two[1].1 - two[0].1)).collect();
        let is_outside =
            |(row, column): (isize, isize)| row.min(column) < 0 || row.max(column) >= side;
        let crosses_grid = |&(down, across): &(isize, isize)| {
            let (first, last) = (places[0], places[places.len() - 1]);
            steps.iter().all(|&step| step == (down, across))
                && is_outside((first.0 - down, first.1 - across))
                && is_outside((last.0 + down, last.1 + across))
        };
        match self {
            Self::Edge => steps[0].0.abs() + steps[0].1.abs() == 1,
            Self::Corner => steps == [(0, 1), (1, -1), (0, 1)],
            Self::Halves => cells.len().is_multiple_of(2),
            Self::Straight => [(0, 1), (1, 0), (0, -1), (-1, 0)].iter().any(crosses_grid),
            Self::Slant => [(1, 1), (1, -1), (-1, 1), (-1, -1)].iter().any(crosses_grid),
            _ => true,
        }
    }
}
