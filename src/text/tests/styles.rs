//! Writes puzzles in the ways that people and programs do.

use crate::model::grid::Grid;
use proptest::prelude::*;

type Text = &'static str;

/// A puzzle as text: rows of cells, which a test may damage.
pub type Cells = Vec<Vec<String>>;

/// Random bytes, each of which makes one choice. They shrink towards the first of the options.
struct Dice(std::array::IntoIter<u8, 24>);

impl Dice {
    fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[usize::from(self.0.next().unwrap()) * options.len() / 256]
    }
}

/// The layouts in which some damage cannot be seen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BlindSpot {
    Triples,
    SolutionBeside,
    BlanksLikePadding,
}

/// A file is made from its cells outwards, by templates in which `@` stands for what is inside.
#[derive(Clone, Debug, Default)]
pub struct Style {
    pub blind_spot: Option<BlindSpot>,
    pub blank: Text,
    /// What follows each digit, as in `5.0`.
    fraction: Text,
    /// `R` and `C` stand for the cell's row and column, which count from `origin`.
    cell: Text,
    origin: usize,
    between_cells: String,
    /// What stands between boxes instead, if anything.
    bar: Text,
    /// `L` stands for one of the `labels`.
    row: String,
    labels: Text,
    between_rows: String,
    /// The line above each band but the first.
    rule: Text,
    /// `§` stands for the solution. Here and in the title, `№` stands for the puzzle's number.
    grid: String,
    pub title: Text,
    between_grids: String,
    file: String,
    header: Text,
    indent: Text,
    trailing: Text,
    line_ends: &'static [Text],
    ending: usize,
    encoding: usize,
}

pub fn styles() -> impl Strategy<Value = Style> {
    any::<[u8; 24]>().prop_map(|bytes| Style::new(&mut Dice(bytes.into_iter())))
}

const LAYOUTS: [fn(&mut Style, &mut Dice); 12] =
    [plain, framed, labelled, fixed, sheet, wide, line, link, lists, strings, elements, triples];

const TITLES: [Text; 9] =
    ["", "", "", "Grid 0№\n", "------- № -------\n", "游戏№\n", "№\n", "// №\n", "2024-1-№\n"];

fn plain(style: &mut Style, dice: &mut Dice) {
    style.part_cells(dice.pick(&[" ", ""]), dice);
}

fn framed(style: &mut Style, dice: &mut Dice) {
    style.part_cells(dice.pick(&[" ", "", "\t", ",", ", ", ";", "  "]), dice);
    style.bar = dice.pick(&["", "|", " | ", "  ", " │ "]);
    style.rule = dice.pick(&["", "\n", "------+-------+------\n", "═══╬═══╬═══\n"]);
    if dice.pick(&[false, true]) {
        style.row = "|@|\n".into();
        style.grid = ["+-------+-------+-------+\n"; 2].join("@");
    }
}

fn labelled(style: &mut Style, dice: &mut Dice) {
    let between = dice.pick(&[" ", "\t", ","]);
    style.part_cells(between, dice);
    style.row = format!("L{between}@\n");
    style.labels = dice.pick(&["ABCDEFGHIJ", "123456789A", "0123456789", "ABCDEFGHJK"]);
    if let Some(names) = dice.pick(&[None, Some("123456789"), Some("012345678"), Some("abcdefghi")])
    {
        style.grid = under_heading(names, between);
    }
}

fn fixed(style: &mut Style, dice: &mut Dice) {
    let (between, bar) = dice.pick(&[("", ""), ("", ""), (" ", ""), (" ", " | ")]);
    (style.between_cells, style.bar) = (between.into(), bar);
    style.leave_blanks(" ");
}

fn sheet(style: &mut Style, dice: &mut Dice) {
    let delimiter = dice.pick(&[",", ";", "\t"]);
    style.part_cells(delimiter, dice);
    style.leave_blanks("");
    let has_index = dice.pick(&[false, true]);
    if has_index {
        style.row = format!("L{delimiter}@\n");
    }
    if dice.pick(&[false, true]) {
        style.grid = under_heading("012345678", delimiter)[usize::from(!has_index)..].into();
    }
}

