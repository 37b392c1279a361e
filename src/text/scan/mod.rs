//! Bytes to lines, and lines to tokens. Nothing here knows a form.

pub(super) mod alphabet;
pub(super) mod comments;
pub(super) mod encoding;
pub(super) mod flaw;
pub(super) mod line;
pub(super) mod splitter;
