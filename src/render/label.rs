//! The widths of *labels*: the digits, sums and letters on a grid, which are our own and in ASCII.
//!
//! They are copied from the typeface, so that a program that draws only grids links neither its
//! files nor Unicode's tables. That saves the web page a third of its first load.

const UNITS_AN_EM: f32 = 2048.0;

/// Regular and bold, from the space on.
const WIDTHS: [[u16; 95]; 2] = [
    [
        569, 569, 727, 1139, 1139, 1821, 1366, 391, 682, 682, 797, 1196, 569, 682, 569, 569, 1139,
        1139, 1139, 1139, 1139, 1139, 1139, 1139, 1139, 1139, 569, 569, 1196, 1196, 1196, 1139,
        2079, 1366, 1366, 1479, 1479, 1366, 1251, 1593, 1479, 569, 1024, 1366, 1139, 1706, 1479,
        1593, 1366, 1593, 1479, 1366, 1251, 1479, 1366, 1933, 1366, 1366, 1251, 569, 569, 569, 961,
        1139, 682, 1139, 1139, 1024, 1139, 1139, 569, 1139, 1139, 455, 455, 1024, 455, 1706, 1139,
        1139, 1139, 1139, 682, 1024, 569, 1139, 1024, 1479, 1024, 1024, 1024, 684, 532, 684, 1196,
    ],
    [
        569, 682, 971, 1139, 1139, 1821, 1479, 487, 682, 682, 797, 1196, 569, 682, 569, 569, 1139,
        1139, 1139, 1139, 1139, 1139, 1139, 1139, 1139, 1139, 682, 682, 1196, 1196, 1196, 1251,
        1997, 1479, 1479, 1479, 1479, 1366, 1251, 1593, 1479, 569, 1139, 1479, 1251, 1706, 1479,
        1593, 1366, 1593, 1479, 1366, 1251, 1479, 1366, 1933, 1366, 1366, 1251, 682, 569, 682,
        1196, 1139, 682, 1139, 1251, 1139, 1251, 1139, 682, 1251, 1251, 569, 569, 1139, 569, 1821,
        1251, 1251, 1251, 1251, 797, 1139, 682, 1251, 1139, 1593, 1139, 1139, 1024, 797, 573, 797,
        1196,
    ],
];

/// In ems.
pub fn width(label: &str, is_bold: bool) -> f32 {
    debug_assert!(label.is_ascii());
    let widths = &WIDTHS[usize::from(is_bold)];
    let units = label
        .bytes()
        .filter_map(|byte| widths.get(usize::from(byte.wrapping_sub(b' '))));
    units.map(|&units| f32::from(units) / UNITS_AN_EM).sum()
}

#[cfg(test)]
mod tests {
    use crate::render::typeface;

    #[test]
    fn the_widths_are_those_of_the_typeface() {
        for label in (' '..='~').map(String::from) {
            for is_bold in [false, true] {
                assert_eq!(
                    super::width(&label, is_bold),
                    typeface::width(&label, is_bold)
                );
            }
        }
    }
}
