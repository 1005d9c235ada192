//! Says how a solution failed. All that the solution printed is escaped and cut short.

use std::io::{self, IsTerminal};
use std::time::Duration;

use super::Failed;
use super::process::End;
use crate::failure::printable;

/// The most that is shown of one text.
const MOST_LINES: usize = 12;
const MOST_CHARACTERS: usize = 120;

pub(super) fn explain(
    failed: &Failed,
    time_limit: Duration,
    evidence: Option<Vec<u8>>,
    is_unsteady: bool,
) -> String {
    let Failed { test, run, mistake } = failed;
    let how = match (mistake, run.end) {
        (Some(mistake), _) => format!("gave a wrong answer: {mistake}"),
        (_, End::Exited(status)) => format!("ended with {status}"),
        (_, End::TooSlow) => format!("ran for over {time_limit:?}; --time-limit raises that"),
        (_, End::TooMuchOutput) => "printed far more than any right output".into(),
        (_, End::OutputLeftOpen) => "left a process that keeps its output open".into(),
    };
    let mut text = format!("The solution {how}.\n");
    // At a terminal, the whole input is about to be shown.
    let input_follows = io::stdout().is_terminal();
    if !input_follows {
        text += &excerpt("Input", &test.input, 0);
    }
    // Long outputs are shown from just before the line where they part.
    let [expected, output] = [&test.answer, &run.output].map(|it| it.split(|&byte| byte == b'\n'));
    let alike = expected.zip(output).take_while(|(a, b)| a.trim_ascii() == b.trim_ascii()).count();
    let skipped = if mistake.is_some() && alike >= MOST_LINES { alike - 2 } else { 0 };
    text += &excerpt("Expected", &test.answer, skipped);
    text += &excerpt("Output", &run.output, skipped);
    if !run.errors.is_empty() {
        text += &excerpt("Error output", &run.errors, 0);
    }
    if let Some(evidence) = evidence {
        text += &format!("\n{}", String::from_utf8_lossy(&evidence));
    }
    if is_unsteady {
        text += "\nOn another run, this input passed, so the fault comes and goes.\n";
    }
    if input_follows {
        text += "\nInput:\n";
    }
    text
}

/// The first token of `output` that is not that of `answer`, in words.
pub(super) fn first_difference(answer: &[u8], output: &[u8]) -> Option<String> {
    let tokens = |text| {
        let tokens = <[u8]>::split(text, u8::is_ascii_whitespace).filter(|it| !it.is_empty());
        tokens.map(Some).chain([None])
    };
    let mut pairs = (1..).zip(tokens(answer).zip(tokens(output)));
    let (place, (expected, found)) = pairs.find(|(_, (expected, found))| expected != found)?;
    let [expected, found] = [expected, found].map(|token| {
        token.map_or("the end of the output".into(), |it| shorten(&String::from_utf8_lossy(it)))
    });
    Some(format!("expected {expected} as token {place}, found {found}"))
}

fn excerpt(title: &str, bytes: &[u8], skipped: usize) -> String {
    let text = String::from_utf8_lossy(bytes);
    let title = if skipped > 0 { &format!("{title}, from line {}", skipped + 1) } else { title };
    let mut lines = text.lines().skip(skipped).map(|line| format!("  {}\n", shorten(line)));
    let shown: String = lines.by_ref().take(MOST_LINES).collect();
    match lines.next() {
        _ if shown.is_empty() => format!("{title}: nothing\n"),
        Some(_) => format!("{title}:\n{shown}  …\n"),
        None => format!("{title}:\n{shown}"),
    }
}

fn shorten(line: &str) -> String {
    match line.char_indices().nth(MOST_CHARACTERS) {
        Some((end, _)) => printable(&line[..end]) + "…",
        None => printable(line),
    }
}
