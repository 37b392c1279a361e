//! Files of puzzles that state their rules: each format, each job, and what is refused.
#![cfg(all(feature = "cli", feature = "constraints"))]

use crate::support::class::{Class, Outcome};

/// A puzzle for each rule, with the number of solutions that ISS counts in our text for it.
const RULES: &str = include_str!("constraints.tsv");
const PUZZLE: &str =
    "530070000600195000098000060800060003400803001700020006060000280000419005000080079";
const SOLUTION: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
/// Its givens alone do not settle it.
const SMALL: &str = ".Shape~4x4.Thermo~R1C1~R1C2~R1C3~R1C4.Cage~5~R2C1~R3C1.~R3C2_1~R3C3_4~R4C4_1";
const SMALL_SOLUTION: &str = "1234341221434321";

fn run(arguments: &str, text: impl AsRef<[u8]>) -> Outcome {
    let class = Class::new();
    class.write("in", text);
    class.run(&arguments.replace("FILE", "in"))
}

#[track_caller]
fn printed(arguments: &str, text: impl AsRef<[u8]>) -> String {
    let outcome = run(&format!("{arguments} -o -"), text);
    assert_eq!(outcome.status, 0, "{}", outcome.stderr);
    outcome.stdout
}

#[track_caller]
fn converted(text: impl AsRef<[u8]>) -> String {
    printed("--convert FILE", text).trim_end().into()
}

#[track_caller]
fn assert_refused(arguments: &str, text: &str, words: &str) {
    let outcome = run(arguments, text);
    assert!(outcome.status != 0 && outcome.stderr.contains(words), "{text}: {}", outcome.stderr);
}

