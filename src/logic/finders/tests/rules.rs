//! Each technique for variants, and each way to word one, in a position that holds nothing else.

use super::sketch::Fact::{self, Boxes, Cells, Rows};
use super::sketch::{candidates, position, sketch, steps};
use crate::board::constraint::{Arrow, Dot, Line, Mark, Outside, Side};
use crate::board::{Cell, Constraint, Rule, Rules, RulesBuilder};
use crate::logic::Technique::{self, *};
use crate::logic::board::{Board, LARGE, SMALL};

pub struct Example {
    pub technique: Technique,
    rules: RulesBuilder,
    facts: &'static [Fact],
    /// One of the steps, after its title.
    text: &'static str,
    /// With these candidates put back, that step's effect no longer follows. There are none if the
    /// rules alone suffice.
    spoiler: &'static str,
}

fn cells(names: &[usize]) -> Vec<Cell> {
    names
        .iter()
        .filter_map(|name| Cell::new(name / 10, name % 10))
        .collect()
}

fn cages(cages: &[(&[usize], u32)]) -> RulesBuilder {
    let add =
        |rules: RulesBuilder, &(names, sum): &(&[usize], u32)| rules.cage(cells(names), Some(sum));
    cages.iter().fold(Rules::builder(9), add)
}

fn with(constraint: Constraint) -> RulesBuilder {
    Rules::builder(9).constraint(constraint)
}

fn line(line: Line, names: &[usize]) -> RulesBuilder {
    with(Constraint::Line(line, cells(names)))
}

fn dot(dot: Dot, a: usize, b: usize) -> Constraint {
    Constraint::Dot(dot, [cells(&[a])[0], cells(&[b])[0]])
}

fn arrow(names: &[usize]) -> RulesBuilder {
    with(Constraint::Arrow(Arrow::new(
        cells(&names[..1]),
        vec![cells(names)],
    )))
}

