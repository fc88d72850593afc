//! Ending a bot together with every process that it started.

use std::io;
use std::process::{Child, Command};
use std::sync::Mutex;
use std::time::Duration;

use shared_child::SharedChild;

use crate::shared::threads::lock;

/// How long a process is given to die. One that we may not kill, as under `sudo`, never does.
const TIME_TO_DIE: Duration = Duration::from_secs(2);

/// Held while a bot is started. On macOS a pipe that is being made can leak into a process that
/// another thread starts, and then never closes (rust-lang/rust#95584).
static STARTING: Mutex<()> = Mutex::new(());

/// A child process and its descendants, none of which outlives this value.
pub struct ProcessTree {
    pub child: SharedChild,
    watchdog: Option<Watchdog>,
}

impl ProcessTree {
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        let _starting = lock(&STARTING);
        let watchdog = Watchdog::guard(command);
        Ok(Self { child: SharedChild::spawn(command)?, watchdog })
    }

    pub fn kill(&mut self) {
        self.watchdog = None;
        // If these fail, it has gone or nothing more can be done.
        let _ = self.child.kill();
        let _ = self.child.wait_timeout(TIME_TO_DIE);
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

        // A bot that uses the terminal has its whole group stopped, and later hung up on.
        const SCRIPT: &str = "trap '' HUP INT TERM TSTP TTIN TTOU; read -r line; kill -s KILL 0";

        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", SCRIPT]).process_group(0);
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
        // The bot may have stopped or killed the watchdog, so it is not relied on here.
        #[cfg(unix)]
        {
            use rustix::process::{Pid, Signal, kill_process_group};

            let _ = kill_process_group(Pid::from_child(&self.0), Signal::KILL);
        }
        let _ = self.0.wait();
    }
}
