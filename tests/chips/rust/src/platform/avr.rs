//! An ATmega1284P in simavr, which shows what the first serial port sends.

const UCSR0A: *mut u8 = 0xc0 as _;
const UCSR0B: *mut u8 = 0xc1 as _;
const UDR0: *mut u8 = 0xc6 as _;
const READY_TO_SEND: u8 = 1 << 5;
const TRANSMITTER_ON: u8 = 1 << 3;

pub fn print(bytes: &[u8]) {
    // SAFETY: these are the chip's registers, and nothing else uses them.
    unsafe {
        UCSR0B.write_volatile(TRANSMITTER_ON);
        for &byte in bytes {
            while UCSR0A.read_volatile() & READY_TO_SEND == 0 {}
            UDR0.write_volatile(byte);
        }
    }
}

/// simavr exits when the chip sleeps with no interrupt to wake it.
pub fn stop() -> ! {
    loop {
        // SAFETY: neither instruction touches memory.
        unsafe { core::arch::asm!("cli", "sleep") }
    }
}
