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
use crate::model::error::{Error, ErrorKind, Result, try_resize};
use crate::model::feature::Feature;
use crate::model::puzzle::Puzzle;
use crate::model::symbols::Spelling;
use crate::model::words::caption::About;
use crate::model::words::unprintable::Unprintable;
use crate::solver::batch::Found;
use crate::text::sheet::pages::Sheets;
use crate::text::sheet::paper::Leaf;
use crate::text::sheet::section::{Part, Section, Survey};
use crate::text::sheet::svg;
use crate::text::write::Format;

/// This is 5,000 grids of 9x9. It bounds the memory for the puzzles, which are held to the end.
pub(super) const MOST_CELLS: usize = 405_000;
/// How much of a drawing is gathered before it is passed on, and progress is reported.
const BLOCK: usize = 16 << 10;
/// A longer one would shrink until it could not be read.
const LONGEST_TITLE: usize = 80;

/// The puzzles of one section.
pub(super) struct Gathered<'a> {
    pub title: &'a str,
    pub puzzles: Batch,
    /// The symbols of the input.
    pub input_symbols: Spelling,
}

impl Gathered<'_> {
    pub(super) fn untitled(puzzles: Batch) -> Self {
        Self { title: "", puzzles, input_symbols: Spelling::DECIMAL }
    }

    /// Those of the largest puzzle.
    pub(super) fn cells_each(&self) -> usize {
        (0..self.puzzles.len()).map(|index| self.puzzles.cells(index).len()).fold(0, usize::max)
    }
}

/// Takes the cells of so many grids from the `room` that a drawing has left.
pub(super) fn take_room(room: &mut usize, count: u64, cells: usize) -> Result<()> {
    let most = *room / cells;
    if !(1..=most as u64).contains(&count) {
        let is_shared = *room < MOST_CELLS && count > 0;
        return Err(Error::limit(match is_shared {
            true => Unprintable::Full { most },
            false => Unprintable::Count { most: MOST_CELLS / cells },
        }));
    }
    *room -= count as usize * cells;
    Ok(())
}

/// The paper, if that and the title and the sections' `titles` can be drawn.
pub(super) fn validate(titles: &[&str], options: &Options) -> Result<Leaf> {
    let is_pdf = options.settings.format == Some(Format::Pdf);
    Feature::require(if is_pdf { Feature::Pdf } else { Feature::Svg })?;
    let is_unseen =
        |&one: &char| one.is_control() || matches!(one, '\u{ad}' | '\u{fffe}' | '\u{ffff}');
    for title in titles.iter().chain([&options.title]) {
        if let Some(character) = title.chars().find(is_unseen) {
            return Err(Error::argument(Unprintable::Character(character)));
        } else if title.chars().count() > LONGEST_TITLE {
            return Err(Error::argument(Unprintable::LongTitle { most: LONGEST_TITLE }));
        }
    }
    let binding = options.binding.filter(|_| is_pdf);
    Leaf::new(options.settings.paper, options.paper_size, binding).map_err(Error::argument)
}

/// Gives `sink` the drawing as it is made. It begins with the `opening` part, and any answers that
/// the options ask for follow. Returns how each section's puzzles fared.
pub(super) fn draw(
    gathered: &[Gathered],
    opening: Part,
    options: &Options,
    sink: &mut Sink,
) -> Result<Vec<Tally>> {
    Feature::Svg.require()?;
    let (leaf, settings) = (validate(&[], options)?, &options.settings);
    let count = gathered.iter().map(|one| one.puzzles.len() as u64).sum();
    let progress = Progress::new(options, count);
    let (mut sections, mut tallies, mut first) = (Vec::new(), Vec::new(), 0);
    sections.try_reserve(gathered.len())?;
    tallies.try_reserve(gathered.len())?;
    for one in gathered {
        let hear = |done, _| progress.report(first as u64 + done).is_ok();
        let (section, tally) = study_all(one, first, opening, &options.progress(&hear))?;
        sections.push(section);
        tallies.push(tally);
        first += one.puzzles.len();
    }
    let mut sheets = Sheets::new(&sections, options.title, leaf);
    sheets.add(opening, settings.per_page)?;
    match settings.answers_per_page {
        _ if !settings.answers => {}
        None => sheets.add(Part::Answers, settings.per_page)?,
        most => sheets.add(Part::SmallAnswers, most)?,
    }
    let poll = || progress.report(count);
    let mut block = Vec::new();
    let gather = &mut |text: &[u8]| {
        block.try_reserve(text.len())?;
        block.extend_from_slice(text);
        if block.len() >= BLOCK {
            poll().and_then(|()| sink(&block))?;
            block.clear();
        }
        Ok(())
    };
    match settings.format {
        #[cfg(feature = "pdf")]
        Some(Format::Pdf) => {
            let glyphs = super::fonts::glyphs_of(&sheets, options, &poll)?;
            crate::text::sheet::pdf::write(&sheets, &glyphs, gather)?;
        }
        _ => svg::write(sheets, gather)?,
    }
    poll().and_then(|()| sink(&block)).map(|()| tallies)
}

/// Solves and grades a section, which has `first` puzzles before it.
fn study_all<'a>(
    gathered: &'a Gathered,
    first: usize,
    opening: Part,
    options: &Options,
) -> Result<(Section<'a>, Tally)> {
    let (settings, puzzles) = (&options.settings, &gathered.puzzles);
    let has_answers = settings.answers || opening == Part::Answers;
    let cells = gathered.cells_each();
    let spelling = settings.layout_for(cells.isqrt(), gathered.input_symbols)?.spelling;
    let (mut abouts, mut solutions) = (Vec::new(), Vec::new());
    try_resize(&mut abouts, puzzles.len(), About::Nothing)?;
    try_resize(&mut solutions, puzzles.len() * cells, 0)?;
    let deal = Deal::new(puzzles.len(), false, options);
    let parts =
        abouts.chunks_mut(deal.chunk_size).zip(solutions.chunks_mut(deal.chunk_size * cells));
    let tally = deal.run(parts, options, &|chunk, first, (abouts, solutions)| {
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
    })?;
    let section = Section {
        title: gathered.title,
        first,
        puzzles,
        side: cells.isqrt(),
        abouts,
        solutions,
        spelling: Spelling::upper(spelling.symbols),
        language: settings.language(),
        survey: Survey::default(),
    };
    Ok((section.surveyed(opening), tally))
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
        _ => About::Graded(grade(puzzle, chunk.poll)?.difficulty),
    })
}
