//! Counts that are stopped and resumed, the files that they leave, and sums of shards.

use pavane::cover::{self, Problem};
use pavane::game::Game;
use pavane::report::ShardReport;
use pavane::{
    Cell, Checkpoint, CheckpointError, Count, Engine, Limits, Puzzle, Rules, Shard, ShardSum,
    Solver,
};
use serde_json::Value;

use crate::support::problems::{colorings, queens, rooks};
use crate::support::puzzles::{EXAMPLE, SOLUTION};

/// Something to count, with either solver.
enum Subject {
    Sudoku(Puzzle),
    Cover(Problem),
}

#[derive(Clone, Copy)]
struct Way {
    shard: Shard,
    engine: Engine,
    threads: usize,
    work: u64,
}

const PLAIN: Way = Way {
    shard: Shard::WHOLE,
    engine: Engine::Auto,
    threads: 1,
    work: u64::MAX,
};

impl Way {
    fn shard(number: u32, of: u32) -> Way {
        let shard = Shard::new(number, of).unwrap();
        Way { shard, ..PLAIN }
    }

    fn sudoku(self) -> Solver {
        let solver = Solver::new().shard(self.shard).engine(self.engine);
        (solver.threads(self.threads)).limits(Limits::new().work(self.work))
    }

    /// The memo comes and goes with the threads, and must not matter either.
    fn cover(self) -> cover::Solver {
        let solver = cover::Solver::new().shard(self.shard).engine(self.engine);
        let solver = solver
            .threads(self.threads)
            .memory((self.threads % 2) << 20);
        solver.limits(Limits::new().work(self.work))
    }
}

impl Subject {
    /// One for each method of counting.
    fn named(name: &str) -> Subject {
        let line = |text: &str, cells| Subject::Sudoku(format!("{text:.<cells$}").parse().unwrap());
        match name {
            "one band" => line(&SOLUTION[..9], 81),
            "pieces" => line(&format!("{:.<54}{}", &EXAMPLE[..45], &EXAMPLE[54..66]), 81),
            "twins" => line("1234", 36),
            "masks" => {
                let cells = [1, 2].map(|col| Cell::new(1, col).unwrap());
                let caged = Rules::builder(5).cage(cells, Some(5)).build().unwrap();
                Subject::Sudoku(Puzzle::blank(caged))
            }
            "queens" => Subject::Cover(queens(9)),
            "13 queens" => Subject::Cover(queens(13)),
            "colours" => Subject::Cover(colorings(4)),
            "bounds" => Subject::Cover(rooks(5)),
            _ => panic!("there is no subject {name}"),
        }
    }

    fn count(&self, way: Way) -> Count {
        match self {
            Subject::Sudoku(puzzle) => way.sudoku().count(puzzle),
            Subject::Cover(problem) => way.cover().count(problem),
        }
    }

    fn checkpoint(&self, way: Way) -> Checkpoint {
        match self {
            Subject::Sudoku(puzzle) => way.sudoku().checkpoint(puzzle),
            Subject::Cover(problem) => way.cover().checkpoint(problem),
        }
    }

    fn resume(&self, way: Way, checkpoint: &Checkpoint) -> Result<Count, CheckpointError> {
        match self {
            Subject::Sudoku(puzzle) => way.sudoku().resume(puzzle, checkpoint),
            Subject::Cover(problem) => way.cover().resume(problem, checkpoint),
        }
    }

    fn report(&self, way: Way) -> String {
        let (count, checkpoint) = (self.count(way), self.checkpoint(way));
        serde_json::to_string(&ShardReport::new(&count, &checkpoint)).unwrap() + "\n"
    }
}

fn field(checkpoint: &Checkpoint, key: &str) -> Value {
    serde_json::from_str::<Value>(&checkpoint.save()).unwrap()[key].take()
}

/// A checkpoint's text with one change, and the checksum that the docs give it.
fn altered(text: &str, from: &str, to: &str) -> String {
    let fields = text
        .split(",\"checksum\"")
        .next()
        .unwrap()
        .replace(from, to);
    let checksum = xxhash_rust::xxh3::xxh3_128(format!("{fields}}}").as_bytes());
    format!("{fields},\"checksum\":\"{checksum:032x}\"}}")
}

/// What shard 2/3 of each subject comes to under the cut of this number. If a count differs, saved
/// tasks have changed their meaning: raise `CUT` in src/base/checkpoint/label.rs, and then these.
const CUT: u64 = 1;
const SHARES: [(&str, u128); 7] = [
    ("one band", 5_251_054_005_780_480),
    ("pieces", 217_051_062),
    ("twins", 26_004),
    ("masks", 10_761),
    ("queens", 117),
    ("colours", 2604),
    ("bounds", 680),
];

