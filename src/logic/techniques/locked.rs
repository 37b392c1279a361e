//! A digit whose places in one unit all lie in another leaves the rest of that other: pointing from
//! a box, claiming from a line. Direct pointing places the hidden single that this would leave.

use super::found::{Flow, Found, cells_at, placing, removing};
use crate::logic::board::{Marks, Scope, size};
use crate::model::candidate::Group;
use crate::model::cells::members;
use crate::model::deduction::{Lock, LockKind, Why};
use crate::model::technique::Technique::{self, *};
use std::ops::ControlFlow::Continue;

/// Where a box and a line meet: each unit, with the three places in it.
type Meeting = [(usize, u16); 2];

/// By stack and then by band, the nine meetings of three boxes with three lines, box by box.
static CHUTES: [[Meeting; 9]; 6] = {
    let mut chutes = [[[(0, 0); 2]; 9]; 6];
    let mut index = 0;
    while index < 27 {
        let (chute, block, line) = (index / 9, index / 3 % 3, index % 3);
        let on_line = 0o7 << (3 * block);
        chutes[chute][index % 9] =
            [(18 + 3 * block + chute, 0o111 << line), (9 + 3 * chute + line, on_line)];
        chutes[3 + chute][index % 9] =
            [(18 + 3 * chute + block, 0o7 << (3 * line)), (3 * chute + line, on_line)];
        index += 1;
    }
    chutes
};

pub(super) fn find(technique: Technique, marks: &Marks, scope: Scope, found: Found) -> Flow {
    let from = usize::from(technique == Claiming);
    let places = marks.places();
    for chute in &CHUTES {
        for meeting in chute {
            let ((unit, inside), (other, shared)) = (meeting[from], meeting[1 - from]);
            let locked = (0..9).fold(0, |digits, digit| {
                let (here, there) = (places[unit][digit], places[other][digit]);
                let is_locked = (here != 0) & (here & !inside == 0) & (there & !shared != 0);
                digits | u16::from(is_locked) << digit
            });
            for digit in members(locked & scope.digits) {
                let lock = Lock {
                    kind: LockKind::Crossing,
                    cells: cells_at(unit, places[unit][digit]),
                    digits: 1 << digit,
                    within: 1 << unit,
                    across: 1 << other,
                };
                if technique != DirectPointing {
                    let gone = Group::places(other, digit).members(places[other][digit] & !shared);
                    removing(technique, gone.collect(), Why::Lock(lock))
                        .map_or(Continue(()), &mut *found)?;
                    continue;
                }
                for &[(beside, ruled_out), _] in chute.iter().filter(|[_, line]| line.0 == other) {
                    let group = Group::places(beside, digit);
                    let left = marks[group] & !ruled_out;
                    if size(left) == 1 {
                        found(placing(technique, group.first(left), Why::Direct(lock, group)))?;
                    }
                }
            }
        }
    }
    Continue(())
}
