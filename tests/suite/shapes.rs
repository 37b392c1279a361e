//! Other sizes and variants: the engine against known counts and a plain twin, and making them.

use std::collections::HashSet;
use sudoku::Variant::{Diagonal, Jigsaw, Pencilmarks, Windoku};
use sudoku::{Distinct, ErrorKind, Grid, Options, Shape, Symmetry, Variant};

fn shape(name: &str, variants: &[Variant]) -> Shape {
    Shape::new(name, variants).unwrap()
}

fn count(shape: &Shape, puzzle: &[u8], limit: u64) -> u64 {
    let mut counts = [0];
    shape.count(puzzle, limit, &mut counts, &Options::new()).unwrap();
    counts[0]
}

fn created(shape: &Shape, count: usize, options: Options) -> sudoku::Result<Vec<Vec<u8>>> {
    let mut grids = vec![0; count * shape.bytes()];
    shape.create(&mut grids, &options)?;
    Ok(grids.chunks(shape.bytes()).map(Vec::from).collect())
}

fn generated(shape: &Shape, count: usize, options: Options) -> sudoku::Result<Vec<Vec<u8>>> {
    let mut puzzles = vec![0; count * shape.bytes()];
    shape.generate(&mut puzzles, &options.seed(1))?;
    Ok(puzzles.chunks(shape.bytes()).map(Vec::from).collect())
}

/// Whether two cells share a house, worked out apart from the library.
type Sees<'a> = &'a dyn Fn([usize; 2], [usize; 2]) -> bool;

fn in_boxes(rows: usize, columns: usize) -> impl Fn([usize; 2], [usize; 2]) -> bool {
    move |[a, b], [c, d]| a == c || b == d || (a / rows == c / rows && b / columns == d / columns)
}

fn fits(cells: &[u8], cell: usize, digit: u8, sees: Sees) -> bool {
    let side = cells.len().isqrt();
    let at = |cell: usize| [cell / side, cell % side];
    (0..cells.len())
        .all(|other| other == cell || cells[other] != digit || !sees(at(cell), at(other)))
}

fn is_finished(cells: &[u8], sees: Sees) -> bool {
    (0..cells.len()).all(|cell| cells[cell] != 0 && fits(cells, cell, cells[cell], sees))
}

fn backtrack(cells: &mut [u8], sees: Sees) -> u64 {
    let Some(cell) = cells.iter().position(|&digit| digit == 0) else { return 1 };
    let mut found = 0;
    for digit in 1..=cells.len().isqrt() as u8 {
        cells[cell] = digit;
        found += if fits(cells, cell, digit, sees) { backtrack(cells, sees) } else { 0 };
    }
    cells[cell] = 0;
    found
}

fn blanks(cells: &[u8]) -> usize {
    cells.iter().filter(|&&cell| cell == 0).count()
}

#[test]
fn there_are_as_many_grids_as_are_known() {
    for (name, variants, known) in [
        ("3", &[][..], 12),
        ("4", &[], 288),
        ("4:none", &[], 576),
        ("5", &[], 161_280),
        ("4", &[Diagonal], 48),
        ("3", &[Diagonal], 0),
    ] {
        let shape = shape(name, variants);
        assert_eq!(count(&shape, &vec![0; shape.bytes()], u64::MAX), known, "{shape}");
    }
    for (name, known) in [("4", 288), ("5", 161_280), ("6", 28_200_960)] {
        let (shape, last) = (shape(name, &[]), Options::new().skip(known - 1));
        assert_eq!(created(&shape, 1, last).unwrap().len(), 1);
        let refusal = created(&shape, 2, last).unwrap_err();
        assert_eq!(refusal.kind(), ErrorKind::Limit);
        assert!(refusal.to_string().contains(&format!("has only {known} ")), "{refusal}");
    }
}

#[test]
fn counts_agree_with_backtracking() {
    let on_diagonal =
        |[a, b]: [usize; 2], [c, d]: [usize; 2]| (a == b && c == d) || (a + b == 5 && c + d == 5);
    let window = |[a, b]: [usize; 2]| (a % 4 != 0 && b % 4 != 0).then_some([a / 4, b / 4]);
    let cases: [(_, Sees, _); 5] = [
        (shape("6", &[]), &in_boxes(2, 3), 26),
        (shape("8:4x2", &[]), &in_boxes(4, 2), 40),
        (shape("5", &[]), &in_boxes(1, 1), 17),
        (shape("6", &[Diagonal]), &|a, b| in_boxes(2, 3)(a, b) || on_diagonal(a, b), 30),
        (
            shape("9", &[Windoku]),
            &|a, b| in_boxes(3, 3)(a, b) || (window(a).is_some() && window(a) == window(b)),
            54,
        ),
    ];
    for (shape, sees, blanks) in cases {
        let mut total = 0;
        for mut puzzle in generated(&shape, 10, Options::new().blanks(blanks..=blanks)).unwrap() {
            let mut listed = HashSet::new();
            shape
                .list_solutions(&puzzle, &Options::new(), |grid| {
                    is_finished(grid, sees) && listed.insert(grid.to_vec())
                })
                .unwrap();
            assert_eq!(listed.len() as u64, backtrack(&mut puzzle, sees), "{shape}");
            total += listed.len();
        }
        assert!(total > 10, "{shape}");
    }
}

