//! What SVG and PDF can both draw. The unit is a point, and the origin is at the top left.

pub(super) type Point = [f32; 2];

/// As in `0xRRGGBB`.
pub(super) type Colour = u32;

pub(super) const BLACK: Colour = 0x000000;
pub(super) const GREY: Colour = 0x555555;
pub(super) const WHITE: Colour = 0xffffff;

#[derive(Clone, Copy)]
pub(super) struct Style {
    pub size: f32,
    pub colour: Colour,
    pub is_bold: bool,
    pub is_centred: bool,
}

impl Style {
    pub(super) fn new(size: f32, colour: Colour) -> Self {
        Self { size, colour, is_bold: false, is_centred: false }
    }

    /// Made smaller if `text` would be wider than `room`.
    pub(super) fn fitting(self, text: &str, room: f32) -> Self {
        Self { size: self.size.min(room / ems(text)), ..self }
    }
}

/// Its ends and corners are round.
#[derive(Clone, Copy)]
pub(super) struct Pen {
    pub width: f32,
    pub colour: Colour,
    /// The lengths of a dash and of a gap.
    pub dashes: Option<[f32; 2]>,
}

pub(super) trait Canvas {
    fn fill(&mut self, corner: Point, size: Point, colour: Colour);

    /// One line or more. Their ends are square, so that they meet in sharp corners.
    fn lines(&mut self, lines: &[[Point; 2]], width: f32, colour: Colour);

    /// A line through two or more points.
    fn stroke(&mut self, points: &[Point], pen: Pen);

    /// Like `stroke`, but a lone point is a disc. Some viewers skip a line with no length at all.
    fn trace(&mut self, points: &[Point], pen: Pen) {
        match *points {
            [[x, y]] => self.stroke(&[[x - 0.01, y], [x + 0.01, y]], pen),
            _ => self.stroke(points, pen),
        }
    }

    /// An arrowhead at `tip`, whose arms open toward `tail`.
    fn chevron(&mut self, tip: Point, tail: Point, depth: f32, pen: Pen) {
        let [x, y] = toward(tip, tail, depth);
        let [across, down] = [y - tip[1], tip[0] - x];
        self.stroke(&[[x + across, y + down], tip, [x - across, y - down]], pen);
    }

    /// `at` is on the baseline.
    fn text(&mut self, at: Point, text: &str, style: Style);

    /// Puts digits or capitals in the middle of a cell, or of part of one.
    fn symbol(&mut self, [x, y]: Point, text: &str, style: Style) {
        self.text([x, y + 0.355 * style.size], text, Style { is_centred: true, ..style });
    }
}

/// The point that is `distance` from one point on the way to another.
pub(super) fn toward(from: Point, to: Point, distance: f32) -> Point {
    let [across, down] = [to[0] - from[0], to[1] - from[1]];
    let share = distance / (across * across + down * down).sqrt().max(0.01);
    [from[0] + share * across, from[1] + share * down]
}

/// The width of text in Helvetica: true for digits and capitals, and otherwise generous.
pub(super) fn ems(text: &str) -> f32 {
    const CAPITALS: [u16; 26] = [
        667, 667, 722, 722, 667, 611, 778, 722, 278, 500, 667, 556, 833, 722, 778, 667, 778, 722,
        667, 611, 722, 667, 944, 667, 667, 611,
    ];
    let thousandths = |character: char| match character {
        '0'..='9' => 556,
        'A'..='Z' => CAPITALS[character as usize - 'A' as usize].into(),
        ' '..='~' if !"mw@%".contains(character) => 600,
        _ => 1020,
    };
    text.chars().map(thousandths).sum::<u32>() as f32 / 1000.0
}
