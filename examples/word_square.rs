//! Fills a square with words across and down, using colours: `cargo run --example word_square`.

use pavane::cover::{Model, Solver};

const WORDS: [&str; 14] = [
    "area", "idea", "lack", "limb", "mere", "cork", "iron", "rear", "bake", "near", "tail", "oven",
    "knee", "lamp",
];

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Item {
    Across(usize),
    Down(usize),
    /// Secondary: the two words that cross here must give it the same letter, as its colour.
    Square(usize, usize),
    /// Secondary, with no colour: a word is used at most once.
    Word(&'static str),
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let slots = (0..4).flat_map(|line| [Item::Across(line), Item::Down(line)]);
    let squares = (0..16).map(|index| Item::Square(index / 4, index % 4));
    let mut model = Model::new(slots, squares.chain(WORDS.map(Item::Word)))?;
    for (line, word) in (0..4).flat_map(|line| WORDS.map(|word| (line, word))) {
        let across = word
            .chars()
            .enumerate()
            .map(|(col, letter)| (Item::Square(line, col), letter));
        model.add_colored_option(Some(word), [Item::Across(line), Item::Word(word)], across)?;
        let down = word
            .chars()
            .enumerate()
            .map(|(row, letter)| (Item::Square(row, line), letter));
        model.add_colored_option(None, [Item::Down(line), Item::Word(word)], down)?;
    }

    for word in model
        .solve(&Solver::new())?
        .ok_or("the words do not fit")?
        .into_iter()
        .flatten()
    {
        println!(
            "{}",
            word.to_uppercase()
                .chars()
                .flat_map(|letter| [letter, ' '])
                .collect::<String>()
        );
    }
    Ok(())
}
