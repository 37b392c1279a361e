//! Fair marks: the course's rules, true counts, and a row for every student.
#![cfg(feature = "cli")]

use crate::support::class::Class;

const PUZZLE: &str =
    "530070000600195000098000060800060003400803001700020006060000280000419005000080079\n";
const SOLUTION: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179\n";
const COUNTS: &str = "verdict grids faults correct";

fn printed(arguments: &str) -> String {
    Class::new().run(&format!("{arguments} -o -")).stdout
}

/// The counts for a file called `file`.
#[track_caller]
fn counts(text: &str, flags: &str) -> String {
    let class = Class::new();
    class.write("file", text);
    class.rows(&format!("--check file {flags}"), COUNTS).concat()
}

#[test]
fn the_course_allows_spare_spaces_and_lines_but_no_other_text() {
    let grids = printed("-c 3");
    for text in [format!("{grids}\n"), grids.replace('\n', " \r\n").replace("\n \r", "\n\r")] {
        assert_eq!(counts(&text, "--course"), "pass|3|0|3");
        assert_eq!(counts(&text, "--course --strict"), "fail|3|1|3");
    }
    for text in [format!("{grids}\ntime: 12 ms\n"), grids.replace(' ', "")] {
        assert_eq!(counts(&text, ""), "pass|3|0|3");
        assert_eq!(counts(&text, "--course"), "fail|3|1|3");
    }
    let dollars = printed("-n 3 --blank $");
    assert_eq!(counts(&dollars, "--course --puzzles --blank $"), "pass|3|0|3");
    assert_eq!(counts(&dollars, "--course --puzzles"), "fail|3|1|3");
}

#[test]
fn the_grids_before_a_cut_one_count() {
    for count in [2, 1000, 1025, 20_000] {
        let grids = printed(&format!("-c {count}"));
        for cut in [2, 20, 60, 161] {
            let flags = format!("--course --expect {count}");
            let expected = format!("malformed|{0}|1|{0}", count - 1);
            assert_eq!(counts(&grids[..grids.len() - cut], &flags), expected, "cut by {cut}");
        }
    }
    let class = Class::new();
    class.write("file", [SOLUTION, SOLUTION, &SOLUTION[9..]].concat());
    let outcome = class.run("--check file");
    assert!(outcome.stdout.starts_with("grids: 2, faults: 2\n"), "{}", outcome.stdout);
    class.refuses("--check file", 1, "file: line 3");
}

#[test]
fn no_more_grids_are_correct_than_were_expected() {
    let grids = printed("-c 60");
    assert_eq!(counts(&grids, "--course --expect 5"), "fail|60|1|5");
    assert_eq!(counts(&grids[..grids.len() - 20], "--course --expect 5"), "malformed|59|1|5");
}

#[test]
fn a_wrong_grid_is_one_fault() {
    let class = Class::new();
    class.write("puzzles", PUZZLE.repeat(8));
    // The first digit, a clue and the rules are all broken.
    class.write("wrong", SOLUTION.replacen('5', "3", 1).repeat(5) + &SOLUTION.repeat(3));
    class.write("surplus", SOLUTION.repeat(9));
    let rows = class.rows("--check wrong surplus --against puzzles --first-digit 5", COUNTS);
    assert_eq!(rows, ["fail|8|5|3", "fail|9|1|8"]);
    assert_eq!(counts(&SOLUTION.repeat(5), "--first-digit 1"), "fail|5|5|0");
}

#[test]
fn each_student_has_a_first_digit() {
    let class = Class::new();
    for folder in ["031502610", "15061119_张三", "15061199", "nobody"] {
        class.write(&format!("2024/{folder}/v2/sudoku.txt"), printed("-c 2 --first-digit 2"));
    }
    assert_eq!(
        class.rows("--check 2024/*/v2/sudoku.txt --first-digit id", "correct first_fault"),
        [
            "2|null",
            "2|null",
            "0|line 1: the first digit is 2, not 1 as for the student number 15061199",
            "2|line 1: \"nobody\" has no student number to take the first digit from",
        ]
    );
    assert_eq!(class.run("--check 2024/031502610/v2/sudoku.txt --first-digit id").status, 0);
    class.refuses("-c 1 --first-digit id", 2, "--first-digit id needs --check");
}

fn class_with_gaps() -> Class {
    let class = Class::new();
    class.write("class/031502610/bin/sudoku.txt", printed("-c 1"));
    class.write("class/031502611 李四/README", "");
    class.write("class/031502612/bin/sudoku.txt", printed("-c 1"));
    class.write("class/.git/HEAD", "");
    class.write("class/notes.txt", "");
    class
}

#[test]
fn every_folder_has_a_row() {
    let class = class_with_gaps();
    assert_eq!(class.rows("--check class/*/bin/sudoku.txt", "verdict"), ["pass", "pass"]);
    for pattern in ["class/*/bin/sudoku.txt", "class/*/*/*.txt"] {
        let rows = class.rows(&format!("--check {pattern} --course"), "verdict");
        assert_eq!(rows, ["pass", "missing", "pass"]);
    }
    assert_eq!(class.rows("--check other/*/sudoku.txt --course", "verdict"), ["missing"]);
}

