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
        let shapes: Vec<Partition> = Partition::all()
            .filter(|&partition| partition == partition.unordered())
            .collect();
        let mut indices = vec![0; Partition::IDS];
        for partition in Partition::all() {
            indices[partition.id()] = shapes
                .iter()
                .position(|&shape| shape == partition.unordered())
                .unwrap_or(0) as u16;
        }
        let mut free = FreeBand {
            shapes,
            indices,
            seen_from: Vec::new(),
            ways: vec![[0; SHAPES]; SHAPES],
        };
        free.seen_from = free
            .shapes
            .iter()
            .map(|&shape| free.under(&to_first_shape(shape)))
            .collect();

        // Rows and columns make a box if each row meets each column once.
        let crossing = |rows: Partition| {
            let meets = |shape: &Partition| {
                shape
                    .0
                    .iter()
                    .all(|col| rows.0.iter().all(|row| row & col != 0))
            };
            (0..SHAPES)
                .filter(|&index| meets(&free.shapes[index]))
                .collect::<Vec<usize>>()
        };
        let crossings: Vec<Vec<usize>> = free.shapes.iter().map(|&rows| crossing(rows)).collect();
        for &first in &crossings[0] {
            for [second, third] in free.shapes[first]
                .partners()
                .map(|pair| pair.map(|rows| free.shape(rows)))
            {
                for &j in &crossings[second] {
                    // The rows of the first box come in any of six orders.
                    crossings[third].iter().for_each(|&k| free.ways[j][k] += 6);
                }
            }
        }
        free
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
                    class.extend(
                        keeping
                            .iter()
                            .map(|to| (usize::from(to[j]), usize::from(to[k]))),
                    );
                    class.extend([(k, j), (self.seen_from(j, 0), self.seen_from(j, k))]);
                }
            }
        }
        completions
    }

    fn complete(&self, shapes: [usize; 3]) -> u64 {
        let [first, second, third] = shapes.map(|shape| {
            self.shapes[shape]
                .partners()
                .map(|pair| pair.map(|cols| self.shape(cols)))
        });
        let product = |a: &[usize; 2], b: &[usize; 2], c: &[usize; 2]| {
            u64::from(self.ways(a[0], b[0], c[0])) * u64::from(self.ways(a[1], b[1], c[1]))
        };
        // The second half of a list of partners is the first with the two bands swapped.
        2 * first[..28]
            .iter()
            .flat_map(|a| {
                second
                    .iter()
                    .map(move |b| third.iter().map(|c| product(a, b, c)).sum::<u64>())
            })
            .sum::<u64>()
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
