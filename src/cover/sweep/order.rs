//! The order in which options are decided. The fewer items it has half done at a time, the fewer
//! states there are.

use fixedbitset::FixedBitSet;

use super::fields::Field;
use crate::cover::Problem;
use crate::cover::lists::Lists;

/// Finding an order takes the square of the items, so with more only the given one is tried.
const MAX_ITEMS_TO_ORDER: usize = 4096;

/// A step's list of options, of which at most one can be chosen.
pub type Steps = Lists<usize>;

/// The steps for the better of two orders of the items: as they were given, and a greedy one.
pub fn steps(problem: &Problem, fields: &[Field], live: &[usize]) -> Steps {
    let given = in_order(
        problem,
        fields,
        live,
        &Vec::from_iter(0..problem.primary_count()),
    );
    if problem.item_count() > MAX_ITEMS_TO_ORDER {
        return given;
    }
    let greedy = in_order(problem, fields, live, &greedy_places(problem, fields, live));
    match states(problem, fields, &greedy) < states(problem, fields, &given) {
        true => greedy,
        false => given,
    }
}

/// Each option is decided with the first of its primary items, which have these `places`.
fn in_order(problem: &Problem, fields: &[Field], live: &[usize], places: &[usize]) -> Steps {
    let with_first = |&option: &usize| {
        let first = problem
            .option(option)
            .filter(|&item| item < places.len())
            .min_by_key(|&item| places[item])?;
        Some((places[first], (first, option)))
    };
    let pairs: Vec<_> = live.iter().filter_map(with_first).collect();
    let by_place = Lists::grouped(places.len(), pairs.iter().copied());
    let mut steps = Steps::new();
    for options in (0..places.len()).map(|place| &by_place[place]) {
        for (index, &(item, option)) in options.iter().enumerate() {
            steps.push(option);
            if !fields[item].is_exclusive() || index + 1 == options.len() {
                steps.end_list();
            }
        }
    }
    steps
}

/// Each item's place, if the next is always the one that adds the fewest bits to a state. Of
/// several, it is the one that has been next to the frontier for longest.
fn greedy_places(problem: &Problem, fields: &[Field], live: &[usize]) -> Vec<usize> {
    let (primary, items) = (problem.primary_count(), problem.item_count());
    let mut neighbours = vec![FixedBitSet::with_capacity(items); primary];
    for &option in live {
        for item in problem.option(option).filter(|&item| item < primary) {
            neighbours[item].extend(problem.option(option));
        }
    }
    let pairs =
        (0..primary).flat_map(|item| neighbours[item].ones().map(move |other| (other, item)));
    let opened_by = Lists::grouped(items, Vec::from_iter(pairs).iter().copied());
    let bits = |item: usize| fields[item].bits();
    let mut ranks: Vec<(u32, usize)> = (neighbours.iter())
        .map(|others| (others.ones().map(bits).sum(), usize::MAX))
        .collect();

    let mut is_opened = FixedBitSet::with_capacity(items);
    let (mut places, mut waiting) = (vec![0; primary], Vec::from_iter(0..primary));
    for place in 0..primary {
        let best = (0..waiting.len()).min_by_key(|&index| ranks[waiting[index]]);
        let item = waiting.remove(best.unwrap_or(0));
        places[item] = place;
        for opened in neighbours[item]
            .ones()
            .filter(|&other| !is_opened.put(other))
        {
            for &other in &opened_by[opened] {
                let (added, since) = ranks[other];
                ranks[other] = (added - bits(opened), since.min(place));
            }
        }
    }
    places
}

/// By item: the first and the last step that has it.
pub fn lifetimes(problem: &Problem, steps: &Steps) -> Vec<Option<(usize, usize)>> {
    let mut lifetimes = vec![None; problem.item_count()];
    for step in 0..steps.count() {
        for item in steps[step]
            .iter()
            .flat_map(|&option| problem.option(option))
        {
            lifetimes[item].get_or_insert((step, step)).1 = step;
        }
    }
    lifetimes
}

/// A rough number of states in all, if about half of the bits in use are free to vary.
fn states(problem: &Problem, fields: &[Field], steps: &Steps) -> f64 {
    let mut changes = vec![0; steps.count()];
    for (field, lifetime) in fields.iter().zip(lifetimes(problem, steps)) {
        if let Some((first, last)) = lifetime {
            changes[first] += field.bits() as i32;
            changes[last] -= field.bits() as i32;
        }
    }
    let (mut bits, mut states) = (0, 0.0);
    for change in changes {
        bits += change;
        states += std::f64::consts::SQRT_2.powi(bits);
    }
    states
}
