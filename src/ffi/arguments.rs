//! Checks a caller's pointers and turns them into Rust values.

#[cfg(windows)]
use super::code_page::path as native_path;
use crate::jobs::run::text::Sink;
use crate::model::error::{Error, Result};
use crate::model::grid::{CELLS, Grid};
use crate::model::words::message::Refusal;
use std::ffi::{CStr, c_char};
use std::ops::Range;
use std::path::PathBuf;

/// For a pointer that has come as an `Option`.
pub(super) fn present<T>(pointer: Option<T>, name: &str) -> Result<T> {
    pointer.ok_or_else(|| Error::argument(Refusal::Null(name.into())))
}

pub(super) fn required<T>(pointer: *const T, name: &str) -> Result<()> {
    present((!pointer.is_null()).then_some(()), name)
}

/// The value that `code` stands for in a table.
pub(super) fn decode<C: PartialEq, T: Copy>(code: C, table: &[(C, T)]) -> Option<T> {
    table.iter().find(|row| row.0 == code).map(|row| row.1)
}

/// Checks that `count` items could lie at `pointer`. Any pointer will do for none.
///
/// It need not be aligned: 32-bit compilers put a `uint64_t` on any multiple of 4, and a packed
/// struct puts anything anywhere. So items wider than a byte go through [`store`], never a slice.
pub(super) fn array<T>(pointer: *const T, count: usize, name: &str) -> Result<*mut T> {
    sized(pointer, count, size_of::<T>(), name)
}

/// [`array`] for items of `each` bytes.
pub(super) fn sized<T>(pointer: *const T, count: usize, each: usize, name: &str) -> Result<*mut T> {
    if count == 0 {
        return Ok(std::ptr::dangling_mut());
    }
    required(pointer, name)?;
    if count > isize::MAX as usize / each {
        return Err(Error::argument(Refusal::Overflow { array: name.into(), count }));
    }
    Ok(pointer.cast_mut())
}

/// A copy of the caller's array.
///
/// # Safety
/// `pointer` is NULL or holds `count` items.
pub(super) unsafe fn copied<T>(pointer: *const T, count: usize, name: &str) -> Result<Vec<T>> {
    let (pointer, mut items) = (array(pointer, count, name)?, Vec::new());
    items.try_reserve(count)?;
    items.extend((0..count).map(|index| unsafe { pointer.add(index).read_unaligned() }));
    Ok(items)
}

/// The addresses of `count` items at `pointer`; none for NULL.
pub(super) fn extent<T>(pointer: *const T, count: usize) -> Range<usize> {
    let bytes = if pointer.is_null() { 0 } else { count.saturating_mul(size_of::<T>()) };
    pointer.addr()..pointer.addr().saturating_add(bytes)
}

