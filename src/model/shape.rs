//! A side and a list of houses.

use super::constraints::chess::{ANTI_KING, ANTI_KNIGHT};
use super::constraints::constraint::Constraint;
use super::constraints::demand::LARGEST_SIDE;
use super::error::{Error, Result};
use super::feature::Feature;
use super::grid::{ALL_DIGITS, CELLS, highest};
use super::houses::Houses;
use super::puzzle::{Puzzle, uneven_region};
use super::rules::Rules;
use super::words::message::{Classic, Misshapen, Refusal, Square, Unit};
use std::borrow::Cow;
use std::fmt;
use std::ops::RangeInclusive;

pub(crate) const SIDES: RangeInclusive<usize> = 3..=25;
/// The rows and columns of the boxes that go without saying.
const CUSTOMARY: [(usize, usize); 6] = [(2, 2), (2, 3), (3, 3), (3, 4), (4, 4), (5, 5)];

pub(crate) static CLASSIC: Shape = Shape::classic();

/// A change to the rules, or to what a puzzle gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Variant {
    /// The two diagonals are houses too.
    Diagonal,
    /// So are the box-sized windows that stand one cell from the edges and from each other.
    Windoku,
    /// Each puzzle brings its own regions, in place of the boxes.
    Jigsaw,
    /// In memory, a 9x9 grid is a set of digits for each cell. Files need no telling.
    Pencilmarks,
    /// Cages with sums, and no givens. This and those below are for generating puzzles, which then
    /// state their own rules. They need the `constraints` feature, and a side of at most 16.
    Killer,
    /// Thermometers.
    Thermo,
    /// Arrows.
    Arrow,
    /// Every white dot and every black one.
    Kropki,
    /// Every X and every V.
    Xv,
    /// Cells a knight's move apart differ.
    AntiKnight,
    /// Cells a king's move apart differ.
    AntiKing,
}

/// The variants whose puzzles state their rules, with their names.
const RULED: [(Variant, &str); 7] = [
    (Variant::Killer, "killer"),
    (Variant::Thermo, "thermo"),
    (Variant::Arrow, "arrow"),
    (Variant::Kropki, "kropki"),
    (Variant::Xv, "xv"),
    (Variant::AntiKnight, "anti-knight"),
    (Variant::AntiKing, "anti-king"),
];

/// The kind of puzzle: a side, and the houses that each hold every digit once.
///
/// File jobs take it through [`Options::shape`](crate::Options::shape). Its own methods are the
/// jobs in memory, on grids of [`bytes`](Self::bytes) each that lie end to end.
///
/// ```
/// let (shape, options) = (sudoku::Shape::new("4", &[])?, sudoku::Options::new());
/// let (mut grids, _) = shape.parse("0 0 0 3\n0 4 0 0\n0 0 2 0\n2 0 0 0", &options)?;
/// shape.solve(&mut grids, &options)?;
/// assert_eq!(grids[..4], [1, 2, 4, 3]);
/// # Ok::<(), sudoku::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shape {
    /// Those that all its puzzles have.
    pub(crate) rules: Rules,
    name: Cow<'static, str>,
    is_jigsaw: bool,
    has_marks: bool,
    /// Its variants of those whose puzzles state their rules.
    pub(crate) ruled: Vec<Variant>,
}

impl Shape {
    /// `name` is a side from 3 to 25 and its boxes: `8:4x2` has 4 rows and 2 columns in a box,
    /// and `7:none` no boxes. A side alone will do for 4, 6, 9, 12, 16 and 25, for a prime, and for
    /// a jigsaw. `9:custom` has not even rows, until it is [given houses](Self::with_houses).
    pub fn new(name: &str, variants: &[Variant]) -> Result<Self> {
        Feature::Shapes.require()?;
        let [is_diagonal, is_windoku, is_jigsaw, has_marks] =
            [Variant::Diagonal, Variant::Windoku, Variant::Jigsaw, Variant::Pencilmarks]
                .map(|one| variants.contains(&one));
        let (side, boxes) = parse(name, is_jigsaw)?;
        let drawn = if is_jigsaw && boxes != Boxes::Custom { Boxes::Regions } else { boxes };
        let mut houses = houses_of(side, drawn);
        let mut name = format!("{side}{drawn}");
        if is_diagonal {
            houses.add(Unit::Diagonal(1), (0..side).map(|row| row * side + row));
            houses.add(Unit::Diagonal(2), (0..side).map(|row| row * side + side - 1 - row));
            name += " diagonal";
        }
        if is_windoku {
            let width = side.isqrt();
            if boxes != Boxes::Of(width, width) {
                return Err(Error::argument(Misshapen::WindowsWithoutSquares(name)));
            }
            add_windows(&mut houses, width);
            name += " windoku";
        }
        name += if is_jigsaw { " jigsaw" } else { "" };
        let mut ruled = Vec::new();
        for (variant, word) in RULED.into_iter().filter(|(one, _)| variants.contains(one)) {
            ruled.push(variant);
            name = format!("{name} {word}");
        }
        Self { rules: Rules::new(houses), name: name.into(), is_jigsaw, has_marks, ruled }.checked()
    }

