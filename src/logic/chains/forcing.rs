//! Forcing chains: an assumption that contradicts itself is false, and what follows from every
//! possibility is true.

use super::family::{Family, for_size, largest_size};
use super::plain;
use super::reach::Reach;
use super::trace::Trace;
use crate::logic::board::Board;
use crate::logic::candidate::{Candidate, Fact, Group, is_pair, keep, size};
use crate::logic::deduction::{Basis, Chain, Deduction, Effect, Why};
use crate::logic::geometry::tables::Geometry;
use crate::logic::hunt::{Flow, Hunt, Rung};
use crate::logic::techniques::{fish, locked, rules, subsets};
use crate::model::cell_set::CellSet;
use crate::model::error::Result;
use crate::model::poll::Poll;
use crate::model::short;
use crate::model::technique::Technique::*;

/// Where a chain is to be found.
#[derive(Clone, Copy)]
pub(in crate::logic) struct Lead {
    pub family: Family,
    basis: Basis,
    conclusion: Fact,
    size: u32,
}

/// One family's search of one position.
pub(in crate::logic) struct Search<'a, G: Geometry> {
    board: &'a Board<G>,
    family: Family,
    poll: Poll<'a>,
    traces: Vec<Trace<'a, G>>,
    /// For each assumption, one more than the place of its trace; or 0.
    trace_of: Vec<u16>,
}

/// The smallest chain for each conclusion, within a bound that falls as chains are found.
struct Leads {
    found: Vec<Lead>,
    smallest: Vec<u32>,
    /// Chains of up to this size are wanted in any case.
    wanted: u32,
    bound: u32,
}

impl Leads {
    fn limit(&self, conclusion: Fact) -> u32 {
        self.bound.min(self.smallest[conclusion.index()] - 1)
    }

    fn offer(&mut self, lead: Lead) {
        if lead.size <= self.limit(lead.conclusion) {
            self.smallest[lead.conclusion.index()] = lead.size;
            self.bound = self.bound.min(largest_size(for_size(lead.size))).max(self.wanted);
            self.found.push(lead);
        }
    }
}

impl<'a, G: Geometry> Search<'a, G> {
    pub(in crate::logic) fn new(board: &'a Board<G>, family: Family, poll: Poll<'a>) -> Self {
        let trace_of = vec![0; 2 * board.geometry.candidates()];
        Self { board, family, poll, traces: Vec::new(), trace_of }
    }

    /// The lowest rated chains, and all others rated at most `rating`, the smallest first. Only
    /// Nishio can do without some `digits`.
    pub(in crate::logic) fn leads(&mut self, rating: u8, digits: u16) -> Result<Vec<Lead>> {
        let wanted = rating.checked_sub(self.family.rating()).map_or(0, largest_size);
        let smallest = vec![u32::MAX; self.trace_of.len()];
        let mut leads = Leads { found: Vec::new(), smallest, wanted, bound: u32::MAX };
        let family = self.family;
        let open = self.board.open(digits);
        let by_groups = family != Family::Nishio;
        let reach = (!family.infers()).then(|| Reach::new(self.board, &open, family, by_groups));
        for basis in self.bases(&open) {
            if reach.as_ref().is_none_or(|reach| self.is_promising(basis, reach)) {
                self.offer(basis, &mut leads)?;
            }
        }
        let Leads { mut found, smallest, bound, .. } = leads;
        found.retain(|lead| lead.size <= bound && lead.size == smallest[lead.conclusion.index()]);
        short::sort_by_key(&mut found, |lead| lead.size);
        Ok(found)
    }

