//! Writing whole puzzles in any format, for `convert`, `generate` and `minimize`.

use std::sync::{Arc, Mutex, PoisonError};

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use pavane::encode::Encoding;
use pavane::format::{Format, Record, Symbols};
use pavane::logic::Tutor;
use pavane::render::{Booklet, Figure, Paper};
use pavane::{Limits, Position, Solver, Verdict};
use serde_json::Value;

use super::verdict;
use crate::draw;
use crate::options::{OutputOptions, Style, one_of};
use crate::run::{Answers, Form, Note, Run, Sheet, StandIn};
use crate::status::{Failure, Status};
use crate::terminal::complain;

/// A booklet is put together in memory.
const MAX_PRINTED: u64 = 10_000;
const MAX_TITLE: usize = 200;

#[derive(Args, Debug)]
pub struct ExportOptions {
    /// The format to write [default: pretty at a terminal, else line; svg or pdf if -o names such a
    /// file]
    #[arg(short, long, value_parser = Target::parser())]
    format: Option<Target>,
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

#[derive(Clone, Copy, Debug, PartialEq)]
enum Target {
    Pretty,
    Dlx,
    Svg,
    Pdf,
    Text(Format),
}

impl Target {
    fn parser() -> impl TypedValueParser<Value = Target> {
        let own = [
            ("pretty", Target::Pretty),
            ("dlx", Target::Dlx),
            ("svg", Target::Svg),
            ("pdf", Target::Pdf),
        ];
        let all = move || {
            Format::ALL
                .iter()
                .map(|&format| (format.name(), Target::Text(format)))
                .chain(own)
        };
        PossibleValuesParser::new(all().map(|(name, _)| name)).try_map(move |asked| {
            all()
                .find(|(name, _)| *name == asked)
                .map(|(_, target)| target)
                .ok_or("no such format")
        })
    }

    fn is_print(self) -> bool {
        matches!(self, Target::Svg | Target::Pdf)
    }

    fn suiting(output: &OutputOptions) -> Target {
        let extension = output
            .output
            .as_ref()
            .and_then(|path| Some(path.extension()?.to_str()?.to_lowercase()));
        match extension.as_deref() {
            Some("svg") => Target::Svg,
            Some("pdf") => Target::Pdf,
            _ if output.is_for_people() => Target::Pretty,
            _ => Target::Text(Format::Line),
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
    /// Adds the command's own fields to its JSON object.
    pub describe: &'a dyn Fn(&mut Value),
}

pub struct Exporter {
    target: Target,
    pub form: Form,
    solutions: bool,
    limits: Limits,
    /// What is to be printed, each with its place in the run.
    figures: Arc<Mutex<Vec<(u64, Figure)>>>,
}

impl ExportOptions {
    /// The exporter, and `run` with the ending that prints its booklet. `columns` are the command's
    /// own in CSV.
    pub fn exporter<'a>(
        &self,
        run: Run<'a>,
        output: &OutputOptions,
        columns: &'static [&'static str],
    ) -> Result<(Exporter, Run<'a>), Failure> {
        let target = self.format.unwrap_or_else(|| Target::suiting(output));
        let has_layout = self.title.is_some()
            || self.paper.is_some()
            || self.per_page.is_some()
            || self.solutions;
        let (style, surround) = match target {
            Target::Pdf if output.is_for_people() => {
                return Err("a PDF is not for a terminal; give -o FILE".into());
            }
            Target::Svg | Target::Pdf => (Style::Line, ("", "")),
            _ if has_layout => {
                return Err(
                    "--title, --paper, --per-page and --solutions are for svg and pdf".into(),
                );
            }
            Target::Pretty => (Style::Pretty, ("", "")),
            Target::Dlx => (Style::Line, ("", "")),
            Target::Text(Format::Json) => (Style::Json, ("", "")),
            Target::Text(Format::Csv) => (Style::Csv, ("", "")),
            Target::Text(format) => (Style::Line, format.surround()),
        };
        if target == Target::Pdf
            && !output.quiet
            && !self.title.as_deref().is_none_or(Booklet::pdf_can_show)
        {
            complain(
                "a PDF page has only the letters of Western Europe, and shows others as `?`; SVG has them all",
            );
        }
        let is_document = matches!(
            target,
            Target::Svg | Target::Pdf | Target::Dlx | Target::Text(Format::OpenSudoku)
        );
        let stand_in = if is_document {
            StandIn::Nothing
        } else {
            StandIn::Status
        };
        let form = Form {
            surround,
            stand_in,
            ..output.form(Some(style), columns)
        };
        let exporter = Exporter {
            target,
            form,
            solutions: self.solutions,
            limits: run.limits(),
            figures: Arc::default(),
        };
        if !target.is_print() {
            return Ok((exporter, run));
        }
        let booklet = self.title.iter().fold(Booklet::new(), Booklet::title);
        let booklet = self.paper.into_iter().fold(booklet, Booklet::paper);
        let booklet = self
            .per_page
            .into_iter()
            .map(usize::from)
            .fold(booklet, Booklet::per_page);
        let figures = exporter.figures.clone();
        Ok((
            exporter,
            run.ending(move |sheet| {
                let mut figures =
                    std::mem::take(&mut *figures.lock().unwrap_or_else(PoisonError::into_inner));
                figures.sort_by_key(|&(earlier, _)| earlier);
                match &figures
                    .into_iter()
                    .map(|(_, figure)| figure)
                    .collect::<Vec<_>>()[..]
                {
                    [] => sheet.give_up(Status::Failed, "there is no puzzle to print".into()),
                    figures if target == Target::Pdf => sheet.bytes().extend(booklet.pdf(figures)),
                    figures => sheet.text(&booklet.svg(figures)),
                }
            }),
        ))
    }
}

impl Exporter {
    /// Refuses more puzzles than the format has room for.
    pub fn check_count(&self, count: u64) -> Result<(), String> {
        if self.target.is_print() && count > MAX_PRINTED {
            return Err(format!("a booklet holds at most {MAX_PRINTED} puzzles"));
        }
        Ok(())
    }

