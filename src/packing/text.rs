//! The text of a puzzle: statements, some with a drawing below.

use std::io::BufRead;
use std::str::FromStr;

use super::drawing::{self, Drawing, Fault};
use super::motion::Freedom;
use super::piece::{Copies, Piece};
use super::puzzle::Puzzle;
use super::sets::{self, SETS};
use super::shape::Shape;
use super::statement::{self, Details, Word, quoted};
use crate::base::input::{Lines, ReadError, ReadErrorKind};
use crate::base::words;

const MAX_PIECES: usize = 1000;

/// The most cells in one copy of each piece. Each is moved in 48 ways, and again for each symmetry.
const MAX_PIECE_CELLS: usize = 1 << 14;

/// The most cells in all placements. It keeps the matrix within some hundred megabytes.
const MAX_PLACED_CELLS: u64 = 1 << 22;

/// In characters. A name is written once for each placement in each packing.
const MAX_NAME: usize = 32;

impl Puzzle {
    /// Reads the whole of `input`, which may be gzipped, and in UTF-8 or UTF-16.
    ///
    /// # Errors
    /// At the first fault, with its line. The cause begins with the column.
    pub fn read(input: impl BufRead) -> Result<Puzzle, ReadError> {
        let mut reader = Reader::default();
        Lines::read_all(input, |line, number| reader.take_line(line, number))?;
        reader.finish()
    }
}

impl FromStr for Puzzle {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Puzzle, ReadError> {
        Puzzle::read(text.as_bytes())
    }
}

/// A line and a column, from 1.
#[derive(Clone, Copy)]
struct Place(u64, usize);

impl Place {
    fn after(before: &str, line: u64) -> Place {
        Place(line, before.chars().count() + 1)
    }

    fn error(self, cause: impl AsRef<str>) -> ReadError {
        ReadError::record(self.0, format!("column {}: {}", self.1, cause.as_ref()))
    }
}

/// What a shape is given for.
enum Subject {
    Board,
    Piece(String, Copies, Freedom),
}

/// A statement whose drawing is being read.
struct Open {
    subject: Subject,
    place: Place,
    drawing: Drawing,
}

#[derive(Default)]
struct Reader {
    board: Option<Shape>,
    pieces: Vec<(Place, Piece)>,
    open: Option<Open>,
}

impl Reader {
    fn take_line(&mut self, bytes: &[u8], number: u64) -> Result<(), ReadError> {
        // A comment may be in any encoding.
        let comment = memchr::memmem::find(bytes, b"//");
        let bytes = &bytes[..comment.unwrap_or(bytes.len())];
        let line = str::from_utf8(bytes).map_err(|error| {
            let before = String::from_utf8_lossy(&bytes[..error.valid_up_to()]);
            Place::after(&before, number).error("the line is not in UTF-8")
        })?;
        let locate = |(at, cause): Fault| Place::after(&line[..at], number).error(cause);

        let mut words = statement::words(line);
        let Some(first) = words.next() else {
            let is_drawn = (self.open.as_ref()).is_some_and(|open| open.drawing.has_rows());
            return match comment {
                None if is_drawn => self.close(),
                _ => Ok(()),
            };
        };
        let keyword = first.text.trim_end_matches(':').to_ascii_lowercase();
        if !matches!(&*keyword, "board" | "piece" | "pieces") {
            return self.take_row(line, first).map_err(locate);
        }
        self.close()?;
        let place = Place::after(&line[..first.at], number);
        match &*keyword {
            "board" => self.take_board(place, first, words),
            "piece" => self.take_piece(place, first, words),
            _ => self.take_set(place, first, words),
        }
        .map_err(locate)
    }

    fn take_row(&mut self, line: &str, first: Word) -> Result<(), Fault> {
        let is_mark = |c| c == '|' || drawing::is_cell(c).is_some();
        let is_word = first.text.len() > 3 && !first.text.contains(['#', '.']);
        match &mut self.open {
            Some(open) if first.text.starts_with(is_mark) || !is_word => open.drawing.add_row(line),
            _ if first.text.starts_with(is_mark) => {
                Drawing::default().add_row(line)?;
                Err(first.fault(
                    "this row is in no drawing. One follows a `board` or `piece` line that gives \
                     no size, and has no empty line: layers stand side by side, split by `|`",
                ))
            }
            _ => Err(first.fault(format!(
                "expected `board`, `piece`, `pieces` or a row of `#` and `.`, found {}",
                quoted(first.text)
            ))),
        }
    }

