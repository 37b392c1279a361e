//! The check of grids in memory.

use super::findings::Findings;
use super::judge::{Against, CHUNK_SIZE, Judge, validate_request};
use super::repeats::Repeats;
use crate::jobs::options::Options;
use crate::jobs::run::progress::Progress;
use crate::jobs::run::storage::Storage;
use crate::model::activity::Activity::Checking;
use crate::model::batch::Batch;
use crate::model::error::{Result, try_resize};
use crate::model::report::Report;
use crate::model::symbols::Spelling;
use crate::model::words::message::Position;

/// `against` has a puzzle for each grid. `are_right` gets whether each grid is free of faults, if
/// the check comes to a verdict.
pub(crate) fn check_each(
    grids: &[u8],
    against: Option<&[u8]>,
    are_right: &mut Vec<bool>,
    options: &Options,
) -> Result<Report> {
    options.reported(&[Checking], |report| {
        let (shape, settings) = (options.shape_or_classic(), &options.settings);
        validate_request(against.is_some(), options)?;
        let count = u8::validate(grids, shape, "grids")?;
        against.map(|puzzles| u8::validate(puzzles, shape, "puzzles")).transpose()?;
        try_resize(are_right, count, true)?;
        let mut findings = Findings::new(report, settings.voice());
        findings.are_right = are_right;
        let kind = against.map_or(Against::Nothing, |_| Against::Puzzles);
        let repeats = &mut Repeats::new(settings);
        let mut judge = Judge::new(settings, Spelling::DECIMAL, kind, repeats, &mut findings);
        let progress = Progress::new(options, count as u64);
        let (mut chunk, mut puzzles) = (Batch::default(), Batch::default());
        for first in (0..count).step_by(CHUNK_SIZE) {
            let end = count.min(first + CHUNK_SIZE);
            let part = first * shape.bytes()..end * shape.bytes();
            u8::load(&grids[part.clone()], shape, first, &mut chunk)?;
            against.map_or(Ok(()), |all| u8::load(&all[part], shape, first, &mut puzzles))?;
            judge.judge(&mut chunk, &puzzles, &|| progress.report(end as u64))?;
        }
        judge.judge_count(Position::Index(0));
        findings.verdict()
    })
}
