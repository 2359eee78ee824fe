//! The kinds of generated test.

use crate::choice::choices;

/// How many records a round of [`TestKind::Random`] has.
pub const RANDOM_ROUND: usize = 1000;
/// The most dice that the statement of `schemes` allows. No package has larger tests, and a round of
/// [`TestKind::Strong`] has as many dice. `validator/schemes.c` has the same number.
pub const JUDGES_RECORDS: u64 = 100_000;

choices! {
    /// What a [`Generator`](crate::Generator) makes. Each kind comes in rounds.
    ///
    /// Needs the feature `std`.
    #[derive(Default)]
    pub enum TestKind {
        /// 1,000 random records a round. For `coloring`, a mix of no, one and two answers.
        #[default]
        Random = "random",
        /// All 48 standard dice, all 720 labelings or all 150 signatures, shuffled.
        Exhaustive = "exhaustive",
        /// Records that defeat plausible wrong solutions.
        ///
        /// For `schemes`, the seed's remainder by 3 chooses among all 30 classes, a single class,
        /// and one class with its mirror images.
        Tricky = "tricky",
        /// Records that defeat solutions that are nearly right, the strongest first.
        ///
        /// For `schemes`, the seed's remainder by 15 chooses the groups' sizes and places. For
        /// `handedness`, that by 2 chooses the hand of most dice.
        Strong = "strong",
    }
}
