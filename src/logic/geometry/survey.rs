//! Sorts a puzzle's rules into houses, peers and the rest, and makes their tables.

use super::leftovers::leftovers;
use super::rule::{Rule, Source};
use super::tables::{CellSets, Kind, MOST_HOUSES, Tables};
use crate::logic::candidate::{Candidate, Group};
use crate::model::cell_set::CellSet;
use crate::model::cells::members;
use crate::model::constraints::cage::CAGE;
use crate::model::constraints::constraint::{Constraint, Scene};
use crate::model::constraints::demand::{Demand, Demands, LARGEST_SIDE, combinations};
use crate::model::constraints::regions::DIAGONAL;
use crate::model::rules::Rules;
use crate::model::short;
use crate::model::words::message::{Square, Unit};
use crate::model::words::reasoning::Area;

pub(super) struct Survey<'a> {
    source: &'a Rules,
    side: usize,
    houses: Vec<(Kind, Area, CellSet)>,
    peers: Vec<CellSet>,
    rules: Vec<Rule>,
    ruled: CellSet,
}

impl<'a> Survey<'a> {
    pub(super) fn new(source: &'a Rules) -> Self {
        let all = source.houses();
        let (side, constraints) = (all.side(), source.constraints());
        let peers = vec![CellSet::NONE; side * side];
        let mut survey = Self {
            source,
            side,
            houses: Vec::new(),
            peers,
            rules: Vec::new(),
            ruled: CellSet::NONE,
        };
        // Implied windows are not drawn, so a player cannot be sent to them.
        for (cells, unit) in all.named().filter(|(_, unit)| !matches!(unit, Unit::ImpliedWindow(_)))
        {
            survey.set_apart(CellSet::of(cells.iter().map(|&cell| cell.into())), Area::House(unit));
        }
        let scene = Scene { houses: &all, constraints };
        for (index, constraint) in constraints.iter().enumerate().filter(|_| source.are_stated()) {
            if !constraints[..index].contains(constraint) {
                survey.take(constraint, &scene);
            }
        }
        short::sort_by_key(&mut survey.houses, |&(kind, ..)| kind);
        survey
    }

    fn set_apart(&mut self, cells: CellSet, name: Area) {
        cells.iter().for_each(|cell| self.peers[cell] |= cells - CellSet::only(cell));
        let kind = match name {
            Area::House(Unit::Row(_)) => Kind::Row,
            Area::House(Unit::Column(_)) => Kind::Column,
            Area::House(Unit::Box(_) | Unit::Region(_)) => Kind::Box,
            _ => Kind::Other,
        };
        let is_known = kind == Kind::Other && self.houses.iter().any(|house| house.2 == cells);
        if cells.len() < self.side || self.houses.len() == MOST_HOUSES {
            self.ruled |= cells;
        } else if !is_known {
            self.houses.push((kind, name, cells));
        }
    }

    fn take(&mut self, constraint: &Constraint, scene: &Scene) {
        let (kind, side, mut demands) = (constraint.kind, self.side, Demands::new(self.side));
        (kind.demands)(constraint, scene, &mut demands);
        let name = |cell| Area::Clue {
            english: kind.english,
            chinese: kind.chinese,
            at: Square::new(cell, side),
        };
        let mut rest = Vec::new();
        for demand in demands.all {
            if let Demand::Different(cells) | Demand::Sets { cells, .. } = &demand {
                let name = match kind == &DIAGONAL {
                    true => Area::House(Unit::Diagonal(1 + usize::from(cells[0] != 0))),
                    false => name(cells[0]),
                };
                self.set_apart(CellSet::of(cells.iter().copied()), name);
            }
            rest.extend(Some(demand).filter(|demand| !matches!(demand, Demand::Different(_))));
        }
        let rules = match (&constraint.cells[..], &rest[..]) {
            (_, []) => Vec::new(),
            (cells, &[Demand::Sum { total, .. }]) if kind == &CAGE => {
                let sets = combinations(u16::MAX >> (16 - side), cells.len(), total);
                let demand = Demand::Sets { cells: cells.into(), sets };
                vec![Rule::new(Source::Cage { total }, vec![demand])]
            }
            (cells @ [first, ..], _) if cells.len() <= LARGEST_SIDE => {
                vec![Rule::new(Source::Clue(name(*first)), rest)]
            }
            // Of a rule for the whole grid, or a very long line, people take a part at a time.
            _ => Vec::from_iter(rest.into_iter().map(|mut part| {
                let first = *part.cells_mut()[0];
                Rule::new(Source::Clue(name(first)), vec![part])
            })),
        };
        rules.iter().for_each(|rule| self.ruled |= rule.area);
        self.rules.extend(rules);
    }

