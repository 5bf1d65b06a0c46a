//! Where answers go, and how they look.

use std::io::{IsTerminal, stdout};
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ColorChoice, ValueEnum};

use crate::file_names::{self, Content};
use crate::place::Place;
use crate::presentation::{Placeholder, Presentation, Style};
use crate::terminal::{Ink, complain};

#[derive(Args, Debug)]
#[command(next_help_heading = "Output")]
pub struct OutputOptions {
    /// Write to FILE, which appears only when it is complete; FILE.gz is compressed
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// When to use colour; `auto` respects NO_COLOR
    #[arg(long, value_name = "WHEN", default_value = "auto")]
    pub color: ColorChoice,
    /// Show no warnings, progress or summary; errors still appear
    #[arg(short, long)]
    pub quiet: bool,
}

impl OutputOptions {
    pub fn is_for_people(&self) -> bool {
        self.output.is_none() && stdout().is_terminal()
    }

    /// Whether the output goes to a terminal, by whatever name.
    pub fn reaches_terminal(&self) -> bool {
        let path = self.output.as_deref().unwrap_or(Path::new("-"));
        Place::of(path).is_ok_and(|place| place.is_terminal())
    }

    /// What the output's name asks for.
    pub fn named_content(&self) -> Content {
        (self.output.as_deref()).map_or(Content::Text, Content::named_by)
    }

    /// Refuses a name for the output that promises something other than `content`.
    pub fn check_name(&self, content: Content) -> Result<(), String> {
        (self.output.as_deref()).map_or(Ok(()), |path| content.check_output(path))
    }

    /// Warns if the output's name asks for a web page, and it gets text.
    pub fn warn_of_name(&self, content: Content) {
        let Some(path) = &self.output else { return };
        if content == Content::Text && !self.quiet && file_names::asks_for_html(path) {
            complain(&format!(
                "{}: this is text, not a web page; only `explain --format html` writes one",
                path.display()
            ));
        }
    }

    pub fn ink(&self) -> Ink {
        let ink = match self.color {
            ColorChoice::Auto if self.output.is_some() => ink(ColorChoice::Never),
            choice => ink(choice),
        };
        let wraps = self.is_for_people();
        Ink { wraps, ..ink }
    }

    /// The style asked for, or else the one that suits where the output goes, with the command's
    /// own CSV `columns`.
    pub fn presentation(
        &self,
        asked: Option<Style>,
        columns: &'static [&'static str],
    ) -> Presentation {
        let default = if self.is_for_people() {
            Style::Pretty
        } else {
            Style::Line
        };
        Presentation {
            style: asked.unwrap_or(default),
            ink: self.ink(),
            columns,
            heading: "",
            footer: "",
            to_terminal: self.reaches_terminal(),
            placeholder: Placeholder::Status,
        }
    }
}

/// The ink for standard output.
pub fn ink(choice: ColorChoice) -> Ink {
    let coloured = match choice {
        ColorChoice::Auto => {
            anstream::AutoStream::choice(&stdout()) != anstream::ColorChoice::Never
        }
        choice => choice == ColorChoice::Always,
    };
    // Older Windows consoles show colour only once asked to.
    if coloured {
        anstream::AutoStream::always(stdout());
    }
    Ink {
        wraps: stdout().is_terminal(),
        ..Ink::new(coloured)
    }
}

/// The styles of a command whose answers do not fit a table.
pub fn prose_style() -> impl TypedValueParser<Value = Style> {
    PossibleValuesParser::new(["pretty", "line", "json"])
        .try_map(|name| Style::from_str(&name, false))
}
