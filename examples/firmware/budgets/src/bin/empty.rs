//! What the others' flash is counted above.

#![no_std]
#![no_main]

budgets::program!(0u8);
