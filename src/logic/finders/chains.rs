//! Alternating inference chains and loops, of which X-chains and XY-chains are kinds.
//!
//! A *strong* link joins two nodes that cannot both be false, and a *weak* link two that cannot
//! both be true. A chain that begins and ends with a strong link has a true end, so whatever
//! conflicts with both ends goes. The search is breadth first from each node, and so finds the
//! shortest chain between each two.

use super::Numbers;
use super::strong_links::links;
use crate::board::Digit;
use crate::logic::board::{Board, Spot};
use crate::logic::cells::Cells;
use crate::logic::rating::for_length;
use crate::logic::sink::{Claim, Flow, Goal, Sink, Tenths, Term, reason};

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    X,
    Xy,
    Mixed,
    Grouped,
    /// For rating: three strong links on one digit, with groups.
    ShortGroupedX,
}

impl Kind {
    /// The rating of a chain of this many nodes; `None` if this kind has none so long.
    fn rating(self, nodes: usize, is_loop: bool) -> Option<Tenths> {
        let length = for_length(if is_loop { nodes - 2 } else { nodes });
        match self {
            Kind::X if nodes <= 6 => Some(54),
            // Published ratings count an open XY-chain as a chain with both kinds of link.
            Kind::Xy if !is_loop => Some(70 + length),
            Kind::X | Kind::Xy => Some(66 - Tenths::from(is_loop) + length),
            Kind::Mixed => Some(70 + length),
            Kind::Grouped => Some(72 + length),
            Kind::ShortGroupedX => (nodes <= 6).then_some(57),
        }
    }
}

/// That `digit` is in one of `cells`.
struct Node<const W: usize> {
    digit: Digit,
    cells: Cells<W>,
    /// The other places of the digit that it rules out.
    seen: Cells<W>,
    strong: Numbers,
    weak: Numbers,
}

impl<const W: usize> Node<W> {
    fn conflicts_with(&self, other: &Self, within_cells: bool) -> bool {
        match self.digit == other.digit {
            true => other.cells.is_within(self.seen),
            false => within_cells && self.cells == other.cells && self.cells.len() == 1,
        }
    }

    /// The candidates that conflict with both this node and `other`.
    fn victims(&self, other: &Self, board: &Board<W>) -> Vec<Spot> {
        if self.digit == other.digit {
            let both = self.seen & other.seen;
            return if both.is_empty() {
                Vec::new()
            } else {
                board.spots(both, self.digit)
            };
        }
        let mut victims = Vec::new();
        for (a, b) in [(self, other), (other, self)] {
            victims.extend(
                Some(a.cells)
                    .filter(|cells| cells.is_within(b.seen))
                    .and_then(Cells::single)
                    .map(|cell| (cell, b.digit)),
            );
        }
        if self.cells == other.cells && self.cells.len() == 1 {
            victims = board.spots(self.cells, board.all_digits() - self.digit - other.digit);
        }
        victims
    }
}

/// The nodes that have a strong link.
fn graph<const W: usize>(board: &Board<W>, kind: Kind) -> Vec<Node<W>> {
    let mut nodes: Vec<Node<W>> = Vec::new();
    let mut by_digit = vec![Vec::new(); board.size];
    let mut join = |ends: [(Digit, Cells<W>); 2]| {
        let [from, to] = ends.map(|(digit, cells)| {
            let known: &mut Vec<usize> = &mut by_digit[digit.index()];
            known
                .iter()
                .copied()
                .find(|&node| nodes[node].cells == cells)
                .unwrap_or_else(|| {
                    let seen = board.seen_by_all(cells) & board.places(digit);
                    known.push(nodes.len());
                    nodes.push(Node {
                        digit,
                        cells,
                        seen,
                        strong: Numbers::new(),
                        weak: Numbers::new(),
                    });
                    nodes.len() - 1
                })
        });
        nodes[from].strong.push(to);
    };
    let is_one_digit = matches!(kind, Kind::X | Kind::ShortGroupedX);
    for cell in board.with_two_candidates().iter().filter(|_| !is_one_digit) {
        for (a, b) in board.digits[cell]
            .iter()
            .flat_map(|a| (board.digits[cell] - a).iter().map(move |b| (a, b)))
        {
            join([(a, Cells::of(cell)), (b, Cells::of(cell))]);
        }
    }
    for digit in board.all_digits().iter().filter(|_| kind != Kind::Xy) {
        let grouped = matches!(kind, Kind::Grouped | Kind::ShortGroupedX);
        links(board, digit, grouped)
            .iter()
            .for_each(|link| join([(digit, link.from), (digit, link.to)]));
    }
    let within_cells = matches!(kind, Kind::Mixed | Kind::Grouped);
    for node in 0..nodes.len() {
        nodes[node].weak = (0..nodes.len())
            .filter(|&other| nodes[node].conflicts_with(&nodes[other], within_cells))
            .collect();
    }
    nodes
}

