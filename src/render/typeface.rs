//! What is known of Helvetica, which every PDF reader has: its characters and their widths.

pub fn printable(text: &str) -> String {
    text.replace(
        |c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}'),
        " ",
    )
}

/// The byte of `c` in the WinAnsi encoding.
pub fn code(c: char) -> Option<u8> {
    // From 0x80 on; a space stands where there is no character.
    const ABOVE_ASCII: &str = "€ ‚ƒ„…†‡ˆ‰Š‹Œ Ž  ‘’“”•–—˜™š›œ žŸ";
    match c {
        ' '..='~' | '\u{a0}'..='ÿ' => Some(c as u8),
        _ => ABOVE_ASCII
            .chars()
            .position(|known| known == c)
            .map(|index| 0x80 + index as u8),
    }
}

/// In ems. It is exact for the symbols of a grid, which are centred, and otherwise near enough to
/// fit a line.
pub fn width(text: &str, is_bold: bool) -> f32 {
    let of = |c: char| match c {
        '0'..='9' => 556,
        'A' | 'B' | 'K' if is_bold => 722,
        'J' | 'L' if is_bold => 556 + 55 * u32::from(c == 'L'),
        'I' | 'i' | 'j' | 'l' | ' ' | '.' | ',' => 278,
        'J' => 500,
        'L' => 556,
        'F' | 'T' | 'Z' => 611,
        'A' | 'B' | 'E' | 'K' | 'P' | 'S' | 'V' | 'X' | 'Y' => 667,
        'C' | 'D' | 'H' | 'N' | 'R' | 'U' => 722,
        'G' | 'O' | 'Q' | '&' => 778,
        'M' => 833,
        'W' => 944,
        'm' | 'w' | '@' | '%' | 'Æ' | 'æ' | 'Ā'.. => 1000,
        'À'..='ß' => 778,
        _ => {
            if is_bold {
                611
            } else {
                556
            }
        }
    };
    text.chars().map(|c| of(c) as f32).sum::<f32>() / 1000.0
}
