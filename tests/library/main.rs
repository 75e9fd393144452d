//! The public API against slow, obvious oracles that share no code with it.

mod baked_two_cats;
mod baking;
mod books;
mod c_header;
mod c_hunts;
mod chase;
mod decoders;
mod gamstick;
mod hunts;
mod kept_tables;
mod maps;
mod mirrors;
mod no_panics;
mod oracle;
mod packed;
mod real_time;
mod room_pairs;
mod rule;
mod solver;
mod trail_rules;
mod two_cats_checker;
