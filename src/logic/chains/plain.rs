//! Single chains that alternate strong and weak links, and cycles of them, as Sudoku Explainer
//! picks them.
//!
//! One end of a chain is true, so whatever sees both ends goes. If the ends see each other, the
//! same holds for every weak link.

use super::bits::{Bits, with_words};
use super::family::{for_size, largest_size};
use super::names::name;
use crate::logic::board::Board;
use crate::logic::candidate::{Candidate, Fact, Group, is_pair, is_single, keep};
use crate::logic::deduction::{Alternation, Deduction, Effect, Node, Strong, Why};
use crate::logic::geometry::classic::Classic;
use crate::logic::geometry::tables::{Geometry, Seat, Tables};
use crate::model::cell_set::CellSet;
use crate::model::grid::CELLS;
use crate::model::technique::Technique::{self, *};
use std::ops::BitOr;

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
    let (open, is_strong) = (marks.open(!0), |&(group, _): &Seat| is_pair(marks[group]));
    let mut linked = open.clone();
    keep(&mut linked, |one| Classic.seats(one).iter().map(is_strong).fold(false, BitOr::bitor));
    let best = with_words!(linked.len(), search(marks, &open, &linked))?;
    let [from, to] = best.ends;
    let mut links = walk(marks, best.links, from.is(false), to.is(true))?;
    if !best.is_open {
        return cycle(marks, best.links, links);
    }
    // People follow an XY-Chain more easily than a mixed one.
    if best.links == Links::Both
        && is_pair(marks.cells()[to.cell()])
        && let Some(plainer) = walk(marks, Links::Y, from.is(false), to.is(true))
        && plainer.len() == links.len()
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
    ends: [Candidate; 2],
}

/// A candidate that has a strong link, with some sets of such candidates.
#[derive(Clone, Copy)]
struct End<const WORDS: usize> {
    own: Bits<WORDS>,
    /// Whom it sees in its cell and in its houses; and whom it is linked to strongly there.
    weak: [Bits<WORDS>; 2],
    strong: [Bits<WORDS>; 2],
    /// Those that see some candidate that it sees.
    allies: Bits<WORDS>,
}

/// Goes breadth first from all the strongly `linked` candidates at once, a strong and a weak link at
/// a time.
fn search<const WORDS: usize>(
    marks: &Marks,
    open: &[Candidate],
    linked: &[Candidate],
) -> Option<Rank> {
    let ((ends, seen), mut best) = (survey::<WORDS>(marks, open, linked), None);
    for links in [Links::X, Links::Y, Links::Both] {
        if winning_nodes(&best, links) < 4 {
            continue;
        }
        // For each end: whom its truth makes true, whom its falsehood does, and whom it has yet to
        // meet. A cycle of Y links is worth having even where its ends are no allies.
        let sought = |end: &End<WORDS>| end.allies | end.weak[1].kept_if(links == Links::Y);
        let mut rows = Vec::from_iter(ends.iter().map(|end| (end.own, Bits::NONE, sought(end))));
        let ([strong, weak], mut of_use) = (pairs(&ends, links), Bits::NONE);
        for nodes in (2..).step_by(2) {
            let [mut moved, mut met] = [Bits::NONE; 2];
            for [a, b] in strong.iter().map(|pair| pair.map(usize::from)) {
                for (from, (if_on, ..)) in [(a, rows[b]), (b, rows[a])] {
                    let (_, if_off, sought) = &mut rows[from];
                    let new = if_on & !*if_off;
                    (*if_off, moved, met) = (*if_off | new, moved | new, met | new & *sought);
                }
            }
            met.for_each(|from| of_use |= rows[from].1 & ends[from].allies);
            met.for_each(|from| {
                let (_, if_off, sought) = rows[from];
                rows[from].2 = sought & !if_off;
                // A cycle removes nothing unless a part of it does. Each chain is met from both ends.
                (if_off & sought).kept_if(if_off.meets(of_use)).for_each(|to| {
                    let both = ends[from].own | ends[to].own;
                    let first = || Some(open[seen.iter().position(|&seen| !both.meets(!seen))?]);
                    if from < to {
                        offer(marks, links, [linked[from], linked[to]], nodes, first, &mut best);
                    }
                });
            });
            if moved.is_empty() || nodes >= winning_nodes(&best, links) {
                break;
            }
            for [a, b] in weak.iter().map(|pair| pair.map(usize::from)) {
                (rows[a].0, rows[b].0) = (rows[a].0 | rows[b].1, rows[b].0 | rows[a].1);
            }
        }
    }
    best
}

/// The most nodes with which a cycle of these links might come before the best so far.
fn winning_nodes(best: &Option<Rank>, links: Links) -> u32 {
    let Some(rank) = best else { return u32::MAX };
    match rank.rating.checked_sub(links.cycle().rating()) {
        None => 0,
        Some(0) => rank.size.min(largest_size(0)),
        Some(tenths) => rank.size.clamp(largest_size(tenths - 1), largest_size(tenths)),
    }
}

