//! One puzzle's part of the page.

use super::legend;
use super::picture::{Easel, SYMBOLS};
use super::scene::{Branch, Conclusion, Moment, Scene};
use crate::board::{Position, Puzzle};
use crate::logic::{Lesson, Node, Proof, ProofLine, Step, inner_grid, is_single};
use crate::render::constraints;
use crate::render::svg::escape;
use crate::render::theme::Theme;

/// So many sentences fit beside a picture.
const SINGLES_IN_A_PICTURE: usize = 12;
/// A grid with a longer side is not shrunk to fit a phone, where it could not be read.
const MAX_SHRINKING_SIZE: usize = 9;

pub struct Section<'a> {
    html: String,
    easel: Easel<'a>,
    /// What its ids begin with.
    id: String,
    /// The bytes that are left for pictures of steps, and for those of nested proofs.
    room: [usize; 2],
}

impl<'a> Section<'a> {
    pub fn write(position: &'a Position, lesson: &Lesson, number: u64, room: [usize; 2]) -> String {
        let puzzle = position.puzzle();
        let mut section = Section {
            html: String::new(),
            easel: Easel::new(puzzle, Theme::Light),
            id: format!("puzzle-{number}"),
            room,
        };
        let mut moment = Moment::start(position, lesson);
        section.open(puzzle, number);
        section.contents(lesson.steps());
        let is_run = |a: &Step, b: &Step| {
            lesson.is_path() && is_single(a.technique()) && is_single(b.technique())
        };
        let runs = lesson.steps().chunk_by(is_run);
        let mut first = 1;
        for steps in runs.flat_map(|run| run.chunks(SINGLES_IN_A_PICTURE)) {
            section.html += &format!("<article id=\"{}-step-{first}\">\n", section.id);
            match steps {
                [step] => section.step(step, first, &moment),
                _ => section.singles(steps, first, &moment),
            }
            section.html += "</article>\n";
            if lesson.is_path() {
                steps.iter().for_each(|step| moment.apply(step));
            }
            first += steps.len();
        }
        section.close(lesson, &moment);
        section.html
    }

    /// The heading, the rules, and the grid that all pictures refer to.
    fn open(&mut self, puzzle: &Puzzle, number: u64) {
        let (id, rules) = (&self.id, puzzle.rules());
        let classes = [
            (self.easel.artwork.sketch.is_empty(), "plain"),
            (rules.size() > MAX_SHRINKING_SIZE, "large"),
        ];
        let classes = classes.map(|(applies, class)| if applies { class } else { "" });
        let title = puzzle.title().map_or(format!("Puzzle {number}"), escape);
        self.html += &format!(
            "<section id=\"{id}\" class=\"{}\">\n<h2>{title}</h2>\n\
             <svg class=\"shared\" width=\"0\" height=\"0\" aria-hidden=\"true\">\
             <defs><g id=\"{id}-grid\">\n{}</g></defs></svg>\n",
            classes.join(" ").trim(),
            self.easel.backdrop()
        );
        if let Some(author) = puzzle.author() {
            self.paragraph("aside", &format!("by {author}"));
        }
        for line in puzzle.rules_text().into_iter().flat_map(str::lines) {
            self.paragraph("own", line);
        }
        let key = constraints::key(rules, &self.easel.artwork, SYMBOLS);
        if !key.is_empty() {
            self.html += "<ul class=\"key\">\n";
            for (sample, words) in &key {
                self.html += &legend::of_rule(sample.as_ref(), words);
            }
            self.html += "</ul>\n";
        }
    }

    /// A link to the first use of each technique but the singles.
    fn contents(&mut self, steps: &[Step]) {
        let mut techniques = Vec::from_iter(steps.iter().map(Step::technique));
        techniques.retain(|&technique| !is_single(technique));
        techniques.sort_unstable();
        let mut links = Vec::new();
        for uses in techniques.chunk_by(PartialEq::eq) {
            let earlier = steps.iter().take_while(|step| step.technique() != uses[0]);
            let (first, title) = (earlier.count() + 1, uses[0].title());
            let link = format!("<a href=\"#{}-step-{first}\">{title}</a>", self.id);
            links.push(format!("{link}&#160;({})", uses.len()));
        }
        if !links.is_empty() {
            self.html += &format!("<nav><p>Besides singles: {}.</p></nav>\n", links.join(", "));
        }
    }

