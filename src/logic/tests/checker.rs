//! Checks a step from the rules alone. It shares no code with the finders: it works out for itself
//! who sees whom, and takes from their tables only the numbering of the groups and rules that a step names.

use crate::logic::candidate::{Candidate, Fact, Group};
use crate::logic::deduction::*;
use crate::logic::geometry::any::Any;
use crate::logic::geometry::rule::Source;
use crate::model::cell_set::CellSet;
use crate::model::cells::members;
use crate::model::constraints::constraint::Scene;
use crate::model::constraints::demand::{Demand, Demands};
use crate::model::puzzle::Puzzle;
use crate::model::words::message::Unit;

/// A cell and a digit from 1.
pub(super) type Mark = (usize, u8);
type Verdict = Result<(), &'static str>;

fn require(holds: bool, fault: &'static str) -> Verdict {
    if holds { Ok(()) } else { Err(fault) }
}

fn mark(fact: &Fact) -> Mark {
    fact.candidate.written()
}

pub(super) struct Checker<'a> {
    puzzle: &'a Puzzle,
    solution: &'a [u8],
    tables: Any,
    houses: Vec<Vec<usize>>,
    /// By two cells.
    differ: Vec<Vec<bool>>,
}

impl<'a> Checker<'a> {
    pub(super) fn new(puzzle: &'a Puzzle, solution: &'a [u8], tables: Any) -> Self {
        let (all, mut demands) = (puzzle.rules.houses(), Demands::new(puzzle.side()));
        let scene = Scene { houses: &all, constraints: puzzle.rules.constraints() };
        scene.constraints.iter().for_each(|one| (one.kind.demands)(one, &scene, &mut demands));
        let drawn = all.named().filter(|(_, unit)| !matches!(unit, Unit::ImpliedWindow(_)));
        let widened = |cells: &[u16]| Vec::from_iter(cells.iter().map(|&cell| usize::from(cell)));
        let mut sets = Vec::from_iter(drawn.map(|(cells, _)| widened(cells)));
        for demand in demands.all {
            if let Demand::Different(cells) | Demand::Sets { cells, .. } = demand {
                sets.push(cells);
            }
        }
        let mut differ = vec![vec![false; solution.len()]; solution.len()];
        sets.iter().for_each(|set| {
            set.iter().for_each(|&a| set.iter().for_each(|&b| differ[a][b] = a != b))
        });
        sets.retain(|set| set.len() == puzzle.side());
        Self { puzzle, solution, tables, houses: sets, differ }
    }

    fn are_rivals(&self, a: Mark, b: Mark) -> bool {
        a != b && (a.0 == b.0 || a.1 == b.1 && self.differ[a.0][b.0])
    }

    /// Whether `marks` are all that is left of one cell, or of one digit in one house.
    fn are_exhaustive(&self, marks: &[Mark], left: &[Mark]) -> bool {
        let Some(&(cell, digit)) = marks.first() else { return false };
        let covers = |within: &dyn Fn(Mark) -> bool| {
            marks.iter().all(|&mark| within(mark))
                && left.iter().all(|mark| !within(*mark) || marks.contains(mark))
        };
        let in_house =
            |house: &Vec<usize>| covers(&|mark: Mark| mark.1 == digit && house.contains(&mark.0));
        covers(&|mark| mark.0 == cell) || self.houses.iter().any(in_house)
    }

    fn members(&self, group: Group, left: &[Mark]) -> Vec<Mark> {
        let all = self.tables.members(group, self.tables.every()).map(Candidate::written);
        all.filter(|mark| left.contains(mark)).collect()
    }

    /// Whether each choice can have a member, with no two rivals, so that all of them pass a test.
    fn can_choose(
        &self,
        choices: &[Vec<Mark>],
        chosen: &mut Vec<Mark>,
        test: &mut dyn FnMut(&[Mark]) -> bool,
    ) -> bool {
        let Some((first, rest)) = choices.split_first() else { return test(chosen) };
        first.iter().any(|&one| {
            let fits = chosen.iter().all(|&other| !self.are_rivals(one, other));
            chosen.push(one);
            let can = fits && self.can_choose(rest, chosen, test);
            chosen.pop();
            can
        })
    }

    /// `left` has the candidates, and the digit of each filled cell.
    pub(super) fn check(&self, step: &Deduction, left: &[Mark]) -> Verdict {
        let conclusions: Vec<_> = match &step.effect {
            Effect::Place(candidate) => vec![candidate.is(true)],
            Effect::Remove(gone) => gone.iter().map(|candidate| candidate.is(false)).collect(),
        };
        require(!conclusions.is_empty(), "no conclusion")?;
        conclusions.iter().try_for_each(|conclusion| match &step.why {
            Why::Chain(chain) => self.check_chain(chain, *conclusion, left),
            Why::Trial => Ok(()),
            why => self.check_pattern(why, *conclusion, left),
        })
    }

