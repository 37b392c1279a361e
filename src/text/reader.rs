//! Takes a file's bytes in pieces of any size and gives back its puzzles.

use super::clean::CleanRun;
use super::document::Document;
use super::encoding::{self, SIGNATURE, Utf16};
use crate::model::error::{Error, ErrorKind, Result};
use crate::model::grid::Grid;

/// The longest line, in bytes of UTF-8.
pub(super) const LINE_LIMIT: usize = 16 << 20;

/// Ends a DOS text file.
const CTRL_Z: u8 = 0x1A;

/// Puzzles, and the line that each starts on.
#[derive(Default)]
pub(crate) struct Batch {
    pub grids: Vec<Grid>,
    pub lines: Vec<u64>,
}

impl Batch {
    pub(crate) fn clear(&mut self) {
        self.grids.clear();
        self.lines.clear();
    }

    pub(super) fn push(&mut self, grid: Grid, line: u64) -> Result<()> {
        self.extend(&[grid], [line])
    }

    pub(crate) fn extend(
        &mut self,
        grids: &[Grid],
        lines: impl IntoIterator<Item = u64>,
    ) -> Result<()> {
        self.grids.try_reserve(grids.len())?;
        self.lines.try_reserve(grids.len())?;
        self.grids.extend_from_slice(grids);
        self.lines.extend(lines);
        Ok(())
    }
}

enum Encoding {
    /// The first few bytes, too few to tell.
    Unknown(Vec<u8>),
    Bytes,
    Utf16(Utf16),
}

pub(crate) struct Reader {
    encoding: Encoding,
    /// The unfinished line, and its number.
    line: Vec<u8>,
    number: u64,
    after_cr: bool,
    after_ctrl_z: bool,
    document: Document,
    run: CleanRun,
}

impl Default for Reader {
    fn default() -> Self {
        Self {
            encoding: Encoding::Unknown(Vec::new()),
            line: Vec::new(),
            number: 1,
            after_cr: false,
            after_ctrl_z: false,
            document: Document::default(),
            run: CleanRun::default(),
        }
    }
}

impl Reader {
    /// Reads the next bytes, and adds the puzzles they complete to `batch`.
    pub(crate) fn feed(&mut self, mut bytes: &[u8], batch: &mut Batch) -> Result<()> {
        if let Encoding::Unknown(start) = &mut self.encoding {
            let (head, rest) = bytes.split_at(bytes.len().min(SIGNATURE - start.len()));
            start.extend_from_slice(head);
            if start.len() < SIGNATURE {
                return Ok(());
            }
            self.decide_encoding(batch)?;
            bytes = rest;
        }
        let Encoding::Utf16(utf16) = &mut self.encoding else {
            return self.feed_lines(bytes, batch);
        };
        let mut utf8 = Vec::new();
        utf16.transcode(bytes, &mut utf8)?;
        self.feed_lines(&utf8, batch)
    }

    /// Ends the file.
    pub(crate) fn finish(&mut self, batch: &mut Batch) -> Result<()> {
        if matches!(&self.encoding, Encoding::Unknown(start) if start.is_empty()) {
            return Err(Error::new(ErrorKind::Malformed, "it is empty"));
        }
        self.decide_encoding(batch)?;
        if matches!(&self.encoding, Encoding::Utf16(utf16) if utf16.is_mid_character()) {
            let cause = "the file ends in the middle of a UTF-16 character";
            return Err(Error::malformed(self.number, None, cause));
        }
        self.end_line(batch)?;
        self.document.finish(batch)
    }

    /// Passes over a run that starts with the next byte and was found ahead of time, if feeding
    /// its bytes would have given the same puzzles. Returns its first line.
    pub(crate) fn accept(&mut self, run: &CleanRun) -> Option<u64> {
        let ready = matches!(self.encoding, Encoding::Bytes) && self.is_settled();
        ready.then(|| self.pass_over(run))
    }

    fn is_settled(&self) -> bool {
        self.line.is_empty() && !self.after_cr && !self.after_ctrl_z && self.document.is_settled()
    }

    fn pass_over(&mut self, run: &CleanRun) -> u64 {
        let first_line = self.number;
        self.number += run.line_count();
        self.document.skip(run.grids().len());
        first_line
    }

    fn decide_encoding(&mut self, batch: &mut Batch) -> Result<()> {
        let Encoding::Unknown(start) = &mut self.encoding else {
            return Ok(());
        };
        let start = std::mem::take(start);
        self.encoding = Utf16::detect(&start).map_or(Encoding::Bytes, Encoding::Utf16);
        self.feed(&start, batch)
    }

    fn feed_lines(&mut self, mut bytes: &[u8], batch: &mut Batch) -> Result<()> {
        while let Some((&first, rest)) = bytes.split_first() {
            if std::mem::take(&mut self.after_cr) && first == b'\n' {
                bytes = rest;
                continue;
            }
            if self.is_settled() && self.run.read(bytes)? {
                let run = std::mem::take(&mut self.run);
                batch.extend(run.grids(), run.lines(self.pass_over(&run)))?;
                bytes = &bytes[run.bytes().end..];
                self.run = run;
            }
            let end = memchr::memchr2(b'\n', b'\r', bytes);
            self.add_to_line(&bytes[..end.unwrap_or(bytes.len())])?;
            let Some(end) = end else { break };
            self.end_line(batch)?;
            self.after_cr = bytes[end] == b'\r';
            bytes = &bytes[end + 1..];
        }
        Ok(())
    }

    fn add_to_line(&mut self, bytes: &[u8]) -> Result<()> {
        let room = LINE_LIMIT - self.line.len();
        let kept = &bytes[..bytes.len().min(room)];
        let is_control = |byte: u8| (byte < b' ') & !(b'\t'..=b'\r').contains(&byte);
        if kept.iter().fold(self.after_ctrl_z, |any, &byte| any | is_control(byte)) {
            for &byte in kept {
                let is_text =
                    if self.after_ctrl_z { byte.is_ascii_whitespace() } else { !is_control(byte) };
                if !is_text && byte != CTRL_Z {
                    let culprit = if self.after_ctrl_z { CTRL_Z } else { byte };
                    let cause =
                        format!("control character {culprit:#04x}: this is not a text file");
                    return Err(Error::malformed(self.number, None, cause));
                }
                self.after_ctrl_z |= byte == CTRL_Z;
            }
        }
        if bytes.len() > room {
            let cause = format!("the line is longer than the limit of {} MiB", LINE_LIMIT >> 20);
            return Err(Error::limit(cause).at(self.number, None));
        }
        self.line.try_reserve(kept.len())?;
        self.line.extend_from_slice(kept);
        Ok(())
    }

    fn end_line(&mut self, batch: &mut Batch) -> Result<()> {
        if self.after_ctrl_z {
            self.line.retain(|&byte| byte != CTRL_Z);
        }
        encoding::fold(&mut self.line);
        self.document.take_line(&mut self.line, self.number, batch)?;
        self.line.clear();
        self.line.shrink_to(1 << 16);
        self.number += 1;
        Ok(())
    }
}
