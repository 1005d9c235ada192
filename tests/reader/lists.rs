//! Lists as people type them.

use std::cell::RefCell;
use std::io::{self, Read, Write};

use crate::contest::{Answers, Feed, answering};
use crate::input::{self, Error, Item, Lines, Origin};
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
        ("[12,120,240,]", &[12, 120, 240]),
        ("[1, 200, 1,5]", &[1, 200, 1, 5]),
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
        ("[1,200, 1,500]", "write 1200 for one number, and the same gap between all"),
        ("[5, 1,200]", "write 1200 for one"),
        ("(1,200,\n5)", "write 1200 for one"),
        ("{1\u{a0}200 1\u{a0}500}", "write 1200 for one"),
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

/// Each line's number and list, and the line of the fault, if there is one.
fn echo(source: impl Read) -> (String, Option<u64>) {
    let (mut lines, mut out) = (Lines::new(input::decode(source)), String::new());
    loop {
        match lines.next_list() {
            Ok(Some((line, list))) => out += &format!("{line}{list:?} "),
            Ok(None) => return (out, None),
            Err(Error::Fault(fault)) => return (out, Some(fault.place.line)),
            Err(other) => panic!("{other}"),
        }
    }
}

#[test]
fn each_line_is_a_list_of_its_own() {
    let text = b"\xef\xbb\xbf2\n12 24\r\n\r\n \t\n[12,120]\r[]\n3, 4,\n0";
    assert_eq!(echo(&text[..]), ("1[2] 2[12, 24] 5[12, 120] 6[] 7[3, 4] 8[0] ".into(), None));
    assert_eq!(echo(&b""[..]), (String::new(), None));
}

#[test]
fn a_bad_line_is_named() {
    for bad in ["[3\n4]", "[3\r\n4]", "12,120\n", "3 4,5", "x", "07", ",", "[3] 4"] {
        let text = format!("1 2\r\n\r\n{bad}");
        assert_eq!(echo(text.as_bytes()), ("1[1, 2] ".into(), Some(3)), "{bad:?}");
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
    let answer = |source: &mut dyn Read, out: &RefCell<Answers<Counter>>| {
        let mut lines = Lines::new(source);
        while lines.next_list().unwrap().is_some() {
            out.borrow_mut().write_all(b".").unwrap();
        }
    };
    answering(source, Feed::Pipe, Counter(&written), answer).unwrap();
    assert_eq!(written.into_inner(), 3);
}

/// The lexer's short cut for a number needs more bytes at hand than these small reads give.
#[test]
fn a_list_is_read_alike_in_large_reads_and_small_ones() {
    let edges = ["18446744073709551615", "18446744073709551616", "99999999999999999999"];
    let lengths = (1..=22).flat_map(|len| ["9".repeat(len), format!("{:0len$}", 1)]);
    for number in lengths.chain(edges.map(String::from)).chain(["0".into(), String::new()]) {
        for after in [" ", "\t", "\r\n", "\n", ",", "]", ";", "x", "５", "\u{a0}", "\x1a"] {
            let text = format!("[{number}{after}7 8]{:30}", "");
            let read = |size| {
                let source = Trickle(text.as_bytes(), size);
                format!("{:?}", input::list(source, Item::Number, Origin::Stream))
            };
            assert_eq!(read(usize::MAX), read(1), "{text:?}");
        }
    }
}
