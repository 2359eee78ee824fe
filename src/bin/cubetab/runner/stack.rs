//! The size of the programs' stack.

/// Lets programs have a package's memory limit as their stack, as most judges do. Returns the size
/// that they get, in KiB.
#[cfg(unix)]
pub fn raise() -> Option<u64> {
    use nix::sys::resource::Resource::{RLIMIT_AS, RLIMIT_DATA, RLIMIT_STACK};
    use nix::sys::resource::{RLIM_INFINITY, getrlimit, rlim_t, setrlimit};
    const BYTES: rlim_t = 256 << 20;

    // glibc reserves the same size for every thread, and that counts against these limits.
    let is_unlimited = |memory| getrlimit(memory).is_ok_and(|(soft, _)| soft == RLIM_INFINITY);
    let (soft, hard) = getrlimit(RLIMIT_STACK).ok()?;
    if is_unlimited(RLIMIT_AS) && is_unlimited(RLIMIT_DATA) {
        // Children inherit this. If the system refuses, the stack stays as it is.
        let _ = setrlimit(RLIMIT_STACK, BYTES.clamp(soft, hard), hard);
    }
    let (bytes, _) = getrlimit(RLIMIT_STACK).ok()?;
    #[allow(
        clippy::useless_conversion,
        reason = "the type differs between systems"
    )]
    u64::try_from(bytes >> 10).ok()
}

/// Here the linker sets the size.
#[cfg(not(unix))]
pub fn raise() -> Option<u64> {
    None
}
