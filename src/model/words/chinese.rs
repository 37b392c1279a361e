//! Every message in Simplified Chinese. Each character must be in GBK, for Windows consoles.
//!
//! A grid is 盘面, a finished one 终局, a puzzle 题目, a clue 提示数, a cell 格 and a blank 空格.
//! So a space is 空格符, and a column of a file is a 字符, which leaves 列 to the grid.

pub(super) mod caption;
mod misreading;
mod misstatement;
mod phrases;
pub(super) mod reasoning;
mod unprintable;

use super::caller::{Caller, Setting};
use super::message::*;
use super::misreading::Misreading;
use super::misstatement::Misstatement;
use super::name::{Name, Role};
use super::unprintable::Unprintable;
use crate::model::technique::Technique;
use misreading::note;
use phrases::{grade, name};
use std::ffi::CStr;
use std::fmt::Display;
use std::io;

topics! {InChinese:
    Refusal => |said, _| refusal(said),
    Unmakeable => |said, _| unmakeable(said),
    Misshapen => |said, _| misshapen(said),
    Failure => |said, _| failure(said),
    Fault => |said, _| fault(said),
    OutOfReach => |said, _| out_of_reach(said),
    Vec<Unused> => |said, caller| unused(said, caller),
    Misreading => misreading::misreading,
    Misstatement => misstatement::misstatement,
    Unprintable => unprintable::unprintable,
}

pub(super) fn message(said: &Message, caller: Caller) -> String {
    use Message::*;
    let message = |part| message(part, caller);
    match said {
        Plain(said) => InChinese::words(&**said, caller),
        Note { note: said, line, others: 0 } => format!("第 {line} 行：{}", note(*said, caller)),
        Note { note: said, line, others } => {
            format!("第 {line} 行及另外 {others} 处：{}", note(*said, caller))
        }
        Verdict { file, verdict: given, grids, faults, first } => {
            let (key, meaning) = (given.key(), verdict(*given));
            let counts = format!("{file}: {key}（{meaning}），盘面 {grids} 个，错误 {faults} 处");
            first.iter().fold(counts, |counts, first| format!("{counts}；{first}"))
        }
        NoteOnFile { file, note } => format!("{}：{note}", name(file)),
        At { line, column: None, cause } => format!("第 {line} 行：{}", message(cause)),
        At { line, column: Some(column), cause } => {
            format!("第 {line} 行第 {column} 个字符：{}", message(cause))
        }
        AtIndex { array, index, cause } => format!("{array} 的下标 {index} 处：{}", message(cause)),
        InFile(file, cause) => format!("{}：{}", name(file), message(cause)),
        Faults { count, grids, at, first } => {
            format!(
                "{grids} 个盘面中有 {count} 处错误；第一处在{}：{}",
                position(at),
                message(first)
            )
        }
        AsOtherSize { cause, side, further } => {
            format!("{}。若按 {side}x{side} 读取，{}", message(cause), message(further))
        }
        LooksLikeOtherSymbols(cause) => {
            format!(
                "{}；这几行像是用其他符号写的盘面，或是锯齿数独（{}）的分区",
                message(cause),
                caller.variant("jigsaw")
            )
        }
    }
}

fn unused(options: &[Unused], caller: Caller) -> String {
    let mut remarks = Vec::from_iter(options.iter().map(|option| unused_option(option, caller)));
    // Some callers set two bounds under one name.
    remarks.dedup();
    remarks.join("；")
}

fn unused_option(&Unused { setting, lacking, drawing }: &Unused, caller: Caller) -> String {
    let option = caller.option(setting);
    if let Some(format) = drawing.map(|name| caller.choice(Setting::Format, name)) {
        return format!("{option} 对 {format} 不起作用");
    }
    match lacking.map(|lacking| caller.option(lacking)) {
        _ if caller == Caller::Command => {
            let flags = setting.flags("、");
            let listed =
                flags.rsplit_once('、').map(|(others, last)| format!("{others} 或 {last}"));
            format!("{option} 需要与 {} 一起使用", listed.unwrap_or(flags))
        }
        Some(lacking) => format!("没有 {lacking} 时，{option} 对这次调用不起作用"),
        None => format!("{option} 对这次调用不起作用"),
    }
}

