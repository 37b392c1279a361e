//! The parts that a build can leave out, to be smaller.
//!
//! Every function is still there, and fails. The compiler drops what lies behind the failure.

use super::error::{Error, Result};
use super::words::message::Refusal;

#[derive(Clone, Copy)]
pub(crate) enum Feature {
    Canonical,
    Constraints,
    Shapes,
    Svg,
    Pdf,
}

impl Feature {
    #[inline(always)]
    pub(crate) fn is_built(self) -> bool {
        match self {
            Self::Canonical => cfg!(feature = "canonical"),
            Self::Constraints => cfg!(feature = "constraints"),
            Self::Shapes => cfg!(feature = "shapes"),
            Self::Svg => cfg!(feature = "svg"),
            Self::Pdf => cfg!(feature = "pdf"),
        }
    }

    #[inline(always)]
    pub(crate) fn require(self) -> Result<()> {
        let name = match self {
            Self::Canonical => "canonical",
            Self::Constraints => "constraints",
            Self::Shapes => "shapes",
            Self::Svg => "svg",
            Self::Pdf => "pdf",
        };
        if self.is_built() { Ok(()) } else { Err(Error::argument(Refusal::NotBuilt(name))) }
    }
}
