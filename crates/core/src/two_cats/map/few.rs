//! A small set, whose size no input can blow up.

use alloc::vec::Vec;

const MOST: usize = 256;

/// Once it is full, it is taken to have everything.
#[derive(Default)]
pub struct Few<T>(Vec<T>);

impl<T: Copy + Ord> Few<T> {
    pub fn insert(&mut self, item: T) {
        if let (Err(at), true) = (self.0.binary_search(&item), self.0.len() < MOST) {
            self.0.insert(at, item);
        }
    }

    pub fn has(&self, item: T) -> bool {
        self.0.len() == MOST || self.0.binary_search(&item).is_ok()
    }

    /// From the least.
    pub fn items(&self) -> &[T] {
        &self.0
    }
}

impl<T: Copy + Ord> FromIterator<T> for Few<T> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        let mut few = Self(Vec::new());
        items.into_iter().for_each(|item| few.insert(item));
        few
    }
}
