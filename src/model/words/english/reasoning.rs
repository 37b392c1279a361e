//! Hints and explanations in English.

use super::misstatement::clue;
use super::{clash, listed, technique, unit};
use crate::model::words::message::joined;
use crate::model::words::reasoning::{Area, Reasoning, numbered};

pub(in crate::model::words) fn reasoning(said: &Reasoning) -> String {
    use Reasoning::*;
    match said {
        List(items) => listed(items),
        Alternatives(items) => items.join(" or "),
        Areas(all) => listed(all.iter().map(area)),
        Is(cell, digit) => format!("{cell} is {digit}"),
        IsNot(cell, digit) => format!("{cell} is not {digit}"),
        OneIs(cells, digit) => format!("one of {cells} is {digit}"),
        NoneIs(cells, digit) => format!("{cells} are not {digit}"),
        ItIs(_, digit) => format!("it is {digit}"),
        Because(fact, why) => format!("{fact} ({why})"),

        OnlyDigit(fact) => format!("{fact}: the only digit left for that cell"),
        OnlyPlace(fact, digit, at) => format!("{fact}: the only place for {digit} in {}", area(at)),
        LastBlank(fact, at) => format!("{fact}: the last blank of {}", area(at)),
        Argument(conclusion, clauses, used, kind) => {
            let name = technique(*used);
            let kind = kind.map(|kind| format!(", type {kind}")).unwrap_or_default();
            match numbered(clauses) {
                Some(lines) => format!("{conclusion} ({name}{kind}):{lines}"),
                None => format!("{conclusion}: {} ({name}{kind})", clauses.join("; ")),
            }
        }
        Remove(removals) => {
            let each = removals.iter().map(|(digits, cells)| format!("{digits} from {cells}"));
            format!("remove {}", joined(each, "; "))
        }
        LookAt(all) => format!("look at {}", listed(all.iter().map(area))),
        Try(used, place) => format!("{}: {place}", technique(*used)),
        SomeWrongDigit(at) => format!("a digit in {} is wrong", area(at)),
        WrongDigit(cell, digit) => format!("the {digit} in {cell} is wrong"),
        SomeMissingCandidate(at) => {
            format!("a cell in {} has lost the candidate that is its answer", area(at))
        }
        MissingCandidate(cell, digit) => {
            format!("{cell} has lost the candidate {digit}, which is its answer")
        }

        DigitInHouses(own, digit, others) => format!("in {own}, {digit} can only be in {others}"),
        CellsHoldDigits(own, cells, digits) => format!("in {own}, {cells} can only be {digits}"),
        DigitsInCells(own, digits, cells) => format!("in {own}, {digits} can only be in {cells}"),
        LeavesOnePlace(lock, digit, house) => {
            format!("{lock}, which leaves one place for {digit} in {house}")
        }
        SharedPeer(house, digit, cells) => {
            format!("in {house}, {digit} can only be in {cells}, and each rules that out")
        }
        Finned(fin, fish) => {
            format!("unless {fin} (a fin), then {fish}; and either way rules that out")
        }
        XyWing(pivot, [(x, a), (y, b)], z) => format!(
            "{pivot} is {x} or {y}; if it is {x}, {a} is {z}; if it is {y}, {b} is {z}; \
             so no cell that sees {a} and {b} is {z}"
        ),
        XyzWing(pivot, [(x, a), (y, b)], z) => format!(
            "{pivot} is {x}, {y} or {z}; if it is {x}, {a} is {z}; if it is {y}, {b} is {z}; \
             so no cell that sees all three is {z}"
        ),
        TwoLocks(cells, [(digits, house), (others, other_house)]) => format!(
            "{cells} can hold only {digits} in {house}, and {others} in {other_house}; \
             that is just enough to fill them, so they use them all"
        ),
        RemotePair(pair, [a, b]) => format!(
            "these cells take {pair} by turns, so one digit is in {a}, and the other in {b}; \
             a cell that sees both kinds has neither"
        ),
        Colours(digit, [a, b]) => {
            format!("by houses where it has two places, {digit} is either in {a} (A) or in {b} (B)")
        }
        TwoWebs(first, [c, d]) => format!("{first}, and likewise either in {c} (C) or in {d} (D)"),
        ColourSeesItself => "two cells of A see each other, so A is false".into(),
        SeesBothColours => "A and B each rule that out".into(),
        ColourSeesWeb => "A sees both C and D, so A is false".into(),
        ColoursMeet => "A sees C, so B or D is true, and each rules that out".into(),

        CouldSwap(cells, pair) => format!(
            "if {cells} held only {pair}, those could change places and give a second solution"
        ),
        So(escapes) => format!("so {escapes}"),
        Grave(escapes) => format!(
            "{escapes}, or else every blank has two candidates and each of those has two places in \
             every house, which gives two solutions or none"
        ),
        EachEscape => "each of those rules that out".into(),
        UsesUp(cells, digits, houses) => format!("with {cells}, that uses up {digits} in {houses}"),
        AtMostOne(pair, house, digits, cells) => format!(
            "so at most one of those two cells is {pair}; \
             and in {house}, {digits} have no other place but {cells}"
        ),
        FillsBoth(house, digit, cells) => {
            format!("and in {house}, {digit} can only be in {cells}; which fills both those cells")
        }
        Forced(houses, digit) => format!(
            "in {houses}, {digit} has no place but those cells, \
             so what is removed would bring that about"
        ),

        HasAnotherDigit => "has another digit there".into(),
        UsesWhatGoes => "uses what is removed".into(),
        Aligned(base, witnesses, fails) => {
            let each = witnesses.iter().map(|(cell, own)| format!("{cell} ({})", own.join(", ")));
            format!(
                "any way to fill {base} that {fails} repeats a digit in a house, \
                 or leaves nothing for {}",
                joined(each, " or ")
            )
        }
        Obeys(cells, at, fails) => {
            format!("no way to fill {cells} that obeys {} {fails}", area(at))
        }
        Leftovers(houses, whole, which, cages, equation, fails) => format!(
            "the sum of {houses} is {whole}, and that of the cages {which} is {cages}; \
             so {equation}, and no way to make that {fails}"
        ),
        CagesInside => "wholly inside".into(),
        CagesReachingIn => "that reach in".into(),
        CagesMostlyInside => "at least half inside".into(),

        Cage(cells, sum, ways, point) => format!("the cage {cells} can make {sum} {ways}, {point}"),
        InNoWay => "in no way".into(),
        OnlyAs(sums) => format!("only as {sums}"),
        InWays(count) => format!("in {count} ways"),
        NoFilling(fails) => format!("and no way to fill it {fails}"),
        MustHold(digit) => {
            format!("so it holds {digit}, and each place for that in the cage rules that out")
        }

        FirstLink(denial, claim) => format!("if {denial}, {claim}"),
        NextLink(denial, claim) => format!("then {denial}, so {claim}"),
        LastDigit => "its last digit".into(),
        LastPlace(at) => format!("the last place in {}", area(at)),
        NoOtherPlace(at) => format!("no other place in {}", area(at)),
        HoldOnly(cells, digits) => format!("{cells} hold only {digits}"),
        ClosesLoop(first) => format!(
            "that closes a loop, which runs the other way if {first}, and each way rules that out"
        ),
        InAnyCase(fact) => format!("so {fact} in any case"),
        EitherEnd(first, last) => format!("so {first}, or else {last}; each rules that out"),
        Suppose(fact) => format!("suppose {fact}"),
        AlreadySo(fact) => format!("suppose {fact}, and that is already so"),
        Then(fact) => format!("then {fact}"),
        AndAlso(fact) => format!("and also {fact}"),
        Since(fact) => format!("since {fact}"),
        Contradiction(cell, digit) => format!("but {cell} cannot both be and not be {digit}"),
        CellNeedsDigit(cell) => format!("{cell} must hold a digit"),
        HouseNeedsDigit(at, digit) => format!("{} must hold {digit} somewhere", area(at)),
        Trial => "a search shows that any other digit there leaves no solution".into(),

        Heading(line) => format!("Puzzle at line {line}"),
        Regions => "Its regions:".into(),
        Constraints(all) => format!("Its rules:\n  {}", joined(all.iter().map(clue), "\n  ")),
        Finished => "The grid is finished.".into(),
        NoSolution(Some(found)) => format!("It has no solution: {}.", clash(found)),
        NoSolution(None) => "It has no solution.".into(),
        SeveralSolutions => "It has several solutions, so no reasoning can finish it.".into(),
        Stuck => "The listed techniques get no further.".into(),
        Score(figures, hardest) => format!("Score: {figures} {}.", technique(*hardest)),
        HardestAndScore(hardest, figures) => {
            let name = technique(*hardest);
            format!("Hardest step: {name}. Score, by Sudoku Explainer's own steps: {figures}.")
        }
        HardestAndGrade(hardest, grade) => {
            format!("Hardest step: {}. Grade: {}.", technique(*hardest), grade.key())
        }
    }
}

fn area(area: &Area) -> String {
    match area {
        Area::House(house) => unit(house),
        Area::Cell(cell) => cell.to_string(),
        Area::Clue { english, at, .. } => format!("the {english} at {at}"),
    }
}
