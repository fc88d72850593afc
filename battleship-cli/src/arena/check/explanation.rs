//! What `check` found, with the exchange that shows it and how to mend it.

use battleship_core::Excerpt;
use battleship_core::arena::Foul;

use super::trials::{Difference, Fault, Findings, Trial};
use crate::shared::outside::{GREETING, Transcript};

/// How many of the last lines of an exchange are shown.
const LINES_SHOWN: usize = 10;

/// In characters.
const LONGEST_LINE_SHOWN: usize = 200;

/// A line that sums up, and those that go under it.
pub fn of(findings: &Findings) -> (String, Vec<String>) {
    let games = findings.games;
    let kept = format!("it kept the protocol and the rules in {games} games");
    if let Some(fault) = &findings.fault {
        let mut details = exchange(&fault.lines);
        details.extend(advice(fault).into_iter().map(to_mend));
        (format!("{} ({})", fault.forfeit, fault.forfeit.foul()), details)
    } else if let Some(difference) = &findings.difference {
        (format!("{kept}, but does not repeat itself for a seed"), explain(difference))
    } else if findings.is_out_of_time {
        let warning = "Warning: it is slow, so the check was cut short. A run will be slow too.";
        (format!("{kept}, and in part of another"), vec![warning.into()])
    } else {
        (format!("{kept}, and repeats itself for a seed"), Vec::new())
    }
}

/// The end of a transcript, under the `match` line that it belongs to.
fn exchange(lines: &[String]) -> Vec<String> {
    if lines.is_empty() {
        return Vec::new();
    }
    let (earlier, last) = lines.split_at(lines.len().saturating_sub(LINES_SHOWN));
    let is_match_line = |line: &str| line.starts_with("match ");
    let mut shown = Vec::new();
    if !last.iter().any(|line| is_match_line(line))
        && let Some(line) = earlier.iter().rfind(|line| is_match_line(line))
    {
        shown.push(line.as_str());
    }
    if !earlier.is_empty() {
        shown.push("...");
    }
    shown.extend(last.iter().map(String::as_str));

    let mut details = vec!["The exchange, with the bot's lines indented:".into()];
    details.extend(shown.iter().map(|line| format!("| {line:.LONGEST_LINE_SHOWN$}")));
    details
}

fn to_mend(advice: &str) -> String {
    format!("To mend it: {advice}.")
}

fn explain(Difference { trial, lines, answers }: &Difference) -> Vec<String> {
    let [first, again] = answers.each_ref().map(|answer| Excerpt::from(answer.as_str()));
    let advice = match trial {
        Trial::NoEarlierMatch => {
            "at each `match` line, forget earlier games and seed the generator anew"
        }
        _ => {
            "take all chance from the SEED of the `match` line, and none from the clock or a hash order"
        }
    };
    let mut details = exchange(lines);
    details.push(format!("Warning: it answered {first} once and {again} again, so only --records will show its games."));
    details.push(to_mend(advice));
    details
}

fn advice(Fault { trial, forfeit, lines }: &Fault) -> Vec<&'static str> {
    let is_answer = |line: &String| line.starts_with(Transcript::INDENT);
    let Some(asked) = lines.iter().rposition(|line| !is_answer(line)) else {
        return vec![
            "check the program's name and path, which is from the current folder, and that it may be run",
        ];
    };
    // What the bot was told between its last answer and the question that it failed.
    let unanswered = lines[..asked].rsplit(is_answer).next().unwrap_or_default();
    let has = |lines: &[String], word: &str| lines.iter().any(|line| line.starts_with(word));
    let of_foul = match (forfeit.foul(), lines[asked].as_str()) {
        (Foul::Crash, GREETING) => {
            "run the command by hand from this folder, type `battleship 1`, and see why it stops"
        }
        (Foul::Crash, _) if has(unanswered, "end ") => {
            "keep reading after `end`, as one process plays many games; --bot-stderr shows any error"
        }
        (Foul::Crash, _) => "keep running until `quit`; --bot-stderr shows the whole of its error",
        (Foul::Stall, GREETING) => {
            "answer `battleship 1` with a whole line, and flush it, as with print(..., flush=True) or fflush(stdout); read only standard input, and not the terminal; --start-timeout allows longer"
        }
        (Foul::Stall, _) => {
            "answer each `battleship 1`, `place` and `shoot` with a whole line, and flush it, as with print(..., flush=True) or fflush(stdout); --timeout allows longer"
        }
        (Foul::Garbled, GREETING) => {
            "answer `ready NAME` before anything else, and print other text to standard error"
        }
        (Foul::Garbled, "place") => {
            "answer `place` with each ship's two ends, as in `A1-A5 C2-F2`; answer no other line but `shoot`, and print other text to standard error"
        }
        (Foul::Garbled, _) => {
            "answer `shoot` with one cell, as in `B7`; answer no other line but `place`, and print other text to standard error"
        }
        (Foul::Illegal, "place") => {
            "follow `board`, `fleet` and `touching` in the `match` line, with the ships in the fleet's order"
        }
        (Foul::Illegal, _) if has(lines, "volley ") => {
            "stay on the board, and cross off each cell as it is called, since a volley's results come only after all its shots"
        }
        (Foul::Illegal, _) => {
            "stay on the `board` of the `match` line, fire at no cell twice, and start afresh at each `game`"
        }
        _ => "answer with one short line, and end it with a line break",
    };
    let of_trial = match trial {
        Trial::Bench => {
            Some("a bench sends no `place` and no `incoming`, so get ready for a game at `game`")
        }
        Trial::OpponentForfeits => Some(
            "when the opponent forfeits, `end` comes early or not at all, so start afresh at `game`",
        ),
        Trial::UnknownLine => {
            Some("ignore any line that the bot doesn't know, such as `weather calm`")
        }
        _ => None,
    };
    of_trial.into_iter().chain([of_foul]).collect()
}
