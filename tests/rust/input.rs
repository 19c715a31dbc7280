//! Input as people write it, through the real binary.

use proptest::prelude::*;
use three_jugs::internals::parse;

use crate::harness::{jugs, jugs_with_input, seeded};

const ANSWER: &str = "1 2 8 9 10\n";

#[test]
fn every_spelling_of_a_puzzle_gives_its_answer() {
    for text in [
        "8 9 10",
        "8,9,10\n",
        "8;9;10",
        "8\t9\t10",
        "  8   9  10  ",
        "8, 9, 10",
        "(8, 9, 10)",
        "[8,9,10]",
        "A=8 B=9 C=10",
        "c=10, a=8, b=9",
        "A = 8; B = 9; C = 10",
        "A:8 B:9 C:10",
        "A=8,B=9,C=10",
        "\"8\",\"9\",\"10\"",
        "\"8\",9,10",
        "8,9,\"10\"",
        "\"8 9 10\"",
        "8.0 9.00 10.0",
        "８　９　１０",
        "8\u{a0}9\u{202f}10",
        "8\n9\n10\n",
        "B=9\nC=10\nA=8",
        "A,8\nB,9\nC,10",
        "8 9 10\r\n",
        "8\r9\r10\r",
        "\u{feff}8 9 10",
        "\n,,\n8,9,10,,\n;;\n",
        "# puzzles\n8 9 10 # the sample",
        "Baekjoon 2251\n8 9 10",
        "물통 문제\n8 9 10",
        "sep=;\nA;B;C\n8;9;10",
        "C,A,B\n10,8,9",
        "My jugs,,\n\"b\",\"c\",\"a\"\n9,10,8",
        "Jug C\tJug B\tJug A\n10\t9\t8",
        "C B A\nA=8 B=9 C=10",
        "+8 09 10",
        "8E+00 9e0 1.00E+01",
        "80e-1 0.9E1 10^1",
        "C,A,B,note\n10,8,9,",
        "A,B,C,note\n8,9,10,the judge's sample, 2 lines",
        "name;C;B;A\nKim;10;9;8",
        "no.,why,A,B,C\n1,\"easy, and small\",8,9,10\n,,,,",
        "JugC,JugA,JugB\n10,8,9",
        "C물통 A물통 B물통\n10 8 9",
        "Jugs A, B and C\n8 9 10",
    ] {
        assert_eq!(jugs_with_input("", text).result(), ANSWER, "{text:?}");
        assert_eq!(parse::three_jugs(text).unwrap().capacities(), [8, 9, 10], "{text:?}");
    }
    assert_eq!(jugs("C=10 A=8 B=9").result(), ANSWER);
    assert_eq!(jugs("1 10^15 1e15 --count").result(), "1000000000000001\n");
    assert_eq!(jugs("8,9,10").result(), ANSWER);
    assert_eq!(jugs_with_input("", "1,200,200\n").result(), jugs("1 200 200").result());
}

#[test]
fn a_header_is_followed_and_a_sentence_is_not() {
    for text in [
        "Start with C full, A empty, B empty\n8 9 10",
        "What can C hold, given A, B?\n8,9,10",
        "C는 가득 차 있고 A와 B는 비어 있다\n8 9 10",
        "Pour from A, then B, then C, at will\n8 9 10",
        "Jug C   Jug A   Jug B\n10 8 9",
        "Jug C Jug A Jug B\n10 8 9",
        "Krug C;Krug A;Krug B\n10;8;9",
        "Capacity of C (full),jugA,B물통\n10,8,9",
        "C,A,B,Amounts in C\n10,8,9,",
        "Final A,Final B,Final C,C,A,B\n1,2,7,10,8,9",
        "id,Small A,Middle B,Large C\n1,8,9,10",
        ",C,A,B\n0,10,8,9",
        "A,B,C,note\n8 9 10",
    ] {
        assert_eq!(jugs_with_input("", text).result(), ANSWER, "{text:?}");
    }
}

#[test]
fn a_line_that_may_be_a_header_is_refused_by_name() {
    for line in [
        "C full, A empty, B empty",
        "Order: C, A, B",
        "Capacities C A B",
        "C A B note",
        "The columns are C, A and B.",
        "Full C,Jug A,Jug B,What can C hold?",
    ] {
        let ran = jugs_with_input("", format!("{line}\n10 8 9"));
        ran.is_refusal(&format!("line 1: \"{line}\": ambiguous"));
        ran.is_refusal("put # before a title");
    }
}