#[test]
fn a_cut_changes_only_with_its_number() {
    let way = Way::shard(2, 3);
    let shares = SHARES.map(|(name, _)| (name, Subject::named(name).count(way).at_least()));
    assert_eq!(shares, SHARES);
    assert_eq!(field(&Subject::named("queens").checkpoint(way), "cut"), CUT);
}

#[test]
fn a_count_in_many_runs_is_the_count_in_one() {
    let mut resumed_midway = 0;
    for (index, (name, share)) in SHARES.into_iter().enumerate() {
        let subject = Subject::named(name);
        let (mut way, expected) = match index % 2 {
            0 => (Way::shard(2, 3), share),
            _ => (PLAIN, subject.count(PLAIN).at_least()),
        };
        way.work = 20_000;
        let mut saved = subject.checkpoint(way).save();
        let count = loop {
            let checkpoint = Checkpoint::load(&saved).unwrap();
            let before = checkpoint.count().at_least();
            let count = subject.resume(way, &checkpoint).unwrap();
            assert!((before..=expected).contains(&count.at_least()), "{name}");
            saved = checkpoint.save();
            if count.stopped().is_none() {
                resumed_midway += usize::from(before > 0);
                break count;
            }
            (way.work, way.threads) = (2 * way.work, way.threads % 3 + 1);
        };
        assert_eq!(count.exact(), Some(expected), "{name}");
        way.work = 0;
        assert_eq!(
            subject.resume(way, &Checkpoint::load(&saved).unwrap()),
            Ok(count)
        );
    }
    assert!(resumed_midway >= 4, "{resumed_midway}");
}

/// Each line is a subject's name, its count, and a checkpoint of it. Lines are never changed.
#[test]
fn checkpoints_of_the_first_format_open() {
    for line in include_str!("../fixtures/checkpoints-v1.tsv").lines() {
        let [name, total, text] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}");
        };
        let checkpoint = Checkpoint::load(text).unwrap();
        assert_eq!(checkpoint.save().trim_end(), text);
        let is_usable = field(&checkpoint, "cut") == CUT || field(&checkpoint, "finished") == true;
        match Subject::named(name).resume(PLAIN, &checkpoint) {
            Ok(count) => assert_eq!(count.to_string(), total, "{name}"),
            Err(error) => assert!(
                !is_usable && error.to_string().contains("by cut"),
                "{error}"
            ),
        }
    }
}

#[test]
fn a_fingerprint_is_of_the_rules_and_candidates_for_good() {
    let of = |puzzle: &Puzzle| field(&Solver::new().checkpoint(puzzle), "problem");
    let game = Game::load(include_str!("../fixtures/rules-v1.json")).unwrap();
    let puzzle = game.puzzle().clone();
    assert_eq!(of(&puzzle), "d6950d5f12ca5bb290ec3ffcdc5661ba");
    assert_ne!(of(&puzzle), of(&Puzzle::new(puzzle.clues().clone())));
    assert_eq!(of(&puzzle), of(&puzzle.with_caption("Another", "", "")));
}

#[test]
fn problems_that_differ_in_anything_have_different_fingerprints() {
    let texts = [
        "A B | X\nA X\nB\n",
        "A B X\nA X\nB\n",
        "A B | X\nB\nA X\n",
        "A B | X\nA\nB X\n",
        "A B | X\nA X B\n",
        "A B | X\nA X:1\nB\n",
        "0:1|A B | X\nA X\nB\n",
        "1:2|A B | X\nA X\nB\n",
    ];
    let prints = texts.map(|text| {
        let text = cover::DlxText::read(text.as_bytes()).unwrap();
        cover::Solver::new()
            .checkpoint(text.model().problem())
            .save()
    });
    assert_eq!(std::collections::BTreeSet::from(prints).len(), texts.len());
}

