//! The size and rules of the puzzles to make, which may be variants that are yet to be drawn.

use clap::Args;
use pavane::generate::Variant;
use pavane::{Rule, Rules};

use crate::options::{RuleOptions, box_shape};

#[derive(Args, Debug)]
#[command(next_help_heading = "Rules")]
pub struct KindOptions {
    /// The side of the grid, from 4 to 25 [default: 9, or that of the pattern]
    #[arg(long, value_name = "N")]
    size: Option<usize>,
    /// The shape of the boxes, such as 2x3, which also settles the size
    #[arg(long = "box", value_name = "ROWSxCOLS", value_parser = box_shape)]
    boxes: Option<(usize, usize)>,
    /// Variants to draw: killer, jigsaw, thermometer, arrow, kropki, sandwich. And further rules:
    /// diagonal, rising-diagonal, falling-diagonal, windoku, disjoint-groups, latin, anti-knight,
    /// anti-king, non-consecutive, negative-difference, negative-ratio, negative-xv
    #[arg(long, value_name = "RULE,...", value_delimiter = ',', value_parser = wish)]
    rules: Vec<Wish>,
}

#[derive(Clone, Copy, Debug)]
enum Wish {
    Rule(Rule),
    Variant(Variant),
}

fn wish(text: &str) -> Result<Wish, String> {
    let name = text.trim().to_lowercase();
    let variant = match name.trim_end_matches('s') {
        "thermo" => Ok(Variant::Thermometer),
        name => name.parse(),
    };
    match (variant, text.parse()) {
        (Ok(variant), _) => Ok(Wish::Variant(variant)),
        (_, Ok(rule)) => Ok(Wish::Rule(rule)),
        (_, Err(error)) => {
            let names: Vec<&str> = Variant::ALL.iter().map(|variant| variant.name()).collect();
            Err(format!("{error}; the variants are {}", names.join(", ")))
        }
    }
}

impl KindOptions {
    /// The rules that all puzzles share, and the variants.
    pub fn build(&self, pattern_size: Option<usize>) -> Result<(Rules, Vec<Variant>), String> {
        let (mut rules, mut variants) = (Vec::new(), Vec::new());
        for &wish in &self.rules {
            match wish {
                Wish::Rule(rule) => rules.push(rule),
                Wish::Variant(variant) => variants.push(variant),
            }
        }
        let boxes = self.boxes;
        let rules = RuleOptions { boxes, rules }.build(self.size.or(pattern_size));
        let rules = rules.map_err(|error| error.to_string())?;
        match (pattern_size, rules.size()) {
            (Some(side), size) if side != size => Err(format!(
                "the pattern is {side}x{side}, but the grid {size}x{size}"
            )),
            _ => Ok((rules, variants)),
        }
    }
}
