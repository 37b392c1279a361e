//! The errors of puzzles that state their rules, in Chinese.

use crate::model::constraints::takes::{Cells, Unsound};
use crate::model::words::caller::{Caller, Setting};
use crate::model::words::message::Square;
use crate::model::words::misstatement::{Clue, Misstatement};
use std::fmt::Display;
use std::ops::RangeInclusive;

pub(super) fn clue(Clue { chinese, numbers, cells, .. }: &Clue) -> String {
    let numbers = if numbers.is_empty() { String::new() } else { format!("（{numbers}）") };
    format!("{cells}{}{chinese}{numbers}", if cells.is_empty() { "" } else { " 处的" })
}

pub(super) fn misstatement(said: &Misstatement, caller: Caller) -> String {
    use Misstatement::*;
    let format = |name| caller.choice(Setting::Format, name);
    match said {
        Lacking(name) => format!("不支持规则“{name}”"),
        Unsound(one, why) => format!("{}{}", clue(one), unsound(why, one.side)),
        Side(side) => format!("自带规则的题目边长应为 3 到 16，不能是 {side}"),
        Outside { cell, side } => format!("{cell} 在 {side}x{side} 的盘面之外"),
        NotACell(text) => format!("“{text}”不是格的名称，应形如 R2C4"),
        NotAnIssCell(text) => format!("“{text}”不是格的名称，应形如 R2C4；r10c16 写作 RaCg"),
        NotARow(text) => format!("“{text}”不是行或列的名称，应形如 R2 或 C4"),
        NotANumber(text) => format!("“{text}”不是可以用在这里的数"),
        NoSlant(cell) => format!("没有从 {cell} 开始的小杀手斜线"),
        BentPill => "多位数箭头的每一位须在前一位的右方、下方或右下方".into(),
        Twice(name) => format!("一道题只能有一个 {name}"),
        SamePlace(one) => format!("这条提示的位置已有另一条：{}", clue(one)),
        MapLength(cells) => format!("分区图应有 {cells} 格"),
        KillerLength(cells) => format!("写成一行的杀手数独应有 81 格，这里是 {cells} 格"),
        NoSum(cell) => format!("这道杀手数独的 {cell} 既不是和，也不指向任何和"),
        TwoSums(cell) => format!("{cell} 所在的虚线框中，各格给出的和不一致"),
        Json { line, column } => format!("f-puzzles 的 JSON 在其第 {line} 行第 {column} 个字符处损坏"),
        BadKey(key) => format!("缺少“{key}”，或其写法与 f-puzzles 不符"),
        DamagedLink => "这个链接已损坏或不完整".into(),
        ShortLink => "这个链接不含题目，只有供网站查找的名称；请改用 f-puzzles 的长链接".into(),
        DrawingsOnly => "SudokuPad 自己的链接只保存图形，不保存规则；请改用 f-puzzles 链接".into(),
        TooLong { mebibytes } => format!("题目的文本解压后超过了 {mebibytes} MiB 的上限"),
        TooManyConstraints(most) => format!("题目的约束超过了 {most} 条的上限"),
        NoFormat => "这一行像是一条规则；规则只能写成 ISS 文本（.Cage~12~R1C1~R1C2）、单行杀手数独，或 f-puzzles 的 JSON 或链接，且须独占所在的行".into(),
        Unwanted => format!("这道题自带规则或形状；可以求解、计数、检查、转换、绘制、评级和讲解，但不能当作普通盘面{}", caller.puzzle_reader().map(|call| format!("；可用 {call} 读取")).unwrap_or_default()),
        CannotHold { format: name, clue: one } => format!("{} 无法表示这条约束：{}", format(name), clue(one)),
        NoRows => "ISS 文本和链接无法表示没有行和列的形状".into(),
        RulesLost => format!("这种格式会丢失题目的规则；请用 {} 或 {}", format("iss"), format("link")),
    }
}

fn unsound(why: &Unsound, side: usize) -> String {
    match why {
        Unsound::NumberCount { found, wanted } => {
            format!("应有 {} 个数，却有 {found} 个", range(wanted))
        }
        Unsound::Number { found, wanted } => format!("的数应为 {}，却是 {found}", range(wanted)),
        Unsound::CellCount { found, wanted } => {
            format!("应有 {} 格，却有 {found} 格", range(wanted))
        }
        Unsound::OutsideGrid(cell) => {
            format!("含有编号为 {cell} 的格，它在 {side}x{side} 的盘面之外")
        }
        Unsound::CellTwice(cell) => format!("两次含有 {}", Square::new(*cell, side)),
        Unsound::Misplaced(cells) => match cells {
            Cells::Edge => "须位于有公共边的两格之间",
            Cells::Corner => "须逐行列出一个顶点周围的四格",
            Cells::Halves => "须由格数相同的两部分组成",
            Cells::Straight => "须按顺序列出一整行或一整列",
            Cells::Slant => "须按顺序列出一整条斜线",
            _ => "不能位于这些格上",
        }
        .into(),
    }
}

fn range(range: &RangeInclusive<impl Display + PartialEq>) -> String {
    let (least, most) = (range.start(), range.end());
    if least == most { least.to_string() } else { format!("{least} 到 {most}") }
}
