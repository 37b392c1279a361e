//! Solving, against the quickest peer for each set.

use crate::chart::Bar;
use crate::child;
use crate::peers::{Crate, Others, plain_write, writing};
use crate::sets::{self, Set};
use crate::timing::{best, each, heading, median_gain, row, seconds, times};
use std::path::{Path, PathBuf};
use sudoku::{Format, Options};

fn threads(count: usize) -> Options<'static> {
    Options::new().threads(count)
}

pub fn in_memory(sets: &[Set], own: &Crate, others: &Others, folder: &Path) -> Vec<Bar> {
    let columns = [
        "Set",
        "Best peer",
        "Its time",
        "Ours",
        "Batch",
        "AVX2 only",
        "SSE2 only",
        "Count to 2",
        "One a call",
    ];
    heading("In memory, one core, as multiples of the peer's speed", &columns);
    let measure = |Set { name, puzzles }: &Set| {
        let file = sets::write(puzzles, Format::Line, folder.join("lines.txt"));
        let mut counts = vec![0; puzzles.len()];
        let [solver, counter] = ["solve", "count"].map(|job| others.best_solver(own, job, &file));
        let [theirs, ours, avx2, sse2, lone, their_count, count] = best([
            &mut || (solver.seconds)(&file),
            &mut || child::batch_here(puzzles),
            &mut || child::batch("avx2", &file),
            &mut || child::batch("sse2", &file),
            &mut || seconds(|| puzzles.iter().filter(|puzzle| puzzle.solve().is_ok()).count()),
            &mut || (counter.seconds)(&file),
            &mut || seconds(|| sudoku::count_grids(puzzles, 2, &mut counts, &threads(1)).unwrap()),
        ]);
        let [peer_time, our_time] = [theirs, ours].map(|time| each(time, puzzles.len()));
        let [a, b, c, d] = [ours, avx2, sse2, lone].map(|time| times(theirs, time));
        row(&[
            name,
            &solver.name,
            &peer_time,
            &our_time,
            &a,
            &b,
            &c,
            &times(their_count, count),
            &d,
        ]);
        Bar { name: name.clone(), ratios: [ours, avx2, sse2].map(|time| theirs / time) }
    };
    sets.iter().map(measure).collect()
}

pub fn file_to_file(sets: &[Set], own: &Crate, others: &Others, folder: &Path) {
    let columns = [
        "Set",
        "Puzzles",
        "One core",
        "Against the peer in memory",
        "Two cores against one",
        "Two separate jobs at once",
        "Writing",
    ];
    heading("File to file, in the course format", &columns);
    let output = folder.join("solved.txt");
    let solve = |input: &Path, count| {
        writing(&output, || sudoku::solve_file(input, &output, &threads(count)).unwrap())
    };
    for Set { name, puzzles } in sets {
        // A million, or as many as take about half a second.
        let count = ((0.5 / child::batch_here(puzzles)) as usize * puzzles.len())
            .clamp(puzzles.len().min(1_000_000), 1_000_000);
        let repeated: Vec<_> = puzzles.iter().cycle().take(count).copied().collect();
        let input = sets::write(&repeated, Format::Grid, folder.join("course.txt"));
        let lines = sets::write(puzzles, Format::Line, folder.join("lines.txt"));
        let peer = others.best_solver(own, "solve", &lines);
        let [theirs, one, write] = best([
            &mut || (peer.seconds)(&lines) * count as f64 / puzzles.len() as f64,
            &mut || solve(&input, 1),
            &mut || plain_write(&output, input.metadata().unwrap().len()),
        ]);
        let [two, apart] = median_gain(
            &|| solve(&input, 1),
            [&|| solve(&input, 2), &|| two_at_once(&input, folder) / 2.0],
        );
        let share = format!("{:.0}%", 100.0 * write / one);
        row(&[
            name,
            &count.to_string(),
            &each(one, count),
            &times(theirs, one),
            &two,
            &apart,
            &share,
        ]);
    }

    // The hardest set in the middle of the easiest.
    let mut by_time: Vec<_> = sets
        .iter()
        .map(|set| (child::batch_here(&set.puzzles) / set.puzzles.len() as f64, set))
        .collect();
    by_time.sort_by(|a, b| a.0.total_cmp(&b.0));
    if let [(_, easy), .., (_, hard)] = by_time[..] {
        let some =
            |set: &Set, count| set.puzzles.iter().cycle().take(count).copied().collect::<Vec<_>>();
        let bunched = [some(easy, 200_000), some(hard, 30_000), some(easy, 200_000)].concat();
        let input = sets::write(&bunched, Format::Grid, folder.join("course.txt"));
        let [one] = best([&mut || solve(&input, 1)]);
        let [two] = median_gain(&|| solve(&input, 1), [&|| solve(&input, 2)]);
        let name = format!("{} bunched inside {}", hard.name, easy.name);
        row(&[&name, &bunched.len().to_string(), &each(one, bunched.len()), "", &two, "", ""]);
    }
}

