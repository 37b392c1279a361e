//! The puzzle object.
#![cfg(feature = "constraints")]

use sudoku::{ErrorKind, Format, Language, Options, Puzzle, Shape, Variant};

const SOLUTION: [u8; 16] = [1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1];
const REGIONS: [u8; 16] = [1, 1, 1, 2, 3, 1, 2, 2, 3, 3, 4, 2, 3, 4, 4, 4];
const CLASSIC: &str =
    "000007004000006003860200000509082000640000080000000700000000042010030000703000009";

fn shape(name: &str, variants: &[Variant]) -> Shape {
    Shape::new(name, variants).unwrap()
}

fn with_three_solutions() -> Puzzle {
    let mut puzzle = Puzzle::new(&shape("4", &[]), &[]).unwrap();
    puzzle.add("Thermo", &[0, 1, 2, 3], &[]).unwrap();
    puzzle.add("cage", &[4, 8], &[5]).unwrap();
    puzzle
}

fn parse(text: &str) -> Puzzle {
    Puzzle::parse(text, &Options::new()).unwrap().0
}

fn count(puzzle: &Puzzle) -> u64 {
    puzzle.count(10_000, &Options::new()).unwrap().0
}

#[test]
fn its_answers_agree() {
    let (mut puzzle, options, mut listed) = (with_three_solutions(), Options::new(), Vec::new());
    let keep = |solution: &[u8]| {
        listed.push(solution.to_vec());
        true
    };
    puzzle.list_solutions(&options, keep).unwrap();
    assert_eq!((count(&puzzle), listed.len()), (3, 3));
    assert!(listed.iter().all(|grid| puzzle.check(grid, &options).unwrap().correct == 1));
    puzzle.set_given(15, 1).unwrap();
    let other_shape = shape("6", &[]);
    let (solution, report) = puzzle.solve(&options.shape(&other_shape).seed(1)).unwrap();
    assert_eq!((&solution[..], report.solved), (&SOLUTION[..], 1));
    assert!(report.unused_options().unwrap().contains("seed"));
    puzzle.set_given(0, 2).unwrap();
    assert_eq!(puzzle.solve(&options).unwrap_err().to_string(), "the puzzle has no solution");
}

#[test]
fn the_constraints_of_a_9x9_are_applied() {
    let (mut puzzle, options) = (parse(CLASSIC), Options::new());
    let (solution, _) = puzzle.solve(&options).unwrap();
    assert_eq!(puzzle.format(&options.format(Format::Line)).unwrap().trim(), CLASSIC);
    puzzle.add("Cage", &[0], &[solution[0].into()]).unwrap();
    assert_eq!(puzzle.solve(&options).unwrap().0, solution);
    let lossy = puzzle.format(&options.format(Format::Line)).unwrap_err();
    assert!(lossy.to_string().starts_with("this format would lose"), "{lossy}");
    puzzle.add("Cage", &[1], &[solution[0].into()]).unwrap();
    assert_eq!(count(&puzzle), 0);
}

#[test]
fn a_check_names_what_is_broken() {
    let mut puzzle = with_three_solutions();
    puzzle.set_given(15, 2).unwrap();
    let fault = |grid: &str, language| {
        let grid = Vec::from_iter(grid.bytes().map(|digit| digit - b'0'));
        let error = puzzle.check(&grid, &Options::new().language(language)).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Invalid);
        assert_eq!(error.report().first_faults, [error.to_string()]);
        error.to_string()
    };
    assert!(fault("1234432121433412", Language::English).ends_with("cage (5) at r2c1 r3c1"));
    assert!(fault("1234432121433412", Language::Chinese).contains("虚线框"));
    assert!(fault("1234341221434321", Language::English).starts_with("r4c4 is 1"));
    assert!(fault("1234341221434322", Language::English).contains("row 4"));
    assert!(fault("1234341221434300", Language::English).contains("2 blanks"));
    assert_eq!(puzzle.check(&[5; 16], &Options::new()).unwrap_err().kind(), ErrorKind::Argument);
}

