//! What docs/formats.md skips and refuses, on small files.

use super::samples::{PUZZLE, SOLUTION, SPARSE, course, lists, notes, reads, refuses, rows};
use crate::model::words::language::Voice;
use crate::model::words::message::Fault;
use crate::text::agreement::read_every_way;
use crate::text::decode::splitter::LINE_LIMIT;
use crate::text::shortcut::Run;
use crate::text::strict::StrictCheck;
use crate::{ErrorKind, Grid, Options};

#[test]
fn each_puzzle_knows_its_line() {
    let text = format!("title\n{}", vec![course(PUZZLE); 5].join("\n")).replace('\n', "\r\n");
    let (found, _) = read_every_way(text.as_bytes()).unwrap();
    assert_eq!(Vec::from_iter(found.iter().map(|found| found.1)), [2, 12, 22, 32, 42]);
}

#[test]
fn plain_files_take_the_shortcut() {
    for record in [course(PUZZLE) + "\n", format!("{PUZZLE}\n"), rows(PUZZLE, "", ".")] {
        for (trailing, line_end) in [("", "\n"), ("", "\r\n"), (" ", "\n"), (" ", "\r\n")] {
            let line = |line: &str| {
                format!("{line}{}{line_end}", if line.is_empty() { "" } else { trailing })
            };
            let text = record.lines().map(line).collect::<String>().repeat(20);
            let mut run = Run::default();
            run.guess(text.as_bytes()).unwrap();
            assert!(run.grids.len() >= 18, "{text:?}");
        }
    }
}

