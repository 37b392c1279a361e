//! Drawings, read back from what they draw. .ci/sheets.sh has other programs read the PDFs.

use std::cell::Cell;
use std::fs;
use sudoku::{ErrorKind, Format, Grid, Options, Result, Role, Shape, StepKind, Technique, Variant};

const EASY: &str =
    "530070000600195000098000060800060003400803001700020006060000280000419005000080079";

fn svg<'a>() -> Options<'a> {
    Options::new().format(Format::Svg).seed(1)
}

fn attribute<'a>(element: &'a str, name: &str) -> &'a str {
    element
        .split(&format!(" {name}=\""))
        .nth(1)
        .and_then(|rest| rest.split('"').next())
        .unwrap_or("")
}

/// The `text` elements, each with its words.
fn texts(svg: &str) -> Vec<(&str, &str)> {
    svg.lines().filter_map(|line| line.strip_suffix("</text>")?.split_once('>')).collect()
}

/// The cell of a lone grid that an element is in.
fn cell_of(element: &str, [x, y]: [&str; 2], side: usize) -> usize {
    let line = |name| (attribute(element, name).parse::<f32>().unwrap() as usize - 3) / 48;
    line(y) * side + line(x)
}

/// The digits of a lone grid that are in bold, or those that are not.
fn digits(svg: &str, side: usize, bold: bool) -> Vec<u8> {
    let mut cells = vec![0; side * side];
    for (element, digit) in
        texts(svg).into_iter().filter(|(element, _)| element.contains("bold") == bold)
    {
        cells[cell_of(element, ["x", "y"], side)] = digit.parse().unwrap();
    }
    cells
}

fn solved(text: &str, options: Options) -> (String, Result<sudoku::Report>) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("both");
    fs::write(&path, text).unwrap();
    let outcome = sudoku::solve_file(&path, &path, &options);
    (fs::read_to_string(path).unwrap(), outcome)
}

#[test]
fn an_answer_has_its_clues_in_bold_in_any_shape() {
    for (name, variants) in
        [("9", &[][..]), ("6", &[Variant::Diagonal]), ("7", &[Variant::Jigsaw]), ("16", &[])]
    {
        let shape = Shape::new(name, variants).unwrap();
        let (mut grid, side) = (vec![0; shape.bytes()], shape.side());
        shape.generate(&mut grid, &svg()).unwrap();
        let (drawn, clues) = (
            solved(&shape.format(&grid, &Options::new()).unwrap(), svg().shape(&shape)).0,
            grid[..side * side].to_vec(),
        );
        shape.solve(&mut grid, &svg()).unwrap();
        let others = clues.iter().zip(grid).map(|(clue, digit)| digit - clue).collect();
        assert_eq!((digits(&drawn, side, true), digits(&drawn, side, false)), (clues, others));
    }
}

#[test]
fn heavy_lines_part_the_regions() {
    let jigsaw = [[0; 16], [1, 1, 1, 2, 1, 3, 2, 2, 3, 3, 4, 2, 3, 4, 4, 4]].concat();
    let drawn = Shape::new("4", &[Variant::Jigsaw]).unwrap().format(&jigsaw, &svg()).unwrap();
    let heavy = drawn.lines().find(|line| attribute(line, "stroke") == "#000000").unwrap();
    let across = "M3 3L195 3M51 51L147 51M3 99L51 99M99 99L147 99M51 147L99 147M147 147L195 147M3 195L195 195";
    assert!(attribute(heavy, "d").starts_with(across), "{heavy}");
}

#[test]
fn each_puzzle_has_its_number_and_difficulty() {
    let mut hard = [Grid::EMPTY];
    sudoku::generate_grids(&mut hard, &svg().needs(Technique::XWing)).unwrap();
    let text = format!("{EASY}\n{}\n55{}\n{}\n", hard[0], &EASY[2..], Grid::EMPTY);
    let (drawn, outcome) = solved(&text, svg().answers(true).title("<A> & B"));
    let words: Vec<_> =
        texts(&drawn).into_iter().map(|(_, words)| words).filter(|words| words.len() > 1).collect();
    let captions =
        ["No. 1 · Easy", "No. 2 · Hard", "No. 3 · No solution", "No. 4 · Several solutions"];
    let headings = ["Fill each row, column and box with 1 to 9, once each.", "Answers"];
    assert_eq!(
        words,
        headings.map(|heading| [&["&lt;A&gt; &amp; B", heading][..], &captions].concat()).concat()
    );
    let error = outcome.unwrap_err();
    assert_eq!(
        (error.kind(), error.line(), error.report().solved),
        (ErrorKind::Unsolvable, Some(3), 3)
    );
}

