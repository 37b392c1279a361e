//! Steps and whole solutions, in words or in JSON.

use super::json::{self, list, object, or_null};
use crate::logic::board::Board;
use crate::logic::drawing::{LinkKind, Role};
use crate::logic::path::Path;
use crate::logic::step::{Advice, Depth, Step, StepKind};
use crate::model::cells::members;
use crate::model::deduction::Deduction;
use crate::model::error::Result;
use crate::model::grid::{CELLS, Grid};
use crate::model::poll::Poll;
use crate::model::technique::Technique;
use crate::model::words::language::Language;
use crate::model::words::message::{Tenths, joined};
use crate::model::words::reasoning::Reasoning;
use std::fmt::Write;

/// A puzzle to explain.
pub(crate) struct Explanation<'a> {
    pub puzzle: &'a Grid,
    pub line: u64,
    /// Counted to two.
    pub solutions: u64,
    pub language: Language,
    pub poll: Poll<'a>,
}

impl Explanation<'_> {
    /// The board, each step, and the board that they lead to.
    pub(crate) fn whole(&self) -> Result<String> {
        let say = |said| self.language.explain(&said);
        let mut text =
            format!("\n{}\n{}", say(Reasoning::Heading { line: self.line }), digits(self.puzzle));
        let Some(mut path) = self.path() else {
            return Ok(text + &say(self.why_no_step()) + "\n");
        };
        let (mut number, mut drawn) = (0, None);
        let score = path.finish(|board, deduction| {
            // From pointing on, a step is checked against the pencil marks.
            if deduction.placement().is_none() && drawn.replace(board.grid) != Some(board.grid) {
                text += &pencil_marks(board);
            }
            let step = step(board, deduction);
            let (words, rating) = (step.text(Depth::Whole, self.language), Tenths(step.rating()));
            number += 1;
            text.try_reserve(2 * words.len())?;
            _ = writeln!(text, "{number:3}. {words} [{rating}]");
            step.eureka().into_iter().for_each(|chain| _ = writeln!(text, "     {chain}"));
            Ok(())
        })?;
        if number > 0 {
            text += &digits(&path.board.grid);
        }
        let ending = match score.hardest {
            Some(hardest) if self.solutions == 1 => {
                Reasoning::Score { figures: score.figures(), hardest }
            }
            _ => self.why_no_step(),
        };
        Ok(text + &say(ending) + "\n")
    }

    /// The same, as one line.
    pub(crate) fn whole_in_json(&self) -> Result<String> {
        let (mut steps, mut score) = (Vec::new(), None);
        if let Some(mut path) = self.path() {
            score = Some(path.finish(|board, deduction| {
                steps.push(step(board, deduction).json(self.language));
                Ok(())
            })?);
        }
        let score = score.filter(|_| self.solutions == 1);
        let figures = score.map(|score| [score.score, score.pearl, score.diamond].map(Tenths));
        let figure = |index: usize| or_null(figures.map(|figures| figures[index].to_string()));
        Ok(self.json_line(&[
            ("score", figure(0)),
            ("pearl", figure(1)),
            ("diamond", figure(2)),
            ("hardest", name(score.and_then(|score| score.hardest))),
            ("steps", list(steps)),
        ]))
    }

    /// The first step alone, as a line.
    pub(crate) fn hint(&self, depth: Depth) -> Result<String> {
        let text = self.first_step()?.map(|step| step.text(depth, self.language));
        Ok(text.unwrap_or_else(|| self.language.explain(&self.why_no_step())) + "\n")
    }

    pub(crate) fn hint_in_json(&self) -> Result<String> {
        let step = self.first_step()?.map(|step| step.json(self.language));
        Ok(self.json_line(&[("step", or_null(step))]))
    }

    fn path(&self) -> Option<Path<'_>> {
        (self.solutions > 0)
            .then(|| Path::as_far_as_it_goes(Board::new(self.puzzle), self.solutions, self.poll))
    }

    fn first_step(&self) -> Result<Option<Step>> {
        let Some(mut path) = self.path() else { return Ok(None) };
        Ok(path.next()?.map(|deduction| step(&path.board, &deduction)))
    }

    fn why_no_step(&self) -> Reasoning {
        match self.solutions {
            0 => Reasoning::NoSolution(self.puzzle.first_clash()),
            1 => Reasoning::Finished,
            _ => Reasoning::SeveralSolutions,
        }
    }

    fn json_line(&self, more: &[(&str, String)]) -> String {
        let (line, solutions) = (self.line.to_string(), self.solutions.to_string());
        let opening =
            [("line", line), ("puzzle", format!("\"{}\"", self.puzzle)), ("solutions", solutions)];
        object(opening.iter().chain(more)) + "\n"
    }
}