#[test]
fn every_line_of_a_roster_has_a_row() {
    let class = class_with_gaps();
    let check = "--check class/*/bin/sudoku.txt --roster roster";
    let roster =
        "序号,学号,姓名\r\n1,031502699,王五\r\n\r\n2,31502610,张三\r\n3,031502611,李四\r\n";
    let utf16 = "\u{FEFF}".encode_utf16().chain(roster.encode_utf16()).flat_map(u16::to_le_bytes);
    for bytes in [roster.into(), encoding_rs::GBK.encode(roster).0.into(), Vec::from_iter(utf16)] {
        class.write("roster", bytes);
        assert_eq!(
            class.rows(check, "file verdict"),
            [
                "class/031502699/bin/sudoku.txt|missing",
                "class/031502610/bin/sudoku.txt|pass",
                "class/031502611 李四/bin/sudoku.txt|missing",
            ]
        );
    }
    class.refuses(check, 1, "sudoku.txt is nobody's on the roster");
    class.refuses(&format!("{check} -o ./roster"), 2, "over the roster");
    class.write("names/张三.txt", SOLUTION);
    class.write("roster", encoding_rs::GBK.encode("李四\n张三\n").0);
    let rows = class.rows("--check names/*.txt --roster roster", "file verdict");
    assert_eq!(rows, ["names/李四.txt|missing", "names/张三.txt|pass"]);
    class.write("roster", "\n");
    class.refuses(check, 2, "has no student");
    class.refuses("--check a --roster absent", 3, "cannot read absent");
}

/// A class in a folder that has a number of its own. 20240012 has the digit 4, and 20240019 has 2.
fn numbered_class() -> Class {
    let class = Class::new();
    class.write("202401/20240012/sudoku.txt", printed("-c 1"));
    class.write("202401/20240019 张三/sudoku.txt", printed("-c 1 --first-digit 2"));
    class
}

#[test]
fn one_column_of_a_roster_has_the_students() {
    let class = numbered_class();
    for roster in [
        "班级,学号,姓名\n202401,20240012,王\n202401,20240099,无\n202401,20240019,张三\n",
        "202401,20240012,王\n202401,20240099,无\n202401,20240019,张三\n",
        "班级 学号\n202401 20240012\n202401 20240099\n202401 20240019\n",
        "课程号 100234,,\n学号,姓名\n20240012,王\n20240099,无\n,,\n20240019,张三\n",
        "课程号 100234,,\n20240012,王\n20240099,无\n20240019,张三\n",
        "Phone,Name,Student ID\n55501,\"Wang, Wu\",20240012\n55502,,20240099\n,,20240019\n",
        // The folder of the class is nobody's.
        "20240012\n202401\n20240019\n",
    ] {
        class.write("roster", roster);
        for pattern in ["202401/*/sudoku.txt", "./202401/**/*.txt"] {
            let check = format!("--check {pattern} --course --first-digit id --roster roster");
            let mut verdicts = class.rows(&check, "verdict");
            verdicts.dedup();
            assert_eq!(verdicts, ["pass", "missing", "pass"], "{pattern} {roster}");
        }
    }
    class.write("names/张三.txt", SOLUTION);
    for roster in ["序号,姓名\n1,张三\n", "1,张三\n", "名单\n班级,姓名\n一班,张三\n"]
    {
        class.write("roster", roster);
        let rows = class.rows("--check names/*.txt --roster roster", "file verdict");
        assert_eq!(rows, ["names/张三.txt|pass"], "{roster}");
    }
}

#[test]
fn a_roster_that_would_be_misread_is_refused() {
    let class = numbered_class();
    let check = "--check 202401/*/sudoku.txt --roster roster";
    for (roster, words) in [
        ("学号\r\n20240012\r\n\r\n020240012\r\n", "020240012 twice, at lines 2 and 4"),
        ("张三\n李四\n张三\n", "张三 twice, at lines 1 and 3"),
        ("学号,姓名\n2.02400E+11,王\n", "2.02400E+11 at line 2, a number that has lost digits"),
        ("2,024E+11;Wang;\n20240019;Li;\n", "2,024E+11 at line 1"),
        ("PK\x03\x04\x14\0\0\0xl/workbook.xml", "choose CSV"),
        ("学号,姓名\n20240012,王\n,张三\n", "no student in column 1 of line 3"),
        ("20240012,13800000001\n20240019,13800000002\n", "in column 1 or 2"),
        ("学号,姓名\n", "has no student"),
    ] {
        class.write("roster", roster);
        class.refuses(check, 2, words);
    }
    class.write("roster", "Matrikel\n20240012\n20240019\n");
    class.refuses(check, 0, "line 1 of roster is taken for a heading");
}

