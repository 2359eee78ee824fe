//! Kills processes that have left the program's process group, as daemons do.
//!
//! This works on Linux. A job on Windows cannot be left, and other systems cannot list them.

use std::{fs, process};

pub struct Strays {
    /// Children from before `exec`, such as the `tee` of `> >(tee log)`. They are spared.
    inherited: Vec<i32>,
}

impl Strays {
    /// Makes this process the parent of every orphan among its descendants.
    pub fn adopt() -> Self {
        // If this is refused, killing the group still ends all but daemons.
        #[cfg(target_os = "linux")]
        let _ = nix::sys::prctl::set_child_subreaper(true);
        let inherited = children(process::id());
        Self { inherited }
    }

    /// Killing a stray makes orphans of its children, so this goes on until none is left.
    pub fn kill(&self) {
        let strays = || {
            let all = children(process::id()).into_iter();
            all.filter(|child| !self.inherited.contains(child))
        };
        #[cfg(unix)]
        let kill = |&child: &i32| {
            use nix::sys::{signal, wait};
            let child = nix::unistd::Pid::from_raw(child);
            signal::kill(child, signal::SIGKILL).is_ok() && wait::waitpid(child, None).is_ok()
        };
        #[cfg(not(unix))]
        let kill = |_: &i32| false;
        while strays().filter(kill).count() > 0 {}
    }
}

pub fn children(parent: u32) -> Vec<i32> {
    let list = fs::read_to_string(format!("/proc/{parent}/task/{parent}/children"));
    let list = list.unwrap_or_default();
    list.split_whitespace().flat_map(str::parse).collect()
}
