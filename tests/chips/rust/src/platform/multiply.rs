//! Multiplication for an AVR build that has the `mul` instruction turned off.
//!
//! With it, LLVM 22 may leave a product in `r0` and then overwrite that to reach a stack slot past
//! 63 bytes, so any change to a program can turn its answers wrong.

#[unsafe(no_mangle)]
extern "C" fn __mulhi3(mut addend: u16, mut times: u16) -> u16 {
    let mut product = 0_u16;
    while times != 0 {
        if times & 1 == 1 {
            product = product.wrapping_add(addend);
        }
        (addend, times) = (addend << 1, times >> 1);
    }
    product
}

#[unsafe(no_mangle)]
extern "C" fn __mulqi3(addend: u8, times: u8) -> u8 {
    __mulhi3(addend.into(), times.into()) as u8
}
