//! Why a sheet is not drawn, in Simplified Chinese.

use super::phrases::name;
use crate::model::words::caller::{Caller, Setting};
use crate::model::words::unprintable::{Licence, Unprintable};

pub(super) fn unprintable(cause: &Unprintable, caller: Caller) -> String {
    use Unprintable::*;
    let shown = |character: &char| format!("U+{:04X}", u32::from(*character));
    match cause {
        PerPage(count) => format!("每页应为 1、2、4、6、9 或 12 个盘面，不能是 {count}"),
        Count { most } => format!("这种尺寸的盘面，一次能排 1 到 {most} 个"),
        Full { most } => format!("这本书只能再排 {most} 个这种尺寸的盘面"),
        Paper => format!(
            "{} 应为 a3、a4、a5、a6、b5、letter、legal，或 6x9in、148x210mm 这样的尺寸，边长 2 到 200 英寸",
            caller.option(Setting::PaperSize)
        ),
        Binding => format!(
            "{} 应为 0.25in 或 6mm 这样的长度，且不超过纸宽的一半",
            caller.option(Setting::Binding)
        ),
        NoRoom { side } => format!("{side}x{side} 的盘面会太小；请换用更大的纸，或每页少排几个"),
        NotABook => "一本书至少要有一章，格式应为 PDF 或 SVG".into(),
        LongTitle { most } => format!("标题最多 {most} 个字符"),
        Character(one) => format!("标题中的 {} 无法正确显示；SVG 支持的文字比 PDF 多", shown(one)),
        NoFontFor(one) => {
            format!(
                "找不到含有“{one}”（{}）及其余文字且允许嵌入的字体；请用 {} 指定字体",
                shown(one),
                caller.option(Setting::Font)
            )
        }
        NotAFont(file) => {
            format!("{} 不是含有轮廓的 TrueType 或 OpenType 文件；不支持 WOFF", name(file))
        }
        Forbidden(file, licence) => {
            let bar = match licence {
                Licence::NoEmbedding => "不允许嵌入",
                Licence::OnlyBitmaps => "只允许嵌入位图，而 PDF 需要轮廓",
                Licence::OnlyWhole => "只允许完整嵌入，而 PDF 只取所需的字形",
            };
            format!("字体 {} 的嵌入权限{bar}", name(file))
        }
        FontLacks(file, one) => format!("字体 {} 中没有“{one}”（{}）", name(file), shown(one)),
        BadOutline(file, one) => {
            format!("字体 {} 中“{one}”（{}）的轮廓已损坏或过于复杂", name(file), shown(one))
        }
        Solutions => "解的列表只能写成文本".into(),
    }
}
