//! Writes puzzles in the ways that people do, chosen at random.

use crate::Grid;
use crate::runtime::rng::Rng;

/// A puzzle as text: rows of cells, which a test may damage.
pub type Cells = Vec<Vec<String>>;

pub fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.below(choices.len())]
}

#[derive(Clone, Copy, Debug)]
enum Shape {
    Rows { between: &'static str, bar: &'static str, frame: bool, rule: Option<&'static str> },
    Sheet { delimiter: &'static str },
    Line { between: &'static str, before: &'static str, after: &'static str, solution: bool },
    Lists { brackets: [&'static str; 2], row_break: &'static str, cell_break: &'static str },
}

#[derive(Debug)]
pub struct Form {
    shape: Shape,
    blank: &'static str,
    header: &'static str,
    title: &'static str,
    gap: &'static str,
    indent: &'static str,
    trailing: &'static str,
    line_ends: &'static [&'static str],
    ending: usize,
    encoding: usize,
}

impl Form {
    pub fn random(rng: &mut Rng) -> Self {
        let shape = match rng.below(6) {
            0 => Shape::Rows { between: pick(rng, &[" ", ""]), bar: "", frame: false, rule: None },
            1 | 2 => Shape::Rows {
                between: pick(rng, &[" ", "", "\t", ",", ", ", ";", "  "]),
                bar: pick(rng, &["", "|", " | ", "  ", " │ "]),
                frame: rng.below(3) == 0,
                rule: pick(
                    rng,
                    &[None, Some(""), Some("------+-------+------"), Some("═══╬═══╬═══")],
                ),
            },
            3 => Shape::Sheet { delimiter: pick(rng, &[",", ";", "\t"]) },
            4 => Shape::Line {
                between: pick(rng, &["", "", "", " ", ","]),
                before: pick(rng, &["", "", "00a1f3c97c6c ", "17,", "#12 "]),
                after: pick(rng, &["", "", "  7.2", " # from page 31", ";ED=11.9/1.2/1.2"]),
                solution: rng.below(3) == 0,
            },
            _ => Shape::Lists {
                brackets: pick(rng, &[["[", "]"], ["{", "}"]]),
                row_break: pick(rng, &["", "\n  "]),
                cell_break: pick(rng, &["", " ", "\n    "]),
            },
        };
        let is_sheet = matches!(shape, Shape::Sheet { .. });
        let plain = is_sheet || rng.below(2) == 0;
        Self {
            shape,
            blank: if is_sheet {
                ""
            } else {
                pick(rng, &["0", "0", ".", "$", "_", "*", "x", "X", "?", "-"])
            },
            header: pick(rng, &["", "", "49151\n", "# 3 puzzles, 2009\n", "Saved 27/08/2009\n\n"]),
            title: pick(
                rng,
                &["", "", "", "Grid 0N\n", "------- N -------\n", "游戏N\n", "N\n", "// N\n"],
            ),
            gap: pick(rng, &["", "\n", "\n", "\n\n\n", "==========\n"]),
            indent: if plain { "" } else { pick(rng, &["", "  "]) },
            trailing: if is_sheet { "" } else { pick(rng, &["", "", " "]) },
            line_ends: pick(rng, &[&["\n"][..], &["\n"], &["\r\n"], &["\r"], &["\r\n", "\n"]]),
            ending: rng.below(4),
            encoding: rng.below(10),
        }
    }

    pub fn is_one_line(&self) -> bool {
        matches!(self.shape, Shape::Line { .. })
    }

    pub fn cells(&self, puzzle: &Grid) -> Cells {
        let cell = |&cell: &u8| if cell == 0 { self.blank.into() } else { cell.to_string() };
        puzzle.0.chunks(9).map(|row| row.iter().map(cell).collect()).collect()
    }

    pub fn write(&self, puzzles: &[Cells], solutions: &[Grid], rng: &mut Rng) -> Vec<u8> {
        let bodies =
            puzzles.iter().zip(solutions).map(|(cells, solution)| self.body(cells, solution));
        let text = if let Shape::Lists { brackets: [open, close], row_break, .. } = self.shape {
            let before = pick(rng, &["", "puzzles = ", "int grids[3][9][9] = "]);
            format!(
                "{before}{open}{}{close}\n",
                bodies.collect::<Vec<_>>().join(&format!(",{row_break}"))
            )
        } else {
            let titled =
                bodies.enumerate().map(|(n, body)| self.title.replace('N', &n.to_string()) + &body);
            titled.collect::<Vec<_>>().join(self.gap)
        };
        let mut saved = String::new();
        for line in format!("{}{text}", self.header).lines() {
            let (indent, trailing) =
                if line.is_empty() { ("", "") } else { (self.indent, self.trailing) };
            saved += &format!("{indent}{line}{trailing}{}", pick(rng, self.line_ends));
        }
        match self.ending {
            0 => saved.truncate(saved.trim_end_matches(['\r', '\n']).len()),
            1 => saved.push('\x1A'),
            _ => {}
        }
        self.encode(&saved)
    }

    fn body(&self, cells: &Cells, solution: &Grid) -> String {
        match self.shape {
            Shape::Rows { between, bar, frame, rule } => {
                let mut text = String::new();
                for (index, row) in cells.iter().enumerate() {
                    if let Some(rule) = rule.filter(|_| index == 3 || index == 6) {
                        text += &format!("{rule}\n");
                    }
                    let triads: Vec<_> = row.chunks(3).map(|triad| triad.join(between)).collect();
                    let edge = if frame { "|" } else { "" };
                    text += &format!(
                        "{edge}{}{edge}\n",
                        triads.join(if bar.is_empty() { between } else { bar })
                    );
                }
                let border = if frame { "+-------+-------+-------+\n" } else { "" };
                format!("{border}{text}{border}")
            }
            Shape::Sheet { delimiter } => {
                cells.iter().map(|row| row.join(delimiter) + "\n").collect()
            }
            Shape::Line { between, before, after, solution: beside } => {
                let solution = if beside { format!(",{solution}") } else { String::new() };
                format!("{before}{}{solution}{after}\n", cells.concat().join(between))
            }
            Shape::Lists { brackets: [open, close], row_break, cell_break } => {
                let row = |row: &Vec<String>| {
                    format!("{open}{cell_break}{}{close}", row.join(&format!(",{cell_break}")))
                };
                let rows: Vec<_> = cells.iter().map(row).collect();
                format!("{open}{}{close}", rows.join(&format!(",{row_break}")))
            }
        }
    }

    fn encode(&self, text: &str) -> Vec<u8> {
        let with_mark = format!("\u{FEFF}{text}");
        let full_width = |c| match c {
            '0'..='9' => char::from_u32(c as u32 + 0xFEE0).unwrap(),
            ' ' => '\u{3000}',
            c => c,
        };
        let gbk = |c| match c {
            '游' => vec![0xD3, 0xCE],
            '戏' => vec![0xCF, 0xB7],
            '│' => vec![0xA9, 0xA6],
            '═' | '╬' => vec![0xA8, 0x54],
            '0'..='9' if self.ending == 2 => vec![0xA3, c as u8 + 0x80],
            c => vec![c as u8],
        };
        match self.encoding {
            0 => with_mark.into(),
            1 => with_mark.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            2 => with_mark.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            3 => text.chars().map(full_width).collect::<String>().into(),
            4 => text.chars().flat_map(gbk).collect(),
            _ => text.into(),
        }
    }
}
