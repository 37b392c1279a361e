pub mod c;
#[cfg(feature = "cli")]
pub mod class;
pub mod header;
