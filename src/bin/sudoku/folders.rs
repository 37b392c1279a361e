//! Looks into a student's folder, or one that a program has written to.

use std::env::consts::EXE_SUFFIX;
use std::fs::{self, DirEntry, File};
use std::io::Read;
use std::path::{Path, PathBuf};

/// What even an empty file takes of a disk.
const SMALLEST_FILE: u64 = 4096;

/// How a program starts: on Windows, on Linux, on macOS in two ways, and as a script.
const PROGRAM_STARTS: [&[u8]; 5] =
    [b"MZ", b"\x7FELF", b"\xCF\xFA\xED\xFE", b"\xCA\xFE\xBA\xBE", b"#!"];
/// These start in the same ways.
const LIBRARY_EXTENSIONS: [&str; 4] = ["dll", "so", "dylib", "o"];

/// Whether it is a file, and no program for any system. Its permissions do not tell: an archive
/// loses them, and some disks give every file all of them.
pub fn is_other_file(path: &Path) -> bool {
    let mut start = Vec::new();
    let extension = path.extension().unwrap_or_default();
    path.is_file()
        && File::open(path).and_then(|file| file.take(4).read_to_end(&mut start)).is_ok()
        && (!PROGRAM_STARTS.iter().any(|program| start.starts_with(program))
            || LIBRARY_EXTENSIONS.iter().any(|library| extension.eq_ignore_ascii_case(library)))
}

/// Everything that can be listed under `folder`, without following links.
pub fn walk(folder: &Path) -> impl Iterator<Item = DirEntry> + use<> {
    let mut open = Vec::from_iter(fs::read_dir(folder));
    std::iter::from_fn(move || {
        loop {
            let Some(Ok(entry)) = open.last_mut()?.next() else {
                open.pop();
                continue;
            };
            if is_folder(&entry) {
                open.extend(fs::read_dir(entry.path()));
            }
            return Some(entry);
        }
    })
}

pub fn is_folder(entry: &DirEntry) -> bool {
    entry.file_type().is_ok_and(|kind| kind.is_dir())
}

pub fn holds_more_than(folder: &Path, bytes: u64) -> bool {
    // On Windows, the size in a listing lags behind a file that is being written.
    let size = |entry: DirEntry| entry.path().symlink_metadata().map_or(0, |file| file.len());
    let mut sizes = walk(folder).map(|entry| size(entry).max(SMALLEST_FILE));
    sizes.try_fold(bytes, u64::checked_sub).is_none()
}

/// A folder stands for the program called sudoku in it: one in a `bin`, or else the least deep.
/// A debug build comes last, since it is slow and may need the DLLs of its compiler.
pub fn program_of(entry: &Path) -> PathBuf {
    if !entry.is_dir() {
        return entry.into();
    }
    let name = format!("sudoku{EXE_SUFFIX}");
    let is_program =
        |file: &DirEntry| file.file_name().eq_ignore_ascii_case(&name) && !is_folder(file);
    let rank = |path: &PathBuf| {
        let is_in_bin =
            path.iter().nth_back(1).is_some_and(|part| part.eq_ignore_ascii_case("bin"));
        let within = path.strip_prefix(entry).unwrap_or(path);
        let is_debug = within.to_string_lossy().to_ascii_lowercase().contains("debug");
        (is_debug, !is_in_bin, path.iter().count(), path.clone())
    };
    let found = walk(entry).filter(is_program).map(|file| file.path()).min_by_key(rank);
    found.unwrap_or_else(|| entry.join(&name))
}
