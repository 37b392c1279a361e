//! The progress bar, shown on a terminal once a job has proved long.

use std::cell::Cell;
use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

const FIRST_AFTER: Duration = Duration::from_millis(500);
const EVERY: Duration = Duration::from_millis(100);
const WIDTH: usize = 40;

pub struct Bar {
    /// When to draw next; never, if there is no terminal to spare.
    due: Cell<Option<Instant>>,
    drawn: Cell<bool>,
}

impl Bar {
    pub fn new(writes_to_stdout: bool) -> Self {
        let in_the_way = writes_to_stdout && io::stdout().is_terminal();
        let wanted = io::stderr().is_terminal() && !in_the_way;
        Self {
            due: Cell::new(wanted.then(|| Instant::now() + FIRST_AFTER)),
            drawn: Cell::new(false),
        }
    }

    pub fn show(&self, done: u64, total: u64) {
        if self.due.get().is_none_or(|due| Instant::now() < due) {
            return;
        }
        self.due.set(Some(Instant::now() + EVERY));
        self.drawn.set(true);
        let line = match (done * 100).checked_div(total) {
            Some(percent) => {
                let filled = "#".repeat(percent as usize * WIDTH / 100);
                format!("\r[{filled:WIDTH$}] {percent:3}%")
            }
            None => format!("\r{} MB read", done / 1_000_000),
        };
        let _ = io::stderr().write_all(line.as_bytes());
    }

    pub fn erase(&self) {
        if self.drawn.get() {
            let _ = write!(io::stderr(), "\r{}\r", " ".repeat(WIDTH + 7));
        }
    }
}