    fn close(&mut self, lesson: &Lesson, moment: &Moment) {
        self.html += &format!("<article>\n<h3>{}</h3>\n", escape(&lesson.summary()));
        // However many went before it, the end gets its picture.
        self.room = [usize::MAX; 2];
        self.start_pair("The grid at the end", moment, &Scene::default(), 0);
        self.html += "</div></div>\n</article>\n</section>\n";
    }

    fn singles(&mut self, steps: &[Step], first: usize, moment: &Moment) {
        let title = format!("{first}–{}. Singles", first + steps.len() - 1);
        self.html += &format!("<h3>{title}</h3>\n");
        let mut after = moment.clone();
        steps.iter().for_each(|step| after.apply(step));
        self.start_pair(&title, &after, &Scene::of_singles(steps, first), 0);
        self.html += "<ol class=\"lines\">\n";
        for (number, step) in (first..).zip(steps) {
            self.html += &format!("<li><b>{number}</b> {}</li>\n", escape(&step.to_string()));
        }
        self.html += "</ol>\n</div></div>\n";
    }

    fn step(&mut self, step: &Step, number: usize, moment: &Moment) {
        let (technique, text) = (step.technique(), step.to_string());
        let title = format!("{number}. {}", technique.title());
        let text = text
            .strip_prefix(&format!("{}: ", technique.title()))
            .unwrap_or(&text);
        self.html += &format!("<h3>{title}</h3>\n");
        let Some(proof) = step.shown_proof() else {
            self.start_pair(&title, moment, &Scene::of_pattern(step), 0);
            self.paragraph("step", text);
            self.paragraph("aside", technique.description());
            self.html += "</div></div>\n";
            return;
        };
        self.paragraph("step", text);
        self.paragraph("aside", technique.description());
        if let Some(eureka) = step.eureka() {
            let eureka = escape(&eureka);
            self.html += &format!("<p class=\"aside\">Eureka: <code>{eureka}</code></p>\n");
        }
        self.proof(proof, &step.proof_lines(), Conclusion::of(step), moment);
    }

    /// Each branch's picture, with its lines beside it.
    fn proof(&mut self, proof: &Proof, lines: &[ProofLine], end: Conclusion, moment: &Moment) {
        let branches = Branch::all(proof, lines);
        for (case, branch) in (1..).zip(&branches) {
            let Some(opening) = branch.lines.first() else {
                continue;
            };
            let scene = Scene::of_branch(branch, end, moment);
            self.start_pair(opening.text(), moment, &scene, opening.depth());
            if !branch.is_alone {
                self.html += &format!("<p><b>Case {case} of {}</b></p>\n", branches.len());
            }
            self.html += "<ol class=\"lines\">\n";
            for (line, node, nested) in branch.told() {
                let number = line.number().map(|number| format!("<b>{number}</b> "));
                self.html += &format!("<li>{}{}", number.unwrap_or_default(), escape(line.text()));
                if let Some(node) = node {
                    self.nested(node, nested, branch, moment);
                }
                self.html += "</li>\n";
            }
            self.html += "</ol>\n</div></div>\n";
        }
    }

    /// The proof of `node` alone, if it has one.
    fn nested(&mut self, node: &Node, lines: &[ProofLine], branch: &Branch, moment: &Moment) {
        let Some(proof) = node.nested() else { return };
        let inner = Moment {
            filled: moment.filled.clone(),
            candidates: inner_grid(node, branch.nodes, &moment.candidates),
        };
        let conclusion = Conclusion {
            placements: &[],
            eliminations: &node.candidates(),
        };
        self.html += &format!("\n<details><summary>Why {node}</summary>\n");
        self.proof(proof, lines, conclusion, &inner);
        self.html += "</details>";
    }

    /// A picture, and the start of the words beside it. `depth` is how deep its proof is nested.
    fn start_pair(&mut self, title: &str, moment: &Moment, scene: &Scene, depth: usize) {
        self.html += "<div class=\"pair\">";
        let room = &mut self.room[depth.min(1)];
        if *room == 0 {
            self.html += "<div>\n";
            return self.paragraph("aside", "The page has no room for this picture.");
        }
        let backdrop = format!("<use href=\"#{}-grid\"/>\n", self.id);
        let picture = self.easel.picture(title, &backdrop, moment, scene);
        *room = room.saturating_sub(picture.len());
        self.html += &format!("<figure>{picture}</figure><div>\n");
    }

    fn paragraph(&mut self, class: &str, text: &str) {
        self.html += &format!("<p class=\"{class}\">{}</p>\n", escape(text));
    }
}