fn refusal(refusal: &Refusal) -> String {
    use Refusal::*;
    match refusal {
        Null(name) => format!("{name} 不能是 NULL"),
        Overflow { array, count } => format!("数量 {count} 太大，{array} 的长度会溢出"),
        Overlap([one, other]) => format!("{one} 和 {other} 的内存重叠"),
        NotUtf8(name) => format!("{name} 不是有效的 UTF-8"),
        NotInCodePage(name) => format!("{name} 不符合系统代码页的编码"),
        NoRoom { buffer, capacity, needed } => {
            format!("{buffer} 的容量是 {capacity}，但需要 {needed}")
        }
        NegativeCount(n) => format!("n 是 {n}，但它不能是负数"),
        UnknownOption(option) => format!("没有编号为 {option} 的选项"),
        UnknownValue { option, value } => format!("选项 {option} 不能取值 {value}"),
        UnknownTable(table) => format!("没有编号为 {table} 的表格格式"),
        UnknownLanguage(language) => format!("没有编号为 {language} 的语言"),
        UnknownVariants(variants) => format!("{variants} 不是各变型取值之和"),
        OnlyClassic(what, shape) => {
            let what = match what {
                Classic::Reasoning => "难度分和难度等级",
                Classic::Equivalence => "最小等价形式和对称等价",
                Classic::Pencilmarks => "候选数题目",
                Classic::Grid => "Grid 类型",
            };
            format!("{what}只适用于标准 9x9 数独，不适用于形状 {shape}")
        }
        LetteredMarks => "候选数只能用数字书写，不能用字母".into(),
        ScatteredRegions => "这些分区过于分散，写出后无法再作为分区图读回".into(),
        NotBuilt(feature) => format!("本库在构建时未包含 {feature} 功能"),
        SmallHex => "hex 只适用于边长大于 9 的盘面：更小的盘面中，0 会被读作空格".into(),
        BlankIsSymbol(blank) => format!("空格不能写成 {blank:?}，因为它是所用的符号之一"),
        WideStrict => "只有边长不超过 9 时，才能检查课程格式".into(),
        BlankCharacter(blank) => format!("空格只能写成 0 . $ _ * x X ? 之一，不能是 {blank:?}"),
        Threads { most, asked } => format!("线程数最多为 {most}，不能是 {asked}"),
        TooLargeToReason { side } => {
            format!("提示、候选数和难度只支持不超过 16 的边长，不支持 {side}")
        }
        ExplainerOnlyClassic => "Sudoku Explainer 的风格只适用于标准 9x9".into(),
        NoListedStep => "所列的技巧在这里都用不上".into(),
        UnknownTechnique(code) => format!("没有编号为 {code} 的技巧"),
        UnknownFigure(code) => format!("步骤的第 {code} 号数据不是一组区域"),
        NoSuchStep { index, count } => {
            format!("共有 {count} 个步骤（从 0 数起），没有第 {index} 个")
        }
        UnknownDepth(depth) => format!("没有编号为 {depth} 的提示深度"),
        UnknownRole(role) => format!("没有编号为 {role} 的角色"),
        NoStep => "step 为 NULL，或还没有交给 sudoku_next_step".into(),
        ZeroLimit => "计数上限至少为 1".into(),
        UnequalCounts => "counts 的长度必须与题目数相同".into(),
        EmptyPath(Role::Input) => "输入路径为空".into(),
        EmptyPath(Role::Output) => "输出路径为空".into(),
        RedirectedToInput(output) => format!("{}被重定向到了输入文件", quoted(output)),
        TableOverInput(input) => format!("结果表不能写入检查时要读取的文件：{}", name(input)),
        StandardInputTwice => "只能有一个文件来自标准输入".into(),
        PuzzlesAgainstPuzzles => "题目文件不能再对照其他题目来检查".into(),
        AgainstTwo => "一个文件不能既对照自身、又对照另一个文件来检查".into(),
        SolutionsAcrossFiles => "同一批题目的解本来就相同，不能跨文件查重".into(),
        PastSequence { count, skip: 0, available } => {
            format!("无法生成 {count} 个终局：最多只能生成 {available} 个")
        }
        PastSequence { count, skip, available } => {
            format!("跳过 {skip} 个后无法再生成 {count} 个终局：序列中共有 {available} 个")
        }
        TooManyGridsToCompare => "盘面太多，无法查重".into(),
        TextTooLong => "文本太长，内存无法容纳".into(),
    }
}

