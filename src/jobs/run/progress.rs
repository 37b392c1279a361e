//! Tells the caller how far a job has come, and hears a cancel.

use crate::jobs::options::Options;
use crate::model::error::{Error, ErrorKind, Result};
use crate::model::words::message::Failure;

/// The caller's progress callback, for one job.
pub(in crate::jobs) struct Progress<'a> {
    callback: Option<&'a dyn Fn(u64, u64) -> bool>,
    total: u64,
}

impl<'a> Progress<'a> {
    pub(in crate::jobs) fn new(options: &Options<'a>, total: u64) -> Self {
        Self { callback: options.progress, total }
    }

    pub(in crate::jobs) fn report(&self, done: u64) -> Result<()> {
        // A file may grow while it is read.
        let total = if self.total == 0 { 0 } else { self.total.max(done) };
        match self.callback {
            Some(callback) if !callback(done, total) => {
                Err(Error::new(ErrorKind::Cancelled, Failure::Cancelled))
            }
            _ => Ok(()),
        }
    }
}
