//! Ending a bot together with every process that it started.

use std::io;
use std::process::{Child, Command};

use shared_child::SharedChild;

/// A child process and its descendants, none of which outlives this value.
pub struct ProcessTree {
    pub child: SharedChild,
    watchdog: Option<Watchdog>,
}

impl ProcessTree {
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        let watchdog = Watchdog::guard(command);
        Ok(Self { child: SharedChild::spawn(command)?, watchdog })
    }

    pub fn kill(&mut self) {
        // These fail only if it has already gone.
        let _ = self.child.kill();
        let _ = self.child.wait();
        self.watchdog = None;
    }
}

impl Drop for ProcessTree {
    fn drop(&mut self) {
        self.kill();
    }
}

/// The leader of a new process group, which kills the group when its input closes. The system
/// closes that however we end, so this works even if we are killed outright. The group also keeps
/// the terminal's Ctrl-C from reaching the bot and passing for a crash.
struct Watchdog(Child);

impl Watchdog {
    /// Starts a watchdog, and makes `command` join its group.
    #[cfg(unix)]
    fn guard(command: &mut Command) -> Option<Self> {
        use std::os::unix::process::CommandExt;
        use std::process::Stdio;

        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", "read -r line; kill -s KILL 0"]).process_group(0);
        shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        let watchdog = Self(shell.spawn().ok()?);
        command.process_group(watchdog.0.id() as i32);
        Some(watchdog)
    }

    #[cfg(not(unix))]
    fn guard(_command: &mut Command) -> Option<Self> {
        None
    }
}

impl Drop for Watchdog {
    fn drop(&mut self) {
        // Waiting closes its input first.
        let _ = self.0.wait();
    }
}
