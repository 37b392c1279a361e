//! Hints and explanations in Simplified Chinese.

use super::misstatement::clue;
use super::phrases::grade;
use super::{clash, listed, technique, unit};
use crate::model::words::message::joined;
use crate::model::words::reasoning::{Area, Reasoning, numbered};

pub(in crate::model::words) fn reasoning(said: &Reasoning) -> String {
    use Reasoning::*;
    match said {
        List(items) => listed(items),
        Alternatives(items) => items.join(" 或 "),
        Areas(all) => listed(all.iter().map(area)),
        Is(cell, digit) | ItIs(cell, digit) => format!("{cell} 填 {digit}"),
        IsNot(cell, digit) => format!("{cell} 不填 {digit}"),
        OneIs(cells, digit) => format!("{cells} 中有一格填 {digit}"),
        NoneIs(cells, digit) => format!("{cells} 都不填 {digit}"),
        Because(fact, why) => format!("{fact}（{why}）"),

        OnlyDigit(fact) => format!("{fact}：这一格只剩这一个数字可填（唯一余数）"),
        OnlyPlace(fact, digit, at) => {
            let kind = if let Area::House(house) = at { unit(house).1 } else { "" };
            let kind = kind.trim_start_matches(['个', '条']);
            format!("{fact}：{}中只有这一格能填 {digit}（{kind}排除）", area(at))
        }
        LastBlank(fact, at) => format!("{fact}：这是{}的最后一个空格", area(at)),
        Argument(conclusion, clauses, used, kind) => {
            let name = technique(*used);
            let kind = kind.map(|kind| format!("，类型 {kind}")).unwrap_or_default();
            match numbered(clauses) {
                Some(lines) => format!("{conclusion}（{name}{kind}）：{lines}"),
                None => format!("{conclusion}：{}（{name}{kind}）", clauses.join("；")),
            }
        }
        Remove(removals) => {
            let each = removals.iter().map(|(digits, cells)| format!("{cells} 的候选数 {digits}"));
            format!("删去 {}", joined(each, "，以及 "))
        }
        LookAt(all) => {
            let gap = if let [Area::House(_), ..] = all[..] { "" } else { " " };
            format!("请看{gap}{}", listed(all.iter().map(area)))
        }
        Try(used, place) => format!("{}：{place}", technique(*used)),
        SomeWrongDigit(at) => format!("{}中有一个数字填错了", area(at)),
        WrongDigit(cell, digit) => format!("{cell} 中的 {digit} 填错了"),
        SomeMissingCandidate(at) => format!("{}中有一格删掉了正确的候选数", area(at)),
        MissingCandidate(cell, digit) => format!("{cell} 删掉了候选数 {digit}，而它正是答案"),

        DigitInHouses(own, digit, others) => format!("在{own}中，{digit} 只能填在{others}"),
        CellsHoldDigits(own, cells, digits) => format!("在{own}中，{cells} 只能填 {digits}"),
        DigitsInCells(own, digits, cells) => format!("在{own}中，{digits} 只能填在 {cells}"),
        LeavesOnePlace(lock, digit, house) => format!("{lock}，于是{house}中只剩一格能填 {digit}"),
        SharedPeer(house, digit, cells) => {
            format!("在{house}中，{digit} 只能填在 {cells}，每种情况都能排除它")
        }
        Finned(fin, fish) => format!("要么 {fin}（鳍），要么{fish}；两种情况都能排除它"),
        XyWing(pivot, [(x, a), (y, b)], z) => format!(
            "{pivot} 填 {x} 或 {y}；若填 {x}，则 {a} 填 {z}；若填 {y}，则 {b} 填 {z}；\
             所以同时看到 {a} 和 {b} 的格不能填 {z}"
        ),
        XyzWing(pivot, [(x, a), (y, b)], z) => format!(
            "{pivot} 填 {x}、{y} 或 {z}；若填 {x}，则 {a} 填 {z}；若填 {y}，则 {b} 填 {z}；\
             所以同时看到这三格的格不能填 {z}"
        ),
        TwoLocks(cells, [(digits, house), (others, other_house)]) => format!(
            "{cells} 只能填{house}的 {digits}，以及{other_house}的 {others}；\
             这些数字刚好填满各格，所以全都要用上"
        ),
        RemotePair(pair, [a, b]) => format!(
            "这些格交替填 {pair}，所以 {a} 填其中一个，{b} 填另一个；同时看到两类格的格两个都不能填"
        ),
        Colours(digit, [a, b]) => {
            format!("由只剩两处的各区域可知，{digit} 要么填在 {a}（A），要么填在 {b}（B）")
        }
        TwoWebs(first, [c, d]) => format!("{first}；同理，要么填在 {c}（C），要么填在 {d}（D）"),
        ColourSeesItself => "A 中有两格互相看到，所以 A 不成立".into(),
        SeesBothColours => "A 和 B 都能排除它".into(),
        ColourSeesWeb => "A 同时看到 C 和 D，所以 A 不成立".into(),
        ColoursMeet => "A 看到 C，所以 B 与 D 必有一个成立，而两者都能排除它".into(),

        CouldSwap(cells, pair) => {
            format!("若 {cells} 只填 {pair}，这两个数字就能互换，得到第二个解")
        }
        So(escapes) => format!("所以 {escapes}"),
        Grave(escapes) => format!(
            "必有 {escapes}，否则每个空格都只有两个候选数，每个候选数在所在的每个区域中都恰有两处，\
             题目就不会有唯一解"
        ),
        EachEscape => "每种情况都能排除它".into(),
        UsesUp(cells, digits, houses) => format!("连同 {cells}，正好用完{houses}中的 {digits}"),
        AtMostOne(pair, house, digits, cells) => {
            format!("所以这两格中至多一格填 {pair}；而在{house}中，{digits} 此外只能填在 {cells}")
        }
        FillsBoth(house, digit, cells) => {
            format!("而在{house}中，{digit} 只能填在 {cells}；这样两格就都被占满了")
        }
        Forced(houses, digit) => format!(
            "在{houses}中，{digit} 只能填在这几格，所以被删的候选数一旦成立，就会造成这种局面"
        ),

        HasAnotherDigit => "在这一格填别的数字".into(),
        UsesWhatGoes => "用到被删的候选数".into(),
        Aligned(base, witnesses, fails) => {
            let each = witnesses.iter().map(|(cell, own)| format!("{cell}（{}）", listed(own)));
            let witnesses = joined(each, "或 ");
            format!("{base} 的填法只要{fails}，就会出现重复的数字，或使 {witnesses}无数可填")
        }
        Obeys(cells, at, fails) => format!("{cells} 要满足 {}，没有哪种填法{fails}", area(at)),
        Leftovers(houses, whole, which, cages, equation, fails) => format!(
            "{houses}的和是 {whole}，{which}的虚线框之和是 {cages}；\
             所以 {equation}，没有哪种填法{fails}"
        ),
        CagesInside => "完全位于其中".into(),
        CagesReachingIn => "伸入其中".into(),
        CagesMostlyInside => "至少一半位于其中".into(),

        Cage(cells, sum, ways, point) => format!("虚线框 {cells} 的和 {sum} {ways}，{point}"),
        InNoWay => "已经无法凑出".into(),
        OnlyAs(sums) => format!("只能是 {sums}"),
        InWays(count) => format!("有 {count} 种组合"),
        NoFilling(fails) => format!("没有哪种填法{fails}"),
        MustHold(digit) => format!("所以框中必有 {digit}，无论填在框中哪一格都能排除它"),

        FirstLink(denial, claim) => format!("若 {denial}，则 {claim}"),
        NextLink(denial, claim) => format!("进而 {denial}，于是 {claim}"),
        LastDigit => "这一格只剩它".into(),
        LastPlace(at) | NoOtherPlace(at) => format!("{}只剩此处", area(at)),
        HoldOnly(cells, digits) => format!("{cells} 只含 {digits}"),
        ClosesLoop(first) => {
            format!("首尾相连成环，若 {first}，则沿环反向推导，两个方向都能排除它")
        }
        InAnyCase(fact) => format!("所以无论如何 {fact}"),
        EitherEnd(first, last) => format!("所以 {first} 与 {last} 必有一个成立，而两者都能排除它"),
        Suppose(fact) => format!("假设 {fact}"),
        AlreadySo(fact) => format!("假设 {fact}，结论已经成立"),
        Then(fact) => format!("进而 {fact}"),
        AndAlso(fact) => format!("同时 {fact}"),
        Since(fact) => format!("因为 {fact}"),
        Contradiction(cell, digit) => format!("但 {cell} 不可能既填 {digit} 又不填 {digit}"),
        CellNeedsDigit(cell) => format!("{cell} 总要填一个数字"),
        HouseNeedsDigit(at, digit) => format!("{}总要有一个 {digit}", area(at)),
        Trial => "搜索表明，这一格填别的数字都会无解".into(),

        Heading(line) => format!("第 {line} 行的题目"),
        Regions => "它的分区：".into(),
        Constraints(all) => format!("它的附加规则：\n  {}", joined(all.iter().map(clue), "\n  ")),
        Finished => "盘面已经填完。".into(),
        NoSolution(Some(found)) => format!("这道题无解：{}。", clash(found)),
        NoSolution(None) => "这道题无解。".into(),
        SeveralSolutions => "这道题有多个解，单靠推理无法完成。".into(),
        Stuck => "只用所列的技巧，无法再往下推。".into(),
        Score(figures, hardest) => {
            format!("难度分 {figures}，最难的技巧：{}。", technique(*hardest))
        }
        HardestAndScore(hardest, figures) => {
            let name = technique(*hardest);
            format!("最难的一步：{name}。按 Sudoku Explainer 自己的步骤，难度分 {figures}。")
        }
        HardestAndGrade(hardest, own) => {
            format!("最难的一步：{}。难度：{}。", technique(*hardest), grade(*own))
        }
    }
}

fn area(area: &Area) -> String {
    match area {
        Area::House(house) => format!("第 {} {}", unit(house).0, unit(house).1),
        Area::Cell(cell) => cell.to_string(),
        Area::Clue { chinese, at, .. } => format!("{at} 处的{chinese}"),
    }
}
