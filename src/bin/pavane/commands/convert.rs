//! `pavane convert`.

use clap::Args;
use pavane::format::Format;

use crate::draw;
use crate::options::{InputOptions, OutputOptions, Style, ThreadOptions, format_named};
use crate::run::{Form, Note, Run};
use crate::status::{Failure, Status};

/// A format, or `None` for a drawing.
type Target = Option<Format>;

#[derive(Args, Debug)]
pub struct Options {
    #[command(flatten)]
    input: InputOptions,
    /// The format to write [default: pretty at a terminal, else line]
    #[arg(short, long, value_parser = format_named(&["pretty"]))]
    format: Option<Target>,
    #[command(flatten)]
    threads: ThreadOptions,
    #[command(flatten)]
    output: OutputOptions,
}

pub fn run(options: &Options) -> Result<Status, Failure> {
    let format = options.format.unwrap_or((!options.output.is_for_people()).then_some(Format::Line));
    let style = match format {
        None => Style::Pretty,
        Some(Format::Json) => Style::Json,
        Some(Format::Csv) => Style::Csv,
        Some(_) => Style::Line,
    };
    let form = Form { surround: format.map_or(("", ""), Format::surround), ..options.output.form(Some(style), &[]) };
    Run::new(&options.output, options.threads.count()).over_records(&options.input, form, move |answers| {
        let mut earlier = answers.records.before;
        answers.each(std::iter::repeat(Ok(())), |answers, record, ()| {
            let position = record.position();
            let Some(format) = format else {
                return answers.text(&draw::position(position, form.ink));
            };
            if let Some(what) = format.omits(position) {
                answers.note(Note::Omitted, record, || format!("the {format} format cannot hold {what}"));
            }
            if earlier == 1 && matches!(format, Format::Sdk | Format::Ss) {
                answers.note(Note::Omitted, record, || format!("other programs expect one puzzle in a .{format} file"));
            }
            earlier += 1;
            match format {
                Format::Csv => answers.row(record, "converted", &[]),
                _ => answers.text(&format.write(position)),
            }
        });
    })
}
