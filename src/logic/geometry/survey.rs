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
use std::array::from_fn;
use std::iter::repeat;

struct House {
    kind: Kind,
    name: Area,
    cells: CellSet,
}

#[derive(Default)]
struct Survey {
    side: usize,
    houses: Vec<House>,
    peers: Vec<CellSet>,
    rules: Vec<Rule>,
    ruled: CellSet,
}

pub(super) fn survey(source: &Rules) -> Tables {
    let scene = Scene { houses: &source.houses(), constraints: source.constraints() };
    let side = scene.houses.side();
    let mut survey = Survey { side, peers: vec![CellSet::NONE; side * side], ..Survey::default() };
    // Implied windows are not drawn, so a player cannot be sent to them.
    for (cells, unit) in
        scene.houses.named().filter(|(_, unit)| !matches!(unit, Unit::ImpliedWindow(_)))
    {
        survey.set_apart(CellSet::of(cells.iter().map(|&cell| cell.into())), Area::House(unit));
    }
    for (index, constraint) in scene.constraints.iter().enumerate() {
        if source.are_stated() && !scene.constraints[..index].contains(constraint) {
            survey.take(constraint, &scene);
        }
    }
    short::sort_by_key(&mut survey.houses, |house| house.kind);
    survey.tables(source)
}

impl Survey {
    /// Takes in some cells whose digits all differ.
    fn set_apart(&mut self, cells: CellSet, name: Area) {
        cells.iter().for_each(|cell| self.peers[cell] |= cells - CellSet::only(cell));
        let kind = match name {
            Area::House(Unit::Row(_)) => Kind::Row,
            Area::House(Unit::Column(_)) => Kind::Column,
            Area::House(Unit::Box(_) | Unit::Region(_)) => Kind::Box,
            _ => Kind::Other,
        };
        let is_known = kind == Kind::Other && self.houses.iter().any(|house| house.cells == cells);
        if cells.len() < self.side || self.houses.len() == MOST_HOUSES {
            self.ruled |= cells;
        } else if !is_known {
            self.houses.push(House { kind, name, cells });
        }
    }

    fn take(&mut self, constraint: &Constraint, scene: &Scene) {
        let (kind, side, mut demands) = (constraint.kind, self.side, Demands::new(self.side));
        (kind.demands)(constraint, scene, &mut demands);
        let (english, chinese) = (kind.english, kind.chinese);
        let name = |cell| Area::Clue { english, chinese, at: Square::new(cell, side) };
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
                let name = name(cells.iter().copied().min().unwrap_or(0));
                vec![Rule::new(Source::Cage { name, total }, vec![demand])]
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

    fn tables(self, source: &Rules) -> Tables {
        let Self { side, ref houses, .. } = self;
        let cells = side * side;
        let mut houses_of = vec![0u64; cells];
        for (index, house) in houses.iter().enumerate() {
            house.cells.iter().for_each(|cell| houses_of[cell] |= 1 << index);
        }
        let seat_counts = Vec::from_iter(houses_of.iter().map(|own| 1 + own.count_ones() as u8));
        let most_seats = seat_counts.iter().max().map_or(1, |&most| most.into());
        let mut seats = vec![(Group::new(0), 0); cells * Candidate::IN_A_CELL * most_seats];
        let mut all_members = Vec::new();
        let mut strangers = self.peers.clone();
        for cell in 0..cells {
            let first_seat = |digit| Candidate::new(cell, digit).index() * most_seats;
            for digit in 0..side {
                seats[first_seat(digit)] = (Group::cell(cell), 1 << digit);
                all_members.push(Candidate::new(cell, digit));
            }
            let mut own = Vec::from_iter(members(houses_of[cell]));
            short::sort_by_key(&mut own, |&house| houses[house].kind != Kind::Box);
            for (seat, house) in (1..).zip(own) {
                strangers[cell] = strangers[cell] - houses[house].cells;
                let place = 1 << houses[house].cells.before(cell).len();
                for digit in 0..side {
                    seats[first_seat(digit) + seat] =
                        (Group::new(cells + side * house + digit), place);
                }
            }
        }
        for (house, digit) in houses.iter().flat_map(|house| repeat(house).zip(0..side)) {
            all_members.extend(house.cells.iter().map(|cell| Candidate::new(cell, digit)));
        }
        let mut tables = Tables {
            source: source.clone(),
            side,
            firsts: from_fn(|kind| houses.partition_point(|house| (house.kind as usize) < kind)),
            by_sight: Default::default(),
            names: houses.iter().map(|house| house.name).collect(),
            house_cells: halves(&Vec::from_iter(houses.iter().map(|house| house.cells))),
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
        for (one, &House { kind, name, cells }) in houses.iter().enumerate() {
            let is_block = kind == Kind::Box || matches!(name, Area::House(Unit::Window(_)));
            for (other, shared) in houses.iter().map(|other| cells & other.cells).enumerate() {
                if (2..side).contains(&shared.len()) {
                    let meeting = [one, other].map(|at| (at as u8, tables.places_of(at, shared)));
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
