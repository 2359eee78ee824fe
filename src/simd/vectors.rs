//! What a kernel may ask of a set of vector instructions.

/// How many records are handled at once: a byte of each fills a vector.
pub const LANES: usize = 32;

/// One byte from each record.
pub type Column = [u8; LANES];
/// Sixteen bytes of one record.
pub type Row = [u8; 16];

pub trait Vectors: Copy {
    /// The columns of [`LANES`] rows that start `stride` bytes apart.
    fn columns(self, bytes: &[u8], stride: usize) -> [Column; 16];

    /// The rows of sixteen columns.
    fn rows(self, columns: &[Column; 16]) -> [Row; LANES];

    /// For each pick, the byte of `row` at that index; or, if its high bit is set, the ASCII
    /// character in its other bits.
    fn pick(self, row: &Row, picks: &Row) -> Row;
}

/// Work that is compiled once for each kind of [`Vectors`]. `run` must be `#[inline(always)]`, so
/// that its plain loops are vectorized with the same instructions.
pub trait Kernel {
    type Output;

    fn run(self, vectors: impl Vectors) -> Self::Output;
}
