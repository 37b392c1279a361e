//! The human techniques: sound, all in use, and blind to how a puzzle is laid out.

use std::collections::BTreeMap;
use sudoku::{Grid, Hint, Language, Options, Technique};

fn hard_puzzles(count: usize) -> Vec<Grid> {
    let mut puzzles = vec![Grid::EMPTY; count];
    sudoku::generate_grids(&mut puzzles, &Options::new().level(3).minimal(true).seed(1)).unwrap();
    puzzles
}

/// Follows the hints as a game would.
fn hints(puzzle: &Grid) -> impl Iterator<Item = Hint> {
    let (mut cells, mut marks) = (*puzzle.cells(), puzzle.candidates());
    std::iter::from_fn(move || {
        let hint = Grid::new(cells).unwrap().hint(Some(&marks)).unwrap()?;
        if let Some((cell, digit)) = hint.placement() {
            cells[cell] = digit;
        }
        hint.removals().for_each(|(cell, digit)| marks[cell] &= !(1 << (digit - 1)));
        Some(hint)
    })
}

#[test]
fn no_step_is_wrong_and_every_technique_fires() {
    // A hidden quad, a naked quad and a Jellyfish are too rare to leave to a seed.
    let rare = [
        "004093200009001000600040005008070002030000000100050360000000000280000070597000004",
        "000400000004080050190007008050100800008090060720005000000700600003000029000060003",
        "200000300000500016003020089050010400009300002400005090500030020007009000090100003",
    ];
    let mut sentences = BTreeMap::new();
    for puzzle in [hard_puzzles(20_000), rare.map(|text| text.parse().unwrap()).to_vec()].concat() {
        let solution = *puzzle.solve().unwrap().cells();
        for hint in hints(&puzzle) {
            match hint.placement() {
                Some((cell, digit)) => assert_eq!(solution[cell], digit, "{puzzle}: {hint}"),
                None => assert!(hint.removals().count() > 0),
            }
            assert!(
                hint.removals().all(|(cell, digit)| solution[cell] != digit),
                "{puzzle}: {hint}"
            );
            if hint.placement().is_none() {
                let chinese = hint.text(Language::Chinese);
                assert!(
                    chinese
                        .ends_with(&format!("（{}）", hint.technique().name_in(Language::Chinese)))
                );
                assert!(chinese.len() < 511, "too long for sudoku_hint: {chinese}");
            }
            sentences.entry(hint.technique()).or_insert_with(|| hint.to_string());
        }
    }
    assert_eq!(sentences.len(), 15, "{sentences:#?}");
    for (technique, sentence) in sentences.range(Technique::Pointing..) {
        assert!(
            sentence.starts_with("remove ")
                && sentence.ends_with(&format!("({})", technique.name()))
        );
    }
}

#[test]
fn a_rating_survives_relabelling_and_reordering() {
    let mut puzzles = vec![Grid::EMPTY; 3000];
    sudoku::generate_grids(&mut puzzles, &Options::new().seed(2)).unwrap();
    let (digits, lines) = ([0, 7, 3, 9, 1, 8, 2, 6, 4, 5], [8, 6, 7, 1, 0, 2, 4, 5, 3]);
    for puzzle in puzzles {
        let moved = |cell: usize| puzzle.cells()[lines[cell % 9] * 9 + lines[8 - cell / 9]];
        let disguised =
            Grid::new(std::array::from_fn(|cell| digits[usize::from(moved(cell))])).unwrap();
        assert_eq!(puzzle.rate().unwrap(), disguised.rate().unwrap(), "{puzzle}");
    }
}

#[test]
fn steps_read_as_sentences() {
    let with_clues = |clues: &[(usize, u8)]| {
        let mut cells = [0; 81];
        clues
            .iter()
            .for_each(|&(place, digit)| cells[(place / 10 - 1) * 9 + place % 10 - 1] = digit);
        Grid::new(cells).unwrap().hint(None).unwrap().unwrap().to_string()
    };
    assert_eq!(
        with_clues(&[(11, 7), (29, 7), (44, 7), (86, 7)]),
        "r3c5 is 7: the only place for 7 in box 2"
    );
    assert_eq!(
        with_clues(&[(21, 1), (22, 2), (23, 3), (31, 4), (32, 5), (33, 6)]),
        "remove 7 from r1c4, r1c5, r1c6, r1c7, r1c8 and r1c9: in box 1, 7 can only be in row 1 (pointing)"
    );
}
