//! Kills a solution, and with it all that it has started.
//!
//! On Unix, the solution gets a process group of its own. On Linux we are also a *subreaper*, so a
//! process that has left the group becomes our child once its own parent has ended.

use std::process::{Child, Command};

#[cfg(unix)]
use rustix::process::{self, Pid, Signal, WaitOptions};

pub struct Family {
    /// The children that we had to begin with, such as a shell's `>(tee log)`.
    #[cfg(unix)]
    strangers: Vec<Pid>,
}

#[cfg(unix)]
impl Family {
    pub fn new(command: &mut Command) -> Self {
        std::os::unix::process::CommandExt::process_group(command, 0);
        #[cfg(target_os = "linux")]
        process::set_child_subreaper(Some(process::getpid())).ok();
        Self { strangers: children() }
    }

    pub fn kill(&self, mut solution: Child) {
        process::kill_process_group(Pid::from_child(&solution), Signal::KILL).ok();
        solution.kill().and_then(|()| solution.wait()).ok();
        while let Some(orphan) = children().into_iter().find(|it| !self.strangers.contains(it))
            && process::kill_process(orphan, Signal::KILL).is_ok()
            && process::waitpid(Some(orphan), WaitOptions::empty()).is_ok()
        {}
    }
}

/// Our children, as far as the system lists them. Only Linux does.
#[cfg(unix)]
fn children() -> Vec<Pid> {
    let listed = std::fs::read_to_string("/proc/thread-self/children").unwrap_or_default();
    listed.split(' ').filter_map(|pid| Pid::from_raw(pid.parse().ok()?)).collect()
}

#[cfg(not(unix))]
impl Family {
    pub fn new(_: &mut Command) -> Self {
        Self {}
    }

    pub fn kill(&self, mut solution: Child) {
        solution.kill().and_then(|()| solution.wait()).ok();
    }
}