    /// With the conclusion denied, there is no way to settle just the groups that the step names;
    /// or each way breaks its rule, or gives a second solution.
    fn check_pattern(&self, why: &Why, conclusion: Fact, left: &[Mark]) -> Verdict {
        let named = self.named(why, left).into_iter();
        let mut choices = Vec::from_iter(named.map(|group| self.members(group, left)));
        require(choices.iter().all(|marks| self.are_exhaustive(marks, left)), "not a whole group")?;
        let mut chosen = Vec::from_iter((!conclusion.on).then_some(mark(&conclusion)));
        for marks in choices.iter_mut().filter(|_| conclusion.on) {
            marks.retain(|&one| one != mark(&conclusion));
        }
        let mut survives = |chosen: &[Mark]| match why {
            Why::Deadly(deadly) => !self.is_deadly(deadly, chosen, left),
            &Why::Rule(rule) => self.obeys(rule, chosen),
            _ => true,
        };
        require(!self.can_choose(&choices, &mut chosen, &mut survives), "the pattern allows it")
    }

    fn named(&self, why: &Why, left: &[Mark]) -> Vec<Group> {
        let g = &self.tables;
        let cells = |cells: CellSet| Vec::from_iter(cells.iter().map(Group::cell));
        let of_lock = |lock: &Lock| match lock.kind {
            LockKind::Naked => cells(lock.cells),
            _ => members(lock.within)
                .flat_map(|house| members(lock.digits).map(move |digit| g.places(house, digit)))
                .collect(),
        };
        match why {
            Why::Single(group) => vec![*group],
            Why::Lock(lock) | Why::Finned(lock) => of_lock(lock),
            Why::Direct(lock, group) => [of_lock(lock), vec![*group]].concat(),
            Why::TwoLocks(locks) => locks.iter().flat_map(of_lock).collect(),
            &Why::Wing { pivot, ends: [a, b] } => [pivot, a, b].map(Group::cell).into(),
            &Why::Aligned { base, witnesses } => cells(base | witnesses),
            &Why::Rule(rule) => cells(g.rules()[rule].area),
            Why::Colours { digits, pairs } => {
                let web = CellSet::union(pairs.iter().flatten().copied());
                let is_link = |&group: &Group| matches!(self.members(group, left)[..], [a, b] if web.has(a.0) && web.has(b.0));
                let places = g.houses().map(|house| g.places(house, digits.ilog2() as usize));
                if digits.is_power_of_two() { places.filter(is_link).collect() } else { cells(web) }
            }
            Why::Alternation(chain) => {
                let own = |link: &Strong| {
                    if link.set == 0 { vec![link.ends[0].group] } else { cells(link.set_cells(g)) }
                };
                chain.links.iter().flat_map(own).collect()
            }
            Why::Deadly(deadly) => {
                let escaping = deadly.escapes.iter().map(|one| Group::cell(one.cell())).collect();
                let own = if deadly.pair == 0 { escaping } else { cells(deadly.cells) };
                deadly.lock.iter().flat_map(of_lock).chain(own).collect()
            }
            Why::Chain(_) | Why::Trial => Vec::new(),
        }
    }

    /// Whether no escape is chosen, and without those the pattern's cells could be filled another way.
    fn is_deadly(&self, deadly: &Deadly, chosen: &[Mark], left: &[Mark]) -> bool {
        let escapes = Vec::from_iter(deadly.escapes.iter().map(|one| one.written()));
        let is_kept = |one: &&Mark| deadly.cells.has(one.0) && !escapes.contains(one);
        let rest = Vec::from_iter(left.iter().filter(is_kept));
        let count = |test: &dyn Fn(&Mark) -> bool| rest.iter().filter(|one| test(one)).count();
        let is_even = match deadly.pair {
            0 => rest.iter().all(|&&(cell, digit)| {
                let mut houses = self.houses.iter().filter(|house| house.contains(&cell));
                count(&|one| one.0 == cell) == 2
                    && houses
                        .all(|house| count(&|one| one.1 == digit && house.contains(&one.0)) == 2)
            }),
            pair => {
                let inside = |house: &Vec<usize>| {
                    house.iter().filter(|&&cell| deadly.cells.has(cell)).count()
                };
                count(&|one| pair >> (one.1 - 1) & 1 == 0) == 0
                    && self.houses.iter().all(|house| [0, 2].contains(&inside(house)))
            }
        };
        let is_free = |cell: usize| {
            let mut all = self.puzzle.rules.constraints().iter();
            let is_ruled = all.any(|one| one.cells.is_empty() || one.cells.contains(&cell));
            self.puzzle.cells[cell] == 0 && !is_ruled
        };
        is_even
            && deadly.cells.iter().all(is_free)
            && !escapes.iter().any(|one| chosen.contains(one))
    }

