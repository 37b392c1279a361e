//! A solver that reasons as a person does, for ratings, hints and explanations.
//!
//! It always takes the easiest step there is. A step that is open stays open, or becomes an easier
//! one, as candidates go; so the hardest technique needed does not depend on the order of the
//! cells or the digits.

pub(crate) mod board;
pub(crate) mod explain;
pub(crate) mod rating;
pub(crate) mod step;

mod techniques;
