//! Hints and explanations in English.

use super::misstatement::clue;
use super::{clash, listed, technique, unit};
use crate::model::words::message::{Square, joined};
use crate::model::words::reasoning::*;

pub(in crate::model::words) fn reasoning(said: &Reasoning) -> String {
    use Reasoning::*;
    match said {
        Single(entry, Last::Digit) => format!("{}: the only digit left for that cell", is(entry)),
        Single(entry, Last::Place(within)) => {
            format!("{}: the only place for {} in {}", is(entry), entry.1, area(within))
        }
        LastBlank(entry, within) => format!("{}: the last blank of {}", is(entry), area(within)),
        Step(step) => argument(step),
        LookAt(within) => format!("look at {}", areas(within)),
        Try(used, place) => format!("{}: {}", technique(*used), reasoning(place)),
        SomeWrongDigit(within) => format!("a digit in {} is wrong", area(within)),
        WrongDigit(Entry(cell, digit)) => format!("the {digit} in {cell} is wrong"),
        SomeMissingCandidate(within) => {
            format!("a cell in {} has lost the candidate that is its answer", area(within))
        }
        MissingCandidate(Entry(cell, digit)) => {
            format!("{cell} has lost the candidate {digit}, which is its answer")
        }
        Finished => "The grid is finished.".into(),
        Heading { line } => format!("Puzzle at line {line}"),
        Regions => "Its regions:".into(),
        Constraints(all) => {
            format!("Its rules:{}", joined(all.iter().map(|one| format!("\n  {}", clue(one))), ""))
        }
        NoSolution(Some(found)) => format!("It has no solution: {}.", clash(found)),
        NoSolution(None) => "It has no solution.".into(),
        SeveralSolutions => "It has several solutions, so no reasoning can finish it.".into(),
        Stuck => "The listed techniques get no further.".into(),
        Score { figures, hardest } => format!("Score: {figures} {}.", technique(*hardest)),
        Hardest(hardest, Ok(figures)) => {
            format!(
                "Hardest step: {}. Score, by Sudoku Explainer's own steps: {figures}.",
                technique(*hardest)
            )
        }
        Hardest(hardest, Err(grade)) => {
            format!("Hardest step: {}. Grade: {}.", technique(*hardest), grade.key())
        }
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
    let (name, clauses) = (technique(step.technique), clauses(step));
    match numbered(&clauses) {
        Some(lines) => format!("{conclusion} ({name}{kind}):{lines}"),
        None => format!("{conclusion}: {} ({name}{kind})", clauses.join("; ")),
    }
}

fn clauses(step: &Argument) -> Vec<String> {
    match (&step.reason, &step.conclusion) {
        (Reason::Alternation { links, is_loop }, _) => alternation(links, *is_loop),
        (Reason::Branches(branches, proof), _) => {
            let each = branches.iter().flat_map(branch);
            match proof {
                Proof::Contradiction(Entry(cell, digit)) => {
                    each.chain([format!("but {cell} cannot both be and not be {digit}")]).collect()
                }
                Proof::EitherWay => each.collect(),
                Proof::Each(Entry(cell, _), Last::Digit) => {
                    [format!("{cell} must hold a digit")].into_iter().chain(each).collect()
                }
                Proof::Each(Entry(_, digit), Last::Place(within)) => {
                    [format!("{} must hold {digit} somewhere", area(within))]
                        .into_iter()
                        .chain(each)
                        .collect()
                }
            }
        }
        (why, Conclusion::Place(_)) => vec![reason(why, "has another digit there")],
        (why, Conclusion::Remove(_)) => vec![reason(why, "uses what is removed")],
    }
}

/// `fails` is what a way to fill some cells would do to go against the conclusion.
fn reason(why: &Reason, fails: &str) -> String {
    use Reason::*;
    match why {
        DigitInAreas { within, digit, across } => {
            format!("in {}, {digit} can only be in {}", areas(within), areas(across))
        }
        CellsHoldDigits(Subset { within, cells, digits }) => {
            format!("in {}, {} can only be {}", areas(within), listed(cells), listed(digits))
        }
        DigitsInCells(Subset { within, cells, digits }) => {
            format!("in {}, {} can only be in {}", areas(within), listed(digits), listed(cells))
        }
        Direct { lock, digit, area: within } => {
            format!(
                "{}, which leaves one place for {digit} in {}",
                reason(lock, fails),
                area(within)
            )
        }
        SharedPeer(Subset { within, cells, digits }) => {
            format!(
                "in {}, {} can only be in {}, and each rules that out",
                areas(within),
                listed(digits),
                one_of(cells)
            )
        }
        Finned { fish, fins } => {
            format!(
                "unless {} (a fin), then {}; and either way rules that out",
                claim(fins),
                reason(fish, fails)
            )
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
            "if {} held only {}, those could change places and give a second solution{}",
            listed(cells),
            listed(digits),
            then(next, &format!("; so {}", joined(escapes.iter().map(is), " or ")))
        ),
        Grave { escapes, then: next } => format!(
            "{}, or else every blank has two candidates and each of those has two places in every \
             house, which gives two solutions or none{}",
            joined(escapes.iter().map(is), " or "),
            then(next, "")
        ),
        Aligned { base, witnesses } => format!(
            "any way to fill {} that {fails} repeats a digit in a house, or leaves nothing for {}",
            listed(base),
            joined(
                witnesses.iter().map(|(cell, digits)| format!("{cell} ({})", joined(digits, ", "))),
                " or "
            )
        ),
        RemotePair { pair, web: [one, other] } => format!(
            "these cells take {} by turns, so one digit is in {}, and the other in {}; a cell that sees both kinds has neither",
            listed(pair),
            listed(one),
            listed(other)
        ),
        Colours { digit, web, other, is_a_colour } => {
            let either = |[one, other]: &[Vec<Square>; 2], [a, b]: [char; 2]| {
                format!("either in {} ({a}) or in {} ({b})", listed(one), listed(other))
            };
            let more =
                other.iter().map(|other| format!(", and likewise {}", either(other, ['C', 'D'])));
            let point = match (other, is_a_colour) {
                (None, true) => "two cells of A see each other, so A is false",
                (None, false) => "A and B each rule that out",
                (Some(_), true) => "A sees both C and D, so A is false",
                (Some(_), false) => "A sees C, so B or D is true, and each rules that out",
            };
            format!(
                "by houses where it has two places, {digit} is {}{}; {point}",
                either(web, ['A', 'B']),
                joined(more, "")
            )
        }
        TwoLocks { cells, locks } => {
            let [one, other] = locks
                .each_ref()
                .map(|lock| format!("{} in {}", listed(&lock.digits), areas(&lock.within)));
            format!(
                "{} can hold only {one}, and {other}; that is just enough to fill them, so they use them all",
                listed(cells)
            )
        }
        Cage { cells, total, sets, needed } => {
            let ways = match sets.len() {
                0 => "in no way".into(),
                1..=MOST_SETS => {
                    format!("only as {}", joined(sets.iter().map(|set| joined(set, "+")), " or "))
                }
                many => format!("in {many} ways"),
            };
            let point = match needed {
                Some(digit) => format!(
                    "so it holds {digit}, and each place for that in the cage rules that out"
                ),
                None => format!("and no way to fill it {fails}"),
            };
            format!("the cage {} can make {total} {ways}, {point}", joined(cells, " "))
        }
        Leftovers { houses, whole, cages, innies, outies } => {
            let [inside, outside] = [innies, outies].map(|cells| joined(cells, " + "));
            let (which, sum) = match (&innies[..], &outies[..]) {
                (_, []) => ("wholly inside", format!("{inside} = {}", whole - cages)),
                ([], _) => ("that reach in", format!("{outside} = {}", cages - whole)),
                _ => (
                    "at least half inside",
                    format!("{inside} - {} = {}", joined(outies, " - "), whole - cages),
                ),
            };
            format!(
                "the sum of {} is {whole}, and that of the cages {which} is {cages}; so {sum}, and no way to make that {fails}",
                areas(houses)
            )
        }
        Clue(rule, cells) => {
            format!("no way to fill {} that obeys {} {fails}", listed(cells), area(rule))
        }
        Trial => "a search shows that any other digit there leaves no solution".into(),
        Alternation { .. } | Branches(..) => String::new(),
    }
}

/// `escapes` tells that one of those is true.
fn then(next: &Then, escapes: &str) -> String {
    match next {
        Then::Nothing => escapes.into(),
        Then::SeesAll => format!("{escapes}; each of those rules that out"),
        Then::Naked(Subset { within, cells, digits }) => {
            format!(
                "{escapes}; with {}, that uses up {} in {}",
                listed(cells),
                listed(digits),
                areas(within)
            )
        }
        Then::Hidden(Subset { within, cells, digits }, pair) => format!(
            "{escapes}; so at most one of those two cells is {}; and in {}, {} have no other place but {}",
            joined(pair, " or "),
            areas(within),
            listed(digits),
            listed(cells)
        ),
        Then::Conjugate(Subset { within, cells, digits }) => format!(
            "{escapes}; and in {}, {} can only be in {}; which fills both those cells",
            areas(within),
            listed(digits),
            one_of(cells)
        ),
        Then::Forced(within, digit) => {
            format!(
                "; in {}, {digit} has no place but those cells, so what is removed would bring that about",
                areas(within)
            )
        }
    }
}

fn alternation(links: &[Either], is_loop: bool) -> Vec<String> {
    let told = |(index, Either { ends: [from, to], last, set }): (usize, &Either)| {
        let why = match (set, last) {
            (Some((cells, digits)), _) => format!("{} hold only {}", listed(cells), listed(digits)),
            (None, Last::Digit) => "its last digit".into(),
            (None, Last::Place(within)) => format!("no other place in {}", area(within)),
        };
        let (opening, link) = if index == 0 { ("if", ",") } else { ("then", ", so") };
        let next =
            if to.0.len() == 1 && from.0 == to.0 { format!("it is {}", to.1) } else { claim(to) };
        format!("{opening} {}{link} {next} ({why})", denial(from))
    };
    let (first, last) = (&links[0].ends[0], &links[links.len() - 1].ends[1]);
    let ending = match is_loop {
        true => format!(
            "that closes a loop, which runs the other way if {}, and each way rules that out",
            claim(first)
        ),
        false if first == last && first.0.len() == 1 => format!("so {} in any case", claim(first)),
        false => format!("so {}, or else {}; each rules that out", claim(first), claim(last)),
    };
    links.iter().enumerate().map(told).chain([ending]).collect()
}

fn branch(Branch { entry, is_true, moves }: &Branch) -> Vec<String> {
    let told = |next: &Move| match next {
        Move::True(entry, Last::Digit) => format!("{} (its last digit)", is(entry)),
        Move::True(entry, Last::Place(within)) => {
            format!("{} (the last place in {})", is(entry), area(within))
        }
        Move::False(entry, None) => is_not(entry),
        Move::False(entry, Some(by)) => format!("{} (since {})", is_not(entry), is(by)),
        Move::Inner(step) => argument(step),
    };
    let each = moves.iter().map(|(next, follows)| {
        format!("{} {}", if *follows { "then" } else { "and also" }, told(next))
    });
    let assumed = if *is_true { is(entry) } else { is_not(entry) };
    let opening = format!(
        "suppose {assumed}{}",
        if moves.is_empty() { ", and that is already so" } else { "" }
    );
    [opening].into_iter().chain(each).collect()
}

fn is(Entry(cell, digit): &Entry) -> String {
    format!("{cell} is {digit}")
}

fn is_not(Entry(cell, digit): &Entry) -> String {
    format!("{cell} is not {digit}")
}

fn claim(Claim(cells, digit): &Claim) -> String {
    format!("{}{} is {digit}", if cells.len() > 1 { "one of " } else { "" }, listed(cells))
}

fn denial(Claim(cells, digit): &Claim) -> String {
    format!("{} {} not {digit}", listed(cells), if cells.len() > 1 { "are" } else { "is" })
}

fn one_of(cells: &[Square]) -> String {
    joined(cells, " or ")
}

fn area(area: &Area) -> String {
    match area {
        Area::House(house) => unit(house),
        Area::Cell(cell) => cell.to_string(),
        Area::Clue { english, at, .. } => format!("the {english} at {at}"),
    }
}

fn areas(areas: &[Area]) -> String {
    listed(areas.iter().map(area))
}