#[test]
fn answers_start_on_a_page_of_their_own() {
    let grids = [EASY.parse().unwrap(); 7];
    for (per_page, pages) in [(1, 14), (2, 8), (4, 4), (6, 4)] {
        let file = sudoku::format(
            &grids,
            &Options::new().format(Format::Pdf).answers(true).per_page(per_page),
        )
        .unwrap();
        assert_eq!(
            (file.matches("/MediaBox").count(), file.matches("(Answers)").count()),
            (pages, pages / 2)
        );
    }
}

#[test]
fn a_pdf_says_where_each_object_and_page_is() {
    let options = Options::new().format(Format::Pdf).answers(true).title("Friday");
    let file = sudoku::format(&[EASY.parse().unwrap(); 30], &options).unwrap();
    let after = |words: &str| file.rsplit_once(words).unwrap().1;
    let first_number = |text: &str| text.split([' ', '\n']).next().unwrap().parse().unwrap();
    let table: &str = &file[first_number(after("startxref\n"))..];
    let entries = table.lines().filter(|line| line.ends_with(" 00000 n"));
    let objects: Vec<&str> = entries.map(|entry| &file[first_number(entry)..]).collect();
    assert!(table.starts_with(&format!("xref\n0 {}\n", objects.len() + 1)));
    assert!(
        objects.iter().map(|object| first_number(object)).eq(1..=file.matches("endobj").count())
    );
    let named = |reference| objects[first_number(reference) - 1].split_once("endobj").unwrap().0;
    assert!(named(after("/Root ")).contains("/Catalog"));
    assert!(named(after("/Info ")).contains("(Friday)"));
    let pages: Vec<_> = after("/Kids [\n").split_once(']').unwrap().0.lines().map(named).collect();
    assert_eq!(pages.len(), 16);
    for (number, page) in (1..).zip(pages) {
        let contents = named(page.split_once("/Contents ").unwrap().1);
        assert!(contents.ends_with(&format!("({number}) Tj\nET\nendstream\n")), "{number}");
    }
}

#[test]
fn a_cancel_is_heard_while_a_drawing_is_written() {
    let text = format!("{EASY}\n").repeat(200);
    for format in [Format::Svg, Format::Pdf] {
        // The count is full once every puzzle is solved, and only the drawing is left.
        let calls_while_drawing = Cell::new(0);
        let progress = |done, _| {
            calls_while_drawing.set(calls_while_drawing.get() + usize::from(done == 200));
            calls_while_drawing.get() < 30
        };
        let options = Options::new().format(format).threads(1).progress(&progress);
        let (left, outcome) = solved(&text, options);
        assert_eq!(outcome.unwrap_err().kind(), ErrorKind::Cancelled);
        assert!(left == text);
    }
}

#[test]
#[cfg(all(target_os = "linux", feature = "cli"))]
fn a_drawing_may_be_larger_than_the_memory() {
    const KILOBYTES: u64 = 30_000;
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("in"), format!("{EASY}\n").repeat(5000)).unwrap();
    for name in ["out.svg", "out.pdf"] {
        let script = format!("ulimit -v {KILOBYTES} && exec \"$0\" -s in --answers -o {name}");
        let mut shell = std::process::Command::new("sh");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_sudoku")]).current_dir(&folder);
        assert!(shell.status().unwrap().success(), "{name}");
        assert!(fs::metadata(folder.path().join(name)).unwrap().len() > KILOBYTES << 10);
    }
}

