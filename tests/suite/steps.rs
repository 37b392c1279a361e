//! Scores, steps for a game, and puzzles to order.

use sudoku::*;

fn generated(count: usize, options: Options) -> Vec<Grid> {
    let mut puzzles = vec![Grid::EMPTY; count];
    generate_grids(&mut puzzles, &options.seed(3)).unwrap();
    puzzles
}

fn score(puzzle: &Grid) -> Score {
    puzzle.score(&Options::new()).unwrap()
}

fn with(grid: &Grid, cell: usize, digit: u8) -> Grid {
    let mut cells = *grid.cells();
    cells[cell] = digit;
    Grid::new(cells).unwrap()
}

/// Follows the steps as a game would, for as long as there are any.
fn steps(puzzle: Grid) -> impl Iterator<Item = Step> {
    let (mut grid, mut marks) = (puzzle, [0; 81]);
    std::iter::from_fn(move || {
        let step = puzzle.next_step(&grid, Some(&marks), &Options::new()).ok()?;
        (grid, marks) = step.result();
        (step.kind() != StepKind::Finished).then_some(step)
    })
}

#[test]
fn steps_reach_the_end_and_agree_with_the_score() {
    for puzzle in generated(150, Options::new().scores(45..=255)) {
        let (all, score) = (Vec::from_iter(steps(puzzle)), score(&puzzle));
        assert_eq!(all.last().unwrap().result().0, puzzle.solve().unwrap());
        assert_eq!(all[0].rating(), score.diamond);
        let to_first_placement = all.split_inclusive(|step| step.kind() == StepKind::Place).next();
        assert_eq!(to_first_placement.unwrap().iter().map(Step::rating).max(), Some(score.pearl));
        assert_eq!(all.iter().map(Step::rating).max(), Some(score.score), "{puzzle}");
    }
}

#[test]
fn a_step_has_all_that_a_screen_and_a_reader_need() {
    for step in generated(60, Options::new().scores(66..=255)).into_iter().flat_map(steps) {
        let effects = [Role::Place, Role::Remove].map(|role| !step.candidates(role).is_empty());
        assert_eq!(effects, [step.kind() == StepKind::Place, step.kind() == StepKind::Remove]);
        assert!(!step.cells().is_empty() && step.houses().iter().all(|&house| house < 27));
        let (links, [on, off]) =
            (step.links(), [Role::True, Role::False].map(|role| step.candidates(role)));
        assert_eq!(links.is_empty(), step.eureka().is_none(), "{step}");
        assert_eq!(links.is_empty(), !step.candidates(Role::Pattern).is_empty(), "{step}");
        for Link { from, to, kind, .. } in links {
            let [causes, effects] = if kind == LinkKind::Weak { [&on, &off] } else { [&off, &on] };
            assert!(causes.contains(&from) && effects.contains(&to), "{step}");
        }
        for language in [Language::English, Language::Chinese] {
            let [place, which, whole] = [Depth::Where, Depth::Technique, Depth::Whole]
                .map(|depth| step.text(depth, language));
            assert!(
                which.starts_with(step.technique().unwrap().name_in(language))
                    && which.ends_with(&place)
            );
            assert_eq!(whole.is_ascii(), language == Language::English, "{whole}");
        }
    }
}

/// A position of an empty grid in which 1 is confined, in some houses, to the cells given.
fn step_where_one_is_confined(houses: &[(usize, &[usize])]) -> Step {
    let mut marks = [0x1FF; 81];
    for &(house, kept) in houses {
        let is_in = |cell: usize| {
            [cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3].contains(&house)
        };
        let is_kept = |cell: usize| kept.contains(&(cell / 9 * 10 + cell % 9 + 11));
        (0..81).filter(|&cell| is_in(cell) && !is_kept(cell)).for_each(|cell| marks[cell] &= !1);
    }
    Grid::EMPTY.next_step(&Grid::EMPTY, Some(&marks), &Options::new()).unwrap()
}

