//! The page's one door into gridbake. A request is a line of JSON and then any file's bytes, and
//! the reply is JSON.

mod baking;
mod level;
mod level_file;
mod position;
mod reading;
mod session;

use std::cell::RefCell;

use serde_json::json;
use session::Session;

thread_local! {
    /// The request, and then its reply.
    static MESSAGE: RefCell<Vec<u8>> = RefCell::default();
    static SESSION: RefCell<Session> = RefCell::default();
}

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    /// Tells the page what share of the work is done.
    safe fn progress(share: f64);
}

/// Makes room for a request, or keeps a reply of this length, and returns where it is.
#[unsafe(no_mangle)]
pub extern "C" fn message(len: usize) -> *mut u8 {
    MESSAGE.with_borrow_mut(|message| {
        message.resize(len, 0);
        message.as_mut_ptr()
    })
}

/// Replaces the request with its reply, and returns that one's length.
#[unsafe(no_mangle)]
pub extern "C" fn answer() -> usize {
    let message = MESSAGE.take();
    let (request, file) =
        message.split_at(message.iter().position(|&byte| byte == b'\n').unwrap_or(0));
    let report = |share| progress(share);
    let solver = gridbake::two_cats::Solver::new().progress(&report);
    let reply = SESSION.with_borrow_mut(|session| {
        session.answer(serde_json::from_slice(request)?, &file[1..], &solver)
    });
    let reply = reply.unwrap_or_else(|error| json!({"error": error.to_string()})).to_string();
    let len = reply.len();
    MESSAGE.set(reply.into_bytes());
    len
}