#[test]
fn the_bit_sets_agree_with_the_lanes_through_the_learning_search() {
    // A house given twice changes nothing but the engine. With 130 of them, houses share bits.
    let row: Vec<u16> = (0..9).collect();
    let classic_again = shape("9", &[]).with_houses(&row.repeat(103)).unwrap();
    for text in [
        "000005080000601043000000000010500000000106000300000005530000061000000004000000000",
        "000006000059000008200008000045000000003000000006003054000325006000000000000000000",
        "070000004204056000805020000050002006020085000708000452060000300080000000000000000",
        "800000000003600000070090200050007000000045700000100030001000068008500010090000000",
    ] {
        let puzzle: Grid = text.parse().unwrap();
        assert_eq!(
            count(&classic_again, puzzle.cells(), 3000),
            puzzle.count_solutions(3000).unwrap()
        );
    }
    // These stall again and again, and still no solution comes twice.
    let large = shape("25", &[]);
    let (mut listed, puzzle) =
        (HashSet::new(), &generated(&large, 1, Options::new().many_blanks(380..=380)).unwrap()[0]);
    large
        .list_solutions(puzzle, &Options::new(), |grid| {
            listed.insert(grid.to_vec()) && listed.len() < 50
        })
        .unwrap();
    assert_eq!(listed.len(), 50);
    assert!(listed.iter().all(|grid| is_finished(grid, &in_boxes(5, 5))
        && grid.iter().zip(puzzle).all(|(cell, clue)| *clue == 0 || cell == clue)));
}

#[test]
fn any_list_of_houses_will_do() {
    let rows: Vec<u16> = (0..9).collect();
    let only_rows = shape("3:custom", &[]).with_houses(&rows).unwrap();
    assert_eq!(count(&only_rows, &[0; 9], u64::MAX), 6 * 6 * 6);
    let one_row = shape("3:custom", &[]).with_houses(&rows[3..6]).unwrap();
    assert_eq!(
        HashSet::<_>::from_iter(created(&one_row, 6 * 729, Options::new()).unwrap()).len(),
        6 * 729
    );
    for houses in [&[0, 1][..], &[0, 1, 1], &[0, 1, 9]] {
        assert!(
            shape("3", &[])
                .with_houses(houses)
                .unwrap_err()
                .to_string()
                .contains("3 different cells from 0 to 8")
        );
    }
    assert!(
        created(&shape("3:custom", &[]), 1, Options::new())
            .unwrap_err()
            .to_string()
            .contains("no house")
    );
}

#[test]
fn a_bad_shape_says_why() {
    for (name, variants, words) in [
        ("2", &[][..], "3 to 25"),
        ("26", &[], "3 to 25"),
        ("8:4", &[], "not a shape"),
        ("8", &[], "8:2x4 or 8:4x2 or 8:none"),
        ("8:3x3", &[], "does not have 8 cells"),
        ("6", &[Windoku], "square boxes"),
        ("16", &[Pencilmarks], "only for classic 9x9"),
    ] {
        let error = Shape::new(name, variants).unwrap_err();
        assert!(
            error.kind() == ErrorKind::Argument && error.to_string().contains(words),
            "{error}"
        );
    }
    let (four, any) = (shape("4", &[]), Options::new());
    for outcome in [
        four.score(&[0; 16], &any).map(drop),
        generated(&four, 1, any.level(2)).map(drop),
        created(&four, 1, any.distinct(Distinct::Symmetry)).map(drop),
        sudoku::solve_grids(&mut [Grid::EMPTY], &any.shape(&four)).map(drop),
        sudoku::create_grids(&mut [Grid::EMPTY], &any.shape(&four)).map(drop),
    ] {
        assert!(
            outcome.unwrap_err().to_string().contains("only for classic 9x9, not the shape 4:2x2")
        );
    }
    assert!(four.solve(&mut [0; 17], &any).unwrap_err().to_string().contains("16 bytes each"));
    assert!(
        four.solve(&mut [5; 16], &any)
            .unwrap_err()
            .to_string()
            .contains("r1c1 is 5; a cell is 0 to 4")
    );
    assert!(
        shape("4", &[Jigsaw])
            .solve(&mut [0; 32], &any)
            .unwrap_err()
            .to_string()
            .contains("region 1 has 0 cells")
    );
}