#[test]
fn another_number_in_a_path_is_not_the_students() {
    let class = numbered_class();
    for pattern in ["202401/*/sudoku.txt", "202401/2024*/sudoku.txt", "202401/**/sudoku.txt"] {
        assert_eq!(class.rows(&format!("--check {pattern} --first-digit id"), "faults"), ["0"; 2]);
    }
    class.write("late/20240012_20240013/sudoku.txt", printed("-c 1"));
    class.write("late/20240019_20241015093000/sudoku.txt", printed("-c 1 --first-digit 2"));
    let check = "--check late/*/sudoku.txt --first-digit id";
    let faults = class.rows(check, "correct first_fault");
    assert!(
        faults[0].starts_with("1|line 1: the student number is ambiguous: 20240012 or 20240013")
    );
    assert!(faults[1].contains("ambiguous: 20240019 or 20241015093000"));
    class.write("roster", "20240012\n20240013\n20240019\n");
    let verdicts = class.rows(&format!("{check} --roster roster"), "verdict");
    assert_eq!(verdicts, ["pass", "fail", "pass"]);
    let rows = class.rows("--check late/*_20241015093000/sudoku.txt --first-digit id", "verdict");
    assert_eq!(rows, ["pass"]);
}

#[test]
fn to_the_course_a_mode_is_a_range_of_blanks() {
    for (mode, least, most) in [(1, 30, 40), (2, 41, 50), (3, 51, 55)] {
        let puzzles = [least - 1, least, most, most + 1].map(|n| printed(&format!("-n 1 -r {n}")));
        let flags = format!("--puzzles --course -m {mode}");
        assert_eq!(counts(&puzzles.join("\n"), &flags), "fail|4|2|2");
        assert_eq!(counts(&puzzles.join("\n"), &format!("{flags} -r 20~60")), "pass|4|0|4");
    }
}

#[test]
fn a_finished_grid_is_no_puzzle() {
    assert_eq!(counts(SOLUTION, "--puzzles -u"), "fail|1|1|0");
    assert_eq!(counts(SOLUTION, "--puzzles -r 0~10"), "pass|1|0|1");
}

#[test]
fn repeats_are_found_across_files() {
    let class = Class::new();
    class.write("a", printed("-c 3000"));
    class.write("b", printed("-c 3 --skip 2999"));
    class.write("c", printed("-c 1 --skip 3001"));
    class.write("d", SOLUTION.repeat(2));
    assert_eq!(class.rows("--check a b c", "verdict"), ["pass"; 3]);
    assert_eq!(
        class.rows("--check a b c d --across-files --threads 4", "correct first_fault"),
        [
            "3000|null",
            "2|line 1: the grid repeats the one at line 29991 (in a)",
            "0|line 1: the grid repeats the one at line 21 (in b)",
            "1|line 2: the grid repeats the one at line 1",
        ]
    );
    class.refuses("--check a b --across-files --against c", 2, "not compared across files");
}

#[test]
fn a_file_of_pairs_is_checked_against_itself() {
    let other = &printed("-c 1 --format line");
    let other_puzzle = &format!("0{}", &other[1..]);
    let unfinished = &SOLUTION.replacen('4', "0", 1);
    let columns = format!("quizzes,solutions\n{},{SOLUTION}", PUZZLE.trim());
    for (text, expected) in [
        ([PUZZLE, SOLUTION].concat().repeat(1500), "pass|1500|0|1500"),
        ([SOLUTION, PUZZLE, other, other_puzzle].concat(), "pass|2|0|2"),
        (columns, "pass|1|0|1"),
        ([PUZZLE, other, PUZZLE, unfinished, PUZZLE, SOLUTION].concat(), "fail|3|2|1"),
        ([other_puzzle, &[PUZZLE, SOLUTION].concat().repeat(600)[..]].concat(), "fail|601|1|600"),
    ] {
        assert_eq!(counts(&text, "--against itself"), expected);
        assert_eq!(counts(&text, "--against ./file"), expected);
    }
    let class = Class::new();
    class.write("file", [PUZZLE, SOLUTION, PUZZLE].concat());
    assert_eq!(
        class.run("--check file --against file").stdout,
        "grids: 2, faults: 1\nline 3: the puzzle has no answer beside it\n"
    );
    assert_eq!(counts(&SOLUTION.repeat(2), "--against itself"), "fail|2|2|0");
    assert_eq!(counts(&SOLUTION.repeat(2), "--against file"), "pass|2|0|2");
}

#[test]
fn a_gap_in_a_file_of_pairs_is_one_fault() {
    let class = Class::new();
    class.run("-n 60 -u --seed 1 --format line -o puzzles");
    let answers = class.run("-s puzzles --format line -o -").stdout;
    let puzzles = std::fs::read_to_string(class.place("puzzles")).unwrap();
    for (firsts, seconds) in [(&answers, &puzzles), (&puzzles, &answers)] {
        let pairs = firsts.lines().zip(seconds.lines());
        for gap in [0, 1, 2, 3, 118, 119] {
            let mut lines = Vec::from_iter(pairs.clone().flat_map(<[_; 2]>::from));
            lines.remove(gap);
            assert_eq!(counts(&lines.join("\n"), "--against itself"), "fail|60|1|59", "{gap}");
        }
    }
    let cut = [PUZZLE, &printed("-c 1 --format line"), &PUZZLE[9..]].concat();
    assert_eq!(counts(&cut, "--against itself"), "malformed|1|2|0");
}
