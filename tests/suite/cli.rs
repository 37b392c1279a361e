//! The `sudoku` command.
#![cfg(feature = "cli")]

use std::fs;
use std::io::{Read, Write};
use std::process::{Child, Command, Stdio};
use tempfile::TempDir;

const PUZZLE: &str =
    "530070000600195000098000060800060003400803001700020006060000280000419005000080079\n";
const SOLUTION: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179\n";

struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn start(&self, arguments: &str) -> Child {
        let mut command = Command::new(env!("CARGO_BIN_EXE_sudoku"));
        command.args(arguments.split_whitespace()).current_dir(self.0.path());
        #[cfg(unix)]
        #[allow(
            unsafe_code,
            reason = "tests run in the background would pass on an ignored SIGINT"
        )]
        // SAFETY: `signal` may be called between fork and exec.
        unsafe {
            std::os::unix::process::CommandExt::pre_exec(&mut command, || {
                libc::signal(libc::SIGINT, libc::SIG_DFL);
                Ok(())
            });
        }
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
    }

    /// The exit status, stdout and stderr.
    fn run(&self, arguments: &str, input: &str) -> (i32, String, String) {
        let mut child = self.start(arguments);
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        let output = child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap().replace("\r\n", "\n");
        (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
    }

    #[track_caller]
    fn prints(&self, arguments: &str, input: &str) -> String {
        let (status, stdout, stderr) = self.run(arguments, input);
        assert_eq!((status, stderr.as_str()), (0, ""));
        stdout
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    fn files(&self) -> usize {
        fs::read_dir(self.0.path()).unwrap().count()
    }
}

#[test]
fn the_course_commands_write_sudoku_txt() {
    let folder = Folder::new();
    assert_eq!(folder.prints("-c 20 --first-digit 7", ""), "");
    assert!(folder.read("sudoku.txt").starts_with("7 1 2 3 4 5 6 8 9"));
    assert_eq!(
        folder.prints("--check sudoku.txt --strict --first-digit 7", ""),
        "grids: 20, faults: 0\n"
    );
    folder.prints("-u -r 30~40 -n 50 --seed 1 --blank $", "");
    assert!(folder.read("sudoku.txt").contains('$') && !folder.read("sudoku.txt").contains('0'));
    folder.prints("-n 50 -r 30-40 --seed 1 -u -o puzzles.txt", "");
    folder.prints("-s sudoku.txt", "");
    assert_eq!(
        folder.prints("--check sudoku.txt --against puzzles.txt", ""),
        "grids: 50, faults: 0\n"
    );
}

#[test]
fn the_standard_streams_serve_as_files() {
    let folder = Folder::new();
    let three = format!("{PUZZLE}{}\n11{}\n", ".".repeat(81), ".".repeat(79));
    assert_eq!(folder.prints("-s - -o - --format line", PUZZLE), SOLUTION);
    assert_eq!(folder.prints("--count -", &three), "1\n2\n0\n");
    assert_eq!(folder.prints("--count - --limit 70", &three), "1\n70\n0\n");
    assert_eq!(
        folder.prints("--rate -", &three),
        "1 naked single\nseveral solutions\nno solution\n"
    );
    assert_eq!(folder.files(), 0);
}

#[test]
fn a_puzzle_is_scored_explained_and_hinted() {
    let folder = Folder::new();
    let puzzle = folder.prints("-n 1 --needs XY_wing --seed 1 -o -", "");
    let score = folder.prints("--score -", &puzzle);
    assert!(score.starts_with("4.2/") && score.ends_with(" XY-Wing\n"), "{score}");
    assert!(folder.prints("--score - --ceiling 4", &puzzle).starts_with(">4.0/"));
    let (figures, for_a_player) = (&score[..11], folder.prints("--explain -", &puzzle));
    assert!(
        for_a_player.contains("\nHardest step: ")
            && for_a_player.ends_with(&format!("{figures}.\n"))
    );
    let explained = folder.prints("--explain - --style explainer", &puzzle);
    assert!(explained.ends_with(&format!("Score: {}.\n", score.trim_end())), "{explained}");
    let hint = folder.prints("--hint - --style explainer", &puzzle);
    assert!(explained.contains(&format!("  1. {} [", hint.trim_end())), "{hint}");
    assert!(folder.prints("--hint - --depth where", &puzzle).starts_with("look at "));

    let json = |job: &str| {
        serde_json::from_str::<serde_json::Value>(&folder.prints(job, &puzzle)).unwrap()
    };
    let (whole, first) = (json("--explain - --json"), json("--hint - --json"));
    assert_eq!((&whole["score"], &whole["hardest"]), (&4.2.into(), &"XY-Wing".into()));
    assert_eq!(
        (&whole["steps"][0], &first["step"]["text"]),
        (&first["step"], &hint.trim_end().into())
    );
    let ranged = folder.prints("-n 1 --difficulty 6.6~6.6 --seed 1 -o -", "");
    assert!(folder.prints("--score -", &ranged).starts_with("6.6/"));
}

#[test]
fn solutions_are_listed_so_that_they_can_be_read_back() {
    let folder = Folder::new();
    let three = format!("{PUZZLE}11{}\n{}\n", ".".repeat(79), ".".repeat(81));
    let listed = folder.prints("--solutions - --limit 9000 --format line", &three);
    assert!(
        listed.starts_with(&format!("# line 1\n{SOLUTION}\n# line 2\n\n# line 3\n")),
        "{listed}"
    );
    let grids = folder.prints("--solutions - --limit 9000", &three);
    assert_eq!(folder.prints("--check -", &grids), "grids: 9001, faults: 0\n");
}

#[test]
fn a_drawn_seed_is_printed_and_repeats_the_run() {
    let folder = Folder::new();
    for job in ["-c 3 --random -o -", "-n 3 -m 2 --symmetry mirror --minimal -o -"] {
        let (_, first, seed) = folder.run(job, "");
        assert_eq!(
            folder.prints(&format!("{job} --seed {}", seed.strip_prefix("seed: ").unwrap()), ""),
            first
        );
        assert_ne!(folder.run(job, "").1, first);
    }
}

#[test]
fn each_failure_is_one_line_and_its_status() {
    let folder = Folder::new();
    let failures = [
        ("", 2, "nothing to do"),
        ("-c abc", 2, "'abc'"),
        ("-c 0", 2, "from 1 to"),
        ("-c -1", 2, "from 1 to"),
        ("-c", 2, "value is required"),
        ("-c 1 -s x", 2, "cannot be used with"),
        ("-c 1 --first-digit 0", 2, "1 to 9"),
        ("-c 1 --seed 1", 2, "--seed needs --random or -n or --distinct"),
        ("--frobnicate", 2, "unexpected argument"),
        ("-m 1", 2, "-m needs -n"),
        ("-c 5 -r 20~55", 2, "-r needs -n"),
        ("-u", 2, "-u needs -n"),
        ("-n 1 -m 5", 2, "1, 2 or 3"),
        ("-n 123a9", 2, "'123a9'"),
        ("-n 1 -r 55~20", 2, "lower bound"),
        ("-n 1 -r 70~75 -u", 2, "one solution"),
        ("-n 1 -m 3 -r 20~22", 2, "at least 25 blanks"),
        ("--count - --limit 0", 2, "at least 1"),
        ("-s missing.txt", 3, "missing.txt"),
        ("--check missing.txt", 3, "missing.txt"),
        ("-c 1 -o missing/out.txt", 3, "missing/out.txt"),
        ("-s -", 1, "standard input: it is empty"),
    ];
    for (arguments, expected, words) in failures {
        let (status, stdout, stderr) = folder.run(arguments, "");
        assert_eq!(
            (status, stdout.as_str(), stderr.lines().count()),
            (expected, "", 1),
            "{arguments}: {stderr}"
        );
        assert!(stderr.starts_with("sudoku: ") && stderr.contains(words), "{arguments}: {stderr}");
    }
    assert_eq!(folder.files(), 0);
}

#[test]
fn no_failure_echoes_a_control_character() {
    let folder = Folder::new();
    for flag in ["", "--", "-c=", "--format=", "--blank=", "--strict=", "-r=", "-s="] {
        let mut command = Command::new(env!("CARGO_BIN_EXE_sudoku"));
        command.arg(format!("{flag}a\x1b[2J\x07\r\n\n\u{9b}z")).current_dir(folder.0.path());
        let stderr = String::from_utf8(command.output().unwrap().stderr).unwrap();
        assert!(stderr.contains("a?[2J?????z"), "{stderr:?}");
        assert!(!stderr.trim_end().contains(char::is_control), "{stderr:?}");
    }
}

#[test]
fn a_check_lists_the_first_faults() {
    let (status, stdout, _) = Folder::new().run("--check -", &SOLUTION.repeat(14));
    assert_eq!((status, stdout.lines().count()), (1, 12));
    assert!(
        stdout.starts_with("grids: 14, faults: 13\nline 2: the grid repeats the one at line 1\n")
    );
    assert!(stdout.ends_with("and 3 more\n"));
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let mut child = Folder::new().start("-c 1000000 -o -");
    child.stdout.take().unwrap().read_exact(&mut [0; 100]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &output.stderr[..]), (Some(141), &[][..]));
}

