//! Kills processes that have left the program's process group, as daemons do.

#[cfg(target_os = "linux")]
pub use linux::Strays;

/// A job on Windows cannot be left, and other systems have no portable way to find strays.
#[cfg(not(target_os = "linux"))]
pub struct Strays;

#[cfg(not(target_os = "linux"))]
impl Strays {
    pub fn adopt() -> Self {
        Self
    }

    pub fn kill(&self) {}
}

#[cfg(target_os = "linux")]
mod linux {
    use nix::sys::{prctl, signal, wait};
    use nix::unistd::Pid;
    use std::fs;

    pub struct Strays {
        /// Children from before `exec`, such as the `tee` of `> >(tee log)`. They are spared.
        inherited: Vec<Pid>,
    }

    impl Strays {
        /// Makes this process the parent of every orphan among its descendants.
        pub fn adopt() -> Self {
            // If this is refused, killing the group still ends all but daemons.
            let _ = prctl::set_child_subreaper(true);
            let inherited = children();
            Self { inherited }
        }

        /// Killing a stray makes orphans of its children, so this goes on until none is left.
        pub fn kill(&self) {
            let kill = |child: &Pid| {
                !self.inherited.contains(child)
                    && signal::kill(*child, signal::SIGKILL).is_ok()
                    && wait::waitpid(*child, None).is_ok()
            };
            while children().into_iter().filter(kill).count() > 0 {}
        }
    }

    fn children() -> Vec<Pid> {
        let path = format!("/proc/self/task/{}/children", std::process::id());
        let list = fs::read_to_string(path).unwrap_or_default();
        let pid = |word: &str| word.parse().ok().map(Pid::from_raw);
        list.split_whitespace().filter_map(pid).collect()
    }
}
