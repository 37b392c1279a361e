//! The tables of any puzzle up to 16x16.

use super::classic::Classic;
use super::survey::survey;
use super::tables::{Geometry, Tables};
use crate::model::constraints::demand::LARGEST_SIDE;
use crate::model::error::{Error, Result};
use crate::model::rules::Rules;
use crate::model::words::message::Refusal;
use std::sync::Arc;

pub(crate) type Any = Arc<Tables>;

impl Geometry for Any {
    type List<T: Copy, const N: usize> = Vec<T>;

    fn list<T: Copy, const N: usize>(item: T, length: usize) -> Vec<T> {
        vec![item; length]
    }
}

impl Tables {
    pub(crate) fn classic() -> Any {
        Arc::new(Tables::clone(&Classic))
    }

    pub(crate) fn of(rules: &Rules) -> Result<Any> {
        if rules.is_classic() {
            return Ok(Self::classic());
        }
        require_side(rules.shared_houses().side())?;
        Ok(Arc::new(survey(rules)))
    }
}

/// Fails if the techniques cannot take a grid so large.
pub(crate) fn require_side(side: usize) -> Result<()> {
    match side <= LARGEST_SIDE {
        true => Ok(()),
        false => Err(Error::argument(Refusal::TooLargeToReason { side })),
    }
}
