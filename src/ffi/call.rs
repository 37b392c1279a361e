//! The one way that a C function with options runs its job.

use super::arguments::{self, present, sized};
use super::guard::guard_reporting;
use super::options::OptionsHandle;
use super::report::ReportHandle;
use crate::io::location::Location;
use crate::jobs::options::{Font, Options};
use crate::jobs::run::memory::shape_for;
use crate::jobs::run::storage::Storage;
use crate::jobs::run::task::Task;
use crate::model::error::Result;
use crate::model::report::Report;
use std::cell::Cell;
use std::ffi::{c_char, c_int};
use std::path::PathBuf;
use std::time::Instant;

/// A call's options, and the means to take its other arguments as they say.
pub(super) struct Call<'a> {
    pub options: &'a Options<'a>,
    pub utf8_paths: bool,
}

/// # Safety
/// `options` and `report` are each NULL or live.
pub(super) unsafe fn call(
    options: *const OptionsHandle,
    report: *mut ReportHandle,
    mut job: impl FnMut(&Call) -> Result<Report>,
) -> c_int {
    unsafe { call_any(options, report, &mut job) }
}

/// # Safety
/// As for [`call`], whose one copy this is for every job.
unsafe fn call_any(
    options: *const OptionsHandle,
    report: *mut ReportHandle,
    job: &mut dyn FnMut(&Call) -> Result<Report>,
) -> c_int {
    let original = unsafe { options.as_ref() };
    // A copy, so that a callback which changes the handle cannot disturb the call.
    let handle = original.cloned().unwrap_or_default();
    let voice = handle.voice();
    let (last, end) = (Cell::new(None::<Instant>), Cell::new(0));
    let progress = |done, total| {
        let is_soon = last.get().is_some_and(|last| last.elapsed() < handle.progress_interval);
        // A drawing goes on reporting its end, to hear a cancel, for as long as it is written.
        let is_new_end = done == total && total > 0 && end.replace(total) != total;
        let is_due = !is_soon || is_new_end;
        handle.progress.filter(|_| is_due).is_none_or(|callback| {
            last.set(Some(Instant::now()));
            unsafe { callback(handle.user, done, total) == 0 }
        })
    };
    let mut options = Options {
        settings: handle.settings,
        shape: handle.shape.as_deref(),
        title: handle.title.as_deref().unwrap_or_default(),
        font: handle.font.as_deref().map(Font::File),
        paper_size: handle.paper_size.as_deref(),
        binding: handle.binding.as_deref(),
        techniques: handle.techniques.as_deref().unwrap_or_default(),
        students: &[],
        progress: Some(&progress),
        // It is read only before the first callback.
        served: original.map(|original| &original.served.0),
    };
    options.settings.reading.voice = voice;
    #[cfg(target_family = "wasm")]
    let options = Options { font: handle.font_bytes.map(Font::Bytes), ..options };
    let call = Call { options: &options, utf8_paths: handle.utf8_paths };
    unsafe { guard_reporting(voice, report, &mut || job(&call)) }
}

/// [`call`] for a job that reads one file and writes another.
///
/// # Safety
/// Each path is NULL or a C string. `options` and `report` are each NULL or live.
pub(super) unsafe fn file_to_file(
    [in_path, out_path]: [*const c_char; 2],
    options: *const OptionsHandle,
    report: *mut ReportHandle,
    job: impl Fn(Location, Location, &Options) -> Result<Report>,
) -> c_int {
    unsafe {
        call(options, report, |call| {
            let input = call.path(in_path, "in_path")?;
            let output = call.path(out_path, "out_path")?;
            job((&input).into(), (&output).into(), call.options)
        })
    }
}

impl Call<'_> {
    /// # Safety
    /// `text` is NULL or a C string.
    pub(super) unsafe fn path(&self, text: *const c_char, name: &str) -> Result<PathBuf> {
        present(unsafe { arguments::path(text, self.utf8_paths, name) }?, name)
    }

    /// The size of a grid in memory.
    pub(super) fn bytes(&self) -> usize {
        self.options.shape_or_classic().bytes()
    }

    /// Checks the caller's grids.
    ///
    /// # Safety
    /// `cells` is NULL or holds `count` grids, which do not change while the slice is in use.
    pub(super) unsafe fn grids<'a>(
        &self,
        cells: *const u8,
        count: usize,
        name: &str,
    ) -> Result<&'a [u8]> {
        let cells = sized(cells, count, self.bytes(), name)?;
        let grids = unsafe { std::slice::from_raw_parts(cells, count * self.bytes()) };
        u8::validate(grids, self.options.shape_or_classic(), name).map(|_| grids)
    }

    /// The caller's room for grids. It is not cleared, so that a refused job leaves it as it was.
    ///
    /// # Safety
    /// `cells` is NULL or has room for `count` grids, which nothing else uses while the slice is in use.
    pub(super) unsafe fn room<'a>(
        &self,
        cells: *mut u8,
        count: usize,
        name: &str,
    ) -> Result<&'a mut [u8]> {
        let cells = sized(cells, count, self.bytes(), name)?;
        Ok(unsafe { std::slice::from_raw_parts_mut(cells, count * self.bytes()) })
    }

    /// Checks the caller's grids, and copies them to where a task is to replace them. A call that
    /// the task would refuse copies nothing.
    ///
    /// # Safety
    /// Each pointer is NULL or valid for `count` grids. They may overlap.
    pub(super) unsafe fn copy_for<'a>(
        &self,
        task: &Task,
        (from, from_name): (*const u8, &str),
        (to, to_name): (*mut u8, &str),
        count: usize,
    ) -> Result<&'a mut [u8]> {
        self.options.run(task.does, |_| shape_for::<u8>(task, self.options))?;
        let to = sized(to, count, self.bytes(), to_name)?;
        let length = unsafe { self.grids(from, count, from_name) }?.len();
        unsafe { to.copy_from(arguments::array(from, length, from_name)?, length) };
        unsafe { self.room(to, count, to_name) }
    }
}