fn unmakeable(cause: &Unmakeable) -> String {
    use Unmakeable::*;
    match cause {
        NoBoxes(shape) => format!("形状 {shape} 没有宫，无法按宫计算空格"),
        FirstDigit { digit, side } => format!("左上角的数字应为 1 到 {side}，不能是 {digit}"),
        MoreThanExist { available: 0, shape, .. } => format!("没有符合形状 {shape} 的终局"),
        MoreThanExist { count, skip: 0, available, shape } => {
            format!("无法生成 {count} 个终局：形状 {shape} 只有 {available} 个这样的终局")
        }
        MoreThanExist { count, skip, available, shape } => format!(
            "跳过 {skip} 个之后无法再生成 {count} 个终局：形状 {shape} 只有 {available} 个这样的终局"
        ),
        Level(level) => format!("难度应为 1、2 或 3，不能是 {level}"),
        Blanks { blanks, cells } => format!("一个盘面最多有 {cells} 个空格，不能是 {blanks} 个"),
        BoxBlanks { blanks, side } => format!("一宫最多有 {side} 个空格，不能是 {blanks} 个"),
        GradesOnly(shape) => {
            format!("形状 {shape} 没有难度分，请指定 easy、medium、hard、expert 或 extreme")
        }
        OtherGrade(needed, own) => {
            format!("最难的一步是{}的题目，难度是{}", technique(*needed), grade(*own))
        }
        NeverHardest(needed, shape) => {
            format!("形状 {shape} 不生成最难的一步是{}的题目", technique(*needed))
        }
        NoSuchScore { needs: Some(needed), .. } => {
            format!("难度分在这个范围内的题目，最难的一步不会是{}", technique(*needed))
        }
        NoSuchScore { lowest, highest, .. } => {
            format!("没有难度分为 {} 的题目", span(*lowest, *highest))
        }
        CrossedBlanks { least, most } => format!("空格数的下限（{least}）大于上限（{most}）"),
        BoxBlanksOverMost { each, side, most } => {
            format!("每宫 {each} 个空格，合计 {} 个，超过了上限 {most}", side * each)
        }
        TooFewBlanksForLevel3 { floor, most } => {
            format!("生成难度 3 的题目至少需要 {floor} 个空格，{most} 个不够")
        }
        TooManyBlanksForUnique { least, most } => {
            format!("有 {least} 个空格的题目不可能有唯一解；最多只能有 {most} 个")
        }
        BlanksAgainstSymmetry { least, most } => {
            format!("这种对称方式要成组挖空，空格数不可能在 {least} 到 {most} 之间")
        }
        SeedExhausted { found } => format!("这个种子只能生成 {found} 个这样的终局"),
        TooManyPuzzles { most } => format!("一次最多生成 {most} 道题"),
    }
}

fn misshapen(cause: &Misshapen) -> String {
    use Misshapen::*;
    match cause {
        NotAShape(name) => {
            format!("“{name}”不是盘面形状：请给出 3 到 25 的边长，如 16、8:4x2 或 7:none")
        }
        BoxSize { rows, columns, side } => format!("{rows}x{columns} 的宫不是 {side} 格"),
        UnsettledBoxes { side, names } => {
            format!("{side}x{side} 的宫没有公认的分法：请给出 {}", names.join(" 或 "))
        }
        WindowsWithoutSquares(shape) => format!("窗口数独需要正方形的宫，形状 {shape} 没有"),
        BadHouse { index, side } => {
            format!("下标 {index} 处的区域不是 0 到 {} 之间的 {side} 个不同的格", side * side - 1)
        }
        NoHouse => "这个形状没有任何区域".into(),
        TooLargeForVariant(shape) => {
            format!("形状 {shape} 太大：这类规则只适用于边长不超过 16 的盘面")
        }
        OnlyToGenerate(shape) => format!(
            "形状 {shape} 只用于生成题目（文本、图形或题目对象）；这些题目自带规则，其他任务无需指定变体"
        ),
        NotWholeGrids { bytes, each } => {
            format!("{bytes} 字节与所需的盘面数不符；每个盘面 {each} 字节")
        }
        RegionSize { region, cells, side } => {
            format!("分区 {region} 有 {cells} 格，应有 {side} 格")
        }
        SetValue(cell, value) => format!("{cell} 格的值是 {value}，但候选数集合只能是 0 到 511"),
        CellValue { cell, value, side } => {
            format!("{cell} 格的值是 {value}，但每格只能是 0 到 {side}")
        }
        ClueNotKept(cell, clue) => format!("盘面没有保留题目在 {cell} 的提示数 {clue}"),
        NotOneACell { array, found, cells } => {
            format!("{array} 有 {found} 项，而题目有 {cells} 格")
        }
    }
}

