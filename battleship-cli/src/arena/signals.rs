//! Ctrl-C, and the signal with which a scheduler ends a job.
//!
//! The first halts the run, which then prints what it has. The second ends it whatever it is doing.

use std::io;
use std::process;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::{flag, low_level};

/// What shells report for a process that Ctrl-C ended.
const INTERRUPTED: i32 = 130;

pub struct Signals {
    had_ctrl_c: Arc<AtomicBool>,
    /// Unlike a halt, only a signal sets this.
    pub had_any: Arc<AtomicBool>,
}

impl Signals {
    pub fn watch(halt: &Arc<AtomicBool>) -> io::Result<Self> {
        let had_ctrl_c = Arc::default();
        end_on_second_signal()?;
        for (signal, flag) in [(SIGINT, &had_ctrl_c), (SIGINT, halt), (SIGTERM, halt)] {
            flag::register(signal, flag.clone())?;
        }
        let had_any = Arc::<AtomicBool>::default();
        for signal in [SIGINT, SIGTERM] {
            flag::register(signal, had_any.clone())?;
        }
        Ok(Self { had_ctrl_c, had_any })
    }

    pub fn had_ctrl_c(&self) -> bool {
        self.had_ctrl_c.load(Ordering::Relaxed)
    }

    pub fn exit(&self) -> ! {
        exit(self.had_ctrl_c())
    }
}

/// After Ctrl-C, dies of that signal: a shell stops a loop for that, but not for an exit status.
fn exit(had_ctrl_c: bool) -> ! {
    if had_ctrl_c && cfg!(unix) {
        let _ = low_level::emulate_default_handler(SIGINT);
    }
    process::exit(INTERRUPTED)
}

#[cfg(unix)]
fn end_on_second_signal() -> io::Result<()> {
    use std::thread;
    use std::time::Duration;

    /// `timeout` and `sudo` deliver one signal twice, so the second still leaves time to print.
    const TIME_TO_PRINT: Duration = Duration::from_millis(500);

    let mut signals = signal_hook::iterator::Signals::new([SIGINT, SIGTERM])?;
    let wait = move || {
        let second = signals.forever().nth(1);
        thread::sleep(TIME_TO_PRINT);
        exit(second == Some(SIGINT))
    };
    thread::Builder::new().spawn::<_, ()>(wait)?;
    Ok(())
}

#[cfg(not(unix))]
fn end_on_second_signal() -> io::Result<()> {
    let had_one = Arc::<AtomicBool>::default();
    flag::register_conditional_shutdown(SIGINT, INTERRUPTED, had_one.clone())?;
    flag::register(SIGINT, had_one)?;
    Ok(())
}
