//! Sicily 1128: is each standard die left- or right-handed?

mod fast;
mod judge;
mod read;

use super::dice::read_digits;
use super::engine::Engine;
use super::record::Record;
use super::rules::Rules;
use crate::model::Layout;
use crate::text::{FastPath, Reader, Result, Run, Values, Writer};
use fearless_simd::dispatch;
use read::handedness;

pub static RULES: Rules = Rules {
    name: "handedness",
    alias: "sicily1128",
    layout: Layout::RLBFUD,
    values: Values::Digits,
    separator: "",
    has_count: false,
    is_one_case: false,
    one_record: "die",
    many_records: "dice",
    domain: "all 48 standard dice",
    is_domain_whole: true,
    solve,
    read_record: |reader, layout| {
        let read = read_digits(reader, layout)?;
        handedness(read).map(|_| Record::Die(read.die))
    },
    describe_answer: |record, _| Some(record.die()?.class().handedness()?.to_string()),
    check: judge::check,
    checked_unit: judge::UNIT,
    validate: judge::validate,
    generate: judge::generate,
    // Other numbers would not make a standard die.
    simplify: |_, _| Vec::new(),
};

fn solve(reader: &mut Reader, output: &Writer, layout: Layout, engine: Engine) -> Result<()> {
    let mut fast_path = FastPath::new(Values::Digits, engine.level());
    // Writing takes as long as all the rest here, so the second thread does only that.
    let answer =
        &mut |run: Run| dispatch!(run.level, simd => fast::answer(simd, run, layout, output));
    while reader.seek_record()? {
        if fast_path.take_run(reader, answer)? {
            continue;
        }
        output.line(handedness(read_digits(reader, layout)?)?.word().as_bytes())?;
    }
    Ok(())
}