/// Two one-core jobs that share nothing: the most that a second core can give on this machine.
fn two_at_once(input: &Path, folder: &Path) -> f64 {
    let [a, b] = ["solved.txt", "solved-too.txt"].map(|name| folder.join(name));
    let _ = std::fs::remove_file(&b);
    let solve = |output| sudoku::solve_file(input, output, &threads(1)).unwrap();
    writing(&a, || std::thread::scope(|scope| drop((scope.spawn(|| solve(&b)), solve(&a)))))
}

/// The peer can take minutes over puzzles that have no solution.
pub fn without_peer(sets: &[Set], folder: &Path) {
    for Set { name, puzzles } in sets {
        let input = sets::write(puzzles, Format::Line, folder.join("lines.txt"));
        let output = folder.join("solved.txt");
        let [time] =
            best([&mut || writing(&output, || sudoku::solve_file(&input, &output, &threads(1)))]);
        println!(
            "\nAll {} of {name}, file to file on one core: {:.1} ms",
            puzzles.len(),
            time * 1e3
        );
    }
}

pub fn other_forms(folder: &Path) {
    let ([plain, csv, json, titled], output) = (forms(folder), folder.join("solved.txt"));
    let solve =
        |input| writing(&output, || sudoku::solve_file(input, &output, &threads(2)).unwrap());
    let speeds =
        median_gain(&|| solve(&plain), [&|| solve(&csv), &|| solve(&json), &|| solve(&titled)]);
    heading(
        "Easy puzzles on two cores, as a share of the speed of plain lines",
        &["CSV", "JSON Lines", "Titled grids"],
    );
    row(&speeds.each_ref().map(String::as_str));
}

/// The same puzzles as plain lines, as CSV and JSON Lines with their solutions, and under titles.
fn forms(folder: &Path) -> [PathBuf; 4] {
    let puzzles = sets::generate(300_000, sets::easy());
    let (mut solutions, mut texts) =
        (puzzles.clone(), ["", "id,puzzle,solution,clues,rating\n", "", ""].map(String::from));
    sudoku::solve_grids(&mut solutions, &Options::new()).unwrap();
    for (id, (puzzle, solution)) in puzzles.iter().zip(solutions).enumerate() {
        let (clues, line) = (81 - puzzle.blanks(), puzzle.to_string());
        let level = ["hard", "medium", "easy"][clues / 10 % 3];
        texts[0] += &format!("{line}\n");
        texts[1] += &format!("{id},{line},{solution},{clues},{}.{}\n", id % 7, id % 10);
        texts[2] += &format!(
            r#"{{"id": {id}, "puzzle": "{line}", "solution": "{solution}", "level": "{level}"}}"#
        );
        texts[2].push('\n');
        texts[3] += &format!("Grid {id:02}\n");
        (0..9).for_each(|row| texts[3] += &format!("{}\n", &line[9 * row..][..9]));
    }
    std::array::from_fn(|form| {
        let path = folder.join(format!("form-{form}.txt"));
        std::fs::write(&path, &texts[form]).unwrap();
        path
    })
}
