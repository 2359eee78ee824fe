//! All engines give the same output, error and position, for any bytes, layout and read size.

#![no_main]

#[path = "../tests/agreement/mod.rs"]
mod agreement;
mod settings;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let [problem, high, low, read_size, start, copies, ref bytes @ ..] = *data else {
        return;
    };
    // Repeating the start makes runs, which mutation alone would seldom find.
    let (start, rest) = bytes.split_at(bytes.len().min(start.into()));
    let input = [&start.repeat(1 + usize::from(copies % 48)), rest].concat();
    let (problem, layout) = settings::settings(problem, [high, low]);
    agreement::solve(
        problem,
        layout,
        &input,
        1 + usize::from(read_size).pow(2) / 16,
    );
    agreement::canon(layout, &input);
});