#[test]
fn what_cannot_be_drawn_rightly_is_refused_and_nothing_is_lost() {
    let (pdf, long) = (Options::new().format(Format::Pdf), "a".repeat(81));
    for (options, words) in [
        (pdf.title("سودوكو"), "U+0633"),
        (pdf.title("e\u{301}"), "U+0301"),
        (svg().title("a\nb"), "U+000A"),
        (pdf.title(&long), "at most 80"),
        (pdf.title("数独").font("Cargo.toml".as_ref()), "not a TrueType"),
        (pdf.title("数独").font("missing.ttf".as_ref()), "cannot open missing.ttf"),
        (pdf.per_page(3), "1, 2, 4, 6, 9 or 12"),
    ] {
        let (left, outcome) = solved(EASY, options);
        assert!(
            left == EASY && outcome.as_ref().unwrap_err().to_string().contains(words),
            "{outcome:?}"
        );
    }
    assert_eq!(
        solved(&format!("{EASY}\n").repeat(5001), pdf).1.unwrap_err().kind(),
        ErrorKind::Limit
    );
    assert!(sudoku::format(&[], &pdf).is_err());
    assert!(
        sudoku::list_solutions_file("in", "out", 1, &pdf)
            .unwrap_err()
            .to_string()
            .contains("only as text")
    );
}

#[test]
fn every_step_shows_its_candidates_and_links() {
    let mut puzzle = [Grid::EMPTY];
    sudoku::generate_grids(&mut puzzle, &svg().scores(83..=90)).unwrap();
    let (mut position, mut marks, mut arrows) = (puzzle[0], [0; 81], 0);
    loop {
        let step = puzzle[0].next_step(&position, Some(&marks), &svg()).unwrap();
        let drawn = puzzle[0].draw(&position, None, Some(&step));
        for (role, colour) in [(Role::Place, "#7ddc8c"), (Role::Remove, "#ff9d94")] {
            let discs = drawn.lines().filter(|line| attribute(line, "fill") == colour);
            assert!(
                discs
                    .map(|disc| cell_of(disc, ["cx", "cy"], 9))
                    .eq(step.candidates(role).iter().map(|one| one.0))
            );
        }
        assert_eq!(
            (drawn.matches('Q').count(), &digits(&drawn, 9, true)[..]),
            (step.links().len(), &puzzle[0].cells()[..])
        );
        arrows += step.links().len();
        (position, marks) = step.result();
        if step.kind() == StepKind::Finished {
            return assert!(arrows > 50);
        }
    }
}

/// Puzzles that state their own rules.
#[cfg(feature = "constraints")]
mod constraints {
    use super::*;
    use sudoku::Language;

    /// Its one solution has the rows 1234, 3412, 2143 and 4321.
    const KILLER: &str = ".Shape~4x4.Cage~3~R1C1~R1C2.Cage~7~R3C3~R3C4.Thermo~R2C3~R2C4~R2C1~R2C2\
        .~R1C1_1~R1C3_3~R3C1_2~R3C3_4";

    fn converted(text: &str, options: Options) -> Result<String> {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("both");
        fs::write(&path, text).unwrap();
        sudoku::convert_file(&path, &path, &options).map(|_| fs::read_to_string(path).unwrap())
    }

    fn drawn(text: &str) -> String {
        converted(text, svg()).unwrap()
    }

    fn words(svg: &str) -> Vec<&str> {
        texts(svg).into_iter().map(|(_, words)| words).collect()
    }

