//! What a careful contestant would write: buffered I/O, no tables, rotating at run time.

#![allow(dead_code, reason = "each benchmark uses a part")]

use std::collections::HashMap;
use std::io::{self, BufRead, BufWriter, Write};

pub type Labels = [u8; 6];

/// Orders six labels in one comparison.
fn packed([a, b, c, d, e, f]: Labels) -> u64 {
    u64::from_be_bytes([0, 0, a, b, c, d, e, f])
}

/// The smallest of the 24 rotations, in `LRUFDB`.
#[inline]
pub fn smallest_rotation(mut cube: Labels) -> Labels {
    let mut smallest = u64::MAX;
    for top in 0..6 {
        for _ in 0..4 {
            smallest = smallest.min(packed(cube));
            let [l, r, u, f, d, b] = cube;
            cube = [f, b, u, r, d, l];
        }
        // Rolling north and east by turns brings every face to the top.
        let [l, r, u, f, d, b] = cube;
        cube = if top % 2 == 0 {
            [l, r, f, d, b, u]
        } else {
            [d, u, l, f, r, b]
        };
    }
    let [_, _, labels @ ..] = smallest.to_be_bytes();
    labels
}

fn for_each_line(
    mut input: &[u8],
    mut each: impl FnMut(&[u8]) -> io::Result<()>,
) -> io::Result<()> {
    let mut line = Vec::new();
    while input.read_until(b'\n', &mut line)? > 0 {
        each(&line)?;
        line.clear();
    }
    Ok(())
}

pub fn handedness(input: &[u8], output: &mut Vec<u8>) -> io::Result<()> {
    let mut output = BufWriter::new(output);
    let right = smallest_rotation(*b"613542");
    for_each_line(input, |line| {
        let die = [line[1], line[0], line[4], line[3], line[5], line[2]];
        output.write_all(if smallest_rotation(die) == right {
            b"right\n"
        } else {
            b"left\n"
        })
    })?;
    output.flush()
}

pub fn schemes(mut input: &[u8], output: &mut Vec<u8>) -> io::Result<()> {
    let (mut groups, mut places, mut number) = (Vec::<Vec<u32>>::new(), HashMap::new(), 0);
    input.skip_until(b'\n')?;
    for_each_line(input, |line| {
        let form = packed(smallest_rotation([0, 2, 4, 6, 8, 10].map(|i| line[i])));
        let place = *places.entry(form).or_insert_with(|| {
            groups.push(Vec::new());
            groups.len() - 1
        });
        number += 1;
        groups[place].push(number);
        Ok(())
    })?;
    let mut output = BufWriter::new(output);
    write!(output, "{}", groups.len())?;
    for group in groups {
        write!(output, "\n{}", group[0])?;
        group[1..]
            .iter()
            .try_for_each(|number| write!(output, " {number}"))?;
    }
    writeln!(output)?;
    output.flush()
}

/// Tries the 15 ways to pair six faces as opposites, not all 720 arrangements.
pub fn coloring(input: &[u8], output: &mut Vec<u8>) -> io::Result<()> {
    let mut output = BufWriter::new(output);
    let pairings = pairings();
    for_each_line(input, |line| {
        let sorted = |mut colors: [u8; 4]| {
            colors.sort_unstable();
            colors
        };
        let seen = [0, 1, 2, 3, 4, 5].map(|word| sorted([1, 2, 3, 4].map(|i| line[6 * word + i])));
        let color = |word: usize| line[6 * word];
        let fits = |&&[a, b, c, d, e, f]: &&[usize; 6]| {
            let sees = |x: usize, y: usize, ring: [usize; 4]| {
                seen[x] == seen[y] && seen[x] == sorted(ring.map(color))
            };
            sees(a, b, [c, d, e, f]) && sees(c, d, [a, b, e, f]) && sees(e, f, [a, b, c, d])
        };
        let Some(pairing) = pairings.iter().find(fits) else {
            return output.write_all(b"Impossible\n");
        };
        let [l, r, u, d, f, b] = pairing.map(color);
        let mut cubes = vec![
            smallest_rotation([l, r, u, f, d, b]),
            smallest_rotation([r, l, u, f, d, b]),
        ];
        cubes.dedup();
        cubes
            .into_iter()
            .try_for_each(|[l, r, u, f, d, b]| output.write_all(&[u, f, r, b, l, d, b'\n']))
    })?;
    output.flush()
}

fn pairings() -> Vec<[usize; 6]> {
    let pairing = |n: usize| {
        let mut faces = [0, 1, 2, 3, 4, 5];
        faces.swap(1, 1 + n / 3);
        faces.swap(3, 3 + n % 3);
        faces
    };
    (0..15).map(pairing).collect()
}
