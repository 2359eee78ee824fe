//! Enums whose values have the names that the program takes or prints.

use core::fmt;

/// Defines an enum with `ALL`, `description`, `Display` and `FromStr`. The first line of each
/// value's doc comment is its description.
macro_rules! choices {
    (
        $(#[$attribute:meta])*
        pub enum $enum:ident {
            $(#[doc = $description:literal] $(#[$more:meta])* $value:ident = $name:literal,)*
        }
    ) => {
        $(#[$attribute])*
        ///
        /// It displays as the word that the program uses for it, and parses from that.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum $enum {
            $(#[doc = $description] $(#[$more])* $value,)*
        }

        impl $enum {
            /// Every value.
            pub const ALL: &[Self] = &[$(Self::$value),*];

            /// One line about this value, for a menu. Its wording may change between releases.
            pub fn description(self) -> &'static str {
                match self { $(Self::$value => $description),* }.trim_matches([' ', '.'])
            }
        }

        impl core::fmt::Display for $enum {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.pad(match self { $(Self::$value => $name),* })
            }
        }

        impl core::str::FromStr for $enum {
            type Err = $crate::choice::NameError;

            fn from_str(name: &str) -> core::result::Result<Self, Self::Err> {
                match name {
                    $($name => Ok(Self::$value),)*
                    _ => Err($crate::choice::NameError(&[$($name),*])),
                }
            }
        }
    };
}
pub(crate) use choices;

/// Which of `names` a text is, in any case.
pub(crate) fn place_among(names: &'static [&'static str], text: &str) -> Result<usize, NameError> {
    let place = names
        .iter()
        .position(|name| name.eq_ignore_ascii_case(text));
    place.ok_or(NameError(names))
}

/// A text is none of an enum's names. It displays the names that there are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NameError(pub(crate) &'static [&'static str]);

impl fmt::Display for NameError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "expected one of {}", self.0[0])?;
        for name in &self.0[1..] {
            write!(f, ", {name}")?;
        }
        Ok(())
    }
}

impl core::error::Error for NameError {}
