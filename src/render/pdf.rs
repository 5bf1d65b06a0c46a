//! Pages as PDF.

use std::io::Read;

use flate2::Compression;
use flate2::read::ZlibEncoder;
use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Filter, Finish, Name, Pdf, Rect, Ref, Str, TextStr};

use super::canvas::{Canvas, GAP, Pen, Shape};
use super::path::{Colour, Path, Step};
use super::typeface;

/// Regular, and bold.
const FONTS: [Name; 2] = [Name(b"Helvetica"), Name(b"Helvetica-Bold")];

pub fn write(title: &str, pages: &[Canvas]) -> Vec<u8> {
    let (mut pdf, mut next) = (Pdf::new(), Ref::new(1));
    let [catalog, tree, info, regular, bold] = [(); 5].map(|()| next.bump());
    let ids: Vec<[Ref; 2]> = pages.iter().map(|_| [next.bump(), next.bump()]).collect();
    pdf.catalog(catalog).pages(tree);
    pdf.pages(tree)
        .kids(ids.iter().map(|[page, _]| *page))
        .count(ids.len() as i32);
    pdf.document_info(info)
        .title(TextStr(if title.is_empty() { "Sudoku" } else { title }))
        .producer(TextStr("pavane"));
    for (id, name) in [regular, bold].into_iter().zip(FONTS) {
        pdf.type1_font(id)
            .base_font(name)
            .encoding_predefined(Name(b"WinAnsiEncoding"));
    }
    for (canvas, [id, contents]) in pages.iter().zip(ids) {
        let mut page = pdf.page(id);
        page.parent(tree)
            .media_box(Rect::new(0.0, 0.0, canvas.size[0], canvas.size[1]))
            .contents(contents);
        page.resources()
            .fonts()
            .pairs(FONTS.into_iter().zip([regular, bold]));
        page.finish();
        let mut packed = Vec::new();
        // Reading from memory cannot fail.
        let _ = ZlibEncoder::new(&content(canvas).finish()[..], Compression::default())
            .read_to_end(&mut packed);
        pdf.stream(contents, &packed).filter(Filter::FlateDecode);
    }
    pdf.finish()
}

fn content(canvas: &Canvas) -> Content {
    // PDF counts from the bottom.
    let (mut content, height) = (Content::new(), canvas.size[1]);
    for shape in &canvas.shapes {
        match shape {
            Shape::Lines {
                segments,
                width,
                grey,
                dash,
            } => {
                let cap = if dash.is_some() {
                    LineCapStyle::ButtCap
                } else {
                    LineCapStyle::ProjectingSquareCap
                };
                content
                    .set_line_width(*width)
                    .set_stroke_gray(*grey)
                    .set_line_cap(cap)
                    .set_dash_pattern(*dash, 0.0);
                for &[[x, y], [u, v]] in segments {
                    content.move_to(x, height - y).line_to(u, height - v);
                }
                content.stroke();
            }
            Shape::Rectangles { corners, grey } => {
                content.set_fill_gray(*grey);
                for &[[x, y], [u, v]] in corners {
                    content.rect(x, height - v, u - x, v - y);
                }
                content.fill_nonzero();
            }
            Shape::Path(path) => paint(path, height, &mut content),
            Shape::Text {
                text,
                at: [x, y],
                pen,
            } => {
                let left = if pen.is_centred {
                    x - pen.width(text) / 2.0
                } else {
                    *x
                };
                content.begin_text().next_line(left, height - y);
                show(text, pen, &mut content);
                content.end_text();
            }
            Shape::Heading {
                parts: [(first, pen), (second, then)],
                at: [x, y],
            } => {
                content.begin_text().next_line(*x, height - y);
                show(&format!("{first}{GAP}"), pen, &mut content);
                show(second, then, &mut content);
                content.end_text();
            }
        }
    }
    content
}

/// Writes on from where the last text ended.
fn show(text: &str, pen: &Pen, content: &mut Content) {
    let bytes: Vec<u8> = text
        .chars()
        .map(|c| typeface::code(c).unwrap_or(b'?'))
        .collect();
    content
        .set_fill_gray(pen.grey)
        .set_font(FONTS[usize::from(pen.is_bold)], pen.size)
        .show(Str(&bytes));
}

fn paint(path: &Path, height: f32, content: &mut Content) {
    let shares = |Colour(colour)| [16, 8, 0].map(|shift| (colour >> shift & 0xff) as f32 / 255.0);
    content.save_state();
    if let Some([red, green, blue]) = path.fill.map(shares) {
        content.set_fill_rgb(red, green, blue);
    }
    if let Some((colour, width)) = path.stroke {
        let [red, green, blue] = shares(colour);
        content
            .set_stroke_rgb(red, green, blue)
            .set_line_width(width)
            .set_line_cap(LineCapStyle::RoundCap)
            .set_line_join(LineJoinStyle::RoundJoin)
            .set_dash_pattern(path.dashes.iter().copied(), 0.0);
    }
    for &step in &path.steps {
        match step {
            Step::Move([x, y]) => content.move_to(x, height - y),
            Step::Line([x, y]) => content.line_to(x, height - y),
            Step::Curve([[a, b], [c, d], [x, y]]) => {
                content.cubic_to(a, height - b, c, height - d, x, height - y)
            }
            Step::Close => content.close_path(),
        };
    }
    match (path.fill, path.stroke) {
        (Some(_), Some(_)) => content.fill_nonzero_and_stroke(),
        (Some(_), None) => content.fill_nonzero(),
        (None, _) => content.stroke(),
    };
    content.restore_state();
}
