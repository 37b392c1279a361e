//! Random puzzles in random styles, whole and damaged. `PROPTEST_CASES` asks for more of them.

use super::styles::{BlindSpot, Cells, Style, styles};
use crate::text::agreement::read_every_way;
use crate::{Format, Grid, LineEnd, Options};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use std::cell::RefCell;

/// Some puzzles, now and then with a row of blanks, and their solutions.
fn puzzles(blanks: std::ops::RangeInclusive<u8>) -> impl Strategy<Value = (Vec<Grid>, Vec<Grid>)> {
    let count = select(&[1, 2, 3, 9, 10, 12][..]);
    (count, any::<u64>(), blanks, 0..40usize).prop_map(|(count, seed, blanks, blank_row)| {
        let mut puzzles = vec![Grid::EMPTY; count];
        let options = Options::new().blanks(blanks..=blanks).seed(seed);
        crate::generate_grids(&mut puzzles, &options).unwrap();
        for (index, puzzle) in puzzles.iter_mut().enumerate() {
            if let Some(row) = puzzle.0.chunks_mut(9).nth(blank_row + index % 3) {
                row.fill(0);
            }
        }
        let solutions = puzzles.iter().map(|puzzle| puzzle.solve().unwrap()).collect();
        (puzzles, solutions)
    })
}

