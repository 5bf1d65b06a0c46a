//! A relation between two cells, as a table from the candidates of one to those of the other.

/// A mask is looked up this many bits at a time, so a 9x9 grid needs one look.
const BITS: usize = 9;

pub struct Supports(Vec<[u32; 1 << BITS]>);

impl Supports {
    /// `partners` has the digits that go with each digit.
    pub fn new(partners: &[u32]) -> Supports {
        let table = |partners: &[u32]| {
            let mut table = [0; 1 << BITS];
            for (bit, &digits) in partners.iter().enumerate() {
                let (without, with) = table.split_at_mut(1 << bit);
                for (with, without) in with.iter_mut().zip(without) {
                    *with = *without | digits;
                }
            }
            table
        };
        Supports(partners.chunks(BITS).map(table).collect())
    }

    /// The digits that go with some digit of `mask`.
    #[inline(always)]
    pub fn of(&self, mut mask: u32) -> u32 {
        let mut digits = 0;
        for table in &self.0 {
            digits |= table[mask as usize % (1 << BITS)];
            mask >>= BITS;
        }
        digits
    }
}
