//! Tells whether a program's stack ran out.

use super::execution::{Ending, Execution};
use std::process::ExitStatus;

/// What runtimes print when that happens, in lower case.
const MESSAGES: [&str; 8] = [
    "recursionerror",                   // Python
    "stackoverflowerror",               // Java
    "maximum call stack size exceeded", // Node
    "has overflowed its stack",         // Rust
    "stack overflow",                   // Go and C#
    "stack level too deep",             // Ruby
    "stack-overflow",                   // AddressSanitizer
    "runtime error 202",                // Free Pascal
];

/// What shows that the stack ran out, if it did.
pub fn overflow(run: &Execution) -> Option<String> {
    // The message counts however the run ended: Java outlives a thread, and exits with 0.
    let stderr = String::from_utf8_lossy(&run.stderr).to_lowercase();
    if MESSAGES.iter().any(|message| stderr.contains(message)) {
        return Some("its stack ran out, as its own message says".into());
    }
    // A compiled program is killed without a word, but by then its stack is nearly all its memory.
    let Ending::Exited(status) = run.ending else {
        return None;
    };
    let peak = run.peak_mib()?;
    let stack = run.stack_kib? as f64 / 1024.0;
    let is_full = (0.9 * stack..1.25 * stack + 2.0).contains(&peak);
    (is_full && is_segmentation_fault(status)).then(|| {
        format!("it held {peak:.1} MiB when it crashed, so its stack of {stack:.0} MiB ran out")
    })
}

fn is_segmentation_fault(status: ExitStatus) -> bool {
    const SIGSEGV: i32 = 11;
    #[cfg(unix)]
    if std::os::unix::process::ExitStatusExt::signal(&status) == Some(SIGSEGV) {
        return true;
    }
    // A wrapper script passes a signal on as an exit code.
    status.code() == Some(128 + SIGSEGV)
}