    /// Where chains may start. Each kind gives way to those before it.
    fn bases(&self, open: &[Candidate]) -> Vec<Basis> {
        let Self { board, family, .. } = *self;
        // With rules or in a large grid, to try everything with steps inside would take minutes. So it
        // tries as a person would: only for a contradiction, and where there are two ways.
        if family.infers() && !board.geometry.source.is_classic() {
            let paired = open.iter().filter(|&&one| self.rival(one).is_some());
            return paired.map(|one| Basis::Contradiction(one.is(true))).collect();
        }
        let is_crowded = |one: &&Candidate| size(board.cells()[one.cell()]) > 2;
        let mut bases = Vec::with_capacity(4 * open.len());
        if let Family::Dynamic(_) = family {
            bases.extend(open.iter().filter(is_crowded).map(|&one| Basis::Either(one)));
        }
        for of_houses in [false, true].into_iter().filter(|_| family != Family::Nishio) {
            // As in Sudoku Explainer, no static chains start from a cell with two digits.
            for one in open.iter().filter(|one| family.remembers() || is_crowded(one)) {
                let (cell, houses) = board.geometry.seats(*one).split_at(1);
                let seats = if of_houses { houses } else { cell }.iter();
                let first_in = seats.filter(|&&(group, own)| board[group] & (own - 1) == 0);
                bases.extend(first_in.map(|&(group, _)| Basis::Each(group)));
            }
        }
        for one in open.iter().filter(|_| family.remembers()) {
            bases.extend([one.is(true), one.is(false)].map(Basis::Contradiction));
        }
        bases
    }

    /// The chain at a lead. It may have changed or gone, if the lead is from an earlier position.
    pub(in crate::logic) fn follow(&mut self, lead: Lead) -> Result<Option<Deduction>> {
        let Lead { basis, conclusion, .. } = lead;
        let assumptions = self.assumptions(basis);
        let is_open = |fact: &Fact| self.board.has(fact.candidate);
        if assumptions.is_empty() || !assumptions.iter().chain([&conclusion]).all(is_open) {
            return Ok(None);
        }
        let (mut branches, mut size) = (Vec::new(), 0);
        for assumption in assumptions {
            let trace = self.trace(assumption)?;
            let branch = match basis {
                Basis::Contradiction(_) => {
                    trace.contradiction().map(|(ends, size)| (trace.branch(&ends), size))
                }
                _ => trace.node(conclusion).map(|end| (trace.branch(&[end]), trace.size(end))),
            };
            let Some((links, its_size)) = branch else { return Ok(None) };
            branches.push(links);
            size += its_size;
        }
        Ok(Some(Deduction {
            technique: self.family.technique(basis, &self.board.geometry),
            rating: self.family.rating() + for_size(size),
            effect: match conclusion.on {
                true => Effect::Place(conclusion.candidate),
                false => Effect::Remove(vec![conclusion.candidate]),
            },
            why: Why::Chain(Chain { basis, branches, size }),
        }))
    }

    fn assumptions(&self, basis: Basis) -> Vec<Fact> {
        match basis {
            Basis::Either(candidate) => vec![candidate.is(true), candidate.is(false)],
            Basis::Each(group) => self.board.members(group).map(|one| one.is(true)).collect(),
            Basis::Contradiction(assumption) => vec![assumption],
        }
    }

    /// A group in which a candidate has one rival, and that rival. By links alone, the candidate's
    /// being false leads just where the rival's being true does.
    fn rival(&self, candidate: Candidate) -> Option<(Group, Candidate)> {
        let mut seats = self.board.geometry.seats(candidate)[self.family.skipped_seats()..].iter();
        let &(group, own) = seats.find(|(group, _)| is_pair(self.board[*group]))?;
        Some((group, self.board.geometry.first(group, self.board[group] & !own)))
    }

    fn is_promising(&self, basis: Basis, reach: &Reach) -> bool {
        match basis {
            Basis::Either(one) => self.rival(one).is_some_and(|(group, _)| reach.agrees(group)),
            Basis::Each(group) => reach.agrees(group),
            Basis::Contradiction(Fact { candidate, on: true }) => reach.is_absurd(candidate),
            Basis::Contradiction(Fact { candidate, on: false }) => {
                self.rival(candidate).is_some_and(|(_, rival)| reach.is_absurd(rival))
            }
        }
    }

    /// Offers every conclusion that a basis has.
    fn offer(&mut self, basis: Basis, leads: &mut Leads) -> Result<()> {
        let family = self.family;
        if let Basis::Contradiction(assumption) = basis {
            if let Some((_, size)) = self.trace(assumption)?.contradiction() {
                leads.offer(Lead { family, basis, conclusion: !assumption, size });
            }
            return Ok(());
        }
        let assumptions = self.assumptions(basis);
        assumptions.iter().try_for_each(|&assumption| self.trace(assumption).map(drop))?;
        let made = |fact: &Fact| &self.traces[usize::from(self.trace_of[fact.index()]) - 1];
        let traces: Vec<_> = assumptions.iter().map(made).collect();
        let mut common = Vec::from_iter(traces[0].facts());
        for trace in &traces[1..] {
            keep(&mut common, |fact| trace.node(fact).is_some());
        }
        let those = |on| common.iter().copied().filter(move |fact| fact.on == on);
        for conclusion in those(true).chain(those(false)) {
            let limit = leads.limit(conclusion);
            let size = traces.iter().try_fold(0, |size, trace| {
                Some(size + trace.size(trace.node(conclusion)?)).filter(|&size| size <= limit)
            });
            size.inspect(|&size| leads.offer(Lead { family, basis, conclusion, size }));
        }
        Ok(())
    }

