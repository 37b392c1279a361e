//! Finds the grids that count as the same as an earlier one.

use super::seen::Seen;
use crate::jobs::settings::Settings;
use crate::model::batch::Batch;
use crate::model::equivalence::canonical::Distinct;
use crate::model::error::{Result, try_resize};
use crate::model::poll::Poll;
use crate::model::puzzle::Puzzle;
use crate::model::words::message::{Fault, Position};
use crate::model::words::name::Name;
use crate::solver::any::Solver;
use std::collections::HashMap;
use std::collections::hash_map::Entry;

pub(super) struct Repeats {
    distinct: Option<Distinct>,
    are_puzzles: bool,
    /// Lines are numbered on through all the files. Each file has the number before its first.
    files: Vec<(u64, Name)>,
    last_line: u64,
    /// Each one so far with its line: those that are just 81 cells, and the others.
    plain: Seen,
    others: HashMap<Puzzle, u64>,
    /// The chunk in hand, in the form that is compared.
    compared: Batch,
}

impl Repeats {
    pub(super) fn new(settings: &Settings) -> Self {
        let Settings { distinct, checks_puzzles: are_puzzles, .. } = *settings;
        Self {
            distinct,
            are_puzzles,
            files: Vec::new(),
            last_line: 0,
            plain: Seen::new(!are_puzzles || distinct.is_some()),
            others: HashMap::new(),
            compared: Batch::default(),
        }
    }

    pub(super) fn begin_file(&mut self, name: &Name) {
        self.files.push((self.last_line, name.clone()));
    }

    /// The fault of one of `grids` that repeats what [`find`](Self::find) found.
    pub(super) fn fault(&self, earlier: u64, grids: &Batch) -> Fault {
        let files = self.files.partition_point(|&(before, _)| before < earlier);
        let file = self.files[..files].last();
        let repeat = self.repeat(grids.position(earlier - file.map_or(0, |file| file.0)));
        match file.filter(|_| files < self.files.len()) {
            Some((_, file)) => Fault::InOtherFile { repeat: repeat.into(), file: file.clone() },
            None => repeat,
        }
    }

    fn repeat(&self, earlier: Position) -> Fault {
        match (self.distinct, self.are_puzzles) {
            (None, false) => Fault::Repeat { earlier },
            (None, true) => Fault::RepeatedPuzzle { earlier },
            (Some(Distinct::Renaming), false) => Fault::Renamed { earlier },
            (Some(Distinct::Symmetry), false) => Fault::Equivalent { earlier },
            (Some(Distinct::Renaming), true) => Fault::RenamedSolution { earlier },
            (Some(Distinct::Symmetry), true) => Fault::EquivalentSolution { earlier },
        }
    }

    /// The line that each grid repeats. One that has no `solutions` is like no other.
    pub(super) fn find(
        &mut self,
        grids: &Batch,
        solutions: &[u64],
        solver: &mut Solver,
        poll: Poll,
    ) -> Result<Vec<Option<u64>>> {
        let (compared, mut earlier) = (&mut self.compared, Vec::new());
        compared.clear();
        compared.append(grids)?;
        let before = self.files.last().map_or(0, |file| file.0);
        compared.lines.iter_mut().for_each(|line| *line += before);
        self.last_line = compared.lines.iter().copied().fold(self.last_line, u64::max);
        if self.are_puzzles && self.distinct.is_some() {
            solver.solve_all(compared, poll)?;
        }
        try_resize(&mut earlier, grids.len(), None)?;
        // The plain ones move to the front.
        let mut places = Vec::new();
        for index in (0..grids.len()).filter(|&index| solutions[index] > 0) {
            let Some(other) = compared.unless_classic(index) else {
                compared.grids[places.len()] = compared.grids[index];
                compared.lines[places.len()] = compared.lines[index];
                places.push(index);
                continue;
            };
            let key = if self.distinct.is_some() { other.in_first_order() } else { other };
            self.others.try_reserve(1)?;
            match self.others.entry(key) {
                Entry::Occupied(first) => earlier[index] = Some(*first.get()),
                Entry::Vacant(place) => _ = place.insert(before + grids.lines[index]),
            }
        }
        let (plain, mut found) = (&mut compared.grids[..places.len()], Vec::new());
        self.distinct.map_or(Ok(()), |distinct| distinct.reduce(plain, poll))?;
        self.plain.insert(plain, &compared.lines, &mut found)?;
        places.into_iter().zip(found).for_each(|(index, line)| earlier[index] = line);
        Ok(earlier)
    }
}
