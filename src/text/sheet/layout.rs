//! Where the grids of a page go.

use super::canvas::Point;
use super::paper::Leaf;

/// At the top and the bottom; and at the sides, unless the paper is narrow.
pub(super) const MARGIN: f32 = 42.0;
pub(super) const KEY_ROW: f32 = 13.0;
/// The grids that a page can have, and their columns.
pub(crate) const ARRANGEMENTS: [(u8, usize); 6] = [(12, 3), (9, 3), (6, 2), (4, 2), (2, 1), (1, 1)];

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Layout {
    pub per_page: usize,
    columns: usize,
    /// At the left and the right, without the binding.
    pub margin: f32,
    /// The room across, between the margins.
    pub width: f32,
    /// Where the first caption starts.
    pub top: f32,
    gutter: f32,
    /// The size of a caption's letters.
    pub caption: f32,
    pub key_height: f32,
    /// From one grid to the next, across and down.
    pitch: Point,
    /// The width of a grid.
    pub size: f32,
}

impl Layout {
    /// Each with at most so many grids, from the fullest.
    pub(super) fn all(
        most: usize,
        leaf: Leaf,
        top: f32,
        key_rows: usize,
    ) -> impl Iterator<Item = Self> {
        let margin = MARGIN.min(leaf.size[0] / 12.0);
        let width = leaf.size[0] - 2.0 * margin - leaf.binding;
        let key_height = KEY_ROW * key_rows as f32;
        let arrangements = ARRANGEMENTS.into_iter().filter(move |one| usize::from(one.0) <= most);
        arrangements.map(move |(per_page, columns)| {
            let per_page = usize::from(per_page);
            let (gutter, caption) = if columns > 2 { (13.0, 8.0) } else { (22.0, 11.0) };
            let pitch = [
                (width + gutter) / columns as f32,
                (leaf.size[1] - top - MARGIN + gutter) / (per_page / columns) as f32,
            ];
            let size = (pitch[0] - gutter).min(pitch[1] - gutter - above(caption) - key_height);
            Self { per_page, columns, margin, width, top, gutter, caption, key_height, pitch, size }
        })
    }

    /// For a page that is as long as it needs to be.
    pub(super) fn unrolled(self) -> Self {
        let [across, _] = self.pitch;
        let pitch = [across, across + above(self.caption) + self.key_height];
        Self { pitch, size: across - self.gutter, ..self }
    }

    /// That of a page that just holds so many grids.
    pub(super) fn height_for(&self, count: usize) -> f32 {
        self.top + count.div_ceil(self.columns) as f32 * self.pitch[1] - self.gutter + MARGIN
    }

    /// The top left of a page's grid, if its lines of text start at `left`.
    pub(super) fn corner(&self, left: f32, place: usize) -> Point {
        let &Self { columns, pitch, gutter, size, .. } = self;
        [
            left + (place % columns) as f32 * pitch[0] + (pitch[0] - gutter - size) / 2.0,
            self.top + (place / columns) as f32 * pitch[1] + above(self.caption),
        ]
    }
}

/// The room over a grid, for a caption of this size.
fn above(caption: f32) -> f32 {
    2.0 * caption - 2.0
}