fn out_of_reach(OutOfReach { wanted, found, tried }: &OutOfReach) -> String {
    let minimal = if wanted.minimal { "极简" } else { "" };
    let symmetric = if wanted.symmetric { "对称" } else { "" };
    let unique = if wanted.is_just_unique() { "且有唯一解" } else { "" };
    let with = [
        wanted.level.map(|level| format!("难度为 {level}")),
        wanted.scores.map(|scores| match scores {
            (lowest, Some(highest)) => format!("难度分为 {}", span(lowest, highest)),
            (lowest, None) => format!("难度分不低于 {lowest}"),
        }),
        wanted.grade.map(|wanted| format!("难度为{}", grade(wanted))),
        wanted.needs.map(|needed| format!("最难的一步是{}", technique(needed))),
        Some(format!("有 {} 到 {} 个空格{unique}", wanted.least_blanks, wanted.most_blanks)),
    ];
    let with = listed(with.iter().flatten());
    format!("{with}的{minimal}{symmetric}题目太难生成：尝试 {tried} 次，得到 {found} 道")
}

fn span(lowest: Tenths, highest: Tenths) -> String {
    if lowest.0 == highest.0 { lowest.to_string() } else { format!("{lowest} 到 {highest}") }
}

fn failure(failure: &Failure) -> String {
    use Failure::*;
    match failure {
        Io(Action::Open, file, cause) => format!("无法打开{}：{}", quoted(file), system(cause)),
        Io(Action::Read, file, cause) => format!("无法读取{}：{}", quoted(file), system(cause)),
        Io(Action::Write, file, cause) => format!("无法写入{}：{}", quoted(file), system(cause)),
        Shrank(file) => format!("无法读取{}：文件在读取过程中变短了", quoted(file)),
        OutOfMemory => "内存不足".into(),
        Cancelled => "已被进度回调函数取消".into(),
        Stopped => "已停止".into(),
        Internal(Some(cause)) => format!("内部错误：{cause}"),
        Internal(None) => "内部错误：原因不明".into(),
        Unsolvable { puzzles: Portion { count, read, first }, clash: found, shape } => {
            let shape = shape.as_ref().map(|shape| format!("按形状 {shape}，")).unwrap_or_default();
            let whole =
                format!("{shape}{read} 道题中有 {count} 道无解；第一道在{}", position(first));
            found.iter().fold(whole, |whole, found| format!("{whole}，{}", clash(found)))
        }
        GivenUp(Portion { count, read, first }) => {
            format!("{read} 道题中有 {count} 道达到了工作量上限；第一道在{}", position(first))
        }
        EffortSpent => "搜索达到了工作量上限".into(),
        FailedFiles { count, files } => format!("{files} 个文件中有 {count} 个未通过"),
        Clashes { first, cells } => format!("{}；共有 {cells} 格冲突", clash(first)),
        AnswerLeftOut(cell) => format!("{cell} 的候选数中漏掉了正确答案"),
    }
}

