//! Where answers go, and how they look.

use std::io::{IsTerminal, stdout};
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ColorChoice, ValueEnum};

use crate::presentation::{Placeholder, Presentation, Style};
use crate::terminal::Ink;

#[derive(Args, Debug)]
#[command(next_help_heading = "Output")]
pub struct OutputOptions {
    /// Write to FILE, which appears only when it is complete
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

    pub fn ink(&self) -> Ink {
        match self.color {
            ColorChoice::Auto if self.output.is_some() => ink(ColorChoice::Never),
            choice => ink(choice),
        }
    }

    /// The style asked for, or else the one that suits where the output goes, with the command's
    /// own CSV `columns`.
    pub fn presentation(
        &self,
        asked: Option<Style>,
        columns: &'static [&'static str],
    ) -> Presentation {
        let to_terminal = self.is_for_people();
        let default = if to_terminal {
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
            to_terminal,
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
    Ink::new(coloured)
}

/// The styles of a command whose answers do not fit a table.
pub fn prose_style() -> impl TypedValueParser<Value = Style> {
    PossibleValuesParser::new(["pretty", "line", "json"])
        .try_map(|name| Style::from_str(&name, false))
}
