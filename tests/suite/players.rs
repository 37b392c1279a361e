//! Hints as a player would give them, notes as people keep them, and grades in every shape.

use sudoku::Technique::*;
use sudoku::*;

fn generated(count: usize, shape: &Shape, options: Options) -> Vec<Vec<u8>> {
    let mut puzzles = vec![0; count * shape.bytes()];
    shape.generate(&mut puzzles, &options.seed(3)).unwrap();
    puzzles.chunks(shape.bytes()).map(Vec::from).collect()
}

fn classic(count: usize, difficulty: Difficulty) -> Vec<Vec<u8>> {
    generated(count, &Shape::default(), Options::new().scores(difficulty.scores()))
}

fn as_a_player() -> Options<'static> {
    Options::new().style(Style::Player)
}

/// Follows the steps as a game would, for as long as there are any.
fn steps(shape: &Shape, puzzle: &[u8], options: &Options) -> Vec<Step> {
    let cells = shape.side().pow(2);
    let (mut grid, mut marks) = (puzzle[..cells].to_vec(), vec![0; cells]);
    let next = || {
        let step = shape.next_steps(puzzle, &grid, Some(&marks), options).ok()?.remove(0);
        (grid, marks) = step.after();
        (step.kind() != StepKind::Finished).then_some(step)
    };
    std::iter::from_fn(next).collect()
}

fn is_finished(steps: &[Step]) -> bool {
    !steps.last().unwrap().after().0.contains(&0)
}

fn name(cell: usize) -> String {
    format!("r{}c{}", cell / 9 + 1, cell % 9 + 1)
}

#[test]
fn a_player_takes_singles_first_and_seldom_needs_a_general_chain() {
    let general = [XChain, XCycle, XyChain, XyCycle, Aic, ContinuousLoop, GroupedChain, AlsChain];
    let (mut with_chains, mut short_patterns) = (0, 0);
    for puzzle in classic(60, Difficulty::Expert) {
        let all = steps(&Shape::default(), &puzzle, &as_a_player());
        assert!(is_finished(&all));
        let mut before = Shape::default().candidates(&puzzle).unwrap();
        for step in &all {
            let has_single = before.iter().any(|digits| digits.is_power_of_two());
            assert!(!has_single || step.technique().unwrap().level() == 1, "{step}");
            before = step.after().1;
            if let Some(Skyscraper | TwoStringKite | TurbotFish) = step.technique() {
                short_patterns += 1;
                assert!(
                    step.cells().iter().all(|&cell| step.to_string().contains(&name(cell))),
                    "{step}"
                );
                assert_eq!(
                    [step.cells().len(), step.houses().len(), step.cover_houses().len()],
                    [4, 2, 1],
                    "{step}"
                );
            }
        }
        let is_general = |one: Technique| general.contains(&one) || one.rating() >= Nishio.rating();
        with_chains += usize::from(all.iter().filter_map(Step::technique).any(is_general));
    }
    assert!(with_chains <= 20 && short_patterns > 10, "{with_chains}, {short_patterns}");
}

#[test]
fn a_long_chain_is_short_numbered_lines() {
    let mut long = 0;
    for puzzle in generated(6, &Shape::default(), Options::new().scores(85..=99)) {
        for step in steps(&Shape::default(), &puzzle, &Options::new()) {
            for language in [Language::English, Language::Chinese] {
                let text = step.text(Depth::Whole, language);
                assert!(text.lines().all(|line| line.chars().count() < 400), "{text}");
                assert!(
                    text.lines().skip(1).all(|line| line
                        .trim_start()
                        .split_once(". ")
                        .unwrap()
                        .0
                        .parse::<u32>()
                        .is_ok()),
                    "{text}"
                );
                long += usize::from(text.lines().count() > 10);
            }
        }
    }
    assert!(long > 10);
}

#[test]
fn listed_techniques_are_the_only_ones_and_come_in_their_order() {
    let (shape, puzzle) = (Shape::default(), &classic(1, Difficulty::Hard)[0]);
    let first =
        |techniques| shape.next_steps(puzzle, puzzle, None, &Options::new().techniques(techniques));
    assert_eq!(first(&[Pointing, HiddenSingle]).unwrap()[0].technique(), Some(Pointing));
    assert_eq!(first(&[HiddenSingle, Pointing]).unwrap()[0].technique(), Some(HiddenSingle));
    assert_eq!(first(&[CageLock]).unwrap_err().kind(), ErrorKind::Limit);
    let singles = Options::new().techniques(&[NakedSingle, HiddenSingle]);
    assert!(!is_finished(&steps(&shape, puzzle, &singles)));
    let none = shape.next_steps(
        puzzle,
        puzzle,
        None,
        &Options::new().techniques(&[CageLock]).all_steps(true),
    );
    assert_eq!(none.unwrap(), []);
}

