//! The progress bar, shown on a terminal once a job has proved long.

use crate::words::message::Message;
use std::cell::Cell;
use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

const FIRST_AFTER: Duration = Duration::from_millis(500);
const EVERY: Duration = Duration::from_millis(100);
const WIDTH: usize = 40;

/// Covers the bar, its brackets and its percentage.
static BLANK: [u8; WIDTH + 9] = {
    let mut line = [b' '; WIDTH + 9];
    (line[0], line[WIDTH + 8]) = (b'\r', b'\r');
    line
};

static DRAWN: AtomicBool = AtomicBool::new(false);

/// What to write to take the bar away. It is safe in a signal handler.
pub fn erasure() -> &'static [u8] {
    if DRAWN.load(Relaxed) { &BLANK } else { &[] }
}

pub fn erase() {
    let _ = io::stderr().write_all(erasure());
}

pub struct Bar {
    /// When to draw next; never, if there is no terminal to spare.
    due: Cell<Option<Instant>>,
}

impl Bar {
    pub fn new(writes_to_stdout: bool) -> Self {
        let in_the_way = writes_to_stdout && io::stdout().is_terminal();
        let wanted = io::stderr().is_terminal() && !in_the_way;
        Self { due: Cell::new(wanted.then(|| Instant::now() + FIRST_AFTER)) }
    }

    pub fn show(&self, done: u64, total: u64) {
        if self.due.get().is_none_or(|due| Instant::now() < due) {
            return;
        }
        self.due.set(Some(Instant::now() + EVERY));
        DRAWN.store(true, Relaxed);
        let line = match (done * 100).checked_div(total) {
            Some(percent) => {
                let filled = "#".repeat(percent as usize * WIDTH / 100);
                format!("\r[{filled:WIDTH$}] {percent:3}%")
            }
            None => format!("\r{}", Message::MegabytesRead(done / 1_000_000)),
        };
        let _ = io::stderr().write_all(line.as_bytes());
    }
}
