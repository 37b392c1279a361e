//! Compiles and runs C and C++ programs against the library.

use serde_json::{Deserializer, Value};
use std::env::consts::{DLL_PREFIX, DLL_SUFFIX, EXE_SUFFIX};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::sync::LazyLock;
use tempfile::TempDir;

pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");
const TARGET: &str = env!("SUDOKU_BUILD_TARGET");
const HOST: &str = env!("SUDOKU_BUILD_HOST");
pub const MSVC: bool = cfg!(target_env = "msvc");

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Link {
    Static,
    Shared,
    /// The program loads the library itself.
    #[cfg(unix)]
    Later,
}

/// `cargo test` leaves the C libraries among its private files, so it is asked where. Unless it was
/// first run with unusual flags, it has nothing left to build.
static LIBRARY_FOLDER: LazyLock<PathBuf> = LazyLock::new(|| {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["test", "--offline", "--no-run", "--test=suite", "--message-format=json"]);
    cargo.args((env!("SUDOKU_BUILD_PROFILE") == "release").then_some("--release"));
    cargo.args((TARGET != HOST).then(|| format!("--target={TARGET}")));
    let printed = succeed(cargo.current_dir(ROOT)).stdout;
    let mut messages = Deserializer::from_slice(&printed).into_iter::<Value>().map(Result::unwrap);
    let library = messages.find(|message| message["target"]["crate_types"][0] == "cdylib").unwrap();
    Path::new(library["filenames"][0].as_str().unwrap()).parent().unwrap().into()
});

pub fn shared_library() -> PathBuf {
    LIBRARY_FOLDER.join(format!("{DLL_PREFIX}sudoku{DLL_SUFFIX}"))
}

fn link_arguments(link: Link) -> Vec<OsString> {
    let library = match link {
        Link::Static if MSVC => Some(LIBRARY_FOLDER.join("sudoku.lib")),
        Link::Static => Some(LIBRARY_FOLDER.join("libsudoku.a")),
        Link::Shared if MSVC => Some(LIBRARY_FOLDER.join("sudoku.dll.lib")),
        Link::Shared => Some(shared_library()),
        #[cfg(unix)]
        Link::Later => None,
    };
    let system: &[&str] = if MSVC {
        &["advapi32.lib", "ntdll.lib", "userenv.lib", "ws2_32.lib"]
    } else if cfg!(windows) {
        &["-lntdll", "-luserenv", "-lws2_32"]
    } else {
        &["-lpthread", "-ldl", "-lm"]
    };
    library.map(OsString::from).into_iter().chain(system.iter().map(OsString::from)).collect()
}

/// A program being built in a folder of its own.
pub struct Program {
    folder: TempDir,
    include_path: Vec<PathBuf>,
    objects: Vec<PathBuf>,
    has_cpp: bool,
}

impl Program {
    pub fn new() -> Self {
        let folder = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        Self { folder, include_path: vec![source("include")], objects: Vec::new(), has_cpp: false }
    }

    /// Replaces the include path, for the sources that are added from now on.
    pub fn searching(self, folders: &[&str]) -> Self {
        Self { include_path: folders.iter().map(|folder| source(folder)).collect(), ..self }
    }

    fn compiler(&self, cpp: bool) -> cc::Build {
        let mut build = cc::Build::new();
        build.target(TARGET).host(HOST);
        build.opt_level(1).debug(false).cpp(cpp).cargo_metadata(false).out_dir(self.folder.path());
        build
    }

    /// Compiles `sources` to `standard`, such as `c99` or `c++11`, with warnings as errors.
    pub fn add(mut self, standard: &str, defines: &[&str], sources: &[PathBuf]) -> Self {
        let cpp = standard.starts_with("c++");
        let mut build = self.compiler(cpp);
        build.includes(&self.include_path).warnings(true).warnings_into_errors(!MSVC);
        if MSVC {
            build.define("_CRT_SECURE_NO_WARNINGS", None).flags(if cpp {
                ["/TP", "/EHsc"]
            } else {
                ["/TC", "/std:c11"]
            });
        } else {
            build.std(standard).flags(["-pedantic", "-x", if cpp { "c++" } else { "c" }]);
        }
        for name in defines {
            build.define(name, None);
        }
        self.objects.extend(build.files(sources).compile_intermediates());
        self.has_cpp |= cpp;
        self
    }

    /// Links the program, and returns a command that runs it.
    pub fn link(&self, link: Link) -> Command {
        let path = self.folder.path().join(format!("{link:?}{EXE_SUFFIX}"));
        let mut linker = self.compiler(self.has_cpp).get_compiler().to_command();
        linker.arg(format!("{}{}", if MSVC { "/Fe" } else { "-o" }, path.display()));
        succeed(linker.args(&self.objects).args(link_arguments(link)));
        if cfg!(windows) {
            std::fs::copy(shared_library(), self.folder.path().join("sudoku.dll")).unwrap();
        }
        let mut command = Command::new(path);
        command.env_remove("LD_LIBRARY_PATH").env_remove("DYLD_FALLBACK_LIBRARY_PATH");
        command
    }
}

pub fn source(path: &str) -> PathBuf {
    Path::new(ROOT).join(path)
}

/// Runs `command` in an empty folder, which is returned with what it printed.
pub fn run(command: &mut Command) -> (TempDir, String) {
    let folder = TempDir::new().unwrap();
    let output = succeed(command.current_dir(folder.path()));
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    (folder, String::from_utf8_lossy(&output.stdout).into())
}

fn succeed(command: &mut Command) -> Output {
    let output = command.output().unwrap();
    let [stdout, stderr] =
        [&output.stdout, &output.stderr].map(|text| String::from_utf8_lossy(text));
    assert!(output.status.success(), "{command:?}: {}\n{stdout}{stderr}", output.status);
    output
}
