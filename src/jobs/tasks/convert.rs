//! Turns text into grids, grids into text, and one file into another.

use crate::io::location::Location;
use crate::jobs::options::Options;
use crate::jobs::run::files::to_file;
use crate::jobs::run::source::LARGEST_BLOCK;
use crate::jobs::run::storage::Storage;
use crate::jobs::run::tally::Solving;
use crate::jobs::run::task::{LARGEST_CHUNK, Task};
use crate::jobs::run::text::Sink;
use crate::jobs::sheets::book::{Section, draw_files};
use crate::jobs::sheets::grids::draw_grids;
use crate::model::activity::Activity::{Reading, ReadingPuzzles, Writing, WritingGrids};
use crate::model::batch::Batch;
use crate::model::error::{Error, ErrorKind, Result, try_resize};
use crate::model::grid::Grid;
use crate::model::poll::NEVER;
use crate::model::puzzle::Puzzle;
use crate::model::report::Report;
use crate::model::shape::Shape;
use crate::model::words::misreading::Misreading;
use crate::model::words::name::Name;
use crate::text::reader::{ReadOptions, Reader};
use crate::text::size::{self, Expected};

const CONVERT: Task = Task { solving: Solving::None, writes_grids: true, ..Task::QUICK };

/// Writes the puzzles of `input` as they were read, in the format of `options`.
pub fn convert_file<'a>(
    input: impl Into<Location<'a>>,
    output: impl Into<Location<'a>>,
    options: &Options,
) -> Result<Report> {
    if options.is_drawn() {
        return draw_files(&[Section::new("", input)], false, output.into(), options);
    }
    to_file(
        &CONVERT,
        &|chunk, out| out.grids(chunk.puzzles),
        [input.into(), output.into()],
        options,
    )
}

/// The puzzles in `text`, which is read as a file would be.
pub fn parse(text: impl AsRef<[u8]>) -> Result<Vec<Grid>> {
    parse_with(text, &Options::new()).map(|(puzzles, _)| puzzles)
}

/// [`parse`] with options, and with a report of how the text was read.
pub fn parse_with(text: impl AsRef<[u8]>, options: &Options) -> Result<(Vec<Grid>, Report)> {
    let mut batch = Batch::default();
    read::<Grid>(text.as_ref(), &mut batch, options).map(|report| (batch.grids, report))
}

/// Reads puzzles that are to be held as `S`.
pub(crate) fn read<S: Storage>(
    text: &[u8],
    batch: &mut Batch,
    options: &Options,
) -> Result<Report> {
    options.reported(&[Reading, ReadingPuzzles], |report| {
        let expected = Expected { shape: S::shape(options)?, is_open: false, ..options.expected() };
        let refuses_marks = !expected.shape.has_marks();
        let reading =
            ReadOptions { refuses_marks, refuses_stated: true, ..options.settings.reading };
        read_into(batch, text, expected, reading, report)
    })
}

/// The one puzzle in `text`, of any kind. It need not state its rules.
pub(crate) fn read_one(text: &[u8], options: &Options) -> Result<(Puzzle, Report)> {
    options.run(&[Reading, ReadingPuzzles], |report| {
        let mut batch = Batch::default();
        read_into(&mut batch, text, options.expected(), options.settings.reading, report)?;
        require_one(batch.len()).map(|()| batch.puzzle(0))
    })
}

fn require_one(puzzles: usize) -> Result<()> {
    match puzzles {
        1 => Ok(()),
        _ => Err(Error::new(ErrorKind::Malformed, Misreading::NotOnePuzzle(puzzles))),
    }
}

pub(crate) fn read_into(
    batch: &mut Batch,
    text: &[u8],
    expected: Expected,
    reading: ReadOptions,
    report: &mut Report,
) -> Result<()> {
    let mut read = || {
        let (shape, reading) =
            size::recognise(&text[..text.len().min(size::HEAD)], expected, reading)?;
        batch.rules.share(&shape.rules);
        let mut reader = Reader::of_puzzles(reading);
        text.chunks(LARGEST_BLOCK).try_for_each(|block| reader.feed(block, batch, NEVER))?;
        Ok(Report { spelling: reading.alphabet.spelling, ..reader.finish(batch, NEVER)? })
    };
    let input = read().map_err(|error: Error| error.in_file(&Name::Text))?;
    report.read = input.read;
    report.describe_input(input);
    Ok(())
}

/// The text that a file of `grids` would have.
pub fn format(grids: &[Grid], options: &Options) -> Result<String> {
    whole_text(|sink| write(grids, sink, options))
}

/// Gives `sink` the text of `grids`, in memory that does not grow with them.
pub(crate) fn write<S: Storage>(grids: &[S], sink: &mut Sink, options: &Options) -> Result<Report> {
    options.reported(&[Writing, WritingGrids], |_| {
        let shape = S::shape(options)?;
        S::validate(grids, shape, "grids")?;
        if options.is_drawn() {
            return draw_grids(grids, shape, sink, options);
        }
        let (layout, mut batch, mut text) = (options.layout()?, Batch::default(), Vec::new());
        let mut gap = layout.gap();
        grids.chunks(LARGEST_CHUNK * S::per_grid(shape)).try_for_each(|grids| {
            S::load(grids, shape, 0, &mut batch)?;
            layout.write_batch(&batch, &mut text)?;
            sink(&text[std::mem::take(&mut gap)..])
        })
    })
}

/// All that `write` gives its sink.
pub(crate) fn whole_text(write: impl FnOnce(&mut Sink) -> Result<Report>) -> Result<String> {
    let mut text = Vec::new();
    write(&mut |part| Ok(text.try_reserve(part.len()).map(|()| text.extend(part))?))?;
    Ok(String::from_utf8(text).expect("the writers write UTF-8"))
}

impl Shape {
    /// [`parse_with`] for this shape.
    pub fn parse(&self, text: impl AsRef<[u8]>, options: &Options) -> Result<(Vec<u8>, Report)> {
        let (mut batch, mut grids) = (Batch::default(), Vec::new());
        let report = read::<u8>(text.as_ref(), &mut batch, &options.shape(self))?;
        try_resize(&mut grids, batch.len().saturating_mul(self.bytes()), 0)
            .map_err(|error| error.in_voice(options.settings.voice()))?;
        u8::store(&batch, self, &mut grids);
        Ok((grids, report))
    }

    /// [`format()`] for this shape.
    pub fn format(&self, grids: &[u8], options: &Options) -> Result<String> {
        whole_text(|sink| write(grids, sink, &options.shape(self)))
    }
}

impl std::str::FromStr for Grid {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let grids = parse(text)?;
        require_one(grids.len()).map(|()| grids[0])
    }
}
