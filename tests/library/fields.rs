//! How `canon` splits a line into labels.

use crate::{agreement, oracle, strategies};
use cubetab::{Canonicalizer, Cause, Error, Layout};
use proptest::prelude::*;
use proptest::{array, collection, sample};
use std::io::{self, Read};

fn canon(input: &str) -> Result<String, String> {
    match agreement::canon(Layout::LRUFDB, input.as_bytes()) {
        (output, None) => Ok(String::from_utf8(output).unwrap()),
        (_, Some(error)) => Err(error.to_string()),
    }
}

/// What the oracle makes of these labels, as `canon` writes it.
fn cube(labels: [&str; 6]) -> String {
    let written = |label: &str| match label.contains([' ', ',', ';']) {
        true => format!("\"{label}\""),
        false => label.into(),
    };
    oracle::canonical(labels, "LRUFDB").map(written).join(" ") + "\n"
}

#[test]
fn what_is_plainly_six_labels_is_read_as_those() {
    let padding = ",".repeat(100_000);
    let spaces = " ".repeat(100_000);
    for line in [
        "a,\tb,\tc,\td,\te,\tf",
        "a,\tb,\tc,\td,\te,\tf,\t",
        "a;\t\tb; c;\td;\te;\tf",
        "a\t,b\t,c\t,d\t,e\t,f",
        "a\t\tb\tc\t\t\td \t e\tf",
        "\ta\tb\tc\td\te\tf\t\t",
        "\ta,b,c,d,e,f\t",
        "\ta b c d e f\t",
        "a b c d e f,,",
        "a b c d e f;",
        "a,b,c,d,e,f,,,",
        "a,b,c,d,e,f,\"\",\"\"",
        "a,b,c,d,e,f;;;",
        ",,a,b,c,d,e,f",
        "a，b,c、d،e, f",
        &format!("a,b,c,d,e,f{padding}"),
        &format!("a{spaces},b,c,d,e,f"),
    ] {
        let expected = cube(["a", "b", "c", "d", "e", "f"]);
        assert_eq!(canon(line), Ok(expected), "{line:.40}");
    }
}

#[test]
fn a_weaker_delimiter_belongs_to_its_label() {
    for (line, labels) in [
        ("0,5;1;1,5;2;2,5;3", ["0,5", "1", "1,5", "2", "2,5", "3"]),
        ("0,5;\t1;\t2;\t3;\t4;\t5", ["0,5", "1", "2", "3", "4", "5"]),
        ("a;b\tc, d\te\tf\tg\th", ["a;b", "c, d", "e", "f", "g", "h"]),
        (",5;,;a,;b;c;d", [",5", ",", "a,", "b", "c", "d"]),
        ("\"a,\"\tb\tc\td\te\tf", ["a,", "b", "c", "d", "e", "f"]),
        ("\"a;b\",c,d,e,f,g", ["a;b", "c", "d", "e", "f", "g"]),
    ] {
        assert_eq!(canon(line), Ok(cube(labels)), "{line}");
    }
}

#[test]
fn any_other_row_is_refused_with_its_cause() {
    #[rustfmt::skip]
    let rows = [
        ("light blue,red,green,white,black", "1:33: found 5 fields in a line split at commas"),
        ("0,5;1;2;3;4", "1:12: found 5 fields in a line split at semicolons"),
        ("light blue\tred\tgreen\twhite\tblack", "1:33: found 5 fields in a line split at tabs"),
        ("a b c, d e f", "1:13: found 2 fields in a line split at commas"),
        ("a,b;c,d;e,f", "1:12: found 3 fields in a line split at semicolons"),
        ("a,b,c,d,e,f,g h", "1:13: found \"g h\", expected the end of the line after 6"),
        ("a,,b,c,d,e,f", "1:3: found an empty field"),
        ("a，，c，d，e，f", "1:3: found an empty field"),
        ("light blue\t\tc\td\te\tf", "1:12: found an empty field"),
        ("yellow,,,,,", "1:8: found an empty field"),
        ("a,\tb,\tc,\td,\te\tf", "1:1: found \"a,\" in a line split at tabs, expected quotes"),
        ("a;b;c;d;e;f,,", "1:11: found \"f,,\" in a line split at semicolons, expected quotes"),
    ];
    for (line, said) in rows {
        let error = canon(line).unwrap_err();
        assert!(error.starts_with(said), "{line}: {error}");
    }
    let long = format!("a{}b;c;d;e;f;g", ",".repeat(1000));
    assert!(canon(&long).unwrap_err().contains("at most 256 bytes"));
}