#[test]
fn a_shape_keeps_all_its_rules() {
    let (options, jigsaw) = (Options::new(), [[0; 16], REGIONS].concat());
    for (shape, grid, rules) in [
        (shape("3", &[]), &[0; 9][..], &[][..]),
        (shape("4:none", &[]), &[0; 16], &[]),
        (shape("4", &[Variant::Jigsaw]), &jigsaw, &[]),
        (shape("4", &[Variant::Diagonal]), &[0; 16], &["Diagonal", "Diagonal"]),
        (shape("4", &[Variant::Windoku]), &[0; 16], &["AllDifferent"]),
        (shape("4", &[]).with_houses(&[0, 6, 9, 15]).unwrap(), &[0; 16], &["AllDifferent"]),
    ] {
        let (puzzle, mut wanted) = (Puzzle::new(&shape, grid).unwrap(), [0]);
        shape.count(grid, 10_000, &mut wanted, &options).unwrap();
        assert_eq!(count(&puzzle), wanted[0], "{shape}");
        assert_eq!(Vec::from_iter(puzzle.constraints().iter().map(|one| one.rule())), rules);
        assert_eq!(parse(&puzzle.format(&options).unwrap()), puzzle);
    }
    assert_eq!(Puzzle::new(&shape("8:4x2", &[]), &[]).unwrap().regions()[..4], [1, 1, 2, 2]);
    let marked = Puzzle::new(&shape("9", &[Variant::Pencilmarks]), &[]).unwrap();
    assert_eq!(marked, Puzzle::new(&Shape::default(), &[]).unwrap());
}

#[test]
fn pencilmarks_and_regions_beside_boxes_are_read_as_constraints() {
    let marked = parse(&format!("1.3......{}", "123456789".repeat(80)));
    let [set] = marked.constraints() else { panic!("{marked:?}") };
    assert_eq!((set.rule(), set.cells(), set.numbers()), ("Digits", &[0][..], &[1, 3][..]));
    let both = parse(".Shape~4x4.Jigsaw~0001201122312333");
    assert_eq!((both.constraints().len(), &both.regions()[..4]), (4, &[1, 1, 2, 2][..]));
}

#[test]
fn a_refused_change_leaves_it_as_it_was() {
    let mut puzzle = with_three_solutions();
    for (rule, cells, numbers, words) in [
        ("Zipper", &[0, 1][..], &[][..], "\"Zipper\""),
        ("Cage", &[0, 1], &[], "takes 1 number, not 0"),
        ("Cage", &[0, 1], &[-3], "the number -3"),
        ("Thermo", &[0, usize::MAX], &[], "outside the 4x4 grid"),
        ("X", &[0, 5], &[], "share an edge"),
        ("AntiKing", &[0], &[], "takes 0 cells"),
    ] {
        let error = puzzle.add(rule, cells, numbers).unwrap_err();
        assert!(
            error.kind() == ErrorKind::Argument && error.to_string().contains(words),
            "{error}"
        );
    }
    assert!(puzzle.set_given(16, 1).is_err() && puzzle.set_given(0, 5).is_err());
    assert_eq!(puzzle, with_three_solutions());
    let refusal = (0..5000).find_map(|_| puzzle.add("Odd", &[0], &[]).err()).unwrap();
    assert_eq!((refusal.kind(), puzzle.constraints().len()), (ErrorKind::Limit, 4096));
}

#[test]
fn a_search_obeys_effort_and_cancel() {
    let mut puzzle = Puzzle::new(&Shape::default(), &[]).unwrap();
    for rule in ["AntiKnight", "AntiKing", "AntiConsecutive"] {
        puzzle.add(rule, &[], &[]).unwrap();
    }
    let kind = |options: Options| puzzle.count(u64::MAX, &options).unwrap_err().kind();
    assert_eq!(kind(Options::new().effort(1)), ErrorKind::Effort);
    assert_eq!(kind(Options::new().progress(&|_, _| false)), ErrorKind::Cancelled);
}

#[test]
fn generated_puzzles_have_their_variant_and_one_solution() {
    for (variants, rule) in [
        (&[Variant::Killer, Variant::Jigsaw][..], "Cage"),
        (&[Variant::Thermo], "Thermo"),
        (&[Variant::Diagonal], "Diagonal"),
        (&[Variant::AntiKing], "AntiKing"),
    ] {
        let shape = shape("6", variants);
        let (made, report) = Puzzle::generate(2, &Options::new().shape(&shape).seed(1)).unwrap();
        assert_eq!((made.len(), report.made, report.seed), (2, 2, Some(1)));
        for puzzle in made {
            assert!(puzzle.constraints().iter().any(|one| one.rule() == rule), "{shape}");
            assert_eq!(count(&puzzle), 1, "{shape}");
        }
    }
}

#[test]
fn the_page_lists_every_rule() {
    let read = |path| std::fs::read_to_string(path).unwrap();
    let page = read("docs/puzzle-api.md".into());
    for file in std::fs::read_dir("src/model/constraints").unwrap() {
        for rest in read(file.unwrap().path()).split("    name: \"").skip(1) {
            let name = rest.split('"').next().unwrap();
            assert!(page.contains(&format!("`{name}`")), "{name}");
        }
    }
}
