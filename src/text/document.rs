//! Follows a file from line to line: its sections, brackets and titles.

use super::answers::{Answers, Found, label};
use super::classify::{Kind, Part, classify};
use super::comments::Comments;
use super::reader::Batch;
use super::readings::{Event, Readings, ambiguous};
use super::rows::Space;
use super::tokens::{Blanks, is_bracket, tokens};
use crate::model::error::{Error, ErrorKind, Result};

/// The sections of an .sdk file that look like puzzles and are not.
const OTHER_SECTIONS: [&str; 5] =
    ["[State]", "[PencilMarks]", "[Colours]", "[Colors]", "[Solution]"];

/// This many lines running that could each be a damaged row are a grid, of some other kind.
const SUSPECTS_IN_A_GRID: usize = 4;

/// A list of cells that is longer than this, spaces aside, will not come to 81.
const LONGEST_LIST: usize = 1024;

#[derive(Default, PartialEq)]
enum Section {
    #[default]
    None,
    Puzzle,
    Other,
}

#[derive(Default)]
pub(super) struct Document {
    readings: Readings,
    answers: Answers,
    section: Section,
    comments: Comments,
    /// The first line and the text of an innermost list that is still open.
    open_list: Option<(u64, Vec<u8>)>,
    /// Whether the next grid has been announced as a solution.
    labelled: bool,
    /// The first of the suspect lines since the last row, and their number.
    suspects: Option<(Error, usize)>,
    /// A suspect line just above this grid: its first row, if the grid comes up short.
    lost_row: Option<Error>,
    /// A number that no puzzle has followed: the stump of one, if the file ends here.
    stump: Option<(Error, Option<u64>)>,
    numbered_between_puzzles: bool,
    /// The first line of 81 rule characters, and the characters of all such lines.
    banner: Option<(u64, Blanks)>,
}

impl Document {
    /// Whether a clean puzzle that came now would be read as it stands.
    pub(super) fn is_settled(&self) -> bool {
        self.readings.is_settled()
            && self.answers.is_settled()
            && self.section != Section::Other
            && self.comments.open.is_none()
            && self.open_list.is_none()
            && self.stump.is_none()
            && !self.labelled
    }

    /// Notes puzzles that were read by the shortcut.
    pub(super) fn skip(&mut self, puzzles: usize) {
        self.answers.passed_on += puzzles as u64;
    }

    pub(super) fn take_line(
        &mut self,
        line: &mut [u8],
        number: u64,
        batch: &mut Batch,
    ) -> Result<()> {
        if self.follow_sections(line) {
            return self.take(Event::Title, batch);
        }
        if self.comments.erase(line, number) && line.trim_ascii().is_empty() {
            return self.take(Event::Space(Space::Comment), batch);
        }
        let mut start = 0;
        let mut opens_list = false;
        loop {
            let bracket = line[start..].iter().position(|&byte| is_bracket(byte));
            let end = bracket.map_or(line.len(), |offset| start + offset);
            let part = Part { line: &line[..end], start, number, joined: false };
            if bracket.is_none() && opens_list && continues_list(part) {
                self.open_list = Some((number, Vec::new()));
            }
            if !self.add_to_list(part, bracket.is_some(), batch)? {
                let in_list = start > 0 || bracket.is_some();
                if !in_list || !part.text().iter().all(|&byte| byte <= b' ' || byte == b',') {
                    self.take_part(part, in_list, batch)?;
                }
            }
            if bracket.is_none() {
                return self.answers.end_line(batch);
            }
            self.take(Event::Space(Space::Bracket), batch)?;
            opens_list = matches!(line[end], b'[' | b'{');
            start = end + 1;
        }
    }

    /// Returns whether the line is a section's heading or belongs to a section that is skipped.
    fn follow_sections(&mut self, line: &[u8]) -> bool {
        let line = line.trim_ascii();
        let is = |name: &&str| line.eq_ignore_ascii_case(name.as_bytes());
        if is(&"[Puzzle]") {
            (self.section, self.labelled) = (Section::Puzzle, false);
            return true;
        }
        if self.section != Section::None && OTHER_SECTIONS.iter().any(is) {
            self.section = Section::Other;
        } else if self.section == Section::Other && matches!(line, [b'[', b'A'..=b'z', .., b']']) {
            self.section = Section::Puzzle;
        }
        self.section == Section::Other
    }

    /// An innermost list counts as one line wherever it is broken. Returns whether `part` was
    /// taken into the open one.
    fn add_to_list(&mut self, part: Part, ends: bool, batch: &mut Batch) -> Result<bool> {
        let Some((number, list)) = &mut self.open_list else {
            return Ok(false);
        };
        let text = part.text().trim_ascii();
        let belongs = list.len() + text.len() < LONGEST_LIST && continues_list(part);
        if belongs && !text.is_empty() {
            if list.is_empty() {
                *number = part.number;
            }
            list.extend_from_slice(text);
            list.push(b' ');
        }
        if ends || !belongs {
            self.close_list(batch)?;
        }
        Ok(belongs)
    }

    fn close_list(&mut self, batch: &mut Batch) -> Result<()> {
        let Some((number, list)) = self.open_list.take().filter(|(_, list)| !list.is_empty())
        else {
            return Ok(());
        };
        let part = Part { line: &list, start: 0, number, joined: true };
        self.take_part(part, true, batch)
    }

