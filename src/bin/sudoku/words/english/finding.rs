//! What `--grade` finds wrong with a program, in English.

use crate::words::finding::{Finding, Printed};

pub fn finding(finding: &Finding) -> String {
    use Finding::*;
    let quoted = |printed: &Printed| {
        printed.as_ref().map(|line| format!("; it printed \"{line}\"")).unwrap_or_default()
    };
    match finding {
        NoProgram => "there is no such program".into(),
        Unrunnable(cause) => format!("it must be a program that this system can run: {cause}"),
        Skipped => "speed is tried only once the smaller cases pass".into(),
        Crash(status, printed) => format!("it crashed ({status}){}", quoted(printed)),
        NoDll => "a DLL that it needs is missing; hand in a Release build, with its DLLs".into(),
        OutOfTime(limit) => {
            format!("it had not ended after {} s: it is slow, loops or waits", limit.as_secs_f64())
        }
        NeverEnded(limit) => format!(
            "sudoku.txt is right, but it had not ended after {} s; it must not wait for a key",
            limit.as_secs_f64()
        ),
        Flood(megabytes) => format!(
            "it wrote or printed over {megabytes} MB; look for an endless loop, such as one that asks for input"
        ),
        NoFile(printed) => {
            format!("it wrote no sudoku.txt in the working folder{}", quoted(printed))
        }
        OtherFile(name) => format!("it wrote {}; the file must be sudoku.txt", name.display()),
        Malformed(fault) | Wrong(fault) => format!("sudoku.txt: {fault}"),
        Accepted => "these arguments are wrong, yet it wrote grids; print an error instead".into(),
        Silent => "these arguments are wrong, yet it said nothing; print an error".into(),
    }
}
