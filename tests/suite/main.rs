//! The tests of the public API and the command. They are one program, which builds much sooner than many.
//! A test that changes its whole process is a program of its own, beside this folder.

mod book;
mod c_api;
mod cancel;
mod cli;
mod constraints;
mod cpp;
mod create;
mod equivalence;
mod fonts;
mod generate;
mod grading;
mod hodoku;
mod language;
mod layers;
mod marks;
mod options;
mod parity;
mod pigeonholes;
mod players;
mod puzzle;
mod reasoning;
mod scores;
mod shape_files;
mod shapes;
mod sheets;
mod solve;
mod steps;
mod support;
mod variants;
