//! `pavane convert`.

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use pavane::encode::Encoding;
use pavane::format::Format;

use crate::draw;
use crate::options::{InputOptions, OutputOptions, Style, ThreadOptions};
use crate::run::{Form, Note, Run};
use crate::status::{Failure, Status};

#[derive(Args, Debug)]
pub struct Options {
    #[command(flatten)]
    input: InputOptions,
    /// The format to write [default: pretty at a terminal, else line]
    #[arg(short, long, value_parser = Target::parser())]
    format: Option<Target>,
    #[command(flatten)]
    threads: ThreadOptions,
    #[command(flatten)]
    output: OutputOptions,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Target {
    Pretty,
    Dlx,
    Text(Format),
}

impl Target {
    fn parser() -> impl TypedValueParser<Value = Target> {
        let all = || {
            [("pretty", Target::Pretty), ("dlx", Target::Dlx)]
                .into_iter()
                .chain(Format::ALL.iter().map(|&format| (format.name(), Target::Text(format))))
        };
        PossibleValuesParser::new(all().map(|(name, _)| name)).try_map(move |asked| {
            all().find(|(name, _)| *name == asked).map(|(_, target)| target).ok_or("no such format")
        })
    }
}

pub fn run(options: &Options) -> Result<Status, Failure> {
    let target = options.format.unwrap_or(if options.output.is_for_people() {
        Target::Pretty
    } else {
        Target::Text(Format::Line)
    });
    let style = match target {
        Target::Pretty => Style::Pretty,
        Target::Text(Format::Json) => Style::Json,
        Target::Text(Format::Csv) => Style::Csv,
        _ => Style::Line,
    };
    let surround = if let Target::Text(format) = target { format.surround() } else { ("", "") };
    let form = Form { surround, ..options.output.form(Some(style), &[]) };
    Run::new(&options.output, options.threads.count()).over_records(&options.input, form, move |answers| {
        let mut earlier = answers.records.before;
        answers.each(std::iter::repeat(Ok(())), |answers, record, ()| {
            let position = record.position();
            earlier += 1;
            let format = match target {
                Target::Text(format) => format,
                Target::Pretty => return answers.text(&draw::position(position, form.ink.spelling(record.symbols()))),
                Target::Dlx if earlier == 1 => {
                    return answers.text(&Encoding::new(&record.puzzle().candidates()).to_dlx());
                }
                Target::Dlx => {
                    answers.raise(Status::Failed);
                    return answers.note(
                        Note::BadRecord,
                        record,
                        || "a DLX file holds one problem, so this one is left out",
                    );
                }
            };
            let is_sized = matches!(
                format,
                Format::Line | Format::Grid | Format::Csv | Format::Json | Format::Fpuzzles | Format::FpuzzlesLink
            );
            if !is_sized && record.puzzle().rules().size() != 9 {
                answers.raise(Status::Failed);
                return answers.note(Note::BadRecord, record, || format!("the {format} format is only for 9x9 grids"));
            }
            if let Some(what) = format.omits(position) {
                answers.note(Note::Omitted, record, || format!("the {format} format cannot hold {what}"));
            }
            if earlier == 2 && matches!(format, Format::Sdk | Format::Ss) {
                answers.note(Note::Omitted, record, || format!("other programs expect one puzzle in a .{format} file"));
            }
            match format {
                Format::Csv => answers.row(record, "converted", &[]),
                _ => answers.text(&format.write_in(position, record.symbols())),
            }
        });
    })
}
