//! The oracle for other sizes and rules: random mixes of them as plain data, and a backtracker over
//! that.

use pavane::{Cell, Digit, Puzzle, Rule, Rules};
use rand::RngExt;
use rand::seq::SliceRandom;
use rand_pcg::Pcg64;

#[derive(Clone, Debug)]
pub struct Variant {
    pub size: usize,
    shape: (usize, usize),
    /// Each cell's region; all different where there are none.
    regions: Vec<usize>,
    rules: Vec<Rule>,
    extra_regions: Vec<Vec<usize>>,
    cages: Vec<(Vec<usize>, Option<u32>)>,
    /// Each cell's allowed digits.
    pub allowed: Vec<Vec<u8>>,
}

impl Variant {
    /// It often has solutions, since cages and clues are taken from one where the rules leave any.
    pub fn random(random: &mut Pcg64) -> Variant {
        let shape = [(2, 2), (1, 5), (2, 3), (3, 2), (2, 3)][random.random_range(0..5)];
        let size = shape.0 * shape.1;
        let has_boxes = shape.0 > 1 && random.random_ratio(5, 6);
        let mut regions: Vec<usize> = (0..size * size)
            .map(|i| {
                if has_boxes {
                    i / size / shape.0 * size + i % size / shape.1
                } else {
                    i
                }
            })
            .collect();
        let mut rules = vec![
            Rule::RisingDiagonal,
            Rule::FallingDiagonal,
            Rule::AntiKnight,
            Rule::AntiKing,
            Rule::NonConsecutive,
        ];
        if has_boxes && random.random_ratio(1, 4) {
            regions.swap(shape.1 - 1, size + shape.1);
        } else if has_boxes {
            rules.push(Rule::DisjointGroups);
        }
        rules.retain(|_| random.random_ratio(1, 6));
        rules.extend((!has_boxes).then_some(Rule::Latin));
        let mut cells: Vec<usize> = (0..size * size).collect();
        let mut some_cells = |random: &mut Pcg64| {
            cells.shuffle(random);
            cells[..random.random_range(1..=size)].to_vec()
        };
        let extra_regions = (0..random.random_range(0..2))
            .map(|_| some_cells(random))
            .collect();
        let allowed = vec![(1..=size as u8).collect(); size * size];
        let mut variant = Variant {
            size,
            shape,
            regions,
            rules,
            extra_regions,
            cages: Vec::new(),
            allowed,
        };
        let Some(solution) = pavane::solutions(&variant.puzzle())
            .take(random.random_range(1..50))
            .last()
        else {
            // Proving that is slow work for the oracle, unless a row is given.
            (0..size).for_each(|cell| variant.allowed[cell] = vec![cell as u8 + 1]);
            return variant;
        };
        let solution = solution.values();
        for _ in 0..random.random_range(0..8usize).saturating_sub(3) {
            let mut cage = some_cells(random);
            cage.sort_by_key(|&cell| solution[cell]);
            cage.dedup_by_key(|cell| solution[*cell]);
            let sum = random
                .random_ratio(4, 5)
                .then(|| cage.iter().map(|&cell| u32::from(solution[cell])).sum());
            variant.cages.push((cage, sum));
        }
        let has_marks = random.random_ratio(1, 3);
        for (allowed, &digit) in variant.allowed.iter_mut().zip(solution) {
            let is_clue = random.random_ratio(size as u32, 20);
            allowed.retain(|&other| {
                other == digit || !is_clue && (!has_marks || random.random_ratio(3, 4))
            });
        }
        variant
    }

    pub fn puzzle(&self) -> Puzzle {
        let at = |&index: &usize| Cell::new(index / self.size + 1, index % self.size + 1).unwrap();
        let mut builder = Rules::builder(self.size);
        if !self.rules.contains(&Rule::Latin) {
            builder = builder.regions(self.regions.iter().copied());
        }
        builder = self
            .rules
            .iter()
            .fold(builder, |builder, &rule| builder.rule(rule));
        builder = self.extra_regions.iter().fold(builder, |builder, cells| {
            builder.extra_region(cells.iter().map(at))
        });
        builder = self.cages.iter().fold(builder, |builder, (cells, sum)| {
            builder.cage(cells.iter().map(at), *sum)
        });
        let mut grid = Puzzle::blank(builder.build().unwrap()).candidates();
        for (index, allowed) in self.allowed.iter().enumerate() {
            grid.set(
                at(&index),
                allowed
                    .iter()
                    .map(|&value| Digit::new(value).unwrap())
                    .collect(),
            )
            .unwrap();
        }
        Puzzle::from_candidates(&grid)
    }

    fn may_hold(&self, (a, x): (usize, u8), (b, y): (usize, u8)) -> bool {
        let (n, has) = (self.size, |rule| self.rules.contains(&rule));
        let (down, across) = ((a / n).abs_diff(b / n), (a % n).abs_diff(b % n));
        let mut groups = self
            .extra_regions
            .iter()
            .chain(self.cages.iter().map(|(cells, _)| cells));
        let sees = down * across == 0
            || self.regions[a] == self.regions[b]
            || has(Rule::RisingDiagonal) && a / n + a % n == n - 1 && b / n + b % n == n - 1
            || has(Rule::FallingDiagonal) && a / n == a % n && b / n == b % n
            || has(Rule::DisjointGroups) && down % self.shape.0 == 0 && across % self.shape.1 == 0
            || has(Rule::AntiKnight) && down * across == 2
            || has(Rule::AntiKing) && down * across == 1
            || groups.any(|cells| cells.contains(&a) && cells.contains(&b));
        !(sees && x == y || has(Rule::NonConsecutive) && down + across == 1 && x.abs_diff(y) == 1)
    }

    /// Every solution, in rising order.
    pub fn solutions(&self) -> Vec<Vec<u8>> {
        let mut found = Vec::new();
        self.fill(&mut Vec::new(), &mut found);
        found
    }

    fn fill(&self, grid: &mut Vec<u8>, found: &mut Vec<Vec<u8>>) {
        let cell = grid.len();
        let Some(allowed) = self.allowed.get(cell) else {
            return found.push(grid.clone());
        };
        for &digit in allowed {
            let known = |other: usize| {
                grid.get(other).or(self.allowed[other]
                    .first()
                    .filter(|_| self.allowed[other].len() == 1))
            };
            if (0..self.allowed.len()).all(|other| {
                other == cell
                    || known(other).is_none_or(|&held| self.may_hold((cell, digit), (other, held)))
            }) {
                grid.push(digit);
                let total = |cells: &[usize]| {
                    cells
                        .iter()
                        .map(|&cell| grid.get(cell).map(|&digit| u32::from(digit)))
                        .sum::<Option<u32>>()
                };
                if self.cages.iter().all(|(cells, sum)| {
                    sum.zip(total(cells))
                        .is_none_or(|(sum, total)| sum == total)
                }) {
                    self.fill(grid, found);
                }
                grid.pop();
            }
        }
    }
}
