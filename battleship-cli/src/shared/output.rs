//! Writing to people: safely, and without a panic when nobody is listening any more.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

/// `text` with nothing in it that a terminal would act on, or that would reorder what it shows.
pub fn printable(text: &str) -> String {
    let steers = |c: char| matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    text.chars().map(|c| if c.is_control() || steers(c) { '\u{FFFD}' } else { c }).collect()
}

/// Odds as a percentage, without its sign. It never rounds a doubt to 0 or 100.
pub fn percent(odds: f64, decimals: usize) -> String {
    let step = 0.1_f64.powi(decimals as i32);
    match 100.0 * odds {
        percent if odds > 0.0 && percent <= step / 2.0 => format!("<{step:.decimals$}"),
        percent if odds < 1.0 && percent >= 100.0 - step / 2.0 => {
            format!(">{:.decimals$}", 100.0 - step)
        }
        percent => format!("{percent:.decimals$}"),
    }
}

/// Writes a line to standard error. If that fails, there is nowhere left to say so.
pub fn remark(message: impl Display) {
    let _ = writeln!(io::stderr(), "{}", printable(&message.to_string()));
}

/// Reports how a command ended. A reader that stops early, as `head` does, is no failure.
pub fn conclude(result: anyhow::Result<()>) -> ExitCode {
    match result {
        Err(error) if !is_closed_pipe(&error) => {
            remark(format_args!("error: {error:#}"));
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let kind = error.downcast_ref::<io::Error>().map(io::Error::kind);
    let kind = kind.or_else(|| error.downcast_ref::<serde_json::Error>()?.io_error_kind());
    kind == Some(io::ErrorKind::BrokenPipe)
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_a_certainty_is_shown_as_one() {
        let shown =
            |decimals| [0.0, 0.0001, 0.2136, 0.9999, 1.0].map(|it| super::percent(it, decimals));
        assert_eq!(shown(0), ["0", "<1", "21", ">99", "100"]);
        assert_eq!(shown(1), ["0.0", "<0.1", "21.4", ">99.9", "100.0"]);
    }
}
