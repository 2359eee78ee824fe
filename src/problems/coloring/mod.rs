//! NEERC's "Cube Coloring": find the cubes that fit what six faces see.

mod fast;
mod generate;
mod judge;
mod lookalikes;
mod read;
mod simplify;
mod strong;

use super::engine::Engine;
use super::record::Record;
use super::rules::Rules;
use crate::model::{Colorings, Layout};
use crate::text::bulk::split;
use crate::text::{FastPath, Reader, Result, Run, Values, Writer};
use fearless_simd::dispatch;
use read::read_vision;

pub use read::IMPOSSIBLE;

pub static RULES: Rules = Rules {
    name: "coloring",
    alias: "cube-coloring",
    layout: Layout::UFRBLD,
    values: Values::Words,
    separator: " ",
    has_count: false,
    is_one_case: false,
    one_record: "case",
    many_records: "cases",
    domain: "a possible vision for each of the 150 signatures",
    is_domain_whole: false,
    solve,
    read_record: |reader, _| read_vision(reader).map(Record::Vision),
    describe_answer,
    check: judge::check,
    checked_unit: judge::UNIT,
    validate: judge::validate,
    generate: |kind, random, _| generate::round(kind, random),
    simplify: |records, _| simplify::candidates(records),
};

fn describe_answer(record: Record, layout: Layout) -> Option<String> {
    let cubes = record.vision()?.colorings().into_iter();
    let cubes: Vec<_> = cubes
        .map(|cube| String::from_iter(cube.labels(layout)))
        .collect();
    Some(match cubes[..] {
        [] => IMPOSSIBLE.into(),
        _ => format!("{} in {layout}", cubes.join(" ")),
    })
}

fn solve(reader: &mut Reader, output: &Writer, layout: Layout, engine: Engine) -> Result<()> {
    let mut fast_path = FastPath::new(Values::Words, engine.level());
    let mut answers = None;
    let answer = &mut |run: Run| {
        let answers = &*answers.get_or_insert_with(|| fast::Answers::new(layout));
        split::answer(
            run,
            output,
            |run: Run, output: &Writer| dispatch!(run.level, simd => fast::answer(simd, run, answers, output)),
        )
    };
    while reader.seek_record()? {
        if fast_path.take_run(reader, answer)? {
            continue;
        }
        let colorings = read_vision(reader)?.colorings();
        if colorings == Colorings::None {
            output.line(IMPOSSIBLE.as_bytes())?;
        }
        for cube in colorings.as_slice() {
            output.line(&cube.labels(layout).map(|color| color as u8))?;
        }
    }
    Ok(())
}
