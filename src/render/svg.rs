//! Pages as SVG.

use std::fmt::Display;

use super::canvas::{Canvas, GAP, Grey, Pen, Shape};
use super::path::{Colour, Path, Point, Step};
use super::theme::Theme;
use super::typeface::printable;
use crate::base::controls::is_control;

/// Two decimals are a three-hundredth of a millimetre.
fn round(length: f32) -> f32 {
    (100.0 * length).round() / 100.0
}

fn colour(grey: Grey) -> String {
    format!("#{0:02x}{0:02x}{0:02x}", (255.0 * grey).round() as u8)
}

/// Direction characters become references, in case the SVG is written to a terminal.
pub fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for c in quick_xml::escape::escape(text).chars() {
        if is_control(c) {
            escaped += &format!("&#x{:x};", u32::from(c));
        } else {
            escaped.push(c);
        }
    }
    escaped
}

pub fn write(title: &str, pages: &[Canvas]) -> String {
    let [width, height] = pages[0].size.map(round);
    let all = round(height * pages.len() as f32);
    let title = escape(&printable(if title.is_empty() { "Sudoku" } else { title }));
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}pt\" height=\"{all}pt\" \
         viewBox=\"0 0 {width} {all}\" font-family=\"Helvetica, Arial, sans-serif\">\n\
         <title>{title}</title>\n\
         <rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n"
    );
    for (index, page) in pages.iter().enumerate() {
        let top = round(height * index as f32);
        svg += &format!("<g transform=\"translate(0 {top})\">\n");
        svg.extend(page.shapes.iter().map(element));
        svg += "</g>\n";
    }
    svg + "</svg>\n"
}

/// An `svg` element for within a page, or on its own. `scale` is the pixels for a unit of `size`.
pub fn inline(title: &str, size: Point, scale: f32, theme: Theme, content: &str) -> String {
    let [width, height] = size.map(f32::round);
    let [across, down] = size.map(|length| (scale * length).round());
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" role=\"img\" aria-label=\"{}\" \
         width=\"{across}\" height=\"{down}\" viewBox=\"0 0 {width} {height}\" \
         font-family=\"Helvetica, Arial, sans-serif\">\n\
         <rect width=\"100%\" height=\"100%\" fill=\"{}\"/>\n{content}</svg>",
        escape(title),
        colour(theme.grey(1.0))
    )
}

/// Elements in few bytes, for a page of hundreds of pictures. Points go to the nearest whole unit,
/// and letters in one pen are one element.
pub fn compact(mut shapes: Vec<Shape>, theme: Theme) -> String {
    for shape in &mut shapes {
        theme.recolour(shape);
        if let Shape::Path(path) = shape {
            path.move_points(|point| point.map(f32::round));
        }
    }
    let is_letter = |text: &str, pen: &Pen| text.len() == 1 && pen.is_centred;
    let are_alike = |a: &Shape, b: &Shape| match (a, b) {
        (
            Shape::Text { text, pen, .. },
            Shape::Text {
                text: next,
                pen: same,
                ..
            },
        ) => pen == same && is_letter(text, pen) && is_letter(next, pen),
        _ => false,
    };
    let run = |alike: &[Shape]| match alike {
        [Shape::Text { pen, .. }, _, ..] => letters(alike, pen),
        _ => alike.iter().map(element).collect(),
    };
    shapes.chunk_by(are_alike).map(run).collect()
}

/// One element can give each of its letters a place of its own.
fn letters(shapes: &[Shape], pen: &Pen) -> String {
    let (mut content, mut places) = (String::new(), [Vec::new(), Vec::new()]);
    for shape in shapes {
        if let Shape::Text { text, at, .. } = shape {
            content += text;
            places[0].push((at[0].round() as i32).to_string());
            places[1].push((at[1].round() as i32).to_string());
        }
    }
    text_at(&escape(&content), places.map(|list| list.join(" ")), pen)
}

