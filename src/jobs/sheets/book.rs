//! Draws the puzzles of files. One file alone is a book whose only section has no title.

use super::compose::{Gathered, MOST_CELLS, draw, take_room, validate};
use crate::io::input::Input;
use crate::io::location::Location;
use crate::io::output::Output;
use crate::jobs::options::Options;
use crate::jobs::run::progress::Progress;
use crate::jobs::run::source::examine;
use crate::jobs::run::stream::Stream;
use crate::jobs::run::tally::{Solving, Tally};
use crate::jobs::run::text::Sink;
use crate::model::activity::Activity::{self, Reading, ReadingPuzzles, Writing, WritingGrids};
use crate::model::batch::Batch;
use crate::model::error::{Error, Result};
use crate::model::feature::Feature;
use crate::model::report::Report;
use crate::model::shape::Shape;
use crate::model::words::message::Message;
use crate::model::words::name::{Name, Role};
use crate::model::words::unprintable::Unprintable;
use crate::text::reader::Reader;
use crate::text::sheet::section::Part;
use crate::text::size::Expected;
use crate::text::write::Format;

pub(crate) const DOES: &[Activity] = &[Reading, ReadingPuzzles, Writing, WritingGrids];

/// A file of puzzles, and its title in a [book](book_file).
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Section<'a> {
    title: &'a str,
    input: Location<'a>,
    shape: Option<&'a Shape>,
}

impl<'a> Section<'a> {
    /// The title has up to 80 characters.
    pub fn new(title: &'a str, input: impl Into<Location<'a>>) -> Self {
        Self { title, input: input.into(), shape: None }
    }

    /// The shape of its puzzles, in place of that of the options.
    pub fn shape(self, shape: &'a Shape) -> Self {
        Self { shape: Some(shape), ..self }
    }
}

/// Draws the sections as one PDF, or an SVG if that is the format, numbered throughout. Any
/// [answers](Options::answers) come last, 12 to a page by default.
///
/// ```no_run
/// use sudoku::{Options, Section, Shape, Variant};
/// let jigsaw = Shape::new("9", &[Variant::Jigsaw])?;
/// let sections = [Section::new("Easy", "a.txt"), Section::new("Jigsaws", "b.txt").shape(&jigsaw)];
/// let options = Options::new().answers(true).paper_size("6x9in").binding("6mm").embed_fonts(true);
/// sudoku::book_file(&sections, "book.pdf", &options)?;
/// # Ok::<(), sudoku::Error>(())
/// ```
pub fn book_file<'a>(
    sections: &[Section],
    output: impl Into<Location<'a>>,
    options: &Options,
) -> Result<Report> {
    draw_files(sections, false, output.into(), &for_a_book(options))
}

/// With a book's defaults.
pub(crate) fn for_a_book<'a>(options: &Options<'a>) -> Options<'a> {
    let mut options = *options;
    options.settings.format.get_or_insert(Format::Pdf);
    if options.settings.answers {
        options.settings.answers_per_page.get_or_insert(12);
    }
    options
}

pub(in crate::jobs) fn draw_files(
    sections: &[Section],
    is_solving: bool,
    output: Location,
    options: &Options,
) -> Result<Report> {
    options.reported(DOES, |report| {
        let titles = Vec::from_iter(sections.iter().map(|section| section.title));
        let mut book = Book::new(&titles, is_solving, options)?;
        // That has failed already, but this lets the compiler drop the rest.
        Feature::Svg.require()?;
        // Every name is fixed before a callback can change the working folder.
        let inputs = sections.iter().map(|section| section.input.resolve(Role::Input));
        let inputs = inputs.collect::<Result<Vec<_>>>()?;
        let (place, mut output) = (output.resolve(Role::Output)?, None);
        for (section, input) in sections.iter().zip(inputs) {
            let mut input = Input::open(input)?;
            let output = match &mut output {
                Some(output) => output,
                None => output.insert(Output::open(place.clone())?),
            };
            output.set_input(&input)?;
            let expected = book.expected(section.shape)?;
            let (shape, reading) = examine(&mut input, expected, options.settings.reading)?;
            let mut stream = Stream::new(&input, Reader::of_puzzles(reading), &shape);
            let (mut puzzles, progress) = (Batch::default(), Progress::new(options, 0));
            stream.take(book.room / shape.cells() + 1, &mut puzzles, &|_| progress.report(0))?;
            let read = Report { spelling: reading.alphabet.spelling, ..stream.report };
            book.add(section.title, puzzles, (input.name().clone(), shape), read, report)?;
        }
        let mut output = output.expect("a book has a section");
        let verdict = book.draw(&mut |text| output.write(text), report)?;
        output.commit().and(verdict)
    })
}

