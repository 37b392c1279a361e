//! What the command can do, C, C++, Python and JavaScript can do. Each flag in its help needs a row
//! in `FLAGS`, and each interface must have what that row names.
#![cfg(feature = "cli")]

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::process::Command;

use Counterpart::*;

#[derive(Clone, Copy)]
enum Counterpart {
    /// A function. In C it has `sudoku_` before this name.
    Function(&'static str),
    /// A parameter of a function, which is named first.
    Parameter(&'static str, &'static str),
    /// A keyword in Python, a property of JavaScript's options, or a name after `SUDOKU_OPTION_`.
    Setting(&'static str),
    /// A field of a class or an interface, which is named first.
    Field(&'static str, &'static str),
    /// A method of a class, which is named first.
    Method(&'static str, &'static str),
    /// The interface has no need of it, for this reason.
    Needless(&'static str),
}

/// A flag's counterparts in C, C++, Python and JavaScript.
type Row = (&'static str, [Counterpart; 4]);

const NO_FILES: Counterpart = Needless("JavaScript has no files");
const NO_PROCESSES: &str = "a library starts no programs";

/// A job. C++ has the name that C has.
const fn job(flag: &'static str, c: &'static str, python: &'static str, js: &'static str) -> Row {
    (flag, [Function(c), Function(c), Function(python), Function(js)])
}

/// An option. C++ sets it by C's constant.
const fn option(flag: &'static str, c: &'static str, python: &'static str, js: Counterpart) -> Row {
    (flag, [Setting(c), Setting(c), Setting(python), js])
}

/// A flag that is the command's alone.
const fn alone(flag: &'static str, why: &'static str) -> Row {
    (flag, [Needless(why); 4])
}

/// A flag may have several rows.
#[rustfmt::skip]
const FLAGS: &[Row] = &[
    alone("--help", "each interface has its own documents"),
    alone("--grade", NO_PROCESSES),
    alone("--pair", NO_PROCESSES),
    alone("--modes", NO_PROCESSES),
    alone("--largest", NO_PROCESSES),
    alone("--time-limit", NO_PROCESSES),
    alone("--roster", "a program lists the paths itself"),
    ("--version", [Function("version"), Needless("it calls C's"), Needless("it has __version__"), Needless("npm has it")]),

    job("-c", "create_file", "create", "create"),
    job("-s", "solve_file", "solve", "solveAll"),
    job("-n", "generate_file", "generate_file", "generate"),
    job("--count", "count_file", "count_file", "countAll"),
    job("--check", "check_file", "check", "check"),
    job("--check", "check_grids", "check_grids", "check"),
    job("--score", "score_file", "score_file", "score"),
    job("--rate", "rate_file", "rate_file", "rate"),
    job("--explain", "explain_file", "explain_file", "explain"),
    job("--explain", "explain_grids", "explain", "explain"),
    job("--hint", "hint_file", "hint_file", "hint"),
    job("--solutions", "list_solutions_file", "list_solutions_file", "solutions"),
    job("--convert", "convert_file", "convert", "format"),
    job("--section", "book_file", "book", "book"),
    job("--canonical", "canonical_file", "canonical_file", "canonicalAll"),

    ("--output", [Parameter("solve_file", "out_path"), Parameter("solve_file", "to"), Parameter("solve", "out_path"), NO_FILES]),
    ("--limit", [Parameter("count_file", "limit"), Parameter("count_file", "limit"), Parameter("count_file", "limit"), Parameter("countAll", "limit")]),
    ("--limit", [Parameter("list_solutions_file", "limit"), Parameter("list_solutions_file", "limit"), Parameter("list_solutions_file", "limit"), Parameter("solutions", "limit")]),
    ("--depth", [Parameter("hint_file", "depth"), Parameter("hint_file", "depth"), Parameter("hint_file", "depth"), Field("Hint<Position = string>", "where")]),
    ("--against", [Parameter("check_file", "puzzles_path"), Parameter("check_file", "puzzles"), Parameter("check", "against"), Parameter("check", "against")]),
    ("--csv", [Parameter("check_files", "table"), Parameter("check_files", "table"), Parameter("check_files", "table"), NO_FILES]),
    ("--shape", [Function("options_set_shape"), Function("shape"), Setting("shape"), Setting("shape")]),
    ("--variant", [Parameter("shape_set", "variants"), Parameter("Shape", "variants"), Field("Shape", "jigsaw"), Setting("variants")]),
    ("--variant", [Function("puzzle_generate"), Method("Puzzle", "generate"), Method("Puzzle", "generate"), Method("Puzzle", "generate")]),
    ("--hint", [Function("puzzle_next_step"), Method("Puzzle", "next_step"), Method("Puzzle", "hint"), Method("Puzzle", "hint")]),
    ("--explain", [Function("puzzle_explain"), Method("Puzzle", "explain"), Method("Puzzle", "explain"), Method("Puzzle", "explain")]),
    ("--rate", [Function("puzzle_grade"), Method("Puzzle", "grade"), Method("Puzzle", "grade"), Method("Puzzle", "grade")]),
    ("--rate", [Function("grade_grid"), Method("Puzzle", "grade"), Method("Grid", "grade"), Function("grade")]),
    ("--title", [Function("options_set_title"), Function("title"), Setting("title"), Setting("title")]),
    ("--techniques", [Function("options_set_techniques"), Function("techniques"), Setting("techniques"), Setting("techniques")]),
    ("--font", [Function("options_set_font"), Function("font"), Setting("font"), Setting("font")]),
    ("--paper", [Function("options_set_paper_size"), Function("paper_size"), Setting("paper"), Setting("paper")]),
    ("--binding", [Function("options_set_binding"), Function("binding"), Setting("binding"), Setting("binding")]),

    option("--format", "FORMAT", "format", Setting("format")),
    option("--line-end", "LINE_END", "line_end", Setting("lineEnd")),
    option("--blank", "BLANK", "blank", Setting("blank")),
    option("--threads", "THREADS", "threads", Needless("WebAssembly runs on the calling thread")),
    option("--seed", "SEED", "seed", Setting("seed")),
    option("--skip", "SKIP", "skip", Setting("skip")),
    option("--distinct", "DISTINCT", "distinct", Setting("distinct")),
    option("--lang", "LANGUAGE", "language", Setting("language")),
    option("--symbols", "SYMBOLS", "symbols", Setting("symbols")),
    option("--effort", "EFFORT", "effort", Setting("effort")),
    option("--answers", "ANSWERS", "answers", Setting("answers")),
    option("--per-page", "PER_PAGE", "per_page", Setting("perPage")),
    option("--answers-per-page", "ANSWERS_PER_PAGE", "answers_per_page", Setting("answersPerPage")),
    option("--embed-fonts", "EMBED_FONTS", "embed_fonts", Setting("embedFonts")),
    option("--paper", "PAPER", "paper", Setting("paper")),
    option("--from", "FROM", "from_", Setting("from")),
    option("--skip-solutions", "SKIP_SOLUTIONS", "skip_solutions", Setting("skipSolutions")),
    option("--first-digit", "FIRST_DIGIT", "first_digit", Setting("firstDigit")),
    option("--random", "RANDOM", "random", Setting("random")),
    option("--difficulty", "DIFFICULTY", "difficulty", Setting("difficulty")),
    option("--difficulty", "MIN_SCORE", "scores", Setting("scores")),
    option("--needs", "NEEDS", "needs", Setting("needs")),
    option("-m", "LEVEL", "level", Setting("level")),
    option("-r", "MIN_BLANKS", "blanks", Setting("blanks")),
    option("--box-blanks", "BOX_BLANKS", "box_blanks", Setting("boxBlanks")),
    option("-u", "UNIQUE", "unique", Setting("unique")),
    option("--minimal", "MINIMAL", "minimal", Setting("minimal")),
    option("--symmetry", "SYMMETRY", "symmetry", Setting("symmetry")),
    option("--ceiling", "CEILING", "ceiling", Setting("ceiling")),
    option("--json", "JSON", "json", Setting("json")),
    option("--style", "STYLE", "style", Setting("style")),
    option("--all", "ALL_STEPS", "all_steps", Function("hints")),
    option("--course", "COURSE", "course", Setting("course")),
    option("--first-digit", "FIRST_DIGIT_FROM_ID", "first_digit_from_id", NO_FILES),
    option("--against", "AGAINST_ITSELF", "against_itself", NO_FILES),
    option("--across-files", "ACROSS_FILES", "across_files", NO_FILES),
    option("--strict", "STRICT", "strict", NO_FILES),
    option("--expect", "EXPECT", "expect", Setting("expect")),
    option("--puzzles", "PUZZLES", "of_puzzles", Setting("ofPuzzles")),
];

/// The command's values that the others spell in full.
const SHORT_VALUES: [(&str, &str); 2] = [("en", "english"), ("zh", "chinese")];

/// Each flag of the help, by its long name if it has one, and the values that it lists.
fn flags_of_the_command() -> Vec<(String, Vec<String>)> {
    let help = Command::new(env!("CARGO_BIN_EXE_sudoku")).arg("--help").output().unwrap().stdout;
    let flag = |line: &str| {
        let names = line.split_whitespace().take_while(|word| word.starts_with('-'));
        let listed =
            line.split_once("[possible values: ").and_then(|(_, all)| all.split(']').next());
        let values = listed.into_iter().flat_map(|all| all.split(", ")).map(|value| {
            SHORT_VALUES.iter().find(|pair| pair.0 == value).map_or(value, |pair| pair.1).into()
        });
        Some((names.last()?.into(), values.collect()))
    };
    // Each flag on one line again.
    let help = String::from_utf8(help).unwrap().replace(&format!("\n{:26}", ""), " ");
    help.lines().filter(|line| line.starts_with(' ')).filter_map(flag).collect()
}

/// The code of these files, without the lines that are comments.
fn code_in(paths: impl IntoIterator<Item = impl AsRef<Path>>) -> String {
    let is_code = |line: &&str| !["/", "*", "# "].iter().any(|mark| line.trim().starts_with(mark));
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let files = paths.into_iter().map(|path| fs::read_to_string(root.join(path)).unwrap());
    files.collect::<String>().lines().filter(is_code).flat_map(|line| [line, "\n"]).collect()
}

/// The code of a package, unless this is the published crate, which has none.
fn package(folder: &str) -> Option<String> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    root.join("bindings").exists().then(|| {
        let paths = fs::read_dir(root.join(folder)).unwrap().map(|entry| entry.unwrap().path());
        code_in(paths.filter(|path| path.is_file()))
    })
}

/// What follows each `start` in `code`, up to `end`.
fn after<'a>(code: &'a str, start: &str, end: &str) -> Vec<&'a str> {
    code.split(start).skip(1).filter_map(|rest| rest.split(end).next()).collect()
}

fn has_word(parts: &[&str], word: &str) -> bool {
    let words =
        |part: &&str| part.split(|c: char| c != '_' && !c.is_alphanumeric()).any(|w| w == word);
    parts.iter().any(words)
}

/// Whether a class, whose code stops at `end`, has the method.
fn has_method(code: &str, class: &str, end: &str, name: &str) -> bool {
    after(code, &format!("class {class}"), end).iter().any(|all| all.contains(&format!(" {name}(")))
}

/// Fails with all that the interface in this column of `FLAGS` lacks. `has` is also given the values
/// that the command lists for the flag.
fn require(column: usize, has: impl Fn(Counterpart, &[String]) -> bool) {
    let mut lacking = Vec::new();
    for (flag, values) in flags_of_the_command() {
        for (_, counterparts) in FLAGS.iter().filter(|row| row.0 == flag) {
            let is_there = match counterparts[column] {
                Needless(why) => !why.is_empty(),
                counterpart => has(counterpart, &values),
            };
            lacking.extend((!is_there).then(|| format!("{flag} {}", values.join("|"))));
        }
    }
    assert!(lacking.is_empty(), "it has fallen behind the command in {lacking:?}");
}

#[test]
fn the_table_has_the_flags_of_the_command() {
    let real: BTreeSet<_> = flags_of_the_command().into_iter().map(|(flag, _)| flag).collect();
    let listed: BTreeSet<_> = FLAGS.iter().map(|row| row.0.to_owned()).collect();
    let differing: Vec<_> = real.symmetric_difference(&listed).collect();
    assert!(differing.is_empty(), "the help and FLAGS differ in {differing:?}");
}

fn c_has(header: &str, counterpart: Counterpart, values: &[String]) -> bool {
    let parameters = |name| after(header, &format!("sudoku_{name}("), ")");
    let has_values = |kind: &str| {
        let constant =
            |value: &String| format!("{kind}_{} ", value.replace('-', "_").to_uppercase());
        values.iter().all(|value| header.contains(&constant(value)))
    };
    match counterpart {
        Function(name) => !parameters(name).is_empty(),
        Parameter(function, name) => has_word(&parameters(function), name) && has_values(""),
        Setting(name) => {
            header.contains(&format!("#define SUDOKU_OPTION_{name} "))
                && has_values(&name.replace("FROM", "FORM"))
        }
        Field(..) | Method(..) | Needless(_) => false,
    }
}

#[test]
fn c_keeps_up() {
    let header = code_in(["include/libsudoku/sudoku.h"]);
    require(0, |counterpart, values| c_has(&header, counterpart, values));
}

#[test]
fn cpp_keeps_up() {
    let header = code_in(["include/libsudoku/sudoku.h"]);
    let code = code_in(["include/libsudoku/sudoku.hpp", "include/libsudoku/puzzle.hpp"]);
    let code = code.replace("Options &", "Options ");
    let parameters = |name| after(&code, &format!(" {name}("), ")");
    require(1, |counterpart, values| match counterpart {
        Function(name) => !parameters(name).is_empty(),
        Parameter(function, name) => has_word(&parameters(function), name),
        Method(class, name) => has_method(&code, class, "\n}", name),
        _ => c_has(&header, counterpart, values),
    });
}

/// Whether the line of `members` that starts so has each of the values, in quotes.
fn has_member(members: &[&str], start: &str, values: &[String]) -> bool {
    let lines = members.iter().flat_map(|all| all.lines());
    let mut found = lines.filter(|line| line.trim().starts_with(start));
    found.any(|line| values.iter().all(|value| line.contains(&format!("\"{value}\""))))
}

#[test]
fn python_keeps_up() {
    let Some(code) = package("bindings/python/libsudoku") else { return };
    let exported = after(&code, "__all__ = [", "]");
    let parameters = |name| after(&code, &format!("\ndef {name}("), ") ->");
    let members = |class| after(&code, &format!("\nclass {class}"), "\n\n\n");
    require(2, |counterpart, values| match counterpart {
        Function(name) => has_word(&exported, name) && !parameters(name).is_empty(),
        Parameter(function, name) => {
            let is_named = |value| code.contains(&format!("\"{value}\""));
            has_word(&exported, function)
                && has_word(&parameters(function), name)
                && values.iter().all(is_named)
        }
        Setting(name) => has_member(&members("Options"), &format!("{name}:"), values),
        Field(class, name) => {
            let mut names = values.iter().map(|value| value.replace('-', "_")).chain([name.into()]);
            names.all(|name| has_member(&members(class), &format!("{name}:"), &[]))
        }
        Method(class, name) => has_method(&code, class, "\n\n\n", name),
        Needless(_) => false,
    });
}

#[test]
fn javascript_keeps_up() {
    let Some(code) = package("bindings/js/src") else { return };
    // A long union has a line for each of its values.
    let code = code.replace("\n    |", " |");
    // The files whose exports are all public.
    let whole = after(&code, "export * from \"./", ".js");
    let public = code_in(whole.iter().map(|name| format!("bindings/js/src/{name}.ts")));
    let public = public.replace("export async ", "export ");
    let parameters = |name| after(&public, &format!("export function {name}("), "): ");
    let members = |interface| after(&code, &format!("export interface {interface} {{"), "\n}");
    require(3, |counterpart, values| match counterpart {
        Function(name) => !parameters(name).is_empty(),
        Parameter(function, name) => has_word(&parameters(function), name),
        Setting(name) => has_member(&members("Options"), &format!("{name}?:"), values),
        Field(interface, name) => has_member(&members(interface), &format!("{name}:"), &[]),
        Method(class, name) => has_method(&public, class, "\n}", name),
        Needless(_) => false,
    });
}