    fn take_board<'a>(
        &mut self,
        place: Place,
        keyword: Word,
        mut words: impl Iterator<Item = Word<'a>>,
    ) -> Result<(), Fault> {
        if self.board.is_some() {
            return Err(keyword.fault("a second board; a file holds one puzzle"));
        }
        let Some(size) = words.next() else {
            self.begin(Subject::Board, place);
            return Ok(());
        };
        let expected = "after `board` comes only a size, such as 6x10 or 3x4x5";
        let shape = drawing::cuboid(size.text).unwrap_or(Err(expected.into()));
        self.board = Some(shape.map_err(|cause| size.fault(cause))?);
        words
            .next()
            .map_or(Ok(()), |more| Err(more.fault(expected)))
    }

    fn take_piece<'a>(
        &mut self,
        place: Place,
        keyword: Word,
        mut words: impl Iterator<Item = Word<'a>>,
    ) -> Result<(), Fault> {
        let name = words.next();
        let name = name.ok_or_else(|| keyword.fault("the piece has no name"))?;
        if name.text.chars().count() > MAX_NAME || name.text.contains(char::is_control) {
            let cause = format!("a name has at most {MAX_NAME} characters, and no control codes");
            return Err(name.fault(cause));
        }
        let details = Details::read(words)?;
        let (copies, freedom) = (details.copies(), details.freedom());
        match details.shape {
            Some((_, shape)) => self
                .add_piece(place, name.text.into(), &shape, copies, freedom)
                .map_err(|cause| name.fault(cause))?,
            None => self.begin(Subject::Piece(name.text.into(), copies, freedom), place),
        }
        Ok(())
    }

    fn take_set<'a>(
        &mut self,
        place: Place,
        keyword: Word<'a>,
        words: impl Iterator<Item = Word<'a>>,
    ) -> Result<(), Fault> {
        let mut words = words.peekable();
        let name = words.next().unwrap_or(keyword);
        let Some(set) = (SETS.iter()).find(|set| set.name.eq_ignore_ascii_case(name.text)) else {
            let known = words::or(SETS.map(|set| set.name));
            return Err(name.fault(format!("after `pieces` comes a set: {known}")));
        };
        let mut chosen = Vec::new();
        while let Some(word) = words.next_if(Word::is_letter) {
            let mut pieces = set.pieces();
            let Some(piece) = pieces.find(|(name, _)| name.eq_ignore_ascii_case(word.text)) else {
                let known = words::and(set.pieces().map(|(name, _)| name));
                return Err(word.fault(format!("the pieces of this set are {known}")));
            };
            if chosen.contains(&piece) {
                return Err(word.fault("this piece is named twice; give it a number of copies"));
            }
            chosen.push(piece);
        }
        if chosen.is_empty() {
            chosen.extend(set.pieces());
        }
        let details = Details::read(words)?;
        let (copies, freedom) = (details.copies(), details.freedom());
        if let Some((size, _)) = details.shape {
            return Err(size.fault("a set takes no size"));
        }
        if !set.is_flat() && matches!(freedom, Freedom::Fixed | Freedom::OneSided) {
            return Err(name.fault("a set of solid pieces cannot be fixed or one-sided"));
        }
        for (letter, shape) in chosen {
            for (form_name, form) in sets::forms(letter, &shape, freedom) {
                self.add_piece(place, form_name, &form, copies, freedom)
                    .map_err(|cause| name.fault(cause))?;
            }
        }
        Ok(())
    }

    fn begin(&mut self, subject: Subject, place: Place) {
        self.open = Some(Open {
            subject,
            place,
            drawing: Drawing::default(),
        });
    }

    /// Ends the drawing, if one is being read.
    fn close(&mut self) -> Result<(), ReadError> {
        let Some(open) = self.open.take() else {
            return Ok(());
        };
        let missing = "no shape is given: add a size, such as 2x3, or draw it below with `#`";
        let shape = open.drawing.into_shape();
        let shape = shape.ok_or_else(|| open.place.error(missing))?;
        match open.subject {
            Subject::Board => self.board = Some(shape),
            Subject::Piece(name, copies, freedom) => self
                .add_piece(open.place, name, &shape, copies, freedom)
                .map_err(|cause| open.place.error(cause))?,
        }
        Ok(())
    }

    fn add_piece(
        &mut self,
        place: Place,
        name: String,
        shape: &Shape,
        copies: Copies,
        freedom: Freedom,
    ) -> Result<(), String> {
        if let Some((Place(line, _), _)) = self.pieces.iter().find(|(_, old)| old.name == name) {
            return Err(format!("line {line} already has a piece {}", quoted(&name)));
        }
        let cells: usize = self.pieces.iter().map(|(_, piece)| piece.size).sum();
        if self.pieces.len() == MAX_PIECES || cells + shape.size() > MAX_PIECE_CELLS {
            return Err(format!(
                "the limit is {MAX_PIECES} pieces, with {MAX_PIECE_CELLS} cells between them"
            ));
        }
        let piece = Piece {
            name,
            size: shape.size(),
            orientations: shape.orientations(freedom),
            copies,
        };
        self.pieces.push((place, piece));
        Ok(())
    }

    fn finish(mut self) -> Result<Puzzle, ReadError> {
        self.close()?;
        let lacking = |what| ReadError::new(ReadErrorKind::NoPuzzle, None, what);
        let board = self.board.ok_or_else(|| lacking("no `board` line found"))?;
        if self.pieces.is_empty() {
            return Err(lacking("no `piece` or `pieces` line found"));
        }
        // Holes are passed over, so that the limit is known before any placement is tried.
        let mut placed_cells = 0;
        for (place, piece) in &self.pieces {
            for shape in &piece.orientations {
                let positions: i32 = shape.leeway(&board).iter().product();
                placed_cells += positions as u64 * piece.size as u64;
            }
            if placed_cells > MAX_PLACED_CELLS {
                return Err(place.error(format!(
                    "with this piece, the placements pass the limit of {MAX_PLACED_CELLS} cells"
                )));
            }
        }
        let pieces = self.pieces.into_iter().map(|(_, piece)| piece);
        Ok(Puzzle::new(board, pieces.collect()))
    }
}
