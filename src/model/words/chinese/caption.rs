//! The words on a sheet, in Simplified Chinese.

use crate::model::difficulty::Difficulty;
use crate::model::words::caption::{About, Caption};
use crate::model::words::message::joined;

pub(in crate::model::words) fn caption(caption: &Caption) -> String {
    match caption {
        Caption::Answers => "答案".into(),
        Caption::Cages(before) => format!("{before}虚线框内的数字互不相同，其和等于框角的数。"),
        Caption::Key { chinese, is_outside, detail, .. } => {
            let name = format!("{}{chinese}", if *is_outside { "盘外提示：" } else { "" });
            if detail.is_empty() { name } else { format!("{name}（{detail}）") }
        }
        Caption::Rule(rule) => {
            let names = [
                "每行",
                "每列",
                "每宫",
                "每个粗线分区",
                "每条对角线",
                "每个灰色窗口",
                "每组同号的格",
            ];
            let houses = joined(rule.houses(names), "、");
            format!("{houses}都填入 {}，不能重复。", joined(rule.runs(" 到 "), " 和 "))
        }
        Caption::Entry(number, about) => {
            let about = match about {
                About::Nothing => return format!("第 {number} 题"),
                About::Graded(Difficulty::Easy) => "简单",
                About::Graded(Difficulty::Medium) => "中等",
                About::Graded(Difficulty::Hard) => "困难",
                About::Graded(Difficulty::Expert) => "专家",
                About::Graded(Difficulty::Extreme) => "极难",
                About::Clues(clues) => &format!("{clues} 个提示数"),
                About::NoSolution => "无解",
                About::SeveralSolutions => "多解",
                About::GivenUp => "已达工作量上限",
            };
            format!("第 {number} 题（{about}）")
        }
    }
}
