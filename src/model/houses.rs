//! Sets of cells that each hold every digit once.

use super::grid::UNITS;
use super::symbols::Spelling;
use super::words::message::{Clash, Square, Unit};
use std::borrow::Cow;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Houses {
    side: usize,
    /// End to end, `side` for each house.
    cells: Cow<'static, [u16]>,
    names: Cow<'static, [Unit]>,
}

/// The rows, columns and boxes of 9x9.
pub(crate) static CLASSIC: Houses = {
    static TABLES: ([u16; 27 * 9], [Unit; 27]) = {
        let (mut cells, mut names, mut place) = ([0; 27 * 9], [Unit::new(0); 27], 0);
        while place < cells.len() {
            cells[place] = UNITS[place / 9][place % 9] as u16;
            names[place / 9] = Unit::new(place / 9);
            place += 1;
        }
        (cells, names)
    };
    Houses { side: 9, cells: Cow::Borrowed(&TABLES.0), names: Cow::Borrowed(&TABLES.1) }
};

impl Houses {
    pub(crate) fn none(side: usize) -> Self {
        Self { side, cells: Cow::default(), names: Cow::default() }
    }

    pub(crate) fn side(&self) -> usize {
        self.side
    }

    pub(crate) fn iter(&self) -> std::slice::ChunksExact<'_, u16> {
        self.cells.chunks_exact(self.side)
    }

    /// The cells of every house, `side` for each.
    pub(crate) fn end_to_end(&self) -> &[u16] {
        &self.cells
    }

    pub(crate) fn named(&self) -> impl Iterator<Item = (&[u16], Unit)> {
        self.iter().zip(self.names.iter().copied())
    }

    /// The boxes, or a jigsaw's regions.
    pub(crate) fn boxes(&self) -> impl Iterator<Item = &[u16]> {
        self.named()
            .filter(|(_, name)| matches!(name, Unit::Box(_) | Unit::Region(_)))
            .map(|(house, _)| house)
    }

    pub(crate) fn add(&mut self, name: Unit, cells: impl Iterator<Item = usize>) {
        self.cells.to_mut().extend(cells.map(|cell| cell as u16));
        self.names.to_mut().push(name);
    }

    /// Adds a block of `rows` by `columns` cells.
    pub(crate) fn add_block(&mut self, name: Unit, corner: usize, (rows, columns): (usize, usize)) {
        let side = self.side;
        self.add(
            name,
            (0..rows * columns).map(|place| corner + place / columns * side + place % columns),
        );
    }

    /// With a house for each region. `regions` has each cell's, from 1.
    pub(super) fn with_regions(&self, regions: &[u8]) -> Self {
        let mut all = self.clone();
        for region in 1..=regions.len() / self.side {
            let cells = (0..regions.len()).filter(|&cell| usize::from(regions[cell]) == region);
            all.add(Unit::Region(region), cells);
        }
        all
    }

    /// Puts `digits` in the first house.
    pub(crate) fn fill_first(&self, digits: &[u8], cells: &mut [u8]) {
        self.cells.iter().zip(digits).for_each(|(&cell, &digit)| cells[usize::from(cell)] = digit);
    }

    /// Whether `cells` are all filled, and break no rule.
    pub(super) fn are_solved_by(&self, cells: &[u8]) -> bool {
        let digits = |house: &[u16]| {
            house.iter().fold(0u32, |all, &cell| all | 1 << cells[usize::from(cell)])
        };
        !cells.contains(&0)
            && self.iter().all(|house| digits(house).count_ones() as usize == self.side)
    }

    pub(crate) fn first_clash(&self, cells: &[u8], spelling: Spelling) -> Option<Clash> {
        self.named().find_map(|(house, unit)| {
            let with = |digit: u8| {
                house
                    .iter()
                    .map(|&cell| usize::from(cell))
                    .filter(move |&cell| cells[cell] == digit)
            };
            let digit = (1..=self.side as u8).find(|&digit| with(digit).count() > 1)?;
            let cells = with(digit).map(|cell| Square::new(cell, self.side)).collect();
            Some(Clash { digit: spelling.name(digit), unit, cells })
        })
    }

    /// The first box or region with fewer than `least` blanks, and how many it has.
    pub(crate) fn box_with_fewer_blanks(
        &self,
        cells: &[u8],
        least: usize,
    ) -> Option<(usize, usize)> {
        let blanks =
            |house: &[u16]| house.iter().filter(|&&cell| cells[usize::from(cell)] == 0).count();
        self.boxes()
            .take_while(|_| least > 0)
            .map(blanks)
            .enumerate()
            .find(|&(_, blanks)| blanks < least)
    }
}
