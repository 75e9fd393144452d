//! Runs someone's solution, smallest case first, until it fails. This is not a sandbox.
//!
//! A file uses only those that come after it in this table.
//!
//! | file | job |
//! |---|---|
//! | `judge` | builds, searches and diagnoses |
//! | `diagnosis` | asks a C or C++ compiler why a solution failed |
//! | `native`, `hosted`, `workshop`, `source` | turn a file or a command into something to launch |
//! | `search`, `batches`, `cases` | find the smallest failure: case by case, or in gamstick's batches |
//! | `class`, `program` | get one answer: from a driver, or from a whole program |
//! | `process`, `clock`, `tree`, `sys` | hold a process to its limits, and leave nothing of it |
//! | `mishap` | tells that a thread died, or that memory ran out |
//! | `settings`, `error`, `report` | what goes in, and what comes out |

mod batches;
mod cases;
mod class;
mod clock;
mod diagnosis;
mod error;
mod hosted;
mod judge;
mod mishap;
mod native;
mod process;
mod program;
mod report;
mod search;
mod settings;
mod source;
mod sys;
mod tree;
mod workshop;

pub use cases::ROOM_PAIRS_INPUTS;
pub use error::Error;
pub use judge::judge;
pub use report::{Diagnosis, Failure, Report, Times, Verdict};
pub use settings::{Budgets, Limits, Scope, Settings, Solution};
pub use source::is_document;
