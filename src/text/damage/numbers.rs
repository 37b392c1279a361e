//! Tells the numbers that head and count puzzles from puzzles that were cut short.
//!
//! A number is explained if it is one of a series that goes with every puzzle, follows the number
//! before it, or counts the puzzles. Any other is an error next to a one-line puzzle or at the end.
//! At the top of a file, or between grids, it is a title with a note.

use super::place::Fragment;
use crate::model::error::Result;
use crate::model::form::Form;
use crate::model::words::misreading::Note;
use crate::text::notes::Notes;
use crate::text::scan::flaw::Cause;

/// The fragments between two records.
#[derive(Clone, Copy, Default)]
struct Gap {
    count: usize,
    /// The oddest of the fragments that do not follow the number before them.
    odd: Option<Fragment>,
}

#[derive(Clone, Default)]
pub struct Numbers {
    /// The gap before the first record, and the one since the last.
    head: Gap,
    gap: Gap,
    last_form: Option<Form>,
    last_number: Option<u64>,
    is_numbered: bool,
    breaks_series: bool,
    /// The fewest and the most fragments between two records.
    between: Option<(usize, usize)>,
    /// A fragment that may count the records after it, and the records before it.
    section: Option<(Fragment, u64)>,
    /// The first fragment that nothing explains, of those that could be titles and of the others.
    stray_title: Option<Fragment>,
    unexplained: Option<Fragment>,
}

/// Whether a lost puzzle of this form would leave nothing else to notice.
fn is_fragile(form: Form) -> bool {
    matches!(form, Form::Lines | Form::Triples)
}

impl Numbers {
    pub fn is_settled(&self) -> bool {
        self.gap.count == 0
    }

    /// Whether no number has stood between two records.
    pub fn are_absent(&self) -> bool {
        self.between.is_none_or(|(_, most)| most == 0)
    }

    pub fn add(&mut self, fragment: Fragment) {
        let follows = self.last_number.is_some_and(|last| fragment.number == last.checked_add(1));
        let is_odder = |odd: Fragment| odd.number.is_some() && fragment.number.is_none();
        if !follows && self.gap.odd.is_none_or(is_odder) {
            self.gap.odd = Some(fragment);
        }
        self.is_numbered |= follows;
        self.breaks_series |= !fragment.could_be_series;
        self.last_number = fragment.number;
        self.gap.count += 1;
    }

    /// A record of this `form` has come, after so many `records`.
    pub fn end_gap(&mut self, form: Form, records: u64) {
        let Gap { count, odd } = std::mem::take(&mut self.gap);
        let is_suspect = self.last_form.replace(form).is_some_and(is_fragile) || is_fragile(form);
        let odd = odd.map(|odd| {
            let heads_file =
                records == 0 && odd.could_be_title && (form == Form::Lines || odd.number.is_some());
            Fragment { could_be_title: !is_suspect || heads_file, ..as_puzzle(odd, form) }
        });
        if records == 0 {
            self.head = Gap { count, odd };
            return;
        }
        let (fewest, most) = self.between.unwrap_or((count, count));
        self.between = Some((fewest.min(count), most.max(count)));
        if let Some(odd) = odd {
            self.end_section(records);
            self.section = Some((odd, records));
        }
    }

    fn end_section(&mut self, records: u64) {
        if let Some((count, before)) = self.section.take()
            && (self.head.count == 0 || count.number != Some(records - before))
        {
            self.first_like(count).get_or_insert(count);
        }
    }

    fn first_like(&mut self, fragment: Fragment) -> &mut Option<Fragment> {
        if fragment.could_be_title { &mut self.stray_title } else { &mut self.unexplained }
    }

    /// Whether each record has as many numbers with it.
    fn is_series(&self, records: u64) -> bool {
        self.between.is_some_and(|(each, most)| {
            // A count at the top that includes them shows that they were puzzles.
            let with_fragments = records + each as u64 * (records - 1);
            let is_counted = self.head.odd.is_some_and(|head| head.number == Some(with_fragments));
            let fits_ends = (self.gap.count..=self.head.count + self.gap.count).contains(&each);
            !self.breaks_series && !is_counted && each == most && each > 0 && fits_ends
        })
    }

    /// Whether a number at the top counts the records, starts their sections, or gives the side of
    /// the grid or of a larger one's boxes.
    fn explains_head(&self, head: Fragment, records: u64) -> bool {
        let side = head.flaw.alphabet.side() as u64;
        let is_side =
            |number: u64| number == side || (side > 9 && number.checked_pow(2) == Some(side));
        let starts_sections =
            self.is_numbered || self.section.is_some_and(|(_, before)| head.number == Some(before));
        head.number == Some(records)
            || (head.could_be_title && (head.number.is_some_and(is_side) || starts_sections))
    }

    pub fn finish(&mut self, records: u64, notes: &mut Notes) -> Result<()> {
        let Some(form) = self.last_form.filter(|_| !self.is_series(records)) else {
            return Ok(());
        };
        if let Some(head) = self.head.odd.filter(|&head| !self.explains_head(head, records)) {
            *self.first_like(head) = Some(head);
        }
        self.end_section(records);
        if let Some(tail) =
            self.gap.odd.filter(|odd| self.gap.count > 1 || odd.number != Some(records))
        {
            self.unexplained.get_or_insert(as_puzzle(tail, form));
        }
        self.stray_title.inspect(|title| notes.add(Note::StrayNumber, title.flaw.line));
        self.unexplained.map_or(Ok(()), |fragment| Err(fragment.flaw.into()))
    }
}

/// Among one-line puzzles, a few cells are a short puzzle rather than a short row.
fn as_puzzle(mut fragment: Fragment, form: Form) -> Fragment {
    if let (Form::Lines, Cause::Cells(cells)) = (form, fragment.flaw.cause) {
        fragment.flaw.cause = Cause::Fragment(cells);
    }
    fragment
}