    fn trace(&mut self, assumption: Fact) -> Result<&Trace<'a, G>> {
        if self.trace_of[assumption.index()] == 0 {
            if self.family.infers() {
                (self.poll)()?;
            }
            let infer = |position: &Board<G>| infer(self.board, position, self.family, self.poll);
            self.traces.push(Trace::new(self.board, self.family, assumption, &infer)?);
            self.trace_of[assumption.index()] = self.traces.len() as u16;
        }
        Ok(&self.traces[usize::from(self.trace_of[assumption.index()]) - 1])
    }
}

/// The smallest chain of a technique, or for each conclusion.
pub(in crate::logic) fn find<G: Geometry>(board: &Board<G>, hunt: &mut Hunt) -> Flow {
    let technique = hunt.technique;
    for family in Family::all().filter(|family| family.has(technique)) {
        (hunt.poll)()?;
        let mut search = Search::new(board, family, hunt.poll);
        let takes_all = hunt.wants_all || family == Family::Static;
        for lead in search.leads(if takes_all { u8::MAX } else { 0 }, !0)? {
            if family.technique(lead.basis, &board.geometry) == technique {
                hunt.offer(search.follow(lead)?)?;
            }
        }
        if !hunt.steps.is_empty() {
            break;
        }
    }
    Ok(())
}

/// Every step of the simplest kind that has any, of those that `family` may use inside a chain.
fn infer<G: Geometry>(
    start: &Board<G>,
    position: &Board<G>,
    family: Family,
    poll: Poll,
) -> Result<Vec<Deduction>> {
    let patterns: [&[Rung<G>]; 5] = [
        &[(Constraint, rules::find), (CageCombinations, rules::find), (InniesOuties, rules::find)],
        &[(Pointing, locked::find), (Claiming, locked::find)],
        &[(HiddenPair, |board, hunt| subsets::hidden(board, hunt, 2))],
        &[(NakedPair, |board, hunt| subsets::naked(board, hunt, 2))],
        &[(XWing, |board, hunt| fish::plain(board, hunt, 2))],
    ];
    let mut hunt = Hunt { wants_all: true, ..Hunt::for_a_rating(poll) };
    let has_rules = !start.geometry.rules().is_empty();
    if has_rules {
        let is_changed = |&cell: &usize| start.cells()[cell] != position.cells()[cell];
        hunt.scope.cells = CellSet::of((0..start.cells().len()).filter(is_changed));
    }
    for kind in &patterns[usize::from(!has_rules)..] {
        kind.iter().try_for_each(|&rung| hunt.run(rung, position))?;
        if !hunt.steps.is_empty() {
            return Ok(hunt.steps);
        }
    }
    let mut steps = hunt.steps;
    let Family::Dynamic(level) = family else { return Ok(steps) };
    if let 2 | 3 = level {
        let open = position.open(!0);
        let reach = Reach::new(position, &open, Family::Static, false);
        let targets = open.into_iter().filter(|&target| reach.is_absurd(target));
        steps.extend(targets.filter_map(|target| plain::against(position, target)));
        short::sort_by_key(&mut steps, |step| (step.rating, step.size()));
    }
    let inner: &[Family] = match level {
        ..3 => &[],
        3 => &[Family::Static],
        4 => &[Family::Dynamic(0)],
        // The scale ends at level 5. Going on in the same way reaches the end of any puzzle.
        _ => &[Family::Dynamic(0), Family::Dynamic(level - 3)],
    };
    for &family in inner {
        if steps.is_empty() {
            let mut search = Search::new(position, family, poll);
            for lead in search.leads(u8::MAX, !0)? {
                steps.extend(search.follow(lead)?);
            }
        }
    }
    Ok(steps)
}