fn element(shape: &Shape) -> String {
    match shape {
        Shape::Lines {
            segments,
            width,
            grey,
            dash,
        } => lines(segments, *width, *grey, *dash),
        Shape::Rectangles { corners, grey } => rectangles(corners, *grey),
        Shape::Path(path) => path_element(path),
        Shape::Text { text, at, pen } => text_element(&escape(text), *at, pen),
        Shape::Heading { parts, at } => heading(parts, *at),
    }
}

fn lines(segments: &[[Point; 2]], width: f32, grey: Grey, dash: Option<f32>) -> String {
    let mut path = String::new();
    for segment in segments {
        let [[x, y], [u, v]] = segment.map(|point| point.map(round));
        path += &format!("M{x} {y}L{u} {v}");
    }
    let (colour, width) = (colour(grey), round(width));
    let style = match dash {
        Some(dash) => format!("stroke-dasharray=\"{}\"", round(dash)),
        None => "stroke-linecap=\"square\"".into(),
    };
    format!(
        "<path d=\"{path}\" fill=\"none\" stroke=\"{colour}\" stroke-width=\"{width}\" {style}/>\n"
    )
}

fn rectangles(corners: &[[Point; 2]], grey: Grey) -> String {
    let mut path = String::new();
    for rectangle in corners {
        let [[x, y], [u, v]] = rectangle.map(|point| point.map(round));
        path += &format!("M{x} {y}H{u}V{v}H{x}Z");
    }
    format!("<path d=\"{path}\" fill=\"{}\"/>\n", colour(grey))
}

fn path_element(path: &Path) -> String {
    let spell = |[x, y]: Point| format!("{} {}", round(x), round(y));
    let step = |step: &Step| match *step {
        Step::Move(to) => format!("M{}", spell(to)),
        Step::Line(to) => format!("L{}", spell(to)),
        Step::Curve(points) => format!("C{}", points.map(spell).join(" ")),
        Step::Close => "Z".into(),
    };
    let steps: String = path.steps.iter().map(step).collect();
    let mut attributes = match path.fill {
        Some(Colour(fill)) => format!("fill=\"#{fill:06x}\""),
        None => "fill=\"none\"".into(),
    };
    if let Some((Colour(stroke), width)) = path.stroke {
        attributes += &format!(
            " stroke=\"#{stroke:06x}\" stroke-width=\"{}\" stroke-linecap=\"round\" \
             stroke-linejoin=\"round\"",
            round(width)
        );
    }
    if !path.dashes.is_empty() {
        let dashes = path.dashes.iter().map(|&dash| round(dash).to_string());
        attributes += &format!(" stroke-dasharray=\"{}\"", Vec::from_iter(dashes).join(" "));
    }
    format!("<path d=\"{steps}\" {attributes}/>\n")
}

fn heading([(first, pen), (second, then)]: &[(String, Pen); 2], at: Point) -> String {
    let (gap, size) = (round(pen.label_width(GAP)), round(then.size));
    let weight = if then.is_bold { "bold" } else { "normal" };
    let content = format!(
        "{}<tspan dx=\"{gap}\" font-size=\"{size}\" font-weight=\"{weight}\">{}</tspan>",
        escape(first),
        escape(second)
    );
    text_element(&content, at, pen)
}

/// `content` is already escaped.
fn text_element(content: &str, at: Point, pen: &Pen) -> String {
    text_at(content, at.map(round), pen)
}

fn text_at(content: &str, [x, y]: [impl Display; 2], pen: &Pen) -> String {
    let size = round(pen.size);
    let mut attributes = format!("x=\"{x}\" y=\"{y}\" font-size=\"{size}\"");
    if pen.grey > 0.0 {
        attributes += &format!(" fill=\"{}\"", colour(pen.grey));
    }
    if pen.is_bold {
        attributes += " font-weight=\"bold\"";
    }
    if pen.is_centred {
        attributes += " text-anchor=\"middle\"";
    }
    format!("<text {attributes}>{content}</text>\n")
}