#[test]
fn created_grids_are_distinct_and_a_shorter_run_starts_a_longer_one() {
    let (four, any) = (shape("4", &[]), Options::new().seed(3));
    for (options, available) in [
        (any, 288),
        (any.random(true), 288),
        (any.first_digit(3), 72),
        (any.random(true).first_digit(3), 72),
        (any.distinct(Distinct::Renaming), 12),
    ] {
        let grids = created(&four, available, options).unwrap();
        assert!(grids.iter().all(|grid| is_finished(grid, &in_boxes(2, 2)) && (available != 72 || grid[0] == 3)));
        assert_eq!(HashSet::<_>::from_iter(&grids).len(), available);
        assert_eq!(created(&four, 5, options.skip(7).threads(1)).unwrap(), grids[7..12]);
        assert_eq!(created(&four, available + 1, options).unwrap_err().kind(), ErrorKind::Limit);
    }
    let grids = created(&shape("25", &[]), 3, any.random(true)).unwrap();
    assert!(grids.iter().all(|grid| is_finished(grid, &in_boxes(5, 5))) && grids[0] != grids[1]);
}

#[test]
fn a_jigsaw_of_any_side_has_fresh_connected_regions() {
    for side in 3..=25usize {
        let made = created(&shape(&side.to_string(), &[Jigsaw]), 2, Options::new()).unwrap();
        for (cells, regions) in made.iter().map(|grid| grid.split_at(side * side)) {
            let region = |[row, column]: [usize; 2]| regions[row * side + column];
            assert!(is_finished(cells, &|a, b| a[0] == b[0]
                || a[1] == b[1]
                || region(a) == region(b)));
            for label in 1..=side as u8 {
                let mut left: Vec<_> =
                    (0..side * side).filter(|&cell| regions[cell] == label).collect();
                let mut reached = vec![left.pop().unwrap()];
                let touches = |a: usize, b: usize| {
                    (a / side).abs_diff(b / side) + (a % side).abs_diff(b % side) == 1
                };
                while let Some(next) =
                    left.iter().position(|&cell| reached.iter().any(|&other| touches(cell, other)))
                {
                    reached.push(left.swap_remove(next));
                }
                assert_eq!(reached.len(), side);
            }
        }
        assert!(side < 6 || made[0][side * side..] != made[1][side * side..]);
    }
}

#[test]
fn generated_puzzles_are_what_was_asked_for() {
    let any = Options::new();
    for shape in [
        shape("4", &[]),
        shape("7", &[]),
        shape("12", &[]),
        shape("9", &[Diagonal, Jigsaw]),
        shape("9", &[Windoku]),
    ] {
        let cells = shape.side().pow(2);
        for puzzle in generated(&shape, 3, any.minimal(true).symmetry(Symmetry::Rotate180)).unwrap()
        {
            assert_eq!(count(&shape, &puzzle, 2), 1);
            for cell in (0..cells).filter(|&cell| puzzle[cell] != 0) {
                let mut fewer = puzzle.clone();
                assert_ne!(fewer[cells - 1 - cell], 0);
                (fewer[cell], fewer[cells - 1 - cell]) = (0, 0);
                assert_eq!(count(&shape, &fewer, 2), 2, "{shape}");
            }
        }
        let half = cells as u16 / 2;
        let puzzles = generated(&shape, 9, any.many_blanks(half..=half + 1).unique(true)).unwrap();
        assert!(puzzles.iter().all(
            |puzzle| count(&shape, puzzle, 2) == 1 && blanks(&puzzle[..cells]) - cells / 2 <= 1
        ));
        assert_eq!(
            puzzles,
            generated(&shape, 9, any.many_blanks(half..=half + 1).unique(true).threads(1)).unwrap()
        );
        let mut fewer = puzzles[0].clone();
        shape.minimize(&mut fewer, &any).unwrap();
        assert!(count(&shape, &fewer, 2) == 1 && blanks(&fewer) > blanks(&puzzles[0]));
    }
    let (four, large) = (shape("4", &[]), shape("25", &[]));
    let puzzle = &generated(&large, 1, any).unwrap()[0];
    assert!(count(&large, puzzle, 2) == 1 && blanks(puzzle) > 320);
    assert_eq!(HashSet::<_>::from_iter(generated(&four, 1000, any).unwrap()).len(), 1000);
    for puzzle in generated(&four, 20, any.blanks(4..=4).box_blanks(1)).unwrap() {
        assert!(
            [0, 2, 8, 10]
                .iter()
                .all(|corner| [0, 1, 4, 5].iter().any(|step| puzzle[corner + step] == 0))
        );
    }
    assert_eq!(
        generated(&four, 1, any.blanks(14..=16).unique(true)).unwrap_err().kind(),
        ErrorKind::Argument
    );
    assert_eq!(generated(&shape("3", &[Diagonal]), 1, any).unwrap_err().kind(), ErrorKind::Limit);
}

