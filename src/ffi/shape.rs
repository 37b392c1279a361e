//! Other sizes, variants and pencilmarks

use super::arguments::{self, copied, present, string};
use super::guard::guard;
use super::options::{OptionsHandle, change};
use crate::model::error::Error;
use crate::model::shape::Shape;
use crate::model::shape::Variant::{self, *};
use crate::model::words::message::Refusal;
use std::ffi::{c_char, c_int};
use std::sync::Arc;

/// Variant: the two diagonals are houses too.
pub const SUDOKU_VARIANT_DIAGONAL: u32 = 1;
/// Variant: so are the box-sized windows that stand one cell from the edges and from each other.
pub const SUDOKU_VARIANT_WINDOKU: u32 = 2;
/// Variant: each puzzle brings its own regions, in place of the boxes. In a file they are a second
/// grid. In memory, a grid's cells are followed by the region of each, from 1.
pub const SUDOKU_VARIANT_JIGSAW: u32 = 4;
/// Variant: in memory, a 9x9 grid is 81 uint16_t, each a set in which digit d is the bit
/// 1 << (d - 1). A solution has one digit in each set. Files of pencilmarks need no shape.
pub const SUDOKU_VARIANT_PENCILMARKS: u32 = 8;
/// Variant: cages with sums, and no givens. This and those below are only for sudoku_generate_file and
/// sudoku_puzzle_generate, with a side of at most 16. Their puzzles state their own rules.
pub const SUDOKU_VARIANT_KILLER: u32 = 16;
/// Variant: thermometers.
pub const SUDOKU_VARIANT_THERMO: u32 = 32;
/// Variant: arrows.
pub const SUDOKU_VARIANT_ARROW: u32 = 64;
/// Variant: every white dot and every black one.
pub const SUDOKU_VARIANT_KROPKI: u32 = 128;
/// Variant: every X and every V.
pub const SUDOKU_VARIANT_XV: u32 = 256;
/// Variant: cells a knight's move apart differ.
pub const SUDOKU_VARIANT_ANTI_KNIGHT: u32 = 512;
/// Variant: cells a king's move apart differ.
pub const SUDOKU_VARIANT_ANTI_KING: u32 = 1024;

static VARIANTS: [(u32, Variant); 11] = [
    (SUDOKU_VARIANT_DIAGONAL, Diagonal),
    (SUDOKU_VARIANT_WINDOKU, Windoku),
    (SUDOKU_VARIANT_JIGSAW, Jigsaw),
    (SUDOKU_VARIANT_PENCILMARKS, Pencilmarks),
    (SUDOKU_VARIANT_KILLER, Killer),
    (SUDOKU_VARIANT_THERMO, Thermo),
    (SUDOKU_VARIANT_ARROW, Arrow),
    (SUDOKU_VARIANT_KROPKI, Kropki),
    (SUDOKU_VARIANT_XV, Xv),
    (SUDOKU_VARIANT_ANTI_KNIGHT, AntiKnight),
    (SUDOKU_VARIANT_ANTI_KING, AntiKing),
];

/// A side, and the houses that each hold every digit once. It starts as classic 9x9.
///
/// ```c
/// sudoku_shape_set(shape, "6", SUDOKU_VARIANT_DIAGONAL);
/// sudoku_options_set_shape(options, shape);
/// sudoku_generate_grids(puzzles, 10, options, NULL);
/// ```
#[derive(Default)]
pub struct ShapeHandle(pub(super) Shape);

/// Makes a shape, or returns NULL if there is no memory.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_shape_new() -> *mut ShapeHandle {
    arguments::new_handle()
}

/// Frees a shape. NULL is allowed.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_shape_free(shape: Option<Box<ShapeHandle>>) {
    drop(shape);
}

/// Starts a shape afresh.
///
/// `name` is a side from 3 to 25 and its boxes: "8:4x2" has 4 rows and 2 columns in a box, and
/// "7:none" no boxes. A side alone will do for 4, 6, 9, 12, 16 and 25, for a prime, and for a jigsaw.
/// "9:custom" has not even rows, until it is given houses. `variants` is 0 or a sum of
/// SUDOKU_VARIANT_ values. After any failure, the shape is as it was.
///
/// # Safety
/// `name` is NULL or a C string.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_shape_set(
    mut shape: Option<&mut ShapeHandle>,
    name: *const c_char,
    variants: u32,
) -> c_int {
    guard(|| {
        let shape = present(shape.as_deref_mut(), "shape")?;
        let name = present(unsafe { string(name) }, "name")?;
        let chosen = VARIANTS.iter().filter(|row| variants & row.0 != 0);
        if chosen.clone().map(|row| row.0).sum::<u32>() != variants {
            return Err(Error::argument(Refusal::UnknownVariants(variants)));
        }
        shape.0 = Shape::new(&name.to_string_lossy(), &Vec::from_iter(chosen.map(|row| row.1)))?;
        Ok(())
    })
}

/// Adds `count` houses, which lie end to end in `cells`. Each is as many different cells as the
/// side, counted row by row from 0. After any failure, the shape is as it was.
///
/// # Safety
/// `cells` is NULL or has `count` houses.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_shape_add_houses(
    mut shape: Option<&mut ShapeHandle>,
    cells: *const u16,
    count: usize,
) -> c_int {
    guard(|| {
        let ShapeHandle(shape) = present(shape.as_deref_mut(), "shape")?;
        let houses = unsafe { copied(cells, count.saturating_mul(shape.side()), "cells") }?;
        *shape = shape.clone().with_houses(&houses)?;
        Ok(())
    })
}

/// The size of one grid in memory: the side squared, or twice that for a jigsaw or pencilmarks.
/// For NULL it is 81.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_shape_bytes(shape: Option<&ShapeHandle>) -> usize {
    shape.map_or(81, |shape| shape.0.bytes())
}

/// Gives the options a copy of a shape, or clears it with NULL. In every call that is given them,
/// each grid and puzzle then has sudoku_shape_bytes; only the player's `grid` of sudoku_next_step is
/// still just a byte for each cell. Set it before any option whose range it widens. Scores, levels
/// and canonical forms are for classic 9x9, and refuse other shapes.
///
/// Without a shape, grids in memory are 81 cells. So are those of a file to check; but a file to
/// solve, count or convert may be plainly 4x4, 6x6, 12x12, 16x16 or 25x25.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_options_set_shape(
    options: Option<&mut OptionsHandle>,
    shape: Option<&ShapeHandle>,
) -> c_int {
    change(options, |options| {
        options.shape = shape.map(|shape| Arc::new(shape.0.clone()));
        Ok(())
    })
}
