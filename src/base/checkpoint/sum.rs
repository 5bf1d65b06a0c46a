//! Adding up shards, once they are known to make one whole count.

use std::collections::BTreeMap;
use std::io::BufRead;

use super::label::Label;
use super::share::{self, Share};
use crate::base::count::Count;
use crate::base::words;

/// A message names this many runs of missing shards: about two lines.
const MAX_NAMED: usize = 30;

/// Why shards could not be added up. It names the input or the shard at fault.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct SumError(String);

/// The sum of the shards of a count. It refuses one that is missing, repeated, foreign or
/// unfinished.
///
/// ```
/// use pavane::report::ShardReport;
/// use pavane::{Puzzle, Shard, ShardSum, Solver};
///
/// let puzzle: Puzzle = ".".repeat(16).parse()?;
/// let mut sum = ShardSum::new();
/// for name in ["1/2", "2/2"] {
///     assert!(sum.totals().is_err());
///     let solver = Solver::new().shard(name.parse::<Shard>()?);
///     let count = solver.count(&puzzle);
///     let json = serde_json::to_vec(&ShardReport::new(&count, &solver.checkpoint(&puzzle)))?;
///     sum.add(name, &json[..])?;
/// }
/// assert_eq!(sum.totals()?[0].exact(), Some(288));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct ShardSum {
    parts: Vec<Part>,
}

/// What one input has of one shard: a share of each record that was counted, in order.
#[derive(Clone, Debug)]
struct Part {
    name: String,
    /// Never empty.
    shares: Vec<Share>,
}

impl ShardSum {
    /// No shards yet.
    pub fn new() -> ShardSum {
        ShardSum::default()
    }

    /// Takes the shards of an input, which errors call `name`. Each line is the JSON of a
    /// [`ShardReport`](crate::report::ShardReport), or a saved [`Checkpoint`](crate::Checkpoint).
    /// Several lines of one shard are its records.
    ///
    /// # Errors
    /// If the input is empty or unreadable, or has a line that is not a finished shard. Nothing of
    /// it is then taken.
    pub fn add(&mut self, name: &str, input: impl BufRead) -> Result<(), SumError> {
        let shares = share::read(input).map_err(|error| match error.line() {
            Some(line) => SumError(format!("{name}:{line}: {}", error.cause())),
            None => SumError(format!("{name}: {}", error.cause())),
        })?;
        if shares.is_empty() {
            return Err(SumError(format!("{name}: it is empty")));
        }
        let mut by_shard: BTreeMap<_, Vec<Share>> = BTreeMap::new();
        for share in shares {
            let shard = share.label.shard;
            by_shard
                .entry((shard.of(), shard.number()))
                .or_default()
                .push(share);
        }
        self.parts.extend(by_shard.into_values().map(|shares| Part {
            name: name.into(),
            shares,
        }));
        Ok(())
    }

    /// The exact count of each record.
    ///
    /// # Errors
    /// Unless every shard is there once, and all have the same records, engine and cut.
    pub fn totals(&self) -> Result<Vec<Count>, SumError> {
        self.check().map_err(SumError)?;
        let total = |record: usize| {
            let counts = self.parts.iter().map(|part| &part.shares[record].count);
            Count::of_parts(counts.map(|count| Count::new(count.clone(), None)), None)
        };
        Ok((0..self.parts[0].shares.len()).map(total).collect())
    }

    fn check(&self) -> Result<(), String> {
        let first = self.parts.first().ok_or("there are no shards")?;
        let mut seen = BTreeMap::new();
        for part in &self.parts {
            part.check_against(first)?;
            let shard = part.shares[0].label.shard;
            if let Some(earlier) = seen.insert(shard.number(), part) {
                let (here, there) = (part.place(0), earlier.place(0));
                return Err(format!(
                    "{here}: shard {shard} is repeated; it is also at {there}"
                ));
            }
        }
        let of = first.shares[0].label.shard.of();
        let missing: Vec<u64> = (1..=of)
            .filter(|number| !seen.contains_key(number))
            .collect();
        match missing[..] {
            [] => Ok(()),
            [number] => Err(format!("shard {number}/{of} is missing")),
            _ => Err(format!(
                "{} of {of} shards are missing: {}",
                missing.len(),
                in_runs(&missing)
            )),
        }
    }
}

impl Part {
    fn place(&self, record: usize) -> String {
        format!("{}:{}", self.name, self.shares[record].line)
    }

    fn check_against(&self, first: &Part) -> Result<(), String> {
        let shard = self.shares[0].label.shard;
        for (record, (own, other)) in self.shares.iter().zip(&first.shares).enumerate() {
            if let Some(difference) = difference(own.label, other.label) {
                let (here, there) = (self.place(record), first.place(record));
                return Err(format!(
                    "{here}: shard {shard} does not go with {there}: {difference}"
                ));
            }
        }
        if self.shares.len() == first.shares.len() {
            return Ok(());
        }
        Err(format!(
            "{}: shard {shard} has {}, but shard {} at {} has {}; one is repeated or missing",
            self.place(0),
            words::count(self.shares.len(), "record"),
            first.shares[0].label.shard,
            first.place(0),
            first.shares.len(),
        ))
    }
}

/// Why shards with these labels are not of one count, if they are not.
fn difference(own: Label, other: Label) -> Option<String> {
    if own.problem != other.problem {
        Some("it is of another problem".into())
    } else if own.shard.of() != other.shard.of() {
        Some(format!("that is one of {} shards", other.shard.of()))
    } else if own.engine != other.engine {
        Some(format!(
            "its engine is {}, not {}",
            own.engine, other.engine
        ))
    } else if own.cut != other.cut {
        Some(format!(
            "it is from another version of pavane, with cut {}, not {}",
            own.cut, other.cut
        ))
    } else {
        None
    }
}

/// Rising numbers as `3,7-9`, which Slurm's `--array` takes.
fn in_runs(numbers: &[u64]) -> String {
    let mut runs = numbers.chunk_by(|a, b| a + 1 == *b).map(|run| match run {
        [first, .., last] => format!("{first}-{last}"),
        _ => run[0].to_string(),
    });
    let named: Vec<String> = runs.by_ref().take(MAX_NAMED).collect();
    named.join(",") + runs.next().map_or("", |_| " and more")
}
