//! Takes a file's bytes in pieces of any size and gives back its grids.

use super::assemble::ambiguities::Reading;
use super::decode::encoding::decode;
use super::decode::splitter::Splitter;
use super::document::{Document, Output};
use super::pair::choice::{Choice, Kept, Wanted};
use super::pair::regions::Regions;
use super::record::Record;
use super::scan::alphabet::{Alphabet, Blanks};
use super::shortcut::{Run, Sample};
use super::stated::sieve::Sieve;
use crate::model::batch::Batch;
use crate::model::error::{Error, ErrorKind, Result};
use crate::model::form::Form;
use crate::model::poll::Poll;
use crate::model::report::Report;
use crate::model::words::language::Voice;
use crate::model::words::misreading::{Misreading, Note};
use crate::model::words::misstatement::Misstatement;
use encoding_rs::{Decoder, Encoding};

/// The most lines between two looks for a template, in a file that has shown none.
const LONGEST_WAIT: u64 = 1024;

/// How a file is to be read.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct ReadOptions {
    /// The only form allowed; else forms are recognised.
    pub form: Option<Form>,
    pub skip_solutions: bool,
    /// How the notes are worded.
    pub voice: Voice,
    pub refuses_marks: bool,
    /// Whether a puzzle that states its rules is refused, unless they are just those of classic 9x9.
    pub refuses_stated: bool,
    /// Whether jigsaws may come without any regions.
    pub regions_are_optional: bool,
    /// This and the rest are what `size::recognise` finds in the file's head.
    pub alphabet: Alphabet,
    pub utf16: Option<&'static Encoding>,
    pub is_xml: bool,
    pub has_stated: bool,
    /// What was noticed with the alphabet, and on which line.
    pub note: Option<(Note, u64)>,
}

impl ReadOptions {
    pub(super) fn forced_form(&self) -> Option<Form> {
        self.form.filter(|&form| form != Form::Mixed)
    }
}

pub(crate) struct Reader {
    options: ReadOptions,
    utf16: Option<Decoder>,
    splitter: Splitter,
    sieve: Sieve,
    document: Box<Document>,
    choice: Choice,
    run: Run,
    takes_shortcut: bool,
    /// The line from which to look for a template again, and the wait after the next failure.
    retry: (u64, u64),
}

impl Reader {
    pub(crate) fn of_puzzles(options: ReadOptions) -> Self {
        Self::new(
            options,
            if options.skip_solutions { Wanted::NoSolutions } else { Wanted::Puzzles },
        )
    }

    pub(crate) fn of_every_grid(options: ReadOptions) -> Self {
        Self::new(options, Wanted::EveryGrid)
    }

    fn new(options: ReadOptions, wanted: Wanted) -> Self {
        let ReadOptions { alphabet, refuses_marks, refuses_stated, .. } = options;
        let is_classic = alphabet.is_classic;
        let kept = Kept { wanted, refuses_marks, refuses_stated, is_classic, ..Kept::default() };
        let regions = Regions::new(alphabet.spelling, options.regions_are_optional);
        let regions = alphabet.has_regions.then_some(regions);
        Self {
            options,
            utf16: options.utf16.map(Encoding::new_decoder),
            splitter: Splitter::new(options.utf16.is_some()),
            sieve: Sieve::default(),
            document: Document::new(alphabet, options.forced_form(), options.is_xml).into(),
            choice: Choice { kept, regions, ..Choice::default() },
            run: Run::default(),
            takes_shortcut: options.alphabet == Alphabet::CLASSIC,
            retry: (0, 1),
        }
    }

    #[cfg(any(test, fuzzing))]
    pub(super) fn without_shortcut(self) -> Self {
        Self { takes_shortcut: false, ..self }
    }

