//! All that a puzzle's rules demand, with what is said twice merged.

use super::cases::Cases;
use super::groups::{Group, Overlap};
use super::implied::{self, Equation, Ledger};
use super::pairs::{Allowed, Relation};
use super::sums::{Part, Sum};
use crate::model::cell_set::CellSet;
use crate::model::cells::members;
use crate::model::constraints::constraint::Scene;
use crate::model::constraints::demand::{Demand, Demands, Digits, combinations};
use crate::model::error::Result;
use crate::model::poll::{Poll, poll_now_and_then};
use crate::model::short;

pub(super) struct Facts {
    pub side: usize,
    every: Digits,
    /// By cell: what it may have before any pruning.
    pub start: Vec<Digits>,
    /// By cell: those that cannot have the same digit.
    peers: Vec<CellSet>,
    pub houses: Vec<CellSet>,
    /// Each run of houses that holds every cell once, such as the rows.
    pub tilings: Vec<Vec<CellSet>>,
    /// Cells that differ, and the sets of digits that they can have between them.
    sets: Vec<(CellSet, Vec<Digits>)>,
    /// By cell: each cell that it is related to, and what that may have.
    pairs: Vec<Vec<(usize, Allowed)>>,
    /// The sums that rules state.
    pub equations: Vec<Equation>,
    /// Those, and the ones that they imply, that are no simpler thing.
    pub sums: Vec<Sum>,
    pub cases: Vec<Cases>,
}

impl Facts {
    pub(super) fn new(scene: &Scene, poll: Poll) -> Result<Self> {
        let (side, cells) = (scene.side(), scene.side().pow(2));
        let every = Digits::MAX >> (16 - side);
        let mut facts = Self {
            side,
            every,
            start: vec![every; cells],
            peers: vec![CellSet::default(); cells],
            houses: Vec::new(),
            tilings: Vec::new(),
            sets: Vec::new(),
            pairs: vec![Vec::new(); cells],
            equations: Vec::new(),
            sums: Vec::new(),
            cases: Vec::new(),
        };
        for house in scene.houses.iter() {
            facts.set_apart(CellSet::of(house.iter().map(|&cell| cell.into())));
        }
        for (index, constraint) in scene.constraints.iter().enumerate() {
            poll()?;
            if scene.constraints[..index].contains(constraint) {
                continue;
            }
            let mut demands = Demands::new(side);
            (constraint.kind.demands)(constraint, scene, &mut demands);
            demands.all.into_iter().for_each(|demand| facts.take(demand));
        }
        let is_tiling = |run: &&[CellSet]| CellSet::union(run.iter().copied()).len() == cells;
        facts.tilings = facts.houses.windows(side).filter(is_tiling).map(Vec::from).collect();
        if !facts.equations.is_empty() {
            let mut all =
                implied::leftovers(side, &facts.houses, &facts.tilings, &facts.equations, poll)?;
            all.extend(facts.equations.iter().cloned());
            for (index, equation) in all.iter().enumerate() {
                poll_now_and_then(index, poll)?;
                facts.take_sum(equation);
            }
        }
        Ok(facts)
    }

    fn take(&mut self, demand: Demand) {
        match demand {
            Demand::Digits(cell, digits) => self.start[cell] &= digits,
            Demand::Different(cells) => self.set_apart(CellSet::of(cells)),
            Demand::Pair { cells, allowed } => self.relate(cells, allowed),
            Demand::Sets { cells, sets } => {
                let cells = CellSet::of(cells);
                self.set_apart(cells);
                self.limit(cells, sets);
            }
            Demand::Sum { terms, total } => {
                let mut ledger = Ledger { total, ..Ledger::new(self.side) };
                terms.iter().for_each(|&(cell, weight)| ledger.weights[cell] += weight);
                self.equations.push(ledger.equation());
            }
            Demand::Cases { cells, cases } => {
                let is_house = self.houses.contains(&CellSet::of(cells.iter().copied()));
                let needed = if is_house { self.every } else { 0 };
                let cells = cells.iter().map(|&cell| cell as u8).collect();
                self.cases.push(Cases { cells, cases: cases.concat(), needed });
            }
        }
    }

    #[inline(never)]
    fn set_apart(&mut self, cells: CellSet) {
        for cell in cells.iter() {
            self.peers[cell] |= cells - CellSet::only(cell);
        }
        if cells.len() == self.side && !self.houses.contains(&cells) {
            short::entry(&mut self.sets, cells, vec![self.every]);
            self.houses.push(cells);
        }
    }

    #[inline(never)]
    fn limit(&mut self, cells: CellSet, sets: Vec<Digits>) {
        let known = short::entry(&mut self.sets, cells, sets.clone());
        known.retain(|set| sets.contains(set));
        let any = known.iter().fold(0, |any, set| any | set);
        cells.iter().for_each(|cell| self.start[cell] &= any);
    }

    #[inline(never)]
    fn relate(&mut self, [first, second]: [usize; 2], allowed: Allowed) {
        let same: Digits = (0..self.side).map(|digit| allowed[digit] & 1 << digit).sum();
        if first == second {
            return self.start[first] &= same;
        }
        if same == 0 {
            self.set_apart(CellSet::of([first, second]));
        }
        let mut reverse = Allowed::default();
        for (digit, &others) in allowed.iter().enumerate() {
            members(others).for_each(|other| reverse[other] |= 1 << digit);
        }
        for (cell, other, allowed) in [(first, second, allowed), (second, first, reverse)] {
            let known = short::entry(&mut self.pairs[cell], other, allowed);
            known.iter_mut().zip(allowed).for_each(|(known, digits)| *known &= digits);
        }
    }

