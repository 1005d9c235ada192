//! The bar that a long search or count shows at a terminal.

use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use crate::failure::note;

/// Work that ends sooner than this shows no bar.
const DELAY: Duration = Duration::from_millis(800);
const WIDTH: usize = 30;

/// Takes a solver's reports: fractions done, and 1 at the end of each question.
pub fn bar() -> impl FnMut(f32) + Send + Sync {
    let (mut start, mut shown) = (None, false);
    move |fraction| {
        let line = format!("Working [{:WIDTH$}]", "#".repeat((WIDTH as f32 * fraction) as usize));
        if fraction >= 1.0 {
            if shown {
                note(&format!("{}\r", " ".repeat(line.len())));
            }
            (start, shown) = (None, false);
        } else if start.get_or_insert_with(Instant::now).elapsed() >= DELAY
            && io::stderr().is_terminal()
        {
            note(&format!("{line}\r"));
            shown = true;
        }
    }
}
