//! A position's strong links of some sorts, and the weak links between their ends.

use crate::logic::board::Board;
use crate::logic::candidate::{Candidate, Group, has_several, is_pair, is_single, lowest};
use crate::logic::deduction::{Node, Strong};
use crate::logic::geometry::tables::{Geometry, Kind, Tables};
use crate::logic::techniques::subset_search::Subsets;
use crate::model::cell_set::CellSet;
use crate::model::cells::members;
use std::ops::ControlFlow::Continue;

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
    let mut builder = Builder {
        tables: g,
        cells_with,
        claims: Vec::new(),
        starting_at: vec![Vec::new(); g.cells() * Candidate::IN_A_CELL],
    };
    let mut split = |sort: Sorts, group: Group, part: u16| {
        if sorts & sort != 0 {
            let ends = [part, board[group] & !part].map(|members| Node { group, members });
            let claims = ends.map(|node| builder.claim(node));
            builder.link(sort, Strong { ends, set: 0 }, claims);
        }
    };
    let is_on_line = |group| g.house_of(group).map(|house| g.kind(house) <= Kind::Column);
    for group in (0..g.groups()).map(Group::new).filter(|&group| is_pair(board[group])) {
        let sort =
            is_on_line(group).map_or(IN_CELL, |is_line| if is_line { ON_LINE } else { IN_BOX });
        split(sort, group, 1 << lowest(board[group]));
    }
    for house in g.houses().filter(|_| sorts & (GROUPED_ON_LINE | GROUPED_IN_BOX) != 0) {
        let own = g
            .meetings
            .iter()
            .flat_map(|all| all.iter())
            .filter(|[from, _]| usize::from(from.0) == house);
        let parts = Vec::from_iter(own.map(|[from, _]| from.1));
        let sort = if g.kind(house) <= Kind::Column { GROUPED_ON_LINE } else { GROUPED_IN_BOX };
        for (digit, &places) in board.places(house).iter().enumerate() {
            for (part, rest) in parts.iter().map(|part| (places & part, places & !part)) {
                if has_several(part)
                    && rest != 0
                    && (is_single(rest) || parts.iter().any(|other| rest & !other == 0))
                {
                    split(sort, g.places(house, digit), part);
                }
            }
        }
    }
    if sorts & IN_SET != 0 {
        builder.link_sets(board);
    }
    builder.finish()
}

impl Builder<'_> {
    fn link_sets<G: Geometry>(&mut self, board: &Board<G>) {
        let g = self.tables;
        for (count, house) in
            (2..=LARGEST_SET).flat_map(|count| g.houses().map(move |house| (count, house)))
        {
            let subsets = Subsets { sets: &board.digits_in(house), count, room: count + 1 };
            _ = subsets.each(subsets.eligible(1), 0, &mut |set, digits| {
                if g.houses_around(g.cells_at(house, set)).trailing_zeros() as usize != house {
                    return Continue(());
                }
                let mut earlier = Vec::with_capacity(count.into());
                for digit in members(digits) {
                    let node = Node {
                        group: g.places(house, digit),
                        members: board.places(house)[digit] & set,
                    };
                    let claim = self.claim(node);
                    for &(other, its_claim) in &earlier {
                        self.link(IN_SET, Strong { ends: [other, node], set }, [its_claim, claim]);
                    }
                    earlier.push((node, claim));
                }
                Continue(())
            });
        }
    }

    fn link(&mut self, sort: Sorts, link: Strong, [one, other]: [usize; 2]) {
        if !self.claims[one].is_of_use() || !self.claims[other].is_of_use() {
            return;
        }
        self.claims[one].strong.push((other as u32, sort, link));
        self.claims[other].strong.push((
            one as u32,
            sort,
            Strong { ends: [link.ends[1], link.ends[0]], ..link },
        ));
    }

    fn claim(&mut self, node: Node) -> usize {
        let (cells, first) = (node.cells(self.tables), node.first(self.tables));
        let alike = &mut self.starting_at[first.index()];
        if let Some(&(_, known)) = alike.iter().find(|other| other.0 == cells) {
            return known as usize;
        }
        alike.push((cells, self.claims.len() as u32));
        let (digit, cell) = (first.digit(), is_single(node.members).then_some(first.cell()));
        let rivals = self.tables.seeing_all(cells) & self.cells_with[digit];
        self.claims.push(Claim {
            digit,
            cells,
            rivals,
            cell,
            strong: Vec::new(),
            weak: Default::default(),
        });
        self.claims.len() - 1
    }

    fn finish(mut self) -> Vec<Claim> {
        let starting_at = |cell, digit| &self.starting_at[Candidate::new(cell, digit).index()];
        for claim in &mut self.claims {
            let near = claim.rivals.iter().flat_map(|cell| starting_at(cell, claim.digit));
            let of_digit = near.filter(|other| other.0.is_within(claim.rivals));
            let others = (0..self.tables.side).filter(|&digit| digit != claim.digit);
            let here = claim
                .cell
                .into_iter()
                .flat_map(|cell| others.clone().flat_map(move |digit| starting_at(cell, digit)));
            let of_cell = here.filter(|other| other.0 == claim.cells);
            claim.weak =
                [of_digit.map(|other| other.1).collect(), of_cell.map(|other| other.1).collect()];
        }
        self.claims
    }
}