/// An empty 4x4 grid in f-puzzles' JSON, with these further keys.
fn json(keys: &str) -> String {
    format!(r#"{{"size":4,"grid":[{0},{0},{0},{0}],{keys}}}"#, "[{},{},{},{}]")
}

#[test]
fn each_rule_keeps_its_meaning_in_both_formats() {
    let rows = Vec::from_iter(RULES.lines().skip(1).map(|row| Vec::from_iter(row.split('\t'))));
    for (format, is_any) in [("iss", true), ("link", false)] {
        let rows = rows.iter().filter(|row| is_any || row[1] == "yes");
        let column =
            |index: usize| String::from_iter(rows.clone().flat_map(|row| [row[index], "\n"]));
        let written = printed(&format!("--convert FILE --format {format}"), column(2));
        assert_eq!(
            printed(&format!("--convert FILE --format {format}"), &written).lines().count(),
            rows.clone().count()
        );
        for text in [column(2), written] {
            assert_eq!(printed("--count FILE --limit 100000", text), column(0), "{format}");
        }
    }
    for row in rows.iter().filter(|row| row[1] == "no") {
        assert_refused(
            "--convert FILE --format link",
            row[2],
            "line 1: --format link cannot hold the",
        );
    }
}

#[test]
fn a_rule_that_iss_lacks_is_written_in_its_terms_and_read_back_as_itself() {
    let minimum = json(r#""minimum":[{"cell":"R1C1"}]"#);
    let text = converted(&minimum);
    assert_eq!(text, ".Shape~4x4.Pair~OjA~_Minimum-R1C1~R1C1~R1C2~~R1C1~R2C1");
    let link = |text: &str| printed("--convert FILE --format link", text);
    assert_eq!(link(&text), link(&minimum));
    // The relation is what counts, and not its name.
    let renamed = text.replace("Minimum", "Maximum");
    assert_eq!(converted(renamed), ".Shape~4x4.Pair~OjA~R1C1~R1C2.Pair~OjA~R1C1~R2C1");
}

#[test]
fn iss_text_is_read_as_iss_reads_it() {
    for (text, plainly) in [
        (".Whisper~R1C1~R1C2", ".Whisper~5~R1C1~R1C2"),
        (".Cage~~r1c1~r1c2 . X~R1C1~R1C2~R2C2.", ".Cage~0~R1C1~R1C2.X~R1C1~R1C2.X~R1C2~R2C2"),
        (".~RaCG_16.Sandwich~9~C12.Shape~16x16", ".Shape~16x16.Sandwich~9~C12.~RaCg_16"),
        ("\".AntiKnight.Shape~9x9~1-9\"", ".AntiKnight"),
        (".AntiKing  # a remark", ".AntiKing"),
        (".Shape~4x4.NoBoxes.Jigsaw~4x4~aabbaabbccddccdd", ".Shape~4x4"),
        ("https://sigh.github.io/Interactive-Sudoku-Solver/?q=.V%7ER1C1%7ER1C2", ".V~R1C1~R1C2"),
    ] {
        assert_eq!(converted(text), plainly);
    }
}

#[test]
fn both_killer_lines_are_read() {
    let cages = |row| {
        format!(".Cage~45{}", String::from_iter((1..=9).map(|column| format!("~R{row}C{column}"))))
    };
    let rows = String::from_iter((1..=9).map(cages));
    assert_eq!(converted(">>>>j<<<<".repeat(9)), rows);
    let numbers = String::from_iter((0..81).map(|cell| format!("{}:", 45 * 256 + cell / 9)));
    assert_eq!(converted(format!("3x3::k:{numbers}")), rows);
    assert_eq!(converted(format!("3x3:d:k:{numbers}")), format!(".Diagonal~1.Diagonal~-1{rows}"));
    let aslant = converted(format!("{:0<81}", ".0,0000000F0000000'0`"));
    assert!(aslant.starts_with(".Cage~15~R1C1~R1C3~R2C2~R3C1~R3C3.Cage~0~R1C2"), "{aslant}");
}

#[test]
fn json_and_links_are_read_however_they_were_saved() {
    let compact = json(
        r#""title":"A knight’s “数独” {","killercage":[{"cells":["R1C1","R1C2"],"value":"3"}]"#,
    );
    let expected = ".Shape~4x4.Cage~3~R1C1~R1C2";
    let pretty =
        serde_json::to_string_pretty(&compact.parse::<serde_json::Value>().unwrap()).unwrap();
    let utf16 =
        format!("\u{FEFF}{pretty}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    for text in [compact.into_bytes(), pretty.replace('\n', " \r\n").into_bytes(), utf16] {
        assert_eq!(converted(text), expected);
    }
    // Packed by lz-string itself, with a title that is not ASCII.
    let data = "N4IgzglgXgpiBcAWANCALhNAbO8SAdTQG6cACABhFQHMAnCAEwQG1HgBfZNj9tgXWRe6CufAVzG9+nKYJ58QAawhYc1AMYBDSrhYhVMZWCYgASgEYAwqYomLAJhByAbuqwBXXCADMIVj1ZA=";
    for link in [
        format!("https://f-puzzles.com/?load={data}"),
        format!("www.f-puzzles.com/?load={}", data.replace('+', " ")),
        format!("https://sudokupad.app/fpuzzles{}?setting-nogrid=0", data.replace('+', "%2B")),
        format!("https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuzzles{data}"),
        data.into(),
    ] {
        assert_eq!(converted(link), expected);
    }
    assert_refused("--convert FILE", &data[..data.len() - 9], "damaged or cut short");
}

#[test]
fn a_link_that_unpacks_past_the_limit_is_refused() {
    // `{"s`, and then each code is the entry that it is about to make: one character longer.
    let start = [(0, 2), (0x7B, 8), (0, 3), (0x22, 8), (0, 3), (0x73, 8)];
    let codes = start.into_iter().chain((8..9000u32).map(|code| (code, code.ilog2() + 1)));
    let bits =
        Vec::from_iter(codes.flat_map(|(code, width)| (0..width).map(move |bit| code >> bit & 1)));
    let symbols = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    let symbol =
        |six: &[u32]| symbols[six.iter().fold(0, |all, bit| 2 * all + bit) as usize] as char;
    let link = String::from_iter(bits.chunks(6).map(symbol));
    assert_refused(
        "--convert FILE",
        &link,
        "line 1: the puzzle's text, unpacked, is longer than the limit of 1 MiB",
    );
}

#[test]
fn what_may_be_a_rule_gets_a_note() {
    let line = r#"[{"lines":[["R1C1","R1C2"]]}]"#;
    let note = |text: String| run("--convert FILE", text).stderr;
    for keys in [
        format!(r#""line":{line}"#),
        r#""circle":[{"cells":["R1C1"]}]"#.into(),
        r#""sandwichsum":[{"cell":"R0C1"}]"#.into(),
    ] {
        assert!(note(json(&keys)).contains("line 1: this puzzle has a drawing"), "{keys}");
    }
    assert!(!note(json(&format!(r#""line":{line},"renban":{line}"#))).contains("note"));
    assert!(
        note(json(r#""title":"""#).replacen("{}", r#"{"value":1}"#, 1))
            .contains("not mark as given")
    );
    assert!(note(".AntiKing\n.V~R1C1~R1C2\n".into()).contains("this one rule"));
    for text in [".AntiKing\n.~R1C1_1".into(), format!(".AntiKing\n{PUZZLE}")] {
        assert!(note(text).contains("line 1: this one rule"));
    }
    assert!(!note(".AntiKing".into()).contains("note"));
    let caged = format!(r#""line":{line},"killercage":[{{"cells":["R1C1","R1C2"]}}]"#);
    assert!(note(json(&caged)).contains("this puzzle has a drawing"));
    let source = "https://sudokupad.app/abc123";
    assert!(note(format!("{source}\n{PUZZLE}")).contains("line 1: this link was skipped"));
    assert_refused("-s FILE", source, "line 1: this link has no puzzle in it, only a name");
    let link = printed("--convert FILE --format link", SMALL);
    assert!(note(format!("Try this one: {link}{PUZZLE}")).contains("line 1: the link among"));
}

#[test]
fn a_fault_is_named_with_its_place() {
    for (text, words) in [
        (".AntiKing.Zipper~R1C1~R1C2", "column 10: the rule \"Zipper\" is not supported"),
        (".AntiTaxicab", "\"AntiTaxicab\""),
        (".Shape~6x9", "\"Shape~6x9\""),
        (".Shape~9x9~0-8", "\"Shape~9x9~0-8\""),
        (".Shape~17x17", "from 3 to 16, not 17"),
        (".Shape~4x4.Shape~6x6", "only one Shape"),
        (".Shape~6x6.Arrow~R1C1~R1C7", "column 11: R1C7 is outside the 6x6 grid"),
        (".Cage~12~R1C1~R1", "\"R1\" is not a cell"),
        (".Cage~R1C1", "takes 1 number, not 0"),
        (".Thermo~R1C1~R1C2~R1C1", "the thermometer at r1c1 r1c2 r1c1 has r1c1 twice"),
        (".WhiteDot~R1C1~R1C2~R5C5", "share an edge"),
        (".~R1C1_10", "the number 10, where it takes 1 to 9"),
        (".Quad~R9C9~1", "takes 4 cells"),
        (".LittleKiller~9~R5C5", "starts at R5C5"),
        (".Sandwich~1~R1.Sandwich~2~R1", "same place as the sandwich (1)"),
        (".PillArrow~2~R1C1~R3C3~R4C4", "pill"),
        (".Shape~4x4.Jigsaw~0000011122223333", "region 1 has 5 cells"),
        (
            &">>>>j<<<<".repeat(9).replacen('j', "^", 1).replacen(">>j<<", "v>j<j", 1),
            "r1c5 of this killer is no sum",
        ),
        (&"vvvj^j<<<".repeat(9)[1..], "81 cells, not 80"),
        ("3x3::k:256:256:", "81 cells, not 2"),
        (&json(r#""xsum":[{"cell":"R0C1","value":"3"}]"#), "the rule \"xsum\" is not"),
        (&json(r#""odd":[{"cell":"R1C1"},{"cell":"R5C1"}]"#), "odd, index 1: R5C1 is outside"),
        (&json(r#""killercage":[{"cells":["R1C1"],"value":"<3"}]"#), "\"<3\" is not a number"),
        (&json(r#""antiking":true,"#), "JSON is damaged"),
        (".Shape~16x16.~R1C1_1\t2", "not a number"),
        (".Renban~R1C1~R1C2~LOOP", "the rule \"LOOP\""),
        (".NoBoxes.RegionSumLine~R1C1~R1C2", "RegionSumLine + NoBoxes"),
        (&json(r#""killercage":[{"cells":["R1C1"],"lines":[["R1C1"]]}]"#), "\"lines\""),
        (
            "https://sudokupad.app/sclN4IgzglgXgpiBcBOANCALhNAbO8QN4IgzglgXgpiBcBOANCALhNA",
            "drawings, not rules",
        ),
        ("cage 12: r1c1 r1c2", "only from ISS text"),
        ("Thermometer: R1C1, R1C2", "only from ISS text"),
        ("V r1c1 r1c2", "only from ISS text"),
        ("first,.Cage~3~R1C1~R1C2", "only from ISS text"),
    ] {
        let outcome = run("-s FILE", format!("{PUZZLE}\n{text}\n"));
        assert!(
            outcome.stderr.contains("in: line 2") && outcome.stderr.contains(words),
            "{text}: {}",
            outcome.stderr
        );
        assert_eq!(outcome.status, 1, "{text}");
    }
    assert_refused("-s FILE --lang zh", ".Thermo~R1C1~R1C1", "温度计两次含有 r1c1");
    assert_refused("-s FILE", &".V~R1C1~R1C2".repeat(4097), "limit of 4096 constraints");
}

#[test]
fn titles_and_comments_are_skipped_as_ever() {
    for title in [
        "Killer puzzles",
        "Naked single: r1c1",
        "# .Cage~3~R1C1~R1C2",
        ".Easy",
        "https://sudokupad.app/",
        "/*\n.AntiKing\n*/",
    ] {
        assert_eq!(
            printed("--convert FILE --format line", format!("{title}\n{PUZZLE}\n")),
            format!("{PUZZLE}\n")
        );
    }
    let cell = |digit| format!(r#"{{"value":{digit},"region":1}}"#);
    let row = |row: &[u8]| {
        format!("[{}]", Vec::from_iter(row.iter().map(|digit| cell(digit - b'0'))).join(","))
    };
    let rows = Vec::from_iter(PUZZLE.as_bytes().chunks(9).map(row)).join(",\n");
    let text = format!("{{\"size\":9,\"grid\":[\n{rows}]}}");
    assert_eq!(printed("--convert FILE --format line", text), format!("{PUZZLE}\n"));
}

#[test]
fn a_mixed_file_is_solved_counted_listed_and_checked() {
    let text = format!("{PUZZLE}\n{SMALL}\n{PUZZLE}\n");
    assert_eq!(
        printed("-s FILE --format line", &text),
        format!("{SOLUTION}\n{SMALL_SOLUTION}\n{SOLUTION}\n")
    );
    assert_eq!(printed("--count FILE", &text), "1\n1\n1\n");
    let solved = printed("-s FILE", SMALL);
    assert!(solved.starts_with(".Shape~4x4.Thermo~") && solved.ends_with("~R4C4_1\n"), "{solved}");
    assert_eq!(printed("--solutions FILE", SMALL), format!("# line 1\n{solved}"));
    let class = Class::new();
    class.write("puzzles", &text);
    for format in ["", "--format iss", "--format link"] {
        assert_eq!(class.run(&format!("-s puzzles -o answers {format}")).status, 0);
        assert_eq!(class.run("--check answers --against puzzles").stdout, "grids: 3, faults: 0\n");
    }
    assert_eq!(run("--check FILE --puzzles -u", format!("{SMALL}\n{PUZZLE}")).status, 0);
    assert_eq!(run("--count FILE --limit 1000000000 --effort 1", ".AntiKing").status, 4);
}

#[test]
fn a_check_names_what_is_broken() {
    let class = Class::new();
    class.write("puzzle", SMALL);
    let fault = |answer: &str| {
        class.write("answer", answer);
        class.run("--check answer --against puzzle").stdout
    };
    assert_eq!(fault(SMALL_SOLUTION), "grids: 1, faults: 0\n");
    assert!(fault("1234432121433412").contains("breaks the cage (5) at r2c1 r3c1"));
    assert!(fault(SOLUTION).contains("81 cells, but its puzzle is 4x4"));
    let solved = printed("-s FILE", SMALL).replace("Cage~5", "Cage~6");
    assert!(run("--check FILE", solved).stdout.contains("breaks the cage (6)"));
}

#[test]
fn rules_are_never_lost_or_ignored() {
    let stated = format!(".AntiKing{}", printed("--convert FILE --format iss", PUZZLE));
    let text = format!("{PUZZLE}\n{stated}");
    for job in ["--score", "--canonical", "--puzzles -m 1 --check", "--distinct symmetry --check"] {
        assert_refused(&format!("{job} FILE"), &text, "line 2: this puzzle states rules");
    }
    // The rule leaves it no solution.
    assert_eq!(printed("--rate FILE", &text).lines().last(), Some("no solution"));
    for job in ["--hint FILE", "--explain FILE"] {
        assert!(printed(job, &text).trim_end().ends_with("It has no solution."), "{job}");
    }
    assert!(sudoku::parse(&text).is_err() && stated.parse::<sudoku::Grid>().is_err());
    assert_refused("--convert FILE --format line", &text, "line 2: this format would lose");
}

#[test]
fn ordinary_puzzles_are_written_in_both_formats() {
    for format in ["iss", "link"] {
        let text = printed(&format!("--convert FILE --format {format}"), PUZZLE);
        assert_eq!(sudoku::parse(&text).unwrap()[0].to_string(), PUZZLE);
        assert_eq!(printed("--score FILE", &text), printed("--score FILE", PUZZLE));
        assert_eq!(
            printed(
                "--convert FILE --format line",
                printed(&format!("-c 3 --format {format}"), "")
            ),
            printed("-c 3 --format line", "")
        );
        for shape in [
            "6:3x2",
            "5",
            "4 --variant windoku",
            "6 --variant diagonal",
            "6 --variant jigsaw",
            "12 -r 20~30",
        ] {
            let puzzles = printed(&format!("-n 2 -u --seed 1 --shape {shape}"), "");
            let shape = shape.trim_end_matches(" -r 20~30");
            let text =
                printed(&format!("--convert FILE --shape {shape} --format {format}"), &puzzles);
            assert_eq!(printed("--count FILE", &text), "1\n1\n", "{shape}");
            let solutions = printed(&format!("-s FILE --shape {shape} --format line"), puzzles);
            assert!(
                printed("-s FILE --format line", text).lines().all(|line| solutions.contains(line))
            );
        }
    }
    assert_refused("-c 1 --shape 25 --format iss", "", "from 3 to 16, not 25");
}

#[test]
fn a_shape_that_is_not_the_puzzles_own_gets_a_note() {
    let note = |flags: &str| run(&format!("-s FILE -o - {flags}"), SMALL).stderr;
    assert!(note("--shape 4 --variant diagonal").contains("states its own shape"));
    assert!(!(note("--shape 4") + &note("")).contains("states its own shape"));
}

#[test]
fn rules_among_other_text_are_refused() {
    let (killer, link) =
        ("vvvvvvvvv".repeat(8) + &"j".repeat(9), printed("--convert FILE --format link", SMALL));
    assert!(converted(&killer).starts_with(".Cage~45~R1C1~R2C1"));
    let link = link.trim_end();
    for text in [
        format!("{killer} hard one"),
        format!("2: {killer}"),
        format!("{killer}\t{SOLUTION}"),
        format!("[\"{killer}\", \"{PUZZLE}\"]"),
        format!("[\n\"{PUZZLE}\",\n\".Cage~3~R1C1~R1C2\"\n]"),
        format!("{{\n\"puzzle\": \"{PUZZLE}\",\n\"rules\": \".AntiKing\"\n}}"),
        format!("{PUZZLE} .AntiKnight"),
        format!("{PUZZLE}.AntiKnight"),
        format!("{PUZZLE},.Diagonal~1"),
        "Nice: .AntiKnight.AntiKing".into(),
        "one 3x3::k:256:256:".into(),
        "see https://sigh.github.io/Interactive-Sudoku-Solver/?q=.AntiKnight".into(),
        format!("{link} {link}"),
        format!("{link},{link}"),
    ] {
        assert_refused("--count FILE", &format!("{PUZZLE}\n{text}\n"), "only from ISS text");
    }
}

#[test]
fn json_keeps_its_rules_however_it_was_drawn_or_its_blanks_are_written() {
    let cage = json(r#""killercage":[{"cells":["R1C1","R1C2"],"value":"3"}]"#);
    for blank in [r#"{"value":null}"#, r#"{"value":0}"#] {
        assert_eq!(converted(cage.replace("{}", blank)), converted(&cage));
    }
    assert_refused("-s FILE", &cage.replace(r#""size":4,"#, ""), "\"size\" is missing");
    let ring = json(r#""renban":[{"lines":[["R1C1","R1C2","R2C2","R1C1"]]}]"#);
    assert_eq!(converted(ring), ".Shape~4x4.Renban~R1C1~R1C2~R2C2");
    let pill = json(r#""arrow":[{"cells":["R1C2","R1C1"],"lines":[["R1C2","R2C2","R3C2"]]}]"#);
    assert_eq!(converted(pill), ".Shape~4x4.PillArrow~2~R1C1~R1C2~R2C2~R3C2");
}
