//! Allocations that grow with the input, and so must fail with an error instead of an abort.

use alloc::collections::TryReserveError;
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

/// Makes sure of room for allocations that are to come and cannot fail gracefully.
pub fn ensure_room(bytes: usize) -> Result<(), OutOfMemory> {
    reserved::<u8>(bytes).map(|room| drop(core::hint::black_box(room)))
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