impl Step {
    /// All that the other methods give, as a JSON object. docs/difficulty.md lists its keys.
    pub fn json(&self, language: Language) -> String {
        let pair = |(cell, digit): (usize, u8)| format!("[{cell},{digit}]");
        let role = |role| list(self.candidates(role).into_iter().map(pair));
        let words = |depth| json::string(&self.text(depth, language));
        let links = self.links().into_iter().map(|link| {
            let kind = match link.kind {
                LinkKind::Weak => "weak",
                LinkKind::Strong => "strong",
                LinkKind::Inner => "inner",
            };
            let (from, to, branch) = (pair(link.from), pair(link.to), link.branch.to_string());
            object(&[("from", from), ("to", to), ("kind", json::string(kind)), ("branch", branch)])
        });
        let kind = match self.kind() {
            StepKind::Finished => "finished",
            StepKind::Place => "place",
            StepKind::Remove => "remove",
            StepKind::WrongDigit => "wrong digit",
            StepKind::MissingCandidate => "missing candidate",
        };
        object(&[
            ("kind", json::string(kind)),
            ("technique", name(self.technique())),
            ("rating", Tenths(self.rating()).to_string()),
            ("place", role(Role::Place)),
            ("remove", role(Role::Remove)),
            ("pattern", role(Role::Pattern)),
            ("escape", role(Role::Escape)),
            ("true", role(Role::True)),
            ("false", role(Role::False)),
            ("mistake", role(Role::Mistake)),
            ("cells", list(self.cells())),
            ("houses", list(self.houses())),
            ("cover_houses", list(self.cover_houses())),
            ("links", list(links)),
            ("eureka", or_null(self.eureka().map(|chain| json::string(&chain)))),
            ("where", words(Depth::Where)),
            ("which", words(Depth::Technique)),
            ("text", words(Depth::Whole)),
        ])
    }
}

fn step(board: &Board, deduction: &Deduction) -> Step {
    Step::new(board, Advice::Take(deduction.clone()))
}

fn name(technique: Option<Technique>) -> String {
    or_null(technique.map(|technique| json::string(technique.name())))
}

fn digits(grid: &Grid) -> String {
    framed(grid.0.map(|digit| if digit == 0 { ".".into() } else { digit.to_string() }))
}

fn pencil_marks(board: &Board) -> String {
    framed(std::array::from_fn(|cell| match board.grid.0[cell] {
        0 => joined(members(board.marks.cells()[cell]).map(|digit| digit + 1), ""),
        digit => digit.to_string(),
    }))
}

/// Each column is as wide as its widest cell.
fn framed(cells: [String; CELLS]) -> String {
    let width = |column: usize| (0..9).map(|row| cells[9 * row + column].len()).max().unwrap_or(0);
    let stack = |first: usize| "-".repeat((first..first + 3).map(width).sum::<usize>() + 4);
    let rule = format!("+{}+\n", [0, 3, 6].map(stack).join("+"));
    let mut text = String::new();
    for (cell, content) in cells.iter().enumerate() {
        let before = if cell % 27 == 0 { &rule[..] } else { "" };
        let (bar, after) =
            (if cell % 3 == 0 { "| " } else { "" }, if cell % 9 == 8 { "|\n" } else { "" });
        _ = write!(text, "{before}{bar}{content:0$} {after}", width(cell % 9));
    }
    text + &rule
}
