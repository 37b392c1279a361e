//! Books, and the paper that they are printed on, read back from the PDF.
#![cfg(all(feature = "cli", feature = "full"))]

use std::cell::RefCell;
use std::fs;
use std::process::Command;
use sudoku::{ErrorKind, Format, Grid, Options, Section};
use tempfile::TempDir;

const EASY: &str =
    "530070000600195000098000060800060003400803001700020006060000280000419005000080079";

/// The exit status, and what went to the standard output and to the standard error.
fn run(folder: &TempDir, words: &str) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sudoku"));
    let output = command.args(words.split_whitespace()).current_dir(folder).output().unwrap();
    let [out, error] = [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
    (output.status.code().unwrap(), out, error)
}

fn folder() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("easy"), format!("{EASY}\n").repeat(9)).unwrap();
    fs::write(folder.path().join("clash"), format!("{EASY}\n55{}\n", &EASY[2..])).unwrap();
    fs::write(folder.path().join("empty"), "").unwrap();
    for words in [
        "-n 5 --shape 6 --variant jigsaw -o jigsaw",
        "-n 2 --shape 4 --variant killer -o killer",
        "-n 3 --shape 16 -r 20 -u -o giant",
    ] {
        assert_eq!(run(&folder, &format!("{words} --seed 1")).0, 0);
    }
    folder
}

/// What each page draws.
fn pages(pdf: &str) -> Vec<&str> {
    pdf.split(">>\nstream\n").skip(1).filter_map(|rest| rest.split("endstream").next()).collect()
}

/// The numbers in a page's captions. One with a dot in it is written in hexadecimal.
fn numbers(page: &str) -> Vec<usize> {
    let number = |line: &str| match line.strip_prefix("<4E6F2E20") {
        Some(hex) => {
            String::from_iter(hex.split("20B7").next()?.chars().skip(1).step_by(2)).parse().ok()
        }
        None => line.strip_prefix("(No. ")?.split(')').next()?.parse().ok(),
    };
    page.lines().filter_map(number).collect()
}

/// How far left and right, and how far down, the straight lines of a page reach.
fn extent(page: &str) -> [f32; 3] {
    let points = page.lines().filter_map(|line| line.strip_suffix(" l")?.split_once(' '));
    points.fold([f32::MAX, 0.0, f32::MAX], |[left, right, bottom], (x, y)| {
        let [x, y] = [x, y].map(|number| number.parse::<f32>().unwrap());
        [left.min(x), right.max(x), bottom.min(y)]
    })
}

const SECTIONS: &str = "--section Easy easy --section Jigsaws jigsaw 6,jigsaw \
    --section Killers killer --section Giants giant";

#[test]
fn sections_are_numbered_throughout_and_their_answers_run_on() {
    let (status, pdf, said) =
        run(&folder(), &format!("{SECTIONS} --answers --paper 6x9in --title All -o -"));
    assert_eq!((status, &said[..]), (0, ""));
    let pages = pages(&pdf);
    let runs = [
        ("Easy", 1..=9, 2),
        ("Jigsaws", 10..=14, 4),
        ("Killers", 15..=16, 2),
        ("Giants", 17..=19, 1),
        ("Answers", 1..=16, 12),
        ("Answers", 17..=19, 2),
    ];
    let mut page = 0;
    for (title, all, per_page) in runs {
        for expected in Vec::from_iter(all).chunks(per_page) {
            let drawn = pages[page];
            page += 1;
            assert_eq!(numbers(drawn), expected);
            assert!(
                drawn.contains(&format!("({title}) Tj")) && drawn.contains("(All) Tj"),
                "{page}"
            );
            assert!(drawn.ends_with(&format!("({page}) Tj\nET\n")), "{page}");
            assert_eq!(drawn.contains("outlined region"), title == "Jigsaws");
            let has_cages = drawn.lines().any(|line| line.ends_with("] 0 d"));
            assert_eq!(has_cages, title == "Killers");
        }
    }
    assert_eq!([pages.len(), pdf.matches("[0 0 432 648]").count()], [page; 2]);
}

#[test]
fn an_answer_is_that_of_its_puzzle() {
    let folder = folder();
    let svg = run(&folder, &format!("{SECTIONS} --answers --format svg -o -")).1;
    let answers = svg.split_once(">Answers<").unwrap().1;
    let texts =
        answers.lines().filter_map(|line| Some(line.strip_suffix("</text>")?.split_once('>')?.1));
    let solved = ["easy", "jigsaw --shape 6 --variant jigsaw", "killer", "giant"].map(|input| {
        let grids = run(&folder, &format!("-s {input} --format grid -o -")).1;
        let digits = Vec::from_iter(grids.split_whitespace().map(String::from));
        // A jigsaw's regions follow its digits.
        let step = if input.contains("jigsaw") { 2 } else { 1 };
        Vec::from_iter(digits.chunks(36).step_by(step)).concat()
    });
    assert_eq!(Vec::from_iter(texts.filter(|text| text.len() <= 2)), solved.concat());
}

