//! What a file's name promises of its content.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use crate::place::Place;

/// The extensions of binary formats, in which no program would open our text. Any other extension
/// promises nothing.
const FOREIGN: &[(&str, &str)] = &[
    (
        "a picture",
        "apng avif bmp emf eps gif heic heif ico jfif jp2 jpe jpeg jpg jxl pbm pgm png pnm ppm psd \
         tga tif tiff webp wmf",
    ),
    (
        "a document",
        "djvu doc docm docx dvi epub mobi odg odp odt oxps ppt pptx ps rtf xps",
    ),
    ("a spreadsheet", "ods xls xlsb xlsm xlsx"),
    (
        "a binary data file",
        "avro duckdb feather h5 hdf5 npy npz orc parquet pickle pkl rds safetensors sqlite sqlite3",
    ),
    (
        "an archive",
        "7z cab iso jar rar tar tbz tbz2 tgz txz tzst zip",
    ),
    (
        "a compressed file",
        "br bz2 gz lz lz4 lzma lzo svgz xz zst zstd",
    ),
    ("sound or video", "avi flac mkv mov mp3 mp4 ogg wav webm"),
];

const WHAT_IS_WRITTEN: &str = "-o takes a name for text, such as .txt, .csv or .json; .svg for the \
    pictures of convert, generate, minimize, shuffle and pack solve; .pdf for those of the first \
    four; .html for the page of explain; and .gz after any of these";

/// What a command writes.
#[derive(Clone, Copy, PartialEq)]
pub enum Content {
    Text,
    Svg,
    Pdf,
    /// No name holds a command to it, since scripts may rely on text in a file named `.html`.
    Html,
}

impl Content {
    /// What the name of an output asks for.
    pub fn named_by(path: &Path) -> Content {
        Content::with_extension(&unpacked_extension(path))
    }

    fn with_extension(extension: &str) -> Content {
        match extension {
            "svg" => Content::Svg,
            "pdf" => Content::Pdf,
            _ => Content::Text,
        }
    }

    fn noun(self) -> &'static str {
        match self {
            Content::Text => "text",
            Content::Svg => "an SVG",
            Content::Pdf => "a PDF",
            Content::Html => "a web page",
        }
    }

    /// Refuses a name for an output that promises something else.
    pub fn check_output(self, path: &Path) -> Result<(), String> {
        names(path)
            .try_for_each(|name| self.check(&name, &unpacked_extension(&name)))
            .map_err(|cause| format!("{cause}. {WHAT_IS_WRITTEN}"))
    }

    fn check(self, name: &Path, extension: &str) -> Result<(), String> {
        let promised = match Content::with_extension(extension) {
            named if named == self => None,
            Content::Text => None,
            named => Some(named.noun()),
        };
        let foreign = FOREIGN.iter().find_map(|&(noun, extensions)| {
            (extensions.split(' ').any(|known| known == extension)).then_some(noun)
        });
        match promised.or(foreign) {
            Some(promised) => Err(format!(
                "{}: .{extension} names {promised}, but this would be {}",
                name.display(),
                self.noun()
            )),
            None => Ok(()),
        }
    }
}

/// Refuses a name for a new save or checkpoint that promises anything but text.
pub fn check_json(path: &Path) -> Result<(), String> {
    names(path)
        .try_for_each(|name| Content::Text.check(&name, &extension(&name)))
        .map_err(|cause| format!("{cause}; end the name in .json"))
}

/// Whether an output at `path` is to be compressed.
pub fn asks_for_gzip(path: &Path) -> bool {
    names(path).any(|name| matches!(extension(&name).as_str(), "gz" | "svgz"))
}

/// Whether an output at `path` is to be a page for a browser, where a command can write one.
pub fn asks_for_html(path: &Path) -> bool {
    matches!(unpacked_extension(path).as_str(), "html" | "htm")
}

/// The path, and that of the file behind any symbolic link.
fn names(path: &Path) -> impl Iterator<Item = PathBuf> {
    let target = match Place::of(path) {
        Ok(Place::File(target)) => Some(target),
        _ => None,
    };
    [path.to_owned()].into_iter().chain(target)
}

fn extension(path: &Path) -> String {
    let extension = path.extension().and_then(OsStr::to_str);
    extension.unwrap_or_default().to_ascii_lowercase()
}

/// The extension that the file has once gzip has unpacked it.
fn unpacked_extension(path: &Path) -> String {
    match extension(path).as_str() {
        "gz" => extension(&path.with_extension("")),
        "svgz" => "svg".into(),
        plain => plain.into(),
    }
}
