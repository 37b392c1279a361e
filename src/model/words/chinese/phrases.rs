//! Pieces of Chinese that several topics use.

use crate::model::difficulty::Difficulty;
use crate::model::words::name::{Name, Role};

pub(super) fn name(name: &Name) -> &str {
    match name {
        Name::Path(path) => path,
        Name::Standard(Role::Input) => "标准输入",
        Name::Standard(Role::Output) => "标准输出",
        Name::Text => "文本",
    }
}

pub(super) fn grade(grade: Difficulty) -> &'static str {
    ["简单", "中等", "困难", "专家", "极难"][grade as usize]
}
