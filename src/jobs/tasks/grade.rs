//! Says how hard a puzzle of any shape is.

use super::flaw;
use crate::jobs::options::Options;
use crate::jobs::run::progress::Progress;
use crate::jobs::run::storage::load_one;
use crate::logic::geometry::any::require_side;
use crate::logic::grade::{Grade, grade};
use crate::model::error::Result;
use crate::model::report::Report;
use crate::model::shape::Shape;

impl Shape {
    /// How hard one puzzle is. It must have one solution, and a side of at most 16.
    pub fn grade(&self, puzzle: &[u8], options: &Options) -> Result<Grade> {
        grade_one(puzzle, &options.shape(self)).map(|(grade, _)| grade)
    }
}

pub(crate) fn grade_one(puzzle: &[u8], options: &Options) -> Result<(Grade, Report)> {
    options.run(&[], |_| {
        let (puzzle, progress) =
            (load_one(puzzle, options.shape_or_classic())?, Progress::new(options, 1));
        let poll = &|| progress.report(0);
        require_side(puzzle.side())?;
        flaw::require_one_solution(&puzzle, &mut options.settings.solver(), poll)?;
        grade(&puzzle, poll)
    })
}
