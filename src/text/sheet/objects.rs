//! The frame of a PDF file: its numbered objects, and the table of where each one starts.
//!
//! `pdf_writer` has its own, but that keeps the whole file in memory.

use super::pages::Sink;
use crate::model::error::Result;
use pdf_writer::{Chunk, Ref};

/// Objects are numbered from 1, in the order that they are written.
pub(super) struct Objects<'a> {
    sink: Sink<'a>,
    written: u64,
    starts: Vec<u64>,
}

impl<'a> Objects<'a> {
    pub(super) fn new(sink: Sink<'a>) -> Result<Self> {
        let mut objects = Self { sink, written: 0, starts: Vec::new() };
        objects.write("%PDF-1.7\n\n").map(|()| objects)
    }

    fn write(&mut self, text: impl AsRef<[u8]>) -> Result<()> {
        self.written += text.as_ref().len() as u64;
        (self.sink)(text.as_ref())
    }

    fn begin(&mut self) -> Result<Ref> {
        self.starts.try_reserve(1)?;
        self.starts.push(self.written);
        Ok(Ref::new(self.starts.len() as i32))
    }

    /// `make` must add just one object, with the number that it is given.
    pub(super) fn add(&mut self, make: impl FnOnce(&mut Chunk, Ref)) -> Result<Ref> {
        let id = self.begin()?;
        let mut chunk = Chunk::new();
        make(&mut chunk, id);
        self.write(chunk.as_bytes())?;
        Ok(id)
    }

    /// Lists the `count` pages that must come next: for each, its contents and then the page itself.
    pub(super) fn add_page_list(&mut self, count: usize) -> Result<Ref> {
        let id = self.begin()?;
        let own = self.starts.len();
        self.write(format!("{own} 0 obj\n<< /Type /Pages /Count {count} /Kids [\n"))?;
        for page in 1..=count {
            self.write(format!("{} 0 R\n", own + 2 * page))?;
        }
        self.write("] >>\nendobj\n\n")?;
        Ok(id)
    }

    pub(super) fn finish(mut self, catalog: Ref, info: Option<Ref>) -> Result<()> {
        let table = self.written;
        let size = self.starts.len() + 1;
        // Each entry must have exactly 20 bytes.
        self.write(format!("xref\n0 {size}\n0000000000 65535 f\r\n"))?;
        for start in std::mem::take(&mut self.starts) {
            self.write(format!("{start:010} 00000 n\r\n"))?;
        }
        let root = catalog.get();
        let info = info.map_or(String::new(), |info| format!(" /Info {} 0 R", info.get()));
        self.write(format!("trailer\n<< /Size {size} /Root {root} 0 R{info} >>\n"))?;
        self.write(format!("startxref\n{table}\n%%EOF"))
    }
}
