//! What the programs share. Each prints checksums of its answers, from the same source on every
//! target, and `.ci/chips-rust.sh` compares them with the host's.
//!
//! Every program in `src/bin` is run. There are several because an AVR keeps its constants in RAM,
//! of which this one has 16 KiB.

#![cfg_attr(any(target_arch = "avr", target_arch = "wasm32"), no_std)]
#![feature(formatting_options)]
#![cfg_attr(target_arch = "avr", feature(asm_experimental_arch))]

pub mod answers;
mod checksum;
pub mod platform;

pub use checksum::{Checksum, report};

/// Includes the Rust that build.rs baked.
#[macro_export]
macro_rules! baked_rust {
    ($file_stem:literal) => {
        include!(concat!(env!("OUT_DIR"), "/", $file_stem, ".rs"));
    };
}

/// The table file that build.rs baked, hidden from the optimiser so that the target reads it.
#[macro_export]
macro_rules! baked_file {
    ($file_stem:literal) => {
        core::hint::black_box(include_bytes!(concat!(env!("OUT_DIR"), "/", $file_stem, ".bin")))
    };
}