#[test]
fn chains_have_the_names_that_players_know() {
    let skyscraper = step_where_one_is_confined(&[(0, &[11, 15]), (4, &[51, 56])]);
    assert_eq!(
        skyscraper.to_string(),
        "remove 1 from r2c6, r3c6, r4c5 and r6c5: if r1c5 is not 1, r1c1 is 1 (no other place in row 1); \
         then r5c1 is not 1, so r5c6 is 1 (no other place in row 5); so r1c5 is 1, or else r5c6 is 1; \
         each rules that out (Skyscraper)"
    );
    assert_eq!(
        skyscraper.eureka().unwrap(),
        "(1)r1c5=(1)r1c1-(1)r5c1=(1)r5c6 => r2c6<>1, r3c6<>1, r4c5<>1, r6c5<>1"
    );
    let kite = step_where_one_is_confined(&[(0, &[12, 17]), (9, &[21, 71])]);
    assert_eq!((kite.technique(), kite.rating()), (Some(Technique::TwoStringKite), 66));
    assert_eq!(kite.candidates(Role::Remove), [(60, 1)]);
    let turbot = step_where_one_is_confined(&[(18, &[11, 22]), (4, &[52, 57])]);
    assert_eq!(turbot.technique(), Some(Technique::TurbotFish));
    let mut marks = [0x1FF; 81];
    (72..81).filter(|cell| ![72, 76].contains(cell)).for_each(|cell| marks[cell] &= !1);
    (marks[0], marks[40]) = (0b11, 0b11);
    let w_wing = Grid::EMPTY.next_step(&Grid::EMPTY, Some(&marks), &Options::new()).unwrap();
    assert_eq!((w_wing.technique(), w_wing.rating()), (Some(Technique::WWing), 71));
    let wing = step_where_one_is_confined(&[(0, &[11, 15]), (4, &[51, 55])]);
    assert_eq!(
        (wing.houses(), wing.cover_houses(), wing.cells()),
        (vec![0, 4], vec![9, 13], vec![0, 4, 36, 40])
    );
}

#[test]
fn a_wing_can_be_verified_from_its_sentence() {
    let mut marks = [0; 81];
    (marks[0], marks[4], marks[36]) = (0b011, 0b101, 0b110);
    assert_eq!(
        Grid::EMPTY.next_step(&Grid::EMPTY, Some(&marks), &Options::new()).unwrap().to_string(),
        "remove 3 from r5c5: r1c1 is 1 or 2; if it is 1, r1c5 is 3; if it is 2, r5c1 is 3; so no cell \
         that sees r1c5 and r5c1 is 3 (XY-Wing)"
    );
}

#[test]
fn a_unique_rectangle_has_its_type() {
    let puzzles = generated(60, Options::new().needs(Technique::UniqueRectangle));
    let mut types = std::collections::BTreeSet::new();
    for step in puzzles.into_iter().flat_map(steps) {
        let kind = step.uniqueness_type();
        assert_eq!(kind.is_some(), !step.candidates(Role::Escape).is_empty());
        assert!(kind.is_none_or(|kind| step.to_string().ends_with(&format!(", type {kind})"))));
        types.extend(kind);
    }
    assert!(types.into_iter().eq(1..=4));
}

#[test]
fn a_mistake_is_named_and_can_be_undone() {
    let (puzzle, options) = (generated(1, Options::new())[0], Options::new());
    let solution = *puzzle.solve().unwrap().cells();
    for cell in (0..81).filter(|&cell| puzzle.cells()[cell] == 0) {
        let (right, wrong) = (solution[cell], solution[cell] % 9 + 1);
        let step = puzzle.next_step(&with(&puzzle, cell, wrong), None, &options).unwrap();
        assert_eq!(
            (step.kind(), step.candidates(Role::Mistake)),
            (StepKind::WrongDigit, vec![(cell, wrong)])
        );
        assert_eq!(
            step.to_string(),
            format!("the {wrong} in r{}c{} is wrong", cell / 9 + 1, cell % 9 + 1)
        );
        assert_eq!(step.result(), (puzzle, puzzle.candidates()));

        let mut marks = [0x1FF; 81];
        marks[cell] ^= 1 << (right - 1);
        let step = puzzle.next_step(&puzzle, Some(&marks), &options).unwrap();
        assert_eq!(
            (step.kind(), step.candidates(Role::Mistake)),
            (StepKind::MissingCandidate, vec![(cell, right)])
        );
        assert_eq!(step.result(), (puzzle, puzzle.candidates()));
    }
    assert_eq!(
        puzzle.next_step(&Grid::EMPTY, None, &options).unwrap_err().kind(),
        ErrorKind::Argument
    );
}

