//! The players' patterns and chains that alternate strong and weak links. Each is a recipe: which
//! links may come at each place.

use super::family::for_size;
use super::graph::{
    self, Claim, GROUPED_IN_BOX, GROUPED_ON_LINE, IN_BOX, IN_CELL, IN_SET, ON_LINE, Sorts,
};
use super::names::deserves;
use crate::logic::board::Board;
use crate::logic::candidate::Candidate;
use crate::logic::deduction::{Alternation, Deduction, Effect, Strong, Why};
use crate::logic::geometry::tables::Geometry;
use crate::logic::hunt::{Flow, Hunt};
use crate::model::cell_set::CellSet;
use crate::model::cells::members;
use crate::model::technique::Technique::{self, *};
use std::mem::replace;

const X: Sorts = ON_LINE | IN_BOX;
const SINGLE: Sorts = X | IN_CELL;
const GROUPED: Sorts = SINGLE | GROUPED_ON_LINE | GROUPED_IN_BOX;
/// A cell with two digits is the smallest almost locked set.
const SET: Sorts = IN_CELL | IN_SET;

#[derive(Clone, Copy, PartialEq)]
enum Ends {
    Open,
    Closed,
    /// A loop, if they see each other.
    Either,
}

struct Recipe {
    technique: Technique,
    /// The sorts of each link in turn; or, if there is one entry, of any number of links.
    links: &'static [Sorts],
    ends: Ends,
    /// Whether a weak link may be within a cell.
    changes_digit: bool,
}

fn recipe(technique: Technique) -> Recipe {
    let (links, ends): (&[Sorts], _) = match technique {
        Skyscraper | TwoStringKite => (&[ON_LINE, ON_LINE], Ends::Open),
        TurbotFish => (&[X, X], Ends::Open),
        EmptyRectangle => (&[IN_BOX | GROUPED_IN_BOX, ON_LINE], Ends::Open),
        WWing => (&[IN_CELL, X, IN_CELL], Ends::Open),
        AlsXz => (&[SET, SET], Ends::Either),
        AlsXyWing => (&[SET, SET, SET], Ends::Open),
        XChain => (&[X], Ends::Open),
        XCycle => (&[X], Ends::Closed),
        XyChain => (&[IN_CELL], Ends::Open),
        XyCycle => (&[IN_CELL], Ends::Closed),
        Aic => (&[SINGLE], Ends::Open),
        ContinuousLoop => (&[SINGLE], Ends::Closed),
        GroupedChain => (&[GROUPED], Ends::Either),
        _ => (&[GROUPED | IN_SET], Ends::Either),
    };
    let changes_digit = links.len() == 1 && links[0] & SINGLE == SINGLE;
    Recipe { technique, links, ends, changes_digit }
}

/// A claim that is true if the first is false.
struct Reached {
    claim: usize,
    link: Strong,
    /// The place in the list of the one before it.
    after: Option<usize>,
}

/// The links that lead to one of those `reached`, in order.
fn links_to(end: usize, reached: &[Reached]) -> Vec<Strong> {
    let back = std::iter::successors(Some(end), |&place| reached[place].after);
    Vec::from_iter(back).into_iter().rev().map(|place| reached[place].link).collect()
}

/// Finds the shortest chain. It goes breadth first from each claim, a weak and a strong link at a time.
pub(in crate::logic) fn find<G: Geometry>(board: &Board<G>, hunt: &mut Hunt) -> Flow {
    let recipe = recipe(hunt.technique);
    let claims = graph::claims(board, recipe.links.iter().fold(0, |all, sorts| all | sorts));
    let is_pattern = recipe.links.len() > 1;
    let mut most = if is_pattern { recipe.links.len() } else { usize::MAX };
    // For each claim, the last round in which it was false, and true. A pattern has a round a link.
    let (mut met, mut round) = (vec![[0u32; 2]; claims.len()], 0);
    let mut reached: Vec<Reached> = Vec::new();
    for (start, first) in claims.iter().enumerate() {
        (hunt.poll)()?;
        reached.clear();
        let mut latest = 0..0;
        for length in 1..=most.min(claims.len()) {
            round += u32::from(is_pattern || length == 1);
            let sorts = recipe.links[(length - 1).min(recipe.links.len() - 1)];
            let mut deny = |off: usize, after, reached: &mut Vec<_>| {
                if replace(&mut met[off][0], round) != round {
                    for &(claim, sort, link) in &claims[off].strong {
                        if sort & sorts != 0 && replace(&mut met[claim as usize][1], round) != round
                        {
                            reached.push(Reached { claim: claim as usize, link, after });
                        }
                    }
                }
            };
            if length == 1 {
                deny(start, None, &mut reached);
            }
            for after in latest.clone() {
                let weak = &claims[reached[after].claim].weak[..=usize::from(recipe.changes_digit)];
                weak.iter()
                    .flatten()
                    .for_each(|&off| deny(off as usize, Some(after), &mut reached));
            }
            latest = latest.end..reached.len();
            for end in latest.clone().filter(|_| length >= recipe.links.len().max(2)) {
                let ends = [first, &claims[reached[end].claim]];
                if let Some(step) = step(board, &recipe, ends, || links_to(end, &reached)) {
                    most = if hunt.wants_all { most } else { length };
                    hunt.weigh(step, cost);
                }
            }
            if latest.is_empty() || length >= most {
                break;
            }
        }
    }
    Ok(())
}

