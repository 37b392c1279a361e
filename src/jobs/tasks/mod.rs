//! The jobs that answer each puzzle by itself. Each file has one, with all the calls that run it.

pub(crate) mod canonical;
pub(crate) mod convert;
pub(crate) mod count;
pub(crate) mod equivalent;
pub(crate) mod explain;
mod flaw;
pub(crate) mod grade;
mod lesson;
pub(crate) mod list;
pub(crate) mod minimize;
pub(crate) mod next_step;
pub(crate) mod rate;
pub(crate) mod score;
pub(crate) mod solve;
