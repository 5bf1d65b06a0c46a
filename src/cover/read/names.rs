//! Numbers for the names in a file, found without allocating.

use foldhash::HashMap;

/// The bytes of a word. A shorter name leaves room in one for a mark of where it ends.
pub const WORD: usize = size_of::<u64>();

/// A name, ready to be looked up. Nearly all are short, and then compare as one word.
#[derive(Clone, Copy)]
pub struct Name<'a> {
    pub bytes: &'a [u8],
    /// The bytes and then a 1, if they fit; else 0.
    packed: u64,
}

impl<'a> Name<'a> {
    pub fn new(bytes: &'a [u8]) -> Name<'a> {
        let start = bytes.iter().take(WORD).rev();
        let word = start.fold(0, |word, &byte| word << 8 | u64::from(byte));
        Name::starting(bytes, word)
    }

    /// The same, where the caller has the `word` that begins with the name's first byte.
    #[inline]
    pub fn starting(bytes: &'a [u8], word: u64) -> Name<'a> {
        let mut packed = 0;
        if bytes.len() < WORD {
            let end = 1 << (8 * bytes.len());
            packed = word & (end - 1) | end;
        }
        Name { bytes, packed }
    }
}

/// Numbers names from 0, in the order in which they come.
#[derive(Default)]
pub struct Names {
    short: HashMap<u64, u32>,
    long: HashMap<Box<[u8]>, u32>,
}

impl Names {
    #[inline]
    pub fn get(&self, name: Name) -> Option<u32> {
        match name.packed {
            0 => self.long.get(name.bytes).copied(),
            packed => self.short.get(&packed).copied(),
        }
    }

    /// Gives a name the next number, and tells whether it was new.
    pub fn insert(&mut self, name: Name) -> bool {
        let unused = self.len();
        self.number(name) == unused
    }

    /// The number of a name, which gets the next if it has none.
    #[inline]
    pub fn number(&mut self, name: Name) -> u32 {
        self.get(name).unwrap_or_else(|| self.add(name))
    }

    #[cold]
    fn add(&mut self, name: Name) -> u32 {
        let number = self.len();
        match name.packed {
            0 => self.long.insert(name.bytes.into(), number),
            packed => self.short.insert(packed, number),
        };
        number
    }

    fn len(&self) -> u32 {
        (self.short.len() + self.long.len()) as u32
    }
}

/// The bytes as text, with each that is not part of UTF-8 written out, as `\x85`.
#[inline]
pub fn spelled(bytes: &[u8]) -> String {
    if let Ok(text) = str::from_utf8(bytes) {
        return text.into();
    }
    let mut text = String::new();
    for chunk in bytes.utf8_chunks() {
        text += chunk.valid();
        text.extend(chunk.invalid().escape_ascii().map(char::from));
    }
    text
}

/// The bytes as errors quote them.
pub fn quoted(bytes: &[u8]) -> String {
    crate::cover::model::quoted(&spelled(bytes))
}
