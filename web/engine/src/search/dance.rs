//! Algorithm X on a matrix, a packing problem or a Sudoku, at any step of its trace.

use std::collections::{BTreeMap, BTreeSet};

use pavane::cover::{self, DlxText, Problem, Trace};
use pavane::encode::Encoding;
use pavane::render::{Diagram, placements_svg};
use pavane::{CandidateGrid, DigitSet, Position, Puzzle, packing};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::values::{Result, Theme, texts};

/// Each frame lists the live options and the open items. With more than this, steps would lag.
const MAX_OPTIONS_AND_ITEMS: usize = 30_000;

#[derive(Clone, Copy, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Subject {
    Matrix,
    Packing,
    Sudoku,
}

/// What stays the same throughout a search.
#[derive(Serialize, Tsify)]
pub struct Matrix {
    items: Vec<String>,
    /// How many of the items, the first, must be covered.
    primary: usize,
    options: Vec<String>,
    /// For each option, its items.
    rows: Vec<Vec<usize>>,
}

/// The library's event, or one of the two ends of a trace.
#[derive(Clone, Copy, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum DanceEvent {
    Start,
    Branch { item: usize },
    Try { item: usize, option: usize },
    Force { item: usize, option: usize },
    Narrow { item: usize },
    DeadEnd { item: usize },
    Cover,
    Backtrack { item: usize },
    End,
}

/// The search after some steps.
#[derive(Serialize, Tsify)]
pub struct Frame {
    step: u64,
    event: DanceEvent,
    covers: u64,
    depth: usize,
    chosen: Vec<usize>,
    live: Vec<usize>,
    /// The options that this step hid or brought back.
    changed: Vec<usize>,
    /// For each item that is open, in how many ways the search could go on from it.
    ways: Vec<Option<u32>>,
    /// The board or the grid.
    svg: Option<String>,
}

enum Source {
    Matrix(DlxText),
    Packing(packing::Puzzle),
    Sudoku(Puzzle, Encoding),
}

/// A trace, and where it stands.
struct Run {
    trace: Trace,
    step: u64,
    covers: u64,
    event: DanceEvent,
}

impl Run {
    fn new(problem: &Problem) -> Run {
        Run {
            trace: Trace::new(problem),
            step: 0,
            covers: 0,
            event: DanceEvent::Start,
        }
    }

    /// Takes steps until it has arrived, or the search is over.
    fn until(&mut self, has_arrived: impl Fn(&Run) -> bool) {
        while self.event != DanceEvent::End && !has_arrived(self) {
            self.step += 1;
            self.event = match (self.trace.next(), self.event) {
                (Some(cover::Event::Branch(item)), _) => DanceEvent::Branch { item },
                (
                    Some(cover::Event::Try(option)),
                    DanceEvent::Branch { item } | DanceEvent::Backtrack { item },
                ) => DanceEvent::Try { item, option },
                (Some(cover::Event::Force { item, option }), _) => {
                    DanceEvent::Force { item, option }
                }
                (Some(cover::Event::Narrow(item)), _) => DanceEvent::Narrow { item },
                (Some(cover::Event::DeadEnd(item)), _) => DanceEvent::DeadEnd { item },
                (Some(cover::Event::Backtrack(item)), _) => DanceEvent::Backtrack { item },
                (Some(cover::Event::Cover), _) => DanceEvent::Cover,
                (Some(other), _) => unreachable!("the page does not know {other:?}"),
                (None, _) => DanceEvent::End,
            };
            self.covers += u64::from(self.event == DanceEvent::Cover);
        }
    }
}

#[wasm_bindgen]
pub struct Dance {
    source: Source,
    problem: Problem,
    run: Run,
}

#[wasm_bindgen]
impl Dance {
    #[wasm_bindgen(constructor)]
    pub fn new(subject: Ts<Subject>, text: &str) -> Result<Dance> {
        let source = match subject.to_rust()? {
            Subject::Matrix => Source::Matrix(DlxText::read_as(text.as_bytes(), None)?),
            Subject::Packing => Source::Packing(text.parse()?),
            Subject::Sudoku => {
                let puzzle: Puzzle = text.parse()?;
                let encoding = Encoding::try_new(&puzzle.candidates())?;
                Source::Sudoku(puzzle, encoding)
            }
        };
        let problem = match &source {
            Source::Matrix(text) => text.model().problem().clone(),
            Source::Packing(puzzle) => puzzle.model().problem().clone(),
            Source::Sudoku(_, encoding) => encoding.problem().clone(),
        };
        let (options, items) = (problem.option_count(), problem.item_count());
        if options + items > MAX_OPTIONS_AND_ITEMS {
            return Err(JsError::new(&format!(
                "it has {options} options and {items} items, and at most {MAX_OPTIONS_AND_ITEMS} of both can be watched"
            )));
        }
        Ok(Dance {
            run: Run::new(&problem),
            source,
            problem,
        })
    }