fn read(bytes: &[u8]) -> Result<Vec<Grid>, String> {
    read_every_way(bytes)
        .map(|(found, _)| found.into_iter().map(|(puzzle, _)| puzzle.grid()).collect())
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Harm {
    DropCell,
    DoubleCell,
    Garble(&'static str),
    DropRow,
    DoubleRow,
    /// All from this cell on is lost.
    Cut,
    /// The same, and so is the rest of the file.
    CutFile,
}

/// Marks where the file is cut.
const END: char = '¶';

impl Harm {
    fn any() -> impl Strategy<Value = Self> {
        use Harm::*;
        let garble = select(&["O", "l", "A", "10", "%"][..]).prop_map(Garble);
        prop_oneof![6 => select(&[DropCell, DoubleCell, DropRow, DoubleRow, Cut, CutFile][..]), 1 => garble]
    }

    fn is_cut(self) -> bool {
        matches!(self, Self::Cut | Self::CutFile)
    }

    fn apply(self, cells: &mut Cells, place: usize) {
        let (row, column) = (place / 9, place % 9);
        let (whole_row, cell) = (cells[row].clone(), cells[row][column].clone());
        match self {
            Self::DropCell => drop(cells[row].remove(column)),
            Self::DoubleCell => cells[row].insert(column, cell),
            Self::Garble(text) => cells[row][column] = text.into(),
            Self::DropRow => drop(cells.remove(row)),
            Self::DoubleRow => cells.insert(row, whole_row),
            Self::Cut => {
                cells.truncate(row + 1);
                cells[row].truncate(column + 1);
            }
            Self::CutFile => cells[row][column].push(END),
        }
    }

    /// The damage that docs/formats.md lists as leaving a file that is sound in itself.
    fn invisible(self, style: &Style, place: usize, puzzles: usize) -> Option<Excuse> {
        match style.blind_spot {
            Some(BlindSpot::Triples) if !matches!(self, Self::Garble(_)) => Some(Excuse::LostClues),
            _ if !self.is_cut() => None,
            _ if place == 80 => Some(Excuse::CutBetweenPuzzles),
            Some(BlindSpot::SolutionBeside) if puzzles == 1 && place < 20 => {
                Some(Excuse::CutToAnId)
            }
            Some(BlindSpot::BlanksLikePadding) if place < 9 => Some(Excuse::CutToPadding),
            _ => None,
        }
    }
}

/// Why a case may pass though it breaks its property.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Excuse {
    /// The triples have no row or column 0 or 9.
    UnclearOrigin,
    /// A title that is drawn in the file's own blanks looks like a puzzle cut short.
    TitleOfBlanks,
    /// What is left is skipped as a number, with a note.
    CutToANotedNumber,
    CutToTheCount,
    /// Any set of clues is a puzzle.
    LostClues,
    /// Nothing is lost but the puzzles after a whole one.
    CutBetweenPuzzles,
    /// No other line shows that the number before a finished grid is not its id.
    CutToAnId,
    /// A line of blanks is padding, or a rule.
    CutToPadding,
    /// With its first puzzle lost the file has none, and there is no line to name.
    NoLine,
}

/// Fails unless each excuse is needed at most so often in a thousand cases. Any other is never.
fn assert_rare(cases: &[Option<Excuse>], bounds: &[(Excuse, usize)]) {
    for excuse in cases.iter().flatten() {
        let count = cases.iter().filter(|&case| case.as_ref() == Some(excuse)).count();
        let bound = bounds.iter().find(|(own, _)| own == excuse).map_or(0, |&(_, bound)| bound);
        assert!(1000 * count <= bound * cases.len(), "{excuse:?}: {count} of {}", cases.len());
    }
}

fn config() -> ProptestConfig {
    ProptestConfig {
        cases: 2000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 500,
        ..ProptestConfig::default()
    }
}

#[test]
fn every_style_reads_back() {
    let cases = RefCell::new(Vec::new());
    proptest!(config(), |(style in styles(), (puzzles, solutions) in puzzles(25..=55))| {
        let cells: Vec<_> = puzzles.iter().map(|puzzle| style.cells(puzzle)).collect();
        let text = style.text(&cells, &solutions);
        let outcome = read(&style.save(&text));
        let is_like_cells = style.blank == "-" && style.title.starts_with('-');
        let excuse = outcome.as_ref().err().and_then(|message| match message {
            _ if message.contains("count from 0 or from 1") => Some(Excuse::UnclearOrigin),
            _ => (is_like_cells && message.contains("a puzzle of")).then_some(Excuse::TitleOfBlanks),
        });
        prop_assert!(outcome == Ok(puzzles) || excuse.is_some(), "{:?}\n{text}", outcome.err());
        cases.borrow_mut().push(excuse);
    });
    assert_rare(&cases.take(), &[(Excuse::UnclearOrigin, 2), (Excuse::TitleOfBlanks, 2)]);
}

#[test]
fn damage_is_an_error_and_never_fewer_or_other_puzzles() {
    let cases = RefCell::new(Vec::new());
    proptest!(config(), |(
        style in styles(),
        (puzzles, solutions) in puzzles(25..=55),
        harm in Harm::any(),
        victim in any::<Index>(),
        place in 0..81usize
    )| {
        let mut cells: Vec<_> = puzzles.iter().map(|puzzle| style.cells(puzzle)).collect();
        let victim = victim.index(puzzles.len());
        harm.apply(&mut cells[victim], place);
        let text = style.text(&cells, &solutions);
        let text = text.split(END).next().unwrap();
        let excuse = match read_every_way(&style.save(text)) {
            Ok((found, _)) if found.iter().map(|(read, _)| read.grid()).eq(puzzles.clone()) => None,
            Ok((found, report)) => {
                let is_noted = report.notes.iter().any(|note| note.contains("number was skipped"));
                let is_count = puzzles[victim].to_string()[..=place].parse() == Ok(found.len());
                let excuse = harm
                    .invisible(&style, place, puzzles.len())
                    .or((harm.is_cut() && is_count).then_some(Excuse::CutToTheCount))
                    .or((harm.is_cut() && is_noted).then_some(Excuse::CutToANotedNumber));
                prop_assert!(excuse.is_some(), "it was read:\n{text}");
                excuse
            }
            Err(message) if message.starts_with("line ") => None,
            Err(message) => {
                prop_assert!(victim == 0, "{message}\n{text}");
                Some(Excuse::NoLine)
            }
        };
        cases.borrow_mut().push(excuse);
    });
    let bounds = [
        (Excuse::LostClues, 40),
        (Excuse::CutBetweenPuzzles, 3),
        (Excuse::CutToANotedNumber, 3),
        (Excuse::CutToTheCount, 1),
        (Excuse::CutToAnId, 2),
        (Excuse::CutToPadding, 2),
        (Excuse::NoLine, 10),
    ];
    assert_rare(&cases.take(), &bounds);
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn all_that_is_written_is_read_back(
        runs in prop::collection::vec(puzzles(0..=81).boxed().prop_union(puzzles(78..=81).boxed()).or(puzzles(0..=0).boxed()), 1..4),
        blank in select(&['0', '.', '$', '_', '*', 'x', 'X', '?'][..]),
        format in select(&[Format::Grid, Format::Line][..]),
        line_end in select(&[LineEnd::Lf, LineEnd::CrLf][..]),
        times in select(&[1, 1, 1, 20][..]),
    ) {
        let grids: Vec<_> = runs.iter().flat_map(|(puzzles, _)| puzzles.repeat(times)).collect();
        let text = crate::format(&grids, &Options::new().blank(blank).format(format).line_end(line_end)).unwrap();
        let outcome = read(text.as_bytes());
        prop_assert!(outcome == Ok(grids), "{:?}\n{text}", outcome.err());
    }
}