#[test]
fn a_line_of_over_64_kib_is_an_error() {
    for unit in ["a ", "a,", ",;"] {
        let start = unit.repeat(50_000);
        // Reading must stop at the limit, since the spaces after it never end.
        let endless = start.as_bytes().chain(io::repeat(b' '));
        let result = Canonicalizer::new().canonicalize(b"x".chain(endless), io::sink());
        assert!(matches!(result, Err(Error::Input(error)) if error.cause() == Cause::Limit));
    }
}

#[test]
fn a_list_is_refused_for_its_brackets() {
    for list in [
        "[1, 2, 6, 4, 5, 3]",
        "[1,2,6,4,5,3],",
        "{1, 2, 6, 4, 5, 3}",
        "('a', 'b', 'c', 'd', 'e', 'f')",
        "(np.int64(1), np.int64(2), np.int64(6), np.int64(4), np.int64(5), np.int64(3))",
        "[1 2 6 4 5 3]",
        "[[1 2 6 4 5 3]",
        " [4 3 6 2 5 1]]",
        "[ 1  2  6  4  5 30]",
        "array([1, 2, 6, 4, 5, 3])",
        "[ 1, 2, 6, 4, 5, 3 ]",
        r#"["a","b","c","d","e","f"]"#,
        r#"[ "a", "b", "c", "d", "e", "f" ]"#,
    ] {
        for (before, line) in [("", "1:"), ("aaaaaa\n", "2:")] {
            let error = canon(&format!("{before}{list}")).unwrap_err();
            assert!(error.starts_with(line), "{list}: {error}");
            assert!(error.contains("remove the brackets"), "{list}: {error}");
        }
    }
}

#[test]
fn other_brackets_belong_to_their_labels() {
    for line in [
        "[ a b c d ]",
        "(,a,b,c,d,e)",
        "(a,b,c,d,e,)",
        "(a) b c d e (f)",
        "(a b) c d (e f)",
        "[a b c d e f)",
        "a) b c d e (f",
        r#""[a" b c d e f]"#,
        r#"[a,b,c,d,e,"f]""#,
    ] {
        let unquoted = line.replace('"', "");
        let labels = Vec::from_iter(unquoted.split([' ', ',']));
        let form = canon(line).unwrap().replace('"', "");
        assert_eq!(form, cube(labels.try_into().unwrap()), "{line}");
    }
    let joined = oracle::text(&oracle::canonical(*b"(abcd)", "LRUFDB"));
    assert_eq!(canon("(abcd)"), Ok(joined + "\n"));
    // Turned, this cube would look like a list.
    assert_eq!(canon("a (a a a b) a").unwrap(), "\"(a\" a a a a b)\n");
}

proptest! {
    #![proptest_config(strategies::seeded(2000))]

    #[test]
    fn a_cube_with_brackets_reads_back(labels in array::uniform6(r"[(\[]?[ab]( c)?[)\]]?|[()]")) {
        let labels = labels.each_ref().map(String::as_str);
        // `canon` here also checks that the output reads back.
        let form = canon(&format!("\"{}\"", labels.join("\",\""))).unwrap();
        prop_assert_eq!(form.replace('"', ""), cube(labels).replace('"', ""));
    }

    #[test]
    fn a_spreadsheets_row_is_a_cube_only_if_it_has_six_labels(
        labels in collection::vec("[a-c0-2é红]{1,6}(( |,|, )[a-c0-2]{1,3}){0,2}", 5..=7),
        delimiter in sample::select(&b",;\t"[..]),
        quotes in sample::select(&[csv::QuoteStyle::Necessary, csv::QuoteStyle::Always][..]),
        empty_cells in 0..3_usize,
    ) {
        let mut writer = csv::WriterBuilder::new()
            .delimiter(delimiter)
            .quote_style(quotes)
            .terminator(csv::Terminator::CRLF)
            .from_writer(Vec::new());
        let labels = Vec::from_iter(labels.iter().map(String::as_str));
        writer.write_record([labels.clone(), vec![""; empty_cells]].concat()).unwrap();
        let row = String::from_utf8(writer.into_inner().unwrap()).unwrap();
        // `canon` here also checks that the output reads back.
        prop_assert_eq!(canon(&row).ok(), labels.try_into().ok().map(cube), "{}", row);
    }
}
