//! Each command's arguments, and the calls to the library that it makes.

pub mod bench;
pub mod check;
pub mod explain;
pub mod export;
pub mod generate;
pub mod inspect;
pub mod package;
pub mod solve;
pub mod test;
pub mod validate;
