//! The command's messages and help in Simplified Chinese.

mod finding;

use super::help::Help;
use super::message::{BadValue, Message};
use crate::roster::Flaw;
use clap::error::{ContextKind, ContextValue, ErrorKind};
use std::char::ParseCharError;
use std::error::Error;
use std::io;
use sudoku::Report;

pub fn message(message: &Message) -> String {
    use Message::*;
    match message {
        Usage(error) => usage(error),
        BadValue(value) => bad_value(value),
        Needs { option, jobs } => {
            let jobs = jobs.join(" 或 ").replacen(" 或 ", "、", jobs.len().saturating_sub(2));
            format!("{option} 需要与 {jobs} 一起使用")
        }
        NotForGrading(option) => format!("{option} 不能与 --grade 一起使用"),
        NothingToDo => "没有指定任务：请给出 -c N、-s FILE 或 -n N，或查看 --help".into(),
        Note(note) => format!("注意：{note}"),
        Converted(form, Report { read, skipped_lines, skipped_solutions, .. }) => format!(
            "格式为 {form}，题目 {read} 道，跳过 {skipped_lines} 行，跳过答案 {skipped_solutions} 个"
        ),
        Checked { grids, faults } => format!("盘面 {grids} 个，错误 {faults} 处"),
        MoreFaults(count) => format!("另有 {count} 处错误"),
        CannotPrint(cause) if cause.kind() == io::ErrorKind::StorageFull => {
            "无法写入标准输出：磁盘空间不足".into()
        }
        CannotPrint(cause) => format!("无法写入标准输出：{cause}"),
        MegabytesRead(count) => format!("已读取 {count} MB"),
        CannotRead(file, cause) if cause.kind() == io::ErrorKind::NotFound => {
            format!("无法读取“{}”：文件不存在", file.display())
        }
        CannotRead(file, cause) => format!("无法读取“{}”：{cause}", file.display()),
        BadRoster(file, flaw) => format!("名单“{}”{}", file.display(), roster_flaw(flaw)),
        TakenForHeading(file, line) => format!("“{}”的第 {line} 行已当作表头", file.display()),
        TableOverRoster => "结果表不能覆盖名单".into(),
        NotOnRoster(file) => format!("“{}”不属于名单上的任何人，未列入结果表", file.display()),
        Mark { command, verdict, seconds, fault } => {
            let meaning = if fault.is_some() { "未通过" } else { "通过" };
            let seconds = seconds.map(|seconds| format!("，{seconds} 秒")).unwrap_or_default();
            let fault = fault.map(|fault| format!("；{fault}")).unwrap_or_default();
            format!("{command}: {verdict}（{meaning}）{seconds}{fault}")
        }
        Finding(found) => finding::finding(found),
        Passed { passed, cases } => format!("{cases} 个测试点中通过 {passed} 个"),
        AnyFirstDigit => "没有给出 --first-digit id 或具体数字，不检查左上角的数字".into(),
        NotAProgram(file) => format!("“{}”不是程序，未列入结果表", file.display()),
        NoFolder(cause) => format!("无法准备临时文件夹：{cause}"),
    }
}

