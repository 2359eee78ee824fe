//! One line on standard error that says what is going on. It shows only at a terminal.
//!
//! `indicatif` would link `libm`, which slows the start of every command.

use crate::interrupt;
use console::Term;
use std::io;
use std::time::Instant;

/// Dropping it clears the line.
pub struct Progress {
    terminal: Option<Term>,
    start: Instant,
}

impl Progress {
    pub fn new() -> Self {
        Self {
            terminal: Some(Term::stderr()).filter(Term::is_term),
            start: Instant::now(),
        }
    }

    /// Shows the next step of the work, unless Ctrl-C has come.
    pub fn step(&self, text: &str) -> io::Result<()> {
        interrupt::check()?;
        self.replace_line(&format!("{} s: {text}", self.start.elapsed().as_secs()));
        Ok(())
    }

    fn replace_line(&self, line: &str) {
        if let Some(terminal) = &self.terminal {
            // A line that wraps could not be cleared.
            let width = usize::from(terminal.size().1).saturating_sub(3);
            // The work matters more than its display.
            let _ = terminal.clear_line();
            let _ = terminal.write_str(&format!("{line:.width$}"));
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.replace_line("");
    }
}
