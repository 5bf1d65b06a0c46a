//! VSIDS: the next decision is on the option that had most part in recent conflicts.

/// Each conflict fades all earlier ones by this factor, so that the last few dozen decide.
const DECAY: f64 = 0.96;

/// Activities are scaled down when the increment passes this, long before an `f64` overflows.
const MAX_INCREMENT: f64 = 1e100;

/// The place of an option that is not in the heap.
const OUTSIDE: u32 = u32::MAX;

#[derive(Clone)]
pub struct Vsids {
    activities: Vec<f64>,
    /// What a conflict adds. Raising it has the effect of fading all activities.
    increment: f64,
    /// A binary heap with every unassigned option, the most active on top; and each option's place.
    heap: Vec<u32>,
    places: Vec<u32>,
}

impl Vsids {
    pub fn new(options: usize) -> Vsids {
        let all: Vec<u32> = (0..options as u32).collect();
        Vsids {
            activities: vec![0.0; options],
            increment: 1.0,
            heap: all.clone(),
            places: all,
        }
    }

    pub fn bump(&mut self, option: usize) {
        self.activities[option] += self.increment;
        if self.places[option] != OUTSIDE {
            self.sift_up(option as u32, self.places[option] as usize);
        }
    }

    pub fn decay(&mut self) {
        self.increment /= DECAY;
        if self.increment > MAX_INCREMENT {
            for activity in &mut self.activities {
                *activity /= self.increment;
            }
            self.increment = 1.0;
        }
    }

    /// Puts an option back in the heap, unless it is there.
    #[inline]
    pub fn insert(&mut self, option: u32) {
        if self.places[option as usize] == OUTSIDE {
            self.heap.push(option);
            self.sift_up(option, self.heap.len() - 1);
        }
    }

    /// Takes the most active option out of the heap. It may have been assigned since it went in.
    pub fn pop(&mut self) -> Option<u32> {
        let top = *self.heap.first()?;
        let last = self.heap.pop()?;
        if top != last {
            self.sift_down(last, 0);
        }
        self.places[top as usize] = OUTSIDE;
        Some(top)
    }

    fn sift_up(&mut self, option: u32, mut place: usize) {
        let activity = self.activities[option as usize];
        while place > 0 {
            let parent = (place - 1) / 2;
            if self.activity_at(parent) >= activity {
                break;
            }
            self.put(self.heap[parent], place);
            place = parent;
        }
        self.put(option, place);
    }

    fn sift_down(&mut self, option: u32, mut place: usize) {
        let activity = self.activities[option as usize];
        while 2 * place + 1 < self.heap.len() {
            let (left, right) = (2 * place + 1, 2 * place + 2);
            let mut child = left;
            if right < self.heap.len() {
                child += usize::from(self.activity_at(right) > self.activity_at(left));
            }
            if self.activity_at(child) <= activity {
                break;
            }
            self.put(self.heap[child], place);
            place = child;
        }
        self.put(option, place);
    }

    #[inline]
    fn activity_at(&self, place: usize) -> f64 {
        self.activities[self.heap[place] as usize]
    }

    #[inline]
    fn put(&mut self, option: u32, place: usize) {
        self.heap[place] = option;
        self.places[option as usize] = place as u32;
    }
}
