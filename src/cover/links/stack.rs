//! The stacks that the innermost loop writes to.

/// A stack whose room is made beforehand, so that a push needs no branch.
#[derive(Clone)]
pub struct Stack {
    slots: Vec<u32>,
    len: usize,
}

impl Stack {
    pub fn with_room(room: usize) -> Stack {
        Stack {
            slots: vec![0; room],
            len: 0,
        }
    }

    #[inline]
    pub fn as_slice(&self) -> &[u32] {
        &self.slots[..self.len]
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.len
    }

    /// The room that is left.
    #[inline]
    pub fn spare(&self) -> usize {
        self.slots.len() - self.len
    }

    #[inline]
    pub fn get(&self, index: usize) -> Option<u32> {
        (index < self.len).then(|| self.slots[index])
    }

    #[inline]
    pub fn push(&mut self, value: u32) {
        self.pusher().push_if(true, value);
    }

    #[inline(always)]
    pub fn pusher(&mut self) -> Pusher<'_> {
        Pusher {
            slots: &mut self.slots,
            len: self.len,
            stack_len: &mut self.len,
        }
    }

    /// Pushes, and makes more room if there is none.
    #[inline]
    pub fn push_growing(&mut self, value: u32) {
        if self.spare() == 0 {
            self.slots.push(0);
        }
        self.push(value);
    }

    #[inline]
    pub fn truncate(&mut self, len: usize) {
        self.len = len;
    }

    #[inline]
    pub fn clear(&mut self) {
        self.len = 0;
    }
}

/// Pushes onto a [`Stack`] many times, with its length in a register and not in memory.
pub struct Pusher<'a> {
    slots: &'a mut [u32],
    len: usize,
    stack_len: &'a mut usize,
}

impl Pusher<'_> {
    /// There must be room for `value` either way.
    #[inline(always)]
    pub fn push_if(&mut self, condition: bool, value: u32) {
        self.slots[self.len] = value;
        self.len += usize::from(condition);
    }
}

impl Drop for Pusher<'_> {
    #[inline(always)]
    fn drop(&mut self) {
        *self.stack_len = self.len;
    }
}
