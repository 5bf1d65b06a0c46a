//! Gathering the puzzles of a run, to print them as one SVG or PDF at its end.

use std::sync::{Arc, Mutex};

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

/// A warning names this many missing characters, which is enough to tell their script.
const MAX_NAMED: usize = 8;

#[derive(Args, Clone, Debug)]
pub struct BookletOptions {
    /// The heading of each page
    #[arg(long, value_name = "TEXT", help_heading = "SVG and PDF", value_parser = title)]
    title: Option<String>,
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

    pub fn printer(&self, as_pdf: bool, limits: Limits) -> Printer {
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
            title: self.title.clone().unwrap_or_default(),
            as_pdf,
            with_solutions: self.solutions,
            limits,
            figures: Arc::default(),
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
    title: String,
    as_pdf: bool,
    with_solutions: bool,
    limits: Limits,
    /// What is to be printed. Each is added in its turn, so that an interrupt leaves no gap.
    figures: Arc<Mutex<Vec<Figure>>>,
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

/// Warns of the characters of `text` that a PDF lacks. `place` says where the text is.
fn tell_lacking(output: &mut Output, text: &str, place: impl FnOnce() -> String) {
    let lacking = Booklet::pdf_lacks(text);
    if lacking.is_empty() {
        return;
    }
    output.message(Topic::Omitted, || {
        let name = |&c: &char| format!("{c} (U+{:04X})", u32::from(c));
        let mut names = Vec::from_iter(lacking.iter().take(MAX_NAMED).map(name)).join(", ");
        if lacking.len() > MAX_NAMED {
            names += &format!(" and {} more", lacking.len() - MAX_NAMED);
        }
        format!(
            "{}: the PDF's font lacks {names}, and shows \u{fffd} instead; it has Latin, Greek and \
             Cyrillic, and an SVG can show any script",
            place()
        )
    });
}

impl Printer {
    pub fn add(&self, output: &mut Output, item: &Item) {
        if let Err(cause) = check_count(item.earlier + 1) {
            return output.give_up(Exit::Failed, cause);
        }
        let puzzle = item.position.puzzle();
        let rating = Tutor::new().limits(self.limits.clone()).rate(puzzle);
        match rating {
            Err(Unrated::Stopped(Stopped::TimedOut)) => tell_timeout(output, item, "level"),
            Err(Unrated::Stopped(why @ Stopped::Cancelled)) => return output.raise(why.into()),
            _ => {}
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
        if self.as_pdf {
            let caption = [puzzle.title(), puzzle.author(), puzzle.rules_text()];
            let mut words = puzzle.rules().in_words();
            words.extend(caption.into_iter().flatten().map(String::from));
            tell_lacking(output, &words.join(" "), item.origin);
        }
        let figures = self.figures.clone();
        output.defer(size_of::<Figure>(), move |_| lock(&figures).push(figure));
    }

    pub fn finish(&self, output: &mut Output) {
        let figures = lock(&self.figures);
        if figures.is_empty() {
            output.give_up(Exit::Failed, "there is no puzzle to print".into());
        } else if self.as_pdf {
            tell_lacking(output, &self.title, || "--title".into());
            output.bytes().extend(self.booklet.pdf(&figures));
        } else {
            output.text(&self.booklet.svg(&figures));
        }
    }
}
