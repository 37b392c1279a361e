//! Says what a file is that holds no 9x9 puzzle, by reading its start with each other side.

use super::document::Document;
use super::record::Record;
use super::scan::alphabet::{Alphabet, MOST_SIDE};
use super::scan::splitter::Splitter;
use crate::model::error::{Error, Result};
use crate::model::words::message::Misreading;

/// `head` is UTF-8 or GBK, and all of the file if `is_whole`.
pub fn explain(head: &[u8], is_whole: bool) -> Option<Error> {
    let classic = Alphabet::CLASSIC.side();
    let mut readings = [false, true]
        .into_iter()
        .flat_map(|is_lettered| (3..=MOST_SIDE).map(move |side| (side, is_lettered)));
    readings.find_map(|(side, is_lettered)| {
        let line = first_grid(head, is_whole, Alphabet::new(side, is_lettered)).ok()??;
        let cause = Misreading::OtherSize { side, supported: classic };
        (side != classic).then(|| Error::malformed(line, None, cause))
    })
}

/// The line of the first grid, if all of `head` can be read.
fn first_grid(head: &[u8], is_whole: bool, alphabet: Alphabet) -> Result<Option<u64>> {
    let (mut splitter, mut document, mut first) =
        (Splitter::default(), Document::new(alphabet, None, head), None);
    let mut out = |record: Record| {
        first = first.or(Some(record.line).filter(|_| record.cells.iter().any(|&cell| cell != 0)));
        Ok(())
    };
    let mut rest = head;
    while !rest.is_empty() {
        rest =
            splitter.take(rest, &mut |text, number| document.take_line(text, number, &mut out))?;
    }
    // The last line may break off, and so may the last grid.
    let ended = splitter.end_line(&mut |text, number| document.take_line(text, number, &mut out));
    if is_whole {
        ended?;
        document.finish(splitter.number(), &mut out)?;
    }
    Ok(first)
}
