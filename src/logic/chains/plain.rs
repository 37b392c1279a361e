//! Single chains that alternate strong and weak links, and cycles of them, as Sudoku Explainer
//! picks them.
//!
//! One end of a chain is true, so whatever sees both ends goes. If the ends see each other, the
//! same holds for every weak link.

use super::bits::{Bits, with_words};
use super::family::{for_size, largest_size};
use super::names::name;
use crate::logic::board::Board;
use crate::logic::candidate::{Candidate, Fact, Group, is_pair, is_single, keep, passing};
use crate::logic::deduction::{Alternation, Deduction, Effect, Node, Strong, Why};
use crate::logic::geometry::classic::Classic;
use crate::logic::geometry::tables::{Geometry, Seat, Tables};
use crate::model::cell_set::CellSet;
use crate::model::cells::members;
use crate::model::grid::CELLS;
use crate::model::short;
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

/// The lowest rated chain or cycle, and of those the shortest. Only the `unsearched` digits can have
/// one of X links; if none has, it clears them.
pub(in crate::logic) fn easiest(marks: &Marks, unsearched: &mut u16) -> Option<Deduction> {
    let (mut strong, mut linked) = (Vec::with_capacity(2 * CELLS), [0; CELLS]);
    for (index, sets) in marks.sets().as_chunks::<CELLS>().0.iter().enumerate() {
        for group in members(passing(sets, is_pair)).map(|at| Group::new(CELLS * index + at)) {
            let set = marks[group];
            let ends = [set, set & (set - 1)].map(|set| Classic.first(group, set));
            ends.iter().for_each(|end| linked[end.cell()] |= 1 << end.digit());
            strong.push(ends);
        }
    }
    let linked = Classic.candidates(&linked);
    let best = with_words!(linked.len(), search(marks, &linked, &strong, unsearched))?;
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

/// What follows from a candidate by the chains so far.
#[derive(Clone, Copy)]
struct Row<const WORDS: usize> {
    /// Whom its truth makes true, and whom its falsehood does.
    if_on: Bits<WORDS>,
    if_off: Bits<WORDS>,
    /// The ends that would be worth an offer, and have not been reached.
    sought: Bits<WORDS>,
}

/// Goes breadth first from all the ends of `strong` links at once, a strong and a weak link at a time.
#[inline(never)]
fn search<const WORDS: usize>(
    marks: &Marks,
    linked: &[Candidate],
    strong: &[[Candidate; 2]],
    unsearched: &mut u16,
) -> Option<Rank> {
    let (web, mut best) = (Web::<WORDS>::new(marks, linked, strong), None);
    for links in [Links::X, Links::Y, Links::Both] {
        if winning_nodes(&best, links) < 4 {
            continue;
        }
        // A cycle of Y links is worth having even where its ends have no common target.
        let mut rows = Vec::from_iter(web.nodes.iter().map(|node| Row {
            if_on: node.own,
            if_off: Bits::NONE,
            sought: node.allies | node.in_houses.kept_if(links == Links::Y),
        }));
        let mut strong = web.strong.clone();
        keep(&mut strong, |ends| {
            let [a, b] = ends.map(|end| linked[usize::from(end)]);
            match links {
                Links::X => (a.cell() != b.cell()) & (*unsearched >> a.digit() & 1 == 1),
                Links::Y => a.cell() == b.cell(),
                Links::Both => true,
            }
        });
        let (weak, mut of_use) = (web.weak(&strong, links), Bits::NONE);
        for nodes in (2..).step_by(2) {
            let [mut moved, mut met] = [Bits::NONE; 2];
            for [a, b] in strong.iter().map(|ends| ends.map(usize::from)) {
                for [from, to] in [[a, b], [b, a]] {
                    let new = rows[to].if_on & !rows[from].if_off;
                    rows[from].if_off |= new;
                    (moved, met) = (moved | new, met | new & rows[from].sought);
                }
            }
            met.for_each(|from| of_use |= rows[from].if_off & web.nodes[from].allies);
            met.for_each(|from| {
                let Row { if_off, sought, .. } = rows[from];
                rows[from].sought = sought & !if_off;
                // Each chain is met from both ends. A cycle removes nothing unless a part of it does.
                let ends = if_off & sought & !Bits::below(from + 1);
                ends.kept_if(if_off.meets(of_use)).for_each(|to| {
                    let first = || web.first_seeing([from, to]);
                    offer(marks, links, [linked[from], linked[to]], nodes, first, &mut best);
                });
            });
            if moved.is_empty() || nodes >= winning_nodes(&best, links) {
                break;
            }
            for [a, b] in weak.iter().map(|ends| ends.map(usize::from)) {
                let [from_a, from_b] = [rows[a].if_off, rows[b].if_off];
                rows[a].if_on |= from_b;
                rows[b].if_on |= from_a;
            }
        }
        if best.is_none() {
            *unsearched = 0;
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

/// A position's links, as sets of the candidates that have a strong one.
struct Web<const WORDS: usize> {
    nodes: Vec<Neighbours<WORDS>>,
    /// Every candidate, with those that it sees.
    targets: Vec<(Candidate, Bits<WORDS>)>,
    strong: Vec<[u16; 2]>,
}

struct Neighbours<const WORDS: usize> {
    own: Bits<WORDS>,
    in_cell: Bits<WORDS>,
    in_houses: Bits<WORDS>,
    /// Those that see some candidate that it sees.
    allies: Bits<WORDS>,
}

impl<const WORDS: usize> Web<WORDS> {
    #[inline(never)]
    fn new(marks: &Marks, linked: &[Candidate], strong: &[[Candidate; 2]]) -> Self {
        let groups = |one| [0, 1, 2, 3].map(|seat| Classic.seats(one)[seat].0.index());
        let (mut members, mut numbers) = (Classic.by_group(Bits::NONE), Classic.by_candidate(0));
        for (number, &one) in linked.iter().enumerate() {
            groups(one).iter().for_each(|&group| members[group] |= Bits::only(number));
            numbers[one.index()] = number as u16;
        }
        let around = |one| {
            let [cell, block, row, column] = groups(one).map(|group| members[group]);
            (cell, block | row | column)
        };
        // Whom one member of each group sees, and whom two do.
        let mut seen_by = Classic.by_group([Bits::NONE; 2]);
        let targets = Vec::from_iter(marks.open(!0).into_iter().map(|one| {
            let (cell, houses) = around(one);
            let seen = cell & !houses | houses & !cell;
            for group in groups(one) {
                let [once, twice] = seen_by[group];
                seen_by[group] = [once | seen, twice | once & seen];
            }
            (one, seen)
        }));
        let nodes = Vec::from_iter(linked.iter().map(|&one| {
            let ((cell, houses), each) = (around(one), groups(one).map(|group| seen_by[group]));
            let (own, in_cell, in_houses) = (cell & houses, cell & !houses, houses & !cell);
            let by_others = each.map(|[once, twice]| twice | once & !(in_cell | in_houses));
            let allies = by_others.into_iter().fold(Bits::NONE, BitOr::bitor);
            Neighbours { own, in_cell, in_houses, allies }
        }));
        Self {
            nodes,
            targets,
            strong: strong.iter().map(|ends| ends.map(|end| numbers[end.index()])).collect(),
        }
    }

    /// The weak links of a kind between the ends of some strong ones.
    #[inline(never)]
    fn weak(&self, strong: &[[u16; 2]], links: Links) -> Vec<[u16; 2]> {
        let ends = strong.as_flattened().iter().map(|&end| self.nodes[usize::from(end)].own);
        let (mut weak, mut earlier) = (Vec::with_capacity(250), Bits::NONE);
        ends.fold(Bits::NONE, BitOr::bitor).for_each(|one| {
            let Neighbours { own, in_cell, in_houses, .. } = self.nodes[one];
            let seen = (in_houses | in_cell.kept_if(links == Links::Both)) & earlier;
            seen.for_each(|other| weak.push([one as u16, other as u16]));
            earlier |= own;
        });
        weak
    }

    fn first_seeing(&self, ends: [usize; 2]) -> Option<Candidate> {
        let both = self.nodes[ends[0]].own | self.nodes[ends[1]].own;
        self.targets.iter().find(|target| !both.meets(!target.1)).map(|target| target.0)
    }
}

/// Weighs a chain of `nodes` that removes `first`, and the cycle that it may close.
#[inline(always)]
fn offer(
    marks: &Marks,
    links: Links,
    ends: [Candidate; 2],
    nodes: u32,
    first: impl Fn() -> Option<Candidate>,
    best: &mut Option<Rank>,
) {
    let rank = |rating: u8, size, is_open| Rank {
        rating: rating + for_size(size),
        size,
        links,
        first: Candidate::new(0, 0),
        is_open,
        ends,
    };
    let wins = |best: &Option<Rank>, rank| best.is_none_or(|best| rank < best);
    let mut chain = rank(links.chain_rating(), nodes + 2, true);
    if links != Links::Y && wins(best, chain) {
        chain.first = first().unwrap_or(chain.first);
        *best = best.filter(|best| *best < chain).or(Some(chain));
    }
    let ([from, to], mut rank) = (ends, rank(links.cycle().rating(), nodes, false));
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
    let (g, mut seen) = (&*board.geometry, board.geometry.by_candidate(0u8));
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
        let ends = [own, board[group] & !own].map(|members| Node { group, members });
        path.extend(fact.on.then_some(Strong { ends, set: 0 }));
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
