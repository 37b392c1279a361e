//! The words on a sheet, in English.

use super::listed;
use crate::model::difficulty::Difficulty;
use crate::model::words::caption::{About, Caption};

pub(in crate::model::words) fn caption(caption: &Caption) -> String {
    match caption {
        Caption::Answers => "Answers".into(),
        Caption::Cages(before) => {
            format!("{before} A cage's digits differ, and add up to its clue.").trim_start().into()
        }
        Caption::Key { english, is_outside, detail, .. } => {
            let name = english[..1].to_ascii_uppercase() + &english[1..];
            let name = if *is_outside { name + " clues outside" } else { name };
            if detail.is_empty() { name } else { format!("{name} ({detail})") }
        }
        Caption::Rule(rule) => {
            let names = [
                "row",
                "column",
                "box",
                "outlined region",
                "diagonal",
                "shaded window",
                "numbered set of cells",
            ];
            let (houses, runs) = (listed(rule.houses(names)), listed(rule.runs(" to ")));
            format!("Fill each {houses} with {runs}, once each.")
        }
        Caption::Entry(number, about) => {
            let about = match about {
                About::Nothing => return format!("No. {number}"),
                About::Graded(Difficulty::Easy) => "Easy",
                About::Graded(Difficulty::Medium) => "Medium",
                About::Graded(Difficulty::Hard) => "Hard",
                About::Graded(Difficulty::Expert) => "Expert",
                About::Graded(Difficulty::Extreme) => "Extreme",
                About::Clues(1) => "1 clue",
                About::Clues(clues) => &format!("{clues} clues"),
                About::NoSolution => "No solution",
                About::SeveralSolutions => "Several solutions",
                About::GivenUp => "Effort spent",
            };
            format!("No. {number} · {about}")
        }
    }
}
