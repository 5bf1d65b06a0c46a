//! A document's rules, by their keys.

use super::entry::{self, Entry};
use super::{custom, outside};
use crate::base::json_value::{Object, Value};
use crate::board::constraint::{Arrow, Dot, Kind, Line, Mark, Outside};
use crate::board::{Cell, Constraint, Rule, RulesBuilder};
use crate::format::cells::glyphs;

/// The rules that the list `negative` may name, each by the key of its marks.
pub const NEGATIVES: [(Rule, Kind); 3] = [
    (Rule::NegativeDifference, Kind::Difference),
    (Rule::NegativeRatio, Kind::Ratio),
    (Rule::NegativeXv, Kind::Xv),
];

/// What one entry says, which may be nothing.
type Said = Result<Vec<Constraint>, String>;

/// How a kind of rule stands under its key.
enum Form {
    /// The builder spells it out, so no document has it.
    Never,
    /// `true` or `false`.
    Flag(Rule),
    /// A name in the list `negative`.
    Negative(Rule),
    /// A list, whose entries are each read by this function.
    Entries(fn(Entry) -> Said),
    /// A list, whose entries go through the builder's own methods.
    Built(fn(RulesBuilder, Entry) -> Result<RulesBuilder, String>),
}

fn form(kind: Kind) -> Form {
    use Form::{Built, Entries, Flag, Negative, Never};
    match kind {
        Kind::Shorthand => Never,
        Kind::RisingDiagonal => Flag(Rule::RisingDiagonal),
        Kind::FallingDiagonal => Flag(Rule::FallingDiagonal),
        Kind::DisjointGroups => Flag(Rule::DisjointGroups),
        Kind::AntiKnight => Flag(Rule::AntiKnight),
        Kind::AntiKing => Flag(Rule::AntiKing),
        Kind::NonConsecutive => Flag(Rule::NonConsecutive),
        Kind::NegativeDifference => Negative(Rule::NegativeDifference),
        Kind::NegativeRatio => Negative(Rule::NegativeRatio),
        Kind::NegativeXv => Negative(Rule::NegativeXv),
        Kind::ExtraRegion => Entries(extra_region),
        Kind::Cage => Built(cage),
        Kind::Thermometer => Entries(|entry| lines(entry, Line::Thermometer)),
        Kind::SlowThermometer => Entries(|entry| lines(entry, Line::SlowThermometer)),
        Kind::Palindrome => Entries(|entry| lines(entry, Line::Palindrome)),
        Kind::Renban => Entries(|entry| lines(entry, Line::Renban)),
        Kind::Nabner => Entries(|entry| lines(entry, Line::Nabner)),
        Kind::Whispers => Entries(whispers),
        Kind::Between => Entries(|entry| lines(entry, Line::Between)),
        Kind::Lockout => Entries(|entry| lines(entry, Line::Lockout)),
        Kind::Entropic => Entries(|entry| lines(entry, Line::Entropic)),
        Kind::Modular => Entries(|entry| lines(entry, Line::Modular)),
        Kind::RegionSum => Entries(|entry| lines(entry, Line::RegionSum)),
        Kind::DoubleArrow => Entries(|entry| lines(entry, Line::DoubleArrow)),
        Kind::Zipper => Entries(|entry| lines(entry, Line::Zipper)),
        Kind::Arrow => Entries(arrow),
        Kind::Difference => Entries(|entry| numbered_dot(entry, Dot::Difference, 1)),
        Kind::Ratio => Entries(|entry| numbered_dot(entry, Dot::Ratio, 2)),
        Kind::Xv => Entries(xv),
        Kind::Odd => Entries(|entry| mark(entry, Mark::Odd)),
        Kind::Even => Entries(|entry| mark(entry, Mark::Even)),
        Kind::Minimum => Entries(|entry| mark(entry, Mark::Minimum)),
        Kind::Maximum => Entries(|entry| mark(entry, Mark::Maximum)),
        Kind::ColumnIndexer => Entries(|entry| indexers(entry, Mark::ColumnIndexer)),
        Kind::RowIndexer => Entries(|entry| indexers(entry, Mark::RowIndexer)),
        Kind::BoxIndexer => Entries(|entry| indexers(entry, Mark::BoxIndexer)),
        Kind::Quadruple => Entries(quadruple),
        Kind::Clone => Entries(clone),
        Kind::LittleKiller => Entries(outside::little_killer),
        Kind::Sandwich => Entries(|entry| outside::clue(entry, Outside::Sandwich)),
        Kind::XSum => Entries(|entry| outside::clue(entry, Outside::XSum)),
        Kind::Skyscraper => Entries(|entry| outside::clue(entry, Outside::Skyscraper)),
        Kind::Custom => Built(custom::add),
    }
}

