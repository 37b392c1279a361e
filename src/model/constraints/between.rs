//! Between lines, whose digits lie strictly between those at their ends.

use super::constraint::{Constraint, Kind, Scene};
use super::demand::{Demand, Demands, LARGEST_SIDE};
use super::look::Look;
use super::takes::{Cells, Numbers};

pub(crate) static BETWEEN: Kind = Kind {
    name: "Between",
    english: "between line",
    chinese: "区间线",
    numbers: Numbers::None,
    cells: Cells::Line,
    look: Look::Between,
    holds: |line, _, grid| {
        let digits = line.digits(grid);
        let (first, last) = (digits[0], digits[digits.len() - 1]);
        digits[1..digits.len() - 1].iter().all(|digit| (digit - first) * (last - digit) > 0)
    },
    demands,
};

/// A case for each digit of the lower end, and each of the higher.
fn demands(line: &Constraint, scene: &Scene, demands: &mut Demands) {
    let [first, ref middle @ .., last] = line.cells[..] else { return };
    for part in middle.chunks(LARGEST_SIDE - 2) {
        let mut cases = Vec::new();
        for high in 3..=scene.side() as i32 {
            for low in 1..high - 1 {
                let inside = vec![demands.set(&|digit| low < digit && digit < high); part.len()];
                let (low, high) = (1 << (low - 1), 1 << (high - 1));
                cases.extend([[low, high], [high, low]].map(|ends| [&ends, &inside[..]].concat()));
            }
        }
        demands.add(Demand::Cases { cells: [&[first, last], part].concat(), cases });
    }
}
