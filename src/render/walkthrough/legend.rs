//! The key to the pictures. Its samples are drawn as the real ones are, so the two cannot disagree.

use super::marks::Marker;
use super::scene::{Link, Patch, Role};
use crate::render::canvas::Canvas;
use crate::render::constraints::Sample;
use crate::render::path::{Point, moved};
use crate::render::sketch::Layer;
use crate::render::svg;
use crate::render::theme::Theme;

const SIZE: Point = [110.0, 56.0];
const MIDDLE: Point = [55.0, 28.0];
const RADIUS: f32 = 16.0;
/// The pixels for one of those units.
const SCALE: f32 = 0.5;

/// The items of a list of all marks.
pub fn of_marks() -> String {
    let items = marks(Theme::Light).into_iter();
    items.map(|(sample, words)| item(&sample, words)).collect()
}

/// Each mark as an `svg` element, with its meaning.
pub fn marks(theme: Theme) -> Vec<(String, &'static str)> {
    use Role::*;
    let items = [
        (candidate(&[Pattern]), "Part of the pattern"),
        (candidate(&[Removed]), "The step removes it"),
        (patch(Patch::Placed), "The step fills this cell"),
        (candidate(&[Supposed, False]), "Start here: it is supposed"),
        (candidate(&[True]), "Then this is true (=)"),
        (candidate(&[False]), "Then this is false (≠)"),
        (
            arrow(Link::Strong),
            "Strong link: false, so the next is true",
        ),
        (arrow(Link::Weak), "Weak link: true, so the next is false"),
        (
            arrow(Link::Conclusion),
            "If true, it rules out what is removed",
        ),
        (group(), "A group: places that count as one"),
        (
            patch(Patch::Set(0)),
            "An almost locked set or inner pattern; each has its own outline",
        ),
        (patch(Patch::Contradiction), "A contradiction"),
        (
            drawn(|marker| marker.number(3, MIDDLE)),
            "Its line in the proof, or its step",
        ),
    ];
    Vec::from(items.map(|(sample, words)| (element(sample, theme), words)))
}

/// The item for one of the puzzle's rules.
pub fn of_rule(sample: Option<&Sample>, words: &str) -> String {
    let sample = sample.map(|sample| rule(sample, Theme::Light));
    item(&sample.unwrap_or_default(), words)
}

/// A rule's sample as an `svg` element.
pub fn rule(sample: &Sample, theme: Theme) -> String {
    let mut canvas = Canvas::new(SIZE);
    let unit = SIZE[0] / 3.0 / sample.height;
    let origin = moved(MIDDLE, sample.middle, -unit);
    for layers in [&Layer::BELOW_GRID[..], &[Layer::Badge]] {
        sample.sketch.show(layers, &mut canvas, origin, unit);
    }
    element(canvas, theme)
}

fn item(sample: &str, words: &str) -> String {
    format!("<li>{sample}<span>{}</span></li>\n", svg::escape(words))
}

fn element(canvas: Canvas, theme: Theme) -> String {
    let content = svg::compact(canvas.shapes, theme);
    svg::inline("Sample", SIZE, SCALE, theme, &content)
}

fn drawn(draw: impl FnOnce(&mut Marker)) -> Canvas {
    let mut canvas = Canvas::new(SIZE);
    draw(&mut Marker {
        canvas: &mut canvas,
        radius: RADIUS,
    });
    canvas
}

fn candidate(roles: &[Role]) -> Canvas {
    drawn(|marker| {
        roles.iter().for_each(|&role| marker.role(role, MIDDLE));
        marker.digit("5", MIDDLE, roles.last().copied());
        if roles.contains(&Role::Removed) {
            marker.strike(MIDDLE);
        }
    })
}

fn arrow(link: Link) -> Canvas {
    let along = [-45.0, -15.0, 15.0, 45.0].map(|by| moved(MIDDLE, [1.0, 0.0], by));
    drawn(|marker| marker.arrow(link, along))
}

fn group() -> Canvas {
    let members = [-28.0, 28.0].map(|by| moved(MIDDLE, [1.0, 0.0], by));
    drawn(|marker| {
        marker.group(&members);
        for at in members {
            marker.role(Role::True, at);
            marker.digit("5", at, Some(Role::True));
        }
    })
}

fn patch(patch: Patch) -> Canvas {
    let [a, b, c, d] = [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]]
        .map(|corner| moved(MIDDLE, corner, 23.0));
    drawn(|marker| {
        marker.tint(patch, vec![[a, c]]);
        marker.outline(patch, vec![[a, b], [b, c], [c, d], [d, a]]);
    })
}
