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
    let variant = match name.strip_suffix('s').unwrap_or(&name) {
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
    /// The rules that all puzzles share, which begin with those of the pattern; and the variants.
    pub fn build(&self, of_pattern: Option<&Rules>) -> Result<(Rules, Vec<Variant>), String> {
        let (mut rules, mut variants) = (Vec::new(), Vec::new());
        for &wish in &self.rules {
            match wish {
                Wish::Rule(rule) => rules.push(rule),
                Wish::Variant(variant) => variants.push(variant),
            }
        }
        let boxes = self.boxes;
        let options = RuleOptions { boxes, rules };
        let asked = self.size.or(boxes.map(|(rows, cols)| rows * cols));
        let rules = match (of_pattern, asked) {
            (None, _) => options.build(self.size),
            (Some(rules), Some(size)) if size != rules.size() => {
                let side = rules.size();
                return Err(format!(
                    "the pattern is {side}x{side}, but the grid {size}x{size}"
                ));
            }
            (Some(rules), _) => options.add_to(rules.to_builder()),
        };
        Ok((rules.map_err(|error| error.to_string())?, variants))
    }
}
