//! The one error type.

use super::report::Report;
use super::words::language::{Language, Voice};
use super::words::message::{Failure, Fault, Message, Position};
use super::words::misreading::Misreading;
use super::words::name::Name;
use std::any::Any;
use std::collections::TryReserveError;
use std::{fmt, io};

/// The result of every call that can fail.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// The class of an [`Error`]. Each is one status of the C API.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// An argument or option is out of range, or asks for the impossible.
    Argument,
    /// A file could not be opened, read or written.
    Io,
    /// The input is not a list of puzzles.
    Malformed,
    /// A puzzle has no solution.
    Unsolvable,
    /// The request is past a documented limit, or memory ran out.
    Limit,
    /// The progress callback asked to stop.
    Cancelled,
    /// A check found a fault.
    Invalid,
    /// A puzzle has several solutions where exactly one is needed.
    NotUnique,
    /// The search for a puzzle spent all the [`effort`](crate::Options::effort) that it was allowed.
    Effort,
}

/// Why a call failed. It displays as one line that names the cause.
#[derive(Clone)]
pub struct Error(Box<Details>);

#[derive(Clone)]
struct Details {
    kind: ErrorKind,
    message: Message,
    voice: Voice,
    line: Option<u64>,
    io_kind: Option<io::ErrorKind>,
    report: Report,
}

impl Error {
    /// The class of the failure.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The input line at fault, counted from 1.
    pub fn line(&self) -> Option<u64> {
        self.0.line
    }

    /// What the operating system said, for [`ErrorKind::Io`]. It is `OutOfMemory` for an
    /// [`ErrorKind::Limit`] that a lack of memory caused.
    pub fn io_kind(&self) -> Option<io::ErrorKind> {
        self.0.io_kind
    }

    /// What the job had done when it failed.
    pub fn report(&self) -> &Report {
        &self.0.report
    }

    /// The same error, to display in another language. A call that takes options has already
    /// applied theirs. The notes and faults of its report stay as they are.
    #[must_use]
    pub fn in_language(mut self, language: Language) -> Self {
        self.0.voice.language = language;
        self
    }

    pub(crate) fn in_voice(mut self, voice: Voice) -> Self {
        self.0.voice = voice;
        self
    }

    pub(crate) fn column(&self) -> Option<usize> {
        match self.0.message {
            Message::At { column, .. } => column,
            _ => None,
        }
    }

    pub(crate) fn new(kind: ErrorKind, message: impl Into<Message>) -> Self {
        Self::of(kind, message.into())
    }

    #[cold]
    #[inline(never)]
    fn of(kind: ErrorKind, message: Message) -> Self {
        Self(Box::new(Details {
            kind,
            message,
            voice: Voice::default(),
            line: None,
            io_kind: None,
            report: Report::default(),
        }))
    }

    pub(crate) fn argument(message: impl Into<Message>) -> Self {
        Self::new(ErrorKind::Argument, message)
    }

    pub(crate) fn limit(message: impl Into<Message>) -> Self {
        Self::new(ErrorKind::Limit, message)
    }

    #[cold]
    pub(crate) fn effort_spent() -> Self {
        Self::new(ErrorKind::Effort, Failure::EffortSpent)
    }

    pub(crate) fn io(kind: io::ErrorKind, failure: Failure) -> Self {
        let mut error = Self::new(ErrorKind::Io, failure);
        error.0.io_kind = Some(kind);
        error
    }

    pub(crate) fn malformed(line: u64, column: Option<usize>, cause: Misreading) -> Self {
        Self::new(ErrorKind::Malformed, cause).at(line, column)
    }

    /// Puts the position in front of the message.
    #[cold]
    pub(crate) fn at(self, line: u64, column: Option<usize>) -> Self {
        self.within(|cause| Message::At { line, column, cause }).on_line(line)
    }

    pub(crate) fn at_position(self, position: Position) -> Self {
        self.within(|cause| position.before(cause)).on_line(position.line())
    }

    /// Names the item of one of the caller's arrays in front of the message.
    pub(crate) fn at_index(self, array: &str, index: usize) -> Self {
        self.within(|cause| Message::AtIndex { array: array.into(), index, cause })
    }

    /// For a batch of one puzzle, drops the count and the index from the message.
    pub(crate) fn about_one(self) -> Self {
        self.within(|message| match *message {
            Message::AtIndex { cause, .. } => *cause,
            Message::Plain(said) => match (&*said as &dyn Any).downcast_ref() {
                Some(Failure::Unsolvable { clash, .. }) => Fault::Unsolvable(clash.clone()).into(),
                Some(Failure::GivenUp(_)) => Failure::EffortSpent.into(),
                _ => Message::Plain(said),
            },
            message => message,
        })
    }

    /// Records a line that the message already names.
    pub(crate) fn on_line(mut self, line: impl Into<Option<u64>>) -> Self {
        self.0.line = line.into();
        self
    }

    /// Makes the message part of a longer one.
    pub(crate) fn within(mut self, longer: impl FnOnce(Box<Message>) -> Message) -> Self {
        self.0.message = longer(Box::new(self.0.message));
        self
    }

    #[cold]
    pub(crate) fn into_message(self) -> Box<Message> {
        Box::new(self.0.message)
    }

    /// Puts the file's name in front of the message, unless that already blames a file.
    pub(crate) fn in_file(self, name: &Name) -> Self {
        match self.0.message {
            Message::InFile(..) => self,
            _ => self.within(|cause| Message::InFile(name.clone(), cause)),
        }
    }

    /// Drops the file's name, for a table whose row already has it.
    #[doc(hidden)]
    #[must_use]
    pub fn without_file(self) -> Self {
        self.within(|message| match *message {
            Message::InFile(_, cause) => *cause,
            message => message,
        })
    }

    pub(crate) fn with_report(mut self, report: Report) -> Self {
        self.0.report = report;
        self
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.voice.words(&self.0.message))
    }
}

impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Error")
            .field("kind", &self.0.kind)
            .field("message", &self.to_string())
            .field("line", &self.0.line)
            .field("io_kind", &self.0.io_kind)
            .field("report", &self.0.report)
            .finish()
    }
}

impl std::error::Error for Error {}

impl From<TryReserveError> for Error {
    #[cold]
    fn from(_: TryReserveError) -> Self {
        let mut error = Self::limit(Failure::OutOfMemory);
        error.0.io_kind = Some(io::ErrorKind::OutOfMemory);
        error
    }
}

/// `Vec::resize` that reports a lack of memory instead of aborting the host.
pub(crate) fn try_resize<T: Clone>(items: &mut Vec<T>, len: usize, fill: T) -> Result<()> {
    items.try_reserve(len.saturating_sub(items.len()))?;
    items.resize(len, fill);
    Ok(())
}