#[test]
fn a_checkpoint_of_another_count_is_refused_and_kept() {
    let subject = Subject::Cover(queens(5));
    let dlx = Way {
        engine: Engine::Dlx,
        ..PLAIN
    };
    let fresh = subject.checkpoint(PLAIN).save();
    let older = |text: &str| altered(text, &format!("\"cut\":{CUT}"), "\"cut\":0");
    for (text, cause) in [
        (
            Subject::Cover(queens(6)).checkpoint(PLAIN).save(),
            "another problem",
        ),
        (
            subject.checkpoint(Way::shard(1, 2)).save(),
            "shard 1/2, not 1/1",
        ),
        (subject.checkpoint(dlx).save(), "engine dlx, not auto"),
        (older(&fresh), "got to 0+ by cut 0"),
    ] {
        let checkpoint = Checkpoint::load(&text).unwrap();
        let error = subject.resume(PLAIN, &checkpoint).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
        assert_eq!(checkpoint.save().trim_end(), text.trim_end());
    }
    // A total is true however it was cut.
    let finished = subject.checkpoint(PLAIN);
    subject.resume(PLAIN, &finished).unwrap();
    let finished = Checkpoint::load(&older(&finished.save())).unwrap();
    assert_eq!(subject.resume(PLAIN, &finished).unwrap().exact(), Some(10));
}

#[test]
fn no_damage_goes_unseen() {
    let fresh = Subject::named("queens").checkpoint(PLAIN).save();
    let text = altered(&fresh, "[]", "[[0,5],[7,9]]");
    assert!(Checkpoint::load(&text).is_ok());
    for at in 0..text.len() {
        let mut bytes = text.clone().into_bytes();
        bytes[at] ^= 1;
        assert!(
            Checkpoint::load(&String::from_utf8_lossy(&bytes)).is_err(),
            "{at}"
        );
        assert!(Checkpoint::load(&text[..at]).is_err(), "{at}");
    }
    for (text, cause) in [
        (altered(&text, "[7,9]", "[4,9]"), "out of order"),
        (
            altered(&text, "\"version\":1", "\"version\":2"),
            "newer version",
        ),
        (text[..100].into(), "cut short"),
        (EXAMPLE.into(), "not a checkpoint"),
    ] {
        let error = Checkpoint::load(&text).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}

/// The totals, or the refusal, of inputs that are called `a`, `b` and so on.
fn sum(inputs: &[&str]) -> String {
    let mut sum = ShardSum::new();
    let mut named = ('a'..).zip(inputs);
    let added = named.try_for_each(|(name, text)| sum.add(&name.to_string(), text.as_bytes()));
    match added.and_then(|()| sum.totals()) {
        Ok(totals) => totals.iter().map(|total| format!("{total} ")).collect(),
        Err(error) => error.to_string(),
    }
}

#[test]
fn only_a_whole_set_of_shards_is_summed() {
    let [five, seven] = [5, 7].map(|n| Subject::Cover(queens(n)));
    let [a, b, c] = &[1, 2, 3].map(|number| seven.report(Way::shard(number, 3)));
    let [x, y, z] = &[1, 2, 3].map(|number| five.report(Way::shard(number, 3)));
    let third = Way::shard(3, 3);
    let checkpoint = seven.checkpoint(third);
    let unfinished = checkpoint.save();
    seven.resume(third, &checkpoint).unwrap();

    assert_eq!(sum(&[c, a, b]), "40 ");
    assert_eq!(sum(&[a, b, &checkpoint.save()]), "40 ");
    assert_eq!(
        sum(&[&format!("{a}{x}"), &format!("{b}{y}\n{c}{z}")]),
        "40 10 "
    );
    assert_eq!(sum(&[a, c]), "shard 2/3 is missing");
    assert_eq!(
        sum(&[&seven.report(Way::shard(2, 9))]),
        "8 of 9 shards are missing: 1,3-9"
    );
    assert_eq!(sum(&[]), "there are no shards");
    for (last, cause) in [
        (b.clone(), "shard 2/3 is repeated; it is also at b:1"),
        (c.repeat(2), "has 2 records"),
        (z.clone(), "another problem"),
        (seven.report(Way::shard(3, 4)), "one of 3 shards"),
        (
            seven.report(Way {
                engine: Engine::Dlx,
                ..third
            }),
            "engine is dlx",
        ),
        (c.replace("\"cut\":", "\"cut\":1"), "another version"),
        (c.replace("exact", "at-least"), "shard 3/3 is unfinished"),
        (unfinished, "shard 3/3 is unfinished"),
        (
            checkpoint.save().replace("\"count\":\"", "\"count\":\"1"),
            "checksum",
        ),
        (c[..40].into(), "cut short"),
        ("12\n".into(), "--format json"),
        (r#"{"status":"exact","count":"12"}"#.into(), "--shard"),
        ("\n".into(), "empty"),
    ] {
        let refusal = sum(&[a, b, &last]);
        assert!(
            refusal.starts_with("c:") && refusal.contains(cause),
            "{refusal}"
        );
    }
}
