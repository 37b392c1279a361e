//! Steps and whole solutions, in words or in JSON.

use super::board::Frame;
use super::classify::marks;
use super::json::{self, list, object, or_null};
use super::stated::statement::clue;
use super::step::name;
use super::write::{Format, Layout, LineEnd};
use crate::logic::guide::Guide;
use crate::logic::orders::rank;
use crate::logic::score::Score;
use crate::logic::step::{Depth, Step};
use crate::model::error::Result;
use crate::model::puzzle::Puzzle;
use crate::model::technique::Technique;
use crate::model::words::language::Language;
use crate::model::words::message::{Tenths, Unit};
use crate::model::words::reasoning::Reasoning;
use std::fmt::Write;

/// A puzzle to explain.
pub(crate) struct Explanation<'a> {
    pub puzzle: &'a Puzzle,
    pub line: u64,
    /// Counted to two.
    pub solutions: u64,
    /// At the start; `None` if there is no solution.
    pub guide: Option<Guide<'a>>,
    pub layout: Layout,
    pub language: Language,
}

/// How a walk through a puzzle has ended.
#[derive(Default)]
struct Ending {
    /// Unless the puzzle is unfinished.
    hardest: Option<Technique>,
    score: Option<Score>,
}

impl Explanation<'_> {
    /// The board, each step, and the board that they lead to.
    pub(crate) fn whole(mut self) -> Result<String> {
        let (frame, language) = (self.frame(), self.language);
        let is_rated = self.guide.as_ref().is_some_and(Guide::follows_explainer);
        let (mut text, mut number) = (self.opening(), 0);
        let Ending { hardest, score } = self.walk(|step| {
            if step.needs_marks() {
                text += &frame.show(step.board.digits(), step.board.cells());
            }
            number += 1;
            tell(step, number, is_rated, language, &mut text)
        })?;
        if let Some(guide) = self.guide.as_ref().filter(|_| number > 0) {
            text += &frame.show(guide.board.digits(), &[]);
        }
        let ending = match (hardest, score.map(|score| score.figures())) {
            (Some(hardest), Some(figures)) if is_rated => Reasoning::Score(figures, hardest),
            (Some(hardest), Some(figures)) => Reasoning::HardestAndScore(hardest, figures),
            (Some(hardest), None) => Reasoning::HardestAndGrade(hardest, hardest.grade()),
            (None, _) => self.why_no_step(),
        };
        Ok(text + &language.explain(&ending) + "\n")
    }

    /// The same, as one line.
    pub(crate) fn whole_in_json(mut self) -> Result<String> {
        let (mut steps, language) = (Vec::new(), self.language);
        let Ending { hardest, score } = self.walk(|step| {
            steps.push(step.json(language));
            Ok(())
        })?;
        let figures = score.map(|score| [score.score, score.pearl, score.diamond].map(Tenths));
        let figure = |index: usize| or_null(figures.map(|figures| figures[index].to_string()));
        let grade = score.map(|score| score.difficulty()).or(hardest.map(Technique::grade));
        self.json_line(&[
            ("score", figure(0)),
            ("pearl", figure(1)),
            ("diamond", figure(2)),
            ("hardest", name(hardest)),
            ("difficulty", or_null(grade.map(|grade| json::string(grade.key())))),
            ("steps", list(steps)),
        ])
    }

    /// The first step alone.
    pub(crate) fn hint(mut self, depth: Depth) -> Result<String> {
        let text = self.steps()?.first().map(|step| step.text(depth, self.language));
        let text = text.unwrap_or_else(|| self.language.explain(&self.why_no_step()));
        // In that style, programs count on a line for each puzzle.
        let is_one_line = self.guide.is_some_and(|guide| guide.follows_explainer());
        Ok(if is_one_line { Vec::from_iter(text.split_whitespace()).join(" ") } else { text }
            + "\n")
    }

    /// The candidates, and every step that they allow.
    pub(crate) fn every_hint(mut self, depth: Depth) -> Result<String> {
        let (mut text, mut steps, mut said) = (self.opening(), self.steps()?, Vec::new());
        // At a shallow depth, many steps read alike.
        steps.retain(|step| {
            let words = step.text(depth, self.language);
            let is_new = !said.contains(&words);
            said.push(words);
            is_new
        });
        match steps.first() {
            Some(step) => text += &self.frame().show(step.board.digits(), step.board.cells()),
            None => text += &(self.language.explain(&self.why_no_step()) + "\n"),
        }
        for (step, number) in steps.iter().zip(1..) {
            match depth {
                Depth::Whole => tell(step, number, false, self.language, &mut text)?,
                _ => _ = writeln!(text, "{number:3}. {}", step.text(depth, self.language)),
            }
        }
        Ok(text)
    }

    pub(crate) fn hint_in_json(mut self, wants_all: bool) -> Result<String> {
        let steps = Vec::from_iter(self.steps()?.iter().map(|step| step.json(self.language)));
        let fields = [("step", or_null(steps.first().cloned())), ("steps", list(steps))];
        self.json_line(if wants_all { &fields } else { &fields[..1] })
    }

    fn steps(&mut self) -> Result<Vec<Step>> {
        self.guide.as_mut().map_or(Ok(Vec::new()), Guide::steps)
    }

    /// Takes every step, after showing it to `visit`.
    fn walk(&mut self, mut visit: impl FnMut(&Step) -> Result<()>) -> Result<Ending> {
        let Some(guide) = &mut self.guide else { return Ok(Ending::default()) };
        let (start, mut used) = (guide.board.clone(), Vec::new());
        while let Some(step) = guide.steps()?.pop() {
            visit(&step)?;
            used.extend(step.technique());
            guide.take(&step);
        }
        let score = guide.score(&start)?;
        let hardest = match guide.follows_explainer() {
            true => score.and_then(|score| score.hardest),
            false => used.into_iter().max_by_key(|&one| (one.grade(), rank(one))),
        };
        Ok(Ending { hardest: hardest.filter(|_| guide.board.is_full()), score })
    }

    fn frame(&self) -> Frame {
        Frame::new(&self.puzzle.rules, self.layout.spelling)
    }

    /// The heading, and the puzzle with any regions and constraints.
    fn opening(&self) -> String {
        let (say, frame) = (|said| self.language.explain(&said), self.frame());
        let board =
            frame.show(&self.puzzle.cells, self.puzzle.marks.as_deref().map_or(&[], |sets| sets));
        let mut regions = vec![String::new(); self.puzzle.cells.len()];
        for (cells, unit) in self.puzzle.rules.houses().named() {
            if let Unit::Region(number) = unit {
                cells.iter().for_each(|&cell| regions[usize::from(cell)] = number.to_string());
            }
        }
        let mut text = format!("\n{}\n{board}", say(Reasoning::Heading(self.line)));
        if !regions[0].is_empty() {
            _ = write!(text, "{}\n{}", say(Reasoning::Regions), frame.around(&regions));
        }
        if let all @ [_, ..] = self.puzzle.rules.constraints() {
            let clues = all.iter().map(|one| clue(one, self.puzzle.side())).collect();
            _ = writeln!(text, "{}", say(Reasoning::Constraints(clues)));
        }
        text
    }

    fn why_no_step(&self) -> Reasoning {
        match &self.guide {
            None => Reasoning::NoSolution(self.puzzle.first_clash(self.layout.spelling)),
            Some(_) if self.solutions > 1 => Reasoning::SeveralSolutions,
            Some(guide) if guide.board.is_full() => Reasoning::Finished,
            Some(_) => Reasoning::Stuck,
        }
    }

    fn json_line(&self, more: &[(&str, String)]) -> Result<String> {
        let puzzle = match self.puzzle.marks.as_deref() {
            Some(sets) => marks::line_of(sets),
            None if self.puzzle.rules.is_classic() => self.puzzle.grid().to_string(),
            None => {
                let (format, stated_writer) = (Format::Line, Format::Iss.stated_writer());
                let layout = Layout { format, stated_writer, line_end: LineEnd::Lf, ..self.layout };
                let mut text = Vec::new();
                layout.add(self.puzzle, &mut text)?;
                String::from_utf8_lossy(text.trim_ascii()).into()
            }
        };
        let (line, solutions) = (self.line.to_string(), self.solutions.to_string());
        let opening = [("line", line), ("puzzle", json::string(&puzzle)), ("solutions", solutions)];
        Ok(object(opening.iter().chain(more)) + "\n")
    }
}

fn tell(
    step: &Step,
    number: usize,
    is_rated: bool,
    language: Language,
    text: &mut String,
) -> Result<()> {
    let words = step.text(Depth::Whole, language);
    let mut lines = words.lines();
    let rating = if is_rated { format!(" [{}]", Tenths(step.rating())) } else { String::new() };
    text.try_reserve(3 * words.len())?;
    _ = writeln!(text, "{number:3}. {}{rating}", lines.next().unwrap_or_default());
    lines.chain(step.eureka().as_deref()).for_each(|line| _ = writeln!(text, "     {line}"));
    Ok(())
}
