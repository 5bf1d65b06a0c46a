//! Small random exact-cover problems, and their covers by brute force.

use std::ops::RangeInclusive;

use pavane::cover::Problem;
use rand::RngExt;

use super::puzzles::random;

/// A problem as plain data. An option gives each item nothing, or a use, in which 0 is no colour.
#[derive(Debug)]
pub struct Spec {
    pub bounds: Vec<RangeInclusive<u32>>,
    secondary: usize,
    pub options: Vec<Vec<Option<u32>>>,
}

impl Spec {
    pub fn random(seed: u64, primary: usize, options: usize, with_bounds: bool) -> Spec {
        let random = &mut random(seed);
        let (secondary, colors) = (random.random_range(0..4), random.random_range(1..4));
        let mut bounds = vec![1..=1; primary];
        for bounds in bounds.iter_mut().filter(|_| with_bounds) {
            let least = random.random_range(0..3u32);
            *bounds = least..=least.max(1) + random.random_range(0..2);
        }
        let mut entry = |item| {
            let color = if item < primary {
                0
            } else {
                random.random_range(0..colors)
            };
            random
                .random_ratio(if item < primary { 3 } else { 2 }, 2 * primary as u32 + 4)
                .then_some(color)
        };
        Spec {
            bounds,
            secondary,
            options: (0..options)
                .map(|_| (0..primary + secondary).map(&mut entry).collect())
                .collect(),
        }
    }

    pub fn problem(&self) -> Problem {
        let mut problem = Problem::new(self.bounds.len(), self.secondary).unwrap();
        self.bounds
            .iter()
            .enumerate()
            .for_each(|(item, bounds)| problem.set_bounds(item, bounds.clone()).unwrap());
        for option in &self.options {
            let uses = option
                .iter()
                .enumerate()
                .filter_map(|(item, color)| Some((item, (*color)?)));
            let (plain, colored): (Vec<_>, Vec<_>) = uses.partition(|&(_, color)| color == 0);
            problem
                .add_colored_option(
                    &plain.iter().map(|&(item, _)| item).collect::<Vec<_>>(),
                    &colored,
                )
                .unwrap();
        }
        problem
    }

    /// By trying all subsets, in order.
    pub fn covers(&self) -> Vec<Vec<usize>> {
        let options = self.options.len();
        let subset = |bits: u32| Vec::from_iter((0..options).filter(|i| bits >> i & 1 == 1));
        let mut covers = Vec::from_iter((0..1 << options).map(subset));
        covers.retain(|subset| self.is_cover(subset));
        covers.sort();
        covers
    }

    pub fn is_cover(&self, subset: &[usize]) -> bool {
        let holds = |item: usize| {
            let colors: Vec<u32> = subset
                .iter()
                .filter_map(|&option| self.options[option][item])
                .collect();
            match self.bounds.get(item) {
                Some(bounds) => bounds.contains(&(colors.len() as u32)),
                None => {
                    colors.len() <= 1
                        || colors.iter().all(|&color| color != 0 && color == colors[0])
                }
            }
        };
        subset.iter().all(|&option| {
            self.options[option][..self.bounds.len()]
                .iter()
                .any(Option::is_some)
        }) && (0..self.bounds.len() + self.secondary).all(holds)
    }
}