#[test]
fn the_binding_changes_sides_and_nothing_enters_a_margin() {
    let words = format!("{SECTIONS} --answers --paper 6x9in --binding 0.5in -o -");
    let pdf = run(&folder(), &words).1;
    for (number, page) in (1..).zip(pages(&pdf)) {
        let [left, right, bottom] = extent(page);
        let start = if number % 2 == 1 { 72.0 } else { 36.0 };
        assert!(left >= start && right <= start + 324.0 && bottom >= 42.0, "{number}");
        if page.contains("(Giants)") {
            assert_eq!([left, right], [start, start + 324.0]);
        }
    }
}

#[test]
fn paper_has_a_name_or_a_size_with_its_unit() {
    let drawn = |options: Options| sudoku::format(&[Grid::EMPTY], &options.format(Format::Pdf));
    for (size, points) in [
        ("A4", "595.28 841.89"),
        ("letter", "612 792"),
        ("a5", "419.53 595.28"),
        ("14.8x21cm", "419.53 595.28"),
        ("5.5 x 8.5 in", "396 612"),
        ("9inx432pt", "648 432"),
    ] {
        assert!(
            drawn(Options::new().paper_size(size)).unwrap().contains(&format!("[0 0 {points}]"))
        );
    }
    for size in ["", "6x9", "6in", "6x9x2in", "-6x9in", "6x9mm", "6x201in", "1e1x9in", "6.+1x9in"] {
        let error = drawn(Options::new().paper_size(size)).unwrap_err();
        assert!(error.to_string().starts_with("Options::paper_size is"), "{size}");
    }
    for length in ["", "6", "-1mm", "in", "5in"] {
        let error = drawn(Options::new().binding(length)).unwrap_err();
        assert!(error.to_string().starts_with("Options::binding is"), "{length}");
    }
    let error = drawn(Options::new().paper_size("2x3in").per_page(12)).unwrap_err();
    assert!(error.to_string().contains("too small"), "{error}");
}

#[test]
fn a_failure_names_its_section_and_keeps_the_old_book() {
    let folder = folder();
    let book = folder.path().join("sudoku.pdf");
    fs::write(folder.path().join("many"), format!("{EASY}\n").repeat(4992)).unwrap();
    // More than the shape's limit are not read, so they must not pass for the whole file.
    fs::write(folder.path().join("tiny"), ".Shape~4x4.AntiKing\n".repeat(5000)).unwrap();
    fs::write(&book, "old").unwrap();
    for (words, status, cause) in [
        ("missing", 3, "cannot open missing"),
        ("empty", 1, "empty: "),
        ("many", 2, "many: the book has room for only 4991 more"),
        ("tiny", 2, "tiny: the book has room"),
        ("giant 9", 1, "giant: line 1"),
        ("easy jigsow", 2, "jigsow"),
        ("easy killer", 2, "killer"),
        ("easy --format line", 2, "PDF or SVG"),
        ("easy --answers-per-page 4", 2, "--answers-per-page needs --answers"),
        ("easy --answers --answers-per-page 5", 2, "not 5"),
        ("easy --format svg --binding 1cm", 2, "--binding needs --format pdf"),
    ] {
        let (code, _, said) = run(&folder, &format!("--section A easy --section B {words}"));
        assert!(code == status && said.contains(cause), "{words}: {code} {said}");
        assert_eq!(fs::read_to_string(&book).unwrap(), "old");
    }
    let (status, _, said) = run(&folder, "--section A easy --section B clash --answers");
    assert!(status == 1 && said.contains("clash: ") && said.contains("line 2"), "{said}");
    assert_eq!(numbers(pages(&fs::read_to_string(&book).unwrap()).last().unwrap()).len(), 11);
    let said = run(&folder, "--section A easy --section B jigsaw").2;
    assert!(said.contains("note: jigsaw: line ") && said.contains("regions"), "{said}");
}

#[test]
fn progress_and_the_report_count_through_the_sections() {
    let folder = folder();
    let [easy, clash, out] = ["easy", "clash", "out"].map(|name| folder.path().join(name));
    let heard = RefCell::new(Vec::new());
    let progress = |done, total| {
        heard.borrow_mut().extend((total > 0).then_some((done, total)));
        true
    };
    let sections = [Section::new("A", &clash), Section::new("B", &easy)];
    let options = Options::new().answers(true).progress(&progress);
    let error = sudoku::book_file(&sections, &out, &options).unwrap_err();
    let report = error.report();
    assert_eq!((error.kind(), report.read, report.solved), (ErrorKind::Unsolvable, 11, 10));
    assert!(heard.borrow().is_sorted() && heard.borrow().iter().all(|pair| pair.1 == 11));
}

#[test]
fn an_option_that_a_drawing_cannot_use_is_noted_and_does_not_stop_the_command() {
    let folder = folder();
    for (format, option, value) in [
        ("svg", "--font", "a.ttf"),
        ("svg", "--line-end", "crlf"),
        ("pdf", "--line-end", "crlf"),
        ("svg", "--blank", "."),
        ("pdf", "--blank", "."),
    ] {
        let plain = format!("-s easy --format {format} -o -");
        let note = format!("sudoku: note: {option} does not apply to --format {format}\n");
        let noted = run(&folder, &format!("{plain} {option} {value}"));
        assert!(noted == (0, run(&folder, &plain).1, note), "{}", noted.2);
    }
    let options = Options::new().format(Format::Svg).blank('.').refuse_unused(true);
    let error = sudoku::format(&[Grid::EMPTY], &options).unwrap_err();
    assert_eq!(error.to_string(), "Options::blank does not apply to Format::Svg");
}