fn usage(error: &clap::Error) -> String {
    let context = |kind| match error.get(kind) {
        Some(ContextValue::Strings(items)) => items.join("、"),
        other => other.map(ToString::to_string).unwrap_or_default(),
    };
    let (flag, value) = (context(ContextKind::InvalidArg), context(ContextKind::InvalidValue));
    let (other, choices) = (context(ContextKind::PriorArg), context(ContextKind::ValidValue));
    let choices = if choices.is_empty() { choices } else { format!("；可选值：{choices}") };
    match error.kind() {
        ErrorKind::UnknownArgument => format!("无法识别参数“{flag}”"),
        ErrorKind::InvalidValue if value.is_empty() => format!("{flag} 缺少取值{choices}"),
        ErrorKind::InvalidValue => format!("{flag} 不能取值“{value}”{choices}"),
        ErrorKind::ValueValidation => match error.source() {
            Some(cause) if !cause.is::<ParseCharError>() => {
                format!("{flag} 不能取值“{value}”：{cause}")
            }
            _ => format!("{flag} 不能取值“{value}”：应为一个字符"),
        },
        ErrorKind::TooManyValues => format!("{flag} 后面多了一个值“{value}”"),
        ErrorKind::ArgumentConflict if flag == other => format!("{flag} 只能给出一次"),
        ErrorKind::ArgumentConflict => format!("{flag} 不能与 {other} 同时使用"),
        ErrorKind::InvalidUtf8 => "参数中有不是 UTF-8 的字符".into(),
        _ => "命令行有误，请查看 --help".into(),
    }
}

fn bad_value(value: &BadValue) -> String {
    use BadValue::*;
    let expected = match value {
        TooLarge => return "这个数太大".into(),
        CrossedRange => return "下限应写在前面".into(),
        NotWhole => "非负整数",
        NotACount => &format!(" 1 到 {} 的整数", i32::MAX),
        NotAFirstDigit => "整数或 id",
        NotARange => "空格数，或 20~55 这样的范围",
        NotModes => "三个不超过 81 的空格数范围，如 30~40,41~50,51~55",
        NotSeconds => "大于 0 的秒数",
        NotAScore => "不低于 1.0 的难度分，如 7.1",
        NotADifficulty => {
            " easy、medium、hard、expert 或 extreme，标准 9x9 也可以用 3.2~3.8 这样的难度分范围"
        }
        NotATechnique(names) => &format!("下列之一，或其中文名：{names}"),
    };
    format!("应为{expected}")
}

