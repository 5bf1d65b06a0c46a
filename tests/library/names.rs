//! Values that are written by name, and the serde forms of answers.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use pavane::format::{Format, Symbols};
use pavane::generate::Symmetry;
use pavane::logic::{Level, Stage, Technique};
use pavane::render::{PageNumbers, Paper};
use pavane::report::Status;
use pavane::{Count, Engine, Limits, Puzzle, Rule, Rules, Shard, Solver, Verdict};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::json;

use crate::support::puzzles::{EXAMPLE, FOUR_SOLUTIONS, IMPOSSIBLE, SOLUTION};

pub fn assert_serde<T>(value: &T, expected: serde_json::Value)
where
    T: Serialize + DeserializeOwned + PartialEq + Debug,
{
    assert_eq!(serde_json::to_value(value).unwrap(), expected);
    assert_eq!(&serde_json::from_value::<T>(expected).unwrap(), value);
}

fn assert_named<T>(all: &[T])
where
    T: Display + FromStr + Serialize + DeserializeOwned + PartialEq + Debug,
{
    for value in all {
        assert_eq!(value.to_string().parse().ok().as_ref(), Some(value));
        assert_serde(value, json!(value.to_string()));
    }
    assert!("".parse::<T>().is_err() && serde_json::from_str::<T>("\"?\"").is_err());
}

#[test]
fn every_name_parses_back() {
    assert_named(Engine::ALL);
    assert_named(Format::ALL);
    assert_named(Level::ALL);
    assert_named(PageNumbers::ALL);
    assert_named(Paper::ALL);
    assert_named(Rule::ALL);
    assert_named(Stage::ALL);
    assert_named(Status::ALL);
    assert_named(Symbols::ALL);
    assert_named(Symmetry::ALL);
    assert_named(Technique::ALL);
    assert_named(&[Shard::WHOLE, "3/8".parse().unwrap()]);
}

#[test]
fn a_wrong_name_is_quoted_as_text_beside_the_right_ones() {
    assert_eq!(" DLX\n".parse(), Ok(Engine::Dlx));
    let error = |text: &str| text.parse::<Engine>().unwrap_err().to_string();
    assert_eq!(
        error("dl\u{1b}x"),
        r#"there is no engine "dl\u{1b}x"; expected auto or dlx"#
    );
    assert!(error(&"x".repeat(1000)).len() < 100);
    for text in ["0/4", "5/4", "1/0", "1", "1/2/3", "1/99999999999"] {
        assert!(text.parse::<Shard>().is_err(), "{text}");
    }
}

#[test]
fn a_count_keeps_all_its_digits_and_why_it_stopped() {
    let empty = Puzzle::blank(Rules::builder(9).build().unwrap());
    assert_serde(
        &pavane::count(&empty),
        json!({"found": "6670903752021072936960", "stopped": null}),
    );
    assert_serde(
        &Solver::new().count_up_to(&empty, 3),
        json!({"found": "3", "stopped": "enough"}),
    );
    assert_serde(
        &Solver::new().limits(Limits::new().work(0)).count(&empty),
        json!({"found": "0", "stopped": "out-of-work"}),
    );
    assert!(serde_json::from_value::<Count>(json!({"found": "-1"})).is_err());
}

#[test]
fn a_verdict_keeps_its_solutions() {
    let check = |line: &str| pavane::check(&line.parse().unwrap());
    assert_serde(&check(IMPOSSIBLE), json!("unsolvable"));
    assert_serde(&check(EXAMPLE), json!({"unique": SOLUTION}));
    let verdict = check(FOUR_SOLUTIONS);
    let Verdict::Multiple(first, second) = &verdict else {
        panic!("{verdict:?}");
    };
    assert_serde(&verdict, json!({"multiple": [first, second]}));
}
