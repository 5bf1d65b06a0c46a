//! Exact-cover problems as DLX text, as matrices and as lists of sets.

use pavane::cover::{DlxText, Format, Solver};
use pavane::encode::Encoding;
use pavane::{CandidateGrid, Rule, Rules};

/// The options, as their items' numbers and their cost; or the refusal.
fn read(text: impl AsRef<[u8]>, format: Option<Format>) -> String {
    let text = match DlxText::read_as(text.as_ref(), format) {
        Ok(text) => text,
        Err(error) => return error.to_string(),
    };
    let problem = text.model().problem();
    let option = |option| {
        let items: String = problem.option(option).map(|it| it.to_string()).collect();
        format!("{items}${}", problem.cost(option))
    };
    let options: Vec<String> = (0..problem.option_count()).map(option).collect();
    options.join(" ")
}

#[test]
fn one_problem_reads_the_same_in_every_dress() {
    for text in [
        "a b c\na b\nb c\nc\n",
        "1,1,0\n0,1,1\n0,0,1\n",
        "1 1 0\n0 1 1\n0 0 1",
        "110\n011\n001\n",
        "[[1 1 0]\n [0 1 1]\n [0 0 1]]\n",
        "# a,b,c\n1.0e+00,1.0e+00,0.0e+00\n0.0e+00,1.0e+00,1.0e+00\n0.0e+00,0.0e+00,1.0e+00\n",
        ",0,1,2\n0,1,1,0\n1,0,1,1\n2,0,0,1\n",
        "\u{feff}sep=;\r\nname;a;b;c\r\nAda;x;x;\r\nBen;;x;x\r\n;;;\r\nCy;;;x\r\n",
        "a\tb\tc\nTRUE\tTRUE\tFALSE\nFALSE\tTRUE\tTRUE\nFALSE\tFALSE\tTRUE\n",
        "a,b,c,name\n1E+00,1E+00,0E+00,Ada\n0,1,1,Ben\n0,0,1,Cy\n",
        "a,b\nb,c\nc\n",
        "Ada: a b\nBen: b c\nCy: c\n",
        "A = {1, 2}\nB = {2, 3}\nC = {3}\n",
        "name,items\nAda,a;b\nBen,\"b,c\"\nCy,['c']\n",
        "A: Bath, New York\nB: New York, St Ives\nC: St Ives\n",
        "option,item\nAda,a\nBen,b\nAda,b\nBen,c\nCy,c\n",
        "[[1, 1, 0], [0, 1, 1], [0, 0, 1]]",
        r#"[["a", "b"], ["b", "c"], ["c"]]"#,
        r#"{"Ada": [1, 2], "Ben": [2, 3], "Cy": [3]}"#,
        r#"[{"a": 1, "b": 1, "c": 0}, {"a": 0, "b": 1, "c": 1}, {"a": 0, "b": 0, "c": 1}]"#,
        r#"{"columns": ["a", "b", "c"], "index": [0, 1, 2], "data": [[1,1,0], [0,1,1], [0,0,1]]}"#,
        r#"{"universe": [1, 2, 3], "sets": [[1, 2], [2, 3], [3]]}"#,
    ] {
        assert_eq!(read(text, None), "01$0 12$0 2$0", "{text}");
    }
}

#[test]
fn every_format_has_costs() {
    for text in [
        "a b\na |2 b |3\nb |7\n",
        "a,b,cost\n1,1,5\n0,1,7\n",
        "name,cost,items\nAda,5,a b\nBen,7.0,b\n",
        "option,item,cost\nAda,a,5\nAda,b,\nBen,b,7\n",
        r#"{"matrix": [[1, 1], [0, 1]], "costs": [5, 7]}"#,
        r#"{"sets": {"Ada": ["a", "b"], "Ben": ["b"]}, "costs": {"Ben": 7, "Ada": 5}}"#,
        r#"[{"items": ["a", "b"], "cost": 5}, {"items": ["b"], "cost": 7}]"#,
    ] {
        assert_eq!(read(text, None), "01$5 1$7", "{text}");
    }
}

#[test]
fn json_has_all_that_dlx_text_has() {
    let json = DlxText::read_as(&include_bytes!("../../examples/schedule.json")[..], None).unwrap();
    let dlx = "Mon Tue 2|Weekend | van\nMon Weekend van:Ada |150\nTue van:Ada |60\n\
               Tue Weekend van:Ben |140\nWeekend";
    let dlx = DlxText::read(dlx.as_bytes()).unwrap();
    assert_eq!(json.model().problem(), dlx.model().problem());
    assert_eq!(json.model().options()[2..], ["Ben", "Cy"]);
}

