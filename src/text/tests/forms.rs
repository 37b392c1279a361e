//! Each form of docs/formats.md, with its labels, numbers and wrappings.

use super::samples::{PUZZLE, SOLUTION, SPARSE, course, fields, lists, reads, refuses, rows};
use crate::model::batch::Batch;
use crate::model::poll::NEVER;
use crate::text::agreement::read_every_way;
use crate::text::reader::{ReadOptions, Reader};
use crate::{ErrorKind, Form, Options};

fn cells(digits: &str, each: impl Fn(usize, char) -> String) -> String {
    digits.chars().enumerate().map(|(cell, digit)| each(cell, digit)).collect()
}

fn clues(each: impl Fn(usize, usize, char) -> String) -> String {
    cells(PUZZLE, |cell, digit| match digit {
        '0' => String::new(),
        _ => each(cell / 9 + 1, cell % 9 + 1, digit),
    })
}

fn labelled(grid: &str, label: impl Fn(usize) -> String) -> String {
    grid.lines().enumerate().map(|(row, text)| format!("{}{text}\n", label(row))).collect()
}

#[test]
fn each_form_is_recognised_and_can_be_demanded() {
    let files = [
        (Form::Lines, PUZZLE.into()),
        (Form::Grids, course(PUZZLE)),
        (Form::Table, rows(PUZZLE, ";", "")),
        (Form::Lists, lists(PUZZLE, "null")),
        (Form::Xml, format!("<game data='{PUZZLE}'/>")),
        (Form::Triples, clues(|row, column, digit| format!("{row} {column} {digit}\n"))),
    ];
    for (form, text) in &files {
        for options in [Options::new(), Options::new().form(*form)] {
            let (puzzles, report) = crate::parse_with(text, &options).unwrap();
            assert_eq!((puzzles, report.form), (vec![PUZZLE.parse().unwrap()], Some(*form)));
        }
    }
    let wrong = crate::parse_with(course(PUZZLE), &Options::new().form(Form::Lines)).unwrap_err();
    assert!(wrong.to_string().contains("line 1: this puzzle is in the form \"grids\""), "{wrong}");
    let mixed = crate::parse_with(format!("{PUZZLE}\n{}", course(PUZZLE)), &Options::new());
    assert_eq!(mixed.unwrap().1.form, Some(Form::Mixed));
}

#[test]
fn naming_the_form_settles_a_doubt() {
    let sparse = format!("50{}7", "0".repeat(78));
    let dashes = format!("{}\n{}\n", PUZZLE.replace('0', "-"), "-".repeat(81));
    let doubtful = [
        (Form::Triples, "1 1 5\n9 9 7\n".into(), vec![sparse]),
        (Form::Table, format!("7,{}", fields(PUZZLE, "0")), vec![PUZZLE.into()]),
        (Form::Lines, dashes, vec![PUZZLE.into(), "0".repeat(81)]),
    ];
    for (form, text, expected) in doubtful {
        assert_eq!(crate::parse(&text).unwrap_err().kind(), ErrorKind::Malformed);
        let found = crate::parse_with(&text, &Options::new().form(form)).unwrap().0;
        assert_eq!(found.iter().map(ToString::to_string).collect::<Vec<_>>(), expected);
    }
}

#[test]
fn a_puzzle_is_found_among_names_and_links() {
    let wrappings = [
        "C# course,@",
        "\"a, #1\",@,7.2",
        "https://example.org/play?p=@&level=3",
        "https://example.org/#@",
        "hard_@",
        "12_@.png",
        "d41d8cd98f00b204e9800998ecf8427e @",
        ":0000:1:@::",
    ];
    for wrapping in wrappings {
        let line = wrapping.replace('@', SPARSE);
        reads(format!("{PUZZLE}\n{line}\n{PUZZLE}\n"), &[PUZZLE, SPARSE, PUZZLE]);
    }
    let escaped = course(SPARSE).replace('\n', "\\n");
    reads(format!("{{\"name\": \"# 1\", \"grid\": \"{escaped}\"}}"), &[SPARSE]);
}

#[test]
fn numbers_may_be_written_as_spreadsheets_and_numpy_do() {
    for (fraction, between) in [(".0", ","), (".", " "), (",0", ";"), (".000000e+00", " ")] {
        let number = |digit: char| format!("{digit}{fraction}");
        for blank in [number('0'), "nan".into(), if between == " " { "NA" } else { "#N/A" }.into()]
        {
            let text = cells(PUZZLE, |cell, digit| {
                let value = if digit == '0' { blank.clone() } else { number(digit) };
                value + if cell % 9 == 8 { "\n" } else { between }
            });
            reads(format!("{text}\n{text}"), &[PUZZLE, PUZZLE]);
        }
    }
    refuses(rows(PUZZLE, ",", "0").replacen('9', "9.5", 1), "line 2");
}

