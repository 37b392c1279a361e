//! Checks that a file is in the course format, byte for byte.

/// Stands for a digit in the pattern.
const DIGIT: u8 = b'0';
const ROW: &[u8] = b"0 0 0 0 0 0 0 0 0";

/// Takes a file in pieces of any size, and finds its first departure from the format.
pub(crate) struct StrictCheck {
    /// A grid and the empty line after it. The first row's end says whether it is LF or CRLF.
    pattern: Vec<u8>,
    offset: u64,
    fault: Option<(u64, String)>,
}

impl Default for StrictCheck {
    fn default() -> Self {
        Self { pattern: pattern(b"\n"), offset: 0, fault: None }
    }
}

fn pattern(line_end: &[u8]) -> Vec<u8> {
    [&[ROW, line_end].concat().repeat(9), line_end].concat()
}

fn fits(byte: u8, wanted: u8) -> bool {
    byte.wrapping_sub(wanted) <= if wanted == DIGIT { 9 } else { 0 }
}

impl StrictCheck {
    pub(crate) fn feed(&mut self, mut bytes: &[u8]) {
        let first_line_end = (ROW.len() as u64).checked_sub(self.offset);
        if first_line_end.is_some_and(|at| bytes.get(at as usize) == Some(&b'\r')) {
            self.pattern = pattern(b"\r\n");
        }
        while !bytes.is_empty() && self.fault.is_none() {
            let wanted = &self.pattern[self.place()..];
            let pairs = || bytes.iter().zip(wanted).map(|(&byte, &wanted)| fits(byte, wanted));
            // The fold has no early exit, so it vectorises.
            let all_fit = pairs().fold(true, |all, fits| all & fits);
            let matched =
                if all_fit { pairs().len() } else { pairs().take_while(|&fits| fits).count() };
            self.offset += matched as u64;
            if !all_fit {
                let row_starts = self.place().is_multiple_of(self.line_length());
                self.fail(match wanted[matched] {
                    DIGIT => "a digit",
                    b' ' => "one space",
                    _ if row_starts => "one empty line between grids",
                    _ if matches!(bytes[matched], b'\r' | b'\n') => {
                        "one kind of line end throughout"
                    }
                    _ => "the end of the line",
                });
            }
            bytes = &bytes[matched..];
        }
    }

    /// The line and the cause of the first fault.
    pub(crate) fn finish(mut self) -> Option<(u64, String)> {
        let grid = 9 * self.line_length();
        let without_line_end = grid - self.line_length() + ROW.len();
        if self.fault.is_none() && self.place() == 0 && self.offset > 0 {
            self.offset -= (self.pattern.len() - grid) as u64;
            self.fail("no empty line after the last grid");
        } else if self.fault.is_none() && ![grid, without_line_end].contains(&self.place()) {
            self.fail("the rest of the grid");
        }
        self.fault
    }

    fn line_length(&self) -> usize {
        if self.pattern.ends_with(b"\r\n") { ROW.len() + 2 } else { ROW.len() + 1 }
    }

    fn place(&self) -> usize {
        (self.offset % self.pattern.len() as u64) as usize
    }

    fn fail(&mut self, wanted: &str) {
        let grids = self.offset / self.pattern.len() as u64;
        let (row, column) = (self.place() / self.line_length(), self.place() % self.line_length());
        let cause = format!("at column {} the course format has {wanted}", column + 1);
        self.fault = Some((grids * 10 + row as u64 + 1, cause));
    }
}