#[test]
fn all_steps_are_true_and_differ_and_take_in_every_single() {
    let shape = Shape::default();
    for puzzle in classic(3, Difficulty::Medium) {
        let mut solution = puzzle.clone();
        shape.solve(&mut solution, &Options::new()).unwrap();
        let all = shape.next_steps(&puzzle, &puzzle, None, &as_a_player().all_steps(true)).unwrap();
        assert_eq!(all[0], shape.next_steps(&puzzle, &puzzle, None, &as_a_player()).unwrap()[0]);
        for (index, step) in all.iter().enumerate() {
            assert!(
                step.candidates(Role::Place).iter().all(|&(cell, digit)| solution[cell] == digit)
            );
            assert!(
                step.candidates(Role::Remove).iter().all(|&(cell, digit)| solution[cell] != digit)
            );
            assert!(!all[..index].contains(step));
        }
        let naked = shape
            .candidates(&puzzle)
            .unwrap()
            .into_iter()
            .filter(|digits| digits.is_power_of_two());
        assert_eq!(
            all.iter().filter(|step| step.technique() == Some(NakedSingle)).count(),
            naked.count()
        );
    }
}

/// Each digit that has just two places in a box, and nothing else.
fn pairs_in_boxes(candidates: &[u16]) -> Vec<u16> {
    let box_of = |cell: usize| (cell / 27, cell % 9 / 3);
    let places = |cell: usize, digit: u16| {
        (0..81)
            .filter(|&other| box_of(other) == box_of(cell) && candidates[other] & digit != 0)
            .count()
    };
    let noted = |cell: usize| {
        (0..9)
            .map(|bit| candidates[cell] & 1 << bit)
            .filter(|&digit| places(cell, digit) == 2)
            .sum()
    };
    (0..81).map(noted).collect()
}

#[test]
fn partial_marks_are_never_a_mistake_and_hints_still_reach_the_end() {
    let (shape, partial, mut blamed) = (Shape::default(), as_a_player().partial_marks(true), 0);
    for puzzle in classic(10, Difficulty::Hard) {
        let (mut grid, mut marks) =
            (puzzle.clone(), pairs_in_boxes(&shape.candidates(&puzzle).unwrap()));
        let taken_as_whole =
            shape.next_steps(&puzzle, &grid, Some(&marks), &as_a_player()).unwrap();
        blamed += usize::from(taken_as_whole[0].kind() == StepKind::MissingCandidate);
        for _ in 0..300 {
            let step = shape.next_steps(&puzzle, &grid, Some(&marks), &partial).unwrap().remove(0);
            assert!(step.technique().is_some() || step.kind() == StepKind::Finished, "{step}");
            let (after, noted) = step.after();
            assert!(
                step.kind() == StepKind::Remove
                    || (0..81).all(|cell| noted[cell] & !marks[cell] == 0),
                "{step}"
            );
            if (0..81).any(|cell| grid[cell] == 0 && marks[cell] == 0) {
                assert_eq!(
                    step.to_string(),
                    shape.next_steps(&puzzle, &grid, None, &as_a_player()).unwrap()[0].to_string()
                );
            }
            (grid, marks) = (after, noted);
        }
        assert!(!grid.contains(&0));
    }
    assert!(blamed > 5);
}

#[test]
fn only_the_whole_of_a_mistake_gives_a_digit() {
    let shape = Shape::new("16", &[]).unwrap();
    let puzzle = &generated(1, &shape, Options::new().scores(Difficulty::Easy.scores()))[0];
    let mut solution = puzzle.clone();
    shape.solve(&mut solution, &Options::new()).unwrap();
    // No box has a number so high, so it cannot be mistaken for one.
    let cell = (0..64).find(|&cell| puzzle[cell] == 0 && solution[cell] > 9).unwrap();
    let (mut marks, answer) = (vec![0; 256], solution[cell].to_string());
    marks[cell] = 1;
    let step = shape.next_steps(puzzle, puzzle, Some(&marks), &Options::new()).unwrap().remove(0);
    let tells = [Depth::Where, Depth::Technique, Depth::Whole]
        .map(|depth| step.text(depth, Language::English).contains(&answer));
    assert_eq!((step.kind(), tells), (StepKind::MissingCandidate, [false, false, true]));
}

