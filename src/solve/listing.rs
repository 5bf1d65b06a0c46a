//! Finding solutions one after another, on the engine that suits the rules.

use std::fmt;
use std::iter::FusedIterator;

use super::question::Answer;
use super::race::Race;
use crate::base::limits::{Stopped, Watch};
use crate::base::random::Random;
use crate::base::work::Engine;
use crate::board::{CandidateGrid, Grid, Puzzle};
use crate::cover::{self, Search};
use crate::encode::Encoding;
use crate::propagate;
use crate::search::{LARGE, SMALL, is_small};

/// The candidates after propagation; `None` if that shows that there is no solution.
pub(super) fn reduced(puzzle: &Puzzle) -> Option<CandidateGrid> {
    let mut grid = puzzle.candidates();
    (propagate::reduce(&mut grid) && propagate::every_house_can_be_filled(&grid)).then_some(grid)
}

/// Whether to search over masks. Houses alone make a small matrix, which is the better to search.
pub(super) fn suits_masks(core: &cover::Solver, grid: &CandidateGrid) -> bool {
    core.engine == Engine::Auto && !grid.rules().layout().has_only_houses()
}

/// A solution, found on one thread. With `random`, guesses are tried in a random order.
pub(crate) fn any_solution(
    puzzle: &Puzzle,
    random: Option<&mut Random>,
    watch: &mut Watch,
) -> Result<Option<Grid>, Stopped> {
    let Some(grid) = reduced(puzzle) else {
        return Ok(None);
    };
    Source::new(&grid, &cover::Solver::new(), random).next(watch)
}

#[derive(Clone)]
enum Source {
    Links(Box<(Encoding, Search)>),
    SmallMasks(Box<Race<SMALL>>),
    LargeMasks(Box<Race<LARGE>>),
    /// Nothing more will come, or only this reason why not.
    Ended(Option<Stopped>),
}

impl Source {
    fn new(grid: &CandidateGrid, core: &cover::Solver, random: Option<&mut Random>) -> Source {
        if suits_masks(core, grid) {
            let (backend, threads) = (core.backend, core.threads);
            return match is_small(grid.rules().size()) {
                true => Source::SmallMasks(Box::new(Race::new(grid, backend, threads, random))),
                false => Source::LargeMasks(Box::new(Race::new(grid, backend, threads, random))),
            };
        }
        let encoding = match (Encoding::of_unsolved(grid), random) {
            (Ok(encoding), Some(random)) => encoding.shuffled(random),
            (Ok(encoding), None) => encoding,
            (Err(too_large), _) => return Source::Ended(Some(too_large.into())),
        };
        let search = Search::of_sudoku(encoding.problem(), core.engine);
        Source::Links(Box::new((encoding, search)))
    }

    fn next(&mut self, watch: &mut Watch) -> Result<Option<Grid>, Stopped> {
        match self {
            Source::Links(links) => {
                let (encoding, search) = &mut **links;
                let cover = search.next(encoding.problem(), watch)?;
                Ok(cover.map(|cover| encoding.decode(cover)))
            }
            Source::SmallMasks(race) => race.next(watch),
            Source::LargeMasks(race) => race.next(watch),
            Source::Ended(why) => why.take().map_or(Ok(None), Err),
        }
    }

    /// Gives `answer` the next solution. Returns whether there was one.
    fn feed_one(&mut self, answer: &mut impl Answer, watch: &mut Watch) -> Result<bool, Stopped> {
        // A count need not have its covers decoded.
        if let Source::Links(links) = self {
            let (encoding, search) = &mut **links;
            let cover = search.next(encoding.problem(), watch)?;
            return Ok(cover
                .map(|cover| answer.add(|| encoding.decode(cover)))
                .is_some());
        }
        Ok(self.next(watch)?.map(|grid| answer.add(|| grid)).is_some())
    }
}

/// The lazy iterator of [`Solver::solutions`](crate::Solver::solutions). If a limit stops the
/// search, that is its last item.
#[derive(Clone)]
pub struct Solutions {
    source: Source,
    watch: Watch,
}

impl Solutions {
    pub(super) fn new(puzzle: &Puzzle, core: &cover::Solver, watch: Watch) -> Solutions {
        let source =
            reduced(puzzle).map_or(Source::Ended(None), |grid| Source::new(&grid, core, None));
        Solutions { source, watch }
    }

    /// Gives `answer` solutions for as long as it wants them. Returns why that ended early, if it
    /// did.
    pub(super) fn feed(mut self, answer: &mut impl Answer) -> Option<Stopped> {
        while answer.wants_more() {
            match self.source.feed_one(answer, &mut self.watch) {
                Ok(true) => {}
                end => return end.err(),
            }
        }
        Some(Stopped::Enough)
    }
}

impl Iterator for Solutions {
    type Item = Result<Grid, Stopped>;

    fn next(&mut self) -> Option<Self::Item> {
        let next = self.source.next(&mut self.watch).transpose();
        self.watch.report();
        if !matches!(next, Some(Ok(_))) {
            self.source = Source::Ended(None);
        }
        next
    }
}

impl FusedIterator for Solutions {}

impl fmt::Debug for Solutions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solutions").finish_non_exhaustive()
    }
}
