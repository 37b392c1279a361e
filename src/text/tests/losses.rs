//! Files in which a puzzle could be lost, added or refused for a reason that is not true.

use super::samples::{
    PUZZLE, SOLUTION, SPARSE, course, fields, lists, notes, reads, refuses, rows,
};
use crate::model::batch::Batch;
use crate::model::error::{Error, ErrorKind};
use crate::model::words::message::Failure;
use crate::text::agreement::read_every_way;
use crate::text::reader::{ReadOptions, Reader};
use crate::{Grid, Options};

fn html(digits: &str, row_end: &str) -> String {
    let cells = rows(digits, "</td><td>", "");
    let rows = cells.lines().map(|row| format!("<tr><td>{row}</td></tr>{row_end}"));
    format!("<table border=1>{row_end}{}</table>", rows.collect::<String>())
}

#[test]
fn a_damaged_tag_hides_no_puzzle() {
    let file = |tag: &str| format!("<games>\n<game data=\"{PUZZLE}\"/>\n{tag}\n</games>");
    let damaged = ["<game data \"@\"/>", "<game @/>", "<game@/>", "<game @</game>", "<a></a @>"];
    for tag in damaged {
        refuses(file(&tag.replace('@', SPARSE)), "line 3: this tag is damaged");
    }
    refuses(file(&format!("<game\n{}</game>", course(SPARSE))), "line 3: this tag is damaged");
    for tag in ["<?game @?>", "<img src=\"@\">", "<br @>", "<p class=\"@\"/>"] {
        assert!(
            notes(file(&tag.replace('@', SPARSE)))[0].starts_with("line 3: the puzzle"),
            "{tag}"
        );
    }
}

#[test]
fn a_table_of_html_is_read_among_plain_lines() {
    for row_end in ["", "\n"] {
        let table = html(SPARSE, row_end);
        reads(format!("{PUZZLE}\n{table}\n{PUZZLE}\n"), &[PUZZLE, SPARSE, PUZZLE]);
        reads(format!("Two: {table} {table}\n{PUZZLE}"), &[SPARSE, SPARSE, PUZZLE]);
        let forum = table.replace('<', "[").replace('>', "]");
        refuses(format!("{PUZZLE}\n{forum}\n{PUZZLE}\n"), "line ");
        refuses(format!("{PUZZLE}\n{}\n", table.replace("table", "div")), "line ");
    }
    reads(format!("The <table> is below\n{PUZZLE}"), &[PUZZLE]);
}

#[test]
fn a_placeholder_for_a_solution_is_no_puzzle() {
    for blank in ["0", "."] {
        let none = blank.repeat(81);
        let records = [
            format!("{SPARSE},{none}\n"),
            format!("{none};{SPARSE}\n"),
            format!("[[\"{SPARSE}\",\"{none}\"]]\n"),
            format!("[{{\"a\":\"{SPARSE}\",\"b\":\"{none}\"}}]\n"),
            format!("{{\"puzzle\":\"{SPARSE}\",\"solution\":\"{none}\"}}\n"),
            format!("{{\"solution\":{},\"board\":\"{SPARSE}\"}}\n", lists(&"0".repeat(81), "0")),
        ];
        for record in records {
            reads(record.repeat(9), &[SPARSE; 9]);
            assert!(notes(record).concat().contains("skipped as a placeholder"));
        }
        let empty = "0".repeat(81);
        reads(format!("{none},{SOLUTION}\n{PUZZLE}\n{none}\n"), &[&empty, PUZZLE, &empty]);
    }
}

#[test]
fn a_solution_before_its_puzzle_is_noted_and_skipped_on_request() {
    let forms: [fn(&str) -> String; 3] =
        [|digits| format!("{digits}\n"), course, |digits| lists(digits, "0") + "\n"];
    for form in forms {
        let text = (form(SOLUTION) + &form(PUZZLE)).repeat(300);
        assert!(
            notes(&text)[0].starts_with("line 1 and 299 others: this grid solves the puzzle after")
        );
        let (found, report) =
            crate::parse_with(text, &Options::new().skip_solutions(true)).unwrap();
        assert_eq!(found, [PUZZLE.parse::<Grid>().unwrap(); 300]);
        assert_eq!((report.skipped_solutions, report.notes.len()), (300, 0));
    }
}

#[test]
fn a_quoted_field_may_have_line_breaks() {
    let texts = ["Monday\nwarm-up", "a\n\n2\n# (b\nc", "say \"\"hi\"\"\r\n7", "\nx,y\n"];
    let wide = fields(PUZZLE, "0");
    let names: String = (0..81).map(|cell| format!(",c{cell}")).collect();
    for field in texts {
        let files = [
            ("id,name,puzzle,solution".into(), format!("1,\"{field}\",{PUZZLE},{SOLUTION}")),
            ("puzzle;a;b".into(), format!("{PUZZLE};\"{field}\";\"{field}\"")),
            (format!("name{names}"), format!("\"{field}\",{wide}")),
        ];
        for (header, record) in files {
            reads(format!("{header}\n{}", format!("{record}\n").repeat(8)), &[PUZZLE; 8]);
        }
    }
    reads(format!("1,\"{}\"\n", course(PUZZLE).trim()).repeat(2), &[PUZZLE; 2]);
    reads(format!("\"Hard\n{PUZZLE}\n\"Easy\n{SPARSE}\n\"End"), &[PUZZLE, SPARSE]);
    refuses(format!("1,\"a\nb\",{PUZZLE}\n2,\"a\nb\",530\n"), "line 3");
}