#[test]
fn no_row_vanishes_or_slips_by_a_column() {
    for text in [
        "name,A,B,C\nTeam #1,8,9,10",
        "id,A,B,C\n#1,8,9,10",
        "id,A,B,C\n#SPILL!,8,9,10",
        "id,A,B,C\n# 1,2,3,4\n#old\n2,8,9,10 # easy, and small",
        "A,B,C,note\n#1,2,3,old\n8,9,10,see #2",
        "#A,B,C\n####\n#TODO, later\n8,9,10",
    ] {
        assert_eq!(jugs_with_input("", text).result(), ANSWER, "{text:?}");
    }
    for (text, cause) in [
        ("id,A,B,C\n2,3,5", "shorter than its header"),
        ("id,A,B,C\n2 3 5\n", "shorter than its header"),
        ("name,A,B,C\nKim,8\nLee,8,9,10", "shorter than its header"),
        ("id,A,B,C\n#1,8,9", "shorter than its header"),
        ("id,A,B,C\n1,1,200,9,10", "longer than its header"),
        ("id,A,B,C\n1,,,\n2,8,9,10", "too few"),
        ("id,A,B,C\n1,8,,\n2,9,,\n3,10,,", "too few"),
        ("id,A,B,C\n1,#8,9,10", "a word"),
    ] {
        jugs_with_input("", text).is_refusal(cause);
    }
    for cell in ["#SPILL!", "#CALC!", "#WERT!", "#¡VALOR!", "#NV", "#GETTING_DATA", "#####"] {
        jugs_with_input("", format!("{cell},9,10\n8,9,10")).is_refusal(&format!("\"{cell}\""));
    }
}

#[test]
fn a_quoted_cell_may_hold_line_breaks_delimiters_and_quotes() {
    for text in [
        "\"Jug C\n(litres)\",\"Jug A\n(litres)\",\"Jug B\n(litres)\"\n10,8,9",
        "A,B,C,tried\n8,9,10,\"0,0,10\n8 1 1\n\n# 1\n8,2,1\"",
        "note,C,A,B\n\"a \"\"tall\"\",\n3,5,8 \"\"\",10,8,9",
        "name,A,B,C\n'tis a 5\" jug,8,9,10",
        "name,A,B,C\n好，3,8,9,10",
        "\"Two lines\nof title\",,\n8,9,10",
        "# one,\"quote\n8,9,10 # and,\"another",
    ] {
        for delimiter in [",", ";", "\t"] {
            for ending in ["\n", "\r\n", "\r"] {
                let text = text.replace(',', delimiter).replace('\n', ending);
                assert_eq!(jugs_with_input("", &text).result(), ANSWER, "{text:?}");
                assert_eq!(parse::three_jugs(&text).unwrap().capacities(), [8, 9, 10], "{text:?}");
            }
        }
    }
    let tried = "A,B,C,tried\n8,9,10,\"0,0,10\n8,1,1\n8,2,1\"\n3,5,8,ok\n";
    assert_eq!(jugs_with_input("", tried).result(), "1 2 8 9 10\n3 4 5 6 7 8\n");
}

#[test]
fn a_stray_quote_hides_no_rows() {
    for below in ["3,5,8,ok\n", "3,5,8,\"ok\"\n", &"3,5,8,ok\n".repeat(200_000)] {
        let ran = jugs_with_input("", format!("A,B,C,note\n8,9,10,\"tall\n{below}"));
        ran.is_refusal("line 2: \"8,9,10,\"tall 3,5,8");
        ran.is_refusal("none closes it");
    }
}

