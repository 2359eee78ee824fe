//! Dice, and their 30 classes.

use super::cube::{Cube, OrientationError};
use super::handedness::Handedness;
use super::layout::{Face, Layout, picked};
use super::rotation::{Rotation, Turn};
use crate::key;
use crate::lookup::{BY_TOP_AND_FRONT, CLASSES, Class, LABELING_INDEX, MIRROR, PATTERN_INDEX};
use core::{fmt, ops};

/// A [`Cube`] labelled 1 to 6, each number once. It dereferences to that cube, but turning or
/// mirroring it gives a die.
///
/// It displays as its digits in [`Layout::LRUFDB`], and names that layout.
///
/// ```
/// use cubetab::{Die, Handedness, Layout};
///
/// let die = Die::new([1, 6, 2, 5, 3, 4], Layout::RLBFUD)?;
/// let class = die.class();
/// assert_eq!(class.handedness(), Some(Handedness::Right));
/// assert_eq!(class.mirror().handedness(), Some(Handedness::Left));
/// assert!(die.is_rotation_of(&class.representative()));
/// assert_eq!(die.to_string(), "613542 in LRUFDB");
/// # Ok::<(), cubetab::DieError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Die(pub(crate) Cube<u8>);

impl Die {
    /// The die whose numbers, written in `layout`, are `numbers`.
    ///
    /// # Errors
    ///
    /// If a number is repeated, or is not 1 to 6.
    #[inline(always)]
    pub const fn new(numbers: [u8; 6], layout: Layout) -> Result<Self, DieError> {
        let [a, b, c, d, e, f] = numbers;
        let stored = layout.to_stored(numbers);
        // The lookup is the check. When `class` follows, the compiler does it only once.
        if a | b | c | d | e | f < 8 && (LABELING_INDEX.class(stored) as usize) < DieClass::COUNT {
            Ok(Self(Cube(stored)))
        } else {
            Err(DieError::first_in(numbers).1)
        }
    }

    /// The die whose six digits, written in `layout`, are in `text`. Whitespace, commas and
    /// semicolons may separate them.
    ///
    /// ```
    /// use cubetab::{Die, Layout};
    ///
    /// let die = Die::new([1, 6, 2, 5, 3, 4], Layout::RLBFUD);
    /// assert_eq!(Die::parse("162534", Layout::RLBFUD), die);
    /// assert_eq!(Die::parse("1, 6, 2, 5, 3, 4\n", Layout::RLBFUD), die);
    /// ```
    ///
    /// # Errors
    ///
    /// If `text` holds anything else, or the digits are not 1 to 6 once each.
    pub fn parse(text: &str, layout: Layout) -> Result<Self, DieError> {
        let is_separator = |c: char| c.is_whitespace() || c == ',' || c == ';';
        let mut numbers = [0; 6];
        let mut count = 0;
        for character in text.chars().filter(|&c| !is_separator(c)) {
            let index = count;
            let not_a_digit = DieError::NotADigit { index, character };
            let digit = character.to_digit(10).ok_or(not_a_digit)?;
            if let Some(number) = numbers.get_mut(count) {
                *number = digit as u8;
            }
            count += 1;
        }
        if count != 6 {
            return Err(DieError::NotSixDigits { count });
        }
        Self::new(numbers, layout)
    }

    /// The die after a quarter turn.
    #[inline]
    #[must_use]
    pub const fn turned(self, turn: Turn) -> Self {
        self.rotated(Rotation::IDENTITY.turned(turn))
    }

    /// The die after `rotation`.
    #[inline]
    #[must_use]
    pub const fn rotated(self, rotation: Rotation) -> Self {
        Self(Cube(picked(self.0.0, *rotation.motion())))
    }

    /// The mirror image: left and right are exchanged.
    ///
    /// ```
    /// use cubetab::{Die, Layout};
    ///
    /// let die = Die::new([1, 6, 2, 5, 3, 4], Layout::RLBFUD)?;
    /// assert_eq!(die.mirror().class(), die.class().mirror());
    /// # Ok::<(), cubetab::DieError>(())
    /// ```
    #[inline]
    #[must_use]
    pub const fn mirror(self) -> Self {
        Self(Cube(picked(self.0.0, MIRROR)))
    }

    /// The die turned so that it shows `top` on top and `front` in front.
    ///
    /// ```
    /// use cubetab::{Die, Face, Layout, OrientationError};
    ///
    /// let die = Die::new([1, 6, 2, 5, 3, 4], Layout::RLBFUD)?;
    /// let turned = die.oriented(&1, &2)?;
    /// assert_eq!((turned[Face::Right], turned.class()), (3, die.class()));
    /// assert_eq!(die.oriented(&1, &6), Err(OrientationError::Impossible));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If those are not the numbers of two neighbouring faces.
    pub const fn oriented(self, top: &u8, front: &u8) -> Result<Self, OrientationError> {
        if let Some(top) = self.face_of(*top)
            && let Some(front) = self.face_of(*front)
            && let Some(rotation) = BY_TOP_AND_FRONT[top as usize][front as usize]
        {
            return Ok(self.rotated(Rotation(rotation)));
        }
        Err(OrientationError::Impossible)
    }

    /// The 24 dice of its class, the [representative](DieClass::representative) first.
    pub fn orientations(self) -> impl Iterator<Item = Self> {
        self.0.orientations().map(Self)
    }

