//! The positions of HoDoKu's regression library, which is not in the repository:
//! `SUDOKU_HODOKU=FILE cargo test --test suite hodoku -- --ignored --nocapture`.

use std::collections::BTreeSet;
use sudoku::Technique::{self, *};
use sudoku::{Options, Role, Shape, Step};

/// Each family that we have, by the starts of its codes.
const FAMILIES: &[(&str, &[&str], &[Technique])] = &[
    ("Full house", &["0000"], &[FullHouse]),
    ("Hidden single", &["0002"], &[HiddenSingle]),
    ("Naked single", &["0003"], &[NakedSingle]),
    ("Pointing", &["0100"], &[Pointing]),
    ("Claiming", &["0101"], &[Claiming]),
    ("Naked and locked pair", &["0110", "0200"], &[NakedPair]),
    ("Naked and locked triple", &["0111", "0201"], &[NakedTriple]),
    ("Naked quad", &["0202"], &[NakedQuad]),
    ("Hidden pair", &["0210"], &[HiddenPair]),
    ("Hidden triple", &["0211"], &[HiddenTriple]),
    ("Hidden quad", &["0212"], &[HiddenQuad]),
    ("X-Wing", &["0300"], &[XWing]),
    ("Swordfish", &["0301"], &[Swordfish]),
    ("Jellyfish", &["0302"], &[Jellyfish]),
    ("Finned X-Wing", &["0310"], &[FinnedXWing]),
    ("Finned Swordfish", &["0311:"], &[FinnedSwordfish]),
    ("Finned Jellyfish", &["0312:"], &[FinnedJellyfish]),
    ("Sashimi X-Wing", &["0320"], &[SashimiXWing]),
    ("Sashimi Swordfish", &["0321:"], &[SashimiSwordfish]),
    ("Sashimi Jellyfish", &["0322:"], &[SashimiJellyfish]),
    (
        "Siamese fish",
        &["03111", "03121", "03211", "03221"],
        &[FinnedSwordfish, FinnedJellyfish, SashimiSwordfish, SashimiJellyfish],
    ),
    ("Skyscraper", &["0400"], &[Skyscraper]),
    ("2-String Kite, and dual", &["0401", "0404"], &[TwoStringKite]),
    ("Empty rectangle, and dual", &["0402", "0405"], &[EmptyRectangle]),
    ("Turbot Fish", &["0403"], &[TurbotFish, Skyscraper, TwoStringKite]),
    ("Simple colouring", &["0500", "0501"], &[SimpleColouring]),
    ("Multi-colouring", &["0502", "0503"], &[MultiColouring]),
    (
        "Unique rectangle, types 1 to 6",
        &["0600", "0601", "0602", "0603", "0604", "0605"],
        &[UniqueRectangle],
    ),
    ("Hidden rectangle", &["0606"], &[HiddenRectangle]),
    ("Avoidable rectangle", &["0607", "0608"], &[AvoidableRectangle]),
    ("BUG", &["0610"], &[Bug]),
    ("X-Chain", &["0701"], &[XChain]),
    ("XY-Chain", &["0702"], &[XyChain]),
    ("Remote pair", &["0703"], &[RemotePair]),
    ("Continuous loop", &["0706"], &[ContinuousLoop]),
    ("AIC and discontinuous loop", &["0707", "0708"], &[Aic]),
    (
        "Grouped chain and loop",
        &["0709-1", "0710-1", "0710-2", "0711-1", "0711-2"],
        &[GroupedChain],
    ),
    (
        "ALS chain and loop",
        &["0709-2", "0710-3", "0710-4", "0711-3", "0711-4", "0903"],
        &[AlsChain],
    ),
    ("XY-Wing", &["0800"], &[XyWing]),
    ("XYZ-Wing", &["0801"], &[XyzWing]),
    ("W-Wing", &["0803"], &[WWing]),
    ("ALS-XZ", &["0901"], &[AlsXz]),
    ("ALS-XY-Wing", &["0902"], &[AlsXyWing]),
    ("Sue de Coq", &["1101"], &[SueDeCoq]),
];

type Candidates = BTreeSet<(usize, u8)>;

struct Case {
    givens: Vec<u8>,
    position: Vec<u8>,
    marks: Vec<u16>,
    removed: Candidates,
    placed: Candidates,
}

/// As in `713`: a digit, a row and a column.
fn candidates(text: &str) -> Candidates {
    let one = |group: &str| {
        let [digit, row, column] = [0, 1, 2].map(|index| group.as_bytes()[index] - b'0');
        (usize::from(9 * (row - 1) + column - 1), digit)
    };
    text.split_whitespace().map(one).collect()
}

impl Case {
    fn new(fields: &[&str]) -> Self {
        let (mut givens, mut position, mut is_given) = (Vec::new(), Vec::new(), true);
        for symbol in fields[3].chars() {
            if symbol != '+' {
                position.push(symbol.to_digit(10).unwrap_or(0) as u8);
                givens.push(position[givens.len()] * u8::from(is_given));
            }
            is_given = symbol != '+';
        }
        let mut marks = vec![0x1FF; 81];
        candidates(fields[4]).iter().for_each(|&(cell, digit)| marks[cell] &= !(1 << (digit - 1)));
        Self {
            givens,
            position,
            marks,
            removed: candidates(fields[5]),
            placed: candidates(fields[6]),
        }
    }

    fn steps(&self, techniques: &[Technique]) -> Vec<Step> {
        let options = Options::new().techniques(techniques).all_steps(true);
        Shape::default()
            .next_steps(&self.givens, &self.position, Some(&self.marks), &options)
            .unwrap()
    }

    fn is_done_by(&self, steps: &[Step]) -> bool {
        let is_gone = |&(cell, digit): &(usize, u8)| {
            steps
                .iter()
                .map(Step::after)
                .any(|(grid, marks)| grid[cell] != digit && marks[cell] >> (digit - 1) & 1 == 0)
        };
        let is_placed = |one| steps.iter().any(|step| step.candidates(Role::Place).contains(one));
        self.removed.iter().all(is_gone) && self.placed.iter().all(is_placed)
    }
}

#[test]
#[ignore = "needs the library's file"]
fn each_family_of_the_library_is_found() {
    let text = std::fs::read(std::env::var("SUDOKU_HODOKU").unwrap()).unwrap();
    let (text, mut faults) = (String::from_utf8_lossy(&text), Vec::new());
    println!("| Family | Cases | Found | By one step | False cases, not found |");
    for (name, codes, techniques) in FAMILIES {
        let (mut cases, mut found, mut by_one, mut false_cases) = (0, 0, 0, 0);
        for line in text
            .lines()
            .filter(|line| codes.iter().any(|code| line.starts_with(&format!(":{code}"))))
        {
            let fields = Vec::from_iter(line.split(':'));
            let case = Case::new(&fields);
            let steps = case.steps(techniques);
            if fields[1].ends_with("-x") {
                false_cases += 1;
                faults
                    .extend((!steps.is_empty()).then(|| format!("a false case is found: {line}")));
                continue;
            }
            cases += 1;
            found += usize::from(case.is_done_by(&steps));
            by_one += usize::from(steps.chunks(1).any(|step| case.is_done_by(step)));
            if !case.is_done_by(&steps) {
                println!("missed {line}");
            }
        }
        println!("| {name} | {cases} | {found} | {by_one} | {false_cases} |");
        faults
            .extend((cases == 0 || 100 * found < 95 * cases).then(|| format!("too few of {name}")));
    }
    assert!(faults.is_empty(), "{faults:#?}");
}
