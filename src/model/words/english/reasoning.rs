//! Hints and explanations in English.

use super::{clash, listed, technique, unit};
use crate::model::words::message::{Unit, joined};
use crate::model::words::reasoning::*;

pub(in crate::model::words) fn reasoning(said: &Reasoning) -> String {
    use Reasoning::*;
    match said {
        Single(entry, Last::Digit) => format!("{}: the only digit left for that cell", is(entry)),
        Single(entry, Last::Place(within)) => {
            format!("{}: the only place for {} in {}", is(entry), entry.1, unit(within))
        }
        LastBlank(entry, within) => format!("{}: the last blank of {}", is(entry), unit(within)),
        Step(step) => argument(step),
        LookAtUnits(within) => format!("look at {}", units(within)),
        LookAtCells(cells) => format!("look at {}", listed(cells)),
        Try(used, place) => format!("{}: {}", technique(*used), reasoning(place)),
        SomeWrongDigit(within) => format!("a digit in {} is wrong", unit(within)),
        WrongDigit(Entry(cell, digit)) => format!("the {digit} in {cell} is wrong"),
        SomeMissingCandidate(within) => {
            format!("a cell in {} has lost the candidate that is its answer", unit(within))
        }
        MissingCandidate(Entry(cell, digit)) => {
            format!("{cell} has lost the candidate {digit}, which is its answer")
        }
        Finished => "The grid is finished.".into(),
        Heading { line } => format!("Puzzle at line {line}"),
        NoSolution(Some(found)) => format!("It has no solution: {}.", clash(found)),
        NoSolution(None) => "It has no solution.".into(),
        SeveralSolutions => "It has several solutions, so no reasoning can finish it.".into(),
        Score { figures, hardest } => format!("Score: {figures} {}.", technique(*hardest)),
    }
}

fn argument(step: &Argument) -> String {
    let conclusion = match &step.conclusion {
        Conclusion::Place(entry) => is(entry),
        Conclusion::Remove(removals) => {
            let each = removals
                .iter()
                .map(|(digits, cells)| format!("{} from {}", listed(digits), listed(cells)));
            format!("remove {}", joined(each, "; "))
        }
    };
    let kind = step.uniqueness_type.map(|kind| format!(", type {kind}")).unwrap_or_default();
    format!("{conclusion}: {} ({}{kind})", reason(&step.reason), technique(step.technique))
}

fn reason(why: &Reason) -> String {
    use Reason::*;
    let each = |branches: &[Branch]| joined(branches.iter().map(branch), "; ");
    match why {
        DigitsInUnits { within, digits, across } => {
            format!("in {}, {} can only be in {}", units(within), listed(digits), units(across))
        }
        CellsHoldDigits(Subset { unit: within, cells, digits }) => {
            format!("in {}, {} can only be {}", unit(within), listed(cells), listed(digits))
        }
        DigitsInCells(Subset { unit: within, cells, digits }) => {
            format!("in {}, {} can only be in {}", unit(within), listed(digits), listed(cells))
        }
        Direct { lock, digit, unit: within } => {
            format!("{}, which leaves one place for {digit} in {}", reason(lock), unit(within))
        }
        Wing { pivot, cases: [(x, a), (y, b)], shared: z, pivot_may_be_shared } => {
            let cases = format!("if it is {x}, {a} is {z}; if it is {y}, {b} is {z}");
            match pivot_may_be_shared {
                false => format!(
                    "{pivot} is {x} or {y}; {cases}; so no cell that sees {a} and {b} is {z}"
                ),
                true => format!(
                    "{pivot} is {x}, {y} or {z}; {cases}; so no cell that sees all three is {z}"
                ),
            }
        }
        Loop { cells, digits, escapes, then: next } => format!(
            "if {} held only {}, those could change places and give a second solution; so {}{}",
            listed(cells),
            listed(digits),
            joined(escapes.iter().map(is), " or "),
            then(next)
        ),
        Grave { escapes, then: next } => format!(
            "{}, or else every blank has two candidates and each of those has two places in every \
             house, which gives two solutions or none{}",
            joined(escapes.iter().map(is), " or "),
            then(next)
        ),
        Aligned { base, witnesses } => format!(
            "any way to fill {} that uses what is removed repeats a digit in a house, or leaves \
             nothing for {}",
            listed(base),
            joined(
                witnesses.iter().map(|(cell, digits)| format!("{cell} ({})", joined(digits, ", "))),
                " or "
            )
        ),
        OneEndIsTrue { branch: chain, end } => {
            format!(
                "{}; so {} or {}, and each rules that out",
                branch(chain),
                is(&chain.entry),
                is(end)
            )
        }
        Cycle(chain) => format!(
            "{}, which closes a loop; if {}, the loop runs the other way; and each way rules that out",
            branch(chain),
            is(&chain.entry)
        ),
        Contradiction { branch: chain, about: Entry(cell, digit) } => {
            format!("{}; but {cell} cannot both be and not be {digit}", branch(chain))
        }
        EitherWay(branches) => each(branches),
        EachDigit { cell, branches } => format!("{cell} must hold a digit; {}", each(branches)),
        EachPlace { digit, unit: within, branches } => {
            format!("{} must hold {digit} somewhere; {}", unit(within), each(branches))
        }
    }
}

fn then(next: &Then) -> String {
    match next {
        Then::Nothing => String::new(),
        Then::SeesAll => "; each of those rules that out".into(),
        Then::Naked(Subset { unit: within, cells, digits }) => {
            format!("; with {}, that uses up {} in {}", listed(cells), listed(digits), unit(within))
        }
        Then::Hidden(Subset { unit: within, cells, digits }, pair) => format!(
            "; so at most one of those two cells is {}; and in {}, {} have no other place but {}",
            joined(pair, " or "),
            unit(within),
            listed(digits),
            listed(cells)
        ),
        Then::Conjugate(Subset { unit: within, cells, digits }) => format!(
            "; and in {}, {} can only be in {}; which fills both those cells",
            unit(within),
            listed(digits),
            joined(cells, " or ")
        ),
    }
}

fn branch(Branch { entry, is_true, moves }: &Branch) -> String {
    let told = |next: &Move| match next {
        Move::True(entry, Last::Digit) => format!("{} (its last digit)", is(entry)),
        Move::True(entry, Last::Place(within)) => {
            format!("{} (the last place in {})", is(entry), unit(within))
        }
        Move::False(entry, None) => is_not(entry),
        Move::False(entry, Some(by)) => format!("{} (since {})", is_not(entry), is(by)),
        Move::Inner(step) => format!("[{}]", argument(step)),
    };
    let each = moves.iter().map(|(next, follows)| {
        format!(", {} {}", if *follows { "then" } else { "and also" }, told(next))
    });
    let consequences =
        if moves.is_empty() { ", that is already so".into() } else { joined(each, "") };
    format!("if {}{consequences}", if *is_true { is(entry) } else { is_not(entry) })
}

fn is(Entry(cell, digit): &Entry) -> String {
    format!("{cell} is {digit}")
}

fn is_not(Entry(cell, digit): &Entry) -> String {
    format!("{cell} is not {digit}")
}

fn units(units: &[Unit]) -> String {
    listed(units.iter().map(unit))
}
