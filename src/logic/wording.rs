//! Picks out of a deduction what a reader needs, for any language to put into words.

use crate::model::candidate::{Candidate, Group};
use crate::model::cells::{members, only};
use crate::model::deduction::*;
use crate::model::grid::{CELLS, units_of};
use crate::model::short;
use crate::model::technique::Technique;
use crate::model::words::message::{Cell, Unit};
use crate::model::words::reasoning::*;

/// The whole step, which was found among `candidates`.
pub(super) fn whole(step: &Deduction, candidates: &[u16; CELLS]) -> Reasoning {
    match (&step.why, step.placement()) {
        (&Why::Single(group), Some(placed)) => match last(group) {
            Last::Place(unit) if step.technique == Technique::FullHouse => {
                Reasoning::LastBlank(entry(placed), unit)
            }
            last => Reasoning::Single(entry(placed), last),
        },
        _ => Reasoning::Step(argument(step, candidates)),
    }
}

/// Where to look, without giving the step away.
pub(super) fn place(step: &Deduction) -> Reasoning {
    let in_cells = |set: u128| Reasoning::LookAtCells(cells(set));
    match &step.why {
        Why::Single(group) => {
            let unit = group.unit().unwrap_or_else(|| units_of(group.index())[2]);
            Reasoning::LookAtUnits(units(1 << unit))
        }
        Why::Direct(lock, group) => {
            Reasoning::LookAtUnits(units(lock.within | group.unit().map_or(0, |unit| 1 << unit)))
        }
        Why::Lock(lock) => Reasoning::LookAtUnits(units(lock.within)),
        Why::Wing { pivot, .. } => in_cells(only(*pivot)),
        Why::Deadly(deadly) => in_cells(cells_with(deadly.escapes.iter().copied())),
        Why::Aligned { base, .. } => in_cells(*base),
        Why::Chain(chain) => {
            in_cells(cells_with(chain.branches.iter().map(|links| links[0].fact.candidate)))
        }
    }
}

pub(super) fn entry(candidate: Candidate) -> Entry {
    let (cell, digit) = candidate.written();
    Entry(Cell(cell), digit)
}

fn argument(step: &Deduction, candidates: &[u16; CELLS]) -> Argument {
    let conclusion = match &step.effect {
        Effect::Place(candidate) => Conclusion::Place(entry(*candidate)),
        Effect::Remove(gone) => {
            let losing: [_; 9] = std::array::from_fn(|digit| {
                cells_with(gone.iter().copied().filter(|one| one.digit() == digit))
            });
            let firsts = (0..9)
                .filter(|&digit| losing[digit] != 0 && !losing[..digit].contains(&losing[digit]));
            let lost = |set: u128| {
                (1..=9).filter(|&digit| losing[usize::from(digit) - 1] == set).collect()
            };
            Conclusion::Remove(
                firsts.map(|digit| (lost(losing[digit]), cells(losing[digit]))).collect(),
            )
        }
    };
    let (technique, uniqueness_type) = (step.technique, step.uniqueness_type());
    Argument { conclusion, reason: reason(step, candidates), technique, uniqueness_type }
}

fn reason(step: &Deduction, candidates: &[u16; CELLS]) -> Reason {
    let lowest = |set: u16| set.trailing_zeros() as u8 + 1;
    match &step.why {
        Why::Single(_) => unreachable!("a single is its own sentence, and is never inside a chain"),
        Why::Lock(lock) => locked(lock),
        Why::Direct(lock, group) => {
            let (digit, unit) = (group.first(1).written().1, group.unit().unwrap_or_default());
            Reason::Direct { lock: Box::new(locked(lock)), digit, unit: Unit::new(unit) }
        }
        &Why::Wing { pivot, ends } => {
            let shared = candidates[ends[0]] & candidates[ends[1]];
            let mut cases = ends.map(|end| (lowest(candidates[end] & !shared), Cell(end)));
            short::sort_by_key(&mut cases, |&(digit, _)| digit);
            Reason::Wing {
                pivot: Cell(pivot),
                cases,
                shared: lowest(shared),
                pivot_may_be_shared: candidates[pivot] & shared != 0,
            }
        }
        Why::Deadly(deadly) => {
            let escapes = deadly.escapes.iter().copied().map(entry).collect();
            let pair = members(deadly.cells).fold(!0, |all, cell| all & candidates[cell]);
            let then = match &deadly.then {
                Escape::OneCell => Then::Nothing,
                Escape::OneDigit => Then::SeesAll,
                Escape::Subset(lock) if lock.kind == LockKind::Naked => Then::Naked(subset(lock)),
                Escape::Subset(lock) => Then::Hidden(subset(lock), digits(pair)),
                Escape::Conjugate(lock) => Then::Conjugate(subset(lock)),
            };
            if step.technique == Technique::Bug {
                return Reason::Grave { escapes, then };
            }
            Reason::Loop { cells: cells(deadly.cells), digits: digits(pair), escapes, then }
        }
        &Why::Aligned { base, witnesses } => Reason::Aligned {
            base: cells(base),
            witnesses: members(witnesses)
                .map(|cell| (Cell(cell), digits(candidates[cell])))
                .collect(),
        },
        Why::Chain(chain) => chained(chain, candidates),
    }
}

