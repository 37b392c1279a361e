//! Single chains that alternate strong and weak links, and cycles of them, as Sudoku Explainer
//! picks them.
//!
//! One end of a chain is true, so whatever sees both ends goes. If the ends see each other, the
//! same holds for every weak link.

use super::bits::{Bits, with_words};
use super::family::{for_size, largest_size};
use super::names::name;
use crate::logic::board::Board;
use crate::logic::candidate::{Candidate, Fact, Group, is_pair, is_single};
use crate::logic::deduction::{Alternation, Deduction, Effect, Node, Strong, Why};
use crate::logic::geometry::classic::Classic;
use crate::logic::geometry::tables::{Geometry, Seat, Tables};
use crate::model::cell_set::CellSet;
use crate::model::short;
use crate::model::technique::Technique::{self, *};

type Marks = Board<Classic>;

/// The strong links that a chain may use.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Links {
    /// A digit's two places in a house; and no weak link is within a cell.
    X,
    /// A cell's two digits.
    Y,
    Both,
}

impl Links {
    /// Lines come before boxes, since the names of short chains go by lines.
    fn seats(self, fact: Fact, tables: &Tables) -> impl Iterator<Item = Seat> {
        let all = tables.seats(fact.candidate);
        let kinds = match self {
            Self::X => &all[1..],
            Self::Y if !fact.on => &all[..1],
            _ => all,
        };
        kinds.iter().copied().rev()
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
    let candidates = marks.open(!0);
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
pub(super) fn against<G: Geometry>(board: &Board<G>, target: Candidate) -> Option<Deduction> {
    Some(chain(board, walk(board, Links::Both, target.is(true), target.is(false))?))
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
    /// For each candidate, the others in its cell and in its houses; and those that are its only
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
        let mut members = Classic.by_group(Bits::NONE);
        for (number, one) in candidates.iter().enumerate() {
            Classic
                .seats(*one)
                .iter()
                .for_each(|(group, _)| members[group.index()] |= Bits::only(number));
        }
        let neighbours = candidates.iter().enumerate().map(|(number, &one)| {
            let (mut own, others) = ([Bits::NONE; 4], !Bits::only(number));
            for (seat, &(group, _)) in Classic.seats(one).iter().enumerate() {
                let (others, of_house) = (members[group.index()] & others, seat.min(1));
                own[of_house] |= others;
                own[2 + of_house] |= others.kept_if(is_pair(marks[group]));
            }
            own
        });
        let empty = || vec![Bits::NONE; candidates.len()];
        let (weak, strong, onward) = (empty(), empty(), empty());
        Self { neighbours: neighbours.collect(), weak, strong, linked: Bits::NONE, onward }
    }

    fn link(&mut self, links: Links) {
        self.linked = Bits::NONE;
        for (number, &[cell, houses, in_cell, in_houses]) in self.neighbours.iter().enumerate() {
            let strong = in_cell.kept_if(links != Links::X) | in_houses.kept_if(links != Links::Y);
            (self.weak[number], self.strong[number]) =
                (cell.kept_if(links != Links::X) | houses, strong);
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
        && Classic.peers(from.cell()).has(to.cell())
        && wins(best, rank)
        && let Some(path) = walk(marks, links, from.is(false), to.is(true))
    {
        rank.first = path
            .iter()
            .flat_map(|link| link.ends)
            .map(|node| node.first(&Classic))
            .fold(from, Ord::min);
        if wins(best, rank) && cycle(marks, links, path).is_some() {
            *best = Some(Best { rank, ends });
        }
    }
}

/// The strong links on the shortest way from one fact to another.
fn walk<G: Geometry>(board: &Board<G>, links: Links, from: Fact, to: Fact) -> Option<Vec<Strong>> {
    let (g, mut seen) = (&*board.geometry, board.geometry.by_candidate(0u8));
    // Each fact, with the place of its cause, and the cause's seat in the group that joins them.
    let mut queue = Vec::with_capacity(256);
    queue.push((from, 0, (Group::cell(0), 0)));
    // Whether a fact is new, and then it is so no more.
    let mut is_new = |fact: Fact| {
        let (known, bit) = (&mut seen[fact.candidate.index()], 1 << u8::from(fact.on));
        std::mem::replace(known, *known | bit) & bit == 0
    };
    is_new(from);
    let (mut next, mut is_there) = (0, false);
    while !is_there {
        let (fact, ..) = *queue.get(next)?;
        for (group, own) in links.seats(fact, g) {
            let others = board[group] & !own;
            if fact.on || is_single(others) {
                for effect in g.members(group, others).map(|other| other.is(!fact.on)) {
                    if is_new(effect) {
                        is_there |= effect == to;
                        queue.push((effect, next, (group, own)));
                    }
                }
            }
        }
        next += 1;
    }
    let (mut path, mut at) = (Vec::new(), queue.iter().rposition(|&(fact, ..)| fact == to)?);
    while at != 0 {
        let (fact, cause, (group, own)) = queue[at];
        let ends = [own, board[group] & !own].map(|members| Node { group, members });
        path.extend(fact.on.then_some(Strong { ends, set: 0 }));
        at = cause;
    }
    path.reverse();
    Some(path)
}

fn chain<G: Geometry>(board: &Board<G>, links: Vec<Strong>) -> Deduction {
    let g = &*board.geometry;
    let sees = |end: Node| {
        let seats = g.seats(end.first(g)).iter();
        Vec::from_iter(seats.flat_map(|&(group, own)| g.members(group, board[group] & !own)))
    };
    let (mut gone, by_last) = (sees(links[0].ends[0]), sees(links[links.len() - 1].ends[1]));
    gone.retain(|candidate| by_last.contains(candidate));
    short::sort(&mut gone);
    gone.dedup();
    let (technique, chain) = (name(&links, g), Alternation { links, is_loop: false });
    let tenths = for_size(chain.size());
    Deduction::new(technique, Effect::Remove(gone), Why::Alternation(chain)).harder(tenths)
}

/// It removes, outside its cells, what is false whichever way round it is true.
fn cycle(marks: &Marks, kind: Links, links: Vec<Strong>) -> Option<Deduction> {
    let chain = Alternation { links, is_loop: true };
    let (mut seen, mut own) = ([[CellSet::NONE; 9]; 2], CellSet::NONE);
    for (index, one) in chain.nodes().map(|node| node.first(&Classic)).enumerate() {
        seen[index % 2][one.digit()] |= Classic.peers(one.cell());
        own |= CellSet::only(one.cell());
    }
    let both_ways = |digit: usize| marks.among((seen[0][digit] & seen[1][digit]) - own, 1 << digit);
    let (gone, tenths) = ((0..9).flat_map(both_ways).collect(), for_size(chain.size()));
    Some(Deduction::removing(kind.cycle(), gone, Why::Alternation(chain))?.harder(tenths))
}
