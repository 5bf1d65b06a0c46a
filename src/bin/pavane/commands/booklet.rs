//! Gathering the puzzles of a run, to print them as one SVG or PDF at its end.

use std::sync::Mutex;

use clap::Args;
use pavane::format::Symbols;
use pavane::logic::{Tutor, Unrated};
use pavane::render::{Booklet, Figure, Paper};
use pavane::report::{Status, Warning};
use pavane::{Limits, Position, Solver, Stopped, Verdict};

use crate::exit::Exit;
use crate::options::one_of;
use crate::run::{Output, Topic, lock};

/// A booklet is put together in memory.
const MAX_PRINTED: u64 = 10_000;

/// A longer title could not be read across a page.
const MAX_TITLE: usize = 200;

#[derive(Args, Debug)]
pub struct BookletOptions {
    /// The heading of each page
    #[arg(long, value_name = "TEXT", help_heading = "SVG and PDF", value_parser = title)]
    pub title: Option<String>,
    /// The size of the pages [default: a4; none round a lone SVG]
    #[arg(long, help_heading = "SVG and PDF", ignore_case = true, value_parser = one_of(Paper::ALL, Paper::name))]
    paper: Option<Paper>,
    /// How many puzzles go on a page [default: what suits their size]
    #[arg(long, value_name = "N", help_heading = "SVG and PDF", value_parser = clap::value_parser!(u8).range(1..=24))]
    per_page: Option<u8>,
    /// Add pages with the solutions
    #[arg(long, help_heading = "SVG and PDF")]
    solutions: bool,
}

fn title(text: &str) -> Result<String, String> {
    if text.chars().count() <= MAX_TITLE {
        Ok(text.into())
    } else {
        Err(format!("the limit is {MAX_TITLE} characters"))
    }
}

impl BookletOptions {
    pub fn is_given(&self) -> bool {
        self.title.is_some() || self.paper.is_some() || self.per_page.is_some() || self.solutions
    }

    pub fn printer(&self, limits: Limits) -> Printer {
        let mut booklet = Booklet::new();
        if let Some(title) = &self.title {
            booklet = booklet.title(title);
        }
        if let Some(paper) = self.paper {
            booklet = booklet.paper(paper);
        }
        if let Some(per_page) = self.per_page {
            booklet = booklet.per_page(per_page.into());
        }
        Printer {
            booklet,
            with_solutions: self.solutions,
            limits,
            figures: Mutex::default(),
            exotic: Mutex::default(),
        }
    }
}

/// A puzzle to write.
pub struct Item<'a> {
    pub position: &'a Position,
    pub symbols: Symbols,
    /// How many records of the run came before it.
    pub earlier: u64,
    /// Where it comes from, for messages.
    pub origin: &'a dyn Fn() -> String,
}

pub struct Printer {
    booklet: Booklet,
    with_solutions: bool,
    limits: Limits,
    /// What is to be printed, each with its place in the run.
    figures: Mutex<Vec<(u64, Figure)>>,
    /// Where the puzzles come from whose words a PDF cannot show, likewise.
    exotic: Mutex<Vec<(u64, String)>>,
}

/// Refuses more puzzles than a booklet has room for.
pub fn check_count(count: u64) -> Result<(), String> {
    if count > MAX_PRINTED {
        return Err(format!("a booklet holds at most {MAX_PRINTED} puzzles"));
    }
    Ok(())
}

/// The puzzle is printed all the same, but without `what`.
fn tell_timeout(output: &mut Output, item: &Item, what: &str) {
    let why = Stopped::TimedOut;
    output.raise(why.into());
    output.message(Topic::Timeout, || {
        format!("{}: {why}, so no {what} is printed", (item.origin)())
    });
}

/// For a puzzle that has not just one solution.
fn tell_unfit(output: &mut Output, item: &Item, verdict: &Verdict) {
    let (origin, status) = (item.origin, Status::from(verdict));
    output.message(Topic::Unfit, || {
        format!("{}: {status}, so no solution is printed", origin())
    });
    if let Some(warning) = Warning::rules_in_words(item.position.puzzle()) {
        output.message(Topic::RulesInWords, || format!("{}: {warning}", origin()));
    }
}

impl Printer {
    pub fn add(&self, output: &mut Output, item: &Item) {
        if let Err(cause) = check_count(item.earlier + 1) {
            return output.give_up(Exit::Failed, cause);
        }
        let puzzle = item.position.puzzle();
        let rating = Tutor::new().limits(self.limits.clone()).rate(puzzle);
        if matches!(rating, Err(Unrated::Stopped(Stopped::TimedOut))) {
            tell_timeout(output, item, "level");
        }
        let mut figure = Figure::new(item.position.clone())
            .symbols(item.symbols)
            .caption(rating.map_or("", |rating| rating.level().name()));
        if self.with_solutions {
            match Solver::new().limits(self.limits.clone()).check(puzzle) {
                Ok(Verdict::Unique(solution)) => figure = figure.solution(solution),
                Ok(verdict) => tell_unfit(output, item, &verdict),
                Err(Stopped::TimedOut) => tell_timeout(output, item, "solution"),
                Err(why) => return output.raise(why.into()),
            }
        }
        let mut words = [puzzle.title(), puzzle.author(), puzzle.rules_text()]
            .into_iter()
            .flatten();
        if !(words.all(Booklet::pdf_can_show)
            && Booklet::pdf_can_show(&puzzle.rules().in_words().concat()))
        {
            lock(&self.exotic).push((item.earlier, (item.origin)()));
        }
        lock(&self.figures).push((item.earlier, figure));
    }

    pub fn finish(&self, output: &mut Output, as_pdf: bool) {
        let mut placed = std::mem::take(&mut *lock(&self.figures));
        placed.sort_by_key(|&(earlier, _)| earlier);
        let figures: Vec<Figure> = placed.into_iter().map(|(_, figure)| figure).collect();
        if figures.is_empty() {
            output.give_up(Exit::Failed, "there is no puzzle to print".into());
        } else if as_pdf {
            let mut exotic = std::mem::take(&mut *lock(&self.exotic));
            exotic.sort();
            for (_, origin) in exotic {
                output.message(Topic::Omitted, || {
                    format!(
                        "{origin}: a PDF page has only the letters of Western Europe, and shows \
                         others in this puzzle's words as `?`; SVG has them all"
                    )
                });
            }
            output.bytes().extend(self.booklet.pdf(&figures));
        } else {
            output.text(&self.booklet.svg(&figures));
        }
    }
}
