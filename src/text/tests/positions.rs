//! Games in progress, as programs and forums write them with their candidates.

use super::samples::{PUZZLE, SOLUTION, SPARSE, notes, reads, refuses};
use crate::model::grid::{Grid, digit_set};
use crate::text::agreement::read_every_way;

/// The candidates of `PUZZLE`, without the 1 of r1c3 and the 2 of r2c2.
fn sets() -> [u16; 81] {
    let grid = PUZZLE.parse::<Grid>().unwrap();
    let mut sets = grid.candidates();
    sets.iter_mut().zip(grid.0).for_each(|(set, clue)| *set |= digit_set(clue));
    sets[2] &= !1;
    sets[10] &= !2;
    sets
}

fn is_clue(cell: usize) -> bool {
    PUZZLE.as_bytes()[cell] != b'0'
}

fn each_cell(write: impl Fn(usize, u16) -> String) -> String {
    sets().into_iter().enumerate().map(|(cell, set)| write(cell, set)).collect()
}

fn digits(set: u16) -> String {
    ('1'..='9').filter(|&digit| set >> (digit as u8 - b'1') & 1 == 1).collect()
}

fn pair(number: u16, base: u16) -> String {
    let digit = |digit: u16| char::from_digit(digit.into(), base.into()).unwrap();
    [number / base, number % base].map(digit).iter().collect()
}

#[track_caller]
fn reads_position(text: &str) {
    let found = read_every_way(format!("{PUZZLE}\n{text}\n").as_bytes()).expect(text).0;
    let marks: Vec<_> = found.into_iter().map(|(puzzle, _)| puzzle.marks).collect();
    assert_eq!(marks, [None, Some(sets().into())], "{text}");
}

#[test]
fn deleted_candidates_are_kept_deleted() {
    let placed = PUZZLE.replacen('7', "+7", 1);
    reads_position(&format!(":0000:x:{placed}:113 222:413::"));
    reads_position(&format!("{placed}:113 222"));
    reads_position(&format!("{PUZZLE}:113 222"));
    refuses(format!(":0000:x:{placed}:113 22::"), "column 96: the candidates of this position");
    for id in ["113", "111 112", "12 345"] {
        let found = read_every_way(format!("{PUZZLE}:{id}").as_bytes()).unwrap().0;
        assert!(found[0].0.is_grid(), "{id}");
    }
    let lines = format!("{PUZZLE}:12 34\n").repeat(20);
    let found = read_every_way(format!("{lines}{PUZZLE}:113 222\n{lines}").as_bytes()).unwrap().0;
    assert!(found[20].0.marks.is_some());
}

#[test]
fn a_call_that_takes_only_clues_says_what_it_leaves_out() {
    let line = format!(":0000:x:{PUZZLE}:113::");
    let (found, report) = crate::parse_with(line, &crate::Options::new()).unwrap();
    assert_eq!(found, [PUZZLE.parse().unwrap()]);
    assert!(report.notes[0].starts_with("line 1: only the digits of this position"));
}

#[test]
fn packed_links_are_unpacked() {
    let old = each_cell(|cell, set| pair(set << 1 | u16::from(is_clue(cell)), 32));
    let new = each_cell(|cell, set| match is_clue(cell) {
        true => pair(set.ilog2() as u16 + [1, 10][cell % 2], 36),
        false => pair(set + 18, 36),
    });
    for code in [old, format!("S9B{new}")] {
        reads_position(&code);
        reads_position(&format!("https://example.org/sudoku.htm?bd={code}&a=1"));
        reads_position(&format!("{{\"link\": \"https://example.org/?bd={code}\"}}"));
        for damaged in [&code[..160], &format!("X9B{new}")] {
            refuses(format!("{PUZZLE}\nhttps://example.org/?bd={damaged}"), "line 2, column 25");
        }
    }
}

#[test]
fn rows_of_candidates_may_be_unframed_or_marked() {
    reads_position(&each_cell(|cell, set| {
        let placed = if is_clue(cell) && cell % 2 == 0 { "u" } else { "" };
        format!("{placed}{}{}", digits(set), if cell % 9 == 8 { "\n" } else { " " })
    }));
    for (bar, mark) in
        [("!", "@"), ("|", "*@"), ("|", "#@"), ("|", "@#"), ("!", "a@*"), ("|", "[@]")]
    {
        reads_position(&each_cell(|cell, set| {
            let shown = if set.count_ones() == 2 { mark } else { "@" }.replace('@', &digits(set));
            let start = if cell % 3 == 0 { bar } else { "" };
            let end = if cell % 9 == 8 { format!("{bar}\n") } else { String::new() };
            format!("{start} {shown:10}{end}")
        }));
    }
    let in_nines = "123456789".repeat(9);
    reads("123456789 ".repeat(9), &[&in_nines]);
}

