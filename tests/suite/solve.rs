//! Solving files, on any number of threads.

use std::fs;
use sudoku::{ErrorKind, Format, Grid, LineEnd, Options};

fn puzzles(count: usize) -> Vec<Grid> {
    let mut puzzles = vec![Grid::EMPTY; count];
    sudoku::generate_grids(&mut puzzles, &Options::new().blanks(30..=60).seed(1)).unwrap();
    puzzles
}

fn text(grids: &[Grid], format: Format, line_end: LineEnd) -> String {
    sudoku::format(grids, &Options::new().format(format).line_end(line_end)).unwrap()
}

fn solve(input: &[u8], threads: usize) -> sudoku::Result<String> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("sudoku.txt");
    fs::write(&path, input).unwrap();
    sudoku::solve_file(&path, &path, &Options::new().threads(threads))?;
    Ok(fs::read_to_string(path).unwrap())
}

#[test]
fn the_output_depends_on_neither_the_form_nor_the_threads() {
    let puzzles = puzzles(9000);
    let solutions: Vec<_> = puzzles.iter().map(|puzzle| puzzle.solve().unwrap()).collect();
    let expected = text(&solutions, Format::Grid, LineEnd::default());
    let course = text(&puzzles, Format::Grid, LineEnd::Lf);
    let lines = text(&puzzles, Format::Line, LineEnd::CrLf);
    let mixed = puzzles.chunks(700).zip([Format::Grid, Format::Line].repeat(7));
    let forms = [
        course.clone().into_bytes(),
        course.replace("\n\n", "\n").into(),
        course.replace('\n', " \r\n").into(),
        format!("\u{FEFF}{course}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        format!("9000\n{lines}").into(),
        format!("[\"{}\"]", lines.trim_end().replace("\r\n", "\",\"")).into(),
        mixed
            .flat_map(|(part, format)| {
                format!("Next\n{}", text(part, format, LineEnd::Lf)).into_bytes()
            })
            .collect(),
    ];
    for (index, form) in forms.iter().enumerate() {
        for threads in [1, 2, 7] {
            assert!(solve(form, threads).unwrap() == expected, "form {index}, {threads} threads");
        }
    }
}

#[test]
fn the_first_fault_in_the_file_is_the_one_reported() {
    let course = text(&puzzles(5000), Format::Grid, LineEnd::Lf);
    let with_rows = |row: &'static str| {
        let mut lines: Vec<_> = course.lines().collect();
        (lines[23_451], lines[23_902], lines[47_003]) = (row, row, row);
        lines.join("\n")
    };
    for threads in [1, 2, 7] {
        let error = solve(with_rows("1 2 3 4 5 6 7 8").as_bytes(), threads).unwrap_err();
        assert_eq!((error.kind(), error.line()), (ErrorKind::Malformed, Some(23_452)));
        let error = solve(with_rows("1 1 0 0 0 0 0 0 0").as_bytes(), threads).unwrap_err();
        assert_eq!((error.kind(), error.line()), (ErrorKind::Unsolvable, Some(23_451)));
        assert_eq!((error.report().solved, error.report().unsolvable), (4997, 3));
    }
}

/// The end of the file falls exactly on the end of a block.
#[test]
fn a_file_may_end_anywhere() {
    let puzzles = puzzles(190);
    let lines = text(&puzzles, Format::Line, LineEnd::Lf);
    let expected = solve(lines.as_bytes(), 1).unwrap();
    for size in [(16 << 10) - 1, 16 << 10, (16 << 10) + 1, 64 << 10] {
        let padded = "\n".repeat(size - lines.len() + 1) + lines.trim_end();
        assert!(solve(padded.as_bytes(), 2).unwrap() == expected);
    }
}

#[test]
fn progress_is_heard_only_on_the_calling_thread() {
    let (caller, calls) = (std::thread::current().id(), std::cell::Cell::new(0));
    let progress = |_, _| {
        assert_eq!(std::thread::current().id(), caller);
        calls.set(calls.get() + 1);
        true
    };
    let solved =
        sudoku::solve_grids(&mut puzzles(9000), &Options::new().threads(4).progress(&progress));
    assert!(solved.unwrap() == [true; 9000] && calls.get() > 0);
}
