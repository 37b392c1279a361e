//! Gives each puzzle of a jigsaw file its regions.
//!
//! ```text
//! file   = { puzzle map } | { map puzzle } | map { puzzle }
//! puzzle = a grid, or one and its solution
//! map    = a grid in which many neighbours are alike, with as many of each symbol as a row has cells
//! ```

use crate::model::error::Result;
use crate::model::symbols::Spelling;
use crate::model::words::misreading::Misreading;
use crate::text::record::Record;
use crate::text::scan::alphabet::REGION_SYMBOLS;

/// Whether half as many neighbours are alike as connected regions would need. No puzzle has any.
pub fn looks_like_map(cells: &[u8]) -> bool {
    let side = cells.len().isqrt();
    let are_alike = |a: usize, b: usize| cells[a] != 0 && cells.get(b) == Some(&cells[a]);
    let across =
        (0..cells.len()).filter(|&cell| (cell + 1) % side != 0 && are_alike(cell, cell + 1));
    let down = (0..cells.len()).filter(|&cell| are_alike(cell, cell + side));
    2 * (across.count() + down.count()) >= side * (side - 1)
}

pub fn no_map_symbols(grid: &Record) -> Result<()> {
    match grid.cells().iter().any(|&cell| cell > REGION_SYMBOLS) {
        true => Err(Misreading::RegionSymbol.at(grid.line)),
        false => Ok(()),
    }
}

/// Each cell's region, from 1, in the order of the map's symbols.
pub fn numbered(map: &Record, spelling: Spelling) -> Result<Vec<u8>> {
    let (cells, side) = (map.cells(), map.puzzle.side());
    let mut sizes = [0; 64];
    cells.iter().for_each(|&symbol| sizes[usize::from(symbol)] += 1);
    let size = |symbol: u8| sizes[usize::from(symbol)];
    if let Some(&symbol) = cells.iter().find(|&&symbol| size(symbol) != side) {
        let region = match symbol.checked_sub(REGION_SYMBOLS) {
            Some(number) if spelling.characters()[0].is_ascii_digit() => {
                char::from(b'@' + number).into()
            }
            Some(number) => number.to_string(),
            None => spelling.name(symbol),
        };
        return Err(Misreading::RegionSize { region, cells: size(symbol), side }.at(map.line));
    }
    let symbols = cells.iter().fold(0u64, |symbols, &symbol| symbols | 1 << symbol);
    Ok(cells.iter().map(|&symbol| (symbols << (63 - symbol)).count_ones() as u8).collect())
}

enum Order {
    Unknown,
    MapsAfter,
    /// The last map, its line, and how many puzzles have had it.
    MapsBefore {
        map: Vec<u8>,
        line: u64,
        uses: u64,
        is_only: bool,
    },
    NoMaps,
}

pub struct Regions {
    spelling: Spelling,
    /// Whether a file may have no maps at all.
    are_optional: bool,
    order: Order,
    waiting: Vec<Record>,
    /// The last grid, unless it was the second of a puzzle and its solution.
    unpaired: Option<Record>,
}

impl Regions {
    pub fn new(spelling: Spelling, are_optional: bool) -> Self {
        Self { spelling, are_optional, order: Order::Unknown, waiting: Vec::new(), unpaired: None }
    }

    /// Returns the grids that now have their regions.
    #[inline(never)]
    pub fn take(&mut self, mut record: Record) -> Result<Vec<Record>> {
        if record.puzzle.rules.are_stated() {
            let mut ready = self.end_waiting()?;
            ready.push(record);
            return Ok(ready);
        }
        if looks_like_map(record.cells()) {
            return self.take_map(&record);
        }
        no_map_symbols(&record)?;
        let solves = |a: &Record, b: &Record| a.is_finished() && !b.is_finished() && a.keeps(b);
        let pairs = |last: Record| solves(&last, &record) || solves(&record, &last);
        let is_paired = self.unpaired.take().is_some_and(pairs);
        self.unpaired = (!is_paired).then(|| record.clone());
        let mut ready = if is_paired { Vec::new() } else { self.end_waiting()? };
        if let Order::MapsBefore { map, uses, is_only, .. } = &mut self.order {
            *uses += u64::from(!is_paired);
            if *uses > 1 && !*is_only {
                return Err(Misreading::NoRegions.at(record.line));
            }
            record.puzzle.rules.regions.clone_from(map);
        }
        match self.order {
            Order::Unknown | Order::MapsAfter => self.waiting.push(record),
            _ => ready.push(record),
        }
        Ok(ready)
    }

    fn take_map(&mut self, record: &Record) -> Result<Vec<Record>> {
        let (map, line) = (numbered(record, self.spelling)?, record.line);
        self.unpaired = None;
        self.waiting.iter_mut().for_each(|record| record.puzzle.rules.regions.clone_from(&map));
        self.order = match self.order {
            _ if !self.waiting.is_empty() => Order::MapsAfter,
            Order::Unknown => Order::MapsBefore { map, line, uses: 0, is_only: true },
            Order::MapsBefore { uses: 1, .. } => {
                Order::MapsBefore { map, line, uses: 0, is_only: false }
            }
            Order::MapsBefore { uses: 0, line, .. } => {
                return Err(Misreading::SpareRegions.at(line));
            }
            _ => return Err(Misreading::SpareRegions.at(line)),
        };
        Ok(std::mem::take(&mut self.waiting))
    }

    /// No map has come for the grids that wait.
    fn end_waiting(&mut self) -> Result<Vec<Record>> {
        match (self.waiting.first(), &self.order) {
            (None, _) => {}
            (Some(_), Order::Unknown) if self.are_optional => self.order = Order::NoMaps,
            (Some(first), _) => return Err(Misreading::NoRegions.at(first.line)),
        }
        Ok(std::mem::take(&mut self.waiting))
    }

    pub fn finish(&mut self) -> Result<Vec<Record>> {
        match self.order {
            Order::MapsBefore { uses: 0, line, .. } => Err(Misreading::SpareRegions.at(line)),
            _ => self.end_waiting(),
        }
    }
}
