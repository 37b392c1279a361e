//! `--grade`. A copy of this executable is each student's program, so that the tests need no
//! compiler where they run. That is why it has a `main` of its own.

#[path = "../suite/support/class.rs"]
mod class;
mod student;

use class::Class;
use std::env::consts::EXE_SUFFIX;
use std::fs::{self, File};

macro_rules! named {
    ($($(#[$only:meta])? $test:ident),* $(,)?) => {
        [$($(#[$only])? (stringify!($test), $test as fn())),*]
    };
}

fn main() {
    let own = std::env::current_exe().unwrap();
    if own.file_stem().unwrap() == "sudoku" {
        return student::main(own.parent().unwrap());
    }
    let filter = std::env::args().skip(1).find(|word| !word.starts_with('-')).unwrap_or_default();
    let tests = named![
        a_right_program_passes_every_case,
        each_mishap_is_a_row,
        a_hang_is_ended_at_the_limit,
        bad_arguments_must_be_refused,
        the_first_digit_is_the_students_own,
        the_flags_of_the_pair_project_are_checked,
        speed_is_tried_only_for_a_program_that_works,
        whoever_handed_in_no_program_has_rows,
        a_wildcard_leaves_out_files_that_are_no_programs,
        a_release_build_comes_before_a_debug_build,
        no_child_outlives_its_case,
        #[cfg(unix)]
        an_interrupt_leaves_nothing_behind,
        a_student_reads_what_to_mend,
        wrong_usage_is_refused,
    ];
    // These mostly wait for a time limit, so in a whole run each has a process beside the rest.
    let idle = named![a_hang_is_ended_at_the_limit, no_child_outlives_its_case].map(|test| test.0);
    let idle = if filter.is_empty() { &idle[..] } else { &[] };
    let spawn = |name| std::process::Command::new(&own).arg(name).spawn().unwrap();
    let beside = Vec::from_iter(idle.iter().map(spawn));
    for (name, test) in tests {
        if name.contains(&filter) && !idle.contains(&name) {
            test();
            println!("test {name} ... ok");
        }
    }
    for mut process in beside {
        assert!(process.wait().unwrap().success());
    }
}

fn class_of(students: &[&str]) -> Class {
    let class = Class::new();
    for student in students {
        let program = class.place(&format!("class/{student}/sudoku{EXE_SUFFIX}"));
        fs::copy(std::env::current_exe().unwrap(), program).unwrap();
    }
    class
}

/// The rows of one student.
fn rows(student: &str, flags: &str, keys: &str) -> Vec<String> {
    class_of(&[student]).rows(&format!("--grade class/* {flags}"), keys)
}

fn a_right_program_passes_every_case() {
    let class = class_of(&["=张三 & $(echo) %OS%;'x'"]);
    let outcome = class.run("--grade class/* --largest 100 --first-digit 4 --csv -o marks.csv");
    assert_eq!((outcome.status, &outcome.stdout[..]), (0, ""));
    assert!(outcome.stderr.starts_with("[1/1] class"), "{}", outcome.stderr);
    assert!(outcome.stderr.ends_with(": 11 of 11 cases passed\n"));
    let table = fs::read_to_string(class.place("marks.csv")).unwrap();
    let mut lines = table.lines();
    let header = "\u{FEFF}program,case,verdict,seconds,status,first_fault,correct";
    assert_eq!(lines.next(), Some(header));
    let row = |line: &str| {
        let fields: Vec<_> = line.split(',').collect();
        assert!(fields[3].parse::<f64>().is_ok(), "{line}");
        assert_eq!([fields[2], fields[4], fields[5]], ["pass", "0", ""]);
        format!("{}|{}", fields[1], fields[6])
    };
    assert_eq!(
        Vec::from_iter(lines.map(row)),
        [
            "sudoku -c 1|1",
            "sudoku -c 5|5",
            "sudoku -c 100|100",
            "sudoku -s puzzles1.txt|1",
            "sudoku -s puzzles5.txt|5",
            "sudoku -s puzzles100.txt|100",
            "sudoku -c|0",
            "sudoku -c -100|0",
            "sudoku -abc 1|0",
            "sudoku -c -c 1|0",
            "sudoku|0",
        ]
    );
}

fn each_mishap_is_a_row() {
    let (crash, minus_one) = if cfg!(windows) { (-0x3FFF_FFFB, -1) } else { (139, 255) };
    for (student, case, start) in [
        ("crash", 0, &format!("crash|{crash}|0|it crashed")[..]),
        ("status", 0, &format!("pass|{minus_one}|1|null")),
        ("pause", 0, "pass|0|1|null"),
        ("idle", 0, "no_file|0|0|it wrote no sudoku.txt"),
        ("misnamed", 1, "no_file|0|0|it wrote shudu.txt;"),
        ("above", 0, "no_file|0|0|it wrote ../sudoku.txt;"),
        ("writes", 0, "flood|null|0|it wrote or printed over 16 MB"),
        ("prints", 0, "flood|null|0|"),
        ("timer", 0, "fail|0|1|sudoku.txt: line 11: at column 1 there is 't'"),
        ("cut", 0, "malformed|0|1|sudoku.txt: line 12"),
        ("cheat", 1, "fail|0|0|sudoku.txt: line 1: r"),
    ] {
        let rows = rows(student, "--largest 1", "verdict status correct first_fault");
        assert!(rows.len() == 7 && rows[case].starts_with(start), "{student}: {rows:#?}");
    }
}

fn a_hang_is_ended_at_the_limit() {
    let rows_of = |student, limit| {
        rows(student, &format!("--largest 1 --time-limit {limit}"), "verdict status first_fault")
    };
    let hang = "timeout|null|it had not ended after 0.1 s: it is slow, loops or waits";
    assert_eq!(rows_of("hang", 0.1), [hang; 7]);
    assert!(rows_of("stays", 3.0)[0].starts_with("timeout|null|sudoku.txt is right, but"));
}

fn bad_arguments_must_be_refused() {
    for (student, words) in [("credulous", "yet it wrote grids"), ("idle", "yet it said nothing")] {
        for row in &rows(student, "--largest 1", "verdict first_fault")[2..] {
            assert!(row.starts_with("fail") && row.contains(words), "{row}");
        }
    }
}

fn the_first_digit_is_the_students_own() {
    let class = class_of(&["20240012/BIN", "20240013/x64/Release"]);
    let mut rows = class.rows("--grade class/* --largest 1 --first-digit id", "first_fault");
    assert!(rows.remove(7).ends_with("is 4, not 5 as for the student number 20240013"));
    assert_eq!(rows, ["null"; 13]);
    class.refuses("--grade class/* --largest 1", 0, "any first digit passes");
    let class = class_of(&["2024202501/20240012_20241015093000"]);
    let grade = "--grade class/2024202501/* --largest 1 --first-digit id";
    assert!(class.rows(grade, "first_fault")[0].contains("ambiguous: 20240012 or 20241015093000;"));
    class.write("roster", "20240012\n");
    assert_eq!(class.rows(&format!("{grade} --roster roster"), "verdict"), ["pass"; 7]);
}

fn the_flags_of_the_pair_project_are_checked() {
    let failures = |student, flags: &str| {
        let rows = rows(student, &format!("--pair --largest 10 {flags}"), "verdict case");
        assert_eq!(rows.len(), 24);
        Vec::from_iter(rows.into_iter().filter(|row| !row.starts_with("pass")))
    };
    assert_eq!(failures("right", ""), [""; 0]);
    assert_eq!(failures("right", "--modes 20~30,50~55,46~55"), ["fail|sudoku -n 10 -m 2"]);
    let careless = failures("careless", "");
    let flags = ["-r 40~40", "-r 20~55 -u", "-r 50~55 -u"];
    assert_eq!(careless[..3], flags.map(|flags| format!("fail|sudoku -n 10 {flags}")));
    assert_eq!(careless.len(), 3 + 6);
}

fn speed_is_tried_only_for_a_program_that_works() {
    let verdicts = rows("cheat", "--largest 50000", "verdict");
    assert_eq!(verdicts[..6], ["pass"; 6]);
    assert_eq!(verdicts[6..12], ["fail", "fail", "fail", "fail", "fail", "skipped"]);
}

fn whoever_handed_in_no_program_has_rows() {
    let class = class_of(&["20240001"]);
    class.write("class/20240002/main.cpp", "");
    let script = format!("class/20240003/sudoku{EXE_SUFFIX}");
    class.write(&script, "echo this needs a shell\n");
    #[cfg(unix)]
    fs::set_permissions(class.place(&script), std::os::unix::fs::PermissionsExt::from_mode(0o755))
        .unwrap();
    class.write("roster", "20240004\n20240003\n20240002\n20240001\n");
    let verdicts = |arguments: &str| {
        let rows = class.rows(&format!("--grade {arguments} --largest 1"), "verdict");
        Vec::from_iter(rows.into_iter().step_by(7))
    };
    let by_name = format!("class/*/sudoku{EXE_SUFFIX}");
    assert_eq!(verdicts(&by_name), ["pass", "missing", "unrunnable"]);
    assert_eq!(verdicts("class/* --roster roster"), ["missing", "unrunnable", "missing", "pass"]);
    class.write("run.BAT", "echo this needs a shell\n");
    assert_eq!(verdicts("run.BAT"), ["unrunnable"]);
}

fn a_wildcard_leaves_out_files_that_are_no_programs() {
    let class = class_of(&["20240012"]);
    class.write("class/readme.txt", "Hand in by Friday.");
    for _ in 0..2 {
        let grade = "--grade class/* --largest 1 --csv -o class/marks.csv";
        class.refuses(grade, 0, "readme.txt is no program");
    }
    class.write("class/20240012/Core.dll", "MZ");
    class.write("class/20240013/main.cpp", "");
    let verdicts = |name| class.rows(&format!("--grade {name} --largest 1"), "verdict");
    assert_eq!(verdicts("class/*/*"), [["pass"; 7], ["missing"; 7]].concat());
    assert_eq!(verdicts("class/*.txt"), ["missing"; 7]);
    assert_eq!(verdicts("class/readme.txt"), ["unrunnable"; 7]);
}

fn a_release_build_comes_before_a_debug_build() {
    for release in ["a/Release", "a/x64/Release"] {
        let rows = class_of(&["a/Debug", release]).rows("--grade class/* --largest 1", "program");
        assert_eq!(rows[0], format!("class/{release}/sudoku{EXE_SUFFIX}"));
    }
}

fn child_has_gone(class: &Class, student: &str) -> bool {
    File::open(class.place(&format!("class/{student}/lock"))).unwrap().try_lock().is_ok()
}

fn no_child_outlives_its_case() {
    // A child that lived on would also keep the next case's from starting.
    for (student, limit, verdict) in [("parent", 30, "pass"), ("patient_parent", 3, "timeout")] {
        let class = class_of(&[student]);
        let rows =
            class.rows(&format!("--grade class/* --largest 1 --time-limit {limit}"), "verdict");
        assert_eq!(rows[..2], [verdict; 2]);
        assert!(child_has_gone(&class, student));
    }
}

#[cfg(unix)]
#[allow(unsafe_code, reason = "std can send no signal but SIGKILL")]
fn an_interrupt_leaves_nothing_behind() {
    use std::os::unix::process::ExitStatusExt;
    let class = class_of(&["patient_parent"]);
    class.write("marks", "old");
    let temporary = class.place("temporary/x").with_file_name("");
    let mut grader = class.command("--grade class/* --first-digit 4 -o marks");
    let mut grader = grader.env("TMPDIR", &temporary).spawn().unwrap();
    while !class.place("class/patient_parent/started").exists() {
        assert!(grader.try_wait().unwrap().is_none());
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    assert_eq!(fs::read_dir(&temporary).unwrap().count(), 1);
    // SAFETY: it takes no pointer.
    unsafe { libc::kill(grader.id() as libc::pid_t, libc::SIGTERM) };
    assert_eq!(grader.wait().unwrap().signal(), Some(libc::SIGTERM));
    assert!(child_has_gone(&class, "patient_parent"));
    assert_eq!(fs::read_dir(&temporary).unwrap().count(), 0);
    assert_eq!(fs::read_to_string(class.place("marks")).unwrap(), "old");
}

fn a_student_reads_what_to_mend() {
    let class = class_of(&["misnamed"]);
    for (lang, start, end) in [
        ("en", "-c 1: no_file, ", " s; it wrote shudu.txt; the file must be sudoku.txt"),
        ("zh", "-c 1: no_file（未通过），", " 秒；程序写出的是“shudu.txt”，应为 sudoku.txt"),
    ] {
        // A bare name is the program here, not one on the PATH.
        let mut command =
            class.command(&format!("--grade sudoku{EXE_SUFFIX} --largest 1 --lang {lang}"));
        let output = command.current_dir(class.place("class/misnamed/.")).output().unwrap();
        let text = String::from_utf8(output.stdout).unwrap();
        let row = text.lines().next().unwrap();
        assert!(
            row.starts_with(&format!("sudoku{EXE_SUFFIX} {start}")) && row.ends_with(end),
            "{row}"
        );
        assert_eq!(output.status.code(), Some(1));
    }
}

fn wrong_usage_is_refused() {
    let class = Class::new();
    class.write("program", "kept");
    for (arguments, words) in [
        ("--grade program --expect 5", "--expect does not apply to --grade"),
        ("--grade program --time-limit 0", "seconds above 0"),
        ("--grade program --first-digit 10", "1 to 9, not 10"),
        ("--grade program --modes 1,2,3", "--modes needs --pair"),
        ("--grade program --pair --modes 20~30,40", "three ranges"),
        ("--grade program -o ./program", "a file that the check reads"),
        ("-c 1 --largest 5", "--largest needs --grade"),
    ] {
        class.refuses(arguments, 2, words);
    }
    assert_eq!(fs::read_to_string(class.place("program")).unwrap(), "kept");
}