#[test]
fn under_a_header_every_row_is_answered_or_named() {
    for (text, cause) in [
        ("name,A,B,C\nKim,,,\nLee,8,9,10", "line 2: \"Kim,,,\": too few"),
        ("name,A,B,C\n\"Kim\nMin\",,,\nLee,8,9,10", "line 2: \"\"Kim Min\",,,\": too few"),
        ("name,A,B,C\nKim,a,b,c\nLee,8,9,10", "line 2: \"a\": a word"),
        ("A,B,C\nNA,NA,NA\n8,9,10", "line 2: \"NA\": a word"),
        ("A B C\nabsent\n8 9 10", "line 2: \"absent\": a word"),
        ("A,B,C\n8,,\n9,,\n10,,", "line 2: \"8,,\": too few"),
        ("id,A,B,C\n1,\"1,200\",9,10", "line 2: \"1,200\": ambiguous"),
        ("id,A,B,C,note\n1,1,200,9,10,easy", "longer than its header"),
    ] {
        jugs_with_input("", text).is_refusal(cause);
    }
}

#[test]
fn a_row_of_totals_is_no_puzzle() {
    let below = |row| jugs_with_input("", format!("name,A,B,C\nx,8,9,10\ny,3,5,8\n{row}"));
    for row in ["Total,11,14,18", "GRAND TOTAL:,11,14,18", "합계,11,14,18"] {
        let ran = below(row);
        assert_eq!((ran.status, ran.out.lines().count()), (2, 2), "{row}");
        assert!(ran.err.contains(&format!("line 4: \"{row}\": this is the total")), "{}", ran.err);
    }
    for row in ["z,11,14,18", "Total,11,14,19"] {
        assert_eq!(below(row).result().lines().count(), 3, "{row}");
    }
}

#[test]
fn a_number_sign_may_head_a_column() {
    for text in [
        "#,A,B,C\n1,8,9,10",
        "\"#\";\"C\";\"A\";\"B\"\n1;10;8;9",
        "C,Team #,A,B\n10,1,8,9",
        "# A B C\n8 9 10",
        "# C A B\n8 9 10",
        "#,,\n#, C, or A, B\n8,9,10",
    ] {
        assert_eq!(jugs_with_input("", text).result(), ANSWER, "{text:?}");
    }
}

#[test]
fn digits_grouped_by_a_space_are_named_as_the_cause() {
    for text in ["1 000", "1\u{202f}000", "1 050", "1 500 000", "8 9 1 000"] {
        assert_eq!(parse::capacity(text).unwrap_err().cause, parse::Cause::AmbiguousNumber);
        jugs(text).is_refusal("digit groups");
        jugs_with_input("", text).is_refusal("digit groups");
    }
    jugs("solve 3 1 000 --any 2").is_refusal("digit groups");
    jugs("1 0 5").is_refusal("cannot be 0");
    assert_eq!(jugs("8 009 010").result(), ANSWER);
}

#[test]
fn a_typed_exponent_is_exact() {
    for (text, amount) in [("1.25e3", 1250), ("1.25E3", 1250), ("2.125e14", 212_500_000_000_000)] {
        assert_eq!(parse::capacity(text), Ok(amount));
    }
    assert_eq!(parse::capacity(&format!("8{}e-120", "0".repeat(120))), Ok(8));
    jugs("1.25E+03 9 10").is_refusal("write all the digits");
}

#[test]
fn markdown_fences_are_skipped() {
    for text in [
        "```\n8 9 10\n```\n",
        "Try:\n```csv\nC,A,B\n10,8,9\n```",
        "~~~\n8 9 10\n~~~",
        "`8 9 10`",
        "```8 9 10```",
    ] {
        assert_eq!(jugs_with_input("", text).result(), ANSWER, "{text:?}");
        assert_eq!(parse::three_jugs(text).unwrap().capacities(), [8, 9, 10], "{text:?}");
    }
}

#[test]
fn utf_16_is_known_by_its_byte_order_mark() {
    for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let saved = |text: &str| text.encode_utf16().flat_map(to_bytes).collect::<Vec<u8>>();
        assert_eq!(jugs_with_input("", saved("\u{feff}제목\r\n8 9 10\r\n")).result(), ANSWER);
        jugs_with_input("", saved("8 9 10")).is_refusal("line 1");
    }
}

