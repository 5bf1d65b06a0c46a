//! When to restart. Luby's sequence is within a logarithm of the best fixed interval, whatever
//! that is.

/// From index 1: 1, 1, 2, 1, 1, 2, 4, 1, ...
pub fn luby(index: u64) -> u64 {
    if (index + 1).is_power_of_two() {
        index.div_ceil(2)
    } else {
        luby(index + 1 - (1 << index.ilog2()))
    }
}
