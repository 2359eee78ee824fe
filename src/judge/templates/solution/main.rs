use std::io::{self, BufRead, BufWriter, Write};

fn main() -> io::Result<()> {
    let (stdin, stdout) = (io::stdin(), io::stdout());
    let lines = stdin.lock().lines().map(|line| line.expect("text"));
    let mut output = BufWriter::new(stdout.lock());
    solve(lines.filter(|line| !line.trim().is_empty()), &mut output)?;
    output.flush()
}

/// The value of `key` in a table that is sorted by its keys.
fn look_up<V: Copy>(table: &[(&str, V)], key: &str) -> Option<V> {
    let row = table.binary_search_by_key(&key, |row| row.0).ok()?;
    Some(table[row].1)
}