    pub fn matrix(&self) -> Result<Ts<Matrix>> {
        let (items, options) = self.source.names();
        let row = |option| self.problem.option(option).collect();
        let rows = (0..options.len()).map(row).collect();
        Ok(Matrix {
            items,
            primary: self.problem.primary_count(),
            options,
            rows,
        }
        .into_ts()?)
    }

    /// The frame after so many steps, or the last. A trace only goes forward, and so going back starts anew.
    pub fn seek(&mut self, step: f64, theme: Ts<Theme>) -> Result<Ts<Frame>> {
        let step = step as u64;
        if step <= self.run.step {
            self.run = Run::new(&self.problem);
        }
        self.run.until(|run| run.step + 1 >= step);
        let before = BTreeSet::from_iter(self.run.trace.live());
        self.run.until(|run| run.step == step);
        let after = BTreeSet::from_iter(self.run.trace.live());
        self.frame(
            before.symmetric_difference(&after).copied().collect(),
            theme.to_rust()?,
        )
    }

    /// The frame of the first cover after so many steps, or the last.
    #[wasm_bindgen(js_name = coverAfter)]
    pub fn cover_after(&mut self, step: f64, theme: Ts<Theme>) -> Result<Ts<Frame>> {
        let step = step as u64;
        if step < self.run.step {
            self.run = Run::new(&self.problem);
        }
        self.run
            .until(|run| run.step > step && run.event == DanceEvent::Cover);
        self.frame(Vec::new(), theme.to_rust()?)
    }

    fn frame(&self, changed: Vec<usize>, theme: Theme) -> Result<Ts<Frame>> {
        let Run {
            ref trace,
            step,
            covers,
            event,
        } = self.run;
        let live = trace.live();
        let frame = Frame {
            step,
            event,
            covers,
            depth: trace.depth(),
            chosen: trace.chosen().to_vec(),
            changed,
            ways: (0..self.problem.primary_count())
                .map(|item| trace.ways(item))
                .collect(),
            svg: self.source.draw(trace.chosen(), &live, theme)?,
            live,
        };
        Ok(frame.into_ts()?)
    }
}

impl Source {
    /// Of the items, and of the options.
    fn names(&self) -> (Vec<String>, Vec<String>) {
        match self {
            Source::Matrix(text) => (
                text.model().items().to_vec(),
                text.model().options().to_vec(),
            ),
            Source::Packing(puzzle) => {
                let model = puzzle.model();
                // A piece may lie at one cell in several ways, which are numbered.
                let mut ways = BTreeMap::new();
                let name = |(option, placement): (usize, &packing::Placement)| {
                    let first = model.problem().option(option).next().unwrap_or_default();
                    let way = ways
                        .entry((placement.name().to_owned(), first))
                        .or_insert(0);
                    *way += 1;
                    format!("{} #{way} at {}", placement.name(), model.items()[first])
                };
                (
                    model.items().to_vec(),
                    model.options().iter().enumerate().map(name).collect(),
                )
            }
            Source::Sudoku(puzzle, encoding) => {
                // The cells come first, then each house's digits, and then whatever other rules need.
                let (rules, problem) = (puzzle.rules(), encoding.problem());
                let mut items = texts(rules.cells());
                for (house, _) in rules.houses() {
                    items.extend(
                        rules
                            .digits()
                            .iter()
                            .map(|digit| format!("{digit} in {house}")),
                    );
                }
                items.extend(
                    (1..=problem.item_count() - items.len())
                        .map(|number| format!("rule item {number}")),
                );
                let name = |option| match encoding.candidate(option) {
                    Some(candidate) => candidate.to_string(),
                    None => format!("rule option {option}"),
                };
                (items, (0..problem.option_count()).map(name).collect())
            }
        }
    }

    fn draw(&self, chosen: &[usize], live: &[usize], theme: Theme) -> Result<Option<String>> {
        Ok(match self {
            Source::Matrix(_) => None,
            Source::Packing(puzzle) => {
                let model = puzzle.model();
                let placed = Vec::from_iter(model.decode(chosen).into_iter().copied());
                Some(placements_svg(puzzle, &placed, theme.into()))
            }
            Source::Sudoku(puzzle, encoding) => {
                let mut position = Position::from(puzzle.clone());
                let placed = encoding.decode(chosen);
                for each in placed
                    .filled()
                    .filter(|each| puzzle.clues().get(each.cell).is_none())
                {
                    position.enter(each.cell, each.digit)?;
                }
                let mut candidates = CandidateGrid::new(puzzle.rules().clone());
                for cell in puzzle.rules().cells() {
                    candidates.set(cell, DigitSet::EMPTY)?;
                }
                for each in live.iter().filter_map(|&option| encoding.candidate(option)) {
                    candidates.set(each.cell, candidates.get(each.cell) | each.digit)?;
                }
                let latest = chosen.last().and_then(|&option| encoding.candidate(option));
                let diagram = Diagram::new(&position, theme.into()).candidates(&candidates);
                Some(diagram.highlight(latest).svg())
            }
        })
    }
}