fn shapes() -> Vec<Shape> {
    use Variant::*;
    let all: [(&str, &[Variant]); 7] = [
        ("6", &[]),
        ("7:none", &[]),
        ("8:2x4", &[]),
        ("9", &[Diagonal]),
        ("9", &[Windoku]),
        ("9", &[Jigsaw]),
        ("12", &[]),
    ];
    all.map(|(name, variants)| Shape::new(name, variants).unwrap()).into()
}

#[test]
fn the_gentle_techniques_finish_every_default_puzzle() {
    let gentle = [
        HiddenSingle,
        NakedSingle,
        Pointing,
        Claiming,
        NakedPair,
        HiddenPair,
        NakedTriple,
        HiddenTriple,
    ];
    for shape in shapes().into_iter().chain(["4", "16"].map(|name| Shape::new(name, &[]).unwrap()))
    {
        for puzzle in generated(3, &shape, Options::new()) {
            assert!(
                is_finished(&steps(&shape, &puzzle, &Options::new().techniques(&gentle))),
                "{shape}"
            );
        }
    }
}

#[test]
fn a_puzzle_has_the_grade_that_was_asked_for_and_its_steps_bear_that_out() {
    use Difficulty::*;
    for shape in shapes() {
        for difficulty in [Easy, Medium, Hard, Expert, Extreme]
            .into_iter()
            .filter(|&one| shape.side() > 6 || one < Expert)
        {
            for puzzle in generated(2, &shape, Options::new().scores(difficulty.scores())) {
                let grade = shape.grade(&puzzle, &Options::new()).unwrap();
                assert_eq!(
                    (grade.difficulty, grade.hardest.is_none()),
                    (difficulty, difficulty == Extreme),
                    "{shape}"
                );
                let Some(hardest) = grade.hardest else { continue };
                let all = steps(&shape, &puzzle, &Options::new());
                assert!(
                    is_finished(&all) && all.iter().any(|step| step.technique() == Some(hardest)),
                    "{shape}: {grade}"
                );
                assert!(all.iter().all(|step| step.rating() == 0));
                let blanks = puzzle.iter().filter(|&&cell| cell == 0).count();
                assert!(
                    difficulty > Easy
                        || hardest.level() == 1 && 9 * blanks <= 5 * shape.side().pow(2)
                );
            }
        }
    }
}

#[test]
fn a_grade_goes_with_blanks_and_with_a_technique() {
    let diagonal = Shape::new("9", &[Variant::Diagonal]).unwrap();
    for puzzle in
        generated(3, &diagonal, Options::new().scores(Difficulty::Hard.scores()).blanks(45..=50))
    {
        assert!((45..=50).contains(&puzzle.iter().filter(|&&cell| cell == 0).count()));
        assert_eq!(diagonal.grade(&puzzle, &Options::new()).unwrap().difficulty, Difficulty::Hard);
    }
    for puzzle in generated(2, &diagonal, Options::new().needs(XyWing)) {
        assert_eq!(diagonal.grade(&puzzle, &Options::new()).unwrap().to_string(), "hard XY-Wing");
    }
    for puzzle in generated(2, &Shape::default(), Options::new().needs(EmptyRectangle)) {
        let all = steps(&Shape::default(), &puzzle, &as_a_player());
        assert!(all.iter().any(|step| step.technique() == Some(EmptyRectangle)));
    }
}

#[test]
fn what_another_shape_lacks_is_refused() {
    let (six, large) = (Shape::new("6", &[]).unwrap(), Shape::new("25", &[]).unwrap());
    let refusal = |shape: &Shape, options: Options| {
        shape.generate(&mut vec![0; shape.bytes()], &options).unwrap_err().to_string()
    };
    assert!(refusal(&six, Options::new().scores(32..=38)).contains("has no scores"));
    assert!(refusal(&six, Options::new().needs(CageLock)).contains("cage lock"));
    assert!(
        refusal(&six, Options::new().needs(XWing).scores(Difficulty::Easy.scores()))
            .contains("the grade hard")
    );
    assert!(
        refusal(&large, Options::new().scores(Difficulty::Easy.scores()))
            .contains("up to 16, not 25")
    );
    let blank = [0; 36];
    let explainer = six.next_steps(&blank, &blank, None, &Options::new().style(Style::Explainer));
    assert!(explainer.unwrap_err().to_string().contains("only for classic 9x9"));
    let short = six.next_steps(&blank, &blank[1..], None, &Options::new());
    assert_eq!(
        short.unwrap_err().to_string(),
        "position has 35 items, but the puzzle has 36 cells"
    );
}