fn locked(lock: &Lock) -> Reason {
    match lock.kind {
        LockKind::Crossing => Reason::DigitsInUnits {
            within: units(lock.within),
            digits: digits(lock.digits),
            across: units(lock.across),
        },
        LockKind::Naked => Reason::CellsHoldDigits(subset(lock)),
        LockKind::Hidden => Reason::DigitsInCells(subset(lock)),
    }
}

fn chained(chain: &Chain, candidates: &[u16; CELLS]) -> Reason {
    let each = || chain.branches.iter().map(|links| branch(links, candidates)).collect();
    let first = &chain.branches[0];
    let (branch, end) =
        (|| branch(first, candidates), entry(first[first.len() - 1].fact.candidate));
    match chain.basis {
        Basis::Ends => Reason::OneEndIsTrue { branch: branch(), end },
        Basis::Cycle => Reason::Cycle(branch()),
        Basis::Contradiction => Reason::Contradiction { branch: branch(), about: end },
        Basis::Either(_) => Reason::EitherWay(each()),
        Basis::Each(group) => match (last(group), entry(group.first(1))) {
            (Last::Digit, Entry(cell, _)) => Reason::EachDigit { cell, branches: each() },
            (Last::Place(unit), Entry(_, digit)) => {
                Reason::EachPlace { digit, unit, branches: each() }
            }
        },
    }
}

fn branch(links: &[Link], candidates: &[u16; CELLS]) -> Branch {
    let moves = told(links).zip(told(links).skip(1)).map(|(before, Link { fact, cause })| {
        let comes_of_that = |link: &Link| {
            link.cause == before.cause && matches!(link.cause, Cause::Inner(_))
                || link.cause == Cause::Sees(before.fact.candidate) && before.fact.on
                || link.fact == before.fact
        };
        let parents = cause.parents();
        let follows = links.iter().any(|link| parents.contains(&link.fact) && comes_of_that(link));
        let own = entry(fact.candidate);
        let told = match cause {
            Cause::Assumed => unreachable!("only the first link is assumed"),
            Cause::Sees(by) => Move::False(own, (!follows).then(|| entry(*by))),
            Cause::Last(group, _) => Move::True(own, last(*group)),
            Cause::Inner(inner) => Move::Inner(argument(&inner.deduction, candidates)),
        };
        (told, follows)
    });
    Branch {
        entry: entry(links[0].fact.candidate),
        is_true: links[0].fact.on,
        moves: moves.collect(),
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

fn last(group: Group) -> Last {
    group.unit().map_or(Last::Digit, |unit| Last::Place(Unit::new(unit)))
}

fn subset(lock: &Lock) -> Subset {
    let unit = Unit::new(lock.within.trailing_zeros() as usize);
    Subset { unit, cells: cells(lock.cells), digits: digits(lock.digits) }
}

fn cells_with(candidates: impl Iterator<Item = Candidate>) -> u128 {
    candidates.fold(0, |cells, candidate| cells | only(candidate.cell()))
}

fn cells(set: u128) -> Vec<Cell> {
    members(set).map(Cell).collect()
}

fn units(set: u32) -> Vec<Unit> {
    members(set).map(Unit::new).collect()
}

fn digits(set: u16) -> Vec<u8> {
    members(set).map(|digit| digit as u8 + 1).collect()
}