    /// With more houses, which lie end to end. Each is as many different cells as the side, counted
    /// row by row from 0.
    pub fn with_houses(mut self, cells: &[u16]) -> Result<Self> {
        Feature::Shapes.require()?;
        let side = self.side();
        let mut houses = self.houses().clone();
        for (index, house) in cells.chunks(side).enumerate() {
            let is_sound = |place: usize| {
                usize::from(house[place]) < self.cells() && !house[..place].contains(&house[place])
            };
            if house.len() != side || !(0..side).all(is_sound) {
                return Err(Error::argument(Misshapen::BadHouse { index, side }));
            }
            let number = houses.iter().len() + 1;
            houses.add(Unit::House(number), house.iter().map(|&cell| cell.into()));
        }
        if !cells.is_empty() && !self.name.contains("custom") {
            self.name += " custom";
        }
        Self { rules: Rules::new(houses), ..self }.checked()
    }

    fn checked(mut self) -> Result<Self> {
        if !self.ruled.is_empty() {
            Feature::Constraints.require()?;
            if self.side() > LARGEST_SIDE {
                return Err(Error::argument(Misshapen::TooLargeForVariant(self.to_string())));
            }
            let moves = [(Variant::AntiKnight, &ANTI_KNIGHT), (Variant::AntiKing, &ANTI_KING)];
            let kinds = moves.into_iter().filter(|&(variant, _)| self.has(variant));
            let constraints = kinds.map(|(_, kind)| Constraint::plain(kind, Vec::new())).collect();
            self.rules = self.rules.stating(constraints);
        }
        if self.has_marks {
            self.require_classic(Classic::Pencilmarks)?;
        }
        Ok(self)
    }

    /// The cells in a row, which is also the number of digits.
    pub fn side(&self) -> usize {
        self.houses().side()
    }

    /// The size of one grid in memory. That is its cells, row by row, 0 for a blank; and after a
    /// jigsaw's, the region of each, from 1. Pencilmarks are 81 `u16` in the CPU's byte order, in
    /// which digit `d` is bit `d - 1`.
    pub fn bytes(&self) -> usize {
        self.cells() << usize::from(self.is_jigsaw || self.has_marks)
    }

    pub(crate) const fn classic() -> Self {
        let name = Cow::Borrowed("9:3x3");
        Self { rules: Rules::CLASSIC, name, is_jigsaw: false, has_marks: false, ruled: Vec::new() }
    }

    /// The shape that a side has by custom.
    pub(crate) fn customary(side: usize) -> Option<Self> {
        let boxes = customary_boxes(side)?;
        let rules = Rules::new(houses_of(side, boxes));
        Some(Self { rules, name: format!("{side}{boxes}").into(), ..Self::classic() })
    }

    /// The shape whose grids are just cells, and all come under one puzzle's stated `rules`.
    pub(crate) fn with_all_of(rules: &Rules) -> Self {
        let (bare, constraints) = (Rules::new(rules.houses().into_owned()), rules.constraints());
        if bare.is_classic() && constraints.is_empty() {
            return Self::classic();
        }
        let name = bare.shared_houses().side().to_string().into();
        Self { rules: bare.stating(constraints.into()), name, ..Self::classic() }
    }

    /// All but a jigsaw's regions.
    pub(crate) fn houses(&self) -> &Houses {
        self.rules.shared_houses()
    }

