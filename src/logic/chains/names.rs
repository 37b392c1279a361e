//! What players call a chain.

use crate::logic::candidate::Candidate;
use crate::logic::deduction::{Alternation, Strong};
use crate::logic::geometry::tables::{Kind, Tables};
use crate::model::cell_set::CellSet;
use crate::model::technique::Technique::{self, *};

/// A short pattern has its shape, uses no cell twice, and removes none of its own nodes.
pub(super) fn deserves(
    technique: Technique,
    chain: &Alternation,
    gone: &[Candidate],
    g: &Tables,
) -> bool {
    let is_clean = || {
        let each = chain.links.iter().map(|link| link.ends[0].cells(g) | link.ends[1].cells(g));
        let mut own = chain.nodes().flat_map(|node| g.members(node.group, node.members));
        CellSet::union(each.clone()).len() == each.map(CellSet::len).sum::<usize>()
            && !own.any(|one| gone.contains(&one))
    };
    match technique {
        Skyscraper | TwoStringKite | TurbotFish | WWing => {
            name(&chain.links, g) == technique && is_clean()
        }
        EmptyRectangle => is_clean(),
        _ => true,
    }
}

/// The name of an open chain of single candidates.
pub(super) fn name(links: &[Strong], g: &Tables) -> Technique {
    let node = |index: usize| links[index / 2].ends[index % 2].first(g);
    let are_one =
        |nodes: &[usize]| nodes.iter().all(|&one| node(one).digit() == node(nodes[0]).digit());
    let joins_on_a_line = || {
        let [a, b] = [1, 2].map(|middle| node(middle).cell());
        a / g.side == b / g.side || a % g.side == b % g.side
    };
    let (row, column) = (Some(Kind::Row), Some(Kind::Column));
    let kind = |link: &Strong| g.house_of(link.ends[0].group).map(|house| g.kind(house));
    match Vec::from_iter(links.iter().map(kind))[..] {
        ref kinds if kinds.iter().all(Option::is_none) => XyChain,
        [None, Some(_), None] if are_one(&[0, 5]) && are_one(&[1, 2, 3, 4]) => WWing,
        _ if (0..2 * links.len()).any(|other| !are_one(&[0, other])) => Aic,
        [a, b] if a == b && [row, column].contains(&a) && joins_on_a_line() => Skyscraper,
        [a, b] if [[row, column], [column, row]].contains(&[a, b]) && !joins_on_a_line() => {
            TwoStringKite
        }
        [_, _] => TurbotFish,
        _ => XChain,
    }
}