fn under_heading(names: Text, between: Text) -> String {
    names.chars().map(|name| format!("{between}{name}")).collect::<String>() + "\n@"
}

fn wide(style: &mut Style, dice: &mut Dice) {
    style.part_cells(",", dice);
    style.run_rows_on(",", "p№,@\n");
    style.list_grids("", "@");
    if dice.pick(&[false, true]) {
        let names: String = (0..81).map(|cell| format!(",c{cell}")).collect();
        (style.grid, style.file) = ("№,@,3\n".into(), format!("id{names},level\n@"));
    }
}

fn line(style: &mut Style, dice: &mut Dice) {
    let between = dice.pick(&["", "", "", " ", ","]);
    // The solution, if there is one, goes at `§`.
    let around = dice.pick(&[
        "@§\n",
        "@§\n",
        "00a1f3c97c6c @§  7.2\n",
        "17,@§\n",
        "#12 @§\n",
        "@§ # from page 31\n",
        "@§;ED=11.9/1.2/1.2\n",
        "C# course,@§\n",
        "\"a, b\",\"@\"§\n",
    ]);
    style.part_cells(between, dice);
    style.blind_spot = dice.pick(&[None, Some(BlindSpot::SolutionBeside)]);
    style.run_rows_on(between, &around.replace('§', style.blind_spot.map_or("", |_| ",§")));
}

fn link(style: &mut Style, dice: &mut Dice) {
    let link = dice.pick(&[
        "https://example.org/play?p=@&level=hard\n",
        "hard_@\n",
        "https://example.org/#@\n",
        "sudoku-№-@.png\n",
    ]);
    style.run_rows_on("", link);
    // A joint cannot be a blank too.
    if link.contains('-') && style.blank == "-" {
        style.blank = ".";
    }
}

fn lists(style: &mut Style, dice: &mut Dice) {
    let list = dice.pick(&["[@]", "{@}", "(@)"]);
    let (row_break, cell_break) = (dice.pick(&["", "\n  "]), dice.pick(&["", " ", "\n    "]));
    let name = dice.pick(&["", "puzzles = ", "int grids[3][9][9] = "]);
    style.cell =
        dice.pick(&["@", "@", "\"@\"", "{\"value\": @, \"notes\": [1, 2]}", "np.int64(@)"]);
    style.part_cells(&format!(",{cell_break}"), dice);
    style.run_rows_on(&format!(",{row_break}"), list);
    style.row = list.replace('@', &format!("{cell_break}@"));
    style.list_grids(&format!(",{row_break}"), &format!("{name}{list}\n"));
}

fn strings(style: &mut Style, dice: &mut Dice) {
    let (file, item, between) = dice.pick(&[
        ("@\n", "{\"id\": №, \"grid\": \"@\", \"name\": \"C# [1]\"}", "\n"),
        ("{\"puzzles\": [\n@\n]}\n", "\"@\"", ",\n"),
        ("[@]\n", "[\"p№\", '@']", ", "),
        ("<?xml version=\"1.0\"?>\n<games>\n@\n</games>\n", "<game id=\"№\" data=\"@\"/>", "\n"),
        ("<games>@</games>\n", "<game><id>№</id><grid>@</grid></game>", ""),
    ]);
    style.run_rows_on(dice.pick(&["", if file.starts_with('<') { "&#10;" } else { "\\n" }]), item);
    style.list_grids(between, file);
    style.header = "";
}

fn elements(style: &mut Style, dice: &mut Dice) {
    let (row, cell) = dice.pick(&[
        ("<tr>@</tr>\n", "<td>@</td>"),
        ("<row>@</row>", "<cell value=\"@\"/>"),
        ("@", "<c>@</c>\n"),
    ]);
    (style.grid, style.row, style.cell) = ("<table>@</table>".into(), row.into(), cell);
    style.list_grids("\n", "<html>\n@</html>\n");
    style.header = "";
}

fn triples(style: &mut Style, dice: &mut Dice) {
    style.blind_spot = Some(BlindSpot::Triples);
    style.cell = dice.pick(&["R C @\n", "R,C,@\n", "(R, C, @)\n"]);
    style.origin = dice.pick(&[0, 1]);
    style.run_rows_on("", "@");
    style.between_grids = "\n".into();
}

