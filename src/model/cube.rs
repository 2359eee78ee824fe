//! A cube with any labels, and its rotations by lookup.

use super::layout::{FACE_NAMES, Face, Layout};
use super::rotation::{Rotation, Turn};
use crate::key;
use crate::lookup::{BY_TOP_AND_FRONT, MIRROR, Motion, PATTERN_CLASSES, PATTERN_INDEX, PATTERNS};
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
        self.rotated(turn.into())
    }

    /// The cube after `rotation`.
    #[inline]
    #[must_use]
    pub fn rotated(&self, rotation: Rotation) -> Self {
        self.moved(rotation.motion())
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
        Canonical(self.rotated(self.canonical_rotation()))
    }

    /// Whether some rotation turns this cube into `other`.
    pub fn is_rotation_of(&self, other: &Self) -> bool {
        self.canonical() == other.canonical()
    }

    /// A rotation that turns this cube into `other`, if there is one. There are several if labels repeat.
    pub fn rotation_to(&self, other: &Self) -> Option<Rotation> {
        let rotation = self
            .canonical_rotation()
            .then(other.canonical_rotation().inverse());
        (self.rotated(rotation) == *other).then_some(rotation)
    }

    /// Whether no rotation turns this cube into its mirror image.
    pub fn is_chiral(&self) -> bool {
        let class = self.pattern_class();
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
        let canonical = self.canonical();
        let distinct = PATTERN_CLASSES[usize::from(self.pattern_class())].orientations;
        let rotations = (0..24).filter(move |rotation| distinct >> rotation & 1 == 1);
        rotations.map(move |rotation| canonical.rotated(Rotation(rotation)))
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
        let faces = |label| (0..6).filter(move |&face| &self.0[face] == label);
        let rotations =
            faces(top).flat_map(|t| faces(front).filter_map(move |f| BY_TOP_AND_FRONT[t][f]));
        let mut candidates = rotations.map(|rotation| self.rotated(Rotation(rotation)));
        let first = candidates.next().ok_or(OrientationError::Impossible)?;
        if candidates.any(|other| other != first) {
            return Err(OrientationError::Ambiguous);
        }
        Ok(first)
    }

    #[inline]
    fn canonical_rotation(&self) -> Rotation {
        Rotation(PATTERN_INDEX[key::pattern_slot(&self.0)])
    }

    fn pattern_class(&self) -> u8 {
        PATTERNS.map[&key::octal(key::pattern(&self.0))].0
    }
}

impl<T: fmt::Debug> fmt::Debug for Cube<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Cube");
        for ([_, name], label) in FACE_NAMES.iter().zip(&self.0) {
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

impl<T> ops::IndexMut<Face> for Cube<T> {
    #[inline]
    fn index_mut(&mut self, face: Face) -> &mut T {
        &mut self.0[face as usize]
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
