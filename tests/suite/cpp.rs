//! The C++ headers, and each shape of program in docs/migration.md.

use crate::support::c::{self, Link, Program, run, source};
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

/// What a program prints in the local code page, which on Windows may have no Chinese.
fn assert_prints(printed: &str, expected: &[&str]) {
    let lines: Vec<_> = printed.lines().collect();
    assert_eq!(lines.len(), expected.len(), "{printed}");
    for (line, expected) in lines.iter().zip(expected) {
        if expected.is_ascii() || cfg!(not(windows)) {
            assert_eq!(line, expected);
        }
    }
}

/// What a program prints before it exits with 1.
fn last_words(command: &mut Command) -> String {
    let folder = tempfile::tempdir().unwrap();
    // A folder in its place keeps `create` from writing the file.
    fs::create_dir(folder.path().join("sudoku.txt")).unwrap();
    let output = command.current_dir(&folder).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    String::from_utf8_lossy(&output.stdout).into()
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
        for name in ["wrapper", "core", "puzzle"] {
            let path = source(&format!("c_tests/programs/{name}.cpp"));
            let program = Program::new().add(standard, &[], &[path]);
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
    for (name, blanks) in [
        ("core.cpp", &[55, 20][..]),
        ("class_sudoku.cpp", &[45]),
        ("own_core.cpp", &[35]),
        ("member_answer.cpp", &[33]),
        ("own_limits.cpp", &[0]),
    ] {
        let program = compile("c++11", name);
        assert_eq!(blanks_solved(&mut program.link(Link::Shared)), blanks);
    }
    let program = compile("c++11", "named_functions.cpp");
    assert!(matches!(blanks_solved(&mut program.link(Link::Shared))[..], [30..=40, 50]));
}

#[test]
fn core_throws_a_type_for_each_mistake() {
    let printed = run(&mut compile("c++11", "own_exceptions.cpp").link(Link::Shared)).1;
    let expected = [
        "-n: the number of puzzles must be 1 to 10000, not 0",
        "-m: the mode must be 1 to 3, not 4",
        "-r: the lower bound of the blanks must be 20 to 55, not 19",
    ];
    assert_prints(&printed, &expected);
}

#[test]
fn a_pair_project_keeps_its_class_as_the_guide_shows() {
    let blanks = blanks_solved(&mut compile("c++11", "kept_class.cpp").link(Link::Shared));
    assert!(matches!(blanks[..], [20..=30, 31..=45, 46..=55]), "{blanks:?}");

    let program = fs::read_to_string(example("kept_class.cpp")).unwrap();
    for page in ["docs/migration.md", "docs/migration.zh-CN.md"] {
        let text = fs::read_to_string(source(page)).unwrap();
        let block = text.split("```").find_map(|block| block.strip_prefix("c++")).unwrap();
        assert!(program.contains(block), "{page}");
    }
}

#[test]
fn finished_grids_have_the_programs_first_digit() {
    for name in ["own_digit.cpp", "free_digit.cpp"] {
        let printed = run(&mut compile("c++11", name).link(Link::Shared)).1;
        let is_right = |grid: &&str| grid.starts_with('9') && is_finished(grid.as_bytes());
        assert_eq!(printed.lines().filter(is_right).count(), 10, "{name}");
    }
}

#[test]
fn a_program_keeps_its_own_rating() {
    let printed = run(&mut compile("c++11", "own_rating.cpp").link(Link::Shared)).1;
    assert_eq!(printed.lines().count(), 20);
    for puzzle in printed.lines() {
        let blanks = |cells: &[u8]| cells.iter().filter(|&&cell| cell == b'0').count();
        assert!(blanks(puzzle.as_bytes()) >= 30, "{puzzle}");
        assert!(puzzle.as_bytes().chunks(9).all(|row| blanks(row) <= 5), "{puzzle}");
    }
}

#[test]
fn modes_can_go_by_blanks_alone() {
    for (standard, name) in [("c++11", "own_modes.cpp"), ("c++98", "free_modes.cpp")] {
        let blanks = blanks_solved(&mut compile(standard, name).link(Link::Shared));
        assert!(matches!(blanks[..], [10..=15, 45..=55, 65..=70]), "{name}: {blanks:?}");
    }
}

#[test]
fn exceptions_need_no_argument() {
    let program = compile("c++11", "bare_exceptions.cpp");
    let mut command = program.link(Link::Shared);
    let english = [
        "-n: the number is out of range",
        "-m: the mode is 1, 2 or 3",
        "-r: the blanks are out of range",
        "-s: the puzzle cannot be solved",
    ];
    assert_prints(&run(&mut command).1, &english);
    let chinese = [
        "-n: 个数超出范围",
        "-m: 难度模式只能是 1、2 或 3",
        "-r: 空格数超出范围",
        "-s: 这道题无法求解",
    ];
    assert_prints(&run(command.arg("zh")).1, &chinese);
}

#[test]
fn a_handler_throws_the_programs_own_types() {
    let expected = [
        "the number of grids must be 1 to 1000000, not 0",
        "the upper bound of the blanks must be 20 to 55, not 56",
        "bad mode",
        "illegal digit",
        "invalid puzzle",
        "no solution",
    ];
    assert_prints(
        &run(&mut compile("c++11", "many_exceptions.cpp").link(Link::Shared)).1,
        &expected,
    );
}

#[test]
fn solve_can_throw_in_place_of_printing_zeros() {
    let printed = last_words(&mut compile("c++11", "throwing_solve.cpp").link(Link::Shared));
    assert_prints(&printed, &["the puzzle has no solution"]);
}

#[test]
fn every_refusal_is_said_in_both_languages() {
    let messages = [
        [
            "the number of grids must be 1 to 1000000, not 0",
            "终局的个数必须是 1 到 1000000，不能是 0",
        ],
        [
            "the number of puzzles must be 1 to 10000, not -1",
            "题目的个数必须是 1 到 10000，不能是 -1",
        ],
        ["the mode must be 1 to 3, not 4", "难度模式必须是 1 到 3，不能是 4"],
        [
            "the lower bound of the blanks must be 20 to 55, not 0",
            "空格数的下限必须是 20 到 55，不能是 0",
        ],
        [
            "the upper bound of the blanks must be 30 to 55, not 29",
            "空格数的上限必须是 30 到 55，不能是 29",
        ],
        ["the result, or a row of it, is NULL", "result 或其中的某一行是 NULL"],
        ["the first digit must be 1 to 9, not 0", "左上角的数字必须是 1 到 9，不能是 0"],
        ["the lower limit must be 0 to 81, not -1", "范围的下限必须是 0 到 81，不能是 -1"],
        ["the upper limit must be 0 to 81, not 82", "范围的上限必须是 0 到 81，不能是 82"],
        ["the kind of modes must be 0 to 2, not 3", "难度模式的种类必须是 0 到 2，不能是 3"],
        ["the puzzle or the solution is NULL", "puzzle 或 solution 是 NULL"],
        ["cell r2c3 must be 0 to 9, not 256", "r2c3 格必须是 0 到 9，不能是 256"],
        ["generate: the number is out of range", "generate: 个数超出范围"],
        ["generate: the mode is 1, 2 or 3", "generate: 难度模式只能是 1、2 或 3"],
        ["generate: the blanks are out of range", "generate: 空格数超出范围"],
        ["generate: the result, or a row of it, is NULL", "generate: result 或其中的某一行是 NULL"],
        ["solve: the puzzle or the solution is NULL", "solve: puzzle 或 solution 是 NULL"],
        ["solve: a cell is not 0 to 9", "solve: 有一格不是 0 到 9"],
        [
            "create: the number of grids cannot be negative, and is -1",
            "create: 终局的个数不能是负数，而现在是 -1",
        ],
    ];
    let program = Program::new().add("c++11", &[], &[source("c_tests/programs/refusals.cpp")]);
    let mut command = program.link(Link::Shared);
    assert_prints(&last_words(&mut command), &messages.map(|[english, _]| english));
    assert_prints(&last_words(command.arg("zh")), &messages.map(|[_, chinese]| chinese));
}

#[test]
fn solve_and_generate_link_from_other_files() {
    let sources = [example("declared_solve.c"), source("include/sudoku_legacy.c")];
    let program = Program::new().add("c99", &["SUDOKU_LEGACY_SOLVE"], &sources);
    assert_eq!(blanks_solved(&mut program.link(Link::Shared)), [78]);

    let sources = [example("free_functions.cpp"), source("include/sudoku_legacy.cpp")];
    let program = Program::new().add("c++98", &LEGACY_FUNCTIONS, &sources);
    assert!(matches!(blanks_solved(&mut program.link(Link::Shared))[..], [0, 41..=50, 40]));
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
fn create_says_why_it_stops() {
    let sources = [example("main.c"), example("command.c"), source("include/sudoku_legacy.c")];
    let [bad_digit, chinese] = ["SUDOKU_LEGACY_FIRST_DIGIT=10", "SUDOKU_LEGACY_CHINESE"];
    for (defines, expected) in [
        (&[bad_digit][..], "create: SUDOKU_LEGACY_FIRST_DIGIT must be 1 to 9, not 10"),
        (&[bad_digit, chinese], "create: SUDOKU_LEGACY_FIRST_DIGIT 必须是 1 到 9，不能是 10"),
        (&[chinese], "无法打开输出文件！"),
    ] {
        let program = Program::new().add("c89", defines, &sources);
        assert_prints(&last_words(&mut program.link(Link::Shared)), &[expected]);
    }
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
