//! Prints a task's answers to the puzzles of any source, in their order.

use super::pipeline::{self, Piece, Turn};
use super::printer::Printer;
use super::source::{Block, Source};
use super::tally::Tally;
use super::task::{Chunk, LARGEST_CHUNK, Task};
use crate::jobs::options::Options;
use crate::model::batch::Batch;
use crate::model::error::Result;
use crate::text::write::{Layout, leading_gap};

/// Takes the text, a part at a time.
pub(crate) type Sink<'a> = dyn FnMut(&[u8]) -> Result<()> + Send + 'a;

/// Answers some puzzles, and prints the answers.
pub(in crate::jobs) type Print<'a> = dyn Fn(&mut Chunk, &mut Printer) -> Result<()> + Sync + 'a;

/// Adds to `total` as it goes, so that a failed job still reports what it has done.
pub(super) fn print_all(
    (task, print): (&Task, &Print),
    source: &dyn Source,
    (layout, sink): (&Layout, &mut Sink),
    options: &Options,
    total: &mut Tally,
) -> Result<()> {
    let settings = &options.settings;
    let make = |(block, solver): &mut (Block, Option<_>), turn: &Turn, piece: &mut Piece| {
        let mut tally = Tally::default();
        source.read(turn, block, &mut tally)?;
        tally.read = block.puzzles.len() as u64;
        let solver = solver.get_or_insert_with(|| settings.solver());
        let mut out = Printer::new(piece, turn, layout);
        let mut print = |puzzles: &mut Batch, out: &mut Printer| {
            print(&mut Chunk { puzzles, solver, poll: &|| turn.poll(), tally: &mut tally }, out)
        };
        match block.puzzles.len() {
            ..=LARGEST_CHUNK => print(&mut block.puzzles, &mut out)?,
            // One very long line brought these. They are not kept for the next turn.
            count => {
                let (all, mut part) = (std::mem::take(&mut block.puzzles), Batch::default());
                for first in (0..count).step_by(LARGEST_CHUNK) {
                    part.clear();
                    part.append_part(&all, first..count.min(first + LARGEST_CHUNK))?;
                    print(&mut part, &mut out).and_then(|()| out.flush())?;
                }
            }
        }
        out.finish();
        piece.tally = tally;
        Ok(())
    };
    let mut gap = task.gap(layout);
    pipeline::run(source.plan(), options, &make, &mut |piece| {
        total.add(&mut piece.tally);
        match &piece.text[..] {
            [] => Ok(()),
            text => sink(&text[leading_gap(text, std::mem::take(&mut gap))..]),
        }
    })
}