#[test]
fn rows_and_columns_may_have_labels() {
    let letters = labelled(&course(PUZZLE), |row| format!("{} | ", char::from(b'A' + row as u8)));
    reads(format!("    1 2 3 4 5 6 7 8 9\n{letters}").repeat(2), &[PUZZLE, PUZZLE]);
    let pandas = labelled(&rows(PUZZLE, ",", ""), |row| format!("{row},"));
    reads(format!(",0,1,2,3,4,5,6,7,8\n{pandas}"), &[PUZZLE]);
    refuses(labelled(&course(PUZZLE), |row| format!("{} ", row * 2 % 9)), "a row of 10 cells");

    let names = cells(PUZZLE, |cell, _| format!(",c{cell}"));
    let fields = cells(PUZZLE, |_, digit| format!(",{digit}"));
    reads(format!("id{names},level\n7{fields},3\n"), &[PUZZLE]);
    refuses(format!("id{}\n7{}", &names[3..], &fields[2..]), "the header numbers 80 columns");
    let by_column = |first, second| {
        cells(PUZZLE, |cell, _| format!(",{first}{}{second}{}", cell % 9, cell / 9))
    };
    reads(format!("id{}\n7{fields}", by_column('x', 'y')), &[PUZZLE]);
    for names in [by_column('r', 'c'), names.replace(",c2,", ",c90,")] {
        refuses(format!("id{names}\n7{fields}"), "the columns are not in order");
    }
    reads(labelled(&course(PUZZLE), |row| format!("第{}行：", row + 1)), &[PUZZLE]);
    reads(format!("1{fields}\n2{fields}\n"), &[PUZZLE, PUZZLE]);
    refuses(format!("1{fields}\n5{fields}\n"), "line 1: a puzzle of 82 cells");
}

#[test]
fn spaces_are_blanks_only_at_fixed_places() {
    reads(rows(PUZZLE, "", " "), &[PUZZLE]);
    let trimmed = rows(PUZZLE, "", " ").lines().map(str::trim_end).collect::<Vec<_>>().join("\n");
    refuses(trimmed, "line ");
}

#[test]
fn cells_may_be_objects_elements_or_triples() {
    let saved = |_, digit| if digit == '0' { "4|-|1|".into() } else { format!("{digit}|-|0|") };
    let html = rows(PUZZLE, "</td><td>", "&nbsp;").trim().replace('\n', "</td></tr>\n<tr><td>");
    let texts = [
        format!("[{}]", cells(PUZZLE, |_, digit| format!("{{\"value\":{digit}}},"))),
        format!("[{}]", clues(|r, c, digit| format!("{{\"v\":{digit},\"col\":{c},\"row\":{r}}},"))),
        clues(|row, column, digit| format!("{},{},{digit}\n", row - 1, column - 1)),
        clues(|row, column, digit| format!("{row}{column}{digit} ")),
        cells(PUZZLE, saved),
        format!("<table><tr><td>{html}</td></tr></table>"),
    ];
    let played = cells(SOLUTION, |cell, digit| {
        format!("{{\"value\":{digit},\"isGiven\":{}}},", &PUZZLE[cell..=cell] != "0")
    });
    reads(format!("[{played}]"), &[PUZZLE]);
    let every_cell =
        cells(&PUZZLE[..50], |cell, digit| format!("{},{},{digit}\n", cell / 9, cell % 9));
    refuses(every_cell, "list blanks too, but only 50 cells");
    texts.iter().for_each(|text| reads(text, &[PUZZLE]));
    refuses(texts[2].clone() + "0,0,4\n", "row 0, column 0 is given twice");
    refuses(texts[5].replace("</table>", ""), "line 1: this element is never closed");
}

#[test]
fn nesting_has_a_limit() {
    let nested = |depth| format!("{}\"{PUZZLE}\"{}", "[".repeat(depth), "]".repeat(depth));
    reads(nested(256), &[PUZZLE]);
    for deep in [nested(257), "<a>".repeat(257) + "</a>"] {
        assert_eq!(crate::parse(deep).unwrap_err().kind(), ErrorKind::Limit);
    }
}

#[test]
fn the_side_is_a_parameter() {
    let text = "Grid 1\n1 . 3 4\n3 4 . 2\n2 1 4 .\n. 3 2 1\n1.3434.2214..321\n[[1,0,3,4],[3,4,0,2],[2,1,4,0],[0,3,2,1]]";
    let found = read_every_way(text.as_bytes()).unwrap().0;
    let cells: Vec<_> = found.into_iter().map(|(puzzle, _)| puzzle.cells).collect();
    assert_eq!(cells, [[1, 0, 3, 4, 3, 4, 0, 2, 2, 1, 4, 0, 0, 3, 2, 1]; 3]);
}

#[test]
fn another_size_is_refused_by_its_size() {
    for side in (3..=25).filter(|&side| side != 9) {
        let cell = |row: usize, column: usize| match (row + 2 * column) % 3 {
            0 => "0".into(),
            _ => ((row + column) % side + 1).to_string(),
        };
        let grid = |between| -> Vec<_> {
            let row = |row| (0..side).map(|column| cell(row, column)).collect::<Vec<_>>();
            (0..side).map(|index| row(index).join(between)).collect()
        };
        for text in [grid(" ").join("\n"), format!("[[{}]]", grid(",").join("],\n["))] {
            let message = crate::parse(text).unwrap_err().to_string();
            assert!(message.contains(&format!("line 1: this grid is {side}x{side}")), "{message}");
        }
    }
    let regions = "AAABBBCCC\n".repeat(3) + &"DDDEEEFFF\n".repeat(3) + &"GGGHHHIII\n".repeat(3);
    refuses(regions + &course(PUZZLE), "the regions of");
}

#[test]
fn a_check_sees_every_grid() {
    let texts = [
        format!("{SOLUTION},{SOLUTION}"),
        format!("Puzzle 1\n{0}Solution 2\n{0}", course(SOLUTION)),
        format!("{{\"puzzle\":\"{SOLUTION}\",\"solution\":\"{SOLUTION}\"}}"),
    ];
    for text in texts {
        let mut reader = Reader::of_every_grid(ReadOptions::default());
        let mut batch = Batch::default();
        reader.feed(text.as_bytes(), &mut batch, NEVER).unwrap();
        assert_eq!((reader.finish(&mut batch, NEVER).unwrap().read, batch.grids.len()), (2, 2));
    }
}
