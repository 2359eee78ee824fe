//! A cube with any labels, and its rotations by lookup.

use super::layout::{Face, Layout};
use crate::key;
use crate::lookup::{
    BY_TOP_AND_FRONT, MIRROR, Motion, PATTERN_CLASSES, PATTERN_INDEX, PATTERNS, ROTATIONS, TURNS,
};
use core::{fmt, ops};

/// A cube with a label on each face, lying in one orientation. Labels may repeat.
///
/// `==` compares face by face. To compare or hash up to rotation, use [`Cube::canonical`].
///
/// ```text
///     +---+
///     | U |
/// +---+---+---+---+
/// | L | F | R | B |
/// +---+---+---+---+
///     | D |
///     +---+
/// ```
///
/// ```
/// use cubetab::{Cube, Face, Layout, Turn};
///
/// let cube = Cube::new(["sky", "door", "wall", "wall", "wall", "soil"], Layout::UFRBLD);
/// let rolled = cube.turned(Turn::North);
/// assert_eq!(rolled[Face::Up], "door");
/// assert_ne!(rolled, cube);
/// assert_eq!(rolled.canonical(), cube.canonical());
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cube<T>(pub(crate) [T; 6]);

/// A quarter turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Turn {
    /// A roll that takes the top to the back.
    North,
    /// A roll that takes the top to the front.
    South,
    /// A roll that takes the top to the right.
    East,
    /// A roll that takes the top to the left.
    West,
    /// A spin, seen from above, that takes the front to the left.
    Clockwise,
    /// A spin, seen from above, that takes the front to the right.
    Counterclockwise,
}

impl Turn {
    /// The four rolls and the two spins.
    pub const ALL: [Self; 6] = [
        Self::North,
        Self::South,
        Self::East,
        Self::West,
        Self::Clockwise,
        Self::Counterclockwise,
    ];
}

impl<T> Cube<T> {
    /// The cube with `relabel` applied to each label.
    #[inline]
    pub fn map<U>(self, relabel: impl FnMut(T) -> U) -> Cube<U> {
        Cube(self.0.map(relabel))
    }
}

impl<T: Clone> Cube<T> {
    /// The cube whose labels, written in `layout`, are `labels`.
    #[inline]
    pub fn new(labels: [T; 6], layout: Layout) -> Self {
        Self(labels).moved(&layout.places)
    }

    /// The labels, written in `layout`.
    #[inline]
    pub fn labels(&self, layout: Layout) -> [T; 6] {
        let [a, b, c, d, e, f] = layout.faces();
        self.moved(&[a as u8, b as u8, c as u8, d as u8, e as u8, f as u8])
            .0
    }

    /// The cube after a quarter turn.
    #[must_use]
    pub fn turned(&self, turn: Turn) -> Self {
        self.moved(&TURNS[turn as usize])
    }

    /// The mirror image: left and right are exchanged.
    #[must_use]
    pub fn mirror(&self) -> Self {
        self.moved(&MIRROR)
    }

    /// Spelled out, because `map` on an array is often not inlined.
    #[inline(always)]
    pub(crate) fn moved(&self, &[a, b, c, d, e, f]: &Motion) -> Self {
        let label = |from: u8| self.0[usize::from(from)].clone();
        Self([label(a), label(b), label(c), label(d), label(e), label(f)])
    }

    #[inline]
    pub(crate) fn rotated(&self, rotation: u8) -> Self {
        self.moved(&ROTATIONS[usize::from(rotation)])
    }
}

impl<T: Clone + Ord> Cube<T> {
    /// The orientation that is smallest when written in [`Layout::LRUFDB`].
    ///
    /// ```
    /// use cubetab::{Cube, Layout};
    ///
    /// let cube = Cube::new(*b"rbgggr", Layout::LRUFDB);
    /// assert_eq!(&cube.canonical().labels(Layout::LRUFDB), b"brgggr");
    /// ```
    #[inline]
    pub fn canonical(&self) -> Canonical<T> {
        Canonical(self.rotated(PATTERN_INDEX[key::pattern_slot(&self.0)]))
    }

    /// Whether some rotation turns this cube into `other`.
    pub fn is_rotation_of(&self, other: &Self) -> bool {
        self.canonical() == other.canonical()
    }

