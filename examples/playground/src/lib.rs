//! The page's one door into gridbake: it writes a request as JSON, and reads the reply.

mod session;

use std::cell::RefCell;

use serde_json::json;
use session::Session;

thread_local! {
    /// The request, and then its reply.
    static MESSAGE: RefCell<Vec<u8>> = RefCell::default();
    static SESSION: RefCell<Session> = RefCell::default();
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
    let request = MESSAGE.with_borrow(|message| serde_json::from_slice(message));
    let reply = SESSION.with_borrow_mut(|session| session.answer(request?));
    let reply = reply.unwrap_or_else(|error| json!({"error": error.to_string()})).to_string();
    let len = reply.len();
    MESSAGE.set(reply.into_bytes());
    len
}
