//! The two ways that a caller holds grids: as [`Grid`]s, or as the bytes of any shape.

use crate::jobs::options::Options;
use crate::model::batch::Batch;
use crate::model::error::{Error, Result};
use crate::model::grid::Grid;
use crate::model::puzzle::Puzzle;
use crate::model::shape::{self, Shape};
use crate::model::words::message::{Classic, Misshapen};

/// Takes each grid or puzzle that is made, in order.
pub(in crate::jobs) type Keep<'a> = dyn FnMut(&Puzzle) -> Result<()> + Send + 'a;

/// An item of a slice of grids.
pub(crate) trait Storage: Send + Sync + Sized {
    /// The shape of the grids, for a call with these options.
    fn shape<'a>(options: &Options<'a>) -> Result<&'a Shape>;

    /// How many items make a grid.
    fn per_grid(shape: &Shape) -> usize;

    fn bytes(grid: &[Self]) -> &[u8];

    fn bytes_mut(grid: &mut [Self]) -> &mut [u8];

    /// The number of grids, whatever is in them.
    fn count(grids: &[Self], shape: &Shape) -> Result<usize> {
        let (bytes, each) = (grids.len(), Self::per_grid(shape));
        let count = bytes.is_multiple_of(each).then_some(bytes / each);
        count.ok_or_else(|| Error::argument(Misshapen::NotWholeGrids { bytes, each }))
    }

    /// The number of grids, if each is sound. `name` is that of the argument.
    fn validate(grids: &[Self], shape: &Shape, name: &str) -> Result<usize>;

    /// Makes `batch` these sound grids, of which the first has the index `first`.
    fn load(grids: &[Self], shape: &Shape, first: usize, batch: &mut Batch) -> Result<()> {
        batch.load(shape, first, grids.chunks_exact(Self::per_grid(shape)).map(Self::bytes))
    }

    fn store(batch: &Batch, shape: &Shape, grids: &mut [Self]) {
        let places = grids.chunks_exact_mut(Self::per_grid(shape)).map(Self::bytes_mut);
        (0..batch.len()).zip(places).for_each(|(index, place)| batch.store(index, shape, place));
    }
}

impl Storage for Grid {
    fn shape<'a>(options: &Options<'a>) -> Result<&'a Shape> {
        options.shape_or_classic().require_classic(Classic::Grid).map(|()| &shape::CLASSIC)
    }

    fn per_grid(_: &Shape) -> usize {
        1
    }

    fn bytes(grid: &[Self]) -> &[u8] {
        &grid[0].0
    }

    fn bytes_mut(grid: &mut [Self]) -> &mut [u8] {
        &mut grid[0].0
    }

    fn validate(grids: &[Self], _: &Shape, _: &str) -> Result<usize> {
        Ok(grids.len())
    }
}

impl Storage for u8 {
    fn shape<'a>(options: &Options<'a>) -> Result<&'a Shape> {
        Ok(options.shape_or_classic())
    }

    fn per_grid(shape: &Shape) -> usize {
        shape.bytes()
    }

    fn bytes(grid: &[Self]) -> &[u8] {
        grid
    }

    fn bytes_mut(grid: &mut [Self]) -> &mut [u8] {
        grid
    }

    fn validate(grids: &[Self], shape: &Shape, name: &str) -> Result<usize> {
        let count = Self::count(grids, shape)?;
        // One look at them all is far quicker, and mostly enough.
        if !shape.are_just_cells(grids) {
            for (index, grid) in grids.chunks(shape.bytes()).enumerate() {
                shape.validate(grid).map_err(|error| error.at_index(name, index))?;
            }
        }
        Ok(count)
    }
}

/// The puzzle in `bytes`, which must be exactly one sound grid.
pub(in crate::jobs) fn load_one(bytes: &[u8], shape: &Shape) -> Result<Puzzle> {
    if bytes.len() != shape.bytes() {
        let refusal = Misshapen::NotWholeGrids { bytes: bytes.len(), each: shape.bytes() };
        return Err(Error::argument(refusal));
    }
    shape.validate(bytes).map(|()| shape.load(bytes))
}
