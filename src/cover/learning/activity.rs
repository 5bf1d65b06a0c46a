//! Which option to decide next: the one with most part in recent conflicts.

const DECAY: f64 = 0.96;
const OUTSIDE: u32 = u32::MAX;

#[derive(Clone)]
pub struct Activity {
    scores: Vec<f64>,
    /// What a conflict adds. It grows, so that older ones fade.
    reward: f64,
    /// A binary heap of options, and each option's place in it.
    heap: Vec<u32>,
    places: Vec<u32>,
}

impl Activity {
    pub fn new(options: usize) -> Activity {
        let all: Vec<u32> = (0..options as u32).collect();
        Activity {
            scores: vec![0.0; options],
            reward: 1.0,
            heap: all.clone(),
            places: all,
        }
    }

    pub fn bump(&mut self, option: usize) {
        self.scores[option] += self.reward;
        if self.places[option] != OUTSIDE {
            self.rise(option as u32, self.places[option] as usize);
        }
    }

    pub fn fade(&mut self) {
        self.reward /= DECAY;
        if self.reward > 1e100 {
            self.scores
                .iter_mut()
                .for_each(|score| *score /= self.reward);
            self.reward = 1.0;
        }
    }

    #[inline]
    pub fn reopen(&mut self, option: u32) {
        if self.places[option as usize] == OUTSIDE {
            self.heap.push(option);
            self.rise(option, self.heap.len() - 1);
        }
    }

    pub fn most_active(&mut self, is_open: impl Fn(u32) -> bool) -> Option<u32> {
        std::iter::from_fn(|| self.pop()).find(|&option| is_open(option))
    }

    fn pop(&mut self) -> Option<u32> {
        let (top, last) = (*self.heap.first()?, self.heap.pop()?);
        let mut place = 0;
        while 2 * place + 1 < self.heap.len() {
            let (left, score) = (2 * place + 1, |place: usize| {
                self.heap
                    .get(place)
                    .map_or(-1.0, |&option| self.scores[option as usize])
            });
            let child = left + usize::from(score(left + 1) > score(left));
            if score(child) <= self.scores[last as usize] {
                break;
            }
            self.put(self.heap[child], place);
            place = child;
        }
        if top != last {
            self.put(last, place);
        }
        self.places[top as usize] = OUTSIDE;
        Some(top)
    }

    fn rise(&mut self, option: u32, mut place: usize) {
        while place > 0
            && self.scores[self.heap[(place - 1) / 2] as usize] < self.scores[option as usize]
        {
            self.put(self.heap[(place - 1) / 2], place);
            place = (place - 1) / 2;
        }
        self.put(option, place);
    }

    fn put(&mut self, option: u32, place: usize) {
        (self.heap[place], self.places[option as usize]) = (option, place as u32);
    }
}
