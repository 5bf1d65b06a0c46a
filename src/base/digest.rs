//! A short name for some data, which is the same on every machine and in every version.

use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

use xxhash_rust::xxh3::Xxh3Default;

use super::names::serde_as_text;

/// XXH3 in 128 bits, which prints as 32 hexadecimal digits. It guards against mistakes, and not
/// against forgery.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Digest(u128);

impl Digest {
    pub fn of(bytes: &[u8]) -> Digest {
        let mut digester = Digester::default();
        digester.0.update(bytes);
        digester.finish()
    }
}

/// Makes a [`Digest`] piece by piece. `std::hash` would not do: what a type feeds it depends on the
/// platform and the compiler.
#[derive(Default)]
pub struct Digester(Xxh3Default);

impl Digester {
    pub fn number(&mut self, number: u64) {
        self.0.update(&number.to_le_bytes());
    }

    /// With its length, so that it cannot run into what follows.
    pub fn text(&mut self, text: &str) {
        self.number(text.len() as u64);
        self.0.update(text.as_bytes());
    }

    pub fn finish(&self) -> Digest {
        Digest(self.0.digest128())
    }
}

impl fmt::Display for Digest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:032x}", self.0)
    }
}

impl FromStr for Digest {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Digest, ParseIntError> {
        u128::from_str_radix(text, 16).map(Digest)
    }
}

serde_as_text!(Digest);
