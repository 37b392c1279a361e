//! The shapes of call that several tasks share.

use super::arguments::{as_grids_mut, sized};
use super::guard::guard_reporting;
use super::options::OptionsHandle;
use super::report::ReportHandle;
use crate::jobs::options::Options;
use crate::model::error::Result;
use crate::model::grid::Grid;
use crate::model::report::Report;
use crate::model::shape::Shape;
use std::ffi::{c_char, c_int};
use std::path::Path;

/// # Safety
/// `path` is NULL or a C string. `options` and `report` are each NULL or live.
pub(super) unsafe fn to_file(
    path: *const c_char,
    options: *const OptionsHandle,
    report: *mut ReportHandle,
    job: impl FnOnce(&Path, &Options) -> Result<Report>,
) -> c_int {
    unsafe {
        guard_reporting(OptionsHandle::language(options), report, || {
            let options = OptionsHandle::read(options);
            let path = options.path(path, "path")?;
            options.with(|options| job(&path, options))
        })
    }
}

/// # Safety
/// Each path is NULL or a C string. `options` and `report` are each NULL or live.
pub(super) unsafe fn file_to_file(
    [in_path, out_path]: [*const c_char; 2],
    options: *const OptionsHandle,
    report: *mut ReportHandle,
    job: impl FnOnce(&Path, &Path, &Options) -> Result<Report>,
) -> c_int {
    unsafe {
        guard_reporting(OptionsHandle::language(options), report, || {
            let options = OptionsHandle::read(options);
            let input = options.path(in_path, "in_path")?;
            let output = options.path(out_path, "out_path")?;
            options.with(|options| job(&input, &output, options))
        })
    }
}

/// The grids are not cleared first, so that a refused job leaves them as they were.
///
/// # Safety
/// `cells` is NULL or has room for `count` grids, and the job reads none before writing it. `options`
/// and `report` are each NULL or live.
pub(super) unsafe fn fill(
    (cells, count, name): (*mut u8, usize, &str),
    options: *const OptionsHandle,
    report: *mut ReportHandle,
    classic: fn(&mut [Grid], &Options) -> Result<Report>,
    shaped: fn(&Shape, &mut [u8], &Options) -> Result<Report>,
) -> c_int {
    let call = || unsafe {
        let handle = OptionsHandle::read(options);
        let grids = std::slice::from_raw_parts_mut(
            sized(cells, count, handle.bytes(), name)?,
            count * handle.bytes(),
        );
        handle.with(|options| match handle.other_shape() {
            Some(shape) => shaped(shape, grids, options),
            None => classic(as_grids_mut(grids), options),
        })
    };
    unsafe { guard_reporting(OptionsHandle::language(options), report, call) }
}
