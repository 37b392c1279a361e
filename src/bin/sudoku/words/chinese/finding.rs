//! What `--grade` finds wrong with a program, in Simplified Chinese.

use crate::words::finding::{Finding, Printed};

pub fn finding(finding: &Finding) -> String {
    use Finding::*;
    let quoted = |printed: &Printed| {
        printed.as_ref().map(|line| format!("；程序输出了“{line}”")).unwrap_or_default()
    };
    match finding {
        NoProgram => "找不到这个程序".into(),
        Unrunnable(cause) => format!("无法启动，它必须是本系统的可执行程序：{cause}"),
        Skipped => "较小的测试点通过后，才进行性能测试".into(),
        Crash(status, printed) => format!("程序崩溃（{status}）{}", quoted(printed)),
        NoDll => "缺少程序所需的 DLL；请提交 Release 版本，并附上它用到的 DLL".into(),
        OutOfTime(limit) => {
            format!("{} 秒后程序仍未结束：可能太慢、陷入死循环或在等待", limit.as_secs_f64())
        }
        NeverEnded(limit) => {
            format!("sudoku.txt 正确，但 {} 秒后程序仍未结束；请不要等待按键", limit.as_secs_f64())
        }
        Flood(megabytes) => {
            format!("写入和输出的内容超过 {megabytes} MB；请检查有无死循环，例如反复提示输入")
        }
        NoFile(printed) => format!("程序没有在当前目录下写出 sudoku.txt{}", quoted(printed)),
        OtherFile(name) => format!("程序写出的是“{}”，应为 sudoku.txt", name.display()),
        Malformed(fault) | Wrong(fault) => format!("sudoku.txt：{fault}"),
        Accepted => "这些参数有误，程序却写出了盘面；应改为输出错误提示".into(),
        Silent => "这些参数有误，程序却没有任何提示；应输出错误提示".into(),
    }
}
