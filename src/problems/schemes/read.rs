//! Reads the count and the dice, and checks that they agree.

use super::groups::Groups;
use crate::model::{DieClass, Layout};
use crate::problems::classify;
use crate::problems::dice::{self, ReadDie};
use crate::problems::engine::Engine;
use crate::simd::{Column, LANES};
use crate::text::bulk::split::Rest;
use crate::text::{
    Cause, Error, FastPath, Position, Reader, Result, Run, Value, Values, Writer, counted,
};
use fearless_simd::{dispatch, prelude::*};

const MAX_DICE: u64 = 4_000_000_000;

/// Adds the dice of a run to the groups, up to the first that is bad and no more than the last
/// argument says. Returns how many.
type AddRun = fn(Run, Layout, &mut Groups, u64) -> Result<usize>;

pub fn groups(
    reader: &mut Reader,
    layout: Layout,
    engine: Engine,
    add_run: AddRun,
) -> Result<Groups> {
    let (count, first_die) = read_start(reader, layout)?;
    let limit = count.unwrap_or(MAX_DICE);
    let add = |die: ReadDie, groups: &mut Groups| {
        if groups.len() == limit {
            let found = format!("more than {}", counted(limit, "die", "dice"));
            return Err(miscount(die.position, found, count));
        }
        groups.extend([die.class.number()], 1)
    };
    let mut groups = Groups::new();
    let mut fast_path = FastPath::new(Values::Digits, engine.level());
    if let Some(die) = first_die {
        add(die, &mut groups)?;
    }
    while reader.seek_record()? {
        let take = &mut |run: Run| {
            let most = limit - groups.len();
            add_run(run, layout, &mut groups, most)
        };
        if !fast_path.take_run(reader, take)? {
            add(read_die(reader, layout)?, &mut groups)?;
        }
    }
    if count.is_some_and(|count| count != groups.len()) {
        let found = counted(groups.len(), "die", "dice");
        return Err(miscount(reader.position(), found, count));
    }
    Ok(groups)
}

pub fn add_from_index(run: Run, layout: Layout, groups: &mut Groups, most: u64) -> Result<usize> {
    let run = run.at_most(most);
    let taken = classify_run(
        run,
        layout,
        #[inline(always)]
        |classes, count| groups.extend(classes, count),
    )?;
    let Some(rest) = Rest::after(run, taken) else {
        return Ok(taken);
    };
    // Each thread writes the classes of its part, a byte each.
    let write = |run: Run, output: &Writer| {
        classify_run(
            run,
            layout,
            #[inline(always)]
            |classes, count| {
                output.fill(
                    LANES,
                    #[inline(always)]
                    |room| {
                        room[..LANES].copy_from_slice(&classes);
                        count
                    },
                )
            },
        )
    };
    let add = |classes: &[u8]| groups.extend_from_slice(classes);
    Ok(taken + rest.take(most - taken as u64, write, add)?)
}

/// Calls `take` with each batch's classes, and with how many of them are good.
fn classify_run(
    run: Run,
    layout: Layout,
    mut take: impl FnMut(Column, usize) -> Result<()>,
) -> Result<usize> {
    dispatch!(run.level, simd => classify::from_index(simd, run, layout, #[inline(always)] |classes, count| {
        let are_dice = classes.simd_lt(DieClass::COUNT as u8).to_bitmask();
        let count = count.min(are_dice.trailing_ones() as usize);
        take(classes.to_array(), count).map(|()| count)
    }))
}

pub fn add_from_map(run: Run, layout: Layout, groups: &mut Groups, most: u64) -> Result<usize> {
    let mut count = 0;
    for class in classify::from_map(run.at_most(most), layout) {
        groups.extend([class.number()], 1)?;
        count += 1;
    }
    Ok(count)
}

/// The count, and the first die if it is on the same line.
type Start = (Option<u64>, Option<ReadDie>);

/// A first line of exactly six numbers is a die, and then there is no count.
fn read_start(reader: &mut Reader, layout: Layout) -> Result<Start> {
    let expected = format_args!("the number of dice, from 0 to {MAX_DICE}");
    if !reader.seek_record()? {
        let end = reader.position();
        return Err(end.mismatch(Cause::Count, "the end of the input", expected));
    }
    let first = reader.value()?;
    let mut count = match first.number() {
        Some(count @ ..=MAX_DICE) => Some(count),
        Some(_) => return Err(first.mismatch(Cause::Count, expected)),
        None => return Err(first.not_whole(Cause::Count, format_args!("{expected}, or a die"))),
    };
    let first_as_face = face(first);

    let mut faces = Vec::new();
    while faces.len() < 6 && reader.seek_value()? {
        faces.push(face(reader.value()?)?);
    }
    match faces.len() {
        0 => return Ok((count, None)),
        5 => {
            faces.insert(0, first_as_face?);
            count = None;
        }
        6 => {}
        found => return Err(reader.incomplete(found, "numbers")),
    }
    let die = dice::read_die(layout, |found| Ok(faces[found]))?;
    Ok((count, Some(die)))
}

#[inline(always)]
pub fn read_die(reader: &mut Reader, layout: Layout) -> Result<ReadDie> {
    dice::read_die(
        layout,
        #[inline(always)]
        |found| {
            reader.expect_value(found, "numbers")?;
            face(reader.value()?)
        },
    )
}

#[inline(always)]
fn face(value: Value) -> Result<(u8, Position)> {
    // Nearly every value is one digit, which needs no checked arithmetic.
    if let [digit @ b'1'..=b'6'] = *value.text {
        return Ok((digit - b'0', value.position));
    }
    match value.number() {
        Some(number @ 1..=6) => Ok((number as u8, value.position)),
        Some(_) => Err(value.mismatch(Cause::NotADie, "a number from 1 to 6")),
        None => Err(value.not_whole(Cause::Unexpected, "a number from 1 to 6")),
    }
}

pub fn miscount(position: Position, found: String, count: Option<u64>) -> Error {
    let expected = match count {
        Some(count) => format!("{count}, as the count says"),
        None => format!("at most {MAX_DICE}"),
    };
    position.mismatch(Cause::Count, found, expected)
}
