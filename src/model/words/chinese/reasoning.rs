//! Hints and explanations in Simplified Chinese.

use super::{clash, listed, technique, unit};
use crate::model::words::message::{Unit, joined};
use crate::model::words::reasoning::*;

pub(in crate::model::words) fn reasoning(said: &Reasoning) -> String {
    use Reasoning::*;
    match said {
        Single(entry, Last::Digit) => {
            format!("{}：这一格只剩这一个数字可填（唯一余数）", is(entry))
        }
        Single(entry, Last::Place(within)) => {
            let kind = unit(within).1;
            format!("{}：{}中只有这一格能填 {}（{kind}排除）", is(entry), house(within), entry.1)
        }
        LastBlank(entry, within) => format!("{}：这是{}的最后一个空格", is(entry), house(within)),
        Step(step) => argument(step),
        LookAtUnits(within) => format!("请看{}", houses(within)),
        LookAtCells(cells) => format!("请看 {}", listed(cells)),
        Try(used, place) => format!("{}：{}", technique(*used), reasoning(place)),
        SomeWrongDigit(within) => format!("{}中有一个数字填错了", house(within)),
        WrongDigit(Entry(cell, digit)) => format!("{cell} 中的 {digit} 填错了"),
        SomeMissingCandidate(within) => format!("{}中有一格删掉了正确的候选数", house(within)),
        MissingCandidate(Entry(cell, digit)) => {
            format!("{cell} 删掉了候选数 {digit}，而它正是答案")
        }
        Finished => "盘面已经填完。".into(),
        Heading { line } => format!("第 {line} 行的题目"),
        NoSolution(Some(found)) => format!("这道题无解：{}。", clash(found)),
        NoSolution(None) => "这道题无解。".into(),
        SeveralSolutions => "这道题有多个解，单靠推理无法完成。".into(),
        Score { figures, hardest } => {
            format!("难度分 {figures}，最难的技巧：{}。", technique(*hardest))
        }
    }
}

fn argument(step: &Argument) -> String {
    let conclusion = match &step.conclusion {
        Conclusion::Place(entry) => is(entry),
        Conclusion::Remove(removals) => {
            let each = removals
                .iter()
                .map(|(digits, cells)| format!("{} 的候选数 {}", listed(cells), listed(digits)));
            format!("删去 {}", joined(each, "，以及 "))
        }
    };
    let kind = step.uniqueness_type.map(|kind| format!("，类型 {kind}")).unwrap_or_default();
    format!("{conclusion}：{}（{}{kind}）", reason(&step.reason), technique(step.technique))
}