#[test]
fn a_hard_search_can_be_limited_or_cancelled() {
    let (large, any) = (shape("25", &[]), Options::new());
    let hard = generated(&large, 1, any.many_blanks(370..=370)).unwrap().concat();
    let easy = generated(&large, 1, any.many_blanks(100..=100)).unwrap().concat();
    let mut both = [&hard[..], &easy].concat();
    let error = large.solve(&mut both, &any.effort(10)).unwrap_err();
    assert!(
        error.kind() == ErrorKind::Effort
            && error.to_string().contains("1 of 2 puzzles; the first is at index 0")
    );
    assert!(both[..625] == hard && blanks(&both[625..]) == 0);
    assert_eq!(
        generated(&large, 1, any.minimal(true).effort(300)).unwrap_err().kind(),
        ErrorKind::Effort
    );

    let calls = std::cell::Cell::new(0);
    let progress = |_, _| calls.replace(calls.get() + 1) % 20 < 19;
    let cancelled = any.threads(1).progress(&progress);
    for outcome in [
        large.count(&hard, u64::MAX, &mut [0], &cancelled).map(drop),
        large.list_solutions(&hard, &cancelled, |_| true),
        generated(&large, 1, cancelled.minimal(true)).map(drop),
        created(&shape("7", &[]), 1, cancelled.skip(1 << 60)).map(drop),
    ] {
        assert_eq!(outcome.unwrap_err().kind(), ErrorKind::Cancelled);
    }

    let mut classic =
        ["800000000003600000070090200050007000000045700000100030001000068008500010090000400"
            .parse()
            .unwrap()];
    assert_eq!(
        sudoku::solve_grids(&mut classic, &any.effort(2)).unwrap_err().kind(),
        ErrorKind::Effort
    );
    assert_eq!(sudoku::solve_grids(&mut classic, &any.effort(5000)).unwrap(), [true]);
}

/// Guesses that scatter leave hard branches between one solution and the next.
#[test]
fn an_empty_grid_of_many_houses_is_counted_with_little_effort() {
    for (variants, effort) in [(&[Windoku][..], 1000), (&[Windoku, Diagonal], 10_000)] {
        let (options, mut counts) = (Options::new().effort(effort), [0]);
        shape("16", variants).count(&[0; 256], 1000, &mut counts, &options).unwrap();
        assert_eq!(counts, [1000]);
    }
}

#[test]
fn pencilmarks_are_solved_and_scored_within_their_sets() {
    let (marked, any) = (shape("9", &[Pencilmarks]), Options::new());
    let bytes = |sets: [u16; 81]| sets.map(u16::to_ne_bytes).concat();
    let mut puzzles = [Grid::EMPTY; 10];
    sudoku::generate_grids(&mut puzzles, &any.seed(1).level(3).minimal(true)).unwrap();
    for puzzle in puzzles {
        let (solution, candidates) = (puzzle.solve().unwrap(), puzzle.candidates());
        let own = solution.cells().map(|digit| 1 << (digit - 1));
        let sets = std::array::from_fn(|cell| candidates[cell] | own[cell]);
        let mut grid = bytes(sets);
        assert_eq!(
            marked.score(&grid, &any).unwrap()[0].as_ref().unwrap().score,
            puzzle.score(&any).unwrap().score
        );
        assert!(marked.solve(&mut grid, &any).unwrap() == [true] && grid == bytes(own));
        // Only the marks rule out the solution, since no clue has changed.
        let (mut without, cell) = (sets, sets.iter().position(|set| set.count_ones() > 2).unwrap());
        without[cell] ^= own[cell];
        assert_eq!(count(&marked, &bytes(without), 2), 0);
    }
    assert!(
        marked.solve(&mut bytes([512; 81]), &any).unwrap_err().to_string().contains("0 to 511")
    );
}
