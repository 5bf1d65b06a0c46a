//! The path through the core: propagate, encode what is left, and search it with dancing links.

use std::fmt;
use std::iter::FusedIterator;

use super::question::Answer;
use crate::base::limits::{Stopped, Watch};
use crate::base::random::Random;
use crate::base::work::Engine;
use crate::board::{CandidateGrid, Grid, Puzzle};
use crate::cover::Search;
use crate::encode::Encoding;
use crate::propagate;

/// The candidates after propagation; `None` if that shows that there is no solution.
pub(super) fn reduced(puzzle: &Puzzle) -> Option<CandidateGrid> {
    let mut grid = puzzle.candidates();
    (propagate::reduce(&mut grid) && propagate::every_house_can_be_filled(&grid)).then_some(grid)
}

/// A solution, found on the core. With `random`, the options are tried in a random order.
pub(crate) fn any_solution(
    puzzle: &Puzzle,
    random: Option<&mut Random>,
    watch: &mut Watch,
) -> Result<Option<Grid>, Stopped> {
    let Some(grid) = reduced(puzzle) else {
        return Ok(None);
    };
    let encoding = Encoding::of_unsolved(&grid)?;
    let shuffled = random.map(|random| encoding.problem().shuffled(random));
    let problem = match &shuffled {
        Some((problem, _)) => problem,
        None => encoding.problem(),
    };
    let mut search = Search::new(problem, Engine::Auto);
    let Some(cover) = search.next(problem, watch)? else {
        return Ok(None);
    };
    let mut options = cover.to_vec();
    if let Some((_, original_numbers)) = &shuffled {
        for option in &mut options {
            *option = original_numbers[*option];
        }
    }
    Ok(Some(encoding.decode(&options)))
}

/// The lazy iterator of [`Solver::solutions`](crate::Solver::solutions). If a limit stops the
/// search, that is its last item.
#[derive(Clone)]
pub struct Solutions {
    /// `None` once it is known that nothing more will come.
    running: Option<(Encoding, Search)>,
    watch: Watch,
}

impl Solutions {
    pub(super) fn new(puzzle: &Puzzle, engine: Engine, watch: Watch) -> Solutions {
        let running = reduced(puzzle).map(|grid| {
            let encoding = Encoding::of_unsolved(&grid).unwrap();
            let search = Search::new(encoding.problem(), engine);
            (encoding, search)
        });
        Solutions { running, watch }
    }

    /// Gives `answer` solutions for as long as it wants them. Returns why that ended early, if it
    /// did.
    pub(super) fn feed(mut self, answer: &mut impl Answer) -> Option<Stopped> {
        let (encoding, search) = self.running.as_mut()?;
        while answer.wants_more() {
            match search.next(encoding.problem(), &mut self.watch) {
                Ok(Some(cover)) => answer.add(|| encoding.decode(cover)),
                end => return end.err(),
            }
        }
        Some(Stopped::Enough)
    }
}

impl Iterator for Solutions {
    type Item = Result<Grid, Stopped>;

    fn next(&mut self) -> Option<Self::Item> {
        let (encoding, search) = self.running.as_mut()?;
        let next = search.next(encoding.problem(), &mut self.watch);
        self.watch.report();
        if let Ok(Some(cover)) = next {
            return Some(Ok(encoding.decode(cover)));
        }
        let stopped = next.err();
        self.running = None;
        stopped.map(Err)
    }
}

impl FusedIterator for Solutions {}

impl fmt::Debug for Solutions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solutions").finish_non_exhaustive()
    }
}
