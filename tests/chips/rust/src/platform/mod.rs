//! How each target starts, prints and stops.

#[cfg_attr(target_arch = "avr", path = "avr.rs")]
#[cfg_attr(target_arch = "wasm32", path = "wasm.rs")]
#[cfg_attr(not(any(target_arch = "avr", target_arch = "wasm32")), path = "host.rs")]
mod target;

#[cfg(all(feature = "heap", target_arch = "avr"))]
mod avr_heap;
#[cfg(target_arch = "avr")]
mod multiply;
#[cfg(all(feature = "heap", target_arch = "wasm32"))]
mod wasm_heap;

pub use target::{print, stop};

/// It leaves out the message and the place, which would take half of an AVR's RAM.
#[cfg(any(target_arch = "avr", target_arch = "wasm32"))]
#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    print(b"panicked\n");
    stop()
}

/// Makes `$run` the program. The last line shows that it came to its end.
#[macro_export]
macro_rules! program {
    ($run:path) => {
        #[unsafe(no_mangle)]
        extern "C" fn main() -> ! {
            $run();
            $crate::platform::print(b"end\n");
            $crate::platform::stop()
        }
    };
}