/// The rarer errors keep the system's own words.
fn system(SystemError { kind, code, text }: &SystemError) -> String {
    use io::ErrorKind::*;
    // A sharing or lock violation, as when Excel has the file open.
    let is_in_use = cfg!(windows) && matches!(code, Some(32 | 33));
    let words = match kind {
        _ if is_in_use => "文件正被另一个程序使用",
        NotFound => "文件或文件夹不存在",
        PermissionDenied => "没有访问权限",
        StorageFull => "磁盘空间不足",
        QuotaExceeded => "超出了磁盘配额",
        FileTooLarge => "文件太大",
        ReadOnlyFilesystem => "磁盘是只读的",
        IsADirectory => "这是文件夹，不是文件",
        NotADirectory => "路径中有一部分不是文件夹",
        InvalidFilename => "文件名无效或太长",
        AlreadyExists => "文件已存在",
        ResourceBusy | ExecutableFileBusy => "文件或设备正在使用中",
        BrokenPipe => "管道的另一端已关闭",
        OutOfMemory => "内存不足",
        TimedOut => "操作超时",
        _ => return text.clone(),
    };
    code.map_or(words.into(), |code| format!("{words}（系统错误 {code}）"))
}

fn fault(fault: &Fault) -> String {
    use Fault::*;
    match fault {
        FirstDigit { found, wanted, student: None } => {
            format!("左上角的数字是 {found}，应为 {wanted}")
        }
        FirstDigit { found, wanted, student: Some(number) } => {
            format!("左上角的数字是 {found}，按学号 {number} 应为 {wanted}")
        }
        NoStudentNumber(text) => format!("“{text}”中没有学号，无法算出左上角的数字"),
        SeveralStudentNumbers(numbers) => {
            format!("无法确定学号是 {}，未检查左上角的数字", numbers.join(" 还是 "))
        }
        NoBlank => "盘面已经填满，不是题目".into(),
        NoAnswer => "这道题旁边没有答案".into(),
        NoPuzzle => "这个终局旁边没有题目".into(),
        InOtherFile { repeat, file } => {
            format!("{}（在{}中）", self::fault(repeat), quoted(file))
        }
        Clash(found) => clash(found),
        Broken(one) => format!("盘面违反了约束：{}", misstatement::clue(one)),
        OtherSize { cells, side } => format!("盘面有 {cells} 格，但题目是 {side}x{side} 的"),
        NotTheClue { cell, digit, clue } => format!("{cell} 是 {digit}，但题目给出的是 {clue}"),
        Unfinished { blanks } => format!("盘面还有 {blanks} 个空格"),
        Unsolvable(Some(found)) => format!("这道题无解：{}", clash(found)),
        Unsolvable(None) => "这道题无解".into(),
        WrittenBack { puzzle } => {
            format!("{}的题无解，这里是原样写回的", among_puzzles(puzzle))
        }
        ChangedClue { cell, digit, clue, puzzle } => {
            format!("{cell} 是 {digit}，但{}的题给出的是 {clue}", among_puzzles(puzzle))
        }
        NotMarked { cell, digit, puzzle } => {
            format!("{cell} 是 {digit}，但{}的候选数中没有它", among_puzzles(puzzle))
        }
        ChangedRegions { puzzle } => format!("分区与{}的题不同", among_puzzles(puzzle)),
        Repeat { earlier } => format!("这个终局与{}的终局重复", position(earlier)),
        RepeatedPuzzle { earlier } => format!("这道题与{}的题重复", position(earlier)),
        Renamed { earlier } => format!("这个终局与{}的终局只差数字置换", position(earlier)),
        Equivalent { earlier } => format!("这个终局与{}的终局等价", position(earlier)),
        RenamedSolution { earlier } => {
            format!("这道题的解与{}那道题的解只差数字置换", position(earlier))
        }
        EquivalentSolution { earlier } => {
            format!("这道题的解与{}那道题的解等价", position(earlier))
        }
        SeveralSolutions => "这道题有多个解".into(),
        Level { found, wanted } => format!("这道题的难度是 {found}，应为 {wanted}"),
        Blanks { found, least, most } => {
            format!("这道题有 {found} 个空格，应有 {least} 到 {most} 个")
        }
        BoxBlanks { block, found, least } => {
            format!("第 {} 宫有 {found} 个空格，应至少有 {least} 个", block + 1)
        }
        Count { found, wanted, is_file } => {
            let whole = if *is_file { "文件" } else { "数组" };
            format!("{whole}中有 {found} 个盘面，应有 {wanted} 个")
        }
        CountAgainst { grids, puzzles } => format!("盘面有 {grids} 个，题目却有 {puzzles} 道"),
        Format { column, departure: found } => format!("第 {column} 个字符处{}", departure(*found)),
    }
}

