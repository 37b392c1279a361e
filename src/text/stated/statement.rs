//! A puzzle in the terms that the formats share.

use crate::model::constraints::constraint::{Constraint, Kind};
use crate::model::constraints::demand::LARGEST_SIDE;
use crate::model::constraints::digits::DIGITS;
use crate::model::constraints::kinds;
use crate::model::constraints::region_sum::REGION_SUM_LINE;
use crate::model::constraints::regions::{DIAGONAL, DISJOINT_GROUPS, EXTRA_REGION};
use crate::model::error::{Error, ErrorKind, Result};
use crate::model::feature::Feature;
use crate::model::grid::ALL_DIGITS;
use crate::model::puzzle::{Puzzle, uneven_region};
use crate::model::rules::Rules;
use crate::model::shape::{SIDES, houses_with};
use crate::model::words::message::{Square, Unit, joined};
use crate::model::words::misreading::Misreading;
use crate::model::words::misstatement::{Clue, Misstatement};

/// The most text of one puzzle, once it is unpacked.
pub(super) const MOST_BYTES: usize = 1 << 20;
const MOST_CONSTRAINTS: usize = 4096;
/// A message lists no more of a constraint's cells or numbers.
const MOST_SHOWN: usize = 16;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Statement {
    pub side: usize,
    pub cells: Vec<u8>,
    /// Whether it has the [usual boxes](usual_boxes).
    pub has_boxes: bool,
    /// Each cell's region, from 1; or none.
    pub regions: Vec<u8>,
    pub has_windows: bool,
    pub constraints: Vec<Constraint>,
}

impl Statement {
    pub fn new(side: usize) -> Result<Self> {
        Feature::Constraints.require()?;
        if !(*SIDES.start()..=LARGEST_SIDE).contains(&side) {
            return Err(Misstatement::Side(side).into());
        }
        Ok(Self {
            side,
            cells: vec![0; side * side],
            has_boxes: box_height(side) > 1,
            regions: Vec::new(),
            has_windows: false,
            constraints: Vec::new(),
        })
    }

    /// Any puzzle: its diagonals, further houses and pencilmarks become constraints.
    pub fn of(puzzle: &Puzzle) -> Result<Self> {
        let as_argument = |error: Error| Error::argument(*error.into_message());
        let mut own = Self::new(puzzle.side()).map_err(as_argument)?;
        let mut has_rows = false;
        let mut boxes = vec![0; puzzle.cells.len()];
        for (house, unit) in puzzle.rules.shared_houses().named() {
            match unit {
                Unit::Row(_) | Unit::Column(_) => has_rows = true,
                Unit::Box(number) | Unit::Region(number) => {
                    house.iter().for_each(|&cell| boxes[usize::from(cell)] = number as u8)
                }
                Unit::Diagonal(number) => own.state(&DIAGONAL, &[2 * number as i32 - 3], &[])?,
                Unit::Window(_) | Unit::ImpliedWindow(_) => own.has_windows = true,
                Unit::House(_) => own.state_house(house)?,
            }
        }
        if !has_rows {
            return Err(Misstatement::NoRows.into());
        }
        own.cells.clone_from(&puzzle.cells);
        own.has_boxes = boxes == usual_boxes(own.side);
        own.regions =
            if own.has_boxes || boxes[0] == 0 { puzzle.rules.regions.clone() } else { boxes };
        for (cell, &set) in puzzle.marks.as_deref().into_iter().flatten().enumerate() {
            if puzzle.cells[cell] == 0 && set != ALL_DIGITS {
                own.state(&DIGITS, &digits_in(set), &[cell])?;
            }
        }
        puzzle.rules.constraints().iter().try_for_each(|one| own.push(one.clone()))?;
        Ok(own)
    }

    /// The same, for a format with one set of regions: windows and a second set become constraints.
    pub fn with_extra_regions(puzzle: &Puzzle) -> Result<Self> {
        let mut own = Self::of(puzzle)?;
        for (house, unit) in puzzle.rules.houses().named() {
            if matches!((unit, own.has_boxes), (Unit::Window(_), _) | (Unit::Region(_), true)) {
                own.state_house(house)?;
            }
        }
        Ok(own)
    }

    /// Adds a constraint, if its numbers and cells suit its kind.
    #[inline(never)]
    pub fn state(&mut self, kind: &'static Kind, numbers: &[i32], cells: &[usize]) -> Result<()> {
        self.push(self.checked(kind, numbers, cells)?)
    }

    fn state_house(&mut self, house: &[u16]) -> Result<()> {
        self.state(&EXTRA_REGION, &[], &Vec::from_iter(house.iter().map(|&cell| cell.into())))
    }

    #[inline(never)]
    fn checked(&self, kind: &'static Kind, numbers: &[i32], cells: &[usize]) -> Result<Constraint> {
        Constraint::new(kind, numbers.into(), cells.into(), self.side).map_err(|why| {
            let unsound = Constraint { kind, numbers: numbers.into(), cells: cells.into() };
            Misstatement::Unsound(clue(&unsound, self.side), why).into()
        })
    }

    fn push(&mut self, constraint: Constraint) -> Result<()> {
        if self.constraints.len() == MOST_CONSTRAINTS {
            return Err(Error::limit(Misstatement::TooManyConstraints(MOST_CONSTRAINTS)));
        }
        self.constraints.push(constraint);
        Ok(())
    }

    /// A second digit for the cell leaves the puzzle with no solution, as it should.
    pub fn give(&mut self, cell: usize, digit: i32) -> Result<()> {
        let set = self.checked(&DIGITS, &[digit], &[cell])?;
        if ![0, digit as u8].contains(&self.cells[cell]) {
            return self.push(set);
        }
        self.cells[cell] = digit as u8;
        Ok(())
    }

