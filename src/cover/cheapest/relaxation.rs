//! The bound at a node under given prices, and the way in which it rises.
//!
//! The relaxed problem has no constraints, so its best answer is to take every option whose net
//! cost is below 0. A row that it takes too seldom should be dearer, and one that it takes too often
//! cheaper: by how much it misses is the row's *slope*, its part of the subgradient.

use std::sync::Arc;

use super::rows::Rows;
use crate::cover::position::Position;

const STEPS_A_UNIT: usize = 10;

/// What a node has left of a row.
#[derive(Clone, Copy, Default)]
pub struct Row {
    pub live: u32,
    /// How many more options it must have, and how many it can have.
    pub need: u32,
    pub room: u32,
    /// How many of its options the relaxed problem takes.
    taken: u32,
    pub slope: f64,
}

#[derive(Clone)]
pub struct Relaxation {
    pub fixed: Arc<Rows>,
    /// By row. Only those of the open rows mean anything.
    pub prices: Vec<f64>,
    pub rows: Vec<Row>,
    /// The rows that have live options, rising; so items come before claims.
    pub open: Vec<u32>,
    pub live: Vec<usize>,
    /// Of the live options, as of the last [`Relaxation::bound`].
    pub net_costs: Vec<f64>,
    /// The cost of the options that were chosen.
    paid: f64,
    /// The work done, in steps of about a nanosecond.
    pub steps: usize,
}

impl Relaxation {
    /// Each needed item starts at the least share that it has of an option's cost.
    pub fn new(fixed: Arc<Rows>, root: &dyn Position) -> Relaxation {
        let mut relaxation = Relaxation {
            prices: vec![0.0; fixed.count()],
            rows: vec![Row::default(); fixed.count()],
            open: Vec::new(),
            live: Vec::new(),
            net_costs: Vec::new(),
            paid: 0.0,
            steps: 0,
            fixed,
        };
        relaxation.load(root);
        let Relaxation {
            fixed,
            prices,
            rows,
            live,
            ..
        } = &mut relaxation;
        let mut shares = vec![f64::INFINITY; fixed.count()];
        for &option in &*live {
            let needy = fixed.rows[option]
                .iter()
                .filter(|&&row| rows[row as usize].need > 0);
            let share = fixed.costs[option] / needy.clone().count() as f64;
            for row in needy.map(|&row| row as usize) {
                shares[row] = shares[row].min(share);
                prices[row] = shares[row];
            }
        }
        relaxation
    }

    /// The units of work since the last call.
    pub fn take_work(&mut self) -> usize {
        std::mem::take(&mut self.steps) / STEPS_A_UNIT
    }

    /// Turns to a live node.
    pub fn load(&mut self, node: &dyn Position) {
        let Relaxation {
            fixed,
            rows,
            open,
            live,
            ..
        } = self;
        open.drain(..)
            .for_each(|row| rows[row as usize] = Row::default());
        live.clear();
        node.list_live(live);
        let mut entries = 0;
        for &option in &*live {
            entries += fixed.rows[option].len();
            for &row in &fixed.rows[option] {
                rows[row as usize].live += 1;
                if rows[row as usize].live == 1 {
                    open.push(row);
                }
            }
        }
        open.sort_unstable();
        self.paid = 0.0;
        for &option in node.chosen() {
            self.paid += fixed.costs[option];
            for &row in &fixed.rows[option] {
                rows[row as usize].taken += u32::from(rows[row as usize].live > 0);
            }
        }
        for &number in &*open {
            let row = &mut rows[number as usize];
            (row.need, row.room) = match fixed.bounds.get(number as usize) {
                Some(bounds) => (
                    bounds.least.saturating_sub(row.taken),
                    row.live.min(bounds.most - row.taken),
                ),
                None => (0, 1),
            };
        }
        self.steps += 50 + 4 * live.len() + 2 * entries + 16 * open.len() + 8 * node.chosen().len();
    }

    #[inline]
    pub fn net_cost(&self, option: usize) -> f64 {
        let rows = self.fixed.rows[option].iter();
        rows.fold(self.fixed.costs[option], |cost, &row| {
            cost - self.prices[row as usize]
        })
    }