    /// Reads the next bytes, and adds the grids they complete to `batch`.
    pub(crate) fn feed(&mut self, bytes: &[u8], batch: &mut Batch, poll: Poll) -> Result<()> {
        let utf8 = self.utf16.as_mut().map(|utf16| decode(utf16, bytes, false)).transpose()?;
        let mut text = utf8.as_ref().map_or(bytes, String::as_bytes);
        while !text.is_empty() {
            if self.find_run(text)? {
                let mut run = std::mem::take(&mut self.run);
                self.take_lines(&text[..run.start()], batch, poll)?;
                if self.accept(&mut run, text, batch, poll)? {
                    batch.append_run(&run)?;
                }
                text = &text[run.bytes.end..];
                self.run = run;
            }
            let length = memchr::memchr(b'\n', text).map_or(text.len(), |end| end + 1);
            self.take_lines(&text[..length], batch, poll)?;
            text = &text[length..];
        }
        Ok(())
    }

    /// Reads a block whose run another thread has found. Returns whether the run stands: the
    /// block's grids are then those of `before`, the run's, and those of `after`.
    // Kept out of line so that a profile can measure this, the serial part of reading.
    #[inline(never)]
    pub(crate) fn feed_around(
        &mut self,
        block: &[u8],
        run: &mut Run,
        before: &mut Batch,
        after: &mut Batch,
        poll: Poll,
    ) -> Result<bool> {
        if run.grids.is_empty() || self.utf16.is_some() {
            return self.feed(block, before, poll).map(|()| false);
        }
        self.feed(&block[..run.start()], before, poll)?;
        let stands = self.accept(run, block, before, poll)?;
        self.feed(&block[run.bytes.end..], if stands { after } else { before }, poll)?;
        Ok(stands)
    }

    /// Ends the file, and says what was in it.
    pub(crate) fn finish(&mut self, batch: &mut Batch, poll: Poll) -> Result<Report> {
        let is_empty = self.splitter.lines_done == 0 && self.splitter.is_between_lines();
        if let Some(utf16) = &mut self.utf16
            && !decode(utf16, &[], true)?.is_empty()
        {
            self.splitter.end_line(&mut |_| Ok(()))?;
            return Err(Misreading::CutUtf16.at(self.splitter.lines_done));
        }
        // Unlike an LF, a CR ends the last line whatever came before it.
        self.take_lines(b"\r", batch, poll)?;
        let mut out = Output { take: &mut |record| self.choice.take(record, batch), poll };
        self.sieve.release(&mut |one| self.document.take(one, &mut out))?;
        self.document.finish(self.splitter.lines_done, &mut out)?;
        let mut report = self.choice.finish(batch)?;
        let page = &mut self.document.page;
        self.options.note.inspect(|&(note, line)| page.notes.add(note, line));
        let assembler = page.ambiguities.assembler();
        if report.read == 0 {
            if let Some(line) = assembler.notes.first_line(Note::ShortLink) {
                return Err(Error::from(Misstatement::ShortLink).at(line, None));
            }
            let cause = if is_empty { Misreading::Empty } else { Misreading::NoPuzzle };
            return Err(assembler.damage.blame(Error::new(ErrorKind::Malformed, cause)));
        }
        for notes in [&self.choice.kept.notes, &page.notes, &assembler.notes] {
            notes.say(self.options.voice, &mut report.notes);
        }
        let side = self.choice.kept.stated_side.unwrap_or(self.options.alphabet.side());
        Ok(Report { side, form: assembler.form, skipped_lines: assembler.skipped_lines, ..report })
    }

    fn take_lines(&mut self, text: &[u8], batch: &mut Batch, poll: Poll) -> Result<()> {
        let mut out = Output { take: &mut |record| self.choice.take(record, batch), poll };
        let document = &mut self.document;
        self.splitter.take(text, &mut |line| {
            self.sieve.take(line, document.place(), &mut |one| document.take(one, &mut out))
        })
    }

