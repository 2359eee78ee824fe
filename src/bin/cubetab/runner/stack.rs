//! The size of the programs' stack. On Windows the linker sets it.

use nix::sys::resource::Resource::{RLIMIT_AS, RLIMIT_DATA, RLIMIT_STACK};
use nix::sys::resource::{RLIM_INFINITY, getrlimit, rlim_t, setrlimit};

const BYTES: rlim_t = 256 << 20;

/// Lets programs have a package's memory limit as their stack, as most judges do.
pub fn raise() {
    // glibc reserves the same size for every thread, and that counts against these limits.
    let is_unlimited = |memory| getrlimit(memory).is_ok_and(|(soft, _)| soft == RLIM_INFINITY);
    if is_unlimited(RLIMIT_AS)
        && is_unlimited(RLIMIT_DATA)
        && let Ok((soft, hard)) = getrlimit(RLIMIT_STACK)
    {
        // Children inherit this. If the system refuses, the stack stays as it is.
        let _ = setrlimit(RLIMIT_STACK, BYTES.clamp(soft, hard), hard);
    }
}
