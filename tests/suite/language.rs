//! Chinese in the Rust API.

use std::fs;
use sudoku::{Grid, Language, Location, Options, Table};
use tempfile::TempDir;

const PUZZLE: &str =
    "530070000600195000098000060800060003400803001700020006060000280000419005000080079";

fn chinese() -> Options<'static> {
    Options::new().language(Language::Chinese)
}

#[test]
fn each_call_with_options_fails_in_their_language() {
    let (options, standard) = (chinese(), Location::Standard);
    let failures = [
        (sudoku::parse_with(PUZZLE.replace('4', "4 4"), &options).err(), "文本：第 1 行"),
        (sudoku::parse_with("", &options).err(), "文本：内容为空"),
        (sudoku::format(&[], &options.blank('!')).err(), "空格只能写成"),
        (sudoku::solve_grids(&mut [], &options.level(4)).err(), "难度应为 1、2 或 3，不能是 4"),
        (sudoku::count_file(standard, standard, 0, &options).err(), "计数上限至少为 1"),
        (sudoku::create_file(1, "", &options).err(), "输出路径为空"),
        (
            sudoku::check_file("absent", None, &options).err(),
            "无法打开“absent”：文件或文件夹不存在（系统错误 2）",
        ),
        (Grid::EMPTY.minimize(&options).err(), "这道题有多个解"),
    ];
    for (error, words) in failures {
        let message = error.unwrap().to_string();
        assert!(message.starts_with(words), "{message}");
    }
}

#[test]
fn any_error_can_be_shown_in_either_language() {
    let error = PUZZLE.replacen('3', "5", 1).parse::<Grid>().unwrap().solve().unwrap_err();
    let english = "the puzzle has no solution: 5 is repeated in row 1 (r1c1, r1c2)";
    assert!(error.to_string() == english && format!("{error:?}").contains(english));
    let error = error.in_language(Language::Chinese);
    assert_eq!(error.to_string(), "这道题无解：盘面第 1 行的数字 5 重复（r1c1、r1c2）");
    assert_eq!(error.in_language(Language::English).to_string(), english);
}

#[test]
fn a_table_keeps_its_keys_and_verdicts() {
    let folder = TempDir::new().unwrap();
    let [grids, absent, table] = ["grids", "absent", "table"].map(|name| folder.path().join(name));
    fs::write(&grids, PUZZLE).unwrap();
    let written = |kind| {
        let inputs = [Location::from(&grids), Location::from(&absent)];
        let error = sudoku::check_files(&inputs, None, &table, kind, &chinese()).unwrap_err();
        assert_eq!(error.to_string(), "2 个文件中有 2 个未通过");
        fs::read_to_string(&table).unwrap()
    };
    let csv = written(Table::Csv);
    assert!(csv.starts_with("\u{FEFF}file,verdict,grids,faults,line,first_fault"));
    assert!(csv.contains(",fail,1,1,1,第 1 行：盘面还有 51 个空格"), "{csv}");
    assert!(csv.contains(",missing,0,1,,无法打开"), "{csv}");
    assert!(written(Table::Json).contains(r#""verdict": "fail", "grids": 1"#));
    assert!(written(Table::Text).contains(": fail（未通过），盘面 1 个，错误 1 处；第 1 行"));
}