#[test]
fn a_title_over_a_wide_table_is_no_empty_puzzle() {
    let text = format!("Week 12{}\np1,{}\n", ",".repeat(81), fields(PUZZLE, ""));
    reads(&text, &[PUZZLE]);
    assert!(notes(text)[0].starts_with("line 1: this was skipped"));
}

#[test]
fn times_end_marks_and_tables_of_indexes_are_skipped() {
    reads(format!("{}12:30:10\n\n", course(PUZZLE)).repeat(3), &[PUZZLE; 3]);

    let clues = (0..).zip(PUZZLE.chars()).filter(|&(_, digit)| digit != '0');
    let mut groups: Vec<_> =
        clues.map(|(cell, digit)| format!("{} {} {digit}", cell / 9 + 1, cell % 9 + 1)).collect();
    reads(format!("{}\n-1\n", groups.join("\n")).repeat(2), &[PUZZLE; 2]);
    groups.swap(3, 20);
    reads(groups.join(",").replace(' ', ""), &[PUZZLE]);
    let in_threes = SOLUTION.as_bytes().chunks(3).collect::<Vec<_>>().join(&b' ');
    reads(&in_threes, &[SOLUTION]);
    refuses(&in_threes[4..], "78 cells");

    let by_row: Vec<Vec<_>> = (0..9).map(|row| (9 * row..9 * row + 9).collect()).collect();
    let all: Vec<_> = (0..81).collect();
    reads(format!("{{\"rows\": {by_row:?}, \"grid\": \"{PUZZLE}\", \"all\": {all:?}}}"), &[PUZZLE]);
    refuses(format!("[\"{PUZZLE}\",{}]", lists(SOLUTION, "0").replacen("5,3", "53", 1)), "line 1");
}

#[test]
fn text_in_no_form_is_refused_as_that() {
    let dotted = rows(PUZZLE, "", "0").trim().replace('\n', ".");
    let split = "fits no form: it was split into \"530070000.600195000.0980\"..., and 89 cells";
    refuses(&dotted, split);
    refuses(&dotted, "name it with Options::form");

    let cell = |index: usize| format!("{}{}", index * index % 10, [" ", "\n"][index % 21 / 20]);
    let samurai: String = (0..21 * 21).map(cell).collect();
    refuses(samurai, "they split into 21 rows of 21 cells, but have no digit above 9");
}

#[test]
fn another_size_is_found_after_a_long_preamble() {
    let row = |row: usize| (0..25).map(move |cell| (b'a' + ((row * 6 + cell) % 25) as u8) as char);
    let letters: String = (0..25).flat_map(row).map(|c| if c < 'm' { c } else { '.' }).collect();
    let grids = [("0 0 0 3\n0 4 0 0\n0 0 2 0\n2 0 0 0".into(), 4), (letters, 25)];
    for (grid, side) in grids {
        for line in ["\n", "# a comment\n", "Saved by the night shift\n"] {
            let text = line.repeat(60_000 / line.len()) + &grid;
            assert_eq!(read_every_way(text.as_bytes()).unwrap().1.side, side, "{line}");
        }
        let page = format!("<html>{}<pre>{grid}</pre></html>", "<p>Some text</p>\n".repeat(1000));
        assert_eq!(read_every_way(page.as_bytes()).unwrap().1.side, side);
    }
}

#[test]
fn a_cancel_is_heard_in_text_that_has_no_puzzle() {
    for (start, repeated) in [("", "\n"), ("", "a log line\n"), ("[", "\"a\","), ("[\"", "\\\"")] {
        let text = format!("{start}{}\n", repeated.repeat(50_000));
        let cancel = &|| Err(Error::new(ErrorKind::Cancelled, Failure::Stopped));
        let mut reader = Reader::of_puzzles(ReadOptions::default());
        let fed = reader.feed(text.as_bytes(), &mut Batch::default(), cancel);
        assert_eq!(fed.unwrap_err().kind(), ErrorKind::Cancelled, "{repeated}");
    }
}

#[test]
fn text_saved_by_windows_is_read() {
    let text = format!("第1题\n{}答案\n{}", rows(PUZZLE, "　", "￥"), course(SOLUTION));
    reads(encoding_rs::GBK.encode(&text).0, &[PUZZLE]);
    let text = format!("Difficulté 2\n{}", rows(PUZZLE, "\u{A0}", "0"));
    reads(encoding_rs::WINDOWS_1252.encode(&text).0, &[PUZZLE]);
}

#[test]
fn rows_in_no_form_are_refused_as_that() {
    let plain = rows(PUZZLE, "", "0");
    let each = |write: fn(&str) -> String| plain.lines().map(write).collect::<Vec<_>>().join("\n");
    let in_threes = each(|row| [&row[..3], &row[3..6], &row[6..]].join("."));
    let side_by_side = each(|row| format!("{row}  {row}"));
    for text in [rows(PUZZLE, ".", "0"), rows(PUZZLE, "-", "0"), in_threes, side_by_side] {
        refuses(&text, "fits no form: it was split into");
        assert!(read_every_way(text.as_bytes()).unwrap_err().ends_with("with Options::form"));
    }
    for row in ["0 2 3 0 5 6 0 8 9 0 11 12 0 14 15 0\n", ".23.56.89.BC.EF.\n"] {
        refuses("# a comment line\n".repeat(5000) + &row.repeat(16), "if the grid is 16x16, give");
    }
}
