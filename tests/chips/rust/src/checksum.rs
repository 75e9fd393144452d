//! A checksum that does not depend on the width of `usize`.

use core::fmt;

use crate::platform::print;

pub struct Checksum(u32);

impl Checksum {
    #[inline(never)]
    pub fn byte(&mut self, byte: u8) {
        // An odd factor, so that any one wrong byte shows.
        self.0 = self.0.wrapping_mul(257).wrapping_add(byte.into());
    }

    pub fn bytes(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.byte(byte));
    }

    pub fn number(&mut self, number: impl Into<u64>) {
        self.bytes(&number.into().to_le_bytes());
    }

    /// Only for text that is written without `format_args!`. That needs an even address, and on an
    /// AVR the compiler does not align the stack: <https://github.com/rust-lang/rust/issues/149223>.
    pub fn text(&mut self, text: impl fmt::Display) {
        text.fmt(&mut fmt::FormattingOptions::new().create_formatter(self)).unwrap();
    }
}

impl fmt::Write for Checksum {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.bytes(text.as_bytes());
        Ok(())
    }
}

/// Prints a line with `name` and the checksum of what `answer` adds.
pub fn report(name: &str, answer: impl FnOnce(&mut Checksum)) {
    let mut sum = Checksum(1);
    answer(&mut sum);
    print(name.as_bytes());
    print(b" ");
    for digit in (0..8).rev() {
        print(&[b"0123456789abcdef"[(sum.0 >> (4 * digit)) as usize % 16]]);
    }
    print(b"\n");
}
