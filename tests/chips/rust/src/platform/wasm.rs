//! A WebAssembly module, which run.mjs loads.

#[link(wasm_import_module = "node")]
unsafe extern "C" {
    safe fn print_byte(byte: u8);
    safe fn exit() -> !;
}

pub fn print(bytes: &[u8]) {
    bytes.iter().for_each(|&byte| print_byte(byte));
}

pub fn stop() -> ! {
    exit()
}
