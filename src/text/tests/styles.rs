//! Writes puzzles in the ways that people and programs do.

use crate::model::grid::Grid;
use proptest::prelude::*;
use proptest::sample::select;

type Text = &'static str;

/// A puzzle as text: rows of cells, which a test may damage.
pub type Cells = Vec<Vec<String>>;

/// In the texts here, `@` stands for the puzzle's cells and `№` for its number.
#[derive(Clone, Copy, Debug)]
pub enum Shape {
    Rows {
        between: Text,
        bar: Text,
        frame: bool,
        rule: Option<Text>,
    },
    Labelled {
        labels: Text,
        header: Text,
        between: Text,
    },
    /// Spaces for blanks.
    Fixed {
        between: Text,
        bar: Text,
    },
    Sheet {
        delimiter: Text,
        header: bool,
        index: bool,
    },
    Wide {
        header: bool,
    },
    Line {
        between: Text,
        around: Text,
        solution: bool,
    },
    Lists {
        brackets: [Text; 2],
        row_break: Text,
        cell_break: Text,
        cell: Text,
    },
    /// The puzzle in one string of a file, which is the `whole` around its items.
    Strings {
        whole: Text,
        item: Text,
        join: Text,
        row_end: Text,
    },
    Elements {
        row: Text,
        cell: Text,
    },
    Triples {
        clue: Text,
        first: usize,
    },
}

#[derive(Clone, Debug)]
pub struct Style {
    pub shape: Shape,
    pub blank: Text,
    /// What follows each digit, as in `5.0`.
    fraction: Text,
    pub header: Text,
    pub title: Text,
    gap: Text,
    indent: Text,
    trailing: Text,
    line_ends: &'static [Text],
    ending: usize,
    encoding: usize,
}

fn one_of(texts: &'static [Text]) -> impl Strategy<Value = Text> {
    select(texts)
}

fn shapes() -> impl Strategy<Value = Shape> {
    let rules = select(&[None, Some(""), Some("------+-------+------"), Some("═══╬═══╬═══")][..]);
    let arounds = one_of(&[
        "@",
        "@",
        "00a1f3c97c6c @  7.2",
        "17,@",
        "#12 @",
        "@ # from page 31",
        "@;ED=11.9/1.2/1.2",
        "C# course,@",
        "\"a, b\",\"@\"",
    ]);
    let links = one_of(&[
        "https://example.org/play?p=@&level=hard",
        "hard_@",
        "https://example.org/#@",
        "sudoku-№-@.png",
    ]);
    let strings = select(
        &[
            ("@", "{\"id\": №, \"grid\": \"@\", \"name\": \"C# [1]\"}", "\n"),
            ("{\"puzzles\": [\n@\n]}", "\"@\"", ",\n"),
            ("[@]", "[\"p№\", '@']", ", "),
            ("<?xml version=\"1.0\"?>\n<games>\n@\n</games>", "<game id=\"№\" data=\"@\"/>", "\n"),
            ("<games>@</games>", "<game><id>№</id><grid>@</grid></game>", ""),
        ][..],
    );
    prop_oneof![
        one_of(&[" ", ""]).prop_map(|between| Shape::Rows {
            between,
            bar: "",
            frame: false,
            rule: None
        }),
        (
            one_of(&[" ", "", "\t", ",", ", ", ";", "  "]),
            one_of(&["", "|", " | ", "  ", " │ "]),
            any::<bool>(),
            rules
        )
            .prop_map(|(between, bar, frame, rule)| Shape::Rows {
                between,
                bar,
                frame,
                rule
            }),
        (
            one_of(&["ABCDEFGHIJ", "123456789A", "0123456789", "ABCDEFGHJK"]),
            one_of(&["", "123456789", "012345678", "abcdefghi"]),
            one_of(&[" ", "\t", ","])
        )
            .prop_map(|(labels, header, between)| Shape::Labelled {
                labels,
                header,
                between
            }),
        (one_of(&["", " "]), one_of(&["", " | "])).prop_map(|(between, bar)| Shape::Fixed {
            between,
            bar: if between.is_empty() { "" } else { bar }
        }),
        (one_of(&[",", ";", "\t"]), any::<[bool; 2]>())
            .prop_map(|(delimiter, [header, index])| Shape::Sheet { delimiter, header, index }),
        any::<bool>().prop_map(|header| Shape::Wide { header }),
        (one_of(&["", "", "", " ", ","]), arounds, any::<bool>())
            .prop_map(|(between, around, solution)| Shape::Line { between, around, solution }),
        links.prop_map(|around| Shape::Line { between: "", around, solution: false }),
        (
            select(&[["[", "]"], ["{", "}"], ["(", ")"]][..]),
            one_of(&["", "\n  "]),
            one_of(&["", " ", "\n    "]),
            one_of(&["@", "@", "\"@\"", "{\"value\": @, \"notes\": [1, 2]}", "np.int64(@)"])
        )
            .prop_map(|(brackets, row_break, cell_break, cell)| Shape::Lists {
                brackets,
                row_break,
                cell_break,
                cell
            }),
        (strings, one_of(&["", "\\n"])).prop_map(|((whole, item, join), row_end)| Shape::Strings {
            whole,
            item,
            join,
            row_end: if whole.starts_with('<') && !row_end.is_empty() { "&#10;" } else { row_end }
        }),
        select(
            &[
                ("<tr>@</tr>\n", "<td>@</td>"),
                ("<row>@</row>", "<cell value=\"@\"/>"),
                ("@", "<c>@</c>\n")
            ][..]
        )
        .prop_map(|(row, cell)| Shape::Elements { row, cell }),
        (one_of(&["R C @\n", "R,C,@\n", "(R, C, @)\n"]), 0..2usize)
            .prop_map(|(clue, first)| Shape::Triples { clue, first }),
    ]
}