#[test]
fn bad_input_is_quoted_and_its_cause_named() {
    for (text, cause) in [
        ("0 9 10", "\"0\": a capacity cannot be 0"),
        ("8 -1 10", "\"-1\": a negative"),
        ("8 −1 10", "negative"),
        ("8 1.5 10", "\"1.5\": a fraction"),
        ("8 1/2 10", "fraction"),
        ("8 abc 10", "\"abc\": a word"),
        ("abc 9 10", "\"abc\": a word"),
        ("8 1e 10", "a word"),
        ("8 2^3 10", "a word"),
        ("8 15e-1 10", "fraction"),
        ("8 10^16 10", "too large"),
        ("8 1e999999 10", "too large"),
        ("8 1.23457E+14 10", "write all the digits"),
        ("#DIV/0!,9,10\n8,9,10", "\"#DIV/0!\": a word"),
        ("8 9", "\"8 9\": too few"),
        ("8 9\n10", "line 1: \"8 9\": too few"),
        ("1\n8 9 10", "line 1: \"1\": too few"),
        ("8\n9", "too few"),
        ("8 9 10 11", "too many"),
        ("8 9 1000000000000001", "the limit for a capacity is 10^15"),
        ("8 9 123456789012345678901234567890", "too large"),
        ("", "no puzzle"),
        ("# nothing\n\n", "no puzzle"),
        ("hello", "\"hello\": no puzzle"),
        ("A=0\n8 9 10", "cannot be 0"),
        ("A=8 A=9 C=10", "ambiguous"),
        ("A=8 9 10", "ambiguous"),
        ("A=8 B=9 D=10", "ambiguous"),
        ("A,A,B\n8,9,10", "ambiguous"),
        ("A,B,C,note\n8,9,x,10", "a word"),
        ("A,B,C,note\n8,,9,10", "too few"),
        ("8,5;9", "ambiguous"),
        ("1,200 5", "ambiguous"),
        ("1 200;5", "ambiguous"),
        ("\"1,200\",\"5\"", "ambiguous"),
        ("1,050,200", "ambiguous"),
        ("1.000 9 10", "ambiguous"),
        ("8,,9,10", "ambiguous"),
    ] {
        jugs_with_input("", text).is_refusal(cause);
    }
    jugs("8 -1 10").is_refusal("negative");
    jugs("abc").is_refusal("a word");
}

#[test]
fn words_in_a_legacy_encoding_do_not_change_the_answer() {
    for text in [
        "물통 문제\r\n8 9 10 # 쉬운 문제\r\n",
        "짜장면과 물통\n# 주석\n8 9 10",
        "물통C,물통A,물통B,비고\r\n10,8,9,쉬운 문제\r\n",
        "이름,C 용량,A 용량,B 용량\n김,10,8,9",
        "C물통 A물통 B물통\n10 8 9",
    ] {
        let (bytes, ..) = encoding_rs::EUC_KR.encode(text);
        assert_eq!(jugs_with_input("", bytes).result(), ANSWER, "{text}");
    }
    for windows_1252 in [&b"\xdcbung: Kr\xfcge\n8 9 10"[..], b"Jug\xa0C;Jug\xa0A;Jug\xa0B\n10;8;9"]
    {
        assert_eq!(jugs_with_input("", windows_1252).result(), ANSWER);
    }
    jugs_with_input("", b"8\xa09\xa010\n1 1 1").is_refusal("line 1");
}

#[test]
fn a_bad_line_ends_the_run_after_the_answers_before_it() {
    let ran = jugs_with_input("", "8 9 10\r\n\r\n1 1 1\r\ntitle\r\n2 5 10\r\n");
    assert_eq!((ran.status, ran.out.as_str()), (2, "1 2 8 9 10\n0 1\n"));
    assert!(ran.err.contains("line 4: \"title\""), "{}", ran.err);
}

#[test]
fn quotes_are_short_and_harmless() {
    let ran = jugs_with_input("", format!("8 9 \x1b[2J{}", "é".repeat(500)));
    assert!(!ran.err.contains('\x1b'));
    let long = jugs_with_input("", format!("8 9 {}", "é".repeat(500)));
    assert_eq!(long.err.split('"').nth(1).unwrap().chars().count(), 80);
}

proptest! {
    #![proptest_config(seeded(20_000))]

    #[test]
    fn any_text_gives_a_puzzle_of_its_own_numbers_or_an_error(text in "[0-9]{0,2}([ ,;=\"(\\n#.\\-abcD８é]{1,2}[0-9]{0,3}){0,5}") {
        if let Ok(jugs) = parse::three_jugs(&text) {
            let digits = text.replace('８', "8");
            prop_assert!(jugs.capacities().iter().all(|capacity| digits.contains(&capacity.to_string())));
        }
    }
}