    /// Writes `position` as the answer to `record`.
    pub fn answer(
        &self,
        answers: &mut Answers,
        record: &Record,
        position: &Position,
        status: &str,
    ) {
        let (name, symbols, earlier) = (&answers.records.name, record.symbols(), answers.earlier);
        let origin = &|| format!("{name}:{}", record.line());
        self.write(
            answers,
            &Item {
                position,
                symbols,
                earlier,
                origin,
                describe: &|object| object["status"] = status.into(),
            },
        );
        if self.form.style == Style::Csv {
            let puzzle =
                (!self.form.columns.is_empty()).then(|| Format::Csv.write_in(position, symbols));
            answers.row(
                record,
                status,
                puzzle.as_deref().map(str::trim_end).as_slice(),
            );
        }
    }

    /// Writes `item`, or says why the format cannot take it. In CSV it does not write the row,
    /// which is the caller's.
    pub fn write(&self, sheet: &mut Sheet, item: &Item) {
        let (position, origin) = (item.position, item.origin);
        let mut refuse = |cause: String| {
            sheet.raise(Status::Failed);
            sheet.remark(Note::BadRecord, || format!("{}: {cause}", origin()));
        };
        let format = match self.target {
            Target::Pretty => {
                return sheet.text(&draw::position(
                    position,
                    self.form.ink.spelling(item.symbols),
                ));
            }
            Target::Dlx if item.earlier > 0 => {
                return refuse("a DLX file holds one problem, so this one is left out".into());
            }
            Target::Dlx => {
                return sheet.text(&Encoding::new(&position.puzzle().candidates()).to_dlx());
            }
            Target::Svg | Target::Pdf => return self.print(sheet, item),
            Target::Text(format) if !format.holds_size(position.puzzle().rules().size()) => {
                return refuse(format!("the {format} format is only for 9x9 grids"));
            }
            Target::Text(format) => format,
        };
        if let Some(what) = format.omits(position) {
            sheet.remark(Note::Omitted, || {
                format!("{}: the {format} format cannot hold {what}", origin())
            });
        }
        if item.earlier == 1 && matches!(format, Format::Sdk | Format::Ss) {
            sheet.remark(Note::Omitted, || {
                format!(
                    "{}: other programs expect one puzzle in a .{format} file",
                    origin()
                )
            });
        }
        match format {
            Format::Csv => {}
            Format::Json => {
                let mut object = serde_json::from_str(&format.write_in(position, item.symbols))
                    .unwrap_or_default();
                (item.describe)(&mut object);
                sheet.json(&object);
            }
            _ => sheet.text(&format.write_in(position, item.symbols)),
        }
    }

    fn print(&self, sheet: &mut Sheet, item: &Item) {
        if let Err(cause) = self.check_count(item.earlier + 1) {
            return sheet.give_up(Status::Failed, cause);
        }
        let puzzle = item.position.puzzle();
        let rating = Tutor::new().limits(self.limits.clone()).rate(puzzle);
        let figure = Figure::new(item.position.clone())
            .symbols(item.symbols)
            .caption(rating.map_or("", |rating| rating.level().name()));
        let figure = match self
            .solutions
            .then(|| Solver::new().limits(self.limits.clone()).check(puzzle))
        {
            None => figure,
            Some(Err(why)) => return sheet.raise(why.into()),
            Some(Ok(Verdict::Unique(solution))) => figure.solution(solution),
            Some(Ok(verdict)) => {
                sheet.remark(Note::Unfit, || {
                    format!(
                        "{}: {}, so no solution is printed",
                        (item.origin)(),
                        verdict::name(&verdict)
                    )
                });
                figure
            }
        };
        self.figures
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .push((item.earlier, figure));
    }
}