#[cfg(target_os = "linux")]
mod ctrl_c {
    use super::*;
    use std::os::unix::process::ExitStatusExt;

    fn shell(folder: &Folder, script: &str) {
        let mut shell = Command::new("sh");
        assert!(
            shell.args(["-c", script]).current_dir(folder.0.path()).status().unwrap().success()
        );
    }

    fn wait_for_state(child: &Child, state: &str) {
        let status = format!("/proc/{}/status", child.id());
        while !fs::read_to_string(&status).unwrap().contains(state) {
            assert!(!fs::read_to_string(&status).unwrap().contains("zombie"));
            std::thread::yield_now();
        }
    }

    #[test]
    fn waits_for_no_stalled_pipe_and_leaves_no_file() {
        let folder = Folder::new();
        shell(&folder, "mkfifo fifo");
        for job in ["-s -", "--check -", "-c 1000000 -o -", "-s fifo", "-c 1 -o fifo"] {
            let mut child = folder.start(job);
            let _stalled = child.stdin.take();
            wait_for_state(&child, "(sleeping)");
            shell(&folder, &format!("kill -STOP {}", child.id()));
            wait_for_state(&child, "(stopped)");
            // The second signal ends a process that has put off obeying the first.
            shell(&folder, &format!("for s in INT USR1 CONT; do kill -$s {}; done", child.id()));
            assert_eq!(child.wait().unwrap().signal(), Some(libc::SIGINT), "{job}");
            assert_eq!(folder.files(), 1);
        }
    }

