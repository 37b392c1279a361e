//! The job that lists every solution of each puzzle of a file.

use super::answers::answer_each;
use super::memory::count_limit;
use super::options::Options;
use crate::io::location::Location;
use crate::model::error::Result;
use crate::model::report::Report;
use crate::solver::engine::Engine;

/// Writes each puzzle's solutions, up to `limit` of them, under a comment such as `# line 3`.
pub fn list_solutions_file<'a>(
    input: impl Into<Location<'a>>,
    output: impl Into<Location<'a>>,
    limit: u64,
    options: &Options,
) -> Result<Report> {
    let (limit, layout) = (options.run(|| count_limit(limit))?, options.settings.layout());
    answer_each(input.into(), output.into(), options, true, &|asked, page| {
        page.write(&format!("\n# line {}\n", asked.line))?;
        let (mut listed, mut record, mut outcome) = (0, Vec::new(), Ok(()));
        Engine::default().list(&[*asked.puzzle], asked.poll, |_, solution| {
            let gap = if listed == 0 { layout.gap() } else { 0 };
            outcome =
                layout.write(&[*solution], &mut record).and_then(|()| page.add(&record[gap..]));
            listed += 1;
            outcome.is_ok() && listed < limit
        })?;
        outcome
    })
}