/// The fewest links, and then the fewest cells.
fn cost(step: &Deduction) -> (usize, u32) {
    let Why::Alternation(chain) = &step.why else { return (0, 0) };
    let places = |link: &Strong| link.set | link.ends[0].members | link.ends[1].members;
    (chain.links.len(), chain.links.iter().map(|link| places(link).count_ones()).sum())
}

/// What a chain from one claim to another shows, if anything.
fn step<G: Geometry>(
    board: &Board<G>,
    recipe: &Recipe,
    [first, last]: [&Claim; 2],
    links: impl Fn() -> Vec<Strong>,
) -> Option<Deduction> {
    let g = &*board.geometry;
    let is_one_digit = first.digit == last.digit;
    let is_one_cell = first.cell.is_some() && first.cell == last.cell;
    let can_close = match is_one_digit {
        true => last.cells.is_within(first.rivals),
        false => is_one_cell && recipe.changes_digit,
    };
    let is_loop = can_close && recipe.ends != Ends::Open;
    let is_idle = match is_one_digit {
        true => !first.rivals.meets(last.rivals),
        false => recipe.links.len() > 1 || first.cell.or(last.cell).is_none(),
    };
    if !is_loop && (is_idle || recipe.ends == Ends::Closed) {
        return None;
    }
    let mut gone = seeing_both(board, [first, last].map(|claim| (claim.cells, claim.digit)));
    (is_loop || !gone.is_empty()).then_some(())?;
    let chain = Alternation { links: links(), is_loop };
    if !deserves(recipe.technique, &chain, &gone, g) {
        return None;
    }
    if is_loop {
        let weak = chain.links.windows(2).map(|two| [two[0].ends[1], two[1].ends[0]]);
        gone.extend(weak.flat_map(|ends| seeing_both(board, ends.map(|node| node.claim(g)))));
        gone.extend(chain.links.iter().flat_map(|link| locked_in(board, link)));
    }
    let effect = match first.cell.filter(|_| is_one_cell && is_one_digit) {
        Some(cell) => Effect::Place(Candidate::new(cell, first.digit)),
        None if gone.is_empty() => return None,
        None => Effect::Remove(Candidate::in_order(gone)),
    };
    let tenths = for_size(chain.size());
    Some(Deduction::new(recipe.technique, effect, Why::Alternation(chain)).harder(tenths))
}

/// The candidates that each of two claims rules out.
fn seeing_both<G: Geometry>(board: &Board<G>, ends: [(CellSet, usize); 2]) -> Vec<Candidate> {
    let [one, other] = ends;
    if one.1 == other.1 {
        return board.seeing_all(one.0 | other.0, one.1);
    }
    let mut gone = Vec::new();
    for ((cells, digit), (others, its_digit)) in [(one, other), (other, one)] {
        if cells == others && cells.len() == 1 {
            return board.among(cells, !(1 << digit | 1 << its_digit));
        } else if cells.len() == 1 {
            gone.extend(board.among(cells & board.geometry.seeing_all(others), 1 << its_digit));
        }
    }
    gone
}

/// In a loop, an almost locked set lacks the digit of one of its ends, and so has all its others.
fn locked_in<G: Geometry>(board: &Board<G>, link: &Strong) -> Vec<Candidate> {
    let g = &*board.geometry;
    let cells = link.set_cells(&board.geometry);
    let at_ends = Candidate::digits(&link.ends.map(|end| end.first(g)));
    let others = members(board.digits_among(cells) & !at_ends);
    others.flat_map(|digit| board.seeing_all(cells & board.cells_with(digit), digit)).collect()
}
