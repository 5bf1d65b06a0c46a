//! An SVG for a screen, read back as plain data.

use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

/// Red, green and blue.
pub type Colour = [u8; 3];

#[derive(Clone, Debug, PartialEq)]
pub struct Text {
    pub text: String,
    /// A point on its baseline.
    pub at: [f32; 2],
    pub size: f32,
    pub fill: Colour,
    pub is_bold: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Path {
    pub steps: String,
    pub fill: Option<Colour>,
    pub stroke: Option<Colour>,
}

#[derive(Debug, Default, PartialEq)]
pub struct Picture {
    pub size: [f32; 2],
    pub paper: Colour,
    pub paths: Vec<Path>,
    /// A letter that has a place of its own is a text of its own.
    pub texts: Vec<Text>,
}

impl Picture {
    /// Panics unless `svg` is one well-formed element, of only the kinds that we write.
    pub fn of(svg: &str) -> Picture {
        assert!(svg.starts_with("<svg ") && svg.ends_with("</svg>") && !svg.contains("NaN"));
        let (mut reader, mut picture) = (Reader::from_str(svg), Picture::default());
        // The fill of each open element, which its children inherit.
        let mut fills = vec![[0; 3]];
        loop {
            match reader.read_event().unwrap() {
                Event::Start(tag) => {
                    let fill = colour(&tag, "fill").unwrap_or(fills[fills.len() - 1]);
                    fills.push(fill);
                    let rest = &svg[reader.buffer_position() as usize..];
                    let content = unescape(rest.split('<').next().unwrap()).unwrap();
                    picture.add(&tag, fill, &content);
                }
                Event::Empty(tag) => picture.add(&tag, [0; 3], ""),
                Event::End(_) => _ = fills.pop(),
                Event::Eof => break,
                _ => {}
            }
        }
        assert_eq!(fills.len(), 1);
        picture
    }

    fn add(&mut self, tag: &BytesStart, fill: Colour, content: &str) {
        let list = |name| numbers(&attribute(tag, name).unwrap());
        match tag.name().as_ref() {
            "svg" => self.size = list("viewBox")[2..].try_into().unwrap(),
            "rect" => self.paper = colour(tag, "fill").unwrap(),
            "g" => {}
            "path" => self.paths.push(Path {
                steps: attribute(tag, "d").unwrap(),
                fill: colour(tag, "fill"),
                stroke: colour(tag, "stroke"),
            }),
            "text" => {
                let parts = match list("x").len() {
                    1 => vec![content.to_string()],
                    _ => content.chars().map(String::from).collect(),
                };
                assert_eq!([list("x").len(), list("y").len()], [parts.len(); 2]);
                for ((text, x), y) in parts.into_iter().zip(list("x")).zip(list("y")) {
                    self.texts.push(Text {
                        text,
                        at: [x, y],
                        size: list("font-size")[0],
                        fill,
                        is_bold: attribute(tag, "font-weight").is_some(),
                    });
                }
            }
            other => panic!("an element `{other}`"),
        }
    }

    pub fn words(&self) -> Vec<&str> {
        self.texts.iter().map(|each| each.text.as_str()).collect()
    }

    /// The paths that `other` lacks.
    pub fn paths_beyond(&self, other: &Picture) -> Vec<&Path> {
        let is_new = |path: &&Path| !other.paths.contains(path);
        self.paths.iter().filter(is_new).collect()
    }

    /// It has the same shapes and words in the same places, on dark paper.
    pub fn assert_is_dark_form_of(&self, light: &Picture) {
        assert!(light.paper == [255; 3] && is_dark(self.paper));
        let forms = |picture: &Picture| {
            let paths = picture.paths.iter().map(|path| path.steps.clone());
            let places = picture.texts.iter().map(|text| text.at);
            (picture.size, Vec::from_iter(paths), Vec::from_iter(places))
        };
        assert_eq!(forms(self), forms(light));
        assert_eq!(self.words(), light.words());
    }
}

impl Path {
    /// The middle of the box round its points, which must come in pairs.
    pub fn middle(&self) -> [f32; 2] {
        assert!(!self.steps.contains(['H', 'V']));
        let numbers = numbers(&self.steps);
        [0, 1].map(|axis| {
            let along = || numbers.iter().copied().skip(axis).step_by(2);
            along()
                .fold(f32::MAX, f32::min)
                .midpoint(along().fold(f32::MIN, f32::max))
        })
    }
}

pub fn is_dark(colour: Colour) -> bool {
    colour.iter().all(|&channel| channel < 128)
}

fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    Some(tag.try_get_attribute(name).unwrap()?.value.to_string())
}

fn colour(tag: &BytesStart, name: &str) -> Option<Colour> {
    let value = attribute(tag, name).filter(|value| value != "none")?;
    let digits = value.strip_prefix('#').unwrap();
    let width = digits.len() / 3;
    let channel = |index: usize| digits[index * width..][..width].repeat(2 / width);
    Some([0, 1, 2].map(|index| u8::from_str_radix(&channel(index), 16).unwrap()))
}

fn numbers(text: &str) -> Vec<f32> {
    let words = text.split(|c: char| c == ' ' || c.is_ascii_alphabetic());
    let words = words.filter(|word| !word.is_empty());
    words.map(|word| word.parse().unwrap()).collect()
}