pub fn styles() -> impl Strategy<Value = Style> {
    let cells = (
        one_of(&["0", "0", ".", "$", "_", "*", "x", "X", "?", "-"]),
        one_of(&["", "", "", "nan", "null", "-1"]),
        one_of(&["", "", "", ".0", ".000000000000000000e+00"]),
    );
    let between = (
        one_of(&["", "", "49151\n", "# 3 puzzles, 2009\n", "Saved 27/08/2009\n\n"]),
        one_of(&[
            "",
            "",
            "",
            "Grid 0№\n",
            "------- № -------\n",
            "游戏№\n",
            "№\n",
            "// №\n",
            "2024-1-№\n",
        ]),
        one_of(&["", "\n", "\n", "\n\n\n", "==========\n"]),
    );
    let line_ends = select(vec![&["\n"][..], &["\n"], &["\r\n"], &["\r"], &["\r\n", "\n"]]);
    let saving =
        (one_of(&["", "", "  "]), one_of(&["", "", " "]), line_ends, 0..4usize, 0..10usize);
    (shapes(), cells, between, saving).prop_map(
        |(
            shape,
            (blank, word, fraction),
            (header, title, gap),
            (indent, trailing, line_ends, ending, encoding),
        )| {
            let mut style = Style {
                shape,
                blank,
                fraction: "",
                header,
                title,
                gap,
                indent,
                trailing,
                line_ends,
                ending,
                encoding,
            };
            let is_spaced = match shape {
                Shape::Rows { between, .. } | Shape::Line { between, .. } => !between.is_empty(),
                _ => matches!(
                    shape,
                    Shape::Labelled { .. }
                        | Shape::Lists { .. }
                        | Shape::Sheet { .. }
                        | Shape::Wide { .. }
                ),
            };
            if is_spaced {
                (style.fraction, style.blank) =
                    (fraction, if word.is_empty() { blank } else { word });
            }
            match shape {
                Shape::Fixed { .. } => (style.blank, style.indent, style.trailing) = (" ", "", ""),
                Shape::Sheet { .. } => (style.blank, style.indent, style.trailing) = ("", "", ""),
                Shape::Wide { .. } => (style.title, style.gap) = ("", ""),
                Shape::Strings { .. } | Shape::Elements { .. } => style.header = "",
                // A joint cannot be a blank too.
                Shape::Line { around, .. } if around.ends_with(".png") && blank == "-" => {
                    style.blank = "."
                }
                Shape::Triples { .. } => style.gap = "\n",
                _ => {}
            }
            style
        },
    )
}

impl Style {
    pub fn cells(&self, puzzle: &Grid) -> Cells {
        let cell = |&cell: &u8| match cell {
            0 if self.blank != "0" => self.blank.into(),
            _ => format!("{cell}{}", self.fraction),
        };
        puzzle.0.chunks(9).map(|row| row.iter().map(cell).collect()).collect()
    }

    pub fn text(&self, puzzles: &[Cells], solutions: &[Grid]) -> String {
        let numbered = |(number, text): (usize, String)| text.replace('№', &number.to_string());
        let bodies =
            puzzles.iter().zip(solutions).map(|(cells, solution)| self.body(cells, solution));
        let joined = |before: &str, join: &str| {
            bodies
                .clone()
                .map(|body| format!("{before}{body}"))
                .enumerate()
                .map(numbered)
                .collect::<Vec<_>>()
                .join(join)
        };
        self.header.to_owned()
            + &match self.shape {
                Shape::Lists { brackets: [open, close], row_break, .. } => {
                    let name = ["", "puzzles = ", "int grids[3][9][9] = "][self.encoding % 3];
                    format!("{name}{open}{}{close}\n", joined("", &format!(",{row_break}")))
                }
                Shape::Strings { whole, join, .. } => whole.replace('@', &joined("", join)) + "\n",
                Shape::Elements { .. } => format!("<html>\n{}</html>\n", joined("", "\n")),
                Shape::Wide { header: true } => format!(
                    "id{},level\n{}",
                    (0..81).map(|cell| format!(",c{cell}")).collect::<String>(),
                    joined("", "")
                ),
                _ => joined(self.title, self.gap),
            }
    }