#[test]
fn with_several_solutions_every_step_holds_for_all_of_them() {
    let mut chains = 0;
    for puzzle in generated(80, Options::new().needs(Technique::UniqueRectangle).minimal(true)) {
        let clue = (0..81).find(|&cell| puzzle.cells()[cell] != 0).unwrap();
        let (loose, mut solutions) = (with(&puzzle, clue, 0), Vec::new());
        let keep = |solution: &Grid| {
            solutions.push(*solution.cells());
            true
        };
        loose.list_solutions(keep).unwrap();
        for step in steps(loose) {
            let is_ever =
                |&(cell, digit): &(usize, u8)| solutions.iter().any(|cells| cells[cell] == digit);
            let is_always =
                |&(cell, digit): &(usize, u8)| solutions.iter().all(|cells| cells[cell] == digit);
            assert!(!step.candidates(Role::Remove).iter().any(is_ever), "{loose}: {step}");
            assert!(step.candidates(Role::Place).iter().all(is_always), "{loose}: {step}");
            chains += usize::from(step.eureka().is_some());
        }
    }
    assert!(chains > 0);
    let stuck = Grid::EMPTY.next_step(&Grid::EMPTY, None, &Options::new());
    assert_eq!(stuck.unwrap_err().kind(), ErrorKind::NotUnique);
}

#[test]
fn with_several_solutions_only_a_choice_that_leaves_none_is_a_mistake() {
    let puzzle: Grid =
        "000030804906080100020006000010000000708005309000809000501000003000200070000000406"
            .parse()
            .unwrap();
    for (cell, digit) in (0..81).flat_map(|cell| (1..=9).map(move |digit| (cell, digit))) {
        if puzzle.cells()[cell] != 0 {
            continue;
        }
        let (entered, mut marks) = (with(&puzzle, cell, digit), [0; 81]);
        marks[cell] = 0x1FF ^ 1 << (digit - 1);
        let kind = |grid: &Grid, marks| {
            puzzle.next_step(grid, marks, &Options::new()).ok().map(|step| step.kind())
        };
        let having = entered.count_solutions(100).unwrap();
        assert_eq!(kind(&entered, None) == Some(StepKind::WrongDigit), having == 0);
        assert_eq!(kind(&puzzle, Some(&marks)) == Some(StepKind::MissingCandidate), having == 19);
    }
}

/// Reads the notation as a forum would: what follows a `-` sees the node before it, unless starred.
#[test]
fn each_weak_link_of_the_notation_exists() {
    let sees = |a: &str, b: &str| {
        let place = |cell: &str| [1, 3].map(|at| cell.as_bytes()[at] - b'1');
        let (a, b) = (place(a), place(b));
        a[0] == b[0] || a[1] == b[1] || a.map(|line| line / 3) == b.map(|line| line / 3)
    };
    let mut starred = 0;
    for step in generated(30, Options::new().scores(75..=89)).into_iter().flat_map(steps) {
        let chain = step.eureka().unwrap_or_default().replace("-loop", "");
        for (at, _) in chain.match_indices('-') {
            let (before, after) = (&chain[at - 4..at], chain[at..].split_once(')').unwrap().1);
            let cells = after.split(['=', '-', ';', ' ']).next().unwrap();
            assert!(
                cells.split(',').all(|cell| cell.ends_with('*') || sees(before, cell)),
                "{chain}"
            );
        }
        starred += usize::from(chain.contains('*'));
        assert!(step.rating() >= 75 || !chain.contains('*'), "{chain}");
    }
    assert!(starred > 0);
}