    #[test]
    fn lets_the_copy_into_a_linked_file_finish() {
        const GRIDS: u64 = 1_000_000;
        let folder = Folder::new();
        shell(&folder, "echo old > sudoku.txt && ln sudoku.txt twin");
        let size = || fs::metadata(folder.0.path().join("twin")).unwrap().len();
        let mut child = folder.start(&format!("-c {GRIDS}"));
        while size() == 4 {
            assert!(child.try_wait().unwrap().is_none() || size() > 4);
        }
        shell(&folder, &format!("for s in INT TERM INT; do kill -$s {} || :; done", child.id()));
        child.wait().unwrap();
        assert_eq!((size(), folder.files()), (GRIDS * 163 - 1, 2));
        assert!(folder.read("twin").starts_with("4 1 2"));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_limit_on_memory_only_costs_threads() {
    let folder = Folder::new();
    folder.prints("-n 20000 -r 30~60 --seed 1", "");
    for megabytes in (16..500).step_by(11) {
        let script = format!(
            "ulimit -v {} && exec \"$0\" -s sudoku.txt -o out.txt --threads 32",
            megabytes << 10
        );
        let mut shell = Command::new("sh");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_sudoku")]).current_dir(folder.0.path());
        assert!(shell.status().unwrap().success(), "{megabytes} MB");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn running_out_of_memory_is_not_wrong_usage() {
    // A check remembers every grid.
    let script = r#""$0" -c 2000000 -o - | (ulimit -v 30000 && exec "$0" --check $1)"#;
    for files in ["-", "- /dev/null"] {
        let mut shell = Command::new("sh");
        let output =
            shell.args(["-c", script, env!("CARGO_BIN_EXE_sudoku"), files]).output().unwrap();
        assert_eq!(output.stderr, b"sudoku: standard input: out of memory\n");
        assert_eq!(output.status.code(), Some(3));
    }
}

#[test]
fn equivalence_is_made_and_checked() {
    let folder = Folder::new();
    let forms = folder.prints("--canonical -", &folder.prints("-c 3 -o -", ""));
    assert!(forms.starts_with("123456789456789123") && forms == forms[..82].repeat(3));
    let (status, faults, _) = folder.run("--check - --distinct renaming", &forms);
    assert!(status == 1 && faults.starts_with("grids: 3, faults: 2\nline 2: "));
    folder.prints("-c 50 --distinct symmetry --seed 3 --first-digit 7", "");
    folder.prints("--check sudoku.txt --distinct symmetry --expect 50 --first-digit 7", "");
    let asked = "-r 30~60 --box-blanks 2 -u --distinct renaming --blank $";
    folder.prints(&format!("-n 50 --seed 1 {asked}"), "");
    folder.prints(&format!("--check sudoku.txt --puzzles --strict {asked}"), "");
    folder.prints(&format!("--check sudoku.txt --puzzles {asked}"), "");
}

#[test]
fn a_class_is_checked_by_pattern() {
    let folder = Folder::new();
    for (name, count) in [("=李四[2].txt", 3), ("张三.txt", 2)] {
        folder.prints(&format!("-c {count} --format line -o {name}"), "");
    }
    let (status, table, error) = folder.run("--check *.txt x?.dat --expect 2 --csv", "");
    assert_eq!((status, error.as_str()), (1, "sudoku: 2 of 3 files did not pass\n"));
    let start = "\u{FEFF}file,verdict,grids,faults,line,first_fault,correct\n\
                 '=李四[2].txt,fail,3,1,3,\"line 3: the file has 3 grids, not 2\",2\n\
                 张三.txt,pass,2,0,,,2\nx?.dat,";
    assert!(table.starts_with(start), "{table}");
    assert_eq!(folder.prints("--check *[2].txt", ""), "=李四[2].txt: pass, grids: 3, faults: 0\n");
    folder.prints("--check - --json -o marks --line-end lf", SOLUTION);
    let row = r#""file": "-", "verdict": "pass", "grids": 1, "faults": 0, "line": null"#;
    assert_eq!(
        folder.read("marks"),
        format!("[\n  {{{row}, \"first_fault\": null, \"correct\": 1}}\n]\n")
    );
}

#[test]
#[cfg(unix)]
fn a_table_never_goes_to_a_file_that_is_read() {
    let folder = Folder::new();
    let status = |script: &str| {
        let mut shell = Command::new("sh");
        shell.args(["-c", script, env!("CARGO_BIN_EXE_sudoku")]).current_dir(folder.0.path());
        shell.output().unwrap().status.code()
    };
    fs::write(folder.0.path().join("a"), SOLUTION).unwrap();
    assert_eq!(status("cp a b && ln -s a soft && ln b hard && mkfifo fifo"), Some(0));
    for rest in [
        "b a -o a",
        "a -o soft",
        "soft -o a",
        "b -o hard",
        "b --against a -o ./a",
        "- -o a <a",
        "b a --csv >>a",
        "fifo a -o a",
    ] {
        assert_eq!(status(&format!("\"$0\" --check {rest}")), Some(2), "{rest}");
        assert_eq!([folder.read("a"), folder.read("b")], [SOLUTION; 2], "{rest}");
    }
    assert_eq!(status(r#""$0" --check /dev/null -o /dev/null"#), Some(1));
    assert_eq!(status(r#"cat a >fifo & "$0" --check fifo -o b"#), Some(0));
}

#[test]
fn a_check_refuses_what_it_would_ignore() {
    let folder = Folder::new();
    for (arguments, words) in [
        ("--check a -u", "-u needs -n or --puzzles"),
        ("--check a --puzzles --minimal", "--minimal needs -n"),
        ("--check a --puzzles --against b", "cannot be used with"),
        ("--check a --distinct symmetry --seed 1", "--seed needs"),
        ("--check a --csv --json", "cannot be used with"),
        ("--check - -", "standard input"),
        ("--canonical a --format grid", "--format needs"),
        ("-n 1 --box-blanks 10", "at most 9"),
    ] {
        let (status, _, error) = folder.run(arguments, "");
        assert!(status == 2 && error.contains(words), "{arguments}: {error}");
    }
}

#[test]
fn usage_errors_are_in_chinese_wherever_lang_stands() {
    let folder = Folder::new();
    for (arguments, message) in [
        ("", "没有指定任务：请给出 -c N、-s FILE 或 -n N，或查看 --help"),
        ("--what", "无法识别参数“--what”"),
        ("-c", "-c <N> 缺少取值"),
        ("-c 0", "-c <N> 不能取值“0”：应为 1 到 2147483647 的整数"),
        ("-c 1 -c 2", "-c <N> 只能给出一次"),
        ("-c 1 -s x", "-c <N> 不能与 -s <FILE> 同时使用"),
        (
            "-c 1 --format x",
            "--format <FORMAT> 不能取值“x”；可选值：grid、line、svg、pdf、iss、link",
        ),
        ("-c 1 --blank ab", "--blank <CHAR> 不能取值“ab”：应为一个字符"),
        ("-c 1 --random=1", "--random 后面多了一个值“1”"),
        ("-c 1 -u", "-u 需要与 -n 或 --puzzles 一起使用"),
        ("-c 1 --seed 1", "--seed 需要与 --random、-n 或 --distinct 一起使用"),
        (
            "-c 2000000000 --distinct symmetry",
            "无法生成 2000000000 个终局：最多只能生成 1000000000 个",
        ),
        ("-n 1 -r 9~3", "-r <LO~HI> 不能取值“9~3”：下限应写在前面"),
        ("-n 1 -m 4", "难度应为 1、2 或 3，不能是 4"),
    ] {
        for line in [format!("{arguments} --lang zh"), format!("--lang=zh {arguments}")] {
            assert_eq!(folder.run(&line, ""), (2, String::new(), format!("sudoku: {message}\n")));
        }
    }
}

/// In a terminal, where Chinese takes two a character.
fn columns(line: &str) -> usize {
    line.chars().map(|character| if character.is_ascii() { 1 } else { 2 }).sum()
}

#[test]
fn the_short_help_fits_one_screen_and_leads_to_the_rest() {
    for lang in ["en", "zh"] {
        let help = Folder::new().prints(&format!("-h --lang {lang}"), "");
        assert!(
            help.lines().count() < 24 && help.lines().all(|line| columns(line) <= 80),
            "{help}"
        );
        assert!(help.contains("sudoku -s puzzles.txt") && help.contains("sudoku --help"), "{help}");
    }
}

#[test]
fn the_chinese_help_lists_the_same_flags() {
    let help = |arguments| Folder::new().prints(arguments, "");
    let flags = |help: &str| -> Vec<String> {
        let lines =
            help.lines().filter(|line| line.starts_with("  -") || line.starts_with("      -"));
        lines.map(|line| line.trim().split("  ").next().unwrap().into()).collect()
    };
    let (english, chinese) = (help("--help"), help("--help --lang zh"));
    assert!(flags(&english).len() > 30 && flags(&english) == flags(&chinese), "{chinese}");
    for line in english.lines().chain(chinese.lines()) {
        assert!(columns(line) <= 80, "{line}");
    }
    let chinese = chinese.replace(&format!("\n{:26}", ""), "");
    assert!(chinese.lines().all(|line| line.is_empty() || !line.is_ascii()), "{chinese}");
    assert!(
        chinese.contains("[可选值：grid、line、svg、pdf、iss、link]") && !chinese.contains("true"),
        "{chinese}"
    );
}

#[test]
fn lines_for_people_are_in_chinese_and_lines_for_programs_stay() {
    let folder = Folder::new();
    let explained = folder.prints("--explain - --lang zh", PUZZLE);
    assert!(explained.starts_with("第 1 行的题目\n+---"), "{explained}");
    assert!(explained.contains("，难度分 1.") && explained.ends_with("。\n"), "{explained}");
    let (status, summary, _) = folder.run("--check - --lang zh", &SOLUTION.repeat(13));
    assert!(summary.starts_with("盘面 13 个，错误 12 处\n第 2 行：这个终局与第 1 行的终局重复\n"));
    assert!(status == 1 && summary.ends_with("另有 2 处错误\n"), "{summary}");
    let (_, _, remarks) = folder.run("--convert - --lang zh", &format!("# {PUZZLE}{PUZZLE}"));
    assert!(
        remarks
            .starts_with("sudoku: 注意：第 1 行：已跳过这条注释中的题目\n格式为 lines，题目 1 道"),
        "{remarks}"
    );

    let puzzles = format!("{PUZZLE}{SOLUTION}{}", PUZZLE.replacen('3', "5", 1));
    for job in ["--count -", "--score -", "--rate -", "--canonical -"] {
        let printed = |lang| folder.run(&format!("{job} --lang {lang}"), &puzzles).1;
        assert!(printed("en").lines().count() == 3 && printed("en") == printed("zh"));
    }
    assert!(folder.run("-n 1 --lang zh", "").2.starts_with("seed: "));
}

#[test]
fn the_first_screen_of_help_has_the_common_jobs_and_they_run() {
    let (folder, mut jobs) = (Folder::new(), 0);
    folder.prints("-c 1 -o student.txt", "");
    folder.prints("-n 1 --seed 1 -o puzzles.txt", "");
    for line in folder.prints("--help", "").lines().take(18) {
        assert!(line.len() <= 80, "{line}");
        if let Some((job, _)) =
            line.strip_prefix("  sudoku ").and_then(|rest| rest.split_once("  "))
        {
            folder.prints(
                &if job.starts_with("-n") { format!("{job} --seed 1") } else { job.into() },
                "",
            );
            jobs += 1;
        }
    }
    assert_eq!(jobs, 8);
}