const UNREACHED: usize = usize::MAX;

pub fn find<const W: usize>(board: &Board<W>, sink: &mut Sink, kind: Kind) -> Flow {
    let nodes = graph(board, kind);
    // What made each node false, and what made it true.
    let (mut made_false, mut made_true) =
        (vec![UNREACHED; nodes.len()], vec![UNREACHED; nodes.len()]);
    let (mut falses, mut trues) = (Vec::new(), Vec::new());
    for start in 0..nodes.len() {
        sink.work(nodes.len())?;
        made_false.fill(UNREACHED);
        made_true.fill(UNREACHED);
        made_false[start] = start;
        falses.clear();
        falses.push(start);
        let mut length = 2;
        while !falses.is_empty()
            && kind
                .rating(length.max(4), true)
                .is_some_and(|rating| sink.wants(rating))
        {
            advance(
                &falses,
                |node| &nodes[node].strong,
                &mut made_true,
                &mut trues,
            );
            // The same chain is found from its other end.
            for &end in trues.iter().filter(|&&end| length > 2 && end >= start) {
                let path = || {
                    let before = |&(node, holds): &(usize, bool)| {
                        Some((
                            if holds {
                                made_true[node]
                            } else {
                                made_false[node]
                            },
                            !holds,
                        ))
                    };
                    let mut path: Vec<usize> = std::iter::successors(Some((end, true)), before)
                        .take(length)
                        .map(|link| link.0)
                        .collect();
                    path.reverse();
                    path
                };
                let victims = nodes[start].victims(&nodes[end], board);
                if victims.is_empty() {
                    continue;
                }
                let is_loop = nodes[start].weak.contains(&end);
                if let Some(rating) = kind
                    .rating(length, is_loop)
                    .filter(|&rating| sink.wants(rating))
                {
                    put(board, sink, &nodes, path(), (rating, is_loop), victims)?;
                }
            }
            advance(
                &trues,
                |node| &nodes[node].weak,
                &mut made_false,
                &mut falses,
            );
            length += 2;
        }
    }
    Flow::Continue(())
}

/// One level of the search: puts in `reached` the nodes that `frontier` links to for the first
/// time.
fn advance<'a>(
    frontier: &[usize],
    links: impl Fn(usize) -> &'a [usize],
    causes: &mut [usize],
    reached: &mut Vec<usize>,
) {
    reached.clear();
    for &from in frontier {
        for &to in links(from) {
            if causes[to] == UNREACHED {
                causes[to] = from;
                reached.push(to);
            }
        }
    }
}

fn put<const W: usize>(
    board: &Board<W>,
    sink: &mut Sink,
    nodes: &[Node<W>],
    path: Vec<usize>,
    (rating, is_loop): (Tenths, bool),
    mut victims: Vec<Spot>,
) -> Flow {
    // Which of equally short loops was found depends on the order of the cells, which a rating must
    // not.
    if is_loop && !matches!(sink.goal, Goal::Cheapest(_)) {
        victims.extend(
            path[1..]
                .chunks_exact(2)
                .flat_map(|link| nodes[link[0]].victims(&nodes[link[1]], board)),
        );
    }
    sink.put(rating, victims, || {
        let claim = |(index, &node): (usize, &usize)| Claim { holds: index % 2 == 1, digit: nodes[node].digit, cells: nodes[node].cells.iter().collect() };
        let sentence = match is_loop {
            true => "{0}, and round again. In this loop one side of every link is true, and what conflicts with both sides cannot be",
            false => "{0}. One of the two ends is true, and what conflicts with both cannot be",
        };
        let pattern = path.iter().flat_map(|&node| board.spots(nodes[node].cells, nodes[node].digit)).collect();
        reason!(pattern, sentence, Term::Chains(vec![path.iter().enumerate().map(claim).collect()]))
    })
}
