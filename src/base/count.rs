//! Numbers of solutions.

use std::fmt;
use std::ops::{AddAssign, MulAssign};
use std::str::FromStr;

use num_bigint::{BigUint, ParseBigIntError};

use serde::{Deserialize, Serialize};

use super::limits::Stopped;
use super::names::serde_as_text;

/// How many solutions there are or, if the search was stopped, how many there are at least.
///
/// It never wraps. It prints as `288` when exact and as `288+` when it is a lower bound. It is
/// serialised as `{"found": "288", "stopped": null}`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Count {
    found: Natural,
    stopped: Option<Stopped>,
}

impl Count {
    pub(crate) const ZERO: Count = Count {
        found: Natural::ZERO,
        stopped: None,
    };

    #[inline]
    pub(crate) fn new(found: impl Into<Natural>, stopped: Option<Stopped>) -> Count {
        Count {
            found: found.into(),
            stopped,
        }
    }

    /// The sum of the parts of one count, cut down to `limit` if it reaches that.
    pub(crate) fn of_parts(parts: impl IntoIterator<Item = Count>, limit: Option<u64>) -> Count {
        let mut whole = Count::ZERO;
        for part in parts {
            whole.found += &part.found;
            // A thread says `Enough` when another has told it to stop; that one knows why.
            if matches!(whole.stopped, None | Some(Stopped::Enough)) {
                whole.stopped = part.stopped.or(whole.stopped);
            }
        }
        match limit {
            Some(limit) if whole.at_least() >= limit.into() => {
                Count::new(limit, Some(Stopped::Enough))
            }
            _ => whole,
        }
    }

    pub(crate) fn found(&self) -> &Natural {
        &self.found
    }

    pub(crate) fn times(mut self, factor: u128) -> Count {
        self.found *= &factor.into();
        self
    }

    /// The number of solutions, if the search finished and the number fits.
    #[inline]
    pub fn exact(&self) -> Option<u128> {
        match (&self.found, self.stopped) {
            (Natural::Small(n), None) => Some(*n),
            _ => None,
        }
    }

    /// The number of solutions found, or `u128::MAX` if that is less.
    #[inline]
    pub fn at_least(&self) -> u128 {
        self.found.saturated()
    }

    /// The number of solutions found, in decimal, however large.
    pub fn decimal(&self) -> String {
        self.found.to_string()
    }

    /// Why the count is only a lower bound, if it is.
    #[inline]
    pub fn stopped(&self) -> Option<Stopped> {
        self.stopped
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.stopped {
            Some(_) => f.pad_integral(true, "", &format!("{}+", self.found)),
            None => self.found.fmt(f),
        }
    }
}

/// A whole number of any size that allocates only beyond 128 bits.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Natural {
    Small(u128),
    /// Above `u128::MAX`.
    Large(Box<BigUint>),
}

impl Natural {
    pub const ZERO: Natural = Natural::Small(0);

    #[inline]
    pub fn saturated(&self) -> u128 {
        if let Natural::Small(n) = self {
            *n
        } else {
            u128::MAX
        }
    }

    /// The bytes that it takes on the heap.
    pub fn heap_size(&self) -> usize {
        if let Natural::Large(n) = self {
            n.bits() as usize / 8 + 48
        } else {
            0
        }
    }
}

impl AddAssign<&Natural> for Natural {
    #[inline]
    fn add_assign(&mut self, other: &Natural) {
        match (&mut *self, other) {
            (Natural::Small(a), Natural::Small(b)) => match a.checked_add(*b) {
                Some(sum) => *a = sum,
                None => *self = (BigUint::from(*a) + *b).into(),
            },
            (Natural::Small(a), Natural::Large(b)) => *self = (&**b + *a).into(),
            (Natural::Large(a), Natural::Small(b)) => **a += *b,
            (Natural::Large(a), Natural::Large(b)) => **a += &**b,
        }
    }
}

impl MulAssign<&Natural> for Natural {
    #[inline]
    fn mul_assign(&mut self, other: &Natural) {
        *self = match (&*self, other) {
            (Natural::Small(a), Natural::Small(b)) => match a.checked_mul(*b) {
                Some(product) => product.into(),
                None => (BigUint::from(*a) * *b).into(),
            },
            (Natural::Small(a), Natural::Large(b)) | (Natural::Large(b), Natural::Small(a)) => {
                (&**b * *a).into()
            }
            (Natural::Large(a), Natural::Large(b)) => (&**a * &**b).into(),
        }
    }
}

impl From<u64> for Natural {
    #[inline]
    fn from(n: u64) -> Natural {
        Natural::Small(n.into())
    }
}

impl From<u128> for Natural {
    #[inline]
    fn from(n: u128) -> Natural {
        Natural::Small(n)
    }
}

impl From<BigUint> for Natural {
    fn from(n: BigUint) -> Natural {
        u128::try_from(&n).map_or_else(|_| Natural::Large(Box::new(n)), Natural::Small)
    }
}

impl From<&Natural> for BigUint {
    fn from(n: &Natural) -> BigUint {
        match n {
            Natural::Small(n) => (*n).into(),
            Natural::Large(n) => (**n).clone(),
        }
    }
}

impl fmt::Display for Natural {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Natural::Small(n) => n.fmt(f),
            Natural::Large(n) => n.fmt(f),
        }
    }
}

impl FromStr for Natural {
    type Err = ParseBigIntError;

    fn from_str(text: &str) -> Result<Natural, ParseBigIntError> {
        text.parse::<BigUint>().map(Natural::from)
    }
}

serde_as_text!(Natural);
