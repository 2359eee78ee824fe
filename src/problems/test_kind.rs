//! The kinds of generated test.

use crate::choice::choices;

/// How many records a round of [`TestKind::Random`] has.
pub const RANDOM_ROUND: usize = 1000;

choices! {
    /// What a [`Generator`](crate::Generator) makes. Each kind comes in rounds.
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
    }
}
