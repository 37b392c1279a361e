//! The grid and its geometry.

use super::error::{Error, Result};
use super::words::message::{Clash, Misshapen, Square, Unit};
use std::fmt::{self, Write};

pub(crate) const CELLS: usize = 81;

/// A set of digits holding all nine. Digit `d` is bit `d - 1`.
pub(crate) const ALL_DIGITS: u16 = 0x1FF;

/// The cells of the nine rows, then the nine columns, then the nine boxes.
pub(crate) const UNITS: [[u8; 9]; 27] = {
    let mut units = [[0; 9]; 27];
    let mut cell = 0;
    while cell < CELLS {
        let [row, column, block] = units_of(cell);
        units[row][cell % 9] = cell as u8;
        units[column][cell / 9] = cell as u8;
        units[block][cell / 9 % 3 * 3 + cell % 3] = cell as u8;
        cell += 1;
    }
    units
};

/// A cell's row, column and box, as indices into [`UNITS`].
pub(crate) const fn units_of(cell: usize) -> [usize; 3] {
    [cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3]
}

/// The set holding `digit` alone; empty for a blank.
#[inline(always)]
pub(crate) const fn digit_set(digit: u8) -> u16 {
    ((1u32 << digit) >> 1) as u16
}

#[inline]
pub(crate) fn highest(cells: &[u8]) -> u8 {
    // The fold has no early exit, so it vectorises.
    cells.iter().fold(0, |highest, &cell| cell.max(highest))
}

/// A puzzle or a finished grid: 81 cells, row by row, 0 for a blank.
///
/// It parses from any text that holds one puzzle, and displays as 81 digits.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct Grid(pub(crate) [u8; CELLS]);

impl Grid {
    /// The grid with no clues.
    pub const EMPTY: Self = Self([0; CELLS]);

    /// Fails if a cell is above 9.
    pub fn new(cells: [u8; 81]) -> Result<Self> {
        if highest(&cells) <= 9 {
            return Ok(Self(cells));
        }
        let cell = cells.iter().take_while(|&&cell| cell <= 9).count();
        Err(Error::argument(Misshapen::CellValue {
            cell: Square::new(cell, 9),
            value: cells[cell],
            side: 9,
        }))
    }

    /// The cells, row by row.
    pub fn cells(&self) -> &[u8; 81] {
        &self.0
    }

    /// The number of blank cells.
    pub fn blanks(&self) -> usize {
        self.0.iter().map(|&cell| u8::from(cell == 0)).sum::<u8>().into()
    }

    /// The cells (0 to 80) whose digit stands again in their row, column or box.
    pub fn clashes(&self) -> Vec<usize> {
        let (_, repeated) = self.digits_by_unit();
        let clashes = |&cell: &usize| {
            let digit = digit_set(self.0[cell]);
            units_of(cell).iter().any(|&u| repeated[u] & digit != 0)
        };
        (0..CELLS).filter(clashes).collect()
    }

    /// Whether the grid is finished and breaks no rule.
    pub fn is_solved(&self) -> bool {
        let (mut columns, mut full) = ([0; 9], ALL_DIGITS);
        for band in self.0.as_chunks::<27>().0 {
            let mut boxes = [0; 3];
            for row in band.as_chunks::<9>().0 {
                let mut seen = 0;
                for column in 0..9 {
                    let digit = digit_set(row[column]);
                    seen |= digit;
                    columns[column] |= digit;
                    boxes[column / 3] |= digit;
                }
                full &= seen;
            }
            full &= boxes[0] & boxes[1] & boxes[2];
        }
        columns.iter().fold(full, |full, column| full & column) == ALL_DIGITS
    }

    /// The first box with fewer than `least` blanks, and how many it has.
    pub(crate) fn box_with_fewer_blanks(&self, least: usize) -> Option<(usize, usize)> {
        let blanks = |cells: &[u8; 9]| {
            cells.iter().filter(|&&cell| self.0[usize::from(cell)] == 0).take(least).count()
        };
        UNITS[18..].iter().map(blanks).enumerate().find(|&(_, blanks)| blanks < least)
    }

    /// The digits in each unit, and those in it more than once.
    pub(crate) fn digits_by_unit(&self) -> ([u16; 27], [u16; 27]) {
        let (mut seen, mut repeated) = ([0; 27], [0; 27]);
        for unit in 0..27 {
            for cell in UNITS[unit] {
                let digit = digit_set(self.0[usize::from(cell)]);
                repeated[unit] |= seen[unit] & digit;
                seen[unit] |= digit;
            }
        }
        (seen, repeated)
    }

    pub(crate) fn first_clash(&self) -> Option<Clash> {
        let (_, repeated) = self.digits_by_unit();
        let unit = repeated.iter().position(|&digits| digits != 0)?;
        let digit = repeated[unit].trailing_zeros() as u8 + 1;
        let cells = UNITS[unit]
            .iter()
            .map(|&cell| usize::from(cell))
            .filter(|&cell| self.0[cell] == digit)
            .map(|cell| Square::new(cell, 9))
            .collect();
        Some(Clash { digit: digit.to_string(), unit: Unit::new(unit), cells })
    }
}

impl Default for Grid {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut digits = self.0.iter().map(|&cell| char::from(b'0' + cell));
        digits.try_for_each(|digit| f.write_char(digit))
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Grid({self})")
    }
}