/// The `linked` candidates as ends, and those that each `open` one sees.
fn survey<const WORDS: usize>(
    marks: &Marks,
    open: &[Candidate],
    linked: &[Candidate],
) -> (Vec<End<WORDS>>, Vec<Bits<WORDS>>) {
    let groups = |one| [0, 1, 2, 3].map(|seat| Classic.seats(one)[seat].0.index());
    // On the heap, since with the widest sets these two would take most of a small stack.
    let mut members = vec![Bits::NONE; marks.sets.len()];
    for (number, &one) in linked.iter().enumerate() {
        groups(one).iter().for_each(|&group| members[group] |= Bits::only(number));
    }
    // Whom one member of each group sees, and whom two do.
    let mut seen_by = vec![[Bits::NONE; 2]; marks.sets.len()];
    let seen = Vec::from_iter(open.iter().map(|&one| {
        let [cell, block, row, column] = groups(one).map(|group| members[group]);
        let seen = cell ^ (block | row | column);
        for group in groups(one) {
            let [once, twice] = seen_by[group];
            seen_by[group] = [once | seen, twice | once & seen];
        }
        seen
    }));
    let ends = linked.iter().map(|&one| {
        let sides = |[cell, block, row, column]: [_; 4]| [cell, block | row | column];
        let [cell, houses] = sides(groups(one).map(|group| members[group]));
        let (own, mut allies) = (cell & houses, Bits::NONE);
        for [once, twice] in groups(one).map(|group| seen_by[group]) {
            allies |= twice | once & !(cell ^ houses);
        }
        let paired = |group: usize| (members[group] ^ own).kept_if(is_pair(marks.sets[group]));
        let strong = sides(groups(one).map(paired));
        End { own, weak: [cell ^ own, houses ^ own], strong, allies }
    });
    (ends.collect(), seen)
}

/// The strong links of a kind, and the weak ones between their ends.
fn pairs<const WORDS: usize>(ends: &[End<WORDS>], links: Links) -> [Vec<[u16; 2]>; 2] {
    let strong = |end: &End<WORDS>| {
        end.strong[0].kept_if(links != Links::X) | end.strong[1].kept_if(links != Links::Y)
    };
    let (mut pairs, mut earlier) = ([(); 2].map(|_| Vec::with_capacity(250)), Bits::NONE);
    ends.iter().map(strong).fold(Bits::NONE, BitOr::bitor).for_each(|one| {
        let end = &ends[one];
        let weak = end.weak[0].kept_if(links == Links::Both) | end.weak[1];
        for (pairs, others) in pairs.iter_mut().zip([strong(end), weak]) {
            (others & earlier).for_each(|other| pairs.push([one as u16, other as u16]));
        }
        earlier |= end.own;
    });
    pairs
}

/// Weighs a chain of `nodes` that removes `first`, and the cycle that it may close.
fn offer(
    marks: &Marks,
    links: Links,
    ends: [Candidate; 2],
    nodes: u32,
    first: impl Fn() -> Option<Candidate>,
    best: &mut Option<Rank>,
) {
    let wins = |best: &Option<Rank>, rank| best.is_none_or(|best| rank < best);
    let (rating, size) = (links.chain_rating() + for_size(nodes + 2), nodes + 2);
    let chain = Rank { rating, size, links, first: Candidate::new(0, 0), is_open: true, ends };
    if links != Links::Y
        && wins(best, chain)
        && let Some(first) = first()
    {
        *best = best.iter().copied().chain([Rank { first, ..chain }]).min();
    }
    let ([from, to], rating) = (ends, links.cycle().rating() + for_size(nodes));
    let mut rank = Rank { rating, size: nodes, is_open: false, ..chain };
    if from.digit() == to.digit()
        && Classic.peers(from.cell()).has(to.cell())
        && wins(best, rank)
        && let Some(path) = walk(marks, links, from.is(false), to.is(true))
    {
        let nodes = path.iter().flat_map(|link| link.ends);
        rank.first = nodes.map(|node| node.first(&Classic)).fold(from, Ord::min);
        if wins(best, rank) && cycle(marks, links, path).is_some() {
            *best = Some(rank);
        }
    }
}

/// The strong links on the shortest way from one fact to another.
fn walk<G: Geometry>(board: &Board<G>, links: Links, from: Fact, to: Fact) -> Option<Vec<Strong>> {
    let g = &*board.geometry;
    let mut seen = G::list::<u8, { CELLS * Candidate::IN_A_CELL }>(0, g.candidates());
    // Each fact, with the place of its cause, and the cause's seat in the group that joins them.
    let mut queue = Vec::with_capacity(80);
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
                        queue.push((effect, next as u16, (group, own)));
                    }
                }
            }
        }
        next += 1;
    }
    let (mut path, mut at) = (Vec::new(), queue.iter().rposition(|&(fact, ..)| fact == to)?);
    while at != 0 {
        let (fact, cause, (group, own)) = queue[at];
        path.extend(fact.on.then(|| Strong::splitting(group, [own, board[group] & !own])));
        at = cause.into();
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
    let technique = name(&links, g);
    let chain = Alternation { links, is_loop: false };
    let [mut gone, by_last] = chain.ends().map(sees);
    gone.retain(|candidate| by_last.contains(candidate));
    let effect = Effect::Remove(Candidate::in_order(gone));
    let tenths = for_size(chain.size());
    Deduction::new(technique, effect, Why::Alternation(chain)).harder(tenths)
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