#[test]
fn a_solution_beside_its_puzzle_is_dropped() {
    let table = format!("puzzle,solution\n{PUZZLE},{SOLUTION}\n{SOLUTION},{SOLUTION}\n");
    reads(table, &[PUZZLE, SOLUTION]);
    reads(format!("{SOLUTION};{PUZZLE}\n{PUZZLE}:1:{SOLUTION}"), &[PUZZLE, PUZZLE]);
    reads(format!("{{\n\"puzzle\": \"{PUZZLE}\",\n\"solution\": \"{SOLUTION}\"\n}}"), &[PUZZLE]);
    let (answer, board) = (lists(SOLUTION, "0"), lists(PUZZLE, "null"));
    let object = format!(r#"{{"id":7,"answer":{answer},"board":{board}}}"#);
    reads(format!("[{object},{object}]"), &[PUZZLE, PUZZLE]);
    reads(format!("Puzzle 1\n{}Solution\n{}", course(PUZZLE), course(SOLUTION)), &[PUZZLE]);
}

#[test]
fn any_other_finished_grid_is_a_puzzle() {
    let other = SOLUTION.chars().rev().collect::<String>();
    reads(format!("[{{\"puzzle\":\"{PUZZLE}\"}},{{\"puzzle\":\"{other}\"}}]"), &[PUZZLE, &other]);
    reads(format!("{{\"puzzle\":\"{SOLUTION}\",\"solution\":\"{SOLUTION}\"}}"), &[SOLUTION]);
    reads(format!("{PUZZLE}\n{SOLUTION}\n{SOLUTION}\n"), &[PUZZLE, SOLUTION, SOLUTION]);
    reads(format!("Solution 1\n{0}Solution 2\n{0}", course(SOLUTION)), &[SOLUTION, SOLUTION]);
    reads(format!("[\"{SOLUTION}\",\"{SOLUTION}\"]"), &[SOLUTION, SOLUTION]);
    reads(format!("{{\"puzzles\":[\"{PUZZLE}\",\"{SPARSE}\"]}}"), &[PUZZLE, SPARSE]);
}

#[test]
fn what_may_surprise_gets_a_note() {
    let other: String = SOLUTION.chars().rev().collect();
    let noted = [
        (format!("{PUZZLE}\n{SOLUTION}\n").repeat(40), "line 2 and 39 others: this grid solves"),
        (format!("{PUZZLE},{other}"), "line 1: this grid was skipped as a solution"),
        (format!("{PUZZLE}\n# {SPARSE}"), "line 2: the puzzle in this comment"),
        (format!("{PUZZLE}\n{}", "-".repeat(81)), "line 2: this was skipped as a drawn line"),
        (course(&format!("012345678{}", "0".repeat(72))), "line 1: this was read as a row"),
        (format!("53\n{PUZZLE}"), "line 1: this number was skipped"),
        (format!("____6\n{}", course(PUZZLE).replace('0', "_")), "line 1: this number was skipped"),
    ];
    for (text, words) in noted {
        let notes = notes(text);
        assert!(notes.len() == 1 && notes[0].starts_with(words), "{notes:?}");
    }
    let quiet = format!(
        "Set 2\n# easy\nid,puzzle,solution\n\n1,{PUZZLE},{SOLUTION}\n2,{PUZZLE},{SOLUTION}"
    );
    let report = read_every_way(quiet.as_bytes()).unwrap().1;
    assert_eq!((report.notes.len(), report.skipped_lines, report.skipped_solutions), (0, 3, 2));
}

#[test]
fn a_stray_gap_does_not_let_a_header_pass_for_a_row() {
    let sheet = "0,1,2,3,4,5,6,7,8\n9,5,,1,6,8,7,4,\n4,2,7,9,,3,6,8,1\n\n1,,2,8,9,,3,,4\n\
                 ,4,,3,,2,9,6,8\n3,8,9,,,,2,1,\n,,6,,4,9,1,5,\n5,9,,6,8,7,,2,3\n2,7,4,,,1,8,9,\n";
    let refusal = read_every_way(sheet.as_bytes()).unwrap_err();
    assert!(refusal.starts_with("line "), "{refusal}");
}

#[test]
fn unlabelled_solutions_are_skipped_on_request() {
    for pair in [format!("{PUZZLE}\n{SOLUTION}\n"), course(PUZZLE) + &course(SOLUTION)] {
        let text = pair.repeat(500) + SOLUTION;
        let (found, report) =
            crate::parse_with(text, &Options::new().skip_solutions(true)).unwrap();
        let expected = [vec![PUZZLE; 500], vec![SOLUTION]].concat();
        assert_eq!(found.iter().map(Grid::to_string).collect::<Vec<_>>(), expected);
        assert_eq!((report.skipped_solutions, report.notes.len()), (500, 0));
    }
}

#[test]
fn a_puzzle_cut_to_a_few_cells_is_missed() {
    for around in ["@", "7,@,easy", "https://example.org/?p=@", "{\"puzzle\": \"@\"}"] {
        for length in [3, 7, 20] {
            let lines = [PUZZLE, &PUZZLE[..length], SPARSE].map(|cells| around.replace('@', cells));
            refuses(lines.join("\n"), "line 2");
        }
    }
    refuses(format!("{PUZZLE},{SOLUTION}\n,{SOLUTION}\n"), "line 2, column 1: a puzzle of 0 cells");
}

#[test]
fn nothing_nearby_stands_in_for_a_lost_cell_or_row() {
    refuses(format!("Solve {}. Thanks", &PUZZLE[..80]), "a puzzle of 80 cells");
    reads(format!("Solve {PUZZLE}. Thanks"), &[PUZZLE]);
    refuses(format!("1,\"{}\"", course(PUZZLE)[2..].trim()), "line ");
    let sheet = |digits| format!("Easy,,,,,,,,\n{},,,,,,,,\n", rows(digits, ",", ""));
    reads(sheet(PUZZLE).repeat(3), &[PUZZLE; 3]);
    refuses(sheet(PUZZLE) + &sheet(&PUZZLE[9..]) + &sheet(PUZZLE), "line ");
}

#[test]
fn a_puzzle_in_no_known_form_is_not_skipped() {
    let a_cell_a_line: String = PUZZLE.chars().map(|digit| format!("- {digit}\n")).collect();
    let named: String =
        (0..).zip(PUZZLE.chars()).map(|(i, digit)| format!("r{i}={digit} ")).collect();
    let others = [
        (a_cell_a_line, "in no form"),
        (format!("{{{named}}}"), "a key of its own"),
        ("5.3007E+80".into(), "a rounded number"),
        ("{\"grid\": 5.3007e+80}".into(), "a rounded number"),
        (SPARSE.replace('0', "#"), "'#' is not a digit"),
    ];
    for (other, words) in others {
        refuses(format!("{PUZZLE}\n{other}\n{PUZZLE}\n"), words);
    }
    refuses(format!("[{0},\n[],{0}]", lists(PUZZLE, "0")), "line 2");
    refuses(format!("{{\"puzzle\":\"{PUZZLE}\"}}\n{{\"puzzle\":\"error\"}}"), "line 2");
    reads(format!("Hard :-(\nInkala (2012\n6.67e+21 grids\n{}", course(PUZZLE)), &[PUZZLE]);
}

#[test]
fn encodings_are_recognised_and_must_not_change() {
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    reads(utf16(&format!("数独题目\r\n{PUZZLE}\r\n")), &[PUZZLE]);
    let appended = [utf16(&format!("\u{FEFF}{PUZZLE}\r\n")), format!("{SPARSE}\r\n ").into()];
    refuses(appended.concat(), "line 2: the file's UTF-16 goes on in another encoding");
}

#[test]
fn lists_may_be_flat_quoted_or_commented() {
    let flat = rows(PUZZLE, ", ", "0").replace('\n', ", ");
    let (start, rest) = flat.split_at(120);
    reads(format!("int p[81] = {{ /* 81 cells,\n 1 2 3 */\n{start}\n{rest}}};"), &[PUZZLE]);
    reads(lists(PUZZLE, "''").replace('5', "'5'"), &[PUZZLE]);
    reads(format!("[\"{}\"]", rows(PUZZLE, "", ".").trim_end().replace('\n', "\", \"")), &[PUZZLE]);
    reads(lists(PUZZLE, "None").replace('[', "(").replace(']', ")"), &[PUZZLE]);
    let numpy: String = course(PUZZLE).lines().map(|row| format!(" [{row}]\n")).collect();
    reads(format!("[{numpy}]"), &[PUZZLE]);
    let unfinished = format!("{PUZZLE}\n/* unfinished\n{PUZZLE}\n");
    refuses(unfinished, "line 2: this /* comment is never closed");
}

#[test]
fn only_the_puzzle_section_of_an_sdk_file_is_read() {
    let (puzzle, state) = (rows(PUZZLE, "", "."), rows(SPARSE, "", "."));
    let game = format!("#A someone\n[Puzzle]\n{puzzle}[State]\n{state}[PencilMarks]\n,29,145\n");
    reads(game, &[PUZZLE]);
    reads(format!("[Easy]\n{puzzle}[Hard]\n{state}"), &[PUZZLE, SPARSE]);
}

#[test]
fn a_line_of_blanks_is_a_row_only_where_that_fits() {
    for (between, blank) in [("", "-"), (" ", "_"), (",", "")] {
        let (puzzle, sparse) = (rows(PUZZLE, between, blank), rows(SPARSE, between, blank));
        let divider = rows(SPARSE, between, blank).lines().next().unwrap().to_owned() + "\n";
        reads(format!("{puzzle}{sparse}{sparse}"), &[PUZZLE, SPARSE, SPARSE]);
        reads([puzzle.as_str(), &sparse, &sparse].join(&divider), &[PUZZLE, SPARSE, SPARSE]);
        reads(format!("{divider}{puzzle}{divider}{divider}{puzzle}"), &[PUZZLE, PUZZLE]);
        reads(format!("{sparse}{divider}").repeat(9), &[SPARSE; 9]);
        reads(format!("{sparse}{divider}").repeat(300), &[SPARSE; 300]);
        reads(format!("{sparse}\n").repeat(300), &[SPARSE; 300]);
        let zeros = rows(PUZZLE, between, "0");
        reads(format!("{zeros}{divider}").repeat(9), &[PUZZLE; 9]);
        let eight_rows = zeros.split_once('\n').unwrap().1;
        refuses(format!("{eight_rows}{divider}{zeros}"), "breaks off after 8 rows");
    }
    let dashes = format!("{}\n{}\n", PUZZLE.replace('0', "-"), "-".repeat(81));
    refuses(dashes, "line 2: this could be blank cells");
    reads(format!("{}\n{PUZZLE}\n", "-".repeat(81)), &[PUZZLE]);
}

#[test]
fn an_empty_grid_is_read_with_any_blank() {
    let empty = "0".repeat(81);
    for blank in ["_", "*", "-", "x"] {
        let grids = [&empty, PUZZLE, &empty].map(|digits| rows(digits, " ", blank));
        reads(grids.join("\n"), &[&empty, PUZZLE, &empty]);
    }
    reads(format!("{PUZZLE}\n{empty}\n").replace('0', "_"), &[PUZZLE, &empty]);
}

#[test]
fn rows_must_be_evenly_spaced() {
    reads(course(PUZZLE).replace('\n', "\r\r\n").repeat(2), &[PUZZLE, PUZZLE]);
    reads(course(PUZZLE).replacen('\n', "\n# a note\n", 2), &[PUZZLE]);
    let eight_rows = course(&PUZZLE[..72]);
    for gap in ["\n", "-----\n", "# next\n", "Grid 02\n", "7\n"] {
        let short_grids = format!("{eight_rows}{gap}").repeat(9);
        refuses(short_grids, "line 1: the grid that starts here breaks off after 8 rows");
    }
    refuses(format!("[{}]", [lists(&PUZZLE[..72], "0").as_str(); 9].join(",")), "after 8 rows");
    refuses(format!("{}\n{}", course(&PUZZLE[..54]), course(PUZZLE)), "after 6 rows");
    refuses(course(PUZZLE) + &course(&PUZZLE[..9]), "line 10: 1 row left over");
}

#[test]
fn a_damaged_puzzle_is_named() {
    let short = format!("{PUZZLE}\n{},{SOLUTION}\n", &PUZZLE[1..]);
    refuses(short, "line 2, column 1: a puzzle of 80 cells");
    refuses(format!("{SOLUTION} {PUZZLE}0"), "line 1, column 83: a puzzle of 82 cells");
    refuses(PUZZLE.replacen('0', "O", 1), "line 1, column 3: 'O' is not a digit");
    refuses(course(PUZZLE).replacen('0', "O", 1), "line 1, column 5: 'O' is not a digit");
    refuses(course(PUZZLE).replace("9 8 0", "9 8 O"), "line 3, column 7: 'O' is not a digit");
    refuses(course(PUZZLE).replace("9 8 0", "9 8"), "line 3: a row of 8 cells");
    refuses(rows(PUZZLE, "", "0").replacen("530", "53", 1), "line 1: a row of 8 cells");
    refuses(lists(PUZZLE, "0").replacen("8", "B", 1), "'B' is not a digit");
    for garble in "#/(,: ".chars() {
        for cell in 0..81 {
            let garbled = format!("{}{garble}{}", &PUZZLE[..cell], &PUZZLE[cell + 1..]);
            refuses(format!("{PUZZLE}\n{garbled}\n{PUZZLE}\n"), "line 2");
        }
    }
    for stump in 1..81 {
        refuses(format!("{PUZZLE}\n{PUZZLE}\n{}", &PUZZLE[..stump]), "line 3");
    }
}

#[test]
fn another_kind_of_grid_is_not_skipped() {
    let numbers = "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16\n".repeat(16);
    let letters = "1 . 3 4 . 6 7 8 9 A B . D E F G\n".repeat(16);
    let others = [
        (numbers, "16 cells"),
        (letters.replace(' ', ""), "16 cells"),
        (letters.replace([' ', '\n'], "") + "\n", "'A' is not a digit"),
        (letters, "16 cells"),
        ("1204\n".repeat(4), "a row of 4 cells"),
        (rows(PUZZLE, " ", "o"), "'o' is not a digit"),
        (rows(PUZZLE, "", "□"), "this character is not a digit"),
        (course(PUZZLE).lines().map(|row| format!("Row: {row}\n")).collect(), "'R' is not a digit"),
    ];
    for (other, words) in others {
        refuses(format!("{PUZZLE}\n{other}{PUZZLE}\n"), words);
    }
}

#[test]
fn counts_and_dates_are_titles() {
    let sheet = format!("sep=,\nSet 1,,\nid,puzzle,level\n1,{PUZZLE},2\nHard,,\n2,{PUZZLE},3");
    reads(sheet, &[PUZZLE; 2]);
    reads(format!("Beginners\nDifficult\nExcellent\nChallenge\n{PUZZLE}"), &[PUZZLE]);
    reads(format!("--- 99 ---\n{0}--- 100 ---\n{0}----1----\n{0}", course(PUZZLE)), &[PUZZLE; 3]);
    let centred = format!("000050000{}", &PUZZLE[9..]);
    reads(rows(&centred, "", "-").repeat(2), &[&centred, &centred]);
    let dated = format!("10000000\n2024-01-05 12:30:45\n9 9\n{PUZZLE}\n{PUZZLE}\n2\n");
    reads(dated, &[PUZZLE, PUZZLE]);
    reads(format!("{PUZZLE}\n7.2\n{PUZZLE}\n8.1\n"), &[PUZZLE, PUZZLE]);
    reads(format!("https://example.org/?p={PUZZLE}\n# {SPARSE}\n"), &[PUZZLE]);
}

#[test]
fn what_is_not_a_puzzle_file_is_refused() {
    refuses("", "it is empty");
    refuses("\n\n# nothing\nhere\n", "there is no puzzle");
    refuses(format!("{PUZZLE}\nPK\x03\x04"), "line 2: control character 0x03");
    refuses(format!("{PUZZLE}\n\x1A{PUZZLE}\n"), "control character 0x1a");
    refuses(b"\xFF\xFE1\x002", "middle of a UTF-16 character");
}

#[test]
fn a_line_may_be_long_but_not_endless() {
    let many = format!("[{}]", vec![lists(PUZZLE, "0"); 50_000].join(","));
    assert_eq!(crate::parse(many).unwrap(), vec![PUZZLE.parse::<Grid>().unwrap(); 50_000]);
    let padded = |length| format!("{PUZZLE}{}", " ".repeat(length - PUZZLE.len()));
    assert_eq!(crate::parse(padded(LINE_LIMIT)).unwrap().len(), 1);
    let error = crate::parse(padded(LINE_LIMIT + 1)).unwrap_err();
    assert_eq!((error.kind(), error.line()), (ErrorKind::Limit, Some(1)));
}

#[test]
fn the_strict_check_allows_only_the_course_format() {
    let fault = |text: &str| {
        let [whole, bytewise] = [usize::MAX, 1].map(|size| {
            let mut check = StrictCheck::new(9, b'$');
            text.as_bytes().chunks(size).for_each(|bytes| check.feed(bytes));
            check.finish()
        });
        assert_eq!(whole, bytewise);
        whole.map(|(line, column, departure)| {
            let words = Voice::default().say(Fault::Format { column, departure });
            words.replacen("at column ", &format!("{line}:"), 1)
        })
    };
    let lf = format!("{0}\n{0}", course(SOLUTION));
    let crlf = lf.replace('\n', "\r\n");
    for good in [&lf, lf.trim_end(), &crlf, crlf.trim_end(), &lf.replace('5', "$")] {
        assert_eq!(fault(good), None);
    }
    let bad = [
        (format!("{lf}\n"), "20:1 there is an empty line after the last grid"),
        (lf.replacen('\n', " \n", 1), "1:18 there is a space at the end of the line"),
        (crlf.replacen('\r', " \r", 1), "1:18 there is a space at the end of the line"),
        (format!("{} \t ", lf.trim_end()), "19:18 there is a space at the end of the line"),
        (lf.replacen('\n', "  7\n", 1), "1:18 there is a space; the course format has the end of"),
        (lf.replace("\n\n", "\n "), "10:1 there is a space; the course format has one empty line"),
        (lf.replacen('\n', ";\n", 1), "1:18 there is ';'; the course format has the end of"),
        (lf.replace("\n\n", "\n#"), "10:1 there is '#'; the course format has one empty line"),
        (lf.replace("\n\n", "\n\n\n"), "11:1 there is an empty line;"),
        (lf.replacen('\n', "\r\n", 1), "2:18 the line ends unlike the first"),
        (lf.replace('\n', "\r\r\n"), "1:19 a CR has no LF after it"),
        (lf.replace(' ', "  "), "1:3 there is an extra space"),
        (lf.replace(' ', "\t"), "1:2 there is '\\t'; the course format has one space"),
        (lf.replacen(' ', "\n", 1), "1:2 the line ends;"),
        (format!("0{}", &lf[1..]), "1:1 there is '0'; the course format has a digit"),
        (lf[..36].into(), "3:1 the file ends"),
        (format!("\u{FEFF}{lf}"), "1:1 there is a byte order mark"),
    ];
    for (text, expected) in bad {
        assert!(fault(&text).unwrap().starts_with(expected), "{:?}", fault(&text));
    }
}