    fn values<'a>(svg: &'a str, element: &str, name: &str) -> Vec<&'a str> {
        let elements = svg.lines().filter(|line| line.starts_with(element));
        elements.map(|line| attribute(line, name)).collect()
    }

    #[test]
    fn a_cage_is_outlined_inside_its_cells() {
        let bent = drawn(".Cage~12~R2C1~R1C2~R2C2");
        let corners =
            "94.20,7.80 94.20,94.20 7.80,94.20 7.80,55.80 55.80,55.80 55.80,7.80 94.20,7.80";
        assert_eq!(values(&bent, "<polyline", "points"), [corners]);
        let [(element, "12")] = texts(&bent)[..] else { panic!("{bent}") };
        assert_eq!(cell_of(element, ["x", "y"], 9), 1);
        for (cages, outlines, labels) in [
            (".Cage~0~R1C1~R1C2", 1, &[][..]),
            (".Cage~9~R1C1~R2C2", 1, &["9"]),
            (".Cage~9~R1C1~R1C3.Cage~0~R5C1~R7C1", 4, &["9a", "a", "b", "b"]),
            (".Cage~40~R1C1~R1C2~R1C3~R2C1~R2C3~R3C1~R3C2~R3C3", 2, &["40"]),
        ] {
            let cages = drawn(cages);
            assert_eq!(
                (cages.matches("<polyline").count(), &words(&cages)[..]),
                (outlines, labels)
            );
        }
    }

    #[test]
    fn what_shares_a_place_is_drawn_apart() {
        for (text, element, name) in [
            (".Cage~3~R1C1~R1C2.Cage~4~R1C1~R2C1", "<text", "x"),
            (".Cage~0~R1C1~R1C2.Cage~0~R1C1~R2C1", "<polyline", "stroke-dasharray"),
            (".X~R1C1~R1C2.V~R1C1~R1C2", "<text", "y"),
        ] {
            let picture = drawn(text);
            let [one, other] = values(&picture, element, name)[..] else { panic!("{picture}") };
            assert_ne!(one, other, "{text}");
        }
    }

    #[test]
    fn the_grid_makes_room_for_clues_outside() {
        let picture = drawn(".Sandwich~12~C3.Sandwich~0~R2");
        let clues = texts(&picture).into_iter().take(2);
        let places = clues.map(|(element, sum)| (sum, cell_of(element, ["x", "y"], 10)));
        assert_eq!(Vec::from_iter(places), [("0", 20), ("12", 3)]);
        assert!(picture.contains(r#"d="M51 51L483 51"#));
    }

    #[test]
    fn the_key_names_lines_shades_and_rules_for_the_whole_grid() {
        let text = ".AntiKnight.Whisper~5~R1C1~R1C2.Whisper~4~R2C1~R2C2.Renban~R3C1~R3C2\
            .AllDifferent~R5C1~R6C5.AllDifferent~R6C5~R7C7";
        let marks = ["A", "A B", "B", "4"];
        let english = [
            "Whisper line (5)",
            "Whisper line (4)",
            "Renban line",
            "Anti-knight rule",
            "Extra region (A, B)",
        ];
        let chinese = ["耳语线（5）", "耳语线（4）", "连续数线", "无马步规则", "额外区域（A, B）"];
        for (language, key) in [(Language::English, english), (Language::Chinese, chinese)] {
            let picture = converted(text, svg().language(language)).unwrap();
            assert_eq!(words(&picture), [&marks[..], &key].concat());
        }
        let pdf = converted(text, Options::new().format(Format::Pdf)).unwrap();
        assert!(pdf.contains("(Anti-knight rule)") && pdf.contains("0.5 0.88 0.5 RG"));
    }

    #[test]
    fn a_sheet_may_mix_sizes_and_grades_each() {
        let (picture, outcome) = solved(&format!("{KILLER}\n{EASY}\n"), svg().answers(true));
        outcome.unwrap();
        let (long, short): (Vec<_>, _) = words(&picture).into_iter().partition(|one| one.len() > 2);
        let [small, large] = [4, 9]
            .map(|side| format!("Fill each row, column and box with 1 to {side}, once each."));
        let [first, second] = ["No. 1 · Easy", "No. 2 · Easy"];
        let cages = "A cage's digits differ, and add up to its clue.";
        assert_eq!(long, [cages, first, &small, second, &large, "Answers", first, second]);
        let [killer, classic] = ["1234341221434321", "534678912672195348"];
        assert!(short.concat().contains(&format!("37{killer}{classic}")), "{short:?}");
    }

    #[test]
    fn the_largest_grid_sets_the_limit() {
        let text = format!("{KILLER}\n").repeat(1582) + ".Shape~16x16.AntiKing\n";
        let error = converted(&text, svg()).unwrap_err();
        assert!(error.kind() == ErrorKind::Limit && error.to_string().contains("1582"), "{error}");
    }
}
