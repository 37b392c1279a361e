//! Finds what each student of a class handed in, and who handed in nothing.

use crate::arguments::Arguments;
use crate::encoding::decode;
use crate::failure::{Failure, SYSTEM_FAILURE, WRONG_USAGE, note};
use crate::roster::{self, number_of};
use crate::words::message::Message;
use crate::{folders, wildcards};
use std::fs;
use std::path::{Path, PathBuf};
use sudoku::student_numbers;

/// A file to check or a program to grade. What is missing has a path too.
pub struct Entry {
    pub path: PathBuf,
    /// Whose it is: a number from the roster, or else what the wildcards matched.
    pub student: String,
}

pub fn entries(arguments: &Arguments) -> Result<Vec<Entry>, Failure> {
    let names = if arguments.grade.is_empty() { &arguments.check } else { &arguments.grade };
    let found: Vec<_> = names.iter().flat_map(|name| find(name, arguments)).collect();
    let Some(roster) = &arguments.roster else { return Ok(found) };
    let (mut rows, mut is_listed) = (Vec::new(), vec![false; found.len()]);
    for student in read_roster(roster, arguments)? {
        let before = rows.len();
        let has_number = student_numbers(&student).len() == 1;
        for (index, entry) in found.iter().enumerate().filter(|(_, entry)| owns(&student, entry)) {
            is_listed[index] = true;
            let student = if has_number { &student } else { &entry.student };
            rows.push(Entry { path: entry.path.clone(), student: student.clone() });
        }
        if rows.len() == before {
            rows.push(Entry { path: wildcards::with_name(&names[0], &student), student });
        }
    }
    for (Entry { path, .. }, is_listed) in found.iter().zip(is_listed) {
        if !is_listed && path.exists() {
            note(Message::NotOnRoster(path));
        }
    }
    Ok(rows)
}

fn find(name: &Path, arguments: &Arguments) -> Vec<Entry> {
    let by_folder = arguments.course || arguments.roster.is_some() || !arguments.grade.is_empty();
    let expand = if by_folder { wildcards::expand_by_folder } else { wildcards::expand };
    // A file that is asked for by name has a row, whatever it holds.
    let takes_any_name = name.file_name().is_some_and(|last| wildcards::is_pattern(last.as_ref()));
    let paths = expand(name, &|path| {
        let is_stray =
            !arguments.grade.is_empty() && takes_any_name && folders::is_other_file(path);
        if is_stray {
            note(Message::NotAProgram(path));
        }
        !is_stray
    });
    let entry = |path: PathBuf| Entry { student: wildcards::matched(name, &path), path };
    paths.into_iter().map(entry).collect()
}

fn read_roster(file: &Path, arguments: &Arguments) -> Result<Vec<String>, Failure> {
    let bytes = fs::read(file)
        .map_err(|cause| Failure::new(SYSTEM_FAILURE, Message::CannotRead(file, &cause)))?;
    let output = arguments.output.as_ref().and_then(|output| output.canonicalize().ok());
    if output.is_some() && output == file.canonicalize().ok() {
        return Err(Failure::new(WRONG_USAGE, Message::TableOverRoster));
    }
    let roster = roster::read(&decode(&bytes))
        .map_err(|flaw| Failure::new(WRONG_USAGE, Message::BadRoster(file, &flaw)))?;
    for line in roster.doubtful_lines {
        note(Message::TakenForHeading(file, line));
    }
    Ok(roster.students)
}

fn owns(student: &str, entry: &Entry) -> bool {
    let Some(number) = number_of(student) else {
        let matched = Path::new(&entry.student);
        let mut parts = matched.iter().chain(matched.file_stem());
        return parts.any(|part| part.eq_ignore_ascii_case(student));
    };
    let mut runs = entry.student.split(|character: char| !character.is_ascii_digit());
    runs.any(|run| !run.is_empty() && run.trim_start_matches('0') == number)
}
