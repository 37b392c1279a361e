//! Hints and explanations in Simplified Chinese.

use super::misstatement::clue;
use super::phrases::grade;
use super::{clash, listed, technique, unit};
use crate::model::words::message::{Square, joined};
use crate::model::words::reasoning::*;

pub(in crate::model::words) fn reasoning(said: &Reasoning) -> String {
    use Reasoning::*;
    match said {
        Single(entry, Last::Digit) => {
            format!("{}：这一格只剩这一个数字可填（唯一余数）", is(entry))
        }
        Single(entry, Last::Place(within)) => {
            let kind = if let Area::House(house) = within { unit(house).1 } else { "" };
            format!(
                "{}：{}中只有这一格能填 {}（{}排除）",
                is(entry),
                area(within),
                entry.1,
                kind.trim_start_matches(['个', '条'])
            )
        }
        LastBlank(entry, within) => format!("{}：这是{}的最后一个空格", is(entry), area(within)),
        Step(step) => argument(step),
        LookAt(within) => {
            let gap = if let [Area::House(_), ..] = within[..] { "" } else { " " };
            format!("请看{gap}{}", areas(within))
        }
        Try(used, place) => format!("{}：{}", technique(*used), reasoning(place)),
        SomeWrongDigit(within) => format!("{}中有一个数字填错了", area(within)),
        WrongDigit(Entry(cell, digit)) => format!("{cell} 中的 {digit} 填错了"),
        SomeMissingCandidate(within) => format!("{}中有一格删掉了正确的候选数", area(within)),
        MissingCandidate(Entry(cell, digit)) => {
            format!("{cell} 删掉了候选数 {digit}，而它正是答案")
        }
        Finished => "盘面已经填完。".into(),
        Heading { line } => format!("第 {line} 行的题目"),
        Regions => "它的分区：".into(),
        Constraints(all) => format!(
            "它的附加规则：{}",
            joined(all.iter().map(|one| format!("\n  {}", clue(one))), "")
        ),
        NoSolution(Some(found)) => format!("这道题无解：{}。", clash(found)),
        NoSolution(None) => "这道题无解。".into(),
        SeveralSolutions => "这道题有多个解，单靠推理无法完成。".into(),
        Stuck => "只用所列的技巧，无法再往下推。".into(),
        Score { figures, hardest } => {
            format!("难度分 {figures}，最难的技巧：{}。", technique(*hardest))
        }
        Hardest(hardest, Ok(figures)) => {
            format!(
                "最难的一步：{}。按 Sudoku Explainer 自己的步骤，难度分 {figures}。",
                technique(*hardest)
            )
        }
        Hardest(hardest, Err(own)) => {
            format!("最难的一步：{}。难度：{}。", technique(*hardest), grade(*own))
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
    let (name, clauses) = (technique(step.technique), clauses(step));
    match numbered(&clauses) {
        Some(lines) => format!("{conclusion}（{name}{kind}）：{lines}"),
        None => format!("{conclusion}：{}（{name}{kind}）", clauses.join("；")),
    }
}

fn clauses(step: &Argument) -> Vec<String> {
    match (&step.reason, &step.conclusion) {
        (Reason::Alternation { links, is_loop }, _) => alternation(links, *is_loop),
        (Reason::Branches(branches, proof), _) => {
            let each = branches.iter().flat_map(branch);
            match proof {
                Proof::Contradiction(Entry(cell, digit)) => {
                    each.chain([format!("但 {cell} 不可能既填 {digit} 又不填 {digit}")]).collect()
                }
                Proof::EitherWay => each.collect(),
                Proof::Each(Entry(cell, _), Last::Digit) => {
                    [format!("{cell} 总要填一个数字")].into_iter().chain(each).collect()
                }
                Proof::Each(Entry(_, digit), Last::Place(within)) => {
                    [format!("{}总要有一个 {digit}", area(within))]
                        .into_iter()
                        .chain(each)
                        .collect()
                }
            }
        }
        (why, Conclusion::Place(_)) => vec![reason(why, "在这一格填别的数字")],
        (why, Conclusion::Remove(_)) => vec![reason(why, "用到被删的候选数")],
    }
}

/// `fails` is what a way to fill some cells would do to go against the conclusion.
fn reason(why: &Reason, fails: &str) -> String {
    use Reason::*;
    match why {
        DigitInAreas { within, digit, across } => {
            format!("在{}中，{digit} 只能填在{}", areas(within), areas(across))
        }
        CellsHoldDigits(Subset { within, cells, digits }) => {
            format!("在{}中，{} 只能填 {}", areas(within), listed(cells), listed(digits))
        }
        DigitsInCells(Subset { within, cells, digits }) => {
            format!("在{}中，{} 只能填在 {}", areas(within), listed(digits), listed(cells))
        }
        Direct { lock, digit, area: within } => {
            format!("{}，于是{}中只剩一格能填 {digit}", reason(lock, fails), area(within))
        }
        SharedPeer(Subset { within, cells, digits }) => {
            format!(
                "在{}中，{} 只能填在 {}，每种情况都能排除它",
                areas(within),
                listed(digits),
                one_of(cells)
            )
        }
        Finned { fish, fins } => {
            format!("要么 {}（鳍），要么{}；两种情况都能排除它", claim(fins), reason(fish, fails))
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
            "若 {} 只填 {}，这两个数字就能互换，得到第二个解{}",
            listed(cells),
            listed(digits),
            then(next, &format!("；所以 {}", joined(escapes.iter().map(is), " 或 ")))
        ),
        Grave { escapes, then: next } => format!(
            "必有 {}，否则每个空格都只有两个候选数，每个候选数在所在的每个区域中都恰有两处，\
             题目就不会有唯一解{}",
            joined(escapes.iter().map(is), " 或 "),
            then(next, "")
        ),
        Aligned { base, witnesses } => format!(
            "{} 的填法只要{fails}，就会出现重复的数字，或使 {}无数可填",
            listed(base),
            joined(
                witnesses.iter().map(|(cell, digits)| format!("{cell}（{}）", listed(digits))),
                "或 "
            )
        ),
        RemotePair { pair, web: [one, other] } => format!(
            "这些格交替填 {}，所以 {} 填其中一个，{} 填另一个；同时看到两类格的格两个都不能填",
            listed(pair),
            listed(one),
            listed(other)
        ),
        Colours { digit, web, other, is_a_colour } => {
            let either = |[one, other]: &[Vec<Square>; 2], [a, b]: [char; 2]| {
                format!("要么填在 {}（{a}），要么填在 {}（{b}）", listed(one), listed(other))
            };
            let more = other.iter().map(|other| format!("；同理，{}", either(other, ['C', 'D'])));
            let point = match (other, is_a_colour) {
                (None, true) => "A 中有两格互相看到，所以 A 不成立",
                (None, false) => "A 和 B 都能排除它",
                (Some(_), true) => "A 同时看到 C 和 D，所以 A 不成立",
                (Some(_), false) => "A 看到 C，所以 B 与 D 必有一个成立，而两者都能排除它",
            };
            format!(
                "由只剩两处的各区域可知，{digit} {}{}；{point}",
                either(web, ['A', 'B']),
                joined(more, "")
            )
        }
        TwoLocks { cells, locks } => {
            let [one, other] = locks
                .each_ref()
                .map(|lock| format!("{}的 {}", areas(&lock.within), listed(&lock.digits)));
            format!(
                "{} 只能填{one}，以及{other}；这些数字刚好填满各格，所以全都要用上",
                listed(cells)
            )
        }
        Cage { cells, total, sets, needed } => {
            let ways = match sets.len() {
                0 => "已经无法凑出".into(),
                1..=MOST_SETS => {
                    format!("只能是 {}", joined(sets.iter().map(|set| joined(set, "+")), " 或 "))
                }
                many => format!("有 {many} 种组合"),
            };
            let point = match needed {
                Some(digit) => format!("所以框中必有 {digit}，无论填在框中哪一格都能排除它"),
                None => format!("没有哪种填法{fails}"),
            };
            format!("虚线框 {} 的和 {total} {ways}，{point}", joined(cells, " "))
        }
        Leftovers { houses, whole, cages, innies, outies } => {
            let [inside, outside] = [innies, outies].map(|cells| joined(cells, " + "));
            let (which, sum) = match (&innies[..], &outies[..]) {
                (_, []) => ("完全位于其中", format!("{inside} = {}", whole - cages)),
                ([], _) => ("伸入其中", format!("{outside} = {}", cages - whole)),
                _ => (
                    "至少一半位于其中",
                    format!("{inside} - {} = {}", joined(outies, " - "), whole - cages),
                ),
            };
            format!(
                "{}的和是 {whole}，{which}的虚线框之和是 {cages}；所以 {sum}，没有哪种填法{fails}",
                areas(houses)
            )
        }
        Clue(rule, cells) => {
            format!("{} 要满足 {}，没有哪种填法{fails}", listed(cells), area(rule))
        }
        Trial => "搜索表明，这一格填别的数字都会无解".into(),
        Alternation { .. } | Branches(..) => String::new(),
    }
}

/// `escapes` tells that one of those is true.
fn then(next: &Then, escapes: &str) -> String {
    match next {
        Then::Nothing => escapes.into(),
        Then::SeesAll => format!("{escapes}；每种情况都能排除它"),
        Then::Naked(Subset { within, cells, digits }) => {
            format!(
                "{escapes}；连同 {}，正好用完{}中的 {}",
                listed(cells),
                areas(within),
                listed(digits)
            )
        }
        Then::Hidden(Subset { within, cells, digits }, pair) => format!(
            "{escapes}；所以这两格中至多一格填 {}；而在{}中，{} 此外只能填在 {}",
            joined(pair, " 或 "),
            areas(within),
            listed(digits),
            listed(cells)
        ),
        Then::Conjugate(Subset { within, cells, digits }) => format!(
            "{escapes}；而在{}中，{} 只能填在 {}；这样两格就都被占满了",
            areas(within),
            listed(digits),
            one_of(cells)
        ),
        Then::Forced(within, digit) => {
            format!(
                "；在{}中，{digit} 只能填在这几格，所以被删的候选数一旦成立，就会造成这种局面",
                areas(within)
            )
        }
    }
}

fn alternation(links: &[Either], is_loop: bool) -> Vec<String> {
    let told = |(index, Either { ends: [from, to], last, set }): (usize, &Either)| {
        let why = match (set, last) {
            (Some((cells, digits)), _) => format!("{} 只含 {}", listed(cells), listed(digits)),
            (None, Last::Digit) => "这一格只剩它".into(),
            (None, Last::Place(within)) => format!("{}只剩此处", area(within)),
        };
        let (opening, link) = if index == 0 { ("若", "则") } else { ("进而", "于是") };
        format!("{opening} {}，{link} {}（{why}）", denial(from), claim(to))
    };
    let (first, last) = (&links[0].ends[0], &links[links.len() - 1].ends[1]);
    let ending = match is_loop {
        true => format!("首尾相连成环，若 {}，则沿环反向推导，两个方向都能排除它", claim(first)),
        false if first == last && first.0.len() == 1 => format!("所以无论如何 {}", claim(first)),
        false => format!("所以 {} 与 {} 必有一个成立，而两者都能排除它", claim(first), claim(last)),
    };
    links.iter().enumerate().map(told).chain([ending]).collect()
}

fn branch(Branch { entry, is_true, moves }: &Branch) -> Vec<String> {
    let told = |next: &Move| match next {
        Move::True(entry, Last::Digit) => format!("{}（这一格只剩它）", is(entry)),
        Move::True(entry, Last::Place(within)) => {
            format!("{}（{}只剩此处）", is(entry), area(within))
        }
        Move::False(entry, None) => is_not(entry),
        Move::False(entry, Some(by)) => format!("{}（因为 {}）", is_not(entry), is(by)),
        Move::Inner(step) => argument(step),
    };
    let each = moves.iter().map(|(next, follows)| {
        format!("{} {}", if *follows { "进而" } else { "同时" }, told(next))
    });
    let assumed = if *is_true { is(entry) } else { is_not(entry) };
    let opening = format!("假设 {assumed}{}", if moves.is_empty() { "，结论已经成立" } else { "" });
    [opening].into_iter().chain(each).collect()
}

fn is(Entry(cell, digit): &Entry) -> String {
    format!("{cell} 填 {digit}")
}

fn is_not(Entry(cell, digit): &Entry) -> String {
    format!("{cell} 不填 {digit}")
}

fn claim(Claim(cells, digit): &Claim) -> String {
    format!("{} {}填 {digit}", listed(cells), if cells.len() > 1 { "中有一格" } else { "" })
}

fn denial(Claim(cells, digit): &Claim) -> String {
    format!("{} {}不填 {digit}", listed(cells), if cells.len() > 1 { "都" } else { "" })
}

fn one_of(cells: &[Square]) -> String {
    joined(cells, " 或 ")
}

fn area(area: &Area) -> String {
    match area {
        Area::House(house) => format!("第 {} {}", unit(house).0, unit(house).1),
        Area::Cell(cell) => cell.to_string(),
        Area::Clue { chinese, at, .. } => format!("{at} 处的{chinese}"),
    }
}

fn areas(areas: &[Area]) -> String {
    listed(areas.iter().map(area))
}
