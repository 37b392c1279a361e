//! Cuts a grid into cages at random, and cuts again wherever a second solution differs from it, or
//! a player would be stuck.

use crate::generate::aim::{Aim, Fit};
use crate::generate::shaped::regions::neighbours;
use crate::logic::board::Board;
use crate::logic::geometry::tables::Tables;
use crate::model::constraints::cage::CAGE;
use crate::model::constraints::constraint::Constraint;
use crate::model::error::{ErrorKind, Result};
use crate::model::poll::Poll;
use crate::model::puzzle::Puzzle;
use crate::model::short;
use crate::runtime::rng::Rng;
use crate::solver::any::Solver;
use crate::solver::searcher::Task;

/// The most cells that a cage is meant to have. A cell that is left over may add one.
const LARGEST: usize = 4;
/// Cages that take more dead ends than this are cut again, smaller.
const EFFORT: u64 = 2000;

/// Adds cages that leave the grid the only solution, and that fit any `aim`. Returns
/// whether it found some.
pub(in crate::generate) fn set(
    grid: &mut Puzzle,
    aim: Option<Aim>,
    solver: &mut Solver,
    rng: &mut Rng,
    poll: Poll,
) -> Result<bool> {
    let (blank, effort) = (vec![0; grid.cells.len()], solver.effort.min(EFFORT));
    let (mut cages, mut largest) = (Vec::new(), LARGEST.min(grid.side() - 1));
    for _ in 0..grid.cells.len() {
        cut(grid, &mut cages, largest, rng);
        // A cage of one cell would be a given.
        if let Some(lone) = cages.iter().find(|cage| cage.len() == 1) {
            free_around(lone[0], grid.side(), &mut cages);
            continue;
        }
        let stated = grid.rules.constraints().iter().cloned();
        let all = stated.chain(cages.iter().map(|cells| with_sum(grid, cells)));
        let rules = grid.rules.clone().stating(all.collect());
        let task = Task { clues: &blank, forbidden: None, rng: None, effort };
        let mut differing = Vec::new();
        let searched = solver.searcher(&rules, poll)?.run(task, poll, &mut |other| {
            differing.extend((0..other.len()).filter(|&cell| other[cell] != grid.cells[cell]));
            differing.is_empty()
        });
        if let (Ok(()), [], Some(aim)) = (&searched, &differing[..], aim) {
            match aim.fit(Board::new(Tables::of(&rules)?, &blank), poll)? {
                (Fit::TooEasy, _) => return Ok(false),
                (Fit::Right, _) => {}
                (Fit::Other, stuck) => differing
                    .extend((0..blank.len()).filter(|&cell| stuck.board.digits()[cell] == 0)),
            }
        }
        match (searched, differing.get(rng.below(differing.len()))) {
            (Ok(()), None) => {
                grid.rules = rules;
                return Ok(true);
            }
            (Ok(()), Some(&cell)) => free_around(cell, grid.side(), &mut cages),
            (Err(error), _) if error.kind() == ErrorKind::Effort => {
                largest = 2.max(largest - 1);
                cages.clear();
            }
            (Err(error), _) => return Err(error),
        }
    }
    Ok(false)
}

fn free_around(cell: usize, side: usize, cages: &mut Vec<Vec<usize>>) {
    cages.retain(|cage| !neighbours(cell, side).chain([cell]).any(|one| cage.contains(&one)));
}

fn with_sum(grid: &Puzzle, cells: &[usize]) -> Constraint {
    let mut cage = Constraint::plain(&CAGE, cells.into());
    cage.numbers.push(cells.iter().map(|&cell| i32::from(grid.cells[cell])).sum());
    cage
}

/// Puts each cell that is in no cage into one.
fn cut(grid: &Puzzle, cages: &mut Vec<Vec<usize>>, largest: usize, rng: &mut Rng) {
    let side = grid.side();
    let fits = |cage: &[usize], cell: usize| {
        neighbours(cell, side).any(|next| cage.contains(&next))
            && cage.iter().all(|&own| grid.cells[own] != grid.cells[cell])
    };
    let mut free = Vec::from_iter(0..side * side);
    free.retain(|cell| !cages.iter().any(|cage| cage.contains(cell)));
    // Each cage starts at the first free cell, which leaves few cells stranded.
    while !free.is_empty() {
        let mut cage = vec![free.remove(0)];
        for _ in 0..1 + rng.below(largest - 1) {
            let open = Vec::from_iter((0..free.len()).filter(|&place| fits(&cage, free[place])));
            cage.extend(open.get(rng.below(open.len())).map(|&place| free.remove(place)));
        }
        if let [cell] = cage[..] {
            let hosts = (0..cages.len()).filter(|&host| fits(&cages[host], cell));
            let host = hosts.min_by_key(|&host| cages[host].len());
            cage.extend(host.into_iter().flat_map(|host| cages.swap_remove(host)));
        }
        short::sort(&mut cage);
        cages.push(cage);
    }
    short::sort_by_key(cages, |cage| cage[0]);
}
