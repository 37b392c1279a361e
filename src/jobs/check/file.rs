//! The check of one file.

use super::findings::Findings;
use super::judge::{Against, CHUNK_SIZE, Judge, validate_request};
use super::pairs::judge_pairs;
use super::repeats::Repeats;
use crate::io::input::Input;
use crate::io::location::Location;
use crate::jobs::options::Options;
use crate::jobs::run::progress::Progress;
use crate::jobs::run::source::{examine, in_input};
use crate::jobs::run::stream::Stream;
use crate::jobs::settings::Settings;
use crate::model::activity::Activity::{self, Checking, CheckingFile, Reading, ReadingPuzzles};
use crate::model::batch::Batch;
use crate::model::error::{Error, ErrorKind, Result};
use crate::model::poll::Poll;
use crate::model::report::Report;
use crate::model::shape::Shape;
use crate::model::symbols::Symbols;
use crate::model::words::message::{Fault, Message, Position, Refusal};
use crate::model::words::name::Role;
use crate::text::course::CourseCheck;
use crate::text::reader::{ReadOptions, Reader};
use crate::text::size::{self, Expected};
use crate::text::strict::StrictCheck;
use std::cell::Cell;

/// Checks that every grid of `input`, puzzle or solution, is finished and valid, and that none is
/// repeated. With [`Options::puzzles`], it checks a file of puzzles instead.
///
/// With `against`, each grid must solve the puzzle in the same place there, and the counts must
/// agree; repeats are then allowed, unless [`Options::distinct`] is set. Any fault gives
/// [`Invalid`](crate::ErrorKind::Invalid), and the report lists the first ten. If the file is
/// malformed, the report counts the grids before the damage.
pub fn check_file<'a>(
    input: impl Into<Location<'a>>,
    against: Option<Location>,
    options: &Options,
) -> Result<Report> {
    let (input, settings) = (input.into(), &options.settings);
    options.reported(&activities(against.is_some(), options), |report| {
        validate(&[input], against, options)?;
        let name = name_as_given(input);
        let input = input.resolve(Role::Input)?;
        let against = against.map(|puzzles| puzzles.resolve(Role::Input)).transpose()?;
        let (mut input, mut against) = (Input::open(input)?, against.map(Input::open).transpose()?);
        let progress = Progress::new(options, input.size().unwrap_or(0));
        let kind = Against::of(&input, against.as_ref(), settings);
        against.take_if(|_| kind != Against::Puzzles);
        let shape = shape_of_grids(&mut input, against.as_mut(), options)?;
        let subject = Subject::new(&mut input, &shape, settings, kind)?;
        let symbols = Some(subject.reading.alphabet.spelling.symbols);
        let puzzles = against.as_mut().map(|input| puzzles_of(input, symbols, options));
        let mut puzzles = puzzles.transpose()?;
        let take_puzzles = &mut |batch: &mut Batch, poll: Poll| {
            puzzles.as_mut().map_or(Ok(()), |file| file.take(CHUNK_SIZE, batch, &|_| poll()))
        };
        let owner = options.students.first().copied().unwrap_or(&name);
        let repeats = &mut Repeats::new(settings);
        let mut findings = Findings::new(report, settings.voice());
        let progress = &|done| progress.report(done);
        subject.check(owner, take_puzzles, repeats, &mut findings, progress)?;
        let notes = puzzles.into_iter().flat_map(|file| named_notes(file, settings));
        findings.report.notes.extend(notes);
        findings.verdict().map_err(|error| error.in_file(input.name()))
    })
}

/// Puzzles that state their rules state their size too, so their answers need not be told it.
fn shape_of_grids(
    grids: &mut Input,
    puzzles: Option<&mut Input>,
    options: &Options,
) -> Result<Shape> {
    let (shape, settings) = (options.shape_or_classic(), &options.settings);
    let head = puzzles.filter(|_| options.shape.is_none()).map(|puzzles| puzzles.peek(size::HEAD));
    if !head.transpose()?.is_some_and(size::has_stated) {
        return Ok(shape.clone());
    }
    let expected = Expected { shape, is_open: true, symbols: settings.symbols };
    examine(grids, expected, settings.reading).map(|(shape, _)| shape)
}

/// What a check of files does.
pub(super) fn activities(has_puzzles: bool, options: &Options) -> Vec<Activity> {
    let mut does = vec![Checking, CheckingFile, Reading];
    does.extend((has_puzzles || options.settings.checks_puzzles).then_some(ReadingPuzzles));
    does
}

pub(super) fn validate(
    inputs: &[Location],
    against: Option<Location>,
    options: &Options,
) -> Result<()> {
    let standard = inputs.iter().chain(&against).filter(|&&input| input == Location::Standard);
    if standard.count() > 1 {
        return Err(Error::argument(Refusal::StandardInputTwice));
    }
    let settings = &options.settings;
    if (settings.strict || settings.course) && options.shape_or_classic().side() > 9 {
        return Err(Error::argument(Refusal::WideStrict));
    }
    if settings.against_itself && against.is_some() {
        return Err(Error::argument(Refusal::AgainstTwo));
    }
    validate_request(settings.against_itself || against.is_some(), options)
}

