//! The reader never panics, never depends on how its input is cut, and gives only real grids.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok((puzzles, _)) = sudoku::read_every_way(bytes) {
        assert!(!puzzles.is_empty());
        let grids: Vec<_> = puzzles.iter().map(|&(grid, _)| grid).collect();
        let text = sudoku::format(&grids, &sudoku::Options::new()).unwrap();
        assert_eq!(sudoku::parse(text).unwrap(), grids);
    }
});