    fn take_part(&mut self, part: Part, in_list: bool, batch: &mut Batch) -> Result<()> {
        let line = part.number;
        let mut unread = part.start;
        let kind = classify(part, &mut |grid, blanks, start| {
            self.note_label(&part.line[std::mem::replace(&mut unread, start)..start]);
            let found = Found { grid, line, last_line: line, labelled: self.labelled, in_list };
            self.take(Event::Puzzle(found, blanks), batch)
        })?;
        self.note_label(&part.line[unread..]);
        match kind {
            Kind::Gap => self.take(Event::Space(Space::Gap), batch),
            Kind::Rule => self.take(Event::Space(Space::Rule), batch),
            Kind::Puzzles => Ok(()),
            Kind::Row(row) => {
                let labelled = self.labelled;
                self.take(Event::Row { row, labelled }, batch)
            }
            Kind::Banner(grid, blanks) if self.writes_blanks_as(blanks) => {
                let found = Found { grid, line, last_line: line, labelled: false, in_list };
                self.take(Event::Puzzle(found, blanks), batch)
            }
            Kind::Banner(_, blanks) => {
                let (_, seen) = self.banner.get_or_insert((line, Blanks::NONE));
                *seen = seen.with(blanks);
                self.take(Event::Space(Space::Rule), batch)
            }
            Kind::Title => {
                self.take(Event::Title, batch)?;
                (self.suspects, self.lost_row) = (None, None);
                Ok(())
            }
            Kind::Suspect { fault, length, is_number } => {
                if is_number && !in_list {
                    let text = std::str::from_utf8(part.text()).unwrap_or_default();
                    self.stump = Some((
                        fault.clone(),
                        text.trim_matches([' ', '\t', ',', ';']).parse().ok(),
                    ));
                }
                self.take_suspect(fault, length, batch)
            }
        }
    }

    /// Whether earlier puzzles have used this `_` or `*`. Dashes draw too many rules to be trusted.
    fn writes_blanks_as(&self, blanks: Blanks) -> bool {
        [Blanks::UNDERSCORE, Blanks::STAR].contains(&blanks) && blanks.meets(self.readings.used())
    }

    fn note_label(&mut self, text: &[u8]) {
        self.labelled = label(text).unwrap_or(self.labelled);
    }

    fn take_suspect(&mut self, fault: Error, length: usize, batch: &mut Batch) -> Result<()> {
        let row_sized = (7..=11).contains(&length);
        if row_sized && self.readings.is_mid_grid() {
            return Err(fault);
        }
        self.take(Event::Title, batch)?;
        self.lost_row = row_sized.then(|| fault.clone());
        if length >= 4 {
            let (first, count) = self.suspects.get_or_insert((fault, 0));
            *count += 1;
            if *count == SUSPECTS_IN_A_GRID {
                return Err(first.clone());
            }
        }
        Ok(())
    }

    fn take(&mut self, event: Event, batch: &mut Batch) -> Result<()> {
        let taken = self.readings.take(event);
        taken.map_err(|fault| self.lost_row.take().unwrap_or(fault))?;
        let is_cells = match event {
            Event::Row { row, .. } => !row.is_doubtful,
            Event::Puzzle(..) => true,
            Event::Space(_) | Event::Title => false,
        };
        if is_cells {
            let was_title = self.stump.take().is_some();
            self.numbered_between_puzzles |= was_title && self.answers.passed_on > 0;
            (self.suspects, self.labelled) = (None, false);
            if !self.readings.is_mid_grid() {
                self.lost_row = None;
            }
        }
        self.release(batch)
    }

    fn release(&mut self, batch: &mut Batch) -> Result<()> {
        let mut found = self.readings.release();
        found.try_for_each(|found| self.answers.take(found, batch))
    }

    pub(super) fn finish(&mut self, batch: &mut Batch) -> Result<()> {
        if let Some(line) = self.comments.open {
            return Err(Error::malformed(line, None, "this /* comment is never closed"));
        }
        self.close_list(batch)?;
        self.take(Event::Title, batch)?;
        self.readings.finish()?;
        self.release(batch)?;
        self.answers.flush(batch)?;
        let puzzles = self.answers.passed_on;
        if let Some((line, blanks)) = self.banner
            && blanks.meets(self.readings.used())
            && !blanks.meets(Blanks::ZERO)
        {
            return Err(ambiguous(line));
        }
        if puzzles == 0 {
            let nothing = || Error::new(ErrorKind::Malformed, "there is no puzzle in it");
            return Err(self.lost_row.take().unwrap_or_else(nothing));
        }
        match self.stump.take() {
            Some((fault, count)) if count != Some(puzzles) && !self.numbered_between_puzzles => {
                Err(fault)
            }
            _ => Ok(()),
        }
    }
}

/// Whether `part` could be a piece of a list of cells or of rows.
fn continues_list(part: Part) -> bool {
    let mut tokens = tokens(part.line, part.start);
    tokens.all(|token| token.text.len() <= 10 && !token.makeup.worded && !token.gap.contains(&b':'))
}
