//! What follows from the numbers of cells alone. A search does not see it, and might take years to
//! find that sixty cells do not fill sixty-one.

use std::cmp::Reverse;

use super::piece::{Copies, Piece};

/// Whether some allowed numbers of copies have just `area` cells between them.
pub fn adds_up(pieces: &[Piece], area: usize) -> bool {
    let needed: u64 = pieces.iter().map(Piece::least_area).sum();
    let Some(rest) = (area as u64).checked_sub(needed) else {
        return false;
    };
    // For each total that can be made, how many copies of the piece in hand are still to be had.
    let mut spare: Vec<Option<u32>> = vec![None; rest as usize + 1];
    spare[0] = Some(0);
    for piece in pieces {
        for total in 0..spare.len() {
            spare[total] = match (spare[total], total.checked_sub(piece.size)) {
                (Some(_), _) => Some(piece.copies.most - piece.copies.least),
                (None, Some(before)) => spare[before].and_then(|spare| spare.checked_sub(1)),
                (None, None) => None,
            };
        }
    }
    spare[rest as usize].is_some()
}

/// The copies of each piece, or `None` where the area and the other pieces see to them: whatever
/// fills 64 cells with dominoes has 32. Counting is far faster without such bounds.
pub fn quotas(pieces: &[Piece], area: usize) -> Vec<Option<Copies>> {
    let area = area as u64;
    let mut least: u64 = pieces.iter().map(Piece::least_area).sum();
    let mut most: u64 = pieces.iter().map(Piece::most_area).sum();
    let mut quotas: Vec<_> = pieces.iter().map(|piece| Some(piece.copies)).collect();
    let mut by_copies: Vec<_> = pieces.iter().zip(&mut quotas).collect();
    by_copies.sort_by_key(|(piece, _)| Reverse(piece.copies.most));
    for (piece, quota) in by_copies {
        let size = piece.size as u64;
        let (others_least, others_most) = (least - piece.least_area(), most - piece.most_area());
        let is_implied = area.saturating_sub(others_most).div_ceil(size)
            >= piece.copies.least.into()
            && area.saturating_sub(others_least) / size <= piece.copies.most.into();
        // The item of a single copy costs nothing, and is a good one to branch on.
        if is_implied && piece.copies.most > 0 && piece.copies != Copies::ONE {
            *quota = None;
            // From here on it may cover anything from none of the board to all of it.
            (least, most) = (others_least, others_most + area);
        }
    }
    quotas
}