/// Opens the puzzles that grids must solve.
pub(super) fn puzzles_of<'a>(
    input: &'a mut Input,
    symbols: Option<Symbols>,
    options: &Options,
) -> Result<Stream<'a>> {
    let shape = options.shape_or_classic();
    // The form that was named is that of the grids.
    let reading = ReadOptions { form: None, ..options.settings.reading };
    let (_, reading) = examine(input, Expected { shape, is_open: false, symbols }, reading)?;
    Ok(Stream::new(input, Reader::of_puzzles(reading), shape))
}

/// The notes on the file of puzzles, which must not be taken for notes on the grids.
pub(super) fn named_notes(puzzles: Stream, settings: &Settings) -> Vec<String> {
    let named = |note| Message::NoteOnFile { file: puzzles.input.name().clone(), note };
    puzzles.report.notes.into_iter().map(|note| settings.voice().say(named(note))).collect()
}

impl Against {
    pub(super) fn of(input: &Input, puzzles: Option<&Input>, settings: &Settings) -> Self {
        match puzzles {
            Some(puzzles) if input.is_same_file(puzzles) => Self::SameFile,
            Some(_) => Self::Puzzles,
            None if settings.against_itself => Self::Itself,
            None => Self::Nothing,
        }
    }
}

/// A file to check.
pub(super) struct Subject<'a> {
    input: &'a Input,
    reading: ReadOptions,
    shape: &'a Shape,
    settings: &'a Settings,
    against: Against,
}

impl<'a> Subject<'a> {
    pub(super) fn new(
        input: &'a mut Input,
        shape: &'a Shape,
        settings: &'a Settings,
        against: Against,
    ) -> Result<Self> {
        let expected = Expected { shape, is_open: false, symbols: settings.symbols };
        // A jigsaw's regions may be left to its puzzle.
        let regions_are_optional = against != Against::Nothing;
        // Levels and equivalence are only for ordinary grids.
        let has_level = settings.checks_puzzles && settings.puzzles.level.is_some();
        let refuses_stated = has_level || settings.distinct.is_some();
        let reading = ReadOptions { regions_are_optional, refuses_stated, ..settings.reading };
        let (_, reading) = examine(input, expected, reading)?;
        Ok(Self { input, reading, shape, settings, against })
    }

    /// Leaves its faults in `findings`. `owner` is the text that has the student's number.
    /// `take_puzzles` adds a chunk of any other file's puzzles. `progress` hears the bytes read.
    pub(super) fn check(
        self,
        owner: &str,
        take_puzzles: &mut dyn FnMut(&mut Batch, Poll) -> Result<()>,
        repeats: &mut Repeats,
        findings: &mut Findings,
        progress: &dyn Fn(u64) -> Result<()>,
    ) -> Result<()> {
        let Self { input, reading, shape, settings, against } = self;
        let reader =
            if settings.checks_puzzles { Reader::of_puzzles } else { Reader::of_every_grid };
        let mut grids = Stream::new(input, reader(reading), shape);
        let blank = settings.layout().blank;
        let mut strict = settings.strict.then(|| StrictCheck::new(shape.side(), blank));
        let mut course =
            (settings.course && !settings.strict).then(|| CourseCheck::new(shape.side(), blank));
        let watch = &mut |bytes: &[u8]| {
            strict.iter_mut().for_each(|check| check.feed(bytes));
            course.iter_mut().for_each(|check| check.feed(bytes));
        };
        let (done, mut is_damaged) = (Cell::new(0), false);
        let take = &mut |batch: &mut Batch| {
            batch.clear();
            let taken = grids.take_intact(CHUNK_SIZE, batch, watch, progress);
            done.set(grids.offset);
            taken.inspect_err(|error| is_damaged = error.kind() == ErrorKind::Malformed)
        };
        let spelling = reading.alphabet.spelling;
        repeats.begin_file(input.name());
        let mut judge = Judge::new(settings, spelling, against, repeats, findings);
        if settings.first_digit_from_id && !settings.checks_puzzles {
            judge.find_student(owner);
        }
        let poll = || progress(done.get());
        let judged = match against {
            Against::Itself | Against::SameFile => judge_pairs(take, &mut judge, &poll),
            _ => judge_in_step(take, take_puzzles, &mut judge, &poll),
        };
        if let Err(error) = judged {
            if is_damaged {
                findings.add_damage(&error);
            }
            return Err(in_input(error, input));
        }
        judge.judge_count(Position::Line(1));
        findings.report.describe_input(Report { spelling, ..grids.report });
        let found = strict.and_then(StrictCheck::finish).or(course.and_then(CourseCheck::finish));
        if let Some((line, column, departure)) = found {
            findings.add(Position::Line(line), Fault::Format { column, departure });
        }
        Ok(())
    }
}

/// Judges each grid by the puzzle in the same place, if there is one.
fn judge_in_step(
    take_grids: &mut dyn FnMut(&mut Batch) -> Result<()>,
    take_puzzles: &mut dyn FnMut(&mut Batch, Poll) -> Result<()>,
    judge: &mut Judge,
    poll: Poll,
) -> Result<()> {
    let (mut grids, mut puzzles) = (Batch::default(), Batch::default());
    loop {
        take_grids(&mut grids)?;
        puzzles.clear();
        take_puzzles(&mut puzzles, poll)?;
        if grids.len() + puzzles.len() == 0 {
            return Ok(());
        }
        judge.judge(&mut grids, &puzzles, poll)?;
    }
}

pub(super) fn name_as_given(location: Location) -> String {
    match location {
        Location::Path(path) => path.to_string_lossy().into(),
        Location::Standard => "-".into(),
    }
}
