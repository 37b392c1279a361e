//! The way into every job: its options are checked, and it has a report however it ends.

use super::options::Options;
use crate::model::activity::Activity;
use crate::model::equivalence::canonical::Distinct;
use crate::model::error::{Error, Result};
use crate::model::report::Report;
use crate::model::words::caller::{Caller, Setting};
use crate::model::words::message::{Classic, Misshapen, Unused};
use crate::text::write::Format;
use std::sync::atomic::Ordering;

/// Runs a job that has no options to check, so that a program need not link the checks.
pub(super) fn with_defaults(job: impl FnOnce(&Options, &mut Report) -> Result<()>) -> Result<()> {
    let mut report = Report::default();
    job(&Options::new(), &mut report).map_err(|error| error.with_report(report))
}

impl Options<'_> {
    /// Runs a job that `does` these things. Any error is in the caller's voice.
    pub(crate) fn run<T>(
        &self,
        does: &[Activity],
        job: impl FnOnce(&mut Report) -> Result<T>,
    ) -> Result<(T, Report)> {
        let (mut report, mut note) = (Report::default(), None);
        let outcome = self.admit(does, &mut report, &mut note).and_then(|()| job(&mut report));
        report.notes.extend(note);
        match outcome {
            Ok(result) => Ok((result, report)),
            Err(error) => Err(error.in_voice(self.settings.voice()).with_report(report)),
        }
    }

    /// [`run`](Self::run) for a job whose report is its whole result.
    pub(crate) fn reported(
        &self,
        does: &[Activity],
        job: impl FnOnce(&mut Report) -> Result<()>,
    ) -> Result<Report> {
        self.run(does, job).map(|((), report)| report)
    }

    /// Fails as a job would that has a use for no option.
    #[doc(hidden)]
    pub fn without_a_job(&self) -> Result<Report> {
        self.reported(&[], |_| Ok(()))
    }

    fn admit(
        &self,
        does: &[Activity],
        report: &mut Report,
        note: &mut Option<String>,
    ) -> Result<()> {
        let voice = self.settings.voice();
        let (mut unused, mut applied) = (Vec::new(), 0);
        for setting in self.given() {
            match self.unless_used(setting, does) {
                Some(option) => unused.push(option),
                None => applied |= 1 << setting as u32,
            }
        }
        // Scripts for 1.1.0 may give the command options that a drawing has no use for.
        let is_refused =
            |option: &Unused| voice.caller != Caller::Command || option.drawing.is_none();
        if self.settings.refuses_unused && unused.iter().any(is_refused) {
            return Err(Error::argument(unused));
        }
        let say = |unused: Vec<_>| (!unused.is_empty()).then(|| voice.say(unused));
        report.unused_options = say(unused.clone());
        // Released programs share one handle between jobs, and take any note for one on their input.
        let served = self.served.map_or(0, |served| served.fetch_or(applied, Ordering::Relaxed));
        unused
            .retain(|option| option.lacking.is_some() || served & 1 << option.setting as u32 == 0);
        *note = say(unused);
        let shape = self.shape_or_classic();
        if shape.houses().iter().len() == 0 {
            return Err(Error::argument(Misshapen::NoHouse));
        }
        if !does.contains(&Activity::Generating) {
            shape.require_bare()?;
        }
        if self.settings.distinct == Some(Distinct::Symmetry) {
            shape.require_classic(Classic::Equivalence)?;
        }
        self.settings.validate(shape.side())
    }

    fn unless_used(&self, setting: Setting, does: &[Activity]) -> Option<Unused> {
        let drawing = match (self.settings.format, setting) {
            (Some(Format::Svg), Setting::LineEnd | Setting::Blank | Setting::Font) => Some("svg"),
            (Some(Format::Pdf), Setting::LineEnd | Setting::Blank) => Some("pdf"),
            _ => None,
        };
        if drawing.is_some() && does.contains(&Activity::WritingGrids) {
            return Some(Unused { setting, lacking: None, drawing });
        }
        let (needs, mut lacking) = (setting.activities(), None);
        for (from, to, key, is_on) in self.further_activities() {
            if does.contains(&from) && needs.contains(&to) {
                lacking = if is_on { return None } else { lacking.or(key) };
            }
        }
        let is_done = |one| does.contains(one) || self.settings.caller_does.contains(one);
        (!needs.iter().any(is_done)).then_some(Unused { setting, lacking, drawing: None })
    }

    /// A job that does the first also does the second, if the last holds. The setting brings that about.
    fn further_activities(&self) -> [(Activity, Activity, Option<Setting>, bool); 10] {
        use Activity::*;
        let settings = &self.settings;
        let lacks_answers = self.is_drawn().then_some(Setting::Answers);
        [
            (Creating, CreatingAtRandom, Some(Setting::Random), self.creates_at_random()),
            (Creating, CreatingDistinct, None, settings.distinct.is_some()),
            (Checking, CheckingPuzzles, Some(Setting::Puzzles), settings.checks_puzzles),
            (Checking, CheckingGrids, None, !settings.checks_puzzles),
            (CheckingFile, CheckingFormat, Some(Setting::Strict), settings.strict),
            (CheckingFile, CheckingFormat, Some(Setting::Course), settings.course),
            (CheckingFile, CheckingFileOfGrids, None, !settings.checks_puzzles),
            (WritingGrids, Drawing, None, self.is_drawn()),
            (WritingGrids, DrawingPdf, None, settings.format == Some(Format::Pdf)),
            (WritingGrids, DrawingAnswers, lacks_answers, self.is_drawn() && settings.answers),
        ]
    }

    /// Whether created grids come from a seed.
    pub(super) fn creates_at_random(&self) -> bool {
        let settings = &self.settings;
        settings.random || settings.distinct.is_some() || self.shape_or_classic().is_jigsaw()
    }
}