/// The sections that have been read so far.
pub(crate) struct Book<'a> {
    options: &'a Options<'a>,
    /// A job that solves draws only the answers, unless both parts are asked for.
    opening: Part,
    has_several: bool,
    sections: Vec<Gathered<'a>>,
    /// What a message calls each section, and its shape.
    origins: Vec<(Name, Shape)>,
    /// The cells that it can still take.
    room: usize,
}

impl<'a> Book<'a> {
    pub(crate) fn new(titles: &[&str], is_solving: bool, options: &'a Options) -> Result<Self> {
        if titles.is_empty() || !options.is_drawn() {
            return Err(Error::argument(Unprintable::NotABook));
        }
        validate(titles, options)?;
        Ok(Self {
            options,
            opening: if is_solving && !options.settings.answers {
                Part::Answers
            } else {
                Part::Puzzles
            },
            has_several: titles.len() > 1,
            sections: Vec::new(),
            origins: Vec::new(),
            room: MOST_CELLS,
        })
    }

    /// What is expected of a section that has its `own` shape, or none.
    pub(crate) fn expected(&self, own: Option<&'a Shape>) -> Result<Expected<'a>> {
        // It must pass the tests that the shape of the options has passed.
        own.map(|shape| Options::new().shape(shape).without_a_job()).transpose()?;
        Ok(Expected {
            shape: own.unwrap_or(self.options.shape_or_classic()),
            is_open: own.or(self.options.shape).is_none(),
            symbols: self.options.settings.symbols,
        })
    }

    /// Adds to `report` how the section was `read`.
    pub(crate) fn add(
        &mut self,
        title: &'a str,
        puzzles: Batch,
        (name, shape): (Name, Shape),
        mut read: Report,
        report: &mut Report,
    ) -> Result<()> {
        let section = Gathered { title, puzzles, input_symbols: read.spelling };
        for note in read.notes.iter_mut().filter(|_| self.has_several) {
            let named = Message::NoteOnFile { file: name.clone(), note: std::mem::take(note) };
            *note = self.options.settings.voice().say(named);
        }
        read.skipped_lines += report.skipped_lines;
        read.skipped_solutions += report.skipped_solutions;
        report.describe_input(read);
        // Reading stops once there are too many of the shape's size, so none may count for less.
        let cells = section.cells_each().max(shape.cells());
        take_room(&mut self.room, section.puzzles.len() as u64, cells)
            .map_err(|error| error.in_file(&name))?;
        self.sections.try_reserve(1)?;
        self.origins.try_reserve(1)?;
        self.sections.push(section);
        self.origins.push((name, shape));
        Ok(())
    }

    /// The inner failure is that of a missing answer. The drawing is whole despite it.
    pub(crate) fn draw(&self, sink: &mut Sink, report: &mut Report) -> Result<Result<()>> {
        let tallies = draw(&self.sections, self.opening, self.options, sink)?;
        let has_answers = self.options.settings.answers || self.opening == Part::Answers;
        let (mut total, mut verdict) = (Tally::default(), Ok(()));
        for (index, mut tally) in tallies.into_iter().enumerate() {
            if has_answers && verdict.is_ok() {
                let (name, shape) = &self.origins[index];
                let solved = tally.require_solutions(shape, self.sections[index].input_symbols);
                verdict = solved.map_err(|error| error.in_file(name));
            }
            total.add(&mut tally);
        }
        total.report(if has_answers { &Solving::Needed } else { &Solving::None }, report);
        Ok(verdict)
    }
}