pub const HELP: Help = Help {
    opening: "\
生成、求解、检查数独盘面，也能出题。

用法：sudoku 任务 [选项]

常用任务：
  sudoku -c 1000                       向 sudoku.txt 写入 1000 个终局
  sudoku -s puzzles.txt                把题目的解写入 sudoku.txt
  sudoku -n 10 --difficulty hard       向 sudoku.txt 写入 10 道难题
  sudoku -n 10 --shape 6               生成 10 道 6x6 题目
  sudoku -n 12 --answers -o class.pdf  生成可打印的题单
  sudoku --check student.txt --course  检查学生的终局
  sudoku --score puzzles.txt           输出每道题的难度
  sudoku --explain puzzles.txt         逐步讲解解法

用 -o FILE 指定写到哪里。FILE 写作 - 表示标准输入或标准输出。
要用课程的测试点评测学生的程序，请用 --grade PROGRAM...",
    more: "sudoku --help --lang zh 会列出全部任务和选项。",
    headings: &[
        ("Options", "选项："),
        ("Jobs", "任务："),
        ("With most jobs", "与多数任务一起使用："),
        ("Other shapes", "其他形状："),
        ("With --format svg or pdf", "与 --format svg 或 pdf 一起使用："),
        ("When reading", "读取时："),
        ("With -c", "与 -c 一起使用："),
        ("With -n", "与 -n 一起使用："),
        ("With other jobs", "与其他任务一起使用："),
        ("With --check", "与 --check 一起使用："),
        ("With --check or --grade", "与 --check 或 --grade 一起使用："),
        ("With --grade", "与 --grade 一起使用："),
    ],
    flags: &[
        ("create", "写出 N 个互不相同的终局"),
        ("solve", "求解 FILE 中的题目；无解的题原样写回"),
        ("generate", "写出 N 道题"),
        ("count", "输出每道题的解的个数"),
        ("check", "检查每个 FILE 中的盘面是否填满、正确且互不相同；文件名可用 * 和 ?"),
        (
            "score",
            "输出每道题的难度分（1.0 到 11.9）、开局的难度分和最难的技巧（供程序读取，总是英文）",
        ),
        ("grade", "用课程的测试点运行每个 PROGRAM，或每个文件夹中的程序；它不是沙箱"),
        ("pair", "同时测试结对项目的 -n、-m、-r 和 -u"),
        ("modes", "-m 1、2、3 各自应有的空格数，如 30~40,41~50,51~55 [默认：不限]"),
        ("largest", "略去盘面数超过 N 的测试点"),
        ("time_limit", "每个测试点的时限，单位为秒 [默认：60；超过 1000 个盘面时为 600]"),
        ("hint", "输出每道题的下一步"),
        ("solutions", "输出每道题的各个解"),
        (
            "difficulty",
            "easy、medium、hard、expert 或 extreme，标准 9x9 也可以用 3.2~3.8 这样的难度分范围",
        ),
        ("needs", "最难的一步所用的技巧，如 x-wing 或 显性数对"),
        ("ceiling", "难度分一旦超过 S，就不再往下评"),
        ("depth", "--hint 提示到什么程度 [默认：whole]"),
        (
            "style",
            "--explain 和 --hint 按谁的习惯选步骤 [默认：player；加 --json 而不加 --all 时标准 9x9 为 explainer]",
        ),
        ("techniques", "--explain 和 --hint 只按顺序尝试这些技巧，用逗号分隔"),
        ("all", "让 --hint 列出当前盘面的所有步骤"),
        (
            "rate",
            "输出每道题的难度等级（1 到 3；其他形状为 easy 到 extreme）和最难的技巧（供程序读取，总是英文）",
        ),
        ("explain", "逐步讲解每道题的解法"),
        ("convert", "按读到的样子输出 FILE 中的题目"),
        ("canonical", "输出每个终局或题目的最小等价形式，写成 81 个数字"),
        (
            "output",
            "写到哪里 [默认：-c、-s 和 -n 写到 sudoku.txt；图写到 sudoku.svg 或 sudoku.pdf]",
        ),
        (
            "format",
            "课程格式、每行一个盘面、图片、可打印的题单、ISS 文本，或 SudokuPad 链接 [默认：grid；自带规则的题目为 iss；或按 -o 的扩展名]",
        ),
        ("line_end", "换行符 [默认：Windows 上为 crlf，其他系统为 lf]"),
        ("blank", "把空格写成 0 . $ _ * x X ? 之一 [默认：0]"),
        ("threads", "最多使用的线程数 [默认：每个 CPU 一个]"),
        (
            "seed",
            "--random 或 -n 的种子 [默认：随机选取并显示]，或 --grade、-c 加 --distinct 的种子 [默认：0]",
        ),
        ("distinct", "各终局（或各题的解）经这类变换后仍互不相同；用于 -c、-n、--check 和 --grade"),
        ("lang", "消息、帮助和讲解所用的语言 [默认：en]"),
        ("help", "显示帮助"),
        ("version", "显示版本"),
        (
            "shape",
            "边长（3 到 25）和宫的分法，如 16、8:4x2 或 7:none [默认：9，或 FILE 明显所属的形状]",
        ),
        (
            "variant",
            "其他规则，用逗号分隔；锯齿数独的分区图是文件中的另一个盘面，killer 及其后各项用于 -n",
        ),
        ("symbols", "输出所用的符号 [默认：与 FILE 相同，或 decimal]"),
        ("effort", "遇到 N 次死路仍未找到解，就放弃这道题"),
        ("title", "每页顶部的标题"),
        ("answers", "在题目之后另起一页给出答案"),
        ("per_page", "每页 1、2、4、6、9 或 12 个盘面 [默认：按盘面大小而定]"),
        ("answers_per_page", "缩小答案，每页最多 K 个 [默认：书中为 12，否则与题目相同]"),
        ("paper", "a3、a4、a5、a6、b5、letter、legal，或 6x9in、148x210mm 这样的尺寸 [默认：a4]"),
        ("binding", "把 PDF 靠书脊一侧的页边距加宽，如 0.25in 或 6mm"),
        ("embed_fonts", "把所有文字的轮廓嵌入 PDF，以满足印刷厂的要求"),
        (
            "section",
            "把 FILE 中的题目作为一章编入 PDF 书，每章给一次；SHAPE 如 jigsaw 或 6,diagonal",
        ),
        (
            "font",
            "PDF 中西欧文字以外的文字所用的字体；有 --embed-fonts 时用于所有文字 [默认：系统自带的字体]",
        ),
        ("from", "FILE 的格式 [默认：自动识别]"),
        ("skip_solutions", "终局若是前一道或后一道题的解，就跳过它"),
        (
            "first_digit",
            "左上角的数字 [默认：4]；用于 --check 或 --grade 时，是要求的数字，id 表示按各人的学号计算",
        ),
        ("random", "生成随机终局，而不是原有的序列"),
        ("skip", "从第 K 个终局或第 K 道题开始，从 0 数起；用于 -c 和 -n"),
        ("level", "1：只需唯一余数和排除法；2：需要区块、数对或三数组；3：需要更难的技巧"),
        ("range", "空格数，写成 LO~HI、LO-HI 或一个数；单独使用时允许多解"),
        ("box_blanks", "每宫至少 K 个空格"),
        ("unique", "有唯一解"),
        ("minimal", "极简题：没有多余的提示数，或多余的一组对称提示数"),
        ("symmetry", "提示数的对称方式 [默认：none]"),
        ("limit", "找到 L 个解为止 [默认：--count 为 2，--solutions 为全部]"),
        ("course", "按课程评测程序的规则检查：文件中只能有课程格式的盘面；每个文件夹一行结果"),
        ("roster", "FILE 每行是一名学生的学号或文件夹名；每人一行结果"),
        ("against", "每个盘面须是 PUZZLES 中对应题目的解，写 itself 则对照它旁边的题目；允许重复"),
        ("across_files", "与前面文件中的盘面相同也算重复"),
        ("strict", "要求逐字节符合课程格式，换行用 LF 或 CRLF；最后的换行可有可无"),
        ("expect", "要求恰好有 N 个盘面"),
        ("puzzles", "FILE 中是题目：每道须有解、不重复，并满足所给的 -m、-r、-u 和 --box-blanks"),
        ("csv", "写出表头和各行结果，供电子表格使用"),
        ("json", "--explain 和 --hint 每行一个对象；--check 和 --grade 把各行结果写成一个列表"),
    ],
    values: |values| format!("[可选值：{}]", values.join("、")),
    closing: "\
退出状态：0 成功，1 数据有误，2 用法错误或请求被拒绝，3 读写失败或内存不足，4 达到 --effort 的上限，\
141（不显示消息）读取输出的一方已关闭。

在 x86 上，SUDOKU_SIMD=sse2、sse4.2 或 avx2 可限制所用的向量指令，输出不变。",
};

fn roster_flaw(flaw: &Flaw) -> String {
    match flaw {
        Flaw::NotText => "不是文本文件；请在 Excel 中另存为 CSV".into(),
        Flaw::Empty => "中没有学生".into(),
        Flaw::Rounded(line, cell) => format!(
            "第 {line} 行的 {cell} 已丢失部分数字；请在原工作簿中把该列设为不带小数的“数值”格式，再另存为 CSV"
        ),
        Flaw::NoStudent { line, column } => {
            format!("第 {line} 行第 {column} 列没有学生；请补上或删去该行")
        }
        Flaw::Repeat { student, lines: [first, second] } => {
            format!("第 {first} 行和第 {second} 行都是 {student}")
        }
        Flaw::TwoColumns { columns: [first, second] } => {
            format!("第 {first} 列和第 {second} 列都可能是学号；请给学号列加上表头“学号”")
        }
    }
}