    pub(crate) fn cells(&self) -> usize {
        self.side() * self.side()
    }

    /// Whether its rules are those of ordinary 9x9.
    #[inline(always)]
    pub(crate) fn is_classic(&self) -> bool {
        self.rules.is_classic()
    }

    pub(crate) fn has(&self, ruled: Variant) -> bool {
        self.ruled.contains(&ruled)
    }

    /// Fails if its puzzles state their rules, and so are more than cells.
    pub(crate) fn require_bare(&self) -> Result<()> {
        match self.ruled.is_empty() {
            true => Ok(()),
            false => Err(Error::argument(Misshapen::OnlyToGenerate(self.to_string()))),
        }
    }

    pub(crate) fn is_jigsaw(&self) -> bool {
        self.is_jigsaw
    }

    #[inline(always)]
    pub(crate) fn has_marks(&self) -> bool {
        self.has_marks && Feature::Shapes.is_built()
    }

    /// Its name, unless that goes without saying.
    pub(crate) fn unless_classic(&self) -> Option<String> {
        (!self.is_classic()).then(|| self.to_string())
    }

    pub(crate) fn require_classic(&self, what: Classic) -> Result<()> {
        self.unless_classic()
            .map_or(Ok(()), |shape| Err(Error::argument(Refusal::OnlyClassic(what, shape))))
    }

    /// Fails unless `bytes`, which are as many as [`bytes`](Self::bytes), are a grid.
    pub(crate) fn validate(&self, bytes: &[u8]) -> Result<()> {
        let side = self.side();
        let (cells, regions) = bytes.split_at(self.cells());
        let refusal = if self.has_marks() {
            let mut sets = sets_in(bytes).into_iter().enumerate();
            let wrong = sets.find(|&(_, set)| set > ALL_DIGITS);
            wrong.map(|(cell, set)| Misshapen::SetValue(Square::new(cell, side), set))
        } else if usize::from(highest(cells)) > side {
            let cell = cells.iter().take_while(|&&cell| usize::from(cell) <= side).count();
            Some(Misshapen::CellValue { cell: Square::new(cell, side), value: cells[cell], side })
        } else {
            let uneven = self.is_jigsaw.then(|| uneven_region(regions)).flatten();
            uneven.map(|(region, cells)| Misshapen::RegionSize { region, cells, side })
        };
        refusal.map_or(Ok(()), |refusal| Err(Error::argument(refusal)))
    }

    /// Whether any number of grids are nothing but cells, each with a digit or a blank.
    pub(crate) fn are_just_cells(&self, bytes: &[u8]) -> bool {
        self.bytes() == self.cells() && usize::from(highest(bytes)) <= self.side()
    }

    /// Takes a grid from bytes that are [valid](Self::validate).
    pub(crate) fn load(&self, bytes: &[u8]) -> Puzzle {
        if self.has_marks() {
            return Puzzle::of_marks(sets_in(bytes));
        }
        let (cells, regions) = bytes.split_at(self.cells());
        let mut puzzle = Puzzle { rules: self.rules.clone(), ..Puzzle::new(cells.into()) };
        puzzle.rules.regions = regions.into();
        puzzle
    }

    pub(crate) fn store(&self, puzzle: &Puzzle, bytes: &mut [u8]) {
        if self.has_marks() {
            return bytes.copy_from_slice(puzzle.sets().map(u16::to_ne_bytes).as_flattened());
        }
        let (cells, regions) = bytes.split_at_mut(self.cells());
        cells.copy_from_slice(&puzzle.cells);
        regions.copy_from_slice(&puzzle.rules.regions);
    }
}

fn sets_in(bytes: &[u8]) -> [u16; CELLS] {
    std::array::from_fn(|cell| u16::from_ne_bytes(bytes.as_chunks().0[cell]))
}

/// Rows and columns, with boxes if they have a height. Windows need a side that is a square.
pub(crate) fn houses_with(side: usize, box_height: Option<usize>, has_windows: bool) -> Houses {
    let boxes = box_height.map_or(Boxes::None, |rows| Boxes::Of(rows, side / rows));
    let mut houses = houses_of(side, boxes);
    if has_windows {
        add_windows(&mut houses, side.isqrt());
    }
    houses
}

