//! The least equivalent of a finished, valid grid.
//!
//! Its first row is 1 to 9, so each other cell is named by the place of its digit in that row. Two
//! of any three columns of a stack lead to the same other stack, so the second row can always
//! start 4 5. Those two columns settle the order of all nine, and the first column then settles
//! the order of the rows. That leaves a few hundred candidates of the 3,359,232.

use super::lines::Lines;
use crate::model::cells::members;
use crate::model::grid::Grid;

/// A value for each column. Sixteen, so that a masked index needs no check.
type Map = [u8; 16];

/// Each column's stack, and the other two columns in it.
const STACK: Map = [0, 0, 0, 1, 1, 1, 2, 2, 2, 0, 0, 0, 0, 0, 0, 0];
const MATES: [Map; 2] = [
    [1, 2, 0, 4, 5, 3, 7, 8, 6, 0, 0, 0, 0, 0, 0, 0],
    [2, 0, 1, 5, 3, 4, 8, 6, 7, 0, 0, 0, 0, 0, 0, 0],
];

fn at(map: &Map, index: u8) -> u8 {
    map[usize::from(index & 15)]
}

/// A choice of the first two rows, which are lines of one band.
#[derive(Clone, Copy, Default)]
struct Pair {
    top: usize,
    second: usize,
    /// For each column, where the top row has the second row's digit.
    leads_to: Map,
}

impl Pair {
    /// The ways to start 4 5 6, to start 4 5 7 1, and to start 4 5 at all. Bit `9 * m + c` puts
    /// column `c` first and its mate `m` second.
    fn starts(&self) -> [u32; 3] {
        let (mut together, mut returning) = (0, 0);
        for column in 0..9 {
            let [own, mate] = [column, at(&MATES[0], column)].map(|c| at(&self.leads_to, c));
            let is_together = u32::from(at(&STACK, own) == at(&STACK, mate));
            together |= is_together << column | is_together << (9 + at(&MATES[0], column));
            returning |= u32::from(at(&self.leads_to, own) == column) << column;
        }
        let whole = if together == (1 << 18) - 1 { together } else { 0 };
        [whole, together & (returning | returning << 9), together]
    }

    /// The order of the columns that makes the second row least after such a start.
    fn columns(&self, start: usize) -> Map {
        let (first, mate) = ((start % 9) as u8, start / 9);
        let (second, third) = (at(&MATES[mate], first), at(&MATES[1 - mate], first));
        let (fourth, fifth) = (at(&self.leads_to, first), at(&self.leads_to, second));
        let sixth = 9 * at(&STACK, fourth) + 3 - fourth - fifth;
        let mut columns =
            [first, second, third, fourth, fifth, sixth, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
        let (last_stack, mut placed) = (3 - at(&STACK, first) - at(&STACK, fourth), 6);
        for column in [third, fourth, fifth, sixth].map(|column| at(&self.leads_to, column)) {
            columns[placed & 15] = column;
            placed += usize::from(at(&STACK, column) == last_stack);
        }
        columns
    }
}

/// The rows below the first, each as its first eight cells, which settle the ninth.
type Rows = [u64; 8];

pub(super) fn least(lines: &Lines) -> Grid {
    let mut pairs = [Pair::default(); 36];
    for (top, pairs) in pairs.as_chunks_mut::<2>().0.iter_mut().enumerate() {
        let mut places = [0; 16];
        (0..9).for_each(|column| places[usize::from(lines[top][column] & 15)] = column as u8);
        for (pair, mates) in pairs.iter_mut().zip(&MATES) {
            (pair.top, pair.second) = (top, top / 9 * 9 + usize::from(mates[top % 9]));
            for column in 0..9 {
                pair.leads_to[column] = at(&places, lines[pair.second][column]);
            }
        }
    }
    let starts = pairs.each_ref().map(Pair::starts);
    let kind = (0..2).find(|&kind| starts.iter().any(|starts| starts[kind] != 0)).unwrap_or(2);
    let padded = lines.map(|line| std::array::from_fn(|place| *line.get(place).unwrap_or(&0)));
    let mut best = [u64::MAX; 8];
    for (pair, starts) in pairs.iter().zip(starts) {
        let earlier = best;
        for start in members(starts[kind]) {
            // A tie with an earlier pair shows a symmetry, which maps all this pair's starts to its.
            if offer(&mut best, &padded, pair, &pair.columns(start)) && best == earlier {
                break;
            }
        }
    }
    let mut grid = Grid::EMPTY;
    let rows = [0x0102_0304_0506_0708].into_iter().chain(best).map(u64::to_be_bytes);
    for (row, cells) in grid.0.as_chunks_mut::<9>().0.iter_mut().zip(rows) {
        row[..8].copy_from_slice(&cells);
        row[8] = 45 - cells.iter().sum::<u8>();
    }
    grid
}

/// Makes `best` this candidate's rows if they are less, and returns whether it now is those rows.
fn offer(best: &mut Rows, lines: &[Map; 18], pair: &Pair, columns: &Map) -> bool {
    let mut names = [0; 16];
    for place in 0..9 {
        names[usize::from(at(&lines[pair.top], columns[place]) & 15)] = place as u8 + 1;
    }
    let cell = |line: usize, place: usize| at(&names, at(&lines[line], columns[place]));
    let mut holds = |row: usize, line: usize| {
        let cells = (0..8).fold(0, |cells, place| cells << 8 | u64::from(cell(line, place)));
        if cells < best[row] {
            best[row..].fill(u64::MAX);
            best[row] = cells;
        }
        cells == best[row]
    };
    let band = pair.top / 3;
    if !holds(0, pair.second) || !holds(1, 9 * band + 3 - pair.top - pair.second) {
        return false;
    }
    let [one, other] = MATES.each_ref().map(|mates| {
        let first = 3 * usize::from(mates[band]);
        let [a, b, c] =
            [0, 1, 2].map(|line| usize::from(cell(first + line, 0)) << 8 | (first + line));
        let (low, high) = (a.min(b).min(c), a.max(b).max(c));
        [low, a + b + c - low - high, high]
    });
    let lower = if one[0] < other[0] { [one, other] } else { [other, one] };
    (2..).zip(lower.as_flattened()).all(|(row, line)| holds(row, line & 255))
}
