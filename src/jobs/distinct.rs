//! Drops each grid or puzzle whose solution is equivalent to an earlier one's.

use super::options::Options;
use super::pipeline::{self, Piece, Plan, Turn};
use crate::generate::random::RandomGrids;
use crate::model::equivalence::canonical::Distinct;
use crate::model::error::{Error, Result, try_resize};
use crate::model::grid::Grid;
use crate::model::poll::Poll;
use crate::model::report::Report;
use crate::model::words::message::Refusal;
use crate::runtime::rng::mix;
use crate::solver::engine::Engine;
use std::collections::HashSet;

/// The set grows in this many parts, so that no growth takes long or doubles the memory.
const PARTS: usize = 4096;

// A part this big takes about 7 ms to grow. Several may grow in one piece, with no poll between.
const _: () = assert!(MOST_INEQUIVALENT / PARTS as u64 <= 250_000);

/// Safely fewer than 1.9 billion random candidates should give, of the 5.5 billion there are.
pub(super) const MOST_INEQUIVALENT: u64 = 1_000_000_000;

/// The most candidates in a piece.
const LARGEST_PIECE: u64 = 2048;

/// Gives `keep` the first `count` candidates, past those skipped, that are like no earlier one.
pub(super) fn create_inequivalent(
    candidates: &RandomGrids,
    count: u64,
    options: &Options,
    report: &mut Report,
    keep: &mut (dyn FnMut(&[Grid]) -> Result<()> + Send),
) -> Result<()> {
    let (skip, end) = (options.settings.skip, options.settings.skip + count);
    let size = end.clamp(1, LARGEST_PIECE);
    let pieces = if count == 0 { 0 } else { candidates.len() / size };
    let plan = Plan { pieces, alone: 0, useful_threads: end / size, total: end };
    let make = |engine: &mut Engine, turn: &Turn, piece: &mut Piece| {
        let poll = &|| turn.poll();
        try_resize(&mut piece.grids, size as usize, Grid::EMPTY)?;
        candidates.fill(engine, turn.index * size, &mut piece.grids, poll)?;
        append_forms(Distinct::Symmetry, engine, &mut piece.grids, poll)
    };
    let (mut sieve, mut found) = (Sieve::default(), 0);
    pipeline::run(plan, options, &make, &mut |piece| {
        sieve.sift(&mut piece.grids)?;
        let taken = (piece.grids.len() as u64).min(end - found);
        let skipped = skip.saturating_sub(found).min(taken);
        keep(&piece.grids[skipped as usize..taken as usize])?;
        report.made += taken - skipped;
        found += taken;
        (piece.tally.done, piece.tally.is_last) = (taken, found == end);
        Ok(())
    })?;
    match report.made == count {
        true => Ok(()),
        false => Err(Error::limit(Refusal::SeedExhausted { found })),
    }
}

/// The work that any thread can do: after the grids, adds the least form of each one's solution.
pub(super) fn append_forms(
    distinct: Distinct,
    engine: &mut Engine,
    grids: &mut Vec<Grid>,
    poll: Poll,
) -> Result<()> {
    let count = grids.len();
    grids.try_reserve(count)?;
    grids.extend_from_within(..);
    let forms = &mut grids[count..];
    if forms.iter().any(|form| form.blanks() > 0) {
        let mut solved = Vec::new();
        try_resize(&mut solved, count, false)?;
        engine.solve(forms, &mut solved, poll)?;
    }
    distinct.reduce(forms, poll)
}

/// A fingerprint of each form so far. Should two forms share one, a good grid is dropped, which
/// does no harm; an equivalent one can never pass.
#[derive(Default)]
pub(super) struct Sieve(Vec<HashSet<u64>>);

impl Sieve {
    /// Takes what [`append_forms`] made, and leaves the grids whose forms are new.
    pub(super) fn sift(&mut self, grids: &mut Vec<Grid>) -> Result<()> {
        try_resize(&mut self.0, PARTS, HashSet::new())?;
        let (count, mut kept) = (grids.len() / 2, 0);
        for index in 0..count {
            let words = grids[count + index].0.as_chunks().0;
            let print = words.iter().fold(0, |print, &word| mix(print ^ u64::from_le_bytes(word)));
            let part = &mut self.0[print as usize % PARTS];
            part.try_reserve(1)?;
            grids[kept] = grids[index];
            kept += usize::from(part.insert(print));
        }
        grids.truncate(kept);
        Ok(())
    }
}
