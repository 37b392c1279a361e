//! What the user should know about a file that was read.

use crate::model::error::counted;

#[derive(Clone, Copy)]
pub enum Note {
    UnlabelledSolution,
    StraySolution,
    CommentedPuzzle,
    WideRule,
    StrayNumber,
    CoordinatesXy,
    HeaderAsRow,
}

const ALL: [Note; 7] = [
    Note::UnlabelledSolution,
    Note::StraySolution,
    Note::CommentedPuzzle,
    Note::WideRule,
    Note::StrayNumber,
    Note::CoordinatesXy,
    Note::HeaderAsRow,
];

/// For each note, how often it applies and its first line.
#[derive(Clone, Default)]
pub struct Notes([(u64, u64); ALL.len()]);

impl Notes {
    pub fn add(&mut self, note: Note, count: u64, line: u64) {
        let (total, first) = &mut self.0[note as usize];
        if *total == 0 {
            *first = line;
        }
        *total += count;
    }

    pub fn in_words(&self) -> impl Iterator<Item = String> {
        let applying = ALL.into_iter().zip(self.0).filter(|&(_, (count, _))| count > 0);
        applying.map(|(note, (count, line))| {
            let text = match note {
                Note::UnlabelledSolution => {
                    "this grid solves the puzzle before it, but was read as another puzzle; \
                     --skip-solutions passes over such grids"
                }
                Note::StraySolution => {
                    "this grid was skipped as a solution, though not of a puzzle next to it"
                }
                Note::CommentedPuzzle => "the puzzle in this comment was skipped",
                Note::WideRule => {
                    "this was skipped as a drawn line, though it is as long as a puzzle"
                }
                Note::StrayNumber => "this number was skipped as a title, though it does not count or number the puzzles",
                Note::CoordinatesXy => "x was taken as the row, and y as the column",
                Note::HeaderAsRow => "this was read as a row, though it looks like a header",
            };
            match count - 1 {
                0 => format!("line {line}: {text}"),
                more => format!("line {line} and {}: {text}", counted(more, "other")),
            }
        })
    }
}
