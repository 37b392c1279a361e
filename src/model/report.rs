//! What a job did.

/// What a job did. After a failure, [`Error::report`](crate::Error::report) has it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// Puzzles or grids read.
    pub read: u64,
    /// Puzzles with a solution.
    pub solved: u64,
    /// Puzzles with none.
    pub unsolvable: u64,
    /// Grids created or puzzles generated.
    pub made: u64,
    /// The seed, if the job was random.
    pub seed: Option<u64>,
    /// Faults that a check found.
    pub faults: u64,
    /// The first ten of them, each with its line.
    pub first_faults: Vec<String>,
}
