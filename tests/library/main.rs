//! The library, through its public interface. One program builds faster than many.

#[cfg(feature = "std")]
#[path = "../agreement/mod.rs"]
mod agreement;
#[path = "../oracle/mod.rs"]
mod oracle;
#[path = "../strategies/mod.rs"]
mod strategies;

mod cube;
#[cfg(feature = "std")]
mod cube_or_header;
#[cfg(feature = "std")]
mod engines;
#[cfg(feature = "std")]
mod fields;
#[cfg(feature = "std")]
mod files;
#[cfg(feature = "std")]
mod headers;
#[cfg(feature = "std")]
mod headings;
mod interface;
#[cfg(feature = "std")]
mod judging;
mod layers;
#[cfg(feature = "std")]
mod reading;
#[cfg(feature = "std")]
mod repeated_headings;
mod rotation;
#[cfg(feature = "std")]
mod solve;
mod tables;
#[cfg(feature = "std")]
mod unknown_headers;
