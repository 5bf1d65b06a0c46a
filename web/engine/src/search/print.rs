//! Puzzles on paper.

use pavane::render::{Booklet, Figure};
use wasm_bindgen::prelude::*;

use crate::values::{Result, named};

/// A puzzle or a saved game as a picture, with its title and rules.
#[wasm_bindgen]
pub fn svg(position: &str) -> Result<String> {
    Ok(Booklet::new().svg(&[Figure::new(position.parse()?)]))
}

/// A puzzle or a saved game as a PDF file, on A4 paper unless another is named.
#[wasm_bindgen]
pub fn pdf(position: &str, paper: Option<String>) -> Result<Vec<u8>> {
    let mut booklet = Booklet::new().per_page(1);
    if let Some(paper) = named(paper.as_deref())? {
        booklet = booklet.paper(paper);
    }
    Ok(booklet.pdf(&[Figure::new(position.parse()?)]))
}

/// The characters of `text` that a PDF's font lacks.
#[wasm_bindgen(js_name = pdfLacks)]
pub fn pdf_lacks(text: &str) -> String {
    String::from_iter(Booklet::pdf_lacks(text))
}