/// Refuses two outputs that share a byte.
pub(super) fn apart(a: Range<usize>, b: Range<usize>, names: [&'static str; 2]) -> Result<()> {
    match a.start.max(b.start) < a.end.min(b.end) {
        true => Err(Error::argument(Refusal::Overlap(names))),
        false => Ok(()),
    }
}

/// Whether the caller wants the `needed` items, and not only their number. Fails if they do not fit.
pub(super) fn has_room<T>(to: *mut T, capacity: usize, needed: usize, name: &str) -> Result<bool> {
    if to.is_null() && capacity == 0 {
        return Ok(false);
    }
    array(to, capacity, name)?;
    match needed <= capacity {
        true => Ok(true),
        false => Err(Error::limit(Refusal::NoRoom { buffer: name.into(), capacity, needed })),
    }
}

/// Gives the caller the length of the text that `write` makes; and if it is wanted and fits, the
/// text and a NUL. No more of it is held than could fit.
///
/// # Safety
/// `text` is NULL or has room for `capacity` bytes, and `length` for one value.
pub(super) unsafe fn give_text<T>(
    (text, capacity, length): (*mut c_char, usize, *mut usize),
    write: impl FnOnce(&mut Sink) -> Result<T>,
) -> Result<T> {
    array(text, capacity, "text")?;
    let (mut made, mut needed) = (Vec::new(), 1usize);
    let result = write(&mut |part| {
        needed =
            needed.checked_add(part.len()).ok_or_else(|| Error::limit(Refusal::TextTooLong))?;
        if needed <= capacity {
            made.try_reserve(part.len() + 1)?;
            made.extend_from_slice(part);
        }
        Ok(())
    })?;
    apart(extent(text, capacity.min(needed)), extent(length, 1), ["text", "length"])?;
    unsafe { optional(length, needed - 1) };
    if has_room(text, capacity, needed, "text")? {
        made.push(0);
        unsafe { text.copy_from(made.as_ptr().cast(), needed) };
    }
    Ok(result)
}

/// Stores results that the caller may not want.
///
/// # Safety
/// `pointer` is NULL or has room for every value.
pub(super) unsafe fn store<T>(pointer: *mut T, values: impl IntoIterator<Item = T>) {
    if !pointer.is_null() {
        for (index, value) in values.into_iter().enumerate() {
            unsafe { pointer.add(index).write_unaligned(value) };
        }
    }
}

/// [`store`] for one result.
///
/// # Safety
/// `pointer` is NULL or has room for the value.
pub(super) unsafe fn optional<T>(pointer: *mut T, value: T) {
    unsafe { store(pointer, [value]) }
}

/// # Safety
/// `cells` is NULL or holds 81 bytes.
pub(super) unsafe fn grid(cells: *const u8, name: &str) -> Result<Grid> {
    required(cells, name)?;
    Grid::new(unsafe { cells.cast::<[u8; CELLS]>().read() })
}

/// # Safety
/// `candidates` is NULL or holds 81 sets.
pub(super) unsafe fn marks(candidates: *const u16) -> Option<[u16; CELLS]> {
    (!candidates.is_null()).then(|| unsafe { candidates.cast::<[u16; CELLS]>().read_unaligned() })
}

/// # Safety
/// `text` is NULL or a C string, which outlives the result.
pub(super) unsafe fn string<'a>(text: *const c_char) -> Option<&'a CStr> {
    (!text.is_null()).then(|| unsafe { CStr::from_ptr(text) })
}

/// # Safety
/// As for [`string`].
pub(super) unsafe fn utf8<'a>(text: *const c_char, name: &str) -> Result<Option<&'a str>> {
    let text = unsafe { string(text) }.map(CStr::to_str).transpose();
    text.map_err(|_| Error::argument(Refusal::NotUtf8(name.into())))
}

/// # Safety
/// `text` is NULL or a C string.
pub(super) unsafe fn path(
    text: *const c_char,
    is_utf8: bool,
    name: &str,
) -> Result<Option<PathBuf>> {
    if is_utf8 {
        return Ok(unsafe { utf8(text, name) }?.map(PathBuf::from));
    }
    let refused = || Error::argument(Refusal::NotInCodePage(name.into()));
    unsafe { string(text) }.map(|text| native_path(text).ok_or_else(refused)).transpose()
}

#[cfg(unix)]
fn native_path(text: &CStr) -> Option<PathBuf> {
    use std::os::unix::ffi::OsStrExt;
    Some(std::ffi::OsStr::from_bytes(text.to_bytes()).into())
}

#[cfg(not(any(unix, windows)))]
fn native_path(text: &CStr) -> Option<PathBuf> {
    text.to_str().ok().map(PathBuf::from)
}

/// `Box::new` that gives NULL instead of aborting.
pub(super) fn new_handle<T: Default>() -> *mut T {
    const { assert!(size_of::<T>() > 0) };
    let handle = unsafe { std::alloc::alloc(std::alloc::Layout::new::<T>()) }.cast();
    unsafe { optional(handle, T::default()) };
    handle
}
