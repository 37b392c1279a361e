//! Checks a chain link by link, from the rules alone. It shares no code with the finders: it has
//! its own geometry, and reads nothing of theirs but the finished step.

use crate::model::candidate::{Candidate, Fact};
use crate::model::deduction::{Basis, Cause, Chain, Deduction, Effect, Link, Lock, LockKind, Why};

/// A cell and a digit from 1.
type Mark = (usize, u8);
type Verdict = Result<(), &'static str>;

fn require(holds: bool, fault: &'static str) -> Verdict {
    if holds { Ok(()) } else { Err(fault) }
}

fn houses(cell: usize) -> [usize; 3] {
    let (row, column) = (cell / 9, cell % 9);
    [row, 9 + column, 18 + row / 3 * 3 + column / 3]
}

fn are_rivals(a: Mark, b: Mark) -> bool {
    let share_a_house = (0..3).any(|kind| houses(a.0)[kind] == houses(b.0)[kind]);
    a != b && (a.0 == b.0 || a.1 == b.1 && share_a_house)
}

/// Whether `marks` are all that is left of one cell, or of one digit in one house.
fn are_exhaustive(marks: &[Mark], left: &[Mark]) -> bool {
    let (cell, digit) = marks[0];
    let covers = |within: &dyn Fn(Mark) -> bool| {
        marks.iter().all(|&mark| within(mark))
            && left.iter().all(|mark| !within(*mark) || marks.contains(mark))
    };
    let in_house = |house| covers(&|mark: Mark| mark.1 == digit && houses(mark.0).contains(&house));
    covers(&|mark| mark.0 == cell) || houses(cell).into_iter().any(in_house)
}

fn mark(fact: &Fact) -> Mark {
    fact.candidate.written()
}

/// Checks a chain, or a pattern of the kinds that chains use, among the candidates `left`.
pub(super) fn check(step: &Deduction, left: &[Mark]) -> Verdict {
    let conclusions: Vec<_> = match &step.effect {
        Effect::Place(candidate) => vec![candidate.is(true)],
        Effect::Remove(gone) => gone.iter().map(|candidate| candidate.is(false)).collect(),
    };
    require(!conclusions.is_empty(), "no conclusion")?;
    conclusions.iter().try_for_each(|conclusion| match &step.why {
        Why::Chain(chain) => check_chain(chain, *conclusion, left),
        Why::Lock(lock) => check_lock(lock, *conclusion, left),
        _ => Err("not a kind that chains use"),
    })
}

fn check_chain(chain: &Chain, conclusion: Fact, left: &[Mark]) -> Verdict {
    chain.branches.iter().try_for_each(|links| check_branch(links, left))?;
    let facts: Vec<_> = chain.branches[0].iter().map(|link| link.fact).collect();
    let (first, last) = (facts[0], facts[facts.len() - 1]);
    let assumed: Vec<_> = chain.branches.iter().map(|links| links[0].fact).collect();
    let all_conclude = chain.branches.iter().all(|links| links[links.len() - 1].fact == conclusion);
    let rules_out = |fact: &Fact| !conclusion.on && are_rivals(mark(fact), mark(&conclusion));
    match chain.basis {
        Basis::Ends => require(
            !first.on && last.on && rules_out(&first) && rules_out(&last),
            "an end is not seen",
        ),
        Basis::Cycle => {
            // Only a single file of links can be read backwards.
            let links = &chain.branches[0];
            let in_file = links.windows(2).all(|pair| pair[1].cause.parents() == [pair[0].fact]);
            require(
                in_file && !first.on && last.on && are_rivals(mark(&first), mark(&last)),
                "not a cycle",
            )?;
            let one_way = |on: bool| facts.iter().any(|fact| fact.on == on && rules_out(fact));
            require(one_way(true) && one_way(false), "not false both ways round")
        }
        Basis::Contradiction => {
            require(facts.contains(&!last) && conclusion == !first, "no contradiction")
        }
        Basis::Either(_) => require(assumed == [first, !first] && all_conclude, "not both ways"),
        Basis::Each(_) => {
            let marks: Vec<_> = assumed.iter().map(mark).collect();
            let are_true = assumed.iter().all(|fact| fact.on);
            require(are_true && are_exhaustive(&marks, left) && all_conclude, "not every way")
        }
    }
}

fn check_branch(links: &[Link], left: &[Mark]) -> Verdict {
    for (index, Link { fact, cause }) in links.iter().enumerate() {
        let parents = cause.parents();
        let is_known = |parent: &Fact| links[..index].iter().any(|link| link.fact == *parent);
        require(parents.iter().all(is_known), "a cause comes after its effect")?;
        require(left.contains(&mark(fact)), "a node is not a candidate")?;
        let mut marks: Vec<_> = parents.iter().map(mark).collect();
        match cause {
            Cause::Assumed => require(index == 0, "a second assumption")?,
            Cause::Sees(by) => {
                require(!fact.on && are_rivals(by.written(), mark(fact)), "a bad weak link")?
            }
            Cause::Last(..) => {
                require(!marks.contains(&mark(fact)), "its own cause")?;
                marks.push(mark(fact));
                require(fact.on && are_exhaustive(&marks, left), "a bad strong link")?;
            }
            Cause::Inner(inner) => {
                let fewer: Vec<_> =
                    left.iter().copied().filter(|one| !marks.contains(one)).collect();
                check(&inner.deduction, &fewer)?;
                let is_ruled_out = |placed: Candidate| are_rivals(placed.written(), mark(fact));
                let follows = inner.deduction.placement().is_some_and(is_ruled_out)
                    || inner.deduction.removals().contains(&fact.candidate);
                require(!fact.on && follows, "not what the inner step shows")?;
            }
        }
    }
    Ok(())
}

fn check_lock(lock: &Lock, conclusion: Fact, left: &[Mark]) -> Verdict {
    let is_in = |set: u32, cell: usize| houses(cell).iter().any(|house| set >> house & 1 != 0);
    let (is_own, has) = (
        |cell: usize| lock.cells >> cell & 1 != 0,
        |digit: u8| lock.digits >> (digit - 1) & 1 != 0,
    );
    let is_square =
        lock.cells.count_ones() == lock.digits.count_ones() && lock.within.count_ones() == 1;
    let is_within = (0..81).all(|cell| !is_own(cell) || is_in(lock.within, cell));
    let places = || left.iter().filter(|&&(cell, digit)| has(digit) && is_in(lock.within, cell));
    let (cell, digit) = mark(&conclusion);
    let holds = match lock.kind {
        LockKind::Crossing => {
            let are_parallel = lock.within.trailing_zeros() / 9 == lock.within.ilog2() / 9;
            let is_even = lock.digits.count_ones() == 1
                && lock.within.count_ones() == lock.across.count_ones();
            let is_covered = places().all(|&(cell, _)| is_in(lock.across, cell));
            are_parallel
                && is_even
                && is_covered
                && has(digit)
                && is_in(lock.across, cell)
                && !is_in(lock.within, cell)
        }
        LockKind::Naked => {
            let is_naked = left.iter().all(|&(cell, digit)| !is_own(cell) || has(digit));
            is_square
                && is_within
                && is_naked
                && has(digit)
                && is_in(lock.within, cell)
                && !is_own(cell)
        }
        LockKind::Hidden => {
            is_square && places().all(|&(cell, _)| is_own(cell)) && is_own(cell) && !has(digit)
        }
    };
    require(holds && !conclusion.on, "a bad pattern")
}