fn departure(departure: Departure) -> String {
    use Departure::*;
    let instead = |byte: u8, wanted: &str| {
        let found = match byte {
            b' ' => "空格符".into(),
            0x80.. => "汉字、全角符号等非 ASCII 字符".into(),
            _ => format!("“{}”", byte.escape_ascii()),
        };
        format!("是{found}；课程格式要求{wanted}")
    };
    match departure {
        ByteOrderMark => "有字节顺序标记（BOM）；课程格式要求以数字开头".into(),
        ExtraSpace => "多了一个空格符；课程格式要求这里是数字".into(),
        TrailingSpace => "是行末的空格符；课程格式要求行末没有空格符".into(),
        EmptyLine => "是空行；课程格式要求这里是一行数字".into(),
        ShortRow => "提前换行了；课程格式要求这一行还有数字".into(),
        NoDigit(byte) => instead(byte, "这里是数字"),
        NoSpace(byte) => instead(byte, "这里是一个空格符"),
        LongRow(byte) => instead(byte, "在这里换行"),
        NoEmptyLine(byte) => instead(byte, "盘面之间空一行"),
        MixedLineEnds => "的换行符与第一行不同；课程格式要求统一用 LF 或 CRLF".into(),
        LoneCarriageReturn => "缺少 CR 之后的 LF；课程格式要求用 LF 或 CRLF 换行".into(),
        EmptyLastLine => "是多余的空行；课程格式要求最后一个盘面之后没有空行".into(),
        ShortGrid => "文件就结束了；课程格式要求盘面完整".into(),
    }
}

fn verdict(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Pass => "通过",
        Verdict::Fail => "未通过",
        Verdict::Malformed => "格式有误",
        Verdict::Missing => "文件不存在",
        Verdict::Unreadable => "无法读取",
    }
}

pub(super) fn term(term: Term) -> &'static CStr {
    match term {
        Term::Technique(technique) => technique.row().chinese,
        Term::NoTechnique => c"无",
        Term::BeyondTechniques => c"超出这些技巧的范围",
        Term::UnknownTechnique => c"未知技巧",
        Term::Success => c"成功",
        Term::BadArgument => c"参数有误",
        Term::IoFailure => c"读写失败",
        Term::MalformedInput => c"输入格式有误",
        Term::UnsolvablePuzzle => c"题目无解",
        Term::LimitExceeded => c"超出限制",
        Term::InternalFault => c"内部错误",
        Term::Cancelled => c"已取消",
        Term::CheckFailed => c"检查未通过",
        Term::SeveralSolutions => c"有多个解",
        Term::EffortSpent => c"达到工作量上限",
        Term::UnknownStatus => c"未知状态",
    }
}

fn technique(technique: Technique) -> &'static str {
    term(Term::Technique(technique)).to_str().unwrap_or_default()
}

fn among_puzzles(puzzle: &Position) -> String {
    let source = if puzzle.line().is_some() { "题目文件" } else { "题目数组" };
    format!("{source}{}", position(puzzle))
}

fn position(position: &Position) -> String {
    match position {
        Position::Line(line) => format!("第 {line} 行"),
        Position::Index(index) => format!("下标 {index} 处"),
    }
}

fn clash(Clash { digit, unit: within, cells }: &Clash) -> String {
    let (number, kind) = unit(within);
    format!("盘面第 {number} {kind}的数字 {digit} 重复（{}）", listed(cells))
}

fn unit(unit: &Unit) -> (usize, &'static str) {
    match *unit {
        Unit::Row(number) => (number, "行"),
        Unit::Column(number) => (number, "列"),
        Unit::Box(number) => (number, "宫"),
        Unit::Region(number) => (number, "个分区"),
        Unit::Diagonal(number) => (number, "条对角线"),
        Unit::Window(number) => (number, "个窗口"),
        Unit::ImpliedWindow(number) => (number, "个隐含窗口"),
        Unit::House(number) => (number, "个区域"),
    }
}

/// Inside a sentence, where no spaces set a path apart.
fn quoted(file: &Name) -> String {
    match file {
        Name::Path(path) => format!("“{path}”"),
        _ => name(file).into(),
    }
}

fn listed(items: impl IntoIterator<Item: Display>) -> String {
    joined(items, "、")
}