    /// Puts a sum in the terms that prune it best.
    fn take_sum(&mut self, equation: &Equation) {
        let (sum, total) = (self.sum_of(equation), equation.total);
        match (&sum.parts[..], &equation.terms[..]) {
            ([Part { cells, weight: 1 }], _) => {
                let sets = combinations(self.every, cells.len(), total);
                self.limit(CellSet::of(cells.iter().map(|&cell| cell.into())), sets);
            }
            (_, &[(first, one), (second, other)]) => {
                let value = |weight: i32, digit: usize| weight * (digit as i32 + 1);
                let seconds = |digit| {
                    let fits = |&own: &usize| value(one, digit) + value(other, own) == total;
                    members(self.every).filter(fits).map(|own| 1 << own).sum()
                };
                self.relate([first, second], std::array::from_fn(seconds));
            }
            _ => self.sums.push(sum),
        }
    }

    pub(super) fn sum_of(&self, equation: &Equation) -> Sum {
        // A cell that counts twice is in two parts, and so shares one with those that count once.
        let mut layers = Vec::new();
        for &(cell, weight) in &equation.terms {
            let count = if weight.abs() <= 3 { weight.abs() } else { 1 };
            for layer in 0..count {
                let cells = short::entry(&mut layers, (weight / count, layer), CellSet::NONE);
                *cells |= CellSet::only(cell);
            }
        }
        let mut parts = Vec::new();
        for ((weight, _), cells) in layers {
            let part = |cells: CellSet| Part { cells: cells.list(), weight: weight as i16 };
            parts.extend(self.cut(cells).into_iter().map(part));
        }
        let terms = equation.terms.iter().map(|&(cell, weight)| (cell as u8, weight as i16));
        Sum { parts, terms: terms.collect(), total: equation.total as i16 }
    }

    /// Cuts cells into parts that differ among themselves, as large as can readily be found.
    fn cut(&self, cells: CellSet) -> Vec<CellSet> {
        let see_all =
            |part: CellSet, among| part.iter().fold(among, |open, cell| open & self.peers[cell]);
        if cells.iter().all(|cell| (cells - self.peers[cell]).len() == 1) {
            return vec![cells];
        }
        let (mut greedy, mut left) = (Vec::new(), cells);
        while !left.is_empty() {
            let in_houses = self.houses.iter().map(|&house| house & left);
            let mut part = in_houses.max_by_key(|part| part.len()).unwrap_or_default();
            while let Some(cell) = see_all(part, left).iter().next() {
                part |= CellSet::only(cell);
            }
            greedy.push(part);
            left = left - part;
        }
        let by_tiling = self.tilings.iter().map(|tiling| {
            Vec::from_iter(
                tiling.iter().map(|&house| house & cells).filter(|part| !part.is_empty()),
            )
        });
        let worth =
            |parts: &Vec<CellSet>| parts.iter().map(|part| part.len().pow(2)).sum::<usize>();
        by_tiling
            .fold(greedy, |best, parts| if worth(&parts) > worth(&best) { parts } else { best })
    }

    /// The houses first, since they are cheap and settle most.
    pub(super) fn groups(&self, poll: Poll) -> Result<Vec<Group>> {
        let mut all = Vec::from_iter(&self.sets);
        short::sort_by_key(&mut all, |(cells, _)| cells.len() != self.side);
        let mut groups = Vec::new();
        for (own, &(cells, sets)) in all.iter().enumerate() {
            poll_now_and_then(own, poll)?;
            let (cells, mut by_part) = (*cells, Vec::new());
            for (cell, &peers) in self.peers.iter().enumerate() {
                let seen = peers & cells;
                if !cells.has(cell) && seen.len() >= 2 {
                    short::entry(&mut by_part, seen, Overlap::default()).seeing.push(cell as u8);
                }
            }
            for (index, (other, its_sets)) in all.iter().enumerate() {
                let shared = *other & cells;
                if index != own && its_sets.len() > 1 && shared.len() >= 2 {
                    short::entry(&mut by_part, shared, Overlap::default()).groups.push(index);
                }
            }
            let mut overlaps = Vec::new();
            for (part, overlap) in by_part {
                overlaps.push(Overlap { rest: (cells - part).list(), ..overlap });
            }
            groups.push(Group { cells: cells.list(), sets: sets.clone(), overlaps });
        }
        Ok(groups)
    }

    /// Those that are stated, and one between each two cells that differ but share no group.
    pub(super) fn relations(&self) -> Vec<Relation> {
        let mut unguarded = self.peers.clone();
        for &(cells, _) in &self.sets {
            cells.iter().for_each(|cell| unguarded[cell] = unguarded[cell] - cells);
        }
        let mut all = Vec::new();
        for (cell, mut unguarded) in unguarded.into_iter().enumerate() {
            let mut by_relation = Vec::new();
            for &(other, allowed) in &self.pairs[cell] {
                let differ = Digits::from(self.peers[cell].has(other));
                let allowed = std::array::from_fn(|digit| allowed[digit] & !(differ << digit));
                unguarded = unguarded - CellSet::only(other);
                *short::entry(&mut by_relation, Some(allowed), CellSet::NONE) |=
                    CellSet::only(other);
            }
            by_relation.insert(0, (None, unguarded));
            for (allowed, others) in
                by_relation.into_iter().filter(|(_, others)| !others.is_empty())
            {
                all.push(Relation { cell: cell as u8, others: others.list(), allowed });
            }
        }
        all
    }
}