#[test]
fn deleted_candidates_are_found_anywhere_on_a_line() {
    let findings = ["413"; 12].join(" ");
    let leads = ["  ", "1,", "1\t", "1. ", "> ", "p1 "].map(|before| (before, ""));
    let tails = [",hard", " hard"].map(|after| ("", after));
    let pairs = [("\"", "\""), ("`", "`"), ("[code]", "[/code]"), ("(", ")"), ("[\"", "\"]")];
    for cells in [PUZZLE.into(), PUZZLE.replace('0', ".").replace('5', "+5")] {
        for (before, after) in [&leads[..], &tails, &pairs].concat() {
            reads_position(&format!("{before}:0000:x:{cells}:113 222:{findings}::{after}"));
            reads_position(&format!("{before}{cells}:113 222{after}"));
        }
    }
    let lines = format!("1,:0:x:{PUZZLE}:1.5\n").repeat(20);
    let text = format!("{lines}1,:0:x:{PUZZLE}:113\n{lines}");
    assert!(read_every_way(text.as_bytes()).unwrap().0[20].0.marks.is_some());
}

#[test]
fn groups_that_are_not_taken_get_a_note() {
    for line in ["@:413 614 111", "@:413 614 61", "@:41 614", "@:413,614", ":0000:x:@:41::"] {
        let text = format!("{}\n", line.replace('@', PUZZLE)).repeat(20);
        let notes = notes(text).concat();
        assert!(notes.starts_with("line 1 and 19 others: the numbers after"), "{line}: {notes}");
    }
}

#[test]
fn the_rest_of_a_library_line_is_read_as_any_other() {
    let line = format!(":0000:x:{PUZZLE}:113 222::");
    for (text, marks) in
        [(format!("{line} {SPARSE}"), [true, false]), (format!("{line} {line}"), [true; 2])]
    {
        let found = read_every_way(text.as_bytes()).unwrap().0;
        assert_eq!(found.iter().map(|found| found.0.marks.is_some()).collect::<Vec<_>>(), marks);
    }
    reads(format!(":a:b:{PUZZLE}::{SPARSE}"), &[PUZZLE, SPARSE]);
    reads(format!(":{SPARSE}:x:{PUZZLE}"), &[SPARSE, PUZZLE]);
    refuses(format!("{PUZZLE}:413 614:{}", "1 0 ".repeat(20)), "40 cells");
    for field in ["hard", "3.4", SOLUTION] {
        let text = format!(":1:easy:{PUZZLE}:{field}");
        reads(&text, &[PUZZLE]);
        assert!(notes(text).is_empty());
    }
}

#[test]
fn a_letter_for_a_digit_is_no_mark() {
    for slip in ["l24", "I24", "1O4", "1z4", "24O"] {
        let frame = each_cell(|cell, set| {
            let shown = if cell == 2 { slip.into() } else { digits(set) };
            format!("{shown:10}{}", ["", "", "|", "", "", "|", "", "", "\n"][cell % 9])
        });
        refuses(frame, "line 1");
    }
}

#[test]
fn a_word_is_not_taken_for_packed_candidates() {
    for word in ["a".repeat(162), "ac".repeat(81), "ac".repeat(79) + "0h0h"] {
        let found = read_every_way(format!("{PUZZLE}\n{word}").as_bytes());
        assert_eq!(found.unwrap().0.len(), 1, "{word}");
    }
    let link = " https://example.org/?bd=";
    reads(format!("{PUZZLE}{link}{}", "abcdef".repeat(5)), &[PUZZLE]);
    reads(format!("{PUZZLE}{link}d41d8cd98f00b204e9800998ecf8427e"), &[PUZZLE]);
    reads(format!("{PUZZLE},S9B{}", "x".repeat(40)), &[PUZZLE]);
    let code = each_cell(|cell, set| pair(set << 1 | u16::from(is_clue(cell)), 32));
    refuses(format!("{PUZZLE}\n{link}{}", &code[..50]), "the candidates of this position");
}
