//! The C++ headers, and each shape of program in docs/migration.md.

#[path = "support/c.rs"]
mod c;

use c::{Link, Program, run, source};
use std::collections::HashSet;
use std::fs;
use std::path::PathBuf;
use std::process::Command;

const LEGACY_FUNCTIONS: [&str; 3] =
    ["SUDOKU_LEGACY_SOLVE", "SUDOKU_LEGACY_GENERATE", "SUDOKU_LEGACY_GENERATE_GRIDS"];

fn example(name: &str) -> PathBuf {
    source("examples/coursework").join(name)
}

fn compile(standard: &str, name: &str) -> Program {
    Program::new().add(standard, &[], &[example(name)])
}

fn is_finished(grid: &[u8]) -> bool {
    let houses = |cell: usize| [cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3];
    let placed: HashSet<_> =
        (0..81).flat_map(|cell| houses(cell).map(|house| (house, grid[cell]))).collect();
    placed.len() == 27 * 9 && grid.iter().all(|digit| (b'1'..=b'9').contains(digit))
}

/// The blanks of each puzzle that a program prints. Each must be followed by its solution.
fn blanks_solved(command: &mut Command) -> Vec<usize> {
    let printed = run(command).1;
    let lines: Vec<_> = printed.lines().map(str::as_bytes).collect();
    let blanks = |pair: &[&[u8]]| {
        let keeps_clues = (0..81).all(|cell| [b'0', pair[1][cell]].contains(&pair[0][cell]));
        assert!(keeps_clues && is_finished(pair[1]), "{printed}");
        pair[0].iter().filter(|&&cell| cell == b'0').count()
    };
    lines.chunks(2).map(blanks).collect()
}

/// The cells of each grid in a file of the course format.
fn grids_in(path: PathBuf) -> Vec<Vec<u8>> {
    let mut cells = fs::read(path).unwrap();
    cells.retain(|byte| !byte.is_ascii_whitespace());
    cells.chunks(81).map(Vec::from).collect()
}

#[test]
fn the_wrapper_and_core_pass_in_the_oldest_and_newest_standards() {
    for standard in ["c++11", "c++20"] {
        for path in ["c_tests/programs/wrapper.cpp", "c_tests/programs/core.cpp"] {
            let program = Program::new().add(standard, &[], &[source(path)]);
            assert_eq!(run(&mut program.link(Link::Shared)).1.trim_end(), "passed");
        }
    }
}

#[test]
fn a_program_keeps_its_own_names() {
    let own = "examples/coursework/own_names/headers";
    let sources = ["own_names/main.cpp", "own_names/play.cpp"].map(example);
    // Visual Studio has no #include_next, so there the program's folder must come first.
    for folders in &[[own, "include"], ["include", own]][..if c::MSVC { 1 } else { 2 }] {
        let program = Program::new().searching(folders).add("c++11", &[], &sources);
        assert_eq!(blanks_solved(&mut program.link(Link::Shared)), [30]);
    }
}

#[test]
fn core_serves_each_shape_of_class() {
    for (name, blanks) in
        [("core.cpp", &[55, 20][..]), ("class_sudoku.cpp", &[45]), ("own_core.cpp", &[35])]
    {
        let program = compile("c++11", name);
        assert_eq!(blanks_solved(&mut program.link(Link::Shared)), blanks);
    }
    let program = compile("c++11", "named_functions.cpp");
    assert!(matches!(blanks_solved(&mut program.link(Link::Shared))[..], [1..=81, 50]));
}

#[test]
fn core_throws_a_type_for_each_mistake() {
    let printed = run(&mut compile("c++11", "own_exceptions.cpp").link(Link::Shared)).1;
    let expected = [
        "-n: the number of puzzles must be 1 to 10000, not 0",
        "-m: the mode must be 1 to 3, not 4",
        "-r: the lower bound of the blanks must be 20 to 55, not 19",
    ];
    assert_eq!(printed.lines().collect::<Vec<_>>(), expected);
}

