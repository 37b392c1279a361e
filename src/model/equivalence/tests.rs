use crate::model::grid::Grid;
use crate::model::orders::ORDERS_OF_3;
use crate::model::poll::NEVER;
use crate::runtime::rng::Rng;

const FINISHED: [&str; 3] = [
    "483921657967345821251876493548132976729564138136798245372689514814253769695417382",
    "123456789456789123789123456234567891567891234891234567345678912678912345912345678",
    "123456789456789123789123456231564897564897231897231564312645978645978312978312645",
];

fn grid(digits: &str) -> Grid {
    Grid(std::array::from_fn(|cell| digits.as_bytes()[cell] - b'0'))
}

fn from_fn(cell: impl Fn(usize, usize) -> usize) -> Grid {
    Grid(std::array::from_fn(|index| cell(index / 9, index % 9) as u8))
}

fn least(grid: Grid) -> Grid {
    grid.canonical().unwrap()
}

/// Order number `number` of the 1,296 that keep bands together.
fn order(number: usize) -> [usize; 9] {
    let pick = |digit: u32| ORDERS_OF_3[number / 6usize.pow(digit) % 6];
    std::array::from_fn(|line| 3 * pick(3)[line / 3] + pick(line as u32 / 3)[line % 3])
}

/// Tries all 3,359,232 transformations.
fn brute_force(grid: Grid) -> Grid {
    let orders: Vec<_> = (0..1296).map(order).collect();
    let mut best = [10; 81];
    for grid in [grid, from_fn(|row, column| grid.0[column * 9 + row].into())] {
        for (rows, columns) in orders.iter().flat_map(|a| orders.iter().map(move |b| (a, b))) {
            let (mut names, mut named, mut is_less) = ([0; 10], 0, false);
            for cell in 0..81 {
                let digit = usize::from(grid.0[rows[cell / 9] * 9 + columns[cell % 9]]);
                if digit != 0 && names[digit] == 0 {
                    named += 1;
                    names[digit] = named;
                }
                is_less |= names[digit] < best[cell];
                if !is_less && names[digit] > best[cell] {
                    break;
                }
                best[cell] = names[digit];
            }
        }
    }
    Grid(best)
}

fn disguised(grid: Grid, rng: &mut Rng) -> Grid {
    let (rows, columns, turns) = (order(rng.below(1296)), order(rng.below(1296)), rng.below(2));
    let mut names = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
    rng.shuffle(&mut names[1..]);
    from_fn(|row, column| {
        let place = [rows[row], columns[column]];
        names[usize::from(grid.0[place[turns] * 9 + place[1 - turns]])]
    })
}

/// Finished, dug, spoilt and random grids, at any density.
fn sample(rng: &mut Rng) -> Grid {
    let (mut grid, digits) = (grid(FINISHED[rng.below(3)]), 1 + rng.below(9));
    for _ in 0..[0, 0, 2, 300][rng.below(4)] {
        grid.0[rng.below(81)] = 1 + rng.below(digits) as u8;
    }
    for _ in 0..[1, 10, 40, 100, 200, 300][rng.below(6)] {
        grid.0[rng.below(81)] = 0;
    }
    grid
}

#[test]
fn grids_with_many_ties_agree_with_brute_force() {
    let awkward = [
        Grid::EMPTY,
        from_fn(|_, _| 7),
        from_fn(|row, _| row + 1),
        from_fn(|row, column| (row + column) % 9 + 1),
        from_fn(|row, column| (row + column) % 9),
        from_fn(|row, column| row / 3 * 3 + column / 3 + 1),
        from_fn(|row, column| row % 3 * 3 + column % 3 + 1),
        from_fn(|row, column| if row == column { row + 1 } else { 0 }),
        from_fn(|row, column| usize::from(column == row % 3 * 3 + row / 3)),
    ];
    for grid in awkward.into_iter().chain(FINISHED.map(grid)) {
        assert_eq!(least(grid), brute_force(grid), "{grid}");
    }
}

#[test]
fn random_grids_agree_with_brute_force() {
    let mut rng = Rng::new(1, 0);
    for grid in (0..24).map(|_| sample(&mut rng)) {
        assert_eq!(least(grid), brute_force(grid), "{grid}");
    }
}

#[test]
fn a_disguise_changes_nothing() {
    let mut rng = Rng::new(2, 0);
    for _ in 0..3000 {
        let grid = sample(&mut rng);
        assert_eq!(least(disguised(grid, &mut rng)), least(grid), "{grid}");
    }
}

#[test]
fn both_searches_agree_on_finished_grids() {
    let (mut rng, mut current) = (Rng::new(3, 0), Grid::EMPTY);
    for step in 0..200 {
        // Near the regular grids, many still have symmetries.
        if step % 5 == 0 {
            current = grid(FINISHED[step % 3]);
        }
        // Exchanging two rows of a band along one cycle of their digits makes another grid.
        current = disguised(current, &mut rng);
        let (first, mut column) = (current.0[0], 0);
        current.0.swap(0, 9);
        while current.0[column] != first {
            let doubled = |&other: &usize| other != column && current.0[other] == current.0[column];
            column = (0..9).find(doubled).unwrap();
            current.0.swap(column, 9 + column);
        }
        assert!(current.is_solved());
        let lines = super::lines::lines_of(&current);
        let general = super::any_grid::Search::default().least(&lines, NEVER).unwrap();
        assert_eq!(super::finished::least(&lines), general, "{current}");
    }
}