    /// Whether no rotation turns this cube into its mirror image.
    pub fn is_chiral(&self) -> bool {
        let (class, _) = self.pattern_row();
        PATTERN_CLASSES[usize::from(class)].mirror != class
    }

    /// Each distinct orientation once, the canonical one first: 24, or fewer if labels repeat.
    ///
    /// ```
    /// use cubetab::{Cube, Layout};
    ///
    /// assert_eq!(Cube::new([1, 0, 0, 0, 0, 0], Layout::LRUFDB).orientations().count(), 6);
    /// ```
    pub fn orientations(&self) -> impl Iterator<Item = Self> + use<T> {
        let (class, rotation) = self.pattern_row();
        let canonical = self.rotated(rotation);
        let distinct = PATTERN_CLASSES[usize::from(class)].orientations;
        let rotations = (0..24).filter(move |rotation| distinct >> rotation & 1 == 1);
        rotations.map(move |rotation| canonical.rotated(rotation))
    }

    /// The one orientation that shows `top` on top and `front` in front.
    ///
    /// # Errors
    ///
    /// If there is no such orientation, or if there are several that differ.
    ///
    /// ```
    /// use cubetab::{Cube, Face, OrientationError};
    ///
    /// let cube = Cube::new([1, 2, 3, 4, 5, 6], "UFRLBD".parse()?);
    /// assert_eq!(cube.oriented(&6, &5)?[Face::Right], 3);
    /// assert_eq!(cube.oriented(&6, &1), Err(OrientationError::Impossible));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn oriented(&self, top: &T, front: &T) -> Result<Self, OrientationError> {
        let tops = (0..6).filter(|&face| self.0[face] == *top);
        let fronts = (0..6).filter(|&face| self.0[face] == *front);
        let mut candidates = tops
            .flat_map(|top| {
                fronts
                    .clone()
                    .map(move |front| BY_TOP_AND_FRONT[top][front])
            })
            .filter_map(|rotation| Some(self.rotated(rotation?)));
        let first = candidates.next().ok_or(OrientationError::Impossible)?;
        if candidates.any(|other| other != first) {
            return Err(OrientationError::Ambiguous);
        }
        Ok(first)
    }

    /// The pattern's class, and the rotation to its canonical form.
    fn pattern_row(&self) -> (u8, u8) {
        PATTERNS.map[&key::octal(key::pattern(&self.0))]
    }
}

impl<T: fmt::Debug> fmt::Debug for Cube<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Cube");
        for (name, label) in ["left", "right", "up", "front", "down", "back"]
            .iter()
            .zip(&self.0)
        {
            fields.field(name, label);
        }
        fields.finish()
    }
}

impl<T> ops::Index<Face> for Cube<T> {
    type Output = T;

    #[inline]
    fn index(&self, face: Face) -> &T {
        &self.0[face as usize]
    }
}

/// A [`Cube`] in its canonical orientation: equal, ordered and hashed up to rotation.
///
/// ```
/// use cubetab::{Cube, Layout};
/// use std::collections::HashSet;
///
/// let cubes = [*b"rrgggg", *b"ggrgrg", *b"rgrggg"].map(|c| Cube::new(c, Layout::LRUFDB));
/// let different: HashSet<_> = cubes.iter().map(Cube::canonical).collect();
/// assert_eq!(different.len(), 2);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Canonical<T>(pub(crate) Cube<T>);

impl<T> ops::Deref for Canonical<T> {
    type Target = Cube<T>;

    fn deref(&self) -> &Cube<T> {
        &self.0
    }
}

impl<T> From<Canonical<T>> for Cube<T> {
    fn from(canonical: Canonical<T>) -> Self {
        canonical.0
    }
}

/// Why [`Cube::oriented`] has no single answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum OrientationError {
    /// No two neighbouring faces have those labels.
    Impossible,
    /// Different orientations show those labels. [`Cube::orientations`] has them all.
    Ambiguous,
}

impl fmt::Display for OrientationError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Impossible => "no orientation has that top and front",
            Self::Ambiguous => "several orientations have that top and front",
        })
    }
}

impl core::error::Error for OrientationError {}
