//! What a check has found wrong.

use crate::model::error::{Error, ErrorKind, Result};
use crate::model::report::Report;
use crate::model::words::language::Voice;
use crate::model::words::message::{Fault, Message, Position};

/// How many faults a report spells out.
const LISTED: usize = 10;

/// The findings on one file or array.
pub(super) struct Findings<'a> {
    pub report: &'a mut Report,
    pub first: Option<(Position, Fault)>,
    /// For an array, whether each grid is free of faults so far.
    pub are_right: &'a mut [bool],
    /// Whether the error that ended the check has been counted as a fault.
    pub has_damage: bool,
    pub voice: Voice,
}

impl<'a> Findings<'a> {
    pub(super) fn new(report: &'a mut Report, voice: Voice) -> Self {
        Self { report, first: None, are_right: &mut [], has_damage: false, voice }
    }

    pub(super) fn add(&mut self, position: Position, fault: Fault) {
        self.first.get_or_insert_with(|| (position, fault.clone()));
        self.count(position.before(Box::new(fault.into())));
    }

    /// Counts the place past which the file cannot be read.
    pub(super) fn add_damage(&mut self, error: &Error) {
        self.has_damage = true;
        self.count(*error.clone().without_file().into_message());
    }

    fn count(&mut self, fault: Message) {
        self.report.faults += 1;
        if self.report.first_faults.len() < LISTED {
            self.report.first_faults.push(self.voice.say(fault));
        }
    }

    pub(super) fn add_to_grid(&mut self, position: Position, fault: Fault) {
        if let Position::Index(index) = position {
            self.are_right[index] = false;
        }
        self.add(position, fault);
    }

    /// Fails if there is any fault.
    pub(super) fn verdict(self) -> Result<()> {
        let Some((at, first)) = self.first else { return Ok(()) };
        let (count, grids) = (self.report.faults, self.report.read);
        let cause = Message::Faults { count, grids, at, first: Box::new(first.into()) };
        Err(Error::new(ErrorKind::Invalid, cause).on_line(at.line()))
    }
}
