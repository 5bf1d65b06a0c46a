//! Estimates of a count, from random samples.

use std::f64::consts::LN_10;
use std::fmt;

/// An unbiased estimate of a number of solutions, with its standard error. It prints as `1.484e8 ±
/// 1.2%`.
///
/// The error is itself estimated from the samples. Where a few rare branches hold most solutions,
/// both tend to be too small; and if no sample met a solution, the estimate is 0 with an infinite
/// relative error.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    samples: u64,
    /// The natural logarithm of the unit of the sums, since a count may pass the range of a float.
    scale: f64,
    sum: f64,
    squares: f64,
}

impl Estimate {
    pub(crate) const NONE: Estimate = Estimate {
        samples: 0,
        scale: 0.0,
        sum: 0.0,
        squares: 0.0,
    };

    /// One sample, given as the natural logarithm of its weight; `None` weighs nothing.
    pub(crate) fn sample(ln_weight: Option<f64>) -> Estimate {
        let found = f64::from(u8::from(ln_weight.is_some()));
        Estimate {
            samples: 1,
            scale: ln_weight.unwrap_or(0.0),
            sum: found,
            squares: found,
        }
    }

    /// The samples of both.
    pub(crate) fn and(self, other: Estimate) -> Estimate {
        let (large, small) = if self.scale >= other.scale {
            (self, other)
        } else {
            (other, self)
        };
        let ratio = (small.scale - large.scale).exp();
        let (sum, squares) = (
            large.sum + ratio * small.sum,
            large.squares + ratio * ratio * small.squares,
        );
        Estimate {
            samples: self.samples + other.samples,
            scale: large.scale,
            sum,
            squares,
        }
    }

    /// The estimate; infinite beyond about 1e308.
    pub fn value(&self) -> f64 {
        self.sum / self.samples.max(1) as f64 * self.scale.exp()
    }

    /// The estimate in scientific notation, however large: `1.484e8`.
    pub fn scientific(&self) -> String {
        if self.sum == 0.0 {
            return "0".into();
        }
        let log = (self.sum / self.samples as f64).log10() + self.scale / LN_10;
        // Rounding may carry into the exponent.
        let exponent = (log + 2.2e-5).floor();
        format!("{:.3}e{exponent}", 10f64.powf(log - exponent))
    }

    /// The standard error, as a share of the estimate.
    pub fn relative_error(&self) -> f64 {
        let samples = self.samples as f64;
        if self.sum == 0.0 || self.samples < 2 {
            return f64::INFINITY;
        }
        ((samples * self.squares / (self.sum * self.sum) - 1.0).max(0.0) / (samples - 1.0)).sqrt()
    }

    /// How many samples were taken.
    pub fn samples(&self) -> u64 {
        self.samples
    }
}

impl fmt::Display for Estimate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.relative_error() {
            f64::INFINITY => write!(f, "{} ± unknown", self.scientific()),
            error => write!(f, "{} ± {:.2}%", self.scientific(), 100.0 * error),
        }
    }
}