#[test]
fn solve_and_generate_link_from_other_files() {
    let sources = [example("declared_solve.c"), source("include/sudoku_legacy.c")];
    let program = Program::new().add("c99", &["SUDOKU_LEGACY_SOLVE"], &sources);
    assert_eq!(blanks_solved(&mut program.link(Link::Shared)), [78]);

    let sources = [example("free_functions.cpp"), source("include/sudoku_legacy.cpp")];
    let program = Program::new().add("c++98", &LEGACY_FUNCTIONS, &sources);
    assert!(matches!(blanks_solved(&mut program.link(Link::Shared))[..], [0, 1..=81, 40]));
}

#[test]
fn a_program_keeps_its_own_create() {
    for (standard, shim) in
        [("c89", "include/sudoku_legacy.c"), ("c++98", "include/sudoku_legacy.cpp")]
    {
        let program = compile(standard, "own_create.c");
        assert_eq!(blanks_solved(&mut program.link(Link::Shared)), [72]);
        let defines = ["SUDOKU_LEGACY_NO_CREATE", "SUDOKU_LEGACY_SOLVE"];
        let program = program.add(standard, &defines, &[source(shim)]);
        assert_eq!(blanks_solved(&mut program.link(Link::Shared)), [72]);
    }
}

#[test]
fn create_can_be_random() {
    let program = compile("c89", "random_create.c");
    let grids = || grids_in(run(&mut program.link(Link::Shared)).0.path().join("sudoku.txt"));
    let both = [grids(), grids()].concat();
    assert!(both.iter().all(|grid| grid[0] == b'7' && is_finished(grid)));
    let renamed = |grid: &Vec<u8>| -> Vec<_> {
        grid.iter().map(|digit| grid.iter().position(|first| first == digit)).collect()
    };
    assert_eq!(both.iter().map(renamed).collect::<HashSet<_>>().len(), 2000);
}

#[test]
fn create_names_a_bad_first_digit() {
    let sources = [example("main.c"), example("command.c"), source("include/sudoku_legacy.c")];
    let program = Program::new().add("c89", &["SUDOKU_LEGACY_FIRST_DIGIT=10"], &sources);
    let folder = tempfile::tempdir().unwrap();
    let output = program.link(Link::Shared).current_dir(&folder).output().unwrap();
    let printed = String::from_utf8_lossy(output.stdout.trim_ascii_end());
    assert_eq!(printed, "create: SUDOKU_LEGACY_FIRST_DIGIT must be 1 to 9, not 10");
    assert_eq!(output.status.code(), Some(1));
}

#[test]
fn puzzles_for_a_gui_have_blanks_in_each_box() {
    let printed = run(&mut compile("c++11", "box_blanks.cpp").link(Link::Shared)).1;
    assert_eq!(printed.lines().count(), 100);
    for puzzle in printed.lines() {
        let mut blanks = [0; 9];
        for (cell, _) in puzzle.match_indices('0') {
            blanks[cell / 27 * 3 + cell % 9 / 3] += 1;
        }
        assert!(blanks.iter().all(|&count| count >= 2), "{puzzle}");
        assert!((30..=60).contains(&blanks.iter().sum::<i32>()), "{puzzle}");
    }
}

#[test]
fn dollar_blanks_are_written_and_side_nine_is_solved() {
    let (folder, _) = run(&mut compile("c++11", "dollar_blanks.cpp").link(Link::Shared));
    let [puzzles, solutions, again] =
        ["game.txt", "sudoku.txt", "again.txt"].map(|name| folder.path().join(name));
    let program = compile("c89", "sizes.c");
    let mut command = program.link(Link::Shared);
    run(command.args(["-m", "9", "-n", "10", "-i"]).arg(&puzzles).arg("-o").arg(&again));

    let [puzzles, solutions, again] = [puzzles, solutions, again].map(grids_in);
    assert!(puzzles.iter().all(|puzzle| puzzle.contains(&b'$') && !puzzle.contains(&b'0')));
    assert_eq!(solutions.iter().filter(|grid| is_finished(grid)).count(), 10);
    assert_eq!(again, solutions);
}
