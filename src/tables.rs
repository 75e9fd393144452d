//! What build.rs emitted. The `generated` folder mirrors it.
//!
//! Each module has a constant for each size, the phf map `BY_SIZE` of them all, and a `const fn`
//! that finds one at compile time.

pub use gridbake_core::table::size_key as key;

pub mod strategies {
    include!(concat!(env!("OUT_DIR"), "/strategies.rs"));
}

pub mod distances {
    include!(concat!(env!("OUT_DIR"), "/distances.rs"));
}

pub mod plans {
    include!(concat!(env!("OUT_DIR"), "/plans.rs"));
}
