//! Puts a deduction into words. Its sentences are built the same way in every language, which
//! supplies only the phrases.

use super::board::Board;
use super::candidate::{Candidate, Fact, Group, is_single, lowest};
use super::deduction::*;
use super::geometry::rule::{Rule, Source};
use super::geometry::tables::{Houses, Tables};
use super::techniques::rules::combinations;
use crate::model::cell_set::CellSet;
use crate::model::cells::members;
use crate::model::short;
use crate::model::symbols::Spelling;
use crate::model::technique::Technique;
use crate::model::words::language::Language;
use crate::model::words::message::Square;
use crate::model::words::reasoning::Area;
use crate::model::words::reasoning::Reasoning::{self, *};

/// The most of a cage's sets that are named.
const MOST_SETS: usize = 6;

pub(super) struct Wording<'a> {
    /// Where the step was found.
    pub board: &'a Board,
    pub spelling: Spelling,
    pub language: Language,
}

impl Wording<'_> {
    pub(super) fn say(&self, phrase: Reasoning) -> String {
        self.language.explain(&phrase)
    }

    /// Where to look, without giving the step away.
    pub(super) fn place(&self, step: &Deduction) -> Reasoning {
        let g = self.tables();
        let at = |cells: CellSet| cells.iter().map(|cell| Area::Cell(self.cell(cell))).collect();
        LookAt(match &step.why {
            &Why::Single(group) => {
                vec![self.house_of(group).unwrap_or_else(|| self.around(group.index()))]
            }
            Why::Direct(lock, group) => self.areas(lock.within | g.houses_with(*group)),
            Why::Lock(lock) | Why::Finned(lock) => self.areas(lock.within),
            Why::TwoLocks(locks) => self.areas(locks[0].within | locks[1].within),
            Why::Wing { pivot, .. } => at(CellSet::only(*pivot)),
            Why::Deadly(deadly) => at(Candidate::cells(deadly.escapes.iter().copied())),
            Why::Aligned { base, .. } => at(*base),
            Why::Colours { pairs, .. } => {
                at(CellSet::of(pairs.iter().flat_map(|two| two[0].first())))
            }
            Why::Alternation(chain) => at(chain.ends()[0].cells(g) | chain.links[0].set_cells(g)),
            Why::Chain(chain) => {
                at(Candidate::cells(chain.branches.iter().map(|links| links[0].fact.candidate)))
            }
            &Why::Rule(rule) => match g.rules()[rule].source {
                Source::Leftovers { houses, .. } => self.areas(houses),
                Source::Cage { name, .. } | Source::Clue(name) => vec![name],
            },
            Why::Trial => at(Candidate::cells(step.placement())),
        })
    }

    /// The step, and why it is right.
    pub(super) fn whole(&self, step: &Deduction) -> Reasoning {
        let conclusion = match &step.effect {
            Effect::Place(placed) => self.fact(placed.is(true)),
            Effect::Remove(gone) => self.removals(gone),
        };
        let (&Why::Single(group), Some(placed)) = (&step.why, step.placement()) else {
            let clauses = self.clauses(step).into_iter().map(|clause| self.say(clause)).collect();
            return Argument(conclusion, clauses, step.technique, step.uniqueness_type());
        };
        match self.house_of(group) {
            None => OnlyDigit(conclusion),
            Some(house) if step.technique == Technique::FullHouse => LastBlank(conclusion, house),
            Some(house) => OnlyPlace(conclusion, self.digit(placed.digit()), house),
        }
    }

    /// Digits that go from the same cells are told together.
    fn removals(&self, gone: &[Candidate]) -> String {
        let mut groups: Vec<(u16, CellSet)> = Vec::new();
        for digit in members(Candidate::digits(gone)) {
            let cells = Candidate::cells(gone.iter().copied().filter(|one| one.digit() == digit));
            match groups.iter_mut().find(|group| group.1 == cells) {
                Some(group) => group.0 |= 1 << digit,
                None => groups.push((1 << digit, cells)),
            }
        }
        let each = groups.iter().map(|&(digits, cells)| (self.digits(digits), self.cells(cells)));
        self.say(Remove(each.collect()))
    }

    fn clauses(&self, step: &Deduction) -> Vec<Reasoning> {
        let g = self.tables();
        let fails = self.say(step.placement().map_or(UsesWhatGoes, |_| HasAnotherDigit));
        vec![match &step.why {
            Why::Single(_) => unreachable!("a single is a sentence of its own"),
            Why::Deadly(deadly) => return self.deadly(deadly),
            Why::Colours { digits, pairs } => return self.colours(*digits, pairs, step.removals()),
            Why::Alternation(chain) => return self.alternation(chain),
            Why::Chain(chain) => return self.chain(chain),
            Why::Lock(lock) => self.lock(lock),
            &Why::Direct(ref lock, group) => {
                let digit = self.digit(g.first(group, 1).digit());
                LeavesOnePlace(self.say(self.lock(lock)), digit, self.houses(g.houses_with(group)))
            }
            Why::Finned(Lock { within, digits, cells, across: 0, .. }) => {
                SharedPeer(self.houses(*within), self.digits(*digits), self.one_of(*cells))
            }
            Why::Finned(lock) => {
                let fins = self.claim(lock.fins(g), lowest(lock.digits), true);
                Finned(fins, self.say(self.lock(lock)))
            }
            &Why::Wing { pivot, ends } => self.wing(pivot, ends),
            &Why::Aligned { base, witnesses } => {
                let held = |cell| (self.cell(cell), self.digit_names(self.board.cells()[cell]));
                Aligned(self.cells(base), witnesses.iter().map(held).collect(), fails)
            }
            Why::TwoLocks(locks) => TwoLocks(
                self.cells(locks[0].cells | locks[1].cells),
                locks.map(|lock| (self.digits(lock.digits), self.houses(lock.within))),
            ),
            &Why::Rule(rule) => self.rule(&g.rules()[rule], step, fails),
            Why::Trial => Trial,
        }]
    }

    fn lock(&self, lock: &Lock) -> Reasoning {
        let (houses, digits) = (self.houses(lock.within), self.digits(lock.digits));
        match lock.kind {
            LockKind::Crossing => DigitInHouses(houses, digits, self.houses(lock.across)),
            LockKind::Naked => CellsHoldDigits(houses, self.cells(lock.cells), digits),
            LockKind::Hidden => DigitsInCells(houses, digits, self.cells(lock.cells)),
        }
    }

    fn wing(&self, pivot: usize, ends: [usize; 2]) -> Reasoning {
        let candidates = self.board.cells();
        let shared = candidates[ends[0]] & candidates[ends[1]];
        let mut cases = ends.map(|end| (lowest(candidates[end] & !shared), end));
        short::sort(&mut cases);
        let cases = cases.map(|(digit, end)| (self.digit(digit), self.cell(end)));
        let wing = if candidates[pivot] & shared == 0 { XyWing } else { XyzWing };
        wing(self.cell(pivot), cases, self.digits(shared))
    }

    fn colours(&self, digits: u16, webs: &[[CellSet; 2]], gone: &[Candidate]) -> Vec<Reasoning> {
        let web = |index: usize| webs[index].map(|colour| self.cells(colour));
        if !is_single(digits) {
            return vec![RemotePair(self.digits(digits), web(0))];
        }
        let first = Colours(self.digits(digits), web(0));
        let is_a_colour = gone.iter().all(|one| webs[0][0].has(one.cell()));
        if webs.len() == 1 {
            return vec![first, if is_a_colour { ColourSeesItself } else { SeesBothColours }];
        }
        let both = TwoWebs(self.say(first), web(1));
        vec![both, if is_a_colour { ColourSeesWeb } else { ColoursMeet }]
    }

    fn deadly(&self, deadly: &Deadly) -> Vec<Reasoning> {
        let each = deadly.escapes.iter().map(|escape| self.fact(escape.is(true)));
        let escapes = self.say(Alternatives(each.collect()));
        let could_swap = || CouldSwap(self.cells(deadly.cells), self.digits(deadly.pair));
        let mut clauses = match deadly.then {
            _ if deadly.pair == 0 => vec![Grave(escapes)],
            Escape::Forced => vec![could_swap()],
            _ => vec![could_swap(), So(escapes)],
        };
        let Some(lock) = deadly.lock else {
            clauses.extend((deadly.then != Escape::OneCell).then_some(EachEscape));
            return clauses;
        };
        let (houses, digits) = (self.houses(lock.within), self.digits(lock.digits));
        clauses.push(match (deadly.then, lock.kind) {
            (Escape::Forced, _) => Forced(houses, digits),
            (Escape::Conjugate, _) => FillsBoth(houses, digits, self.one_of(lock.cells)),
            (_, LockKind::Naked) => UsesUp(self.cells(lock.cells), digits, houses),
            _ => {
                let pair = self.say(Alternatives(self.digit_names(deadly.pair)));
                AtMostOne(pair, houses, digits, self.cells(lock.cells))
            }
        });
        clauses
    }

    fn rule(&self, rule: &Rule, step: &Deduction, fails: String) -> Reasoning {
        match rule.source {
            Source::Clue(name) => Obeys(self.cells(rule.area), name, fails),
            Source::Cage { total, .. } => {
                let sets = combinations(self.board, rule);
                let sums = sets.iter().map(|&set| self.digit_names(set).join("+"));
                let ways = match sets.len() {
                    0 => InNoWay,
                    1..=MOST_SETS => OnlyAs(self.say(Alternatives(sums.collect()))),
                    count => InWays(count),
                };
                let point = match (step.technique, step.removals()) {
                    (Technique::CageLock, [gone, ..]) => MustHold(self.digit(gone.digit())),
                    _ => NoFilling(fails),
                };
                Cage(self.cell_names(rule.area).join(" "), total, self.say(ways), self.say(point))
            }
            Source::Leftovers { houses, cages, .. } => {
                let area = self.tables().cells_of(houses);
                let whole = self.tables().sum_of(area);
                let innies = self.cell_names(rule.area & area).join(" + ");
                let outies = self.cell_names(rule.area - area);
                let (which, terms, total) = match (innies.is_empty(), outies.is_empty()) {
                    (_, true) => (CagesInside, innies, whole - cages),
                    (true, _) => (CagesReachingIn, outies.join(" + "), cages - whole),
                    _ => (CagesMostlyInside, innies + " - " + &outies.join(" - "), whole - cages),
                };
                let equation = format!("{terms} = {total}");
                Leftovers(self.houses(houses), whole, self.say(which), cages, equation, fails)
            }
        }
    }

    fn alternation(&self, chain: &Alternation) -> Vec<Reasoning> {
        let g = self.tables();
        let state = |(cells, digit), on| self.claim(cells, digit, on);
        let mut clauses = Vec::new();
        for link in &chain.links {
            let [from, to] = link.ends.map(|node| node.claim(g));
            let claim = match to.0.len() == 1 && from.0 == to.0 {
                true => self.say(ItIs(self.cells(to.0), self.digit(to.1))),
                false => state(to, true),
            };
            let set = link.set_cells(g);
            let why = match self.board.digits_among(set) {
                0 => self.house_of(link.ends[0].group).map_or(LastDigit, NoOtherPlace),
                held => HoldOnly(self.cells(set), self.digits(held)),
            };
            let clause = if clauses.is_empty() { FirstLink } else { NextLink };
            clauses.push(clause(state(from, false), self.because(claim, why)));
        }
        let [first, last] = chain.ends().map(|node| node.claim(g));
        clauses.push(match chain.is_loop {
            true => ClosesLoop(state(first, true)),
            false if first == last && first.0.len() == 1 => InAnyCase(state(first, true)),
            false => EitherEnd(state(first, true), state(last, true)),
        });
        clauses
    }

    fn chain(&self, chain: &Chain) -> Vec<Reasoning> {
        let mut clauses = Vec::new();
        if let Basis::Each(group) = chain.basis {
            let (cell, digit) = self.entry(self.tables().first(group, 1));
            let in_house = self.house_of(group).map(|house| HouseNeedsDigit(house, digit));
            clauses.push(in_house.unwrap_or(CellNeedsDigit(cell)));
        }
        for links in &chain.branches {
            let told = told(links);
            let opening = if told.len() == 1 { AlreadySo } else { Suppose };
            clauses.push(opening(self.fact(links[0].fact)));
            clauses.extend(told.windows(2).map(|two| self.link(two[1], two[0], links)));
        }
        if let (Basis::Contradiction(_), [.., last]) = (chain.basis, &chain.branches[0][..]) {
            let (cell, digit) = self.entry(last.fact.candidate);
            clauses.push(Contradiction(cell, digit));
        }
        clauses
    }

    /// Tells whether a link of a `branch` follows from the one `before`, or only from earlier ones.
    fn link(&self, link: &Link, before: &Link, branch: &[Link]) -> Reasoning {
        let comes_of_before = |other: &Link| {
            other.cause == before.cause && matches!(other.cause, Cause::Inner(_))
                || other.cause == Cause::Sees(before.fact.candidate) && before.fact.on
                || other.fact == before.fact
        };
        let parents = link.cause.parents(self.tables());
        let follows = branch.iter().any(|one| parents.contains(&one.fact) && comes_of_before(one));
        let fact = self.fact(link.fact);
        let told = match &link.cause {
            Cause::Sees(by) if !follows => self.because(fact, Since(self.fact(by.is(true)))),
            Cause::Sees(_) | Cause::Assumed => fact,
            &Cause::Last(group, _) => {
                self.because(fact, self.house_of(group).map_or(LastDigit, LastPlace))
            }
            Cause::Inner(inner) => {
                let mut board = self.board.clone();
                inner.premises.iter().for_each(|&premise| board.strike(premise));
                self.say(Wording { board: &board, ..*self }.whole(&inner.deduction))
            }
        };
        if follows { Then(told) } else { AndAlso(told) }
    }

    fn because(&self, fact: String, why: Reasoning) -> String {
        self.say(Because(fact, self.say(why)))
    }

    fn fact(&self, Fact { candidate, on }: Fact) -> String {
        self.claim(CellSet::only(candidate.cell()), candidate.digit(), on)
    }

    /// That a digit is in one of some cells, or in none.
    fn claim(&self, cells: CellSet, digit: usize, on: bool) -> String {
        let phrases = if cells.len() > 1 { [NoneIs, OneIs] } else { [IsNot, Is] };
        self.say(phrases[usize::from(on)](self.cells(cells), self.digit(digit)))
    }

    pub(super) fn tables(&self) -> &Tables {
        &self.board.geometry
    }

    /// A cell's box, or else another of its houses.
    pub(super) fn around(&self, cell: usize) -> Area {
        let mut seats = self.tables().seats(Candidate::new(cell, 0)).iter();
        seats.find_map(|&(group, _)| self.house_of(group)).unwrap_or(Area::Cell(self.cell(cell)))
    }

    fn house_of(&self, group: Group) -> Option<Area> {
        self.tables().house_of(group).map(|house| self.tables().name(house))
    }

    fn areas(&self, set: Houses) -> Vec<Area> {
        members(set).map(|house| self.tables().name(house)).collect()
    }

    fn houses(&self, set: Houses) -> String {
        self.say(Areas(self.areas(set)))
    }

    pub(super) fn entry(&self, candidate: Candidate) -> (Square, String) {
        (self.cell(candidate.cell()), self.digit(candidate.digit()))
    }

    fn cell(&self, cell: usize) -> Square {
        Square::new(cell, self.tables().side)
    }

    pub(super) fn cell_names(&self, set: CellSet) -> Vec<String> {
        set.iter().map(|cell| self.cell(cell).to_string()).collect()
    }

    fn cells(&self, set: CellSet) -> String {
        self.say(List(self.cell_names(set)))
    }

    fn one_of(&self, set: CellSet) -> String {
        self.say(Alternatives(self.cell_names(set)))
    }

    fn digit(&self, digit: usize) -> String {
        self.spelling.name(digit as u8 + 1)
    }

    fn digit_names(&self, set: u16) -> Vec<String> {
        members(set).map(|digit| self.digit(digit)).collect()
    }

    fn digits(&self, set: u16) -> String {
        self.say(List(self.digit_names(set)))
    }
}

/// The links worth telling. A reader sees what a true candidate rules out, so that is told only of
/// the candidate that the branch ends on; and an inner step is told once.
pub(super) fn told(links: &[Link]) -> Vec<&Link> {
    let end = links[links.len() - 1].fact.candidate;
    let is_told = |&index: &usize| match links[index].cause {
        Cause::Sees(_) => links[index].fact.candidate == end,
        Cause::Inner(_) => links[index - 1].cause != links[index].cause,
        Cause::Assumed | Cause::Last(..) => true,
    };
    (0..links.len()).filter(is_told).map(|index| &links[index]).collect()
}