    fn body(&self, cells: &Cells, solution: &Grid) -> String {
        let each_row = |row: &dyn Fn(usize, &[String]) -> String| {
            cells.iter().enumerate().map(|(index, cells)| row(index, cells)).collect::<Vec<_>>()
        };
        let in_boxes = |row: &[String], between, bar: Text| {
            row.chunks(3)
                .map(|triad| triad.join(between))
                .collect::<Vec<_>>()
                .join(if bar.is_empty() { between } else { bar })
        };
        let wrapped = |row: &[String], cell: Text| {
            row.iter().map(|text| cell.replace('@', text)).collect::<Vec<_>>()
        };
        let heading = |names: Text, between: Text| {
            names.chars().map(|name| format!("{between}{name}")).collect::<String>() + "\n"
        };
        match self.shape {
            Shape::Rows { between, bar, frame, rule } => {
                let (edge, border) =
                    if frame { ("|", "+-------+-------+-------+\n") } else { ("", "") };
                let rows = each_row(&|index, row| {
                    let rule =
                        rule.filter(|_| index == 3 || index == 6).map(|rule| format!("{rule}\n"));
                    format!(
                        "{}{edge}{}{edge}\n",
                        rule.unwrap_or_default(),
                        in_boxes(row, between, bar)
                    )
                });
                format!("{border}{}{border}", rows.concat())
            }
            Shape::Labelled { labels, header, between } => {
                let rows = each_row(&|index, row| {
                    format!("{}{between}{}\n", &labels[index..=index], row.join(between))
                });
                if header.is_empty() {
                    rows.concat()
                } else {
                    heading(header, between) + &rows.concat()
                }
            }
            Shape::Fixed { between, bar } => {
                each_row(&|_, row| in_boxes(row, between, bar) + "\n").concat()
            }
            Shape::Sheet { delimiter, header, index } => {
                let label =
                    |row: usize| if index { format!("{row}{delimiter}") } else { String::new() };
                let names = &heading("012345678", delimiter)[usize::from(!index)..];
                (if header { names } else { "" }).to_owned()
                    + &each_row(&|index, row| label(index) + &row.join(delimiter) + "\n").concat()
            }
            Shape::Wide { header: true } => format!("№,{},3\n", cells.concat().join(",")),
            Shape::Wide { header: false } => format!("p№,{}\n", cells.concat().join(",")),
            Shape::Line { between, around, solution: beside } => {
                let solution = if beside { format!(",{solution}") } else { String::new() };
                let (before, after) = around.split_once('@').unwrap();
                let (quote, after) = after.split_at(usize::from(after.starts_with('"')));
                format!("{before}{}{quote}{solution}{after}\n", cells.concat().join(between))
            }
            Shape::Lists { brackets: [open, close], row_break, cell_break, cell } => {
                let rows = each_row(&|_, row| {
                    format!(
                        "{open}{cell_break}{}{close}",
                        wrapped(row, cell).join(&format!(",{cell_break}"))
                    )
                });
                format!("{open}{}{close}", rows.join(&format!(",{row_break}")))
            }
            Shape::Strings { item, row_end, .. } => {
                item.replace('@', &each_row(&|_, row| row.concat()).join(row_end))
            }
            Shape::Elements { row, cell } => format!(
                "<table>{}</table>",
                each_row(&|_, cells| row.replace('@', &wrapped(cells, cell).concat())).concat()
            ),
            Shape::Triples { clue, first } => each_row(&|row, cells| {
                let clues = cells.iter().enumerate().filter(|(_, cell)| *cell != self.blank);
                clues
                    .map(|(column, digit)| {
                        clue.replace('R', &(first + row).to_string())
                            .replace('C', &(first + column).to_string())
                            .replace('@', digit)
                    })
                    .collect()
            })
            .concat(),
        }
    }

    /// The bytes of a file that holds `text`.
    pub fn save(&self, text: &str) -> Vec<u8> {
        let mut saved = String::new();
        for (line, end) in text.lines().zip(self.line_ends.iter().cycle()) {
            let (indent, trailing) =
                if line.is_empty() { ("", "") } else { (self.indent, self.trailing) };
            saved += &format!("{indent}{line}{trailing}{end}");
        }
        match self.ending {
            0 => saved.truncate(saved.trim_end_matches(['\r', '\n']).len()),
            1 => saved.push('\x1A'),
            _ => {}
        }
        let with_mark = format!("\u{FEFF}{saved}");
        let full_width = |c| match c {
            '0'..='9' => char::from_u32(c as u32 + 0xFEE0).unwrap(),
            ' ' if !saved.starts_with(['<', ' ']) => '\u{3000}',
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
            3 => saved.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            4 => saved.chars().map(full_width).collect::<String>().into(),
            5 => saved.chars().flat_map(gbk).collect(),
            _ => saved.into(),
        }
    }
}
