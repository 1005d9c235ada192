//! Lists as people type them.

use std::cell::RefCell;
use std::io::{self, Read, Write};

use crate::contest::{JudgeError, Subject, each_line};
use crate::input::{self, Item, Origin};
use crate::oracle::reader::Trickle;

fn read(text: &str, origin: Origin) -> Result<Vec<u64>, String> {
    input::list(text.as_bytes(), Item::Number, origin).map_err(|error| error.to_string())
}

#[test]
fn clear_lists_are_read() {
    let spellings = [
        "3 4 5",
        "3,4,5",
        "3, 4 ,5",
        "[3,4,5]",
        "{3, 4, 5}",
        "( 3 4 5 )",
        "[3,4,5,]",
        "3\r\n4\r\n5\r\n",
        "+3 +4 +5",
        "３，４，５",
        "３　４　５",
        "3、4、5",
        "3\u{a0}4\u{a0}5",
        "\t3\t4\t5\n\n",
        "[3,\n4,\n5]",
        "3 4 5\x1a",
        "3 4 5\r\n\x1a",
    ];
    for text in spellings {
        assert_eq!(read(text, Origin::Stream), Ok(vec![3, 4, 5]), "{text:?}");
    }
    for text in ["[12,120]", "12, 120", "12 120", "{12\u{a0}120}"] {
        assert_eq!(read(text, Origin::Stream), Ok(vec![12, 120]), "{text:?}");
    }
    for (text, list) in [
        ("12,120,24", &[12, 120, 24][..]),
        ("1200,120", &[1200, 120]),
        ("5,12,120", &[5, 12, 120]),
        ("0,120", &[0, 120]),
        ("[]", &[]),
        ("0\n", &[0]),
        ("[2\n5 10]", &[2, 5, 10]),
        ("3,\n5,\n\n10\n", &[3, 5, 10]),
        ("\n3 5 10\n\n", &[3, 5, 10]),
        ("2 5 10", &[2, 5, 10]),
        ("18446744073709551615", &[u64::MAX]),
    ] {
        assert_eq!(read(text, Origin::Stream), Ok(list.to_vec()), "{text:?}");
    }
    assert_eq!(read("2\n5\n10", Origin::Typed), Ok(vec![2, 5, 10]));
}

#[test]
fn unclear_lists_are_refused_with_the_cause() {
    for (text, cause) in [
        ("15 000", "leading zero"),
        ("1,000", "leading zero"),
        ("[07]", "leading zero"),
        ("12,120", "write 12120 for one number, and 12 120 or [12,120] for several"),
        ("1,234,567", "write 1234567 for one"),
        ("5, 1,200, 7", "write 1200 for one"),
        ("3 12\u{a0}120", "thousands"),
        ("12\u{202f}120", "thousands"),
        ("１２，１２０", "thousands"),
        ("2\n5 10\n", "judge file"),
        ("3,4 5", "one kind of separator"),
        ("3 4,5", "one kind of separator"),
        ("3;4", "spaces or commas"),
        ("3,,4", "expected a number, found \",\""),
        (",3", "expected a number, found \",\""),
        ("[3 4", "\"]\", found the end"),
        ("[3 4}", "\"]\", found \"}\""),
        ("3 4]", "found \"]\""),
        ("[[3]]", "found \"[\""),
        ("[3] [4]", "nothing after the closing bracket"),
        (" \n", "[] for none"),
        ("-3", "negative"),
        ("2.5", "whole number"),
        ("1e18", "whole number"),
        ("10¹⁸", "whole number"),
        ("abc", "found \"abc\""),
        ("+", "found \"+\""),
        ("1+2", "found \"1+2\""),
        ("18446744073709551616", "2^64-1"),
        ("\u{1b}[2J", "\"\\u{1b}\""),
    ] {
        let message = read(text, Origin::Stream).unwrap_err();
        assert!(message.contains(cause), "{text:?}: {message}");
    }
}

#[test]
fn an_endless_word_gets_a_short_refusal() {
    for byte in [b'9', b'x', 0] {
        let error = input::list(std::io::repeat(byte), Item::Number, Origin::Stream).unwrap_err();
        assert!(error.to_string().len() < 200, "{error}");
    }
}

#[test]
fn several_lines_are_one_list_only_as_a_column_or_in_brackets() {
    for text in ["12 24\n12 36\n", "12,24\r\n12,36", "7\n12 24", "12 24\r7", "7\n8\n9\n12 24"] {
        let message = read(text, Origin::Stream).unwrap_err();
        assert!(["--each", "`judge`", "brackets"].iter().all(|way| message.contains(way)));
    }
    assert!(read("[12,24]\n[12,36]", Origin::Stream).unwrap_err().contains("--each"));
    assert_eq!(read("[12 24\n12 36]", Origin::Stream), Ok(vec![12, 24, 12, 36]));
    assert_eq!(read("12 24\n12 36", Origin::Typed), Ok(vec![12, 24, 12, 36]));
}

#[test]
fn every_typographic_space_may_group_thousands() {
    for space in ('\u{2000}'..='\u{200a}').chain(['\u{a0}', '\u{202f}', '\u{205f}']) {
        let message = read(&format!("12{space}120"), Origin::Typed).unwrap_err();
        assert!(message.contains("write 12120 for one"), "{space:?}: {message}");
        assert_eq!(read(&format!("12{space}24"), Origin::Typed), Ok(vec![12, 24]));
    }
    assert_eq!(read("12\u{3000}120", Origin::Typed), Ok(vec![12, 120]));
}