fn reason(why: &Reason) -> String {
    use Reason::*;
    let each = |branches: &[Branch]| joined(branches.iter().map(branch), "；");
    match why {
        DigitsInUnits { within, digits, across } => {
            format!("在{}中，{} 只能填在{}", houses(within), listed(digits), houses(across))
        }
        CellsHoldDigits(Subset { unit: within, cells, digits }) => {
            format!("在{}中，{} 只能填 {}", house(within), listed(cells), listed(digits))
        }
        DigitsInCells(Subset { unit: within, cells, digits }) => {
            format!("在{}中，{} 只能填在 {}", house(within), listed(digits), listed(cells))
        }
        Direct { lock, digit, unit: within } => {
            format!("{}，于是{}中只剩一格能填 {digit}", reason(lock), house(within))
        }
        Wing { pivot, cases: [(x, a), (y, b)], shared: z, pivot_may_be_shared } => {
            let cases = format!("若填 {x}，则 {a} 填 {z}；若填 {y}，则 {b} 填 {z}");
            match pivot_may_be_shared {
                false => format!(
                    "{pivot} 填 {x} 或 {y}；{cases}；所以同时看到 {a} 和 {b} 的格不能填 {z}"
                ),
                true => {
                    format!("{pivot} 填 {x}、{y} 或 {z}；{cases}；所以同时看到这三格的格不能填 {z}")
                }
            }
        }
        Loop { cells, digits, escapes, then: next } => format!(
            "若 {} 只填 {}，这两个数字就能互换，得到第二个解；所以 {}{}",
            listed(cells),
            listed(digits),
            joined(escapes.iter().map(is), " 或 "),
            then(next)
        ),
        Grave { escapes, then: next } => format!(
            "必有 {}，否则每个空格都只有两个候选数，每个候选数在所在的行、列、宫中都恰有两处，\
             题目就不会有唯一解{}",
            joined(escapes.iter().map(is), " 或 "),
            then(next)
        ),
        Aligned { base, witnesses } => format!(
            "{} 的填法只要用到被删的候选数，就会出现重复的数字，或使 {}无数可填",
            listed(base),
            joined(
                witnesses.iter().map(|(cell, digits)| format!("{cell}（{}）", listed(digits))),
                "或 "
            )
        ),
        OneEndIsTrue { branch: chain, end } => format!(
            "{}；所以 {} 与 {} 必有一个成立，而两者都能排除它",
            branch(chain),
            is(&chain.entry),
            is(end)
        ),
        Cycle(chain) => format!(
            "{}，首尾相连成环；若 {}，则沿环反向推导；两个方向都能排除它",
            branch(chain),
            is(&chain.entry)
        ),
        Contradiction { branch: chain, about: Entry(cell, digit) } => {
            format!("{}；但 {cell} 不可能既填 {digit} 又不填 {digit}", branch(chain))
        }
        EitherWay(branches) => each(branches),
        EachDigit { cell, branches } => format!("{cell} 总要填一个数字；{}", each(branches)),
        EachPlace { digit, unit: within, branches } => {
            format!("{}总要有一个 {digit}；{}", house(within), each(branches))
        }
    }
}

fn then(next: &Then) -> String {
    match next {
        Then::Nothing => String::new(),
        Then::SeesAll => "；每种情况都能排除它".into(),
        Then::Naked(Subset { unit: within, cells, digits }) => {
            format!("；连同 {}，正好用完{}中的 {}", listed(cells), house(within), listed(digits))
        }
        Then::Hidden(Subset { unit: within, cells, digits }, pair) => format!(
            "；所以这两格中至多一格填 {}；而在{}中，{} 此外只能填在 {}",
            joined(pair, " 或 "),
            house(within),
            listed(digits),
            listed(cells)
        ),
        Then::Conjugate(Subset { unit: within, cells, digits }) => format!(
            "；而在{}中，{} 只能填在 {}；这样两格就都被占满了",
            house(within),
            listed(digits),
            joined(cells, " 或 ")
        ),
    }
}

fn branch(Branch { entry, is_true, moves }: &Branch) -> String {
    let told = |next: &Move| match next {
        Move::True(entry, Last::Digit) => format!("{}（这一格只剩它）", is(entry)),
        Move::True(entry, Last::Place(within)) => {
            format!("{}（{}只剩此处）", is(entry), house(within))
        }
        Move::False(entry, None) => is_not(entry),
        Move::False(entry, Some(by)) => format!("{}（因为 {}）", is_not(entry), is(by)),
        Move::Inner(step) => format!("[{}]", argument(step)),
    };
    let further = |(next, follows): &(Move, bool)| {
        format!("，{} {}", if *follows { "进而" } else { "同时" }, told(next))
    };
    let consequences = match &moves[..] {
        [] => "结论已经成立".into(),
        [(first, _), rest @ ..] => {
            format!("则 {}{}", told(first), joined(rest.iter().map(further), ""))
        }
    };
    format!("若 {}，{consequences}", if *is_true { is(entry) } else { is_not(entry) })
}

fn is(Entry(cell, digit): &Entry) -> String {
    format!("{cell} 填 {digit}")
}

fn is_not(Entry(cell, digit): &Entry) -> String {
    format!("{cell} 不填 {digit}")
}

fn house(within: &Unit) -> String {
    let (number, kind) = unit(within);
    format!("第 {number} {kind}")
}

fn houses(within: &[Unit]) -> String {
    listed(within.iter().map(house))
}
