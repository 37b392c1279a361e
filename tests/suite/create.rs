//! Finished grids: the original sequence, its continuation, and random grids.

use sha2::{Digest, Sha256};
use std::collections::HashSet;
use sudoku::{ErrorKind, Format, Grid, LineEnd, Options};

/// The length of the original program's sequence, and the grids that share a base.
const ORIGINAL: u64 = 1_451_520;
const LABELLINGS: u64 = 40_320;

fn grids(count: usize, options: Options) -> Vec<Grid> {
    let mut grids = vec![Grid::EMPTY; count];
    sudoku::create_grids(&mut grids, &options).unwrap();
    grids
}

fn file(count: u64, options: Options) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("sudoku.txt");
    assert_eq!(sudoku::create_file(count, &path, &options).unwrap().made, count);
    std::fs::read(path).unwrap()
}

/// The grid relabelled so that its first row is 1 to 9.
fn pattern(grid: &Grid) -> [u8; 81] {
    let first_row = &grid.cells()[..9];
    grid.cells().map(|cell| first_row.iter().position(|&digit| digit == cell).unwrap() as u8)
}

#[test]
fn the_output_is_the_original_programs() {
    let digests = [
        (1, "f35e42e6a6dc5945977a76ac10bd5797f4868b5292cead262ab2783fce4769f8"),
        (20, "ddf64acbc00d1651f6fdffb1ecb982bbc8cdfa3e7fc3884ba6809216342b623e"),
        (40_321, "926fef1f9c370b0bed7504e9fa4e450f13a938686c45d53e1a30611352792a9e"),
        (241_921, "2d2545466cb2e4e30d9f9d9ce2c7d3e7c387e1a742317f53af2bd68b9d130212"),
        (1_000_000, "a4e70831646bdfccec983b88fcfe4bbb47ce4693f9ac9ff96886f00c279c81b4"),
        (ORIGINAL, "38567405af2caef4506961098f9ab6281c19e1b465ef5f2881b1f6b1b3ef7c01"),
    ];
    for (count, digest) in digests {
        let text = file(count, Options::new().line_end(LineEnd::Lf));
        assert_eq!(format!("{:x}", Sha256::digest(text)), digest, "n = {count}");
    }
}

#[test]
fn every_base_up_to_int_max_is_valid_and_new() {
    let mut bases = HashSet::new();
    let last_of_all = (36 + 7 * 12u64.pow(6)) * LABELLINGS - 1;
    for skip in (0..=i32::MAX as u64).step_by(LABELLINGS as usize).chain([last_of_all]) {
        let grid = grids(1, Options::new().skip(skip))[0];
        assert!(
            grid.is_solved() && grid.cells()[0] == 4 && bases.insert(pattern(&grid)),
            "grid {skip}"
        );
    }
    let past_the_end =
        sudoku::create_grids(&mut [Grid::EMPTY; 2], &Options::new().skip(last_of_all));
    assert_eq!(past_the_end.unwrap_err().kind(), ErrorKind::Limit);
}

#[test]
fn files_and_memory_agree_wherever_a_run_starts() {
    for random in [false, true] {
        for (first_digit, format, line_end) in
            [(1, Format::Grid, LineEnd::CrLf), (9, Format::Line, LineEnd::Lf)]
        {
            let options = Options::new()
                .random(random)
                .seed(5)
                .first_digit(first_digit)
                .format(format)
                .line_end(line_end);
            let whole = grids(6000, options.skip(ORIGINAL - 3000).threads(1));
            assert_eq!(whole.iter().collect::<HashSet<_>>().len(), 6000);
            assert!(whole.iter().all(|grid| grid.is_solved() && grid.cells()[0] == first_digit));
            let part = file(5001, options.skip(ORIGINAL - 2001).threads(3));
            assert!(part == sudoku::format(&whole[999..], &options).unwrap().as_bytes());
        }
    }
}

#[test]
fn random_grids_have_real_variety() {
    let grids = grids(100_000, Options::new().random(true).seed(1));
    assert!(grids.iter().map(pattern).collect::<HashSet<_>>().len() >= 99_900);
    assert_ne!(grids[0], self::grids(1, Options::new().random(true).seed(2))[0]);
    for cell in 1..81 {
        let (row, column) = (cell / 9, cell % 9);
        // With 4 in the corner, it has this many places in the cell's box.
        let places = [row, column].map(|line| if line < 3 { 2.0 } else { 3.0 });
        let excluded = row == 0 || column == 0 || (row < 3 && column < 3);
        let fair_four = if excluded { 0.0 } else { 1.0 / (places[0] * places[1]) };
        for digit in 1..=9 {
            let fair = if digit == 4 { fair_four } else { (1.0 - fair_four) / 8.0 };
            let rate = grids.iter().filter(|grid| grid.cells()[cell] == digit).count() as f64 / 1e5;
            assert!(
                (rate - fair).abs() <= 0.05 * fair,
                "{digit} in cell {cell}: {rate}, not {fair}"
            );
        }
    }
}
