//! The page of an explanation, and the pictures of its steps.

use std::collections::BTreeSet;

use pavane::logic::{Lesson, Technique, Tutor};
use pavane::render::{Theme, Walkthrough};
use pavane::{Position, Puzzle, Rules};
use quick_xml::Reader;
use quick_xml::events::Event;

use crate::paths::CHAINS;
use crate::support::picture::Picture;
use crate::support::puzzles::{EXAMPLE, IMPOSSIBLE};

/// What a page holds. It is written so that it is well-formed as XML too.
#[derive(Default)]
struct Contents {
    elements: Vec<String>,
    ids: Vec<String>,
    links: Vec<String>,
    text: String,
}

impl Contents {
    fn of(page: &str) -> Contents {
        let (mut contents, mut reader, mut depth) =
            (Contents::default(), Reader::from_str(page), 0);
        loop {
            let event = reader.read_event().unwrap();
            match &event {
                Event::Start(tag) | Event::Empty(tag) => {
                    depth += i32::from(matches!(event, Event::Start(_)));
                    contents.elements.push(tag.name().as_ref().into());
                    let value = |name| {
                        tag.try_get_attribute(name)
                            .unwrap()
                            .map(|it| it.value.to_string())
                    };
                    contents.ids.extend(value("id"));
                    contents
                        .links
                        .extend(value("href").into_iter().chain(value("src")));
                }
                Event::End(_) => depth -= 1,
                Event::Text(text) => contents.text += text,
                Event::GeneralRef(name) => {
                    contents.text +=
                        &quick_xml::escape::unescape(&format!("&{};", &**name)).unwrap();
                }
                Event::Eof => break,
                _ => {}
            }
        }
        assert_eq!(depth, 0);
        contents.assert_self_contained();
        contents
    }

    fn assert_self_contained(&self) {
        let targets = BTreeSet::from_iter(self.ids.iter().map(|id| format!("#{id}")));
        assert_eq!(targets.len(), self.ids.len());
        assert!(self.links.iter().all(|link| targets.contains(link)));
        assert_eq!(self.count("script"), 0);
    }

    fn count(&self, element: &str) -> usize {
        self.elements.iter().filter(|&name| name == element).count()
    }
}

fn explain(position: &Position) -> Lesson {
    Tutor::new().explain(position).unwrap()
}

#[test]
fn a_page_tells_every_step_and_every_line_of_its_proofs() {
    let position = CHAINS.parse().unwrap();
    let lesson = explain(&position);
    let walkthrough = Walkthrough::new(&position, &lesson);
    let page = Contents::of(&walkthrough.html());
    let mut branches = 0;
    for (index, step) in lesson.steps().iter().enumerate() {
        assert!(page.text.contains(step.reason()), "{step}");
        for line in step.proof_lines() {
            assert!(page.text.contains(line.text()), "{line}");
        }
        let own = step.proof().map_or(0, |proof| proof.branches().len());
        let pictures = walkthrough.pictures(index);
        assert_eq!(pictures.len(), own.max(1));
        assert!(
            pictures
                .iter()
                .all(|svg| Contents::of(svg).count("svg") == 1)
        );
        branches += own;
    }
    assert!(branches > 0 && page.count("figure") > branches);
    assert!(walkthrough.pictures(lesson.steps().len()).is_empty());
    assert!(walkthrough.pictures(usize::MAX).is_empty());
}

#[test]
fn puzzles_of_any_size_and_outcome_share_a_page() {
    let blank = |size| Puzzle::blank(Rules::builder(size).build().unwrap()).into();
    let killer = include_str!("../../examples/killer.json").parse().unwrap();
    let positions: [Position; 5] = [
        blank(4),
        blank(6),
        blank(25),
        killer,
        IMPOSSIBLE.parse().unwrap(),
    ];
    let tutor = Tutor::new().techniques([Technique::HiddenSingle, Technique::CageSum]);
    let (before, after) = Walkthrough::surround();
    let (mut page, mut summaries) = (String::from(before), Vec::new());
    for (number, position) in (1..).zip(&positions) {
        let lesson = tutor.explain(position).unwrap();
        page += &Walkthrough::new(position, &lesson).section(number);
        summaries.push(lesson.summary());
    }
    let page = Contents::of(&(page + after));
    assert_eq!(page.count("section"), positions.len());
    assert!(summaries.iter().all(|summary| page.text.contains(summary)));
    assert!(page.text.contains("r25") && page.text.contains("cage"));
}

#[test]
fn a_setters_words_stay_text() {
    let markup = "</h2><script>alert(\"&amp;\")</script>";
    let puzzle: Puzzle = EXAMPLE.parse().unwrap();
    let position = (puzzle.with_caption(markup, markup, &format!("{markup}\u{202e}"))).into();
    let html = Walkthrough::new(&position, &explain(&position)).html();
    assert_eq!(Contents::of(&html).text.matches(markup).count(), 3);
    assert!(!html.contains('\u{202e}'));
}

#[test]
fn hints_are_all_drawn_in_the_same_position() {
    let position = EXAMPLE.parse().unwrap();
    let pointing = Tutor::new().techniques([Technique::Pointing]);
    let hints = pointing.all_hints(&position).unwrap();
    let digits = |step| {
        let picture = &Walkthrough::new(&position, &hints).pictures(step)[0];
        Contents::of(picture).text.matches(char::is_numeric).count()
    };
    assert_eq!(digits(0), digits(hints.steps().len() - 1));
    assert!(hints.steps().len() > 1);
}

#[test]
fn a_theme_recolours_the_pictures_but_not_the_page() {
    let position = CHAINS.parse().unwrap();
    let lesson = explain(&position);
    let usual = Walkthrough::new(&position, &lesson);
    let [light, dark] =
        [Theme::Light, Theme::Dark].map(|theme| Walkthrough::new(&position, &lesson).theme(theme));
    let steps = lesson.steps();
    let chain = steps.iter().position(|step| step.proof().is_some());
    for step in [0, chain.unwrap()] {
        assert_eq!(light.pictures(step), usual.pictures(step));
        let [light, dark] = [&light, &dark].map(|each| Picture::of(&each.pictures(step)[0]));
        dark.assert_is_dark_form_of(&light);
    }
    assert!(dark.html() == usual.html());
}

#[test]
fn the_key_is_that_of_the_page_in_either_theme() {
    let [light, dark] = [Theme::Light, Theme::Dark].map(Walkthrough::key);
    let (before, after) = Walkthrough::surround();
    let page = Contents::of(&[before, after].concat());
    let samples = BTreeSet::from_iter(light.iter().map(|(sample, _)| sample));
    assert_eq!([samples.len(), dark.len()], [light.len(); 2]);
    assert!(light.len() > 10);
    for ((light, meaning), (dark, same)) in light.iter().zip(&dark) {
        assert!(before.contains(light) && page.text.contains(meaning));
        assert_eq!(meaning, same);
        Picture::of(dark).assert_is_dark_form_of(&Picture::of(light));
    }
}
