//! Turns the choices for a pair of cats into a value for each mouse cell, and streams the letters.

use alloc::vec::Vec;
use core::fmt;

use super::best_moves::Choice;
use super::bits::{Bits, MAX_WORDS, each_word, vectorized};
use super::solution::Solution;
use crate::memory;
use crate::two_cats::{Cell, Distance, MAX_CELLS};

const MAX_BITS: usize = 64 * MAX_WORDS;
const ONE_IN_EACH_BYTE: u64 = 0x0101_0101_0101_0101;

/// How many words are worked on at once, where the width allows.
const WIDE: usize = 4;

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.summary().escapes == 0 { write_letters(self, f) } else { Ok(()) }
    }
}

/// Writes a letter for every position, even if the mouse can escape. It fails only if `out` does.
pub fn write_letters(solution: &Solution, out: &mut dyn fmt::Write) -> fmt::Result {
    if solution.placement.words % WIDE == 0 {
        vectorized(
            #[inline(always)]
            || write_letters_by::<WIDE>(solution, out),
        )
    } else {
        write_letters_by::<1>(solution, out)
    }
}

#[inline(always)]
fn write_letters_by<const N: usize>(solution: &Solution, out: &mut dyn fmt::Write) -> fmt::Result {
    let (cells, spans) = (solution.layout().cells(), solution.placement.words / N);
    let mut byte_of_cell = [0; MAX_CELLS as usize];
    for (byte, cell) in byte_of_cell.iter_mut().zip(cells.clone()) {
        *byte = byte_of_bit::<N>(solution.placement.bit_of_cell(cell)) as u16;
    }
    // `Display` cannot report a lack of memory, so without this cache each choice is made anew.
    let mut for_cat1 = memory::filled(Choice::<N>::NONE, cells.len() * spans).unwrap_or_default();
    let (mut choice, mut bytes, mut letters) =
        (Choice::NONE, [0; MAX_BITS], [0; MAX_CELLS as usize]);
    for cat1 in cells.clone() {
        for (cat2, choices) in cells.clone().zip(for_cat1.chunks_exact_mut(spans)) {
            for (span, choice) in choices.iter_mut().enumerate() {
                solution.costs(span * N).choose_for_cat1(cat1, cat2, choice);
            }
        }
        for cat2 in cells.clone() {
            for span in 0..spans {
                let costs = solution.costs(span * N);
                if for_cat1.is_empty() {
                    choice = costs.choose(cat1, cat2);
                } else {
                    let by_target =
                        costs.targets(cat2).map(|target| &for_cat1[target.index() * spans + span]);
                    costs.choose_for_both(cat2, by_target, &mut choice);
                }
                to_bytes(
                    &mut bytes[64 * N * span..],
                    #[inline(always)]
                    |shift| {
                        let (one, two) =
                            (numbers(&choice.cat1, shift), numbers(&choice.cat2, shift));
                        each_word!(N, word => b'A' as u64 * ONE_IN_EACH_BYTE + 5 * one.0[word] + two.0[word])
                    },
                );
            }
            for (letter, &byte) in letters.iter_mut().zip(&byte_of_cell[..cells.len()]) {
                *letter = bytes[byte as usize % MAX_BITS];
            }
            solution.for_each_capture(cat1, cat2, |mouse, moves| {
                letters[mouse.index()] = moves.letter() as u8
            });
            let letters = without_cats(&mut letters[..cells.len()], cat1, cat2);
            out.write_str(core::str::from_utf8(letters).map_err(|_| fmt::Error)?)?;
        }
    }
    Ok(())
}

#[inline(always)]
fn without_cats(letters: &mut [u8], cat1: Cell, cat2: Cell) -> &[u8] {
    let (low, high) = (cat1.min(cat2).index(), cat1.max(cat2).index());
    letters.copy_within(high + 1.., high);
    if low != high {
        letters.copy_within(low + 1.., low);
    }
    &letters[..letters.len() - 1 - usize::from(low != high)]
}

/// The distance for each mouse cell, given two cells of the board. The cats' own mean nothing.
pub fn distance_row(solution: &Solution, cat1: Cell, cat2: Cell) -> Vec<Distance> {
    let moves_left = row_of(solution, |word| solution.costs(word).choose(cat1, cat2).moves_left);
    moves_left.map(|moves| solution.distance_with(moves as u16)).collect()
}

/// For each mouse cell, a bit for the value of each letter that forces the capture soonest.
/// There is none where the mouse can escape.
pub fn optimal_row(solution: &Solution, cat1: Cell, cat2: Cell) -> Vec<u32> {
    let steps = &solution.placement.steps;
    let optimal = |word| {
        let costs = solution.costs(word);
        let choice = costs.choose(cat1, cat2);
        let escapes = if solution.summary().escapes > 0 { Bits::FULL } else { Bits::EMPTY };
        let escapes =
            choice.moves_left[..costs.planes.count].iter().fold(escapes, |all, &plane| all & plane);
        core::array::from_fn::<_, 25, _>(|value| {
            match (steps[cat1.index()][value / 5], steps[cat2.index()][value % 5]) {
                (Some(cat1), Some(cat2)) => costs.as_fast_as(&choice, cat1, cat2) & !escapes,
                _ => Bits::EMPTY,
            }
        })
    };
    row_of(solution, optimal).collect()
}

/// For each mouse cell, the number in up to 32 bit planes that `planes_at` gives for its word.
fn row_of<const PLANES: usize>(
    solution: &Solution,
    planes_at: impl Fn(usize) -> [Bits<1>; PLANES],
) -> impl Iterator<Item = u32> {
    let mut bytes = [[0; MAX_BITS]; 4];
    for word in 0..solution.placement.words {
        for (planes, bytes) in planes_at(word).chunks(8).zip(&mut bytes) {
            to_bytes(&mut bytes[64 * word..], |shift| numbers(planes, shift));
        }
    }
    solution.layout().cells().map(move |cell| {
        let at = byte_of_bit::<1>(solution.placement.bit_of_cell(cell));
        u32::from_le_bytes([bytes[0][at], bytes[1][at], bytes[2][at], bytes[3][at]])
    })
}

// From bit planes to bytes. One shift and mask picks bits s, s + 8, s + 16, ... of a plane into a byte
// each, so eight shifts turn all of them. The bytes come out of order, which costs nothing, since
// they must be gathered into the order of cells anyway.

/// In each byte, the number that up to eight planes hold at that byte's bit `shift`.
#[inline(always)]
fn numbers<const N: usize>(planes: &[Bits<N>], shift: usize) -> Bits<N> {
    let (mut numbers, mut place) = (Bits::EMPTY, 0);
    while place < planes.len() {
        numbers = numbers
            | each_word!(N, word => (planes[place].0[word] >> shift & ONE_IN_EACH_BYTE) << place);
        place += 1;
    }
    numbers
}

/// Stores a byte for each bit of `N` words, in the order of [`byte_of_bit`].
#[inline(always)]
fn to_bytes<const N: usize>(bytes: &mut [u8], at_shift: impl Fn(usize) -> Bits<N>) {
    for (shift, bytes) in bytes[..64 * N].chunks_exact_mut(8 * N).enumerate() {
        for (bytes, word) in bytes.chunks_exact_mut(8).zip(at_shift(shift).0) {
            bytes.copy_from_slice(&word.to_le_bytes());
        }
    }
}

/// Among its `N` words' bytes, a bit's is in the group of its shift, `bit % 8`.
#[inline(always)]
fn byte_of_bit<const N: usize>(bit: usize) -> usize {
    let within = bit % (64 * N);
    bit - within + bit % 8 * 8 * N + within / 8
}
