//! The sizes at which a board can be drawn.

/// The width of `*(5)*`, the longest that a digit gets.
pub const FULL_DIGIT_WIDTH: u16 = 5;
/// The width of `(5)`, or of `*5*`.
const SHORT_DIGIT_WIDTH: u16 = 3;

/// The size of a cell, in characters.
#[derive(Clone, Copy)]
pub struct Scale {
    pub width: u16,
    pub height: u16,
    /// From one pencil mark to the next.
    pub stride: u16,
    pub has_guides_between_rows: bool,
}

impl Scale {
    pub const SMALLEST: Scale = Scale::packed(SHORT_DIGIT_WIDTH, 1);

    /// Those above the smallest for a grid of this side, from the largest.
    pub fn larger(size: u16) -> [Scale; 4] {
        // The marks stand in a square, as on a keypad.
        let across = (size - 1).isqrt() + 1;
        let keypad = Scale {
            width: 2 * across + 1,
            height: size.div_ceil(across),
            stride: 2,
            has_guides_between_rows: true,
        };
        [
            keypad,
            Scale {
                has_guides_between_rows: false,
                ..keypad
            },
            Scale::packed(size.div_ceil(2).max(FULL_DIGIT_WIDTH), 2),
            Scale::packed(FULL_DIGIT_WIDTH, 1),
        ]
    }

    const fn packed(width: u16, height: u16) -> Scale {
        Scale {
            width,
            height,
            stride: 1,
            has_guides_between_rows: false,
        }
    }

    /// Where a column's cells begin, counting from 0. Each has a wall or a guide on its left.
    pub fn left_of(self, col: usize) -> u16 {
        col as u16 * (self.width + 1) + 1
    }

    /// In a cell of one line, the marks just follow each other.
    pub fn has_place_for_each_mark(self) -> bool {
        self.height > 1
    }
}