#[test]
fn killers_are_graded_and_explained() {
    use Difficulty::*;
    let (killer, options) = (Shape::new("9", &[Variant::Killer]).unwrap(), Options::new().seed(3));
    for difficulty in [None, Some(Easy), Some(Medium), Some(Hard), Some(Expert), Some(Extreme)] {
        let asked = difficulty.map_or(options, |one| options.scores(one.scores()));
        for puzzle in Puzzle::generate(2, &asked.shape(&killer)).unwrap().0 {
            let grade = puzzle.grade(&Options::new()).unwrap().0.difficulty;
            assert!(difficulty.map_or(grade <= Medium, |asked| asked == grade));
            assert_eq!(puzzle.cells().iter().any(|&given| given != 0), difficulty == Some(Easy));
            if grade < Extreme {
                let text = puzzle.explain(&Options::new()).unwrap();
                assert!(
                    text.ends_with(&format!(
                        "Grade: {}.{}",
                        format!("{grade:?}").to_lowercase(),
                        if cfg!(windows) { "\r\n" } else { "\n" }
                    )),
                    "{text}"
                );
            }
        }
    }
}

#[test]
fn a_killers_steps_can_be_verified_from_their_sentences() {
    let mut puzzle = Puzzle::new(&Shape::new("4", &[]).unwrap(), &[]).unwrap();
    puzzle.add("Cage", &[0, 1], &[3]).unwrap();
    puzzle.add("Cage", &[2, 6], &[5]).unwrap();
    puzzle.add("Cage", &[4, 8], &[4]).unwrap();
    puzzle.add("Cage", &[5, 9], &[6]).unwrap();
    let first = |techniques, position: &[u8]| {
        puzzle
            .next_steps(position, None, &Options::new().techniques(techniques))
            .unwrap()
            .0
            .remove(0)
    };
    let step = first(&[CageCombinations], &[0; 16]);
    assert_eq!(
        step.to_string(),
        "remove 3 and 4 from r1c1 and r1c2: the cage r1c1 r1c2 can make 3 only as 1+2, and no way to fill it uses what is removed (cage combinations)"
    );
    assert_eq!(step.area(), [0, 1]);
    assert!(step.draw().contains("</svg>"));
    assert_eq!(
        first(&[InniesOuties], &[0; 16]).to_string(),
        "remove 1 and 2 from r2c1 and r2c2: the sum of box 1 is 10, and that of the cages wholly inside is 3; so r2c1 + r2c2 = 7, and no way to make that uses what is removed (innies and outies)"
    );
    let mut wrong = [0; 16];
    wrong[0] = 3;
    assert_eq!(first(&[], &wrong).to_string(), "the 3 in r1c1 is wrong");
    let mut position = [0; 16];
    position[4] = 3;
    assert_eq!(puzzle.candidates(&position).unwrap()[8], 0b1011);
}

#[test]
fn a_subset_removes_only_from_its_houses_and_a_short_pattern_not_from_itself() {
    let diagonal = Shape::new("9", &[Variant::Diagonal]).unwrap();
    let (subsets, short) =
        ([NakedPair, NakedTriple], [Skyscraper, TwoStringKite, TurbotFish, EmptyRectangle, WWing]);
    let (both, mut seen) = ([&subsets[..], &short].concat(), 0);
    for puzzle in generated(30, &diagonal, Options::new()) {
        for step in diagonal
            .next_steps(&puzzle, &puzzle, None, &Options::new().techniques(&both).all_steps(true))
            .unwrap()
        {
            let is_subset = subsets.contains(&step.technique().unwrap());
            let is_allowed = |one: (usize, u8)| {
                !step.nodes().concat().contains(&one)
                    && (!is_subset || step.area().contains(&one.0))
            };
            assert!(step.candidates(Role::Remove).into_iter().all(is_allowed), "{step}");
            seen += 1;
        }
    }
    assert!(seen > 30);
}
