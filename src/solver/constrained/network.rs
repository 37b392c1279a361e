//! A puzzle's rules, made ready to prune with.

use super::board::{Board, MOST_CELLS, Row, Sets, empty_rows, if_empty};
use super::facts::Facts;
use super::groups::Group;
use super::implied;
use super::pairs::Relation;
use super::sums::Sum;
use crate::model::constraints::constraint::Scene;
use crate::model::constraints::demand::Digits;
use crate::model::error::Result;
use crate::model::poll::Poll;
use fearless_simd::{Level, dispatch, mask16x16, prelude::*};

/// Guesses go by no more houses than this, however many a puzzle has.
const MOST_HOUSES: usize = 256;

pub(super) struct Network {
    pub side: usize,
    pub start: Vec<Digits>,
    /// Their cells, end to end.
    pub houses: Vec<u8>,
    /// The work of a round.
    pub cost: u64,
    facts: Facts,
    groups: Vec<Group>,
    relations: Vec<Relation>,
    /// Sums that take long to find, and so wait until a search does too.
    tight_sums: Option<Vec<Sum>>,
    pub is_tightened: bool,
    /// By group: the digits that it is known to need.
    needs: Vec<Row>,
    /// By cell: its sets as the round began.
    before: Vec<Row>,
    scratch: Vec<Row>,
}

/// What a round came to. Each set of lanes is as bits.
pub(super) struct Outcome {
    pub dead: u16,
    /// The lanes in which a cell came down to one digit.
    pub placed: u16,
    /// How many candidates each lane has left.
    pub candidates: Row,
}

impl Network {
    pub(super) fn new(scene: &Scene, poll: Poll) -> Result<Self> {
        let facts = Facts::new(scene, poll)?;
        let (groups, relations) = (facts.groups(poll)?, facts.relations());
        let steps = groups
            .iter()
            .map(|group| group.cells.len() * group.sets.len())
            .chain(relations.iter().map(|relation| relation.others.len()))
            .chain(facts.sums.iter().map(|sum| 4 * sum.parts.len()))
            .chain(facts.cases.iter().map(|line| line.cases.len()));
        Ok(Self {
            side: facts.side,
            start: facts.start.clone(),
            houses: facts.houses.iter().take(MOST_HOUSES).flat_map(|house| house.list()).collect(),
            cost: (facts.start.len() + 2 * steps.sum::<usize>()) as u64,
            tight_sums: None,
            is_tightened: false,
            needs: empty_rows(groups.len()),
            before: empty_rows(facts.start.len()),
            scratch: empty_rows(MOST_CELLS),
            facts,
            groups,
            relations,
        })
    }

    pub(super) fn tighten(&mut self, poll: Poll) -> Result<()> {
        if self.tight_sums.is_none() {
            let (facts, mut sums) = (&self.facts, Vec::new());
            for tiling in &facts.tilings {
                let equation = implied::tightest(tiling, &facts.equations, poll)?;
                sums.extend(equation.map(|equation| facts.sum_of(&equation)));
            }
            self.tight_sums = Some(sums);
        }
        self.is_tightened = true;
        Ok(())
    }

    /// One round of every rule. The `fresh` lanes have other branches than in the round before.
    pub(super) fn prune(
        &mut self,
        level: Level,
        cells: &mut [Row; MOST_CELLS],
        idle: u16,
        fresh: u16,
    ) -> Outcome {
        dispatch!(level, simd => self.prune_with(simd, cells, idle, fresh))
    }

    #[inline(always)]
    fn prune_with<S: Simd>(
        &mut self,
        simd: S,
        cells: &mut [Row; MOST_CELLS],
        idle: u16,
        fresh: u16,
    ) -> Outcome {
        let size = self.before.len();
        self.before.copy_from_slice(&cells[..size]);
        let board = &mut Board { simd, cells, faults: lanes(simd, idle) };
        for needs in &mut self.needs {
            (board.load(needs) & lanes(simd, !fresh)).store_array(&mut needs.0);
        }
        for (index, group) in self.groups.iter().enumerate() {
            group.prune(board, &mut self.needs, index);
        }
        for relation in &self.relations {
            relation.prune(board, self.side);
        }
        let tight_sums = self.tight_sums.as_deref().filter(|_| self.is_tightened);
        for sums in [&self.facts.sums, tight_sums.unwrap_or_default()] {
            for sum in sums {
                sum.prune(board, self.side, &mut self.scratch);
            }
        }
        for cases in &self.facts.cases {
            cases.prune(board);
        }
        let (mut placed, mut candidates) = (board.all(0), board.all(0));
        for (cell, before) in self.before.iter().enumerate() {
            let now = board.get(cell as u8);
            let change = now ^ board.load(before);
            board.faults |= if_empty(now);
            placed |= change & if_empty(now & (now - 1));
            candidates += now.count_ones();
        }
        Outcome { dead: bits(board.faults), placed: bits(placed), candidates: Row(*candidates) }
    }
}

/// All ones in the lanes of these bits.
#[inline(always)]
fn lanes<S: Simd>(simd: S, bits: u16) -> Sets<S> {
    mask16x16::from_bitmask(simd, bits.into()).to_vector().bitcast()
}

/// The lanes that are not empty.
#[inline(always)]
fn bits<S: Simd>(sets: Sets<S>) -> u16 {
    sets.simd_ne(0).to_bitmask() as u16
}