#[test]
fn a_format_that_is_given_decides() {
    let (table, json) = ("1,0\n0,1\n", "[[1, 0], [0, 1]]");
    for text in [table, json] {
        assert_eq!(read(text, Some(Format::Matrix)), "0$0 1$0");
        assert_eq!(read(text, Some(Format::Sets)), "01$0 10$0");
    }
    let open = read("name,items\nAda,\"a b\n", Some(Format::Csv));
    assert!(open.starts_with("line 2: a quote is not closed"), "{open}");
    // Names in DLX text may look like a table or JSON.
    assert_eq!(read("1,1 1,2\n1,1\n1,2 1,1\n", None), "0$0 10$0");
    assert_eq!(read("[[a]] {b}\n{b}\n", None), "1$0");
}

#[test]
fn a_fault_or_a_doubt_is_refused_with_its_place_and_cause() {
    for (text, refusal) in [
        ("1,1,0\n0,2,1\n", r#"line 2: "2" in column 2 is not 0 or 1"#),
        ("1,1,0\n0,,1\n", r#"line 2: "" in column 2 is not 0 or 1"#),
        ("1,1,0\n0,1\n", "line 2: 2 columns, but line 1 has 3"),
        ("a,b,cost\n1,1,-5\n", r#"line 2: "-5" is no cost"#),
        ("a,b,cost\n1,1,2.5\n", r#"line 2: "2.5" is no cost"#),
        ("a,b,cost\n1,1,1.000\n", "may have decimals or thousands"),
        ("a b\na |x\n", r#"line 2: "|x" is no cost"#),
        ("Ada,a,b\nBen,b,c\nCy,c,a\n", "first column may hold names"),
        (
            "A: a, b\nB: b c\n",
            r#"line 2: "b c" may be one item or several"#,
        ),
        ("name,A,B\nAda,1,0\nBen,0,2\n", r#"line 3: "2" in column 3"#),
        ("first,second\na,b\nb,c\n", "first row may be a header"),
        ("[[1, 1, 0],\n [0, 1 1]]", "line 2: not JSON at column 8"),
        (r#"{"sets": [["a"]], "cots": [1]}"#, "cots"),
        (r#"{"items": ["a"], "sets": [["a"], ["b"]]}"#, "option 2"),
        (r#"{"a": {"0": 1, "1": 0}}"#, "may be a row or a column"),
    ] {
        let refused = read(text, None);
        assert!(refused.contains(refusal), "{text}: {refused}");
    }
}

#[test]
fn each_byte_beyond_ascii_is_a_colour_of_its_own() {
    let mut text = b"A B | X\n".to_vec();
    for byte in 0x80..=0xff {
        text.extend([b"A X:", &[byte][..], b"\nB X:", &[byte], b"\n"].concat());
    }
    for format in [None, Some(Format::Dlx)] {
        let text = DlxText::read_as(&text[..], format).unwrap();
        let count = Solver::new().count(text.model().problem());
        assert_eq!(count.exact(), Some(128));
        assert_eq!(text.model().options()[10], r"A X:\x85");
    }
}

#[test]
fn a_matrix_reads_back_from_its_text() {
    for rules in [Rules::builder(4), Rules::builder(6).rule(Rule::AntiKing)] {
        let matrix = Encoding::new(&CandidateGrid::new(rules.build().unwrap()));
        let text = DlxText::read(matrix.to_dlx().as_bytes()).unwrap();
        assert_eq!(text.model().problem(), matrix.problem());
    }
}

#[test]
fn the_text_format_names_the_line_and_cause_of_a_fault() {
    for (text, error) in [
        ("A B A", r#"line 1: item "A" is declared twice"#),
        ("| note\n\nA\nA B", r#"line 4: there is no item "B""#),
        ("A\nA A", r#"line 2: item "A" is in the option twice"#),
        (
            "A | X\nA:1",
            r#"line 2: item "A" is primary, so it cannot have a colour"#,
        ),
        (
            "A | 2|X",
            r#"line 1: item "X" is secondary, so it cannot have bounds"#,
        ),
        ("A | X | Y", "line 1: a second `|` among the items"),
        (
            "3:2|A",
            r#"line 1: the upper bound of item "A" must be at least 1, and at least its lower bound"#,
        ),
        (
            "x|A",
            r#"line 1: the bounds in "x|A" are not `b` or `a:b`, with numbers below 2^32"#,
        ),
        (
            "A:1",
            r#"line 1: "A:1" is no item: a name is not empty, and holds no `:` or `|`"#,
        ),
        ("A | X\nA X:", r#"line 2: item "X" has a `:` and no colour"#),
        ("| only a note", "no line of items found"),
    ] {
        assert_eq!(
            DlxText::read(text.as_bytes()).unwrap_err().to_string(),
            error
        );
    }
    let text = DlxText::read(&b"\xef\xbb\xbfA 0:9|B C |X\r\nA\tX:red\r\nX"[..]).unwrap();
    assert_eq!(
        (
            text.dropped_lines(),
            text.model().problem().uncoverable_items()
        ),
        (&[3][..], vec![2])
    );
    assert_eq!(text.model().options()[0], "A X:red");
}
