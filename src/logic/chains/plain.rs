//! Single chains that alternate strong and weak links, and cycles of them.
//!
//! One end of a chain is true, so whatever sees both ends goes. If the ends see each other, the
//! same holds for every weak link.

use super::bits::{Bits, with_words};
use super::family::{for_size, largest_size};
use crate::logic::board::{Marks, size};
use crate::model::candidate::{CANDIDATES, Candidate, Fact, GROUPS, Group};
use crate::model::cells::{PEERS, only};
use crate::model::deduction::{Basis, Cause, Chain, Deduction, Effect, Link, Why};
use crate::model::short;
use crate::model::technique::Technique::{self, *};

/// The strong links that a chain may use.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Links {
    /// A digit's two places in a unit; and no weak link is within a cell.
    X,
    /// A cell's two digits.
    Y,
    Both,
}

impl Links {
    /// Lines come before boxes, since the names of short chains go by lines.
    fn seats(self, fact: Fact) -> impl Iterator<Item = (Group, u16)> {
        let kinds = match self {
            Self::X => 1..4,
            Self::Y if !fact.on => 0..1,
            _ => 0..4,
        };
        fact.candidate.seats()[kinds].iter().copied().rev()
    }

    fn cycle(self) -> Technique {
        [XCycle, XyCycle, ContinuousLoop][self as usize]
    }

    /// A chain of Y links alone is rated as any other.
    fn chain_rating(self) -> u8 {
        if self == Self::X { XChain.rating() } else { Aic.rating() }
    }
}

/// The lowest rated chain or cycle, and of those the shortest.
pub(in crate::logic) fn easiest(marks: &Marks) -> Option<Deduction> {
    let candidates = marks.open();
    let best = with_words!(candidates.len(), search(marks, &candidates))?;
    let [from, to] = best.ends;
    let mut links = walk(marks, best.rank.links, from.is(false), to.is(true))?;
    if !best.rank.is_open {
        return cycle(marks, best.rank.links, links);
    }
    // People follow an XY-Chain more easily than a mixed one.
    let plainer = walk(marks, Links::Y, from.is(false), to.is(true));
    if let Some(plainer) = plainer.filter(|plainer| plainer.len() == links.len())
        && best.rank.links == Links::Both
    {
        links = plainer;
    }
    Some(chain(marks, links))
}

/// The shortest chain that removes `target`.
pub(super) fn against(marks: &Marks, target: Candidate) -> Option<Deduction> {
    let mut links = walk(marks, Links::Both, target.is(true), target.is(false))?;
    links.pop();
    links.remove(0);
    links[0].cause = Cause::Assumed;
    Some(chain(marks, links))
}

/// What makes one chain come before another, in order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    rating: u8,
    size: u32,
    links: Links,
    /// The first candidate that a chain removes, or that is on a cycle.
    first: Candidate,
    is_open: bool,
}

struct Best {
    rank: Rank,
    ends: [Candidate; 2],
}

/// Goes breadth first from each candidate with a strong link, a weak and a strong link at a time.
fn search<const WORDS: usize>(marks: &Marks, candidates: &[Candidate]) -> Option<Best> {
    let (mut web, mut best) = (Web::<WORDS>::new(marks, candidates), None);
    for links in [Links::Both, Links::X, Links::Y] {
        let mut most_nodes = winning_nodes(&best, links);
        if most_nodes < 4 {
            continue;
        }
        web.link(links);
        web.linked.for_each(|from| {
            let (mut ends, mut seen, mut nodes) = (web.strong[from], web.strong[from], 2);
            while !ends.is_empty() && nodes <= most_nodes {
                let (mut next, mut targets) = (Bits::NONE, Bits::NONE);
                ends.for_each(|to| {
                    next |= web.onward[to];
                    targets |= web.weak[to];
                });
                // A cycle of Y links is worth having even where a chain would remove the same.
                if !(targets & web.weak[from]).is_empty() || links == Links::Y && nodes > 6 {
                    ends.for_each(|to| {
                        let first = (web.weak[from] & web.weak[to]).first();
                        // Each chain is met from both ends.
                        if from < to && (first.is_some() || links == Links::Y) {
                            let ends = [from, to].map(|end| candidates[end]);
                            offer(
                                marks,
                                links,
                                ends,
                                nodes,
                                first.map(|at| candidates[at]),
                                &mut best,
                            );
                        }
                    });
                    most_nodes = winning_nodes(&best, links);
                }
                (ends, seen, nodes) = (next & !seen, seen | next, nodes + 2);
            }
        });
        // Where both kinds of link make no chain, neither does alone.
        best.as_ref()?;
    }
    best
}

