//! What players call a chain of single candidates.

use crate::logic::deduction::Strong;
use crate::logic::geometry::tables::{Kind, Tables};
use crate::model::technique::Technique::{self, *};

pub(super) fn name(links: &[Strong], g: &Tables) -> Technique {
    let node = |index: usize| links[index / 2].ends[index % 2].first(g);
    let are_one =
        |nodes: &[usize]| nodes.iter().all(|&one| node(one).digit() == node(nodes[0]).digit());
    let joins_on_a_line = || {
        let [a, b] = [1, 2].map(|middle| node(middle).cell());
        a / g.side == b / g.side || a % g.side == b % g.side
    };
    let (row, column) = (Some(Kind::Row), Some(Kind::Column));
    match Vec::from_iter(links.iter().map(|link| link.house(g).map(|house| g.kind(house))))[..] {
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
