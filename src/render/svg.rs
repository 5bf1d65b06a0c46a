//! Pages as SVG.

use quick_xml::escape::escape;

use super::canvas::{Canvas, Grey, Pen, Shape};
use super::typeface::printable;

/// Two decimals are a three-hundredth of a millimetre.
fn round(length: f32) -> f32 {
    (100.0 * length).round() / 100.0
}

fn colour(grey: Grey) -> String {
    format!("#{0:02x}{0:02x}{0:02x}", (255.0 * grey).round() as u8)
}

pub fn write(title: &str, pages: &[Canvas]) -> String {
    let [width, height] = pages[0].size.map(round);
    let all = round(height * pages.len() as f32);
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}pt\" height=\"{all}pt\" viewBox=\"0 0 {width} {all}\" \
         font-family=\"Helvetica, Arial, sans-serif\">\n<title>{}</title>\n<rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n",
        escape(printable(if title.is_empty() { "Sudoku" } else { title }))
    );
    for (index, page) in pages.iter().enumerate() {
        svg += &format!(
            "<g transform=\"translate(0 {})\">\n",
            round(height * index as f32)
        );
        svg.extend(page.shapes.iter().map(element));
        svg += "</g>\n";
    }
    svg + "</svg>\n"
}

fn element(shape: &Shape) -> String {
    match shape {
        Shape::Lines {
            segments,
            width,
            grey,
            dash,
        } => {
            let path: String = segments
                .iter()
                .map(|segment| segment.map(|point| point.map(round)))
                .map(|[[x, y], [u, v]]| format!("M{x} {y}L{u} {v}"))
                .collect();
            let style = dash.map_or("stroke-linecap=\"square\"".into(), |dash| {
                format!("stroke-dasharray=\"{}\"", round(dash))
            });
            format!(
                "<path d=\"{path}\" fill=\"none\" stroke=\"{}\" stroke-width=\"{}\" {style}/>\n",
                colour(*grey),
                round(*width)
            )
        }
        Shape::Rectangles { corners, grey } => {
            let path: String = corners
                .iter()
                .map(|corners| corners.map(|point| point.map(round)))
                .map(|[[x, y], [u, v]]| format!("M{x} {y}H{u}V{v}H{x}Z"))
                .collect();
            format!("<path d=\"{path}\" fill=\"{}\"/>\n", colour(*grey))
        }
        Shape::Text {
            text,
            at: [x, y],
            pen:
                Pen {
                    size,
                    grey,
                    is_bold,
                    is_centred,
                },
        } => format!(
            "<text x=\"{}\" y=\"{}\" font-size=\"{}\"{}{}{}>{}</text>\n",
            round(*x),
            round(*y),
            round(*size),
            if *grey > 0.0 {
                format!(" fill=\"{}\"", colour(*grey))
            } else {
                String::new()
            },
            if *is_bold {
                " font-weight=\"bold\""
            } else {
                ""
            },
            if *is_centred {
                " text-anchor=\"middle\""
            } else {
                ""
            },
            escape(text)
        ),
    }
}
