//! List the joint values of two or three cells. One fails if it repeats a digit between cells that
//! see each other, or uses up a witness: a cell that sees them all, and has no more digits than they
//! are cells. A candidate that is in no other joint value goes.

use crate::logic::board::Board;
use crate::logic::candidate::{Candidate, has_several, is_pair, is_triple};
use crate::logic::deduction::{Deduction, Why};
use crate::logic::geometry::tables::{Geometry, Tables};
use crate::logic::hunt::{Flow, Hunt};
use crate::model::cell_set::CellSet;
use crate::model::cells::{members, only};
use crate::model::grid::ALL_DIGITS;
use crate::model::short;
use crate::model::technique::Technique;

/// Joint values have room for nine digits, and so the cells fit half a set.
fn peers(tables: &Tables, cell: usize) -> u128 {
    tables.peers(cell).0[0]
}

/// It finds none in a grid larger than 9x9.
pub(in crate::logic) fn find<G: Geometry>(board: &Board<G>, hunt: &mut Hunt) -> Flow {
    let g = &*board.geometry;
    let count = if hunt.technique == Technique::AlignedPair { 2 } else { 3 };
    if g.side > 9 {
        return Ok(());
    }
    let (mut open, changed) = (board.cells_where(has_several).0[0], hunt.scope.cells.0[0]);
    let small = board.cells_where(|digits| is_pair(digits) | (count == 3) & is_triple(digits)).0[0];
    // The cells that see one of some witnesses, two, and three.
    let seeing = |witnesses: u128| {
        members(witnesses).map(|one| peers(g, one)).fold((0, 0, 0), |(one, two, three), seen| {
            (one | seen, two | one & seen, three | two & seen)
        })
    };
    // A pair that is no wing has three witnesses with the digit that goes.
    if count == 2 && hunt.is_for_a_rating {
        open &=
            (0..g.side).fold(0, |all, digit| all | seeing(small & board.cells_with(digit).0[0]).2);
    }
    // With fewer than two witnesses, an easier technique does the same.
    for a in members(open) {
        let (near_a, mut before_b) = (small & peers(g, a), 0);
        for b in members(seeing(near_a).1 & open & (only(a) - 1)) {
            let (pair, witnesses) = (only(a) | only(b), near_a & peers(g, b));
            let is_new = (pair | witnesses) & changed != 0;
            let mut thirds = before_b & if is_new { !0 } else { changed };
            before_b |= only(b);
            if count == 2 && is_new {
                hunt.offer(exclude(board, [a, b], None, witnesses))?;
            }
            if count == 2 || thirds == 0 {
                continue;
            }
            // Within one house, it could find no more than subsets do.
            for house in members(g.houses_of(a) & g.houses_of(b)).map(|house| g.house(house).0[0]) {
                thirds &= if witnesses & !house == 0 { !house } else { !0 };
            }
            for c in members(if thirds == 0 { 0 } else { seeing(witnesses).1 & thirds }) {
                let witnesses = witnesses & peers(g, c);
                if (pair | only(c) | witnesses) & changed != 0 {
                    hunt.offer(exclude(board, [a, b], Some(c), witnesses))?;
                }
            }
        }
    }
    Ok(())
}

/// A set of joint values of two cells has bit `9 * x + y` for the digits x and y.
struct Joint {
    /// For each set of digits, the values whose first digit is one of them.
    starting: [u128; 512],
    /// For each set of digits, the values that use them all.
    using_up: [u128; 512],
}

/// The values that end in the lowest digit, and those that repeat a digit.
const ENDING: u128 = ((1 << 81) - 1) / 0x1FF;
const REPEATING: u128 = ((1 << 90) - 1) / 0x3FF;

static JOINT: Joint = {
    let (mut joint, mut value) = (Joint { starting: [0; 512], using_up: [0; 512] }, 0);
    while value < 81 {
        let (x, y, mut set) = (1 << (value / 9), 1 << (value % 9), 0);
        while set < 512 {
            joint.starting[set] |= ((set & x != 0) as u128) << value;
            joint.using_up[set] |= ((set & !(x | y) == 0) as u128) << value;
            set += 1;
        }
        value += 1;
    }
    joint
};

/// A step on the two cells of `pair`, and on `third` if there is one.
#[inline(always)]
fn exclude<G: Geometry>(
    board: &Board<G>,
    pair: [usize; 2],
    third: Option<usize>,
    witnesses: u128,
) -> Option<Deduction> {
    let (digits, [a, b]) = (board.cells(), pair);
    let sees = |one: usize, other: usize| u16::from(peers(&board.geometry, one) & only(other) != 0);
    let starting = |set: u16| JOINT.starting[usize::from(set & ALL_DIGITS)];
    let (mut sets, mut count) = ([0; 20], 0);
    let held = digits[a] | digits[b] | third.map_or(0, |third| digits[third]);
    for witness in members(witnesses).take(sets.len()) {
        sets[count] = digits[witness];
        count += usize::from(sets[count] & !held == 0);
    }
    if count < 2 {
        return None;
    }
    let all = starting(digits[a])
        & (ENDING * u128::from(digits[b]))
        & !(REPEATING * u128::from(sees(a, b)));
    let surviving = |also: u16| {
        let used_up =
            sets[..count].iter().map(|set| JOINT.using_up[usize::from(set & !also & ALL_DIGITS)]);
        used_up.fold(all, |left, failing| left & !failing)
    };
    let (mut left, mut gone) = (0, Vec::new());
    if let Some(third) = third {
        for digit in members(digits[third]) {
            let repeats =
                starting(sees(a, third) << digit) | (ENDING * u128::from(sees(b, third) << digit));
            let values = surviving(1 << digit) & !repeats;
            left |= values;
            gone.extend((values == 0).then(|| Candidate::new(third, digit)));
        }
    } else {
        left = surviving(0);
    }
    let (mut kept_a, mut kept_b) = (0, 0);
    for digit in 0..9 {
        let with = (left >> (9 * digit)) as u16 & ALL_DIGITS;
        (kept_a, kept_b) = (kept_a | u16::from(with != 0) << digit, kept_b | with);
    }
    if gone.is_empty() && (kept_a, kept_b) == (digits[a], digits[b]) {
        return None;
    }
    gone.extend(board.among(CellSet::only(a), !kept_a));
    gone.extend(board.among(CellSet::only(b), !kept_b));
    short::sort(&mut gone);
    let witnesses = CellSet::of(members(witnesses).filter(|&witness| digits[witness] & !held == 0));
    let base = CellSet::of(pair.into_iter().chain(third));
    let technique = if third.is_some() { Technique::AlignedTriple } else { Technique::AlignedPair };
    Deduction::removing(technique, gone, Why::Aligned { base, witnesses })
}
