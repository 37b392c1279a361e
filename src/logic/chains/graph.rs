//! A position's strong links of some sorts, and the weak links between their ends.

use crate::logic::board::Board;
use crate::logic::candidate::{Candidate, Group, has_several, is_pair, is_single, lowest};
use crate::logic::deduction::{Node, Strong};
use crate::logic::geometry::tables::{Geometry, Kind, Tables};
use crate::logic::techniques::subset_search::Subsets;
use crate::model::cell_set::CellSet;
use crate::model::cells::members;

/// A set of sorts of strong link.
pub(super) type Sorts = u8;
/// A cell's two digits.
pub(super) const IN_CELL: Sorts = 1;
/// A digit's two places on a line, and in another house.
pub(super) const ON_LINE: Sorts = 2;
pub(super) const IN_BOX: Sorts = 4;
/// A digit's places in two parts, each where the house meets another.
pub(super) const GROUPED_ON_LINE: Sorts = 8;
pub(super) const GROUPED_IN_BOX: Sorts = 16;
/// Two digits of an almost locked set: N cells of a house, with N + 1 digits between them.
pub(super) const IN_SET: Sorts = 32;

/// All that 9x9 can have.
const LARGEST_SET: u8 = 8;

/// That a digit is in one of some cells.
#[derive(Default)]
pub(super) struct Claim {
    pub digit: usize,
    pub cells: CellSet,
    /// The digit's places that see them all.
    pub rivals: CellSet,
    /// The cell, if there is just one.
    pub cell: Option<usize>,
    /// Each with the claim that is true if this one is false. The simplest come first.
    pub strong: Vec<(u32, Sorts, Strong)>,
    /// The claims that are false if this one is true: those of its digit, and those of its cell.
    pub weak: [Vec<u32>; 2],
}

impl Claim {
    /// Whether it rules anything out.
    fn is_of_use(&self) -> bool {
        self.cell.is_some() || !self.rivals.is_empty()
    }
}

struct Builder<'a> {
    tables: &'a Tables,
    cells_with: Vec<CellSet>,
    claims: Vec<Claim>,
    /// By the index of a candidate, the claims whose first it is.
    starting_at: Vec<Vec<(CellSet, u32)>>,
}

pub(super) fn claims<G: Geometry>(board: &Board<G>, sorts: Sorts) -> Vec<Claim> {
    let g = &*board.geometry;
    let cells_with = (0..g.side).map(|digit| board.cells_with(digit)).collect();
    let starting_at = vec![Vec::new(); g.candidates()];
    let mut builder = Builder { tables: g, cells_with, claims: Vec::new(), starting_at };
    let mut split = |sort: Sorts, group: Group, part: u16| {
        if sorts & sort != 0 {
            let link = Strong::splitting(group, [part, board[group] & !part]);
            let claims = link.ends.map(|node| builder.claim(node));
            builder.link(sort, link, claims);
        }
    };
    let is_line = |house| g.kind(house) <= Kind::Column;
    for group in (0..g.groups()).map(Group::new).filter(|&group| is_pair(board[group])) {
        let in_house = g.house_of(group).map(|house| if is_line(house) { ON_LINE } else { IN_BOX });
        split(in_house.unwrap_or(IN_CELL), group, 1 << lowest(board[group]));
    }
    for house in g.houses().filter(|_| sorts & (GROUPED_ON_LINE | GROUPED_IN_BOX) != 0) {
        let starts = g.meetings.iter().flat_map(|all| all.iter()).map(|[from, _]| from);
        let own = starts.filter(|from| usize::from(from.0) == house);
        let parts = Vec::from_iter(own.map(|from| from.1));
        let is_a_node = |places| is_single(places) || parts.iter().any(|part| places & !part == 0);
        let sort = if is_line(house) { GROUPED_ON_LINE } else { GROUPED_IN_BOX };
        for (digit, &places) in board.places(house).iter().enumerate() {
            for (part, rest) in parts.iter().map(|part| (places & part, places & !part)) {
                if has_several(part) && rest != 0 && is_a_node(rest) {
                    split(sort, g.places(house, digit), part);
                }
            }
        }
    }
    for count in (2..=LARGEST_SET).filter(|_| sorts & IN_SET != 0) {
        g.houses().for_each(|house| builder.link_sets(board, house, count));
    }
    builder.finish()
}

impl Builder<'_> {
    /// Links the digits of each almost locked set of `count` cells whose first house this is.
    fn link_sets<G: Geometry>(&mut self, board: &Board<G>, house: usize, count: u8) {
        let g = self.tables;
        let subsets = Subsets { sets: &board.digits_in(house), count, room: count + 1 };
        _ = subsets.each(subsets.eligible(1), 0, &mut |set, digits| {
            if g.houses_around(g.cells_at(house, set)).trailing_zeros() as usize != house {
                return Ok(());
            }
            let mut earlier = Vec::with_capacity(count.into());
            for group in members(digits).map(|digit| g.places(house, digit)) {
                let node = Node { group, members: board[group] & set };
                let claim = self.claim(node);
                for &(other, its_claim) in &earlier {
                    self.link(IN_SET, Strong { ends: [other, node], set }, [its_claim, claim]);
                }
                earlier.push((node, claim));
            }
            Ok(())
        });
    }

    fn link(&mut self, sort: Sorts, link: Strong, [one, other]: [usize; 2]) {
        if self.claims[one].is_of_use() && self.claims[other].is_of_use() {
            let back = Strong { ends: [link.ends[1], link.ends[0]], ..link };
            self.claims[one].strong.push((other as u32, sort, link));
            self.claims[other].strong.push((one as u32, sort, back));
        }
    }

    /// The place in the list of a node's claim, which is added if it is new.
    fn claim(&mut self, node: Node) -> usize {
        let (cells, first) = (node.cells(self.tables), node.first(self.tables));
        let alike = &mut self.starting_at[first.index()];
        if let Some(&(_, known)) = alike.iter().find(|other| other.0 == cells) {
            return known as usize;
        }
        alike.push((cells, self.claims.len() as u32));
        let (digit, cell) = (first.digit(), is_single(node.members).then_some(first.cell()));
        let rivals = self.tables.seeing_all(cells) & self.cells_with[digit];
        self.claims.push(Claim { digit, cells, rivals, cell, ..Claim::default() });
        self.claims.len() - 1
    }

    /// Adds the weak links.
    fn finish(mut self) -> Vec<Claim> {
        let starting_at = |cell, digit| &self.starting_at[Candidate::new(cell, digit).index()];
        for Claim { digit, cells, rivals, cell, weak, .. } in &mut self.claims {
            let near = rivals.iter().flat_map(|cell| starting_at(cell, *digit));
            weak[0].extend(near.filter(|other| other.0.is_within(*rivals)).map(|other| other.1));
            let Some(cell) = *cell else { continue };
            let others = (0..self.tables.side).filter(|other| other != digit);
            let here = others.flat_map(|digit| starting_at(cell, digit));
            weak[1].extend(here.filter(|other| other.0 == *cells).map(|other| other.1));
        }
        self.claims
    }
}
