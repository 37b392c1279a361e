//! Finds what a sheet says of each puzzle, and has it drawn.

use crate::jobs::options::Options;
use crate::jobs::run::memory::Deal;
use crate::jobs::run::progress::Progress;
use crate::jobs::run::tally::Tally;
use crate::jobs::run::task::Chunk;
use crate::jobs::run::text::Sink;
use crate::logic::grade::grade;
use crate::model::batch::Batch;
use crate::model::constraints::demand::LARGEST_SIDE;
use crate::model::difficulty::Difficulty;
use crate::model::error::{Error, ErrorKind, Result, try_resize};
use crate::model::feature::Feature;
use crate::model::poll::Poll;
use crate::model::puzzle::Puzzle;
use crate::model::shape::Shape;
use crate::model::symbols::Spelling;
use crate::model::words::caption::About;
use crate::model::words::unprintable::Unprintable;
use crate::solver::batch::Found;
use crate::text::sheet::outlet::Outlet;
use crate::text::sheet::pages::{Part, Sheets, Survey};
use crate::text::sheet::svg;
use crate::text::write::Format;

/// This is 5,000 grids of 9x9. It bounds the memory for the puzzles, which are held to the end.
const MOST_CELLS: usize = 405_000;
/// With the captions', its characters must fit the 256 codes of one font.
const LONGEST_TITLE: usize = 80;

pub(super) struct Composition<'a> {
    pub shape: &'a Shape,
    /// The symbols of the input.
    pub input_symbols: Spelling,
    /// Whether the job is to solve, so that the answers alone will do.
    pub is_solving: bool,
    pub options: &'a Options<'a>,
}

impl<'a> Composition<'a> {
    pub(super) fn new(shape: &'a Shape, options: &'a Options<'a>) -> Self {
        Self { shape, input_symbols: Spelling::DECIMAL, is_solving: false, options }
    }

    pub(super) fn most(&self) -> usize {
        MOST_CELLS / self.shape.cells()
    }

    /// Fails unless so many grids, and the title, can be drawn.
    pub(super) fn validate(&self, count: u64) -> Result<usize> {
        let is_pdf = self.options.settings.format == Some(Format::Pdf);
        Feature::require(if is_pdf { Feature::Pdf } else { Feature::Svg })?;
        let (title, most) = (self.options.title, self.most());
        let is_unseen =
            |&one: &char| one.is_control() || matches!(one, '\u{ad}' | '\u{fffe}' | '\u{ffff}');
        if let Some(character) = title.chars().find(is_unseen) {
            Err(Error::argument(Unprintable::Character(character)))
        } else if title.chars().count() > LONGEST_TITLE {
            Err(Error::argument(Unprintable::LongTitle { most: LONGEST_TITLE }))
        } else if (1..=most as u64).contains(&count) {
            Ok(count as usize)
        } else {
            Err(Error::limit(Unprintable::Count { most }))
        }
    }

    /// Spares long work for a title that no font can set.
    #[cfg(feature = "pdf")]
    pub(super) fn try_title(&self, poll: Poll) -> Result<()> {
        if self.options.settings.format == Some(Format::Pdf) {
            let title = &mut std::iter::once(self.options.title.into());
            super::fonts::glyphs_for(title, self.options.font, poll)?;
        }
        Ok(())
    }