/// Each line's list as Rust prints it, and the failure. A 99 stands for a position past a limit.
fn echo(source: impl Read) -> (String, Option<JudgeError>) {
    let mut out = Vec::new();
    let result = each_line(input::decode(source), &mut out, |list, out| match list {
        [99] => Err(nimsolve::Error::PastTable.into()),
        _ => Ok(write!(out, "{list:?}")?),
    });
    (String::from_utf8(out).unwrap(), result.err())
}

#[test]
fn each_line_is_a_list_of_its_own() {
    let (out, failure) = echo(&b"\xef\xbb\xbf2\n12 24\r\n\r\n \t\n[12,120]\r[]\n3, 4,\n0"[..]);
    assert_eq!((&*out, failure.is_none()), ("[2][12, 24][12, 120][][3, 4][0]", true));
    assert!(matches!(echo(&b""[..]), (out, None) if out.is_empty()));
}

#[test]
fn a_bad_line_is_named_and_loses_no_answer() {
    for bad in ["[3\n4]", "[3\r\n4]", "12,120\n", "3 4,5", "x", "07", ",", "[3] 4"] {
        let (out, failure) = echo(format!("1 2\r\n\r\n{bad}").as_bytes());
        let Some(JudgeError::Input(input::Error::Fault(fault))) = failure else {
            panic!("{bad:?}")
        };
        assert_eq!((&*out, fault.place.line), ("[1, 2]", 3), "{bad:?}");
    }
    for text in ["1\n\n99", "1\n\n99\n2", "1\r\n\r\n99\r\n"] {
        let (out, failure) = echo(text.as_bytes());
        assert!(
            out == "[1]" && matches!(failure, Some(JudgeError::Limit(Subject::Line(3), _))),
            "{text:?}"
        );
    }
}

#[test]
fn each_answer_is_out_before_the_next_read() {
    /// Gives a line a read, once every earlier line has its byte of output.
    struct Script<'a>(&'a [&'a str], &'a RefCell<usize>, usize);
    impl Read for Script<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            assert_eq!(*self.1.borrow(), self.2);
            self.2 += 1;
            self.0.get(self.2 - 1).unwrap_or(&"").as_bytes().read(buffer)
        }
    }
    struct Counter<'a>(&'a RefCell<usize>);
    impl Write for Counter<'_> {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            *self.0.borrow_mut() += bytes.len();
            Ok(bytes.len())
        }
        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }
    let written = RefCell::new(0);
    let source = input::decode(Script(&["5\n", "6\r", "\n7 8\n"], &written, 0));
    each_line(source, Counter(&written), |_, out| Ok(out.write_all(b".")?)).unwrap();
    assert_eq!(written.into_inner(), 3);
}

/// Long lists go through the kernel, unless they come a few bytes at a time.
#[test]
fn long_lists_are_read_and_refused_as_short_ones_are() {
    let numbers: Vec<u64> = (0..2500).map(|i| (i * i % 997 + 1) << (i % 3 * 25)).collect();
    let words: Vec<_> = numbers.iter().map(u64::to_string).collect();
    let flaws = [
        " ",
        "  ",
        ",",
        ", ",
        "\n",
        " 0",
        " 0 ",
        ",0,",
        ",,",
        ",120",
        ", 5,120, ",
        " 5\u{2009}120 ",
    ];
    for gap in [" ", ",", ", ", "\n", "\r\n", "\t", ",\n    ", ",\n        "] {
        assert_eq!(read(&words.join(gap), Origin::Stream).as_ref(), Ok(&numbers), "{gap:?}");
        for (flaw, at) in flaws.into_iter().zip(2000..) {
            let text = format!("{}{flaw}{}", words[..at].join(gap), words[at..].join(gap));
            for (text, item) in [(format!("[{text}]"), Item::Bound), (text, Item::Number)] {
                let read = |size| {
                    format!(
                        "{:?}",
                        input::list(Trickle(text.as_bytes(), size), item, Origin::Stream)
                    )
                };
                assert!(read(usize::MAX) == read(100), "{gap:?} and {flaw:?}");
            }
        }
    }
}

#[test]
fn lines_like_the_last_are_read_as_any_other() {
    let odd = ["7", "0", "", "7 0", "[7]", "7,", "7, 120", "7,12", "7\t8", " 7", "7 ", "+7 8"];
    let bad = ["07 8", "7 08", "7,120", "7, 8 9", "7 8x", "99"];
    for (gap, end) in [(" ", "\n"), (" ", "\r\n"), (", ", "\n"), (",", "\n"), ("\t", "\r")] {
        let usual: String = (0..1500).map(|i| format!("{i}{gap}{}{gap}5{end}", i % 7)).collect();
        let answers: String = (0..1500).map(|i| format!("[{i}, {}, 5]", i % 7)).collect();
        for line in odd.iter().chain(&bad) {
            let (out, failure) = echo(format!("{usual}{line}{end}{usual}").as_bytes());
            let (alone, _) = echo(line.as_bytes());
            let rest = if odd.contains(line) { &answers } else { "" };
            assert!(out == format!("{answers}{alone}{rest}"), "{gap:?} {end:?} {line:?}");
            let named = failure.map(|failure| match failure {
                JudgeError::Input(input::Error::Fault(fault)) => fault.place.line,
                JudgeError::Limit(Subject::Line(line), _) => line,
                other => panic!("{other:?}"),
            });
            assert_eq!(named, bad.contains(line).then_some(1501));
        }
    }
}
