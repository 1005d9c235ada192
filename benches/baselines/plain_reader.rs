//! Moore's Nim as one would first write it: read everything, split, parse, and count each column.

use std::io::{self, Read, Write};

fn main() {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<u64>().unwrap());
    let mut out = io::BufWriter::new(io::stdout().lock());
    for _ in 0..numbers.next().unwrap() {
        let (len, k) = (numbers.next().unwrap(), numbers.next().unwrap());
        let mut columns = [0; 64];
        for heap in numbers.by_ref().take(len as usize) {
            columns.iter_mut().enumerate().for_each(|(bit, ones)| *ones += heap >> bit & 1);
        }
        let lost = columns.iter().all(|ones| ones % (k + 1) == 0);
        writeln!(out, "{}", if lost { "Second" } else { "First" }).unwrap();
    }
}