#[test]
fn a_ceiling_changes_no_score_below_it() {
    for puzzle in generated(200, Options::new()) {
        let full = score(&puzzle);
        assert_eq!(puzzle.score(&Options::new().ceiling(full.score)).unwrap(), full);
        let cut = puzzle.score(&Options::new().ceiling(full.score - 1)).unwrap();
        assert!(cut.is_above_ceiling && cut.hardest.is_none() && cut.to_string().starts_with('>'));
        assert_eq!((cut.score, cut.pearl, cut.diamond), (full.score, full.pearl, full.diamond));
    }
}

#[test]
fn a_batch_and_a_file_score_as_one_puzzle_does() {
    let mut puzzles = generated(600, Options::new());
    let mut lines: Vec<_> = puzzles.iter().map(|puzzle| score(puzzle).to_string()).collect();
    puzzles.extend([
        Grid::EMPTY,
        with(&with(&Grid::EMPTY, 0, 1), 1, 1),
        puzzles[0].solve().unwrap(),
    ]);
    lines.extend(
        ["several solutions", "no solution", "0.0/0.0/0.0 already solved"].map(String::from),
    );
    let folder = tempfile::tempdir().unwrap();
    let (input, output) = (folder.path().join("in"), folder.path().join("out"));
    std::fs::write(&input, format(&puzzles, &Options::new()).unwrap()).unwrap();
    for threads in [1, 3] {
        let options = Options::new().threads(threads);
        let in_words = |score: Result<Score>| match score.map_err(|error| error.kind()) {
            Ok(score) => score.to_string(),
            Err(ErrorKind::NotUnique) => "several solutions".into(),
            Err(_) => "no solution".into(),
        };
        assert!(
            score_grids(&puzzles, &options).unwrap().into_iter().map(in_words).eq(lines.clone())
        );
        let report = score_file(&input, &output, &options).unwrap();
        assert_eq!((report.read, report.unsolvable), (603, 1));
        assert!(std::fs::read_to_string(&output).unwrap().lines().eq(&lines));
    }
}

#[test]
fn puzzles_come_to_order() {
    use Difficulty::*;
    for (difficulty, clues) in
        [(Easy, 36..=45), (Medium, 28..=35), (Hard, 17..=40), (Expert, 17..=40), (Extreme, 17..=40)]
    {
        for puzzle in
            generated(20, Options::new().scores(difficulty.scores()).symmetry(Symmetry::Rotate180))
        {
            let cells = puzzle.cells();
            assert!(difficulty.scores().contains(&score(&puzzle).score), "{puzzle}");
            assert!(clues.contains(&(81 - puzzle.blanks())), "{puzzle}");
            assert!((0..81).all(|cell| (cells[cell] == 0) == (cells[80 - cell] == 0)));
        }
    }
    for technique in
        [Technique::FullHouse, Technique::NakedSingle, Technique::XWing, Technique::Skyscraper]
    {
        let options = Options::new().needs(technique);
        let puzzles = generated(5, options.threads(1));
        assert!(puzzles.iter().all(|puzzle| score(puzzle).hardest == Some(technique)));
        assert_eq!(puzzles, generated(5, options.threads(3)));
    }
    for puzzle in generated(10, Options::new().scores(42..=44).blanks(35..=40).box_blanks(2)) {
        assert!((42..=44).contains(&score(&puzzle).score) && (35..=40).contains(&puzzle.blanks()));
    }
}

#[test]
fn an_order_that_cannot_be_met_is_refused() {
    let refusal =
        |options: Options| generate_grids(&mut [Grid::EMPTY], &options.seed(1)).unwrap_err();
    let contrary =
        refusal(Options::new().needs(Technique::XWing).scores(Difficulty::Easy.scores()));
    assert_eq!(contrary.kind(), ErrorKind::Argument);
    let between = refusal(Options::new().scores(13..=14));
    assert_eq!(between.to_string(), "no puzzle has a score of 1.3 to 1.4");
    let rare = refusal(Options::new().scores(10..=10).minimal(true));
    assert_eq!((between.kind(), rare.kind()), (ErrorKind::Argument, ErrorKind::Limit));
    assert!(rare.to_string().starts_with("minimal puzzles with a score of 1.0 and"), "{rare}");
}
