//! Timing, and the rows of a Markdown table. A word on the command line picks the rows that have
//! it.

use std::time::{Duration, Instant};

/// The median seconds that each job takes. They run in turn, so that drift hits all alike.
pub fn medians<const N: usize>(mut jobs: [&mut dyn FnMut(); N]) -> [f64; N] {
    let (start, mut samples) = (Instant::now(), [const { Vec::new() }; N]);
    while samples[0].len() < 3 || start.elapsed() < Duration::from_millis(600) {
        for (job, samples) in jobs.iter_mut().zip(&mut samples) {
            // A short job repeats for a while, so that the clock and its neighbour do not count.
            let (began, mut runs) = (Instant::now(), 0);
            while runs == 0 || began.elapsed() < Duration::from_millis(2) {
                let batch = runs + 1;
                (0..batch).for_each(|_| job());
                runs += batch;
            }
            samples.push(began.elapsed().as_secs_f64() / f64::from(runs));
        }
    }
    samples.map(|mut samples| {
        samples.sort_by(f64::total_cmp);
        samples[samples.len() / 2]
    })
}

pub fn wanted(name: &str) -> bool {
    std::env::args().skip(1).filter(|arg| !arg.starts_with("--")).all(|word| name.contains(&word))
}

/// Prints a time, and the baseline's time as a multiple of it.
pub fn row(name: &str, seconds: f64, baseline: Option<(&str, f64)>) {
    let units = [(1.0, "s"), (1e-3, "ms"), (1e-6, "µs")];
    let (scale, unit) = units.into_iter().find(|unit| seconds >= unit.0).unwrap_or((1e-9, "ns"));
    let short =
        |value: f64| format!("{value:.*}", usize::from(value < 10.0) + usize::from(value < 100.0));
    let against = baseline
        .map_or(String::new(), |(name, theirs)| format!("{}x {name}", short(theirs / seconds)));
    println!("| {name} | {} {unit} | {against} |", short(seconds / scale));
}

/// Numbers below 2^`bits` that are the same on every run.
pub fn random(bits: u32) -> impl Iterator<Item = u64> {
    let next = |state: &u64| Some(state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1));
    std::iter::successors(Some(134), next)
        .skip(1)
        .map(move |state| (state ^ state >> 29) >> (64 - bits))
}

/// About `len` heaps that lose for `k`, so that one misread heap changes the verdict.
pub fn lost_heaps(len: usize, k: usize, heaps: impl Iterator<Item = u64>) -> Vec<u64> {
    heaps.take((len / (k + 1)).max(1)).collect::<Vec<_>>().repeat(k + 1)
}