    /// What every cover under the node costs at least, rounding allowed for. Also sets the net
    /// costs and the slopes.
    pub fn bound(&mut self) -> f64 {
        let mut size = self.paid;
        for &number in &self.open {
            let row = &mut self.rows[number as usize];
            row.taken = 0;
            size += self.prices[number as usize].abs() * f64::from(2 * row.live);
            self.steps += 6 + row.live as usize / 2;
        }
        let items = self
            .open
            .partition_point(|&row| (row as usize) < self.fixed.bounds.len());
        let bound =
            self.paid + self.take_options() + self.price_items(items) + self.price_contests(items);
        bound - self.fixed.rounding * size
    }

    fn take_options(&mut self) -> f64 {
        let mut sum = 0.0;
        self.net_costs.resize(self.live.len(), 0.0);
        for (place, &option) in self.live.iter().enumerate() {
            let net_cost = self.net_cost(option);
            self.net_costs[place] = net_cost;
            if net_cost < 0.0 {
                sum += net_cost;
                for &row in &self.fixed.rows[option] {
                    self.rows[row as usize].taken += 1;
                }
            }
        }
        self.steps += 20 + 4 * self.live.len();
        sum
    }

    /// An item is paid for as seldom as it may be or, if its price is below 0, as often.
    fn price_items(&mut self, items: usize) -> f64 {
        let mut sum = 0.0;
        for &number in &self.open[..items] {
            let (row, price) = (
                &mut self.rows[number as usize],
                self.prices[number as usize],
            );
            let least = if price < 0.0 { row.room } else { row.need };
            let most = if price > 0.0 { row.need } else { row.room };
            let times = f64::from(row.taken.max(least).min(most));
            sum += price * times;
            row.slope = times - f64::from(row.taken);
        }
        sum
    }

    /// No claim's price is above 0. In each contest, the hue whose prices come to least wins.
    fn price_contests(&mut self, items: usize) -> f64 {
        let Relaxation {
            fixed,
            prices,
            rows,
            open,
            ..
        } = self;
        let mut sum = 0.0;
        for contest in open[items..].chunk_by(|&a, &b| fixed.claim(a).item == fixed.claim(b).item) {
            let hues = contest.chunk_by(|&a, &b| fixed.claim(a).hue == fixed.claim(b).hue);
            let price = |hue: &[u32]| hue.iter().map(|&row| prices[row as usize]).sum::<f64>();
            let priced = hues.map(|hue| (price(hue), hue));
            let Some((price, winner)) = priced.min_by(|a, b| a.0.total_cmp(&b.0)) else {
                continue;
            };
            sum += price;
            for &row in contest {
                rows[row as usize].slope = -f64::from(rows[row as usize].taken);
            }
            for row in winner.iter().map(|&row| row as usize) {
                // A price of 0 cannot rise.
                if prices[row] < 0.0 || rows[row].taken > 0 {
                    rows[row].slope += 1.0;
                }
            }
        }
        self.steps += 6 * (open.len() - items);
        sum
    }

    /// Moves the price of an open row, but not to the side of 0 where it cannot help.
    #[inline]
    pub fn move_price(&mut self, number: usize, by: f64) {
        let row = self.rows[number];
        let is_never_full =
            number < self.fixed.bounds.len() && row.need < row.room && row.room == row.live;
        let lowest = if is_never_full { 0.0 } else { f64::MIN };
        let highest = if row.need == 0 { 0.0 } else { f64::MAX };
        self.prices[number] = (self.prices[number] + by).max(lowest).min(highest);
    }

    /// Moves to `doomed` the live options whose net cost is above `gap`.
    pub fn drop_dear_options(&mut self, gap: f64, doomed: &mut Vec<usize>) {
        let gap = gap * (1.0 + self.fixed.rounding);
        let mut net_costs = self.net_costs.iter();
        self.live.retain(|&option| {
            let is_dear = net_costs.next().is_some_and(|&net_cost| net_cost > gap);
            if is_dear {
                doomed.push(option);
            }
            !is_dear
        });
        self.steps += self.net_costs.len();
    }
}