    /// The face that shows `number`, if that is 1 to 6.
    ///
    /// ```
    /// use cubetab::{Die, Face, Layout};
    ///
    /// let die = Die::new([1, 6, 2, 5, 3, 4], Layout::RLBFUD)?;
    /// assert_eq!(die.face_of(3), Some(Face::Up));
    /// assert_eq!(die.face_of(7), None);
    /// # Ok::<(), cubetab::DieError>(())
    /// ```
    pub const fn face_of(self, number: u8) -> Option<Face> {
        let mut place = 0;
        while place < 6 {
            if self.0.0[place] == number {
                return Some(Face::ALL[place]);
            }
            place += 1;
        }
        None
    }

    /// The rotation that turns its class's [representative](DieClass::representative) into it.
    pub const fn rotation(self) -> Rotation {
        // This is `key::pattern_slot`, since a die's number `n` has `n - 1` smaller ones.
        let mut slot = 0;
        let mut face = 0;
        while face < 6 {
            slot = 6 * slot + self.0.0[face] as usize - 1;
            face += 1;
        }
        Rotation(PATTERN_INDEX[slot]).inverse()
    }

    /// The die's class under rotation.
    ///
    /// ```
    /// use cubetab::{Die, DieClass, Handedness, Layout};
    ///
    /// const LAYOUT: Layout = Layout::from_initials("UFRLBD").unwrap();
    /// const CLASS: DieClass = match Die::new([1, 2, 3, 4, 5, 6], LAYOUT) {
    ///     Ok(die) => die.class(),
    ///     Err(_) => panic!("not a die"),
    /// };
    /// const HAND: Option<Handedness> = CLASS.handedness();
    /// assert_eq!(HAND, Some(Handedness::Right));
    /// ```
    #[inline]
    pub const fn class(self) -> DieClass {
        DieClass(LABELING_INDEX.class(self.0.0))
    }
}

impl fmt::Display for Die {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = *b"...... in ......";
        text[..6].copy_from_slice(&self.0.0.map(|number| b'0' + number));
        text[10..].copy_from_slice(key::STORED_LAYOUT.as_bytes());
        f.pad(str::from_utf8(&text).expect("digits and initials are ASCII"))
    }
}

impl ops::Deref for Die {
    type Target = Cube<u8>;

    fn deref(&self) -> &Cube<u8> {
        &self.0
    }
}

impl From<Die> for Cube<u8> {
    fn from(die: Die) -> Self {
        die.0
    }
}

impl TryFrom<Cube<u8>> for Die {
    type Error = DieError;

    /// An error's index counts in [`Layout::LRUFDB`].
    fn try_from(cube: Cube<u8>) -> Result<Self, DieError> {
        Self::new(cube.0, Layout::LRUFDB)
    }
}

/// The 24 dice that rotations turn into one another.
///
/// Classes are numbered 0 to 29 in the order of their representatives, and these numbers never
/// change. A class displays as its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct DieClass(pub(crate) u8);

impl DieClass {
    pub(crate) const COUNT: usize = 30;

    /// The class with this number, if it is below 30.
    pub const fn from_number(number: u8) -> Option<Self> {
        match (number as usize) < Self::COUNT {
            true => Some(Self(number)),
            false => None,
        }
    }

    /// The class's number, 0 to 29.
    #[inline]
    pub const fn number(self) -> u8 {
        self.0
    }

    /// The member that is smallest when written in [`Layout::LRUFDB`]: its canonical form.
    pub const fn representative(self) -> Die {
        Die(Cube(self.facts().representative))
    }

    /// The class of the members' mirror images, which is never this one.
    #[must_use]
    pub const fn mirror(self) -> Self {
        Self(self.facts().mirror)
    }

    /// `None` unless these are standard dice, whose opposite faces sum to 7.
    #[inline]
    pub const fn handedness(self) -> Option<Handedness> {
        match self.facts().is_right_handed {
            Some(true) => Some(Handedness::Right),
            Some(false) => Some(Handedness::Left),
            None => None,
        }
    }

    #[inline]
    const fn facts(self) -> &'static Class {
        &CLASSES[self.0 as usize]
    }
}

impl fmt::Display for DieClass {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Why numbers or a text are not a [`Die`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum DieError {
    /// A number is not 1 to 6.
    #[non_exhaustive]
    OutOfRange {
        /// Its place among the six, from 0.
        index: usize,
        /// The number.
        number: u8,
    },
    /// A number occurs a second time.
    #[non_exhaustive]
    Repeated {
        /// The second place among the six, from 0.
        index: usize,
        /// The number.
        number: u8,
    },
    /// A text has a character that is neither a digit nor a separator.
    #[non_exhaustive]
    NotADigit {
        /// How many digits come before it.
        index: usize,
        /// The character.
        character: char,
    },
    /// A text has too few digits, or too many.
    #[non_exhaustive]
    NotSixDigits {
        /// How many it has.
        count: usize,
    },
}

impl DieError {
    /// The first fault in six numbers that are not a die, and its place.
    #[cold]
    pub(crate) const fn first_in(numbers: [u8; 6]) -> (usize, Self) {
        let mut seen = 0_u8;
        let mut index = 0;
        loop {
            match numbers[index] {
                number @ (0 | 7..) => return (index, Self::OutOfRange { index, number }),
                number if seen & 1 << number != 0 => {
                    return (index, Self::Repeated { index, number });
                }
                number => seen |= 1 << number,
            }
            index += 1;
        }
    }
}

impl fmt::Display for DieError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OutOfRange { number, .. } => {
                write!(f, "found {number}, expected a number from 1 to 6")
            }
            Self::Repeated { number, .. } => {
                write!(f, "found a second {number}, expected each of 1 to 6 once")
            }
            Self::NotADigit { character, .. } => {
                write!(f, "found {character:?}, expected a digit from 1 to 6")
            }
            Self::NotSixDigits { count } => write!(f, "expected 6 digits, found {count}"),
        }
    }
}

impl core::error::Error for DieError {}
