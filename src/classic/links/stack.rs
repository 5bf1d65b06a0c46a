//! The stacks that the innermost loop writes to.

/// A stack whose room is fixed, so that it needs no allocation of its own.
#[derive(Clone)]
pub struct Stack<T, const ROOM: usize> {
    slots: [T; ROOM],
    len: usize,
}

impl<T: Copy, const ROOM: usize> Stack<T, ROOM> {
    pub const fn new(filler: T) -> Self {
        Stack {
            slots: [filler; ROOM],
            len: 0,
        }
    }

    #[inline]
    pub fn as_slice(&self) -> &[T] {
        &self.slots[..self.len]
    }

    #[inline(always)]
    pub fn push(&mut self, value: T) {
        self.push_if(true, value);
    }

    /// Pushes without a branch. There must be room for `value` either way.
    #[inline(always)]
    pub fn push_if(&mut self, condition: bool, value: T) {
        self.slots[self.len] = value;
        self.len += usize::from(condition);
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<T> {
        self.len = self.len.checked_sub(1)?;
        Some(self.slots[self.len])
    }

    #[inline]
    pub fn truncate(&mut self, len: usize) {
        self.len = len;
    }
}
