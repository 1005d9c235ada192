//! Lists as people type them.

use nimsolve::input::{self, Item, Origin};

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
        ("3\n5 10", &[3, 5, 10]),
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
