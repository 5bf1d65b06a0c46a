//! The nine digits in three sets of three: what the columns of a box hold, or its rows.

pub const ALL: u16 = 0x1ff;

/// Three sets of digits, as bits, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Partition(pub [u16; 3]);

/// The 84 sets of three digits, and the place of each among them.
const TRIPLES: ([u16; 84], [u8; 512]) = {
    let (mut triples, mut ranks, mut count, mut set) = ([0; 84], [0; 512], 0, 0u16);
    while set <= ALL {
        if set.count_ones() == 3 {
            (triples[count], ranks[set as usize]) = (set, count as u8);
            count += 1;
        }
        set += 1;
    }
    (triples, ranks)
};

impl Partition {
    /// How many there are: 9! / (3! 3! 3!).
    pub const COUNT: usize = 1680;

    /// How many [`Partition::partners`] each has.
    pub const PARTNERS: usize = 56;

    /// Every [`Partition::id`] is below this.
    pub const IDS: usize = 84 * 84;

    pub fn all() -> impl Iterator<Item = Partition> {
        (0..Partition::IDS)
            .map(Partition::from_id)
            .filter(|Partition([a, b, _])| a & b == 0)
    }

    #[inline]
    pub fn id(self) -> usize {
        let rank = |set: u16| usize::from(TRIPLES.1[usize::from(set & ALL)]);
        84 * rank(self.0[0]) + rank(self.0[1])
    }

    #[inline]
    pub fn from_id(id: usize) -> Partition {
        let (a, b) = (TRIPLES.0[id / 84], TRIPLES.0[id % 84]);
        Partition([a, b, ALL & !(a | b)])
    }

    /// The set that holds the digit with this index.
    #[inline]
    pub fn set_of(self, digit: usize) -> usize {
        usize::from((self.0[1] >> digit & 1) + 2 * (self.0[2] >> digit & 1))
    }

    /// The same sets in rising order. There are 280 such.
    pub fn unordered(mut self) -> Partition {
        self.0.sort_unstable();
        self
    }

    pub fn relabelled(self, labels: &[usize; 9]) -> Partition {
        let relabel = |set: u16| {
            (0..9)
                .map(|digit| (set >> digit & 1) << labels[digit])
                .sum()
        };
        Partition(self.0.map(relabel))
    }

    /// The pairs with which this one fills a band or a stack, so that each line holds every
    /// digit.
    #[inline]
    pub fn partners(self) -> [[Partition; 2]; Partition::PARTNERS] {
        let digits = self.0.map(|set| {
            let (lowest, rest) = (set & set.wrapping_neg(), set & (set - 1));
            [lowest, rest & rest.wrapping_neg(), rest & (rest - 1)]
        });
        // Each digit moves one line on in one partner, and one line back in the other. Every set
        // keeps three only if as many move on from each: none, one, or their complements.
        let moved = |[x, y, z]: [u16; 3]| {
            let [a, b, c] = [self.0[0] ^ x, self.0[1] ^ y, self.0[2] ^ z];
            [
                Partition([z | b, x | c, y | a]),
                Partition([c | y, a | z, b | x]),
            ]
        };
        let mut pairs = [moved([0; 3]); Partition::PARTNERS];
        for i in 0..27 {
            pairs[i + 1] = moved([digits[0][i / 9], digits[1][i / 3 % 3], digits[2][i % 3]]);
        }
        for i in 0..28 {
            pairs[28 + i] = [pairs[i][1], pairs[i][0]];
        }
        pairs
    }
}