    /// Whether there is a run at or near the start of `text`.
    fn find_run(&mut self, text: &[u8]) -> Result<bool> {
        let Some(reading) = self.settled() else { return Ok(false) };
        self.run.takes_headers = reading.takes_headers_as_rows();
        let is_plain = self.run.read_plain(text, 0)?;
        let line = self.splitter.number();
        let (from, wait) = self.retry;
        if is_plain || line < from {
            return Ok(is_plain);
        }
        self.retry = (line + wait, LONGEST_WAIT.min(2 * wait));
        self.run.read_repeats(text, 0)
    }

    /// The reading, if a plain puzzle that came now would be read as it stands.
    fn settled(&mut self) -> Option<&Reading> {
        let is_ready = self.takes_shortcut
            && self.splitter.is_between_lines()
            && self.sieve.is_empty()
            && self.choice.solutions.is_settled()
            && self.document.is_in_plain_text();
        let reading = self.document.page.ambiguities.only()?;
        (is_ready && reading.is_settled()).then_some(reading)
    }

    /// Reads any sample of a run of `text`. Then passes over the run, if feeding it would give the
    /// same grids; or else leaves it no bytes.
    fn accept(
        &mut self,
        run: &mut Run,
        text: &[u8],
        batch: &mut Batch,
        poll: Poll,
    ) -> Result<bool> {
        let skipped = match run.sample {
            Some(sample) => {
                self.try_sample(sample, &text[sample.start..run.bytes.start], batch, poll)?
            }
            None => self.fits(run).then_some([0, 0]),
        };
        let Some([lines, solutions]) = skipped else {
            run.bytes.end = run.bytes.start;
            return Ok(false);
        };
        let count = run.grids.len() as u64;
        let ambiguities = &mut self.document.page.ambiguities;
        ambiguities.pass_over(count * (1 + solutions), count * lines, run.has_blanks);
        run.first_line = self.splitter.number() + run.sample.map_or(0, |own| own.lines_before);
        self.splitter.lines_done += count * run.lines_each;
        self.retry = (0, 1);
        if self.choice.could_pair(run.has_blanks, run.has_finished) {
            for (grid, line) in run.grids.iter().zip(run.lines()) {
                let record = Record::new(grid.0.into(), Blanks::NONE, line, run.form());
                self.choice.take(record, batch)?;
            }
            run.grids.clear();
            return Ok(true);
        }
        self.choice.pass_over(count, count * solutions, batch).map(|()| true)
    }

    fn fits(&mut self, plain: &Run) -> bool {
        let fits = |reading: &Reading| !plain.has_header || reading.takes_headers_as_rows();
        self.options.forced_form().is_none_or(|forced| forced == plain.form())
            && self.settled().is_some_and(fits)
    }

    /// The lines and solutions skipped, and the notes made, if the reader is between two records.
    fn tally(&mut self) -> Option<[u64; 3]> {
        let Kept { skipped, notes, .. } = &self.choice.kept;
        let (solutions, notes) = (*skipped, notes.total() + self.document.page.notes.total());
        let is_between = self.choice.solutions.held.is_none();
        let assembler = &self.settled()?.assembler;
        let tally = [assembler.skipped_lines, solutions, notes + assembler.notes.total()];
        (is_between && assembler.damage.numbers.are_absent()).then_some(tally)
    }

    /// The lines and solutions skipped in the sample, if it reads as its template says.
    fn try_sample(
        &mut self,
        sample: Sample,
        text: &[u8],
        batch: &mut Batch,
        poll: Poll,
    ) -> Result<Option<[u64; 2]>> {
        let (before, line) = (self.tally(), self.splitter.number());
        let mut read = Batch::default();
        self.take_lines(text, &mut read, poll)?;
        batch.append(&read)?;
        let Some((before, after)) = before.zip(self.tally()) else { return Ok(None) };
        let [lines, solutions, notes] = [0, 1, 2].map(|figure| after[figure] - before[figure]);
        let agrees = read.is_plain()
            && read.grids == [sample.grid]
            && read.lines == [line + sample.lines_before]
            && solutions == u64::from(sample.has_solution);
        Ok((agrees && notes == 0).then_some([lines, solutions]))
    }
}
