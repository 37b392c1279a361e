//! Generating killers and the other puzzles that state their rules.

use std::collections::HashSet;
use sudoku::{ErrorKind, Options, Puzzle, Shape, Symmetry, Variant, Variant::*};

fn generate(count: usize, name: &str, variants: &[Variant], options: Options) -> Vec<Puzzle> {
    let shape = Shape::new(name, variants).unwrap();
    Puzzle::generate(count, &options.shape(&shape).seed(7)).unwrap().0
}

fn solutions(puzzle: &Puzzle) -> u64 {
    puzzle.count(2, &Options::new()).unwrap().0
}

fn givens(puzzle: &Puzzle) -> usize {
    puzzle.cells().iter().filter(|&&cell| cell != 0).count()
}

#[test]
fn a_killer_has_one_solution_no_givens_and_every_cell_in_one_joined_cage() {
    let shapes = [
        ("4", &[Killer][..]),
        ("6", &[Killer, Jigsaw]),
        ("7", &[Killer]),
        ("9", &[Killer]),
        ("16", &[Killer]),
    ];
    for (name, variants) in shapes {
        for puzzle in generate(if name == "16" { 1 } else { 10 }, name, variants, Options::new()) {
            assert_eq!((solutions(&puzzle), givens(&puzzle)), (1, 0), "{name}");
            let (side, mut caged) = (puzzle.side(), Vec::<usize>::new());
            for cage in puzzle.constraints() {
                assert!(cage.rule() == "Cage" && cage.cells().len() > 1, "{cage:?}");
                let apart = |one: usize, other: usize| {
                    (one / side).abs_diff(other / side) + (one % side).abs_diff(other % side)
                };
                let mut joined = vec![cage.cells()[0]];
                while let Some(&next) = cage
                    .cells()
                    .iter()
                    .find(|&&cell| joined.iter().map(|&own| apart(own, cell)).min() == Some(1))
                {
                    joined.push(next);
                }
                assert_eq!(joined.len(), cage.cells().len(), "{cage:?}");
                caged.extend(joined);
            }
            caged.sort_unstable();
            assert!(caged.into_iter().eq(0..side * side));
        }
    }
}

#[test]
fn each_variant_gives_its_rule_and_one_solution_that_needs_it() {
    let rules = [
        (&[Thermo][..], &["Thermo"][..]),
        (&[Arrow], &["Arrow"]),
        (&[Kropki], &["StrictKropki", "WhiteDot", "BlackDot"]),
        (&[Xv], &["StrictXV", "X", "V"]),
        (&[AntiKnight], &["AntiKnight"]),
        (&[AntiKing], &["AntiKing"]),
        (&[Thermo, Arrow, AntiKing, Diagonal], &["Thermo", "Arrow", "AntiKing", "Diagonal"]),
    ];
    for (variants, names) in rules {
        for puzzle in generate(2, "9", variants, Options::new()) {
            let stated: HashSet<_> = puzzle.constraints().iter().map(|one| one.rule()).collect();
            assert_eq!(stated, names.iter().copied().collect());
            let bare = Puzzle::new(&Shape::default(), puzzle.cells()).unwrap();
            assert_eq!((solutions(&puzzle), solutions(&bare)), (1, 2), "{variants:?}");
        }
    }
}

#[test]
fn blanks_symmetry_and_minimal_apply_to_the_givens() {
    for variant in [Killer, Thermo] {
        let options = Options::new().blanks(60..=60).unique(true).symmetry(Symmetry::Rotate180);
        let puzzle = &generate(1, "9", &[variant], options)[0];
        let pattern = Vec::from_iter(puzzle.cells().iter().map(|&cell| cell == 0));
        assert!(pattern.iter().eq(pattern.iter().rev()));
        assert_eq!((solutions(puzzle), givens(puzzle)), (1, 21));
    }
    let puzzle = &generate(1, "9", &[AntiKing], Options::new().minimal(true))[0];
    for cell in (0..81).filter(|&cell| puzzle.cells()[cell] != 0) {
        let mut fewer = puzzle.clone();
        fewer.set_given(cell, 0).unwrap();
        assert_eq!(solutions(&fewer), 2);
    }
}

#[test]
fn a_run_is_the_same_on_any_threads_and_has_no_repeats() {
    // There are more of these than there are grids.
    let run = |threads| generate(300, "4", &[Killer], Options::new().threads(threads));
    let texts: HashSet<_> = run(1).iter().map(|one| one.format(&Options::new()).unwrap()).collect();
    assert_eq!(texts.len(), 300);
    assert_eq!(run(1), run(3));
}

#[test]
fn what_cannot_be_made_is_refused() {
    assert_eq!(Shape::new("25", &[Killer]).unwrap_err().kind(), ErrorKind::Argument);
    let refusal = |name, variant, options: Options| {
        let shape = Shape::new(name, &[variant]).unwrap();
        Puzzle::generate(1, &options.shape(&shape)).unwrap_err().kind()
    };
    assert_eq!(refusal("4", AntiKing, Options::new()), ErrorKind::Limit);
    assert_eq!(refusal("9", Killer, Options::new().level(2)), ErrorKind::Argument);
    let (shape, options) = (Shape::new("9", &[AntiKnight]).unwrap(), Options::new());
    for bare in
        [shape.generate(&mut [0; 81], &options).err(), shape.solve(&mut [0; 81], &options).err()]
    {
        assert!(bare.unwrap().to_string().contains("only for generating"));
    }
}
