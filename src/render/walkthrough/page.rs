//! The page, and the pictures of single steps.

use std::sync::LazyLock;

use super::legend;
use super::picture::Easel;
use super::scene::{Branch, Conclusion, Moment, Scene};
use super::section::Section;
use crate::board::Position;
use crate::logic::Lesson;
use crate::render::theme::Theme;

/// The bytes of pictures for one puzzle's steps, and again for its nested proofs. A browser opens
/// that much in a few seconds. Beyond it there are only words.
const MAX_PICTURE_BYTES: [usize; 2] = [12 << 20, 4 << 20];

/// A lesson with each step drawn: as a page of HTML, or as pictures in SVG. Neither has a script, or
/// needs any other file.
///
/// ```
/// use pavane::Position;
/// use pavane::logic::Tutor;
/// use pavane::render::Walkthrough;
///
/// let position: Position =
///     "...1..29...3.2.6......9....1....8...3...71...296.......6......3..5....1....5.4..7"
///         .parse()?;
/// let lesson = Tutor::new().explain(&position)?;
/// let walkthrough = Walkthrough::new(&position, &lesson);
/// assert!(walkthrough.html().starts_with("<!DOCTYPE html>"));
/// assert!(walkthrough.pictures(0)[0].starts_with("<svg"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Walkthrough<'a> {
    position: &'a Position,
    lesson: &'a Lesson,
    theme: Theme,
}

impl<'a> Walkthrough<'a> {
    /// `lesson` is an explanation or a hint that was given for `position`.
    pub fn new(position: &'a Position, lesson: &'a Lesson) -> Walkthrough<'a> {
        let theme = Theme::Light;
        Walkthrough {
            position,
            lesson,
            theme,
        }
    }

    /// Sets the colours of its [pictures](Walkthrough::pictures). A page follows its reader's.
    #[must_use]
    pub fn theme(self, theme: Theme) -> Walkthrough<'a> {
        Walkthrough { theme, ..self }
    }

    /// The key to the pictures: each mark as SVG, with its meaning.
    pub fn key(theme: Theme) -> Vec<(String, &'static str)> {
        legend::marks(theme)
    }

    /// A whole page.
    pub fn html(&self) -> String {
        let (before, after) = Walkthrough::surround();
        [before, &self.section(1), after].concat()
    }

    /// What comes before and after the [sections](Walkthrough::section) of a page.
    pub fn surround() -> (&'static str, &'static str) {
        static BEFORE: LazyLock<String> = LazyLock::new(|| {
            let style = include_str!("style.css");
            format!(include_str!("head.html"), style, legend::of_marks())
        });
        (&BEFORE, "</main>\n</body>\n</html>\n")
    }

    /// Its part of a page of several puzzles, each of which needs a `number` of its own.
    pub fn section(&self, number: u64) -> String {
        Section::write(self.position, self.lesson, number, MAX_PICTURE_BYTES)
    }

    /// The step with this index, from 0, as SVG: a picture for each branch of its proof, or else
    /// one. There is none if there is no such step.
    pub fn pictures(&self, step: usize) -> Vec<String> {
        let steps = self.lesson.steps();
        let Some((earlier, [step, ..])) = steps.split_at_checked(step) else {
            return Vec::new();
        };
        let mut moment = Moment::start(self.position, self.lesson);
        if self.lesson.is_path() {
            earlier.iter().for_each(|each| moment.apply(each));
        }
        let lines = step.proof_lines();
        let scenes = match step.shown_proof() {
            Some(proof) => (Branch::all(proof, &lines).iter())
                .map(|branch| Scene::of_branch(branch, Conclusion::of(step), &moment))
                .collect(),
            None => vec![Scene::of_pattern(step)],
        };
        let easel = Easel::new(self.position.puzzle(), self.theme);
        let (title, backdrop) = (step.technique().title(), easel.backdrop());
        let draw = |scene| easel.picture(title, &backdrop, &moment, scene);
        scenes.iter().map(draw).collect()
    }
}