    /// Takes a name for each cell's region.
    pub fn set_regions(&mut self, names: &[u8]) -> Result<()> {
        let mut seen = Vec::new();
        for name in names {
            seen.extend((!seen.contains(name)).then_some(*name));
        }
        let number = |name| seen.iter().take_while(|&seen| seen != name).count() as u8 + 1;
        self.regions = names.iter().map(number).collect();
        uneven_region(&self.regions).map_or(Ok(()), |(region, cells)| {
            let cause =
                Misreading::RegionSize { region: region.to_string(), cells, side: self.side };
            Err(Error::new(ErrorKind::Malformed, cause))
        })
    }

    /// The cell in a row and a column that count from 1, and are written as `name`.
    pub fn cell(&self, (row, column): (usize, usize), name: &str) -> Result<usize> {
        match row.min(column) >= 1 && row.max(column) <= self.side {
            true => Ok((row - 1) * self.side + column - 1),
            false => Err(Misstatement::Outside { cell: excerpt(name), side: self.side }.into()),
        }
    }

    /// The cells from `first` to the edge, in steps of so many rows down and columns across.
    #[inline(never)]
    pub fn ray(&self, first: usize, (down, across): (isize, isize)) -> Vec<usize> {
        let side = self.side;
        let next = |cell: &usize| {
            let row = (cell / side).checked_add_signed(down)?;
            let column = (cell % side).checked_add_signed(across)?;
            (row.max(column) < side).then_some(row * side + column)
        };
        std::iter::successors(Some(first), next).collect()
    }

    pub fn cannot_hold(&self, format: &'static str, one: &Constraint) -> Error {
        Error::argument(Misstatement::CannotHold { format, clue: clue(one, self.side) })
    }

    #[inline(never)]
    pub fn has(&self, kinds: &[&Kind]) -> bool {
        self.constraints.iter().any(|one| kinds.contains(&one.kind))
    }

    /// Fails if it has no boxes or regions, and a kind that would then say nothing.
    pub fn require_regions_for(&self, kind: &Kind) -> Result<()> {
        let needs_regions = [&DISJOINT_GROUPS, &REGION_SUM_LINE].contains(&kind);
        match needs_regions && !self.has_boxes && self.regions.is_empty() {
            true => Err(lacking(&format!("{} + NoBoxes", kind.name))),
            false => Ok(()),
        }
    }

    pub fn into_puzzle(mut self) -> Result<Puzzle> {
        self.constraints.iter().try_for_each(|one| self.require_regions_for(one.kind))?;
        let (side, height) = (self.side, box_height(self.side));
        if self.regions == usual_boxes(side) && height > 1 {
            (self.has_boxes, self.regions) = (true, Vec::new());
        }
        let houses = houses_with(side, self.has_boxes.then_some(height), self.has_windows);
        let mut rules = Rules::new(houses).stating(self.constraints);
        rules.regions = self.regions;
        Ok(Puzzle { rules, ..Puzzle::new(self.cells) })
    }
}

/// The rows in a box, where a format names none: as near to a square as can be, and wider than high.
pub(super) fn box_height(side: usize) -> usize {
    (1..=side.isqrt()).rfind(|&rows| side.is_multiple_of(rows)).unwrap_or(1)
}

/// Each cell's box, from 1. For a prime, they are the rows.
pub(crate) fn usual_boxes(side: usize) -> Vec<u8> {
    let height = box_height(side);
    let of = |cell: usize| cell / side / height * height + cell % side / (side / height) + 1;
    (0..side * side).map(|cell| of(cell) as u8).collect()
}

pub(super) fn digits_in(set: u16) -> Vec<i32> {
    (1..17).filter(|digit| set >> (digit - 1) & 1 == 1).collect()
}

/// The kind with this name, in either case.
pub(crate) fn kind_named(name: &str) -> Result<&'static Kind> {
    Feature::Constraints.require()?;
    let found = kinds::ALL.iter().find(|kind| kind.name.eq_ignore_ascii_case(name));
    found.copied().ok_or_else(|| lacking(name))
}

/// A constraint as a message names it.
pub(crate) fn clue(Constraint { kind, numbers, cells }: &Constraint, side: usize) -> Clue {
    let more = |count: usize| if count > MOST_SHOWN { " ..." } else { "" };
    let squares = cells.iter().take(MOST_SHOWN).map(|&cell| Square::new(cell, side));
    Clue {
        english: kind.english,
        chinese: kind.chinese,
        numbers: joined(numbers.iter().take(MOST_SHOWN), " ") + more(numbers.len()),
        cells: joined(squares, " ") + more(cells.len()),
        side,
    }
}

/// As much of the user's text as a message should repeat.
pub(super) fn excerpt(text: &str) -> String {
    text.chars().filter(|one| !one.is_control()).take(40).collect()
}

pub(super) fn number(text: &str) -> Result<i32> {
    text.trim().parse().map_err(|_| Misstatement::NotANumber(excerpt(text)).into())
}

#[inline(never)]
pub(super) fn numbers_in(texts: &[&str]) -> Result<Vec<i32>> {
    texts.iter().map(|text| number(text)).collect()
}

/// The error for a rule of this name, which is not supported.
#[cold]
pub(super) fn lacking(name: &str) -> Error {
    Misstatement::Lacking(excerpt(name)).into()
}

pub(super) fn too_long() -> Error {
    Error::limit(Misstatement::TooLong { mebibytes: MOST_BYTES >> 20 })
}

impl From<Misstatement> for Error {
    #[cold]
    fn from(cause: Misstatement) -> Self {
        Self::new(ErrorKind::Malformed, cause)
    }
}