pub fn examples() -> Vec<Example> {
    let example = |technique, rules, facts, spoiler, text| Example {
        technique,
        rules,
        facts,
        text,
        spoiler,
    };
    let named = |rule| Rules::builder(9).rule(rule);
    let outside = |clue| with(Constraint::Outside(clue, Side::Left(1)));
    vec![
        example(
            NonConsecutive,
            named(Rule::NonConsecutive),
            &[Cells("46r1c1")],
            "7r1c1",
            "r1c1 is 4 or 6, so 5 beside it would be equal or consecutive. So 5 goes from r1c2 \
             and r2c1.",
        ),
        example(
            CageSum,
            cages(&[(&[11, 12, 13], 8)]),
            &[],
            "",
            "The cage of 8 at r1c1 can only hold 1+2+5 or 1+3+4. So 6, 7, 8 and 9 go from r1c1, \
             r1c2 and r1c3.",
        ),
        example(
            CageSum,
            cages(&[(&[11, 12], 10)]),
            &[Cells("13r1c1 137r1c2 19r1c2")],
            "79r1c1",
            "The cage of 10 at r1c1 can only hold 1+9 or 3+7. With 1 or 3 in r1c2, its other \
             cells could not take the rest. So 1 and 3 go from r1c2.",
        ),
        example(
            CageSum,
            cages(&[(&[13, 14, 15], 8)]),
            &[Cells("12345r1c345")],
            "",
            "The cage of 8 at r1c3 can only hold 1+2+5 or 1+3+4. That always puts 1 in r1c3, r1c4 \
             or r1c5. So 1 goes from r1c1, r1c2, r1c6, r1c7, r1c8 and r1c9.",
        ),
        example(
            RuleCheck,
            with(Constraint::Mark(Mark::Even, cells(&[11])[0])),
            &[],
            "",
            "The even cell r1c1 allows only 2, 4, 6 or 8. So 1, 3, 5, 7 and 9 go from r1c1.",
        ),
        example(
            RuleCheck,
            with(Constraint::Mark(Mark::ColumnIndexer, cells(&[11])[0])),
            &[Cells("238r1c1"), Rows("1r1c236")],
            "1r1c8",
            "The column indexer r1c1 points at the 1 of its row. The candidates let it point only \
             at r1c2 (with 2) or r1c3 (with 3). So 1 goes from r1c6; 2 goes from r1c3; 3 goes \
             from r1c2; 8 goes from r1c1.",
        ),
        example(
            RuleCheck,
            with(dot(Dot::Ratio(2), 11, 12)),
            &[],
            "",
            "Under the black dot between r1c1 and r1c2, no digit at all is a partner for 5, 7 or \
             9. So 5, 7 and 9 go from r1c1 and r1c2.",
        ),
        example(
            RuleCheck,
            with(dot(Dot::Difference(1), 11, 12)),
            &[Cells("25r1c1")],
            "8r1c1",
            "Under the white dot between r1c1 and r1c2, r1c1 (2 or 5) has no partner for 2, 5, 7, \
             8 or 9 in r1c2. So 2, 5, 7, 8 and 9 go from r1c2.",
        ),
        example(
            RuleCheck,
            named(Rule::NegativeXv),
            &[Cells("14r1c1")],
            "2r1c1",
            "r1c1 is 1 or 4, and by the negative-xv rule it cannot have 1 or 4 beside it without \
             a mark. So 1 and 4 go from r1c2 and r2c1.",
        ),
        example(
            RuleCheck,
            line(Line::Thermometer, &[11, 12, 13]),
            &[Cells("56789r1c1")],
            "4r1c1",
            "The thermometer from r1c1 to r1c3 needs r1c1 < r1c2 < r1c3, where r1c1 is at least 5 \
             and r1c3 is at most 9. So 8 and 9 go from r1c1; 1, 2, 3, 4, 5 and 9 go from r1c2; 1, \
             2, 3, 4, 5 and 6 go from r1c3.",
        ),
        example(
            RuleCheck,
            line(Line::Palindrome, &[13, 24, 35]),
            &[Cells("123r1c3 234r3c5")],
            "4r1c3",
            "The palindrome from r1c3 to r3c5 needs r1c3 = r3c5, and equal cells keep only the \
             digits that they share. So 1 goes from r1c3; 4 goes from r3c5.",
        ),
        example(
            RuleCheck,
            arrow(&[11, 12, 13, 14]),
            &[],
            "",
            "The arrow at r1c1 needs r1c2 + r1c3 + r1c4 = r1c1. Even with the other cells as low \
             or as high as they can be together, r1c1 must be at least 6; r1c2, r1c3 and r1c4 can \
             be at most 6. So 1, 2, 3, 4 and 5 go from r1c1; 7, 8 and 9 go from r1c2, r1c3 and \
             r1c4.",
        ),
        example(
            RuleCheck,
            arrow(&[11, 12, 13]),
            &[Cells("4r1c1")],
            "5r1c1",
            "The arrow at r1c1 needs r1c2 + r1c3 = r1c1. That leaves only 4-1-3 or 4-3-1 for \
             r1c1, r1c2 and r1c3, in that order. So 2, 4, 5, 6, 7, 8 and 9 go from r1c2 and r1c3.",
        ),
        example(
            RuleCheck,
            outside(Outside::Sandwich(5)),
            &[Rows("1r1c1")],
            "1r1c2",
            "The sandwich sum 5 left of row 1 can only be 5 between r1c1 and r1c3, or 2+3 between \
             r1c1 and r1c4, which hold 1 and 9. So r1c1 is 1; 4, 6, 7 and 8 go from r1c2 and \
             r1c3; 5 goes from r1c3 and r1c4; 9 goes from r1c2, r1c5, r1c6, r1c7, r1c8 and r1c9.",
        ),
        example(
            RuleCheck,
            outside(Outside::XSum(6)),
            &[],
            "",
            "The X-sum 6 left of row 1 can only be 2+4 with the 2 first, or 1+2+3 with the 3 \
             first. So 1, 4, 5, 6, 7, 8 and 9 go from r1c1; 3, 5, 6, 7, 8 and 9 go from r1c2; 4 \
             goes from r1c3; 2 goes from r1c4, r1c5, r1c6, r1c7, r1c8 and r1c9.",
        ),
        example(
            RuleCheck,
            line(Line::Between, &[11, 12, 13]),
            &[],
            "",
            "The digits on a between line lie strictly between those in its two circles. Here the \
             between line from r1c1 to r1c3 cannot be completed with 1 or 9 in r1c2. So 1 and 9 \
             go from r1c2.",
        ),
        example(
            NeededDigit,
            line(Line::Renban, &[11, 12, 13, 14, 15]),
            &[],
            "",
            "The renban line from r1c1 to r1c5 can only hold 12345, 23456, 34567, 45678 or 56789. \
             That always puts 5 in r1c1, r1c2, r1c3, r1c4 or r1c5. So 5 goes from r1c6, r1c7, \
             r1c8 and r1c9.",
        ),
        example(
            NeededDigit,
            with(dot(Dot::Ratio(2), 13, 14)),
            &[Cells("124r1c34")],
            "8r1c4",
            "The black dot between r1c3 and r1c4 leaves only 1-2, 2-1, 2-4 or 4-2 for r1c3 and \
             r1c4, in that order. That always puts 2 in r1c3 or r1c4. So 2 goes from r1c1, r1c2, \
             r1c5, r1c6, r1c7, r1c8 and r1c9.",
        ),
        example(
            InniesOuties,
            cages(&[(&[11, 12, 13], 20), (&[14, 15, 16, 17], 21)]),
            &[],
            "",
            "Row 1 adds up to 45, of which 41 is in the cages of 20 and 21. The rest is r1c8 + \
             r1c9 = 4. That leaves only 1-3 or 3-1 for r1c8 and r1c9, in that order. So 2, 4, 5, \
             6, 7, 8 and 9 go from r1c8 and r1c9.",
        ),
        example(
            InniesOuties,
            cages(&[(&[11, 12, 13, 14, 15], 25), (&[16, 17, 18, 19, 29], 27)]),
            &[],
            "",
            "Row 1 adds up to 45, within the 52 of the cages of 25 and 27. What sticks out is \
             r2c9 = 7. So r2c9 is 7.",
        ),
        example(
            InniesOuties,
            cages(&[(&[11, 12, 13, 14], 20), (&[15, 16, 17, 18, 28], 18)]),
            &[],
            "",
            "Row 1 adds up to 45, against the 38 of the cages of 20 and 18. The cells that those \
             miss and the ones that stick out make the difference: r1c9 = r2c8 + 7. That leaves \
             only 8-1 or 9-2 for r1c9 and r2c8, in that order. So 1, 2, 3, 4, 5, 6 and 7 go from \
             r1c9; 3, 4, 5, 6, 7, 8 and 9 go from r2c8.",
        ),
        example(
            InniesOuties,
            cages(&[
                (&[11, 12, 13, 14, 21, 22], 30),
                (&[15, 16, 23, 24, 25, 26], 30),
                (&[17, 18, 19, 27, 28], 26),
            ]),
            &[],
            "",
            "Row 1 and row 2 add up to 2×45 = 90, of which 86 is in the cages of 30, 30 and 26. \
             The rest is r2c9 = 4. So r2c9 is 4.",
        ),
        example(
            ConfinedDigit,
            cages(&[(&[11, 12], 10)]),
            &[Boxes("3r1c12")],
            "3r2c1",
            "In box 1, every place for 3 lies in the cage of 10 at r1c1. With that there, the \
             cage of 10 at r1c1 can only hold 3+7. So 1, 2, 4, 5, 6, 8 and 9 go from r1c1 and \
             r1c2.",
        ),
        example(
            CageCombination,
            cages(&[(&[11, 12], 5), (&[14, 15], 6)]),
            &[Cells("1234r1c12 1245r1c45")],
            "",
            "The cage of 5 at r1c1 can only hold 1+4 or 2+3. But 1+4 would leave nothing for the \
             cage of 6 at r1c4 (1+5 or 2+4). That leaves 2+3. So 1 and 4 go from r1c1 and r1c2; 2 \
             and 3 go from r1c3, r1c6, r1c7, r1c8, r1c9, r2c1, r2c2, r2c3, r3c1, r3c2 and r3c3; 2 \
             goes from r1c4 and r1c5.",
        ),
        example(
            CageCombination,
            cages(&[(&[11, 12], 5)]),
            &[Cells("1234r1c12 14r1c9")],
            "5r1c9",
            "The cage of 5 at r1c1 can only hold 1+4 or 2+3. But 1+4 would leave nothing for r1c9 \
             (1 or 4). That leaves 2+3. So 1 and 4 go from r1c1 and r1c2; 2 and 3 go from r1c3, \
             r1c4, r1c5, r1c6, r1c7, r1c8, r2c1, r2c2, r2c3, r3c1, r3c2 and r3c3.",
        ),
        example(
            RulePointing,
            named(Rule::AntiKnight),
            &[Boxes("5r13c3")],
            "5r1c1",
            "In box 1, 5 fits only in r1c3 or r3c3, and each of those sees the same cells (some \
             cells see each other by the anti-knight rule). So 5 goes from r1c4, r2c5 and r3c4.",
        ),
        example(
            RulePointing,
            named(Rule::NonConsecutive),
            &[Boxes("5r1c13")],
            "5r3c3",
            "In box 1, 5 fits only in r1c1 or r1c3, and each rules out the same: in r1c1 it takes \
             4 and 6 from r1c2 by the non-consecutive rule; in r1c3 it takes 4 and 6 from r1c2 by \
             the non-consecutive rule. So 4 and 6 go from r1c2.",
        ),
        example(
            RulePointing,
            line(Line::Palindrome, &[33, 44, 55]),
            &[Boxes("5r3c3 5r2c1")],
            "5r1c2",
            "In box 1, 5 fits only in r2c1 or r3c3, and each rules out the same: in r3c3 it puts \
             5 in r5c5 by the palindrome from r3c3 to r5c5; elsewhere it does so directly. So 5 \
             goes from r2c5 and r5c1.",
        ),
        example(
            TwoRules,
            with(dot(Dot::Ratio(2), 11, 12)).constraint(dot(Dot::Ratio(2), 12, 13)),
            &[Cells("123468r1c123")],
            "",
            "The black dot between r1c1 and r1c2 and the black dot between r1c2 and r1c3 together \
             leave only 1-2-4, 2-4-8, 4-2-1 or 8-4-2 for r1c1, r1c2 and r1c3, in that order. So 1 \
             and 8 go from r1c2; 3 and 6 go from r1c1, r1c2 and r1c3.",
        ),
        example(
            RuleChain,
            with(dot(Dot::X, 11, 21)),
            &[Cells("12r1c1 89r2c1 39r2c5 13r1c5")],
            "4r1c5",
            "Suppose r1c1=1. Then r2c1=9 by the X between r1c1 and r2c1; r1c5=3, its last \
             candidate. But now r2c5 has no candidate. So 1 goes from r1c1.",
        ),
        example(
            NakedPair,
            named(Rule::AntiKing),
            &[Cells("12r3c3 12r3c4")],
            "3r3c3",
            "In row 3, r3c3 and r3c4 must hold 1 and 2 between them (some cells see each other by \
             the anti-king rule). So 1 goes from r2c3, r2c4, r3c1, r3c2, r3c5, r3c6, r3c7, r3c8, \
             r3c9, r4c3 and r4c4; 2 goes from r2c3, r2c4, r3c1, r3c2, r3c5, r3c6, r3c7, r3c8, \
             r3c9, r4c3 and r4c4.",
        ),
    ]
}

fn board<const W: usize>(example: &Example, put_back: &str) -> Board<W> {
    let left = &sketch(example.facts) | &candidates(put_back);
    Board::new(
        &position(&left, example.rules.clone().build().unwrap()),
        true,
    )
}

#[test]
fn each_step_says_why_and_needs_its_facts() {
    for example in examples() {
        let text = format!("{}: {}", example.technique.title(), example.text);
        let found = steps(example.technique, &board::<SMALL>(&example, ""));
        assert_eq!(
            found,
            steps(example.technique, &board::<LARGE>(&example, ""))
        );
        let Some(step) = found.iter().find(|step| step.to_string() == text) else {
            let texts: Vec<String> = found.iter().map(ToString::to_string).collect();
            panic!("{text}\nis not among {texts:#?}");
        };
        if !example.spoiler.is_empty() {
            let near_miss = steps(
                example.technique,
                &board::<SMALL>(&example, example.spoiler),
            );
            let gone: Vec<_> = near_miss
                .iter()
                .flat_map(|step| step.eliminations())
                .collect();
            assert!(
                step.eliminations().iter().any(|one| !gone.contains(&one)),
                "{text}"
            );
        }
    }
}
