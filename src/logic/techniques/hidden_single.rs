//! A digit with one place in a unit goes there.

use crate::logic::board::Board;
use crate::logic::step::Hint;
use crate::model::grid::UNITS;
use crate::model::technique::Technique;

pub(super) fn find(board: &Board) -> Option<Hint> {
    // Boxes first, where people find them soonest.
    (18..27).chain(0..18).find_map(|unit| {
        let candidates = board.candidates_in(unit);
        let (mut once, mut twice) = (0, 0);
        for digits in candidates {
            twice |= once & digits;
            once |= digits;
        }
        let singles = Some(once & !twice).filter(|&singles| singles != 0)?;
        let digit = singles & singles.wrapping_neg();
        let place = candidates.iter().position(|digits| digits & digit != 0)?;
        Some(Hint::placing(Technique::HiddenSingle, UNITS[unit][place].into(), digit, 1 << unit))
    })
}