    pub(super) fn tables(self) -> Tables {
        let (side, houses) = (self.side, &self.houses);
        let cells = side * side;
        let mut houses_of = vec![0u64; cells];
        for (house, (.., own)) in houses.iter().enumerate() {
            own.iter().for_each(|cell| houses_of[cell] |= 1 << house);
        }
        let most_seats =
            1 + houses_of.iter().map(|own| own.count_ones() as usize).max().unwrap_or(0);
        let mut seats = vec![(Group::new(0), 0); cells * Candidate::IN_A_CELL * most_seats];
        let (mut all_members, mut seat_counts) = (Vec::new(), Vec::new());
        for cell in 0..cells {
            let mut own = Vec::from_iter(members(houses_of[cell]));
            short::sort_by_key(&mut own, |&house| houses[house].0 != Kind::Box);
            let bits =
                Vec::from_iter(own.iter().map(|&house| 1 << houses[house].2.before(cell).len()));
            seat_counts.push(1 + own.len() as u8);
            for digit in 0..side {
                let one = Candidate::new(cell, digit);
                let seats = &mut seats[one.index() * most_seats..];
                seats[0] = (Group::cell(cell), 1 << digit);
                for ((seat, house), &bit) in seats[1..].iter_mut().zip(&own).zip(&bits) {
                    *seat = (Group::new(cells + side * house + digit), bit);
                }
                all_members.push(one);
            }
        }
        for (.., own) in houses {
            (0..side).for_each(|digit| {
                all_members.extend(own.iter().map(|cell| Candidate::new(cell, digit)))
            });
        }
        let at_home =
            |cell: usize| CellSet::union(members(houses_of[cell]).map(|house| houses[house].2));
        let strangers = (0..cells).map(|cell| self.peers[cell] - at_home(cell)).collect();
        let mut tables = Tables {
            source: self.source.clone(),
            side,
            firsts: [0, 1, 2, 3, 4]
                .map(|kind| houses.partition_point(|house| (house.0 as usize) < kind)),
            by_sight: Default::default(),
            names: houses.iter().map(|house| house.1).collect(),
            house_cells: halves(&Vec::from_iter(houses.iter().map(|house| house.2))),
            houses_of: houses_of.into(),
            peers: halves(&self.peers),
            strangers,
            seats: seats.into(),
            most_seats,
            seat_counts,
            members: all_members.into(),
            meetings: Default::default(),
            rules: self.rules,
            ruled: self.ruled,
        };
        for (one, &(kind, name, own)) in houses.iter().enumerate() {
            let is_block = kind == Kind::Box || matches!(name, Area::House(Unit::Window(_)));
            for (other, house) in houses.iter().enumerate() {
                let shared = own & house.2;
                if (2..side).contains(&shared.len()) {
                    let meeting =
                        [one, other].map(|house| (house as u8, tables.places_of(house, shared)));
                    tables.meetings[usize::from(!is_block)].to_mut().push(meeting);
                }
            }
        }
        let by_sight = Kind::BY_SIGHT.into_iter().flat_map(|kind| tables.of_kind(kind));
        tables.by_sight = by_sight.map(|house| house as u8).collect();
        tables.rules.extend(leftovers(&tables));
        tables
    }
}

fn halves(sets: &[CellSet]) -> CellSets {
    CellSets([0, 1].map(|half| sets.iter().map(|set| set.0[half]).collect()))
}
