//! A Moore judge file read naively, with the whole text in memory, and the same file read by the
//! binary's reader. The tests and the fuzzer hold one to the other.

use std::io::{self, Read};
use std::num::NonZero;

use fearless_simd::Level;
use nimsolve::moore::Rules;

use crate::contest::JudgeError;
use crate::contest::cases::Cases;
use crate::input::{Error, Numbers};

/// The whole cases, each as k and then its heaps, and the line and column of the fault, if any.
pub type Reading = (Vec<Vec<u64>>, Option<(u64, u64)>);

struct Word {
    text: String,
    place: (u64, u64),
}

impl Word {
    fn value(&self) -> Option<u64> {
        let ascii = |c| {
            "０１２３４５６７８９＋".chars().zip("0123456789+".chars()).find(|pair| pair.0 == c)
        };
        self.text
            .chars()
            .map(|c| ascii(c).map_or(c, |pair| pair.1))
            .collect::<String>()
            .parse()
            .ok()
    }
}

/// The words, and last an empty one for the end of the text.
fn words(bytes: &[u8]) -> Vec<Word> {
    let is_ending = |tail: &[u8]| tail.iter().all(|byte| b"\x1a \t\r\n\x0c".contains(byte));
    let end = (bytes.len().saturating_sub(128)..bytes.len())
        .find(|&at| bytes[at] == 0x1a && is_ending(&bytes[at..]));
    let text = String::from_utf8_lossy(&bytes[..end.unwrap_or(bytes.len())])
        .replace("\r\n", "\n")
        .replace('\r', "\n");
    let (mut words, mut place, mut open) = (Vec::<Word>::new(), (1, 1), false);
    for c in text.chars() {
        let separates = c.is_whitespace() || ",;[]{}()，；［］｛｝（）、､".contains(c);
        match words.last_mut() {
            _ if separates => {}
            Some(word) if open => word.text.push(c),
            _ => words.push(Word { text: c.into(), place }),
        }
        open = !separates;
        place = if c == '\n' { (place.0 + 1, 1) } else { (place.0, place.1 + 1) };
    }
    words.push(Word { text: String::new(), place });
    words
}

/// With a `k`, the cases have none of their own.
pub fn naive(bytes: &[u8], k: Option<u64>) -> Reading {
    let mut cases = Vec::new();
    let fault = naive_cases(&words(bytes), k, &mut cases).err();
    (cases, fault)
}

fn naive_cases(
    words: &[Word],
    k: Option<u64>,
    cases: &mut Vec<Vec<u64>>,
) -> Result<(), (u64, u64)> {
    let last_on_line =
        |i: usize| words[i + 1].text.is_empty() || words[i + 1].place.0 > words[i].place.0;
    let number = |i: usize| words[i].value().ok_or(words[i].place);
    let mut at = 0;
    while words[at].text.starts_with(|c: char| c.is_alphabetic() || c == '#') {
        at += (at..).take_while(|&i| !last_on_line(i)).count() + 1;
    }
    if at > 0 && (words[at].text.is_empty() || number(at).is_ok() && !last_on_line(at)) {
        return Err(words[0].place);
    }
    let (total, one_line) = (number(at)?, !last_on_line(at));
    // Whether the cases are a line each, once one with heaps has shown that.
    let mut a_line_each = None;
    let next = |at: &mut usize, same_line: bool| {
        if same_line && last_on_line(*at) {
            return Err(words[*at].place);
        }
        *at += 1;
        number(*at)
    };
    let ends_line = |at: usize| if last_on_line(at) { Ok(()) } else { Err(words[at + 1].place) };
    for _ in 0..total {
        let len = next(&mut at, one_line)?;
        let mut case = vec![k.map_or_else(|| next(&mut at, true), Ok)?];
        if case[0] == 0 {
            return Err(words[at].place);
        }
        let same_line = one_line || len > 0 && *a_line_each.get_or_insert(!last_on_line(at));
        if !same_line {
            ends_line(at)?;
        }
        for _ in 0..len {
            case.push(next(&mut at, same_line)?);
        }
        if !one_line {
            ends_line(at)?;
        }
        cases.push(case);
    }
    if words[at + 1].text.is_empty() { Ok(()) } else { Err(words[at + 1].place) }
}

/// Gives at most so many bytes a read.
pub struct Trickle<'a>(pub &'a [u8], pub usize);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let len = buffer.len().min(self.1);
        self.0.read(&mut buffer[..len])
    }
}

/// The reader's own choice, and then each vector level that this machine has.
pub fn levels() -> Vec<Option<Level>> {
    let mut levels = vec![None, Some(Level::new()), Some(Level::baseline())];
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    {
        use fearless_simd::Simd;
        levels.extend(Level::new().as_avx2().map(|simd| Some(simd.level())));
        levels.extend(Level::new().as_sse4_2().map(|simd| Some(simd.level())));
    }
    levels.dedup_by_key(|level| format!("{level:?}"));
    levels
}

pub fn fast(source: impl Read, k: Option<u64>, level: Option<Level>) -> Reading {
    let (mut cases, mut held) = (Vec::new(), Vec::new());
    let read = || {
        let rules = Rules::new(NonZero::<u64>::MIN);
        let mut file = Cases::open(Numbers::new(source, level), rules, k.and_then(NonZero::new))?;
        while let Some(case) = file.next_case()? {
            cases.push([&[case.rules.k.get()], file.hold(case, &mut held)?].concat());
        }
        file.close(false)
    };
    let fault = read().err().map(|error| match error {
        JudgeError::Input(Error::Fault(fault)) | JudgeError::Misfit(Error::Fault(fault)) => {
            (fault.place.line, fault.place.column)
        }
        other => panic!("{other:?}"),
    });
    (cases, fault)
}
