//! Finding the cheapest covers. Every cover that any method finds lowers the limit for all.

use super::heats::Race;
use super::lineup;
use super::means::Means;
use crate::base::limits::{Stopped, Watch};
use crate::cover::Problem;
use crate::cover::cheapest::{Cheapest, Ranking};
use crate::cover::covers::Covers;
use crate::cover::turn::Outcome;

pub fn cheapest(problem: &Problem, means: Means, wanted: usize, mut watch: Watch) -> Cheapest {
    let mut race = Race::new(problem, lineup::to_cost(problem, means), means.workshop());
    let mut ranking = Ranking::new(wanted);
    let stopped = rank(&mut race, problem, &mut ranking, &mut watch).err();
    ranking.finish(stopped, race.floor())
}

fn rank(
    race: &mut Race,
    problem: &Problem,
    ranking: &mut Ranking,
    watch: &mut Watch,
) -> Result<(), Stopped> {
    let mut covers = Covers::default();
    while ranking
        .ceiling()
        .is_none_or(|ceiling| ceiling > race.floor())
    {
        covers.clear();
        let outcome = race.take_turn(problem, Some(&mut covers), watch)?;
        while let Some(cover) = covers.pop() {
            ranking.offer(problem, cover);
        }
        if outcome == Outcome::Exhausted {
            break;
        } else if let Some(ceiling) = ranking.ceiling() {
            race.want_below(ceiling);
        }
    }
    Ok(())
}
