//! Finding solutions one after another, on the engine that suits the rules.

use std::fmt;
use std::iter::FusedIterator;

use super::question::{Answer, Check, Found};
use super::race::Race;
use crate::base::limits::{Stopped, Watch};
use crate::base::random::Random;
use crate::base::work::Engine;
use crate::board::{CandidateGrid, DigitSet, Grid, Puzzle, Rules};
use crate::classic::lanes::End;
use crate::classic::links;
use crate::classic::products::Listing;
use crate::cover::{self, Search};
use crate::encode::Encoding;
use crate::propagate;
use crate::search::{LARGE, SMALL, is_small};

/// The candidates after propagation; `None` if that shows that there is no solution.
pub(super) fn reduced(puzzle: &Puzzle) -> Option<CandidateGrid> {
    let mut grid = puzzle.candidates();
    propagate::reduce_and_match(&mut grid).then_some(grid)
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

/// [`Solutions::feed`] on the general engines, under a watch that the caller keeps.
pub fn feed(
    puzzle: &Puzzle,
    core: &cover::Solver,
    answer: &mut impl Answer,
    watch: &mut Watch,
) -> Option<Stopped> {
    Source::general(puzzle, core).feed(answer, watch)
}

/// The general engines' word on a position in which the lanes are stuck.
fn has_solution(candidates: &[u16; 81], watch: &mut Watch) -> Result<bool, Stopped> {
    let sets = candidates.map(|bits| DigitSet::of_bits(bits.into()));
    let grid = CandidateGrid::from_sets(Rules::ordinary(9), sets.into());
    Ok(any_solution(&Puzzle::from_candidates(&grid), None, watch)?.is_some())
}

/// What a short stretch of a listing came to.
pub enum Step {
    Solution(Grid),
    NothingYet,
    NoMore,
}

#[derive(Clone)]
enum Source {
    Products(Box<Listing>),
    /// The one solution of a proper puzzle, until it is taken.
    Only(Option<Grid>),
    Links(Box<(Encoding, Search)>),
    ClassicLinks(Box<links::Search>),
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

    fn general(puzzle: &Puzzle, core: &cover::Solver) -> Source {
        let source = match (core.engine, puzzle.classic_clues()) {
            (Engine::Dlx, Some(clues)) => links::Search::new(clues)
                .map(Box::new)
                .map(Source::ClassicLinks),
            _ => reduced(puzzle).map(|grid| Source::new(&grid, core, None)),
        };
        source.unwrap_or(Source::Ended(None))
    }

    /// A proper puzzle is settled by one search, sooner than a listing is set up.
    fn classic(clues: &[u8; 81], core: &cover::Solver, watch: &mut Watch) -> Source {
        let mut found = Found(Check::default());
        match core.backend.search(clues, &mut found, watch) {
            End::Exhausted => Source::Only(found.0.0.solution().cloned()),
            End::GaveUp | End::Stopped(Stopped::Enough) => {
                let listing = Listing::new(clues, core.backend, core.threads, has_solution);
                Source::Products(Box::new(listing))
            }
            End::Stopped(why) => Source::Ended(Some(why)),
        }
    }

    fn next(&mut self, watch: &mut Watch) -> Result<Option<Grid>, Stopped> {
        match self {
            Source::Products(listing) => Ok(listing.next(watch)?.copied().map(Grid::nine)),
            Source::Only(solution) => Ok(solution.take()),
            Source::Links(links) => {
                let (encoding, search) = &mut **links;
                let cover = search.next(encoding.problem(), watch)?;
                Ok(cover.map(|cover| encoding.decode(cover)))
            }
            Source::ClassicLinks(search) => search.next(watch),
            Source::SmallMasks(race) => race.next(watch),
            Source::LargeMasks(race) => race.next(watch),
            Source::Ended(why) => why.take().map_or(Ok(None), Err),
        }
    }

    /// As `next`, but a search that goes in turns takes only one.
    fn step(&mut self, watch: &mut Watch) -> Result<Step, Stopped> {
        let is_ready = match self {
            Source::Links(links) => {
                let (encoding, search) = &mut **links;
                return Ok(match search.advance(encoding.problem(), watch)? {
                    cover::Found::Cover(cover) => Step::Solution(encoding.decode(cover)),
                    cover::Found::NothingYet => Step::NothingYet,
                    cover::Found::NoMore => Step::NoMore,
                });
            }
            Source::SmallMasks(race) => race.catch_up(watch),
            Source::LargeMasks(race) => race.catch_up(watch),
            _ => true,
        };
        if !is_ready {
            return Ok(Step::NothingYet);
        }
        Ok(self.next(watch)?.map_or(Step::NoMore, Step::Solution))
    }

    fn feed(&mut self, answer: &mut impl Answer, watch: &mut Watch) -> Option<Stopped> {
        while answer.wants_more() {
            match self.feed_one(answer, watch) {
                Ok(true) => {}
                end => return end.err(),
            }
        }
        Some(Stopped::Enough)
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
    /// On the fastest engine that can list them.
    pub(super) fn listed(puzzle: &Puzzle, core: &cover::Solver) -> Solutions {
        let mut watch = core.limits.start();
        let (Engine::Auto, Some(clues)) = (core.engine, puzzle.classic_clues()) else {
            return Solutions::new(puzzle, core, watch);
        };
        let source = Source::classic(clues, core, &mut watch);
        Solutions { source, watch }
    }

    /// On dancing links or over masks, which serve any puzzle.
    pub(super) fn new(puzzle: &Puzzle, core: &cover::Solver, watch: Watch) -> Solutions {
        let source = Source::general(puzzle, core);
        Solutions { source, watch }
    }

    /// Gives `answer` solutions for as long as it wants them. Returns why that ended early, if it
    /// did.
    pub(super) fn feed(mut self, answer: &mut impl Answer) -> Option<Stopped> {
        self.source.feed(answer, &mut self.watch)
    }

    /// Searches a little, for a caller that has other things to do in between.
    pub(super) fn step(&mut self) -> Result<Step, Stopped> {
        self.source.step(&mut self.watch)
    }

    fn search(&mut self) -> Option<Result<Grid, Stopped>> {
        let next = self.source.next(&mut self.watch).transpose();
        self.watch.report();
        if !matches!(next, Some(Ok(_))) {
            self.source = Source::Ended(None);
        }
        next
    }
}

impl Iterator for Solutions {
    type Item = Result<Grid, Stopped>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        if let Source::Products(listing) = &mut self.source
            && let Some(solution) = listing.take_built()
        {
            return Some(Ok(Grid::nine(*solution)));
        }
        self.search()
    }

    /// The lower bound is above zero only if the next item comes without a search.
    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let is_ready = matches!(&self.source, Source::Products(listing) if listing.has_one_ready());
        (is_ready.into(), None)
    }
}

impl FusedIterator for Solutions {}

impl fmt::Debug for Solutions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solutions").finish_non_exhaustive()
    }
}