fn houses_of(side: usize, boxes: Boxes) -> Houses {
    let mut houses = Houses::none(side);
    if boxes != Boxes::Custom {
        (0..side).for_each(|row| houses.add_block(Unit::Row(row + 1), row * side, (1, side)));
        (0..side).for_each(|column| houses.add_block(Unit::Column(column + 1), column, (side, 1)));
    }
    if let Boxes::Of(rows, columns) = boxes {
        for index in 0..side {
            let corner = index / rows * rows * side + index % rows * columns;
            houses.add_block(Unit::Box(index + 1), corner, (rows, columns));
        }
    }
    houses
}

/// The lines between the windows make houses too. The rules imply those, and a search is far
/// quicker for knowing them.
fn add_windows(houses: &mut Houses, width: usize) {
    let side = houses.side();
    let between = width - 1;
    let line = |band: usize, place: usize| match band == between {
        true => place * (width + 1),
        false => 1 + band * (width + 1) + place,
    };
    let bands = (0..width).flat_map(|across| (0..width).map(move |down| (across, down)));
    let (drawn, implied): (Vec<_>, Vec<_>) =
        bands.partition(|&(across, down)| across.max(down) < between);
    for (index, &(across, down)) in drawn.iter().chain(&implied).enumerate() {
        let name = if index < drawn.len() {
            Unit::Window(index + 1)
        } else {
            Unit::ImpliedWindow(index + 1 - drawn.len())
        };
        let cell = |place| line(across, place / width) * side + line(down, place % width);
        houses.add(name, (0..side).map(cell));
    }
}

/// Classic 9x9.
impl Default for Shape {
    fn default() -> Self {
        Self::classic()
    }
}

/// As in `12:3x4` or `9:3x3 diagonal`.
impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Boxes {
    Of(usize, usize),
    None,
    Regions,
    /// No rows or columns either.
    Custom,
}

impl fmt::Display for Boxes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Of(rows, columns) => write!(f, ":{rows}x{columns}"),
            Self::None => f.write_str(":none"),
            Self::Regions => Ok(()),
            Self::Custom => f.write_str(":custom"),
        }
    }
}

fn customary_boxes(side: usize) -> Option<Boxes> {
    let (rows, columns) = CUSTOMARY.into_iter().find(|(rows, columns)| rows * columns == side)?;
    Some(Boxes::Of(rows, columns))
}

/// The names that a side can go by: its customary one alone, if it has one.
pub(crate) fn names_of(side: usize) -> Vec<String> {
    if customary_boxes(side).is_some() {
        return vec![side.to_string()];
    }
    let boxes = (2..side)
        .filter(|&rows| side.is_multiple_of(rows))
        .map(|rows| Boxes::Of(rows, side / rows));
    boxes.chain([Boxes::None]).map(|boxes| format!("{side}{boxes}")).collect()
}

fn parse(name: &str, is_jigsaw: bool) -> Result<(usize, Boxes)> {
    let unknown = || {
        Error::argument(Misshapen::NotAShape(
            name.chars().filter(|one| !one.is_control()).take(20).collect(),
        ))
    };
    let number = |text: &str| text.parse::<u8>().map(usize::from).map_err(|_| unknown());
    let (side, boxes) =
        name.split_once(':').map_or((name, None), |(side, boxes)| (side, Some(boxes)));
    let side = Some(number(side)?).filter(|side| SIDES.contains(side)).ok_or_else(unknown)?;
    let boxes = match boxes {
        Some("none") => Boxes::None,
        Some("custom") => Boxes::Custom,
        Some(boxes) => {
            let (rows, columns) = boxes.split_once(['x', 'X', '×']).ok_or_else(unknown)?;
            match (number(rows)?, number(columns)?) {
                (rows, columns) if rows * columns == side => Boxes::Of(rows, columns),
                (rows, columns) => {
                    return Err(Error::argument(Misshapen::BoxSize { rows, columns, side }));
                }
            }
        }
        None => match (customary_boxes(side), names_of(side)) {
            (Some(boxes), _) => boxes,
            (_, names) if is_jigsaw || names.len() == 1 => Boxes::None,
            (_, names) => return Err(Error::argument(Misshapen::UnsettledBoxes { side, names })),
        },
    };
    Ok((side, boxes))
}
