//! Allocations that grow with the input, and so must fail with an error instead of an abort.

use alloc::collections::TryReserveError;
use alloc::string::String;
use alloc::vec::Vec;

/// The allocator refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutOfMemory;

impl From<TryReserveError> for OutOfMemory {
    fn from(_: TryReserveError) -> Self {
        Self
    }
}

/// `Vec::with_capacity`, fallibly.
pub fn reserved<T>(capacity: usize) -> Result<Vec<T>, OutOfMemory> {
    let mut items = Vec::new();
    items.try_reserve_exact(capacity)?;
    Ok(items)
}

/// `vec![value; len]`, fallibly.
pub fn filled<T: Clone>(value: T, len: usize) -> Result<Vec<T>, OutOfMemory> {
    let mut items = reserved(len)?;
    items.resize(len, value);
    Ok(items)
}

/// `Vec::push`, fallibly.
#[inline]
pub fn push<T>(items: &mut Vec<T>, item: T) -> Result<(), OutOfMemory> {
    if items.len() == items.capacity() {
        items.try_reserve(1)?;
    }
    items.push(item);
    Ok(())
}

/// `Iterator::collect` into a `Vec`, fallibly.
pub fn collected<T>(items: impl IntoIterator<Item = T>) -> Result<Vec<T>, OutOfMemory> {
    let items = items.into_iter();
    let mut all = reserved(items.size_hint().0)?;
    for item in items {
        push(&mut all, item)?;
    }
    Ok(all)
}

/// The string of `marks`, which must take at most `most_bytes`.
pub fn text(marks: impl Iterator<Item = char>, most_bytes: usize) -> Result<String, OutOfMemory> {
    let mut text = String::new();
    text.try_reserve_exact(most_bytes)?;
    text.extend(marks);
    Ok(text)
}
