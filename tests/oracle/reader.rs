//! A Moore judge file read naively, with the whole text in memory, and the library's reader driven
//! over the same layout. The tests and the fuzzer hold one to the other.

use std::io::{self, Read};

use fearless_simd::Level;
use nimsolve::input::{Error, Numbers};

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
    let text = String::from_utf8_lossy(bytes).replace("\r\n", "\n").replace('\r', "\n");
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

pub fn naive(bytes: &[u8]) -> Reading {
    let mut cases = Vec::new();
    let fault = naive_cases(&words(bytes), &mut cases).err();
    (cases, fault)
}

fn naive_cases(words: &[Word], cases: &mut Vec<Vec<u64>>) -> Result<(), (u64, u64)> {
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
    for _ in 0..number(at)? {
        let (start, len) = (at + 1, number(at + 1)?);
        at += 2;
        let mut case = vec![number(at).ok().filter(|&k| k > 0).ok_or(words[at].place)?];
        for _ in 0..len {
            at += 1;
            case.push(number(at)?);
        }
        if words[start].place.0 < words[at].place.0 && !last_on_line(at) {
            return Err(words[at + 1].place);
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

/// The library's own choice, and then each vector level that this machine has.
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

pub fn fast(source: impl Read, level: Option<Level>) -> Reading {
    let (mut numbers, mut cases) = (Numbers::new(source), Vec::new());
    level.into_iter().for_each(|level| numbers.use_kernel(level));
    let mut read = || {
        for _ in 0..numbers.first("")? {
            let len = numbers.next(String::new)?;
            numbers.start_case();
            let mut case = vec![numbers.positive(String::new)?.get()];
            while case.len() as u64 <= len {
                case.extend(numbers.take(len - (case.len() as u64 - 1), String::new)?);
            }
            numbers.end_case(String::new)?;
            cases.push(case);
        }
        numbers.finish(false, "")
    };
    let fault = read().err().map(|error| match error {
        Error::Fault(fault) => (fault.place.line, fault.place.column),
        other => panic!("{other}"),
    });
    (cases, fault)
}