/// The most nodes with which a cycle of these links might come before the best so far.
fn winning_nodes(best: &Option<Best>, links: Links) -> u32 {
    let Some(Best { rank, .. }) = best else { return u32::MAX };
    match rank.rating.checked_sub(links.cycle().rating()) {
        None => 0,
        Some(0) => rank.size.min(largest_size(0)),
        Some(tenths) => rank.size.clamp(largest_size(tenths - 1), largest_size(tenths)),
    }
}

/// A position's links, as sets of candidates.
struct Web<const WORDS: usize> {
    /// For each candidate, the others in its cell and in its units; and those that are its only
    /// rival in one of them.
    neighbours: Vec<[Bits<WORDS>; 4]>,
    /// Of the links in use: whom each one's truth makes false, and whom its falsehood makes true.
    weak: Vec<Bits<WORDS>>,
    strong: Vec<Bits<WORDS>>,
    /// Those that have a strong link.
    linked: Bits<WORDS>,
    /// Whom the truth of each of those makes true, by a weak and a strong link.
    onward: Vec<Bits<WORDS>>,
}

impl<const WORDS: usize> Web<WORDS> {
    fn new(marks: &Marks, candidates: &[Candidate]) -> Self {
        let mut members = [Bits::NONE; GROUPS];
        for (number, one) in candidates.iter().enumerate() {
            one.seats().iter().for_each(|(group, _)| members[group.index()] |= Bits::only(number));
        }
        let neighbours = candidates.iter().enumerate().map(|(number, one)| {
            let others = |seat: usize| members[one.seats()[seat].0.index()] & !Bits::only(number);
            let rival = |seat: usize| others(seat).kept_if(size(marks[one.seats()[seat].0]) == 2);
            [others(0), others(1) | others(2) | others(3), rival(0), rival(1) | rival(2) | rival(3)]
        });
        let empty = || vec![Bits::NONE; candidates.len()];
        let (weak, strong, onward) = (empty(), empty(), empty());
        Self { neighbours: neighbours.collect(), weak, strong, linked: Bits::NONE, onward }
    }

    fn link(&mut self, links: Links) {
        self.linked = Bits::NONE;
        for (number, &[cell, units, in_cell, in_units]) in self.neighbours.iter().enumerate() {
            let strong = in_cell.kept_if(links != Links::X) | in_units.kept_if(links != Links::Y);
            (self.weak[number], self.strong[number]) =
                (cell.kept_if(links != Links::X) | units, strong);
            self.linked |= strong;
        }
        self.linked.for_each(|on| {
            let mut onward = Bits::NONE;
            (self.weak[on] & self.linked).for_each(|off| onward |= self.strong[off]);
            self.onward[on] = onward;
        });
    }
}

/// Weighs a chain of `nodes` that removes `first`, and the cycle that it may close.
fn offer(
    marks: &Marks,
    links: Links,
    ends: [Candidate; 2],
    nodes: u32,
    first: Option<Candidate>,
    best: &mut Option<Best>,
) {
    let wins = |best: &Option<Best>, rank| best.as_ref().is_none_or(|best| rank < best.rank);
    if let Some(first) = first.filter(|_| links != Links::Y) {
        let rating = links.chain_rating() + for_size(nodes + 2);
        let rank = Rank { rating, size: nodes + 2, links, first, is_open: true };
        if wins(best, rank) {
            *best = Some(Best { rank, ends });
        }
    }
    let [from, to] = ends;
    let rating = links.cycle().rating() + for_size(nodes);
    let mut rank = Rank { rating, size: nodes, links, first: Candidate::new(0, 0), is_open: false };
    if from.digit() == to.digit()
        && PEERS[from.cell()] & only(to.cell()) != 0
        && wins(best, rank)
        && let Some(path) = walk(marks, links, from.is(false), to.is(true))
    {
        rank.first = path.iter().map(|link| link.fact.candidate).fold(from, Ord::min);
        if wins(best, rank) && cycle(marks, links, path).is_some() {
            *best = Some(Best { rank, ends });
        }
    }
}