    /// Whether the solution, with these digits in place of its own, keeps the rule. A constraint
    /// says that for itself, and a sum is as it was.
    fn obeys(&self, rule: usize, chosen: &[Mark]) -> bool {
        let (rule, mut grid) = (&self.tables.rules()[rule], self.solution.to_vec());
        for &(cell, digit) in chosen.iter().filter(|one| rule.area.has(one.0)) {
            grid[cell] = digit;
        }
        if let Source::Leftovers { houses, cages, .. } = rule.source {
            let area = self.tables.cells_of(houses);
            let sum = |grid: &[u8], cells: CellSet| -> i32 {
                cells.iter().map(|cell| i32::from(grid[cell])).sum()
            };
            let covered = (area | rule.area) - (area & rule.area);
            assert_eq!(sum(self.solution, covered), cages);
            return sum(&grid, area) - sum(&grid, covered) == sum(self.solution, area) - cages;
        }
        let rules = &self.puzzle.rules;
        let scene = Scene { houses: &rules.houses(), constraints: rules.constraints() };
        // A rule for the whole grid is held to these cells alone: no digit bears on 100.
        (0..grid.len()).filter(|&cell| !rule.area.has(cell)).for_each(|cell| grid[cell] = 100);
        let is_inside = |cells: &[usize]| cells.iter().all(|&cell| rule.area.has(cell));
        let mut own = scene.constraints.iter().filter(|one| is_inside(&one.cells));
        own.all(|one| (one.kind.holds)(one, &scene, &grid))
    }

    fn check_chain(&self, chain: &Chain, conclusion: Fact, left: &[Mark]) -> Verdict {
        chain.branches.iter().try_for_each(|links| self.check_branch(links, left))?;
        let facts: Vec<_> = chain.branches[0].iter().map(|link| link.fact).collect();
        let (first, last) = (facts[0], facts[facts.len() - 1]);
        let assumed: Vec<_> = chain.branches.iter().map(|links| links[0].fact).collect();
        let all_conclude =
            chain.branches.iter().all(|links| links[links.len() - 1].fact == conclusion);
        match chain.basis {
            Basis::Contradiction(_) => {
                require(facts.contains(&!last) && conclusion == !first, "no contradiction")
            }
            Basis::Either(_) => {
                require(assumed == [first, !first] && all_conclude, "not both ways")
            }
            Basis::Each(_) => {
                let marks: Vec<_> = assumed.iter().map(mark).collect();
                let are_all =
                    assumed.iter().all(|fact| fact.on) && self.are_exhaustive(&marks, left);
                require(are_all && all_conclude, "not every way")
            }
        }
    }

    fn check_branch(&self, links: &[Link], left: &[Mark]) -> Verdict {
        for (index, Link { fact, cause }) in links.iter().enumerate() {
            let parents = cause.parents(&self.tables);
            let is_known = |parent: &Fact| links[..index].iter().any(|link| link.fact == *parent);
            require(parents.iter().all(is_known), "a cause comes after its effect")?;
            require(left.contains(&mark(fact)), "a node is not a candidate")?;
            let mut marks: Vec<_> = parents.iter().map(mark).collect();
            match cause {
                Cause::Assumed => require(index == 0, "a second assumption")?,
                Cause::Sees(by) => {
                    let is_weak = !fact.on && self.are_rivals(by.written(), mark(fact));
                    require(is_weak, "a bad weak link")?
                }
                Cause::Last(..) => {
                    require(!marks.contains(&mark(fact)), "its own cause")?;
                    marks.push(mark(fact));
                    require(fact.on && self.are_exhaustive(&marks, left), "a bad strong link")?;
                }
                Cause::Inner(inner) => {
                    let fewer: Vec<_> =
                        left.iter().copied().filter(|one| !marks.contains(one)).collect();
                    self.check(&inner.deduction, &fewer)?;
                    let is_ruled_out =
                        |placed: Candidate| self.are_rivals(placed.written(), mark(fact));
                    let follows = inner.deduction.placement().is_some_and(is_ruled_out)
                        || inner.deduction.removals().contains(&fact.candidate);
                    require(!fact.on && follows, "not what the inner step shows")?;
                }
            }
        }
        Ok(())
    }
}