impl Style {
    fn new(dice: &mut Dice) -> Self {
        let mut style = Self {
            blank: dice.pick(&["0", "0", ".", "$", "_", "*", "x", "X", "?", "-"]),
            cell: "@",
            row: "@\n".into(),
            labels: "0123456789",
            grid: "@".into(),
            title: dice.pick(&TITLES),
            between_grids: dice.pick(&["", "\n", "\n", "\n\n\n", "==========\n"]).into(),
            file: "@".into(),
            header: dice.pick(&["", "", "49151\n", "# 3 puzzles, 2009\n", "Saved 27/08/2009\n\n"]),
            indent: dice.pick(&["", "", "  "]),
            trailing: dice.pick(&["", "", " "]),
            line_ends: dice.pick(&[&["\n"][..], &["\n"], &["\r\n"], &["\r"], &["\r\n", "\n"]]),
            ending: dice.pick(&[0, 1, 2, 3]),
            encoding: dice.pick(&[0, 1, 2, 3, 4, 5, 6, 7, 8, 9]),
            ..Self::default()
        };
        dice.pick(&LAYOUTS)(&mut style, dice);
        style
    }

    /// Cells that stand apart may be words and decimals.
    fn part_cells(&mut self, between: &str, dice: &mut Dice) {
        self.between_cells = between.into();
        if !between.is_empty() {
            self.blank = dice.pick(&[self.blank, self.blank, self.blank, "nan", "null", "-1"]);
            self.fraction = dice.pick(&["", "", "", ".0", ".000000000000000000e+00"]);
        }
    }

    /// Where a blank is a space or nothing, a line can have no padding.
    fn leave_blanks(&mut self, blank: Text) {
        self.blind_spot = Some(BlindSpot::BlanksLikePadding);
        (self.blank, self.indent, self.trailing) = (blank, "", "");
    }

    /// Rows have no lines of their own.
    fn run_rows_on(&mut self, between: &str, grid: &str) {
        (self.row, self.between_rows, self.grid) = ("@".into(), between.into(), grid.into());
    }

    /// Grids have no titles.
    fn list_grids(&mut self, between: &str, file: &str) {
        (self.title, self.between_grids, self.file) = ("", between.into(), file.into());
    }

    pub fn cells(&self, puzzle: &Grid) -> Cells {
        let cell = |&cell: &u8| match cell {
            0 if self.blank != "0" => self.blank.into(),
            _ => format!("{cell}{}", self.fraction),
        };
        puzzle.0.chunks(9).map(|row| row.iter().map(cell).collect()).collect()
    }

    pub fn text(&self, puzzles: &[Cells], solutions: &[Grid]) -> String {
        let grids = puzzles.iter().zip(solutions).enumerate().map(|(number, (rows, solution))| {
            let rows = Vec::from_iter(rows.iter().enumerate().map(|(row, own)| self.row(row, own)));
            let grid =
                self.title.to_owned() + &self.grid.replace('@', &rows.join(&self.between_rows));
            grid.replace('№', &number.to_string()).replace('§', &solution.to_string())
        });
        let grids = Vec::from_iter(grids).join(&self.between_grids);
        self.header.to_owned() + &self.file.replace('@', &grids)
    }

    fn row(&self, row: usize, cells: &[String]) -> String {
        let has_blanks = self.blind_spot != Some(BlindSpot::Triples);
        let cells = cells.iter().enumerate().filter(|&(_, cell)| has_blanks || cell != self.blank);
        let cells = Vec::from_iter(cells.map(|(column, cell)| {
            let [row, column] = [row, column].map(|place| (self.origin + place).to_string());
            self.cell.replace('R', &row).replace('C', &column).replace('@', cell)
        }));
        let boxes = Vec::from_iter(cells.chunks(3).map(|cells| cells.join(&self.between_cells)));
        let text = boxes.join(if self.bar.is_empty() { &self.between_cells } else { self.bar });
        let rule = if row == 3 || row == 6 { self.rule } else { "" };
        rule.to_owned() + &self.row.replace('L', &self.labels[row..=row]).replace('@', &text)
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
