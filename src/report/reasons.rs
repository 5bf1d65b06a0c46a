//! A diagnosis, as JSON and in words.

use serde::Serialize;

use super::givens::{self, GivensObject, Place, RuleObject};
use super::text::{GridLine, joined};
use crate::board::{Candidate, Rules};
use crate::format::Record;
use crate::solve::{Diagnosis, Verdict};

#[derive(Serialize)]
#[serde(untagged)]
pub enum Reasons<'a> {
    Unsolvable {
        clashes: Vec<Candidate>,
        suspects: &'a [Candidate],
        suspect_rules: Vec<RuleObject>,
        suspect_marks: Vec<Place>,
        #[serde(skip_serializing_if = "Option::is_none")]
        undecided: Option<GivensObject<'a>>,
        contradiction: Option<Contradiction<'a>>,
    },
    Multiple {
        solutions: [GridLine<'a>; 2],
        fixes: &'a [Candidate],
        differences: Vec<Place>,
    },
}

#[derive(Serialize)]
pub struct Contradiction<'a> {
    #[serde(flatten)]
    givens: GivensObject<'a>,
    irreducible: bool,
}

impl<'a> Reasons<'a> {
    /// `None` for a unique puzzle.
    pub fn new(record: &'a Record, diagnosis: &'a Diagnosis) -> Option<Reasons<'a>> {
        match diagnosis.verdict() {
            Verdict::Unique(_) => None,
            Verdict::Unsolvable => Some(Reasons::unsolvable(record, diagnosis)),
            Verdict::Multiple(first, second) => Some(Reasons::Multiple {
                solutions: [first, second].map(|grid| GridLine::like(record, grid)),
                fixes: diagnosis.fixes(),
                differences: Place::all(&diagnosis.differences()),
            }),
        }
    }

    fn unsolvable(record: &'a Record, diagnosis: &'a Diagnosis) -> Reasons<'a> {
        let is_in_clash = |clue: &Candidate| {
            let mut clashes = diagnosis.clashes().iter();
            clashes.any(|clash| clash.cells().contains(&clue.cell))
        };
        let clues = record.puzzle().clues().filled();
        let undecided = diagnosis.undecided();
        Reasons::Unsolvable {
            clashes: clues.filter(is_in_clash).collect(),
            suspects: diagnosis.suspects(),
            suspect_rules: RuleObject::all(diagnosis.suspect_rules(), record),
            suspect_marks: Place::all(diagnosis.suspect_marks()),
            undecided: (!undecided.is_empty()).then(|| GivensObject::new(undecided, record)),
            contradiction: diagnosis.contradiction().map(|givens| Contradiction {
                givens: GivensObject::new(givens, record),
                irreducible: diagnosis.is_irreducible(),
            }),
        }
    }
}

pub const LISTS: usize = 8;

/// The lists of a diagnosis in words, in the order of their columns.
pub fn lists(diagnosis: &Diagnosis) -> [String; LISTS] {
    let [suspects, suspect_rules, suspect_marks] = givens::lists(diagnosis.all_suspects());
    let contradiction = match diagnosis.contradiction() {
        None => String::new(),
        Some(givens) if givens.is_empty() => "the regions".into(),
        Some(givens) if diagnosis.is_irreducible() => givens.to_string(),
        Some(givens) => format!("{givens} (not proved irreducible)"),
    };
    [
        joined(diagnosis.clashes(), "; "),
        suspects,
        joined(diagnosis.fixes(), " "),
        suspect_rules,
        suspect_marks,
        diagnosis.undecided().to_string(),
        contradiction,
        joined(diagnosis.differences(), " "),
    ]
}

/// What to do, in a sentence; `None` for a unique puzzle.
pub fn advice(diagnosis: &Diagnosis, rules: &Rules) -> Option<String> {
    let suspects = diagnosis.all_suspects();
    let is_certain = diagnosis.undecided().is_empty();
    let is_only_clues = suspects.len() == suspects.clues().len();
    Some(match (diagnosis.verdict(), suspects.len()) {
        (Verdict::Unique(_), _) => return None,
        (Verdict::Multiple(..), _) => {
            let fixes = joined(diagnosis.fixes(), " ");
            format!("Adding {fixes} makes the first one unique.")
        }
        (_, 0) if !is_certain => {
            "Removing any one clue is not enough: a rule may be at fault.".into()
        }
        (_, 0)
            if diagnosis
                .contradiction()
                .is_some_and(|givens| givens.is_empty()) =>
        {
            "Removing clues or rules is not enough: the regions are at fault.".into()
        }
        (_, 0) if rules.has_context() => "Removing any one clue or rule is not enough. Here an \
             unmarked cell has rules too, so look in the contradiction for a dot or mark that is \
             missing or of the wrong kind."
            .into(),
        (_, 0) => {
            "Removing any one clue or rule is not enough: there is more than one mistake.".into()
        }
        (_, 1) if is_certain => {
            let what = if is_only_clues { "that clue" } else { "that" };
            format!("Only removing {suspects} makes it solvable, so {what} is probably mistyped.")
        }
        (_, 1) => format!("Removing {suspects} makes it solvable."),
        _ if is_only_clues => {
            format!("Removing any one of these clues makes it solvable: {suspects}")
        }
        _ => format!("Removing any one of these makes it solvable: {suspects}"),
    })
}
