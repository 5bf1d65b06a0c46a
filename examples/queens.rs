//! Places N queens so that none attacks another: `cargo run --example queens -- 8`.

use pavane::cover::{Model, Solver};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Line {
    Rank(usize),
    File(usize),
    Rising(usize),
    Falling(usize),
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let n: usize = std::env::args().nth(1).map_or(Ok(8), |text| text.parse())?;
    // Every rank and file has a queen. A diagonal has at most one, so it is secondary.
    let straight = (0..n).flat_map(|i| [Line::Rank(i), Line::File(i)]);
    let diagonal = (0..2 * n).flat_map(|i| [Line::Rising(i), Line::Falling(i)]);
    let mut model = Model::new(straight, diagonal)?;
    for (rank, file) in (0..n * n).map(|square| (square / n, square % n)) {
        model.add_option(
            file,
            [
                Line::Rank(rank),
                Line::File(file),
                Line::Rising(rank + file),
                Line::Falling(n + rank - file),
            ],
        )?;
    }

    for &file in model.solve(&Solver::new())?.ok_or("there is no solution")? {
        println!("{}Q{}", ". ".repeat(file), " .".repeat(n - 1 - file));
    }
    println!(
        "{} solutions",
        Solver::new().count_up_to(model.problem(), 10_000_000)
    );
    Ok(())
}