/// Adds every rule of the document, for a grid of side `size`. The entries that say nothing go
/// into `silent`, under their keys.
pub fn add_all(
    mut builder: RulesBuilder,
    document: &Object,
    size: usize,
    silent: &mut Object,
) -> Result<RulesBuilder, String> {
    let negatives = negatives(document)?;
    for &kind in Kind::ALL {
        let key = kind.key();
        let entries = || entry::list(document, key).map(|list| list.iter().zip(1..));
        let entry = |value| match Value::as_object(value) {
            Some(fields) => Ok(Entry { fields, size }),
            None => Err("it is not an object".to_string()),
        };
        let at = |number: usize| move |cause| format!("{key} {number}: {cause}");
        match form(kind) {
            Form::Never => {}
            Form::Flag(rule) => match document.get_non_null(key) {
                Some(Value::Bool(true)) => builder = builder.rule(rule),
                None | Some(Value::Bool(false)) => {}
                Some(_) => return Err(format!("`{key}` is neither true nor false")),
            },
            Form::Negative(rule) if negatives.contains(&rule) => builder = builder.rule(rule),
            Form::Negative(_) => {}
            Form::Entries(read) => {
                for (value, number) in entries()? {
                    let said = entry(value).and_then(read).map_err(at(number))?;
                    if said.is_empty() {
                        silent.append(key, value.clone());
                    }
                    builder = said.into_iter().fold(builder, RulesBuilder::constraint);
                }
            }
            Form::Built(add) => {
                for (value, number) in entries()? {
                    builder =
                        (entry(value).and_then(|entry| add(builder, entry))).map_err(at(number))?;
                }
            }
        }
    }
    Ok(builder)
}

fn negatives(document: &Object) -> Result<Vec<Rule>, String> {
    let rule = |name: &Value| {
        let known = NEGATIVES
            .iter()
            .find(|(_, marks)| name.as_str() == Some(marks.key()));
        let unknown = || {
            format!(
                "`negative` has a rule that is not supported: {}",
                entry::quoted(name)
            )
        };
        known.map(|&(rule, _)| rule).ok_or_else(unknown)
    };
    entry::list(document, Kind::NegativeXv.key())?
        .iter()
        .map(rule)
        .collect()
}

fn extra_region(entry: Entry) -> Said {
    let cells = entry.having(&["cells", "value"])?.cells("cells")?;
    Ok(vec![Constraint::ExtraRegion(cells)])
}

fn cage(builder: RulesBuilder, entry: Entry) -> Result<RulesBuilder, String> {
    let sum = entry.having(&["cells", "value"])?.number("a sum")?;
    Ok(builder.cage(entry.cells("cells")?, sum.filter(|&sum| sum != 0)))
}

fn lines(entry: Entry, line: Line) -> Said {
    let known: &[&str] = match line {
        Line::Whispers(_) => &["lines", "value"],
        _ => &["lines"],
    };
    let lines = entry.having(known)?.lines()?.into_iter();
    Ok(lines.map(|cells| Constraint::Line(line, cells)).collect())
}

/// The least difference on a whisper line that states none.
pub fn usual_gap(size: usize) -> u32 {
    size.div_ceil(2) as u32
}

fn whispers(entry: Entry) -> Said {
    let gap = entry.number("a difference")?;
    lines(entry, Line::Whispers(gap.unwrap_or(usual_gap(entry.size))))
}

fn arrow(entry: Entry) -> Said {
    let pill = entry.having(&["cells", "lines"])?.cells("cells")?;
    Ok(vec![Constraint::Arrow(Arrow::new(pill, entry.lines()?))])
}

fn numbered_dot(entry: Entry, with: fn(u32) -> Dot, usual: u32) -> Said {
    dot(
        entry,
        with(entry.number("a whole number")?.unwrap_or(usual)),
    )
}

fn xv(entry: Entry) -> Said {
    match entry.having(&["cells", "value"])?.value().as_deref() {
        None => Ok(Vec::new()),
        Some("X" | "x") => dot(entry, Dot::X),
        Some("V" | "v") => dot(entry, Dot::V),
        Some(other) => Err(format!(
            "the value {:?} is neither X nor V",
            glyphs::start_of(other)
        )),
    }
}

fn dot(entry: Entry, dot: Dot) -> Said {
    let cells = entry.having(&["cells", "value"])?.cells("cells")?;
    Ok(vec![Constraint::Dot(dot, entry::two(cells)?)])
}

fn mark(entry: Entry, mark: Mark) -> Said {
    Ok(vec![Constraint::Mark(
        mark,
        entry.having(&["cell"])?.cell()?,
    )])
}

fn indexers(entry: Entry, mark: Mark) -> Said {
    let cells = entry.having(&["cells"])?.cells("cells")?.into_iter();
    Ok(cells.map(|cell| Constraint::Mark(mark, cell)).collect())
}

fn quadruple(entry: Entry) -> Said {
    let cells = entry.having(&["cells", "values"])?.cells("cells")?;
    let values = entry::list(entry.fields, "values")?.iter();
    let stated = values.filter(|value| !entry::says_nothing(&entry::text(value)));
    let digits: Vec<_> = stated
        .map(|value| entry.digit(value))
        .collect::<Result<_, _>>()?;
    Ok(Vec::from_iter(
        (!digits.is_empty()).then_some(Constraint::Quadruple(cells, digits)),
    ))
}

fn clone(entry: Entry) -> Said {
    let originals = entry.having(&["cells", "cloneCells"])?.cells("cells")?;
    let copies = entry.cells("cloneCells")?;
    if originals.len() != copies.len() {
        let (cells, copies) = (originals.len(), copies.len());
        return Err(format!(
            "`cells` has {cells}, but `cloneCells` has {copies}"
        ));
    }
    let pairs: Vec<[Cell; 2]> = originals.into_iter().zip(copies).map(Into::into).collect();
    Ok(Vec::from_iter(
        (!pairs.is_empty()).then_some(Constraint::Clone(pairs)),
    ))
}