    pub(super) fn parts(&self) -> &'static [Part] {
        match (self.options.settings.answers, self.is_solving) {
            (true, _) => &[Part::Puzzles, Part::Answers],
            (false, true) => &[Part::Answers],
            (false, false) => &[Part::Puzzles],
        }
    }

    /// Gives `sink` the drawing, a part at a time. Returns how the puzzles fared.
    pub(super) fn draw(&self, puzzles: &Batch, sink: &mut Sink) -> Result<Tally> {
        Feature::Svg.require()?;
        let settings = &self.options.settings;
        let cells = (0..puzzles.len()).map(|index| puzzles.cells(index).len()).max();
        let cells = cells.unwrap_or(self.shape.cells());
        let spelling = settings.layout_for(cells.isqrt(), self.input_symbols)?.spelling;
        let count = self.validate(puzzles.len() as u64)?;
        if count * cells > MOST_CELLS {
            return Err(Error::limit(Unprintable::Count { most: MOST_CELLS / cells }));
        }
        let mut abouts = Vec::new();
        let mut solutions = Vec::new();
        try_resize(&mut abouts, count, About::Nothing)?;
        try_resize(&mut solutions, count * cells, 0)?;
        let tally = self.study_all(puzzles, &mut abouts, &mut solutions)?;
        let sheets = Sheets {
            puzzles,
            side: cells.isqrt(),
            abouts: &abouts,
            solutions: &solutions,
            parts: self.parts(),
            title: self.options.title,
            per_page: settings.per_page,
            paper: settings.paper,
            spelling: Spelling::upper(spelling.symbols),
            language: settings.language(),
            survey: Survey::default(),
        }
        .surveyed();
        let progress = Progress::new(self.options, count as u64);
        let poll = || progress.report(count as u64);
        let mut pass_on = |text: &[u8]| poll().and_then(|()| sink(text));
        let mut outlet = Outlet::new(&mut pass_on);
        match settings.format {
            #[cfg(feature = "pdf")]
            Some(Format::Pdf) => {
                let glyphs =
                    super::fonts::glyphs_for(&mut sheets.words(), self.options.font, &poll)?;
                crate::text::sheet::pdf::write(&sheets, &glyphs, &mut outlet)?
            }
            _ => svg::write(&sheets, &mut outlet)?,
        }
        outlet.flush()?;
        Ok(tally)
    }

    fn study_all(
        &self,
        puzzles: &Batch,
        abouts: &mut [About],
        solutions: &mut [u8],
    ) -> Result<Tally> {
        let has_answers = self.parts().contains(&Part::Answers);
        let cells = solutions.len() / puzzles.len();
        let deal = Deal::new(puzzles.len(), false, self.options);
        let parts =
            abouts.chunks_mut(deal.chunk_size).zip(solutions.chunks_mut(deal.chunk_size * cells));
        deal.run(parts, self.options, &|chunk, first, (abouts, solutions)| {
            chunk.puzzles.clear();
            chunk.puzzles.append_part(puzzles, first..first + abouts.len())?;
            for (index, solution) in solutions.chunks_mut(cells).enumerate() {
                abouts[index] = study(&chunk.puzzles.puzzle(index), has_answers, solution, chunk)?;
                match abouts[index] {
                    About::NoSolution => chunk.note(index, Found::NONE),
                    About::GivenUp => chunk.note(index, Found::GivenUp),
                    _ => {}
                }
            }
            Ok(())
        })
    }
}

/// Leaves the first solution in `solution`, or else the puzzle. A grid larger than 16x16 has no grade.
/// It may be slow to solve, and waits to be asked.
fn study(
    puzzle: &Puzzle,
    has_answers: bool,
    solution: &mut [u8],
    chunk: &mut Chunk,
) -> Result<About> {
    let has_grade = puzzle.side() <= LARGEST_SIDE;
    let mut solutions = 0;
    let solution = &mut solution[..puzzle.cells.len()];
    solution.copy_from_slice(&puzzle.cells);
    let searched = (has_grade || has_answers).then(|| {
        chunk.solver.list(puzzle, chunk.poll, &mut |cells| {
            if solutions == 0 {
                solution.copy_from_slice(cells);
            }
            solutions += 1;
            solutions < 2
        })
    });
    Ok(match (searched.transpose(), solutions) {
        (Err(error), _) if error.kind() == ErrorKind::Effort => About::GivenUp,
        (Err(error), _) => return Err(error),
        (Ok(Some(())), 0) => About::NoSolution,
        (_, 2) => About::SeveralSolutions,
        _ if puzzle.blanks() == 0 => About::Nothing,
        _ if !has_grade => About::Clues(puzzle.cells.len() - puzzle.blanks()),
        _ => difficulty(puzzle, chunk.poll)?,
    })
}

fn difficulty(puzzle: &Puzzle, poll: Poll) -> Result<About> {
    Ok(match grade(puzzle, poll)?.difficulty {
        Difficulty::Easy => About::Easy,
        Difficulty::Medium => About::Medium,
        Difficulty::Hard => About::Hard,
        Difficulty::Expert => About::Expert,
        Difficulty::Extreme => About::Extreme,
    })
}
