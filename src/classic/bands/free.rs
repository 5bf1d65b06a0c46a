//! Bands with no clue. Their numbers depend only on the shape of their partitions, not on the order
//! of a box's columns nor on the digits' names. All is computed on first use, in some hundredths of
//! a second.

use std::sync::LazyLock;

use super::partition::Partition;

/// The number of unordered partitions, which are known by their index here.
pub const SHAPES: usize = 280;

pub struct FreeBand {
    shapes: Vec<Partition>,
    /// By a partition's id.
    indices: Vec<u16>,
    /// What the second becomes under a relabelling that makes the first shape 0.
    seen_from: Vec<[u16; SHAPES]>,
    /// The ways to arrange the rows of a band whose shapes are 0 and these two.
    ways: Vec<[u16; SHAPES]>,
}

pub static FREE: LazyLock<FreeBand> = LazyLock::new(FreeBand::new);

/// The ways to fill the other two bands, under one whose shapes are 0 and these two.
pub static COMPLETIONS: LazyLock<Vec<[u64; SHAPES]>> = LazyLock::new(|| FREE.completions());

impl FreeBand {
    fn new() -> FreeBand {
        let is_shape = |partition: &Partition| *partition == partition.unordered();
        let shapes: Vec<Partition> = Partition::all().filter(is_shape).collect();
        let mut indices = vec![0; Partition::IDS];
        for partition in Partition::all() {
            let shape = partition.unordered();
            indices[partition.id()] = shapes.partition_point(|&known| known < shape) as u16;
        }
        let mut free = FreeBand {
            shapes,
            indices,
            seen_from: Vec::new(),
            ways: Vec::new(),
        };
        let seen_from = |&shape: &Partition| free.under(&to_first_shape(shape));
        free.seen_from = free.shapes.iter().map(seen_from).collect();
        free.ways = free.count_ways();
        free
    }

    fn count_ways(&self) -> Vec<[u16; SHAPES]> {
        let crossings: Vec<Vec<usize>> = self.shapes.iter().map(|&s| self.crossing(s)).collect();
        let mut ways = vec![[0; SHAPES]; SHAPES];
        for &first_rows in &crossings[0] {
            for [second_rows, third_rows] in self.partners(first_rows) {
                for &j in &crossings[second_rows] {
                    for &k in &crossings[third_rows] {
                        // The rows of the first box come in any of six orders.
                        ways[j][k] += 6;
                    }
                }
            }
        }
        ways
    }

    /// The shapes that make a box with `lines`: each of their sets meets each line once.
    fn crossing(&self, lines: Partition) -> Vec<usize> {
        let meets_all = |set: &u16| lines.0.iter().all(|line| line & set != 0);
        let crosses = |&shape: &usize| self.shapes[shape].0.iter().all(meets_all);
        (0..SHAPES).filter(crosses).collect()
    }

    /// The shapes of a shape's [`Partition::partners`].
    fn partners(&self, shape: usize) -> [[usize; 2]; Partition::PARTNERS] {
        let pairs = self.shapes[shape].partners();
        pairs.map(|pair| pair.map(|partner| self.shape(partner)))
    }

    #[inline]
    pub fn shape(&self, partition: Partition) -> usize {
        self.indices[partition.id()].into()
    }

    #[inline]
    pub fn seen_from(&self, first: usize, other: usize) -> usize {
        self.seen_from[first][other].into()
    }

    /// The ways to arrange the rows of a band with these shapes.
    #[inline]
    pub fn ways(&self, first: usize, second: usize, third: usize) -> u16 {
        self.ways[self.seen_from(first, second)][self.seen_from(first, third)]
    }

    /// What each shape becomes under a relabelling.
    fn under(&self, labels: &[usize; 9]) -> [u16; SHAPES] {
        std::array::from_fn(|index| self.shape(self.shapes[index].relabelled(labels)) as u16)
    }

    /// Counts for one band of each class, and spreads that over the class by relabelling and
    /// swapping boxes.
    fn completions(&self) -> Vec<[u64; SHAPES]> {
        // These generate the relabellings that keep shape 0.
        let keeping = [
            [1, 0, 2, 3, 4, 5, 6, 7, 8],
            [1, 2, 0, 3, 4, 5, 6, 7, 8],
            [3, 4, 5, 0, 1, 2, 6, 7, 8],
            [3, 4, 5, 6, 7, 8, 0, 1, 2],
        ];
        let keeping = keeping.map(|labels| self.under(&labels));
        let mut completions = vec![[0; SHAPES]; SHAPES];
        for (j, k) in (0..SHAPES * SHAPES).map(|index| (index / SHAPES, index % SHAPES)) {
            if completions[j][k] != 0 {
                continue;
            }
            let (count, mut class) = (self.complete([0, j, k]), vec![(j, k)]);
            while let Some((j, k)) = class.pop() {
                if std::mem::replace(&mut completions[j][k], count) == 0 {
                    for to in &keeping {
                        class.push((to[j].into(), to[k].into()));
                    }
                    class.extend([(k, j), (self.seen_from(j, 0), self.seen_from(j, k))]);
                }
            }
        }
        completions
    }

    /// The ways to fill the other two bands, under one with these shapes.
    fn complete(&self, shapes: [usize; 3]) -> u64 {
        let [first, second, third] = shapes.map(|shape| self.partners(shape));
        let mut sum = 0;
        // The second half of a list of partners is the first with the two bands swapped.
        for a in &first[..Partition::PARTNERS / 2] {
            for b in &second {
                for c in &third {
                    let ways = |band: usize| u64::from(self.ways(a[band], b[band], c[band]));
                    sum += ways(0) * ways(1);
                }
            }
        }
        2 * sum
    }
}

/// Labels under which `shape` has the digits in order, as shape 0 does.
fn to_first_shape(shape: Partition) -> [usize; 9] {
    let mut next = [0, 3, 6];
    std::array::from_fn(|digit| {
        next[shape.set_of(digit)] += 1;
        next[shape.set_of(digit)] - 1
    })
}