/// The shortest way from one fact to another.
fn walk(marks: &Marks, links: Links, from: Fact, to: Fact) -> Option<Vec<Link>> {
    let mut seen = [false; 2 * CANDIDATES];
    // Each fact, with the place of its cause and the group that joins them.
    let mut queue = Vec::with_capacity(256);
    queue.push((from, 0, Group::cell(0)));
    seen[from.index()] = true;
    let mut next = 0;
    while !seen[to.index()] {
        let (fact, ..) = *queue.get(next)?;
        for (group, own) in links.seats(fact) {
            let others = marks[group] & !own;
            if fact.on || size(others) == 1 {
                for effect in group.members(others).map(|other| other.is(!fact.on)) {
                    if !std::mem::replace(&mut seen[effect.index()], true) {
                        queue.push((effect, next, group));
                    }
                }
            }
        }
        next += 1;
    }
    let (mut path, mut at) = (Vec::new(), queue.iter().rposition(|&(fact, ..)| fact == to)?);
    while at != 0 {
        let (fact, cause, group) = queue[at];
        let own = fact.candidate.seats().iter().find(|seat| seat.0 == group)?.1;
        let why = match fact.on {
            true => Cause::Last(group, marks[group] & !own),
            false => Cause::Sees(queue[cause].0.candidate),
        };
        path.push(Link { fact, cause: why });
        at = cause;
    }
    path.push(Link { fact: from, cause: Cause::Assumed });
    path.reverse();
    Some(path)
}

fn chain(marks: &Marks, links: Vec<Link>) -> Deduction {
    let sees = |link: &Link| {
        let own = link.fact.candidate.seats().iter();
        own.flat_map(|&(group, own)| group.members(marks[group] & !own)).collect::<Vec<_>>()
    };
    let (mut gone, by_last) = (sees(&links[0]), sees(&links[links.len() - 1]));
    gone.retain(|candidate| by_last.contains(candidate));
    short::sort(&mut gone);
    gone.dedup();
    let digit = |node: usize| links[node].fact.candidate.digit();
    let are_one = |nodes: &[usize]| nodes.iter().all(|&node| digit(node) == digit(nodes[0]));
    let strong = links.iter().filter_map(|link| match link.cause {
        Cause::Last(group, _) => Some(group.unit().map(|unit| unit / 9)),
        _ => None,
    });
    let technique = match strong.collect::<Vec<_>>()[..] {
        ref kinds if kinds.iter().all(Option::is_none) => XyChain,
        [None, Some(_), None] if are_one(&[0, 5]) && are_one(&[1, 2, 3, 4]) => WWing,
        _ if links.iter().any(|link| link.fact.candidate.digit() != digit(0)) => Aic,
        [Some(0), Some(0)] | [Some(1), Some(1)] if joins_on_a_line(&links) => Skyscraper,
        [Some(0), Some(1)] | [Some(1), Some(0)] if !joins_on_a_line(&links) => TwoStringKite,
        [_, _] => TurbotFish,
        _ => XChain,
    };
    let size = links.len() as u32 + 2;
    let why = Why::Chain(Chain { basis: Basis::Ends, branches: vec![links], size });
    Deduction {
        technique,
        rating: technique.rating() + for_size(size),
        effect: Effect::Remove(gone),
        why,
    }
}

/// Whether the middle two of four links are on one row or column.
fn joins_on_a_line(links: &[Link]) -> bool {
    let [a, b] = [1, 2].map(|middle| links[middle].fact.candidate.cell());
    a / 9 == b / 9 || a % 9 == b % 9
}

/// It removes, outside its cells, what is false whichever way round it is true.
fn cycle(marks: &Marks, kind: Links, links: Vec<Link>) -> Option<Deduction> {
    let (mut seen, mut own) = ([[0; 9]; 2], 0);
    for Link { fact, .. } in &links {
        seen[usize::from(fact.on)][fact.candidate.digit()] |= PEERS[fact.candidate.cell()];
        own |= only(fact.candidate.cell());
    }
    let both_ways = |digit: usize| marks.among(seen[0][digit] & seen[1][digit] & !own, 1 << digit);
    let gone: Vec<_> = (0..9).flat_map(both_ways).collect();
    let (technique, size) = (kind.cycle(), links.len() as u32);
    let why = Why::Chain(Chain { basis: Basis::Cycle, branches: vec![links], size });
    let rating = technique.rating() + for_size(size);
    (!gone.is_empty()).then_some(Deduction { technique, rating, effect: Effect::Remove(gone), why })
}
