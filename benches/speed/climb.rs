//! Hunts for the slowest puzzle by hill-climbing: it changes a clue or two, and keeps what is slower.

use crate::sets::{Random, Set};
use crate::timing::seconds;
use std::time::Instant;
use sudoku::Grid;

/// A climb ends after this many steps without a gain.
const PATIENCE: usize = 3000;

/// A step may lose this much against the climb's best, so as to cross a plateau.
const SLACK: f64 = 0.9;

type Job = fn(&Grid) -> bool;

const JOBS: [(&str, Job); 2] = [
    ("solve", |puzzle| puzzle.solve().is_ok()),
    ("count to 2", |puzzle| puzzle.count_solutions(2).is_ok()),
];

/// A puzzle of 10 to 25 random clues, no two of which clash.
fn sparse(random: &mut Random) -> Grid {
    let (mut cells, mut used) = ([0; 81], [0u16; 27]);
    let mut clues = 10 + random.below(16);
    while clues > 0 {
        let (cell, digit) = (random.below(81), 1 + random.below(9));
        let units = [cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3];
        if cells[cell] == 0 && units.iter().all(|&unit| used[unit] >> digit & 1 == 0) {
            cells[cell] = digit as u8;
            units.iter().for_each(|&unit| used[unit] |= 1 << digit);
            clues -= 1;
        }
    }
    Grid::new(cells).unwrap()
}

/// The puzzle with a clue or two added, moved, changed or dropped.
fn changed(puzzle: &Grid, most_blanks: usize, random: &mut Random) -> Grid {
    loop {
        let mut cells = *puzzle.cells();
        for _ in 0..=random.below(2) {
            let clues: Vec<_> = (0..81).filter(|&cell| cells[cell] != 0).collect();
            let clue = clues.get(random.below(clues.len().max(1))).map_or(0, |&cell| cell);
            match random.below(4) {
                0 => cells[random.below(81)] = 1 + random.below(9) as u8,
                1 => cells.swap(clue, random.below(81)),
                2 => cells[clue] = 1 + random.below(9) as u8,
                _ => cells[clue] = 0,
            }
        }
        let next = Grid::new(cells).unwrap();
        let is_sound = next.clashes().is_empty() || !puzzle.clashes().is_empty();
        if next != *puzzle && next.blanks() <= most_blanks && is_sound {
            return next;
        }
    }
}

/// The seconds that `job` takes. A time above `floor` is taken again, in case of a hold-up.
fn time(job: Job, puzzle: &Grid, floor: f64) -> f64 {
    let mut least = f64::INFINITY;
    for _ in 0..4 {
        if least > floor {
            least = least.min(seconds(|| job(puzzle)));
        }
    }
    least
}

pub fn run(duration: f64, sets: &[Set]) {
    let given: Vec<_> = sets.iter().flat_map(|set| &set.puzzles).collect();
    let (start, mut random, mut steps) = (Instant::now(), Random(1), 0);
    let mut slowest = [(0.0, Grid::EMPTY); JOBS.len()];
    let is_over = || start.elapsed().as_secs_f64() > duration;
    for climb in (0..).take_while(|_| !is_over()) {
        let (kind, mut stale) = (climb % JOBS.len(), 0);
        let (name, job) = JOBS[kind];
        let mut here = match random.below(4) {
            0 if !given.is_empty() => *given[random.below(given.len())],
            1 => slowest[random.below(JOBS.len())].1,
            _ => sparse(&mut random),
        };
        let mut best = (time(job, &here, 0.0), here);
        // Or it would make for the empty grid, which takes many guesses but no wrong one.
        let most_blanks = here.blanks() + random.below(2);
        while stale < PATIENCE && !is_over() {
            let next = changed(&here, most_blanks, &mut random);
            let time = time(job, &next, best.0 * SLACK);
            if time > best.0 * SLACK {
                here = next;
            }
            (best, stale) = if time > best.0 { ((time, next), 0) } else { (best, stale + 1) };
            steps += 1;
        }
        // Of so many tries, one has been held up every time.
        best.0 = (0..10).map(|_| time(job, &best.1, 0.0)).fold(best.0, f64::min);
        if best.0 > slowest[kind].0 {
            slowest[kind] = best;
            println!("{:9.3} ms to {name:10}  {}", best.0 * 1e3, best.1);
        }
    }
    let [solve, count] = slowest.map(|(time, _)| time * 1e3);
    println!("{steps} steps: at most {solve:.2} ms to solve, and {count:.2} ms to count to 2");
}
