//! Picks out of a deduction what a reader needs, for any language to put into words.

use super::board::Board;
use super::candidate::{Candidate, Group, lowest};
use super::deduction::*;
use super::geometry::rule::Source;
use super::geometry::tables::Houses;
use super::techniques::rules::combinations;
use crate::model::cell_set::CellSet;
use crate::model::cells::members;
use crate::model::constraints::cage::CAGE;
use crate::model::short;
use crate::model::symbols::Spelling;
use crate::model::technique::Technique;
use crate::model::words::message::Square;
use crate::model::words::reasoning::*;

pub(super) struct Wording<'a> {
    /// Where the step was found.
    pub board: &'a Board,
    pub spelling: Spelling,
}

impl Wording<'_> {
    pub(super) fn whole(&self, step: &Deduction) -> Reasoning {
        match (&step.why, step.placement()) {
            (&Why::Single(group), Some(placed)) => match self.last(group) {
                Last::Place(area) if step.technique == Technique::FullHouse => {
                    Reasoning::LastBlank(self.entry(placed), area)
                }
                last => Reasoning::Single(self.entry(placed), last),
            },
            _ => Reasoning::Step(self.argument(step)),
        }
    }

    /// Where to look, without giving the step away.
    pub(super) fn place(&self, step: &Deduction) -> Reasoning {
        let g = &self.board.geometry;
        let at = |cells: CellSet| Vec::from_iter(self.cells(cells).into_iter().map(Area::Cell));
        let at_each =
            |all: &mut dyn Iterator<Item = Candidate>| at(CellSet::of(all.map(Candidate::cell)));
        Reasoning::LookAt(match &step.why {
            &Why::Single(group) => vec![
                g.house_of(group).map_or_else(|| self.around(group.index()), |house| g.name(house)),
            ],
            Why::Direct(lock, group) => {
                self.houses(lock.within | g.house_of(*group).map_or(0, |house| 1 << house))
            }
            Why::Lock(lock) | Why::Finned(lock) => self.houses(lock.within),
            Why::TwoLocks(locks) => self.houses(locks[0].within | locks[1].within),
            Why::Wing { pivot, .. } => at(CellSet::only(*pivot)),
            Why::Deadly(deadly) => at_each(&mut deadly.escapes.iter().copied()),
            Why::Aligned { base, .. } => at(*base),
            Why::Colours { pairs, .. } => {
                at(CellSet::of(pairs.iter().flat_map(|pair| pair[0].first())))
            }
            Why::Alternation(chain) => {
                at(chain.links[0].ends[0].cells(g) | chain.links[0].set_cells(g))
            }
            Why::Chain(chain) => {
                at_each(&mut chain.branches.iter().map(|links| links[0].fact.candidate))
            }
            &Why::Rule(rule) => match (g.rules()[rule].source, g.rules()[rule].area.first()) {
                (Source::Leftovers { houses, .. }, _) => self.houses(houses),
                (Source::Clue(area), _) => vec![area],
                (Source::Cage { .. }, cell) => {
                    vec![Area::Clue {
                        english: CAGE.english,
                        chinese: CAGE.chinese,
                        at: self.cell(cell.unwrap_or(0)),
                    }]
                }
            },
            Why::Trial => at_each(&mut step.placement().into_iter()),
        })
    }

    /// A cell's box, or else another of its houses.
    pub(super) fn around(&self, cell: usize) -> Area {
        let g = &self.board.geometry;
        let house =
            g.seats(Candidate::new(cell, 0)).iter().find_map(|&(group, _)| g.house_of(group));
        house.map_or(Area::Cell(self.cell(cell)), |house| g.name(house))
    }

    pub(super) fn entry(&self, candidate: Candidate) -> Entry {
        Entry(self.cell(candidate.cell()), self.digit(candidate.digit()))
    }

    fn argument(&self, step: &Deduction) -> Argument {
        let conclusion = match &step.effect {
            Effect::Place(candidate) => Conclusion::Place(self.entry(*candidate)),
            Effect::Remove(gone) => {
                let losing = |digit| {
                    CellSet::of(
                        gone.iter().filter(|one| one.digit() == digit).map(|one| one.cell()),
                    )
                };
                let mut groups: Vec<(u16, CellSet)> = Vec::new();
                for (digit, cells) in
                    (0..self.board.geometry.side).map(|digit| (1 << digit, losing(digit)))
                {
                    match groups.iter_mut().find(|group| group.1 == cells) {
                        Some(group) => group.0 |= digit,
                        None => groups.extend((!cells.is_empty()).then_some((digit, cells))),
                    }
                }
                Conclusion::Remove(
                    groups
                        .into_iter()
                        .map(|(digits, cells)| (self.digits(digits), self.cells(cells)))
                        .collect(),
                )
            }
        };
        let (technique, uniqueness_type) = (step.technique, step.uniqueness_type());
        Argument { conclusion, reason: self.reason(step), technique, uniqueness_type }
    }

    fn reason(&self, step: &Deduction) -> Reason {
        let (g, candidates) = (&self.board.geometry, self.board.cells());
        match &step.why {
            Why::Single(_) => {
                unreachable!("a single is its own sentence, and is never inside a chain")
            }
            Why::Lock(lock) => self.locked(lock),
            Why::Direct(lock, group) => {
                let (Entry(_, digit), house) =
                    (self.entry(g.first(*group, 1)), g.house_of(*group).unwrap_or(0));
                Reason::Direct { lock: Box::new(self.locked(lock)), digit, area: g.name(house) }
            }
            Why::Finned(lock) if lock.across == 0 => Reason::SharedPeer(self.subset(lock)),
            Why::Finned(lock) => Reason::Finned {
                fish: Box::new(self.locked(lock)),
                fins: self.claim(lock.cells - g.cells_of(lock.across), lowest(lock.digits)),
            },
            &Why::Wing { pivot, ends } => {
                let shared = candidates[ends[0]] & candidates[ends[1]];
                let mut cases = ends.map(|end| (lowest(candidates[end] & !shared), end));
                short::sort(&mut cases);
                Reason::Wing {
                    pivot: self.cell(pivot),
                    cases: cases.map(|(digit, end)| (self.digit(digit), self.cell(end))),
                    shared: self.digit(lowest(shared)),
                    pivot_may_be_shared: candidates[pivot] & shared != 0,
                }
            }
            Why::Deadly(deadly) => self.deadly(deadly),
            &Why::Aligned { base, witnesses } => Reason::Aligned {
                base: self.cells(base),
                witnesses: witnesses
                    .iter()
                    .map(|cell| (self.cell(cell), self.digits(candidates[cell])))
                    .collect(),
            },
            Why::Colours { digits, pairs } => {
                let [first, second] =
                    [0, pairs.len() - 1].map(|web| pairs[web].map(|colour| self.cells(colour)));
                let is_a_colour = step.removals().iter().all(|one| pairs[0][0].has(one.cell()));
                match (&self.digits(*digits)[..], pairs.len()) {
                    (&[digit], 1) => {
                        Reason::Colours { digit, web: first, other: None, is_a_colour }
                    }
                    (&[digit], _) => {
                        Reason::Colours { digit, web: first, other: Some(second), is_a_colour }
                    }
                    (pair, _) => Reason::RemotePair { pair: pair.into(), web: first },
                }
            }
            Why::TwoLocks(locks) => Reason::TwoLocks {
                cells: self.cells(locks[0].cells | locks[1].cells),
                locks: locks.each_ref().map(|lock| self.subset(lock)),
            },
            Why::Alternation(chain) => Reason::Alternation {
                links: chain.links.iter().map(|link| self.inference(link)).collect(),
                is_loop: chain.is_loop,
            },
            Why::Chain(chain) => self.chained(chain),
            Why::Rule(rule) => self.ruled(*rule, step),
            Why::Trial => Reason::Trial,
        }
    }

    fn locked(&self, lock: &Lock) -> Reason {
        match lock.kind {
            LockKind::Crossing => Reason::DigitInAreas {
                within: self.houses(lock.within),
                digit: self.digit(lowest(lock.digits)),
                across: self.houses(lock.across),
            },
            LockKind::Naked => Reason::CellsHoldDigits(self.subset(lock)),
            LockKind::Hidden => Reason::DigitsInCells(self.subset(lock)),
        }
    }

    fn deadly(&self, deadly: &Deadly) -> Reason {
        let (escapes, digits) =
            (deadly.escapes.iter().map(|&one| self.entry(one)).collect(), self.digits(deadly.pair));
        let then = match &deadly.then {
            Escape::OneCell => Then::Nothing,
            Escape::OneDigit | Escape::Scattered => Then::SeesAll,
            Escape::Subset(lock) if lock.kind == LockKind::Naked => Then::Naked(self.subset(lock)),
            Escape::Subset(lock) => Then::Hidden(self.subset(lock), digits.clone()),
            Escape::Conjugate(lock) => Then::Conjugate(self.subset(lock)),
            Escape::Forced(lock) => {
                Then::Forced(self.houses(lock.within), self.digit(lowest(lock.digits)))
            }
        };
        match deadly.pair {
            0 => Reason::Grave { escapes, then },
            _ => Reason::Loop { cells: self.cells(deadly.cells), digits, escapes, then },
        }
    }

    fn ruled(&self, rule: usize, step: &Deduction) -> Reason {
        let rule = &self.board.geometry.rules()[rule];
        let cells = self.cells(rule.area);
        match rule.source {
            Source::Cage { total } => Reason::Cage {
                cells,
                total,
                sets: combinations(self.board, rule)
                    .into_iter()
                    .map(|set| self.digits(set))
                    .collect(),
                needed: step
                    .removals()
                    .first()
                    .filter(|_| step.technique == Technique::CageLock)
                    .map(|one| self.digit(one.digit())),
            },
            Source::Leftovers { houses, cages, .. } => {
                let (g, area) = (&self.board.geometry, self.board.geometry.cells_of(houses));
                let [innies, outies] =
                    [rule.area & area, rule.area - area].map(|cells| self.cells(cells));
                Reason::Leftovers {
                    houses: self.houses(houses),
                    whole: g.sum_of(area),
                    cages,
                    innies,
                    outies,
                }
            }
            Source::Clue(area) => Reason::Clue(area, cells),
        }
    }

    fn inference(&self, link: &Strong) -> Either {
        let g = &self.board.geometry;
        let ends = link.ends.map(|node| self.claim(node.cells(g), node.first(g).digit()));
        let set = link.set_cells(g);
        let held = set.iter().fold(0, |held, cell| held | self.board.cells()[cell]);
        Either {
            ends,
            last: self.last(link.ends[0].group),
            set: (held != 0).then(|| (self.cells(set), self.digits(held))),
        }
    }

    fn chained(&self, chain: &Chain) -> Reason {
        let branches = chain.branches.iter().map(|links| self.branch(links)).collect();
        let first = &chain.branches[0];
        let proof = match chain.basis {
            Basis::Contradiction => {
                Proof::Contradiction(self.entry(first[first.len() - 1].fact.candidate))
            }
            Basis::Either(_) => Proof::EitherWay,
            Basis::Each(group) => {
                Proof::Each(self.entry(self.board.geometry.first(group, 1)), self.last(group))
            }
        };
        Reason::Branches(branches, proof)
    }

    fn branch(&self, links: &[Link]) -> Branch {
        let moves = told(links).zip(told(links).skip(1)).map(|(before, Link { fact, cause })| {
            let comes_of_that = |link: &Link| {
                link.cause == before.cause && matches!(link.cause, Cause::Inner(_))
                    || link.cause == Cause::Sees(before.fact.candidate) && before.fact.on
                    || link.fact == before.fact
            };
            let parents = cause.parents(&self.board.geometry);
            let follows =
                links.iter().any(|link| parents.contains(&link.fact) && comes_of_that(link));
            let own = self.entry(fact.candidate);
            let told = match cause {
                Cause::Assumed => unreachable!("only the first link is assumed"),
                Cause::Sees(by) => Move::False(own, (!follows).then(|| self.entry(*by))),
                Cause::Last(group, _) => Move::True(own, self.last(*group)),
                Cause::Inner(inner) => {
                    let mut board = self.board.clone();
                    inner.premises.iter().for_each(|&premise| board.strike(premise));
                    Move::Inner(Wording { board: &board, ..*self }.argument(&inner.deduction))
                }
            };
            (told, follows)
        });
        Branch {
            entry: self.entry(links[0].fact.candidate),
            is_true: links[0].fact.on,
            moves: moves.collect(),
        }
    }

    fn last(&self, group: Group) -> Last {
        let g = &self.board.geometry;
        g.house_of(group).map_or(Last::Digit, |house| Last::Place(g.name(house)))
    }

    fn subset(&self, lock: &Lock) -> Subset {
        Subset {
            within: self.houses(lock.within),
            cells: self.cells(lock.cells),
            digits: self.digits(lock.digits),
        }
    }

    fn claim(&self, cells: CellSet, digit: usize) -> Claim {
        Claim(self.cells(cells), self.digit(digit))
    }

    fn cell(&self, cell: usize) -> Square {
        Square::new(cell, self.board.geometry.side)
    }

    pub(super) fn cells(&self, set: CellSet) -> Vec<Square> {
        set.iter().map(|cell| self.cell(cell)).collect()
    }

    fn houses(&self, set: Houses) -> Vec<Area> {
        members(set).map(|house| self.board.geometry.name(house)).collect()
    }

    fn digit(&self, digit: usize) -> Digit {
        Digit(digit as u8 + 1, self.spelling)
    }

    fn digits(&self, set: u16) -> Vec<Digit> {
        members(set).map(|digit| self.digit(digit)).collect()
    }
}

/// The links worth telling. A reader sees what a true candidate rules out, so that is told only of
/// the candidate that the branch ends on; and an inner step is told once.
pub(super) fn told(links: &[Link]) -> impl Iterator<Item = &Link> {
    let end = links[links.len() - 1].fact.candidate;
    links.iter().enumerate().filter_map(move |(index, link)| match link.cause {
        Cause::Sees(_) if link.fact.candidate != end => None,
        Cause::Inner(_) if links[index - 1].cause == link.cause => None,
        _ => Some(link),
    })
}
