//! The C harness, the headers, and programs written against them.

use crate::support::c::{Link, Program, run, source};
use crate::support::header;
use std::fs;

#[test]
fn the_harness_passes_with_both_libraries() {
    let files = fs::read_dir(source("c_tests")).unwrap().map(|entry| entry.unwrap().path());
    let c_files: Vec<_> = files.filter(|path| path.extension().is_some_and(|e| e == "c")).collect();
    let harness = Program::new().add("c99", &[], &c_files);
    let harness = harness.add("c++11", &[], &[source("c_tests/caller.cpp")]);
    for link in [Link::Static, Link::Shared] {
        let (_, printed) = run(&mut harness.link(link));
        assert!(printed.trim_end().ends_with(" passed, 0 failed"), "{printed}");
    }
    let fingerprint =
        |level| run(harness.link(Link::Shared).arg("fingerprint").env("SUDOKU_SIMD", level)).1;
    let best = fingerprint("");
    assert_eq!(best.split_whitespace().count(), 6);
    assert_eq!(["sse2", "sse4.2", "avx2"].map(fingerprint), [best.as_str(); 3]);
}

#[test]
#[cfg(unix)]
fn the_shared_library_can_be_unloaded() {
    let program = Program::new().add("c99", &[], &[source("c_tests/programs/reload.c")]);
    assert_eq!(
        run(program.link(Link::Later).arg(crate::support::c::shared_library())).1,
        "reloaded\n"
    );
}

#[test]
fn the_committed_header_is_the_generated_one() {
    let (path, fresh) = (source("include/libsudoku/sudoku.h"), header::generate());
    if std::env::var_os("REGENERATE").is_some() {
        fs::write(&path, &fresh).unwrap();
    }
    assert!(
        fs::read_to_string(path).unwrap() == fresh,
        "the header has drifted: run with REGENERATE=1"
    );
}

#[test]
fn the_headers_compile_in_every_standard() {
    for standard in ["c89", "c11", "c++98", "c++20"] {
        for defines in [&[][..], &["WITH_LEGACY"]] {
            let program =
                Program::new().add(standard, defines, &[source("c_tests/programs/headers.c")]);
            let (folder, _) = run(&mut program.link(Link::Shared));
            assert!(fs::read(folder.path().join("sudoku.txt")).unwrap().starts_with(b"4 1 2"));
        }
    }
}

#[test]
fn old_code_keeps_its_own_prototypes() {
    for (standard, shim) in
        [("c89", "include/sudoku_legacy.c"), ("c++98", "include/sudoku_legacy.cpp")]
    {
        let sources = ["examples/coursework/main.c", "examples/coursework/command.c", shim];
        let program = Program::new().add(standard, &[], &sources.map(source));
        let mut command = program.link(Link::Shared);
        let (folder, _) = run(command.args(["-c", "20"]));
        let path = folder.path().join("sudoku.txt");
        assert_eq!(sudoku::parse(fs::read(&path).unwrap()).unwrap().len(), 20);

        fs::remove_file(&path).and_then(|()| fs::create_dir(&path)).unwrap();
        let output = command.output().unwrap();
        assert_eq!(output.status.code(), Some(1));
        assert_eq!(output.stdout.trim_ascii_end(), b"CANNOT open the output file!");
    }
}

#[test]
fn the_program_for_every_side_solves_as_many_as_it_is_told() {
    let program = Program::new().add("c89", &[], &[source("examples/coursework/sizes.c")]);
    let folder = tempfile::tempdir().unwrap();
    let [input, output] = ["in", "out"].map(|name| folder.path().join(name));
    for name in ["3", "4", "5", "6", "7", "8:4x2", "9"] {
        let (shape, options) =
            (sudoku::Shape::new(name, &[]).unwrap(), sudoku::Options::new().seed(1));
        let mut grids = vec![0; 3 * shape.bytes()];
        shape.generate(&mut grids, &options).unwrap();
        fs::write(&input, shape.format(&grids, &options).unwrap()).unwrap();
        shape.solve(&mut grids, &options).unwrap();
        let mut command = program.link(Link::Shared);
        run(command.args(["-n", "2", "-m", &name[..1], "-i"]).arg(&input).arg("-o").arg(&output));
        assert_eq!(
            fs::read_to_string(&output).unwrap(),
            shape.format(&grids[..2 * shape.bytes()], &options).unwrap()
        );
    }
}

#[test]
fn a_caller_of_each_release_still_runs() {
    for caller in ["abi/1.0/caller.c", "abi/1.1/caller.c", "abi/1.2/caller.c"] {
        let program = Program::new().add("c99", &[], &[source(caller)]);
        for link in [Link::Static, Link::Shared] {
            assert_eq!(run(&mut program.link(link)).1, "", "{caller}");
        }
    }
}

/// The header's constants, types and functions, a line each. The version is meant to change.
fn declarations(header: &str) -> Vec<String> {
    let code: String = header
        .split("/*")
        .map(|part| part.split_once("*/").map_or(part, |(_, code)| code))
        .collect();
    let (directives, code): (Vec<_>, Vec<_>) = code.lines().partition(|line| line.starts_with('#'));
    let constants = directives
        .into_iter()
        .filter(|line| line.starts_with("#define") && !line.contains("SUDOKU_VERSION"));
    let mut found: Vec<_> = constants.skip(1).map(String::from).collect();
    let mut open = String::new();
    for word in code.join(" ").replace("extern \"C\" {", "").split_whitespace() {
        open = format!("{open} {word}");
        if word.ends_with(';') && open.contains('{') == open.contains('}') {
            found.push(std::mem::take(&mut open).trim().into());
        }
    }
    found
}

#[test]
fn each_technique_has_the_constant_of_its_name() {
    let header = declarations(include_str!("../../include/libsudoku/sudoku.h"));
    let constants: Vec<_> = header
        .iter()
        .filter_map(|line| line.strip_prefix("#define SUDOKU_TECHNIQUE_")?.split_once(' '))
        .filter(|(name, _)| !["NONE", "BEYOND"].contains(name))
        .collect();
    assert_eq!(constants.len(), sudoku::Technique::all().count());
    for technique in sudoku::Technique::all() {
        let number = (technique as i32 + 1).to_string();
        let name = constants.iter().find(|constant| constant.1 == number).unwrap().0;
        assert_eq!(name.replace('_', ""), format!("{technique:?}").to_uppercase());
    }
}

#[test]
fn the_abi_keeps_to_its_baseline() {
    let current = declarations(include_str!("../../include/libsudoku/sudoku.h"));
    let baseline: Vec<_> =
        include_str!("../../abi/baseline.txt").lines().map(String::from).collect();
    let missing = |these: &[String], from: &[String]| {
        these
            .iter()
            .filter(|line| !from.contains(line))
            .map(|line| format!("{line}\n"))
            .collect::<String>()
    };
    let frozen = [
        include_str!("../../abi/1.0/sudoku.h"),
        include_str!("../../abi/1.1/sudoku.h"),
        include_str!("../../abi/1.2/sudoku.h"),
    ];
    let released = [baseline.clone(), frozen.map(declarations).concat()].concat();
    let (gone, new) = (missing(&released, &current), missing(&current, &baseline));
    assert!(new.is_empty() || !gone.is_empty(), "add these to abi/baseline.txt:\n{new}");
    assert!(gone.is_empty(), "programs depend on these, which were changed or removed:\n{gone}");
}
