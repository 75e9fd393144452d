
#ifdef __cplusplus
}
#endif

#endif /* $NAME_GRIDBAKE_H */

#if defined($NAME_IMPLEMENTATION) && !defined($NAME_GRIDBAKE_IMPLEMENTED)
#define $NAME_GRIDBAKE_IMPLEMENTED

#include <limits.h>
#include <stdint.h>

/* An AVR would copy constants to its RAM. They stay in flash, which takes reads of its own. */
#ifdef __AVR__
#include <avr/io.h>
#include <avr/pgmspace.h>
#if $bytesUL > FLASHEND || $bytesUL > 262144UL
#error "this table of $bytes bytes is too large for this AVR's flash: bake a book instead"
#elif FLASHEND > 0xFFFF
/* Among the code, so as to leave the first 64 KiB to data that is read with near reads. */
#define $NAME_IN_FLASH(array) __attribute__((section(".text." #array), aligned(2)))
#define $NAME_FROM_FLASH(array, at) \
    pgm_read_byte_far(__extension__ pgm_get_far_address(array) + (at))
#else
#define $NAME_IN_FLASH(array) PROGMEM
#define $NAME_FROM_FLASH(array, at) pgm_read_byte(&array[at])
#endif
#else
#if defined(SIZE_MAX) && $bytesUL > SIZE_MAX
#error "this table of $bytes bytes is too large for this chip's addresses: bake a book instead"
#endif
#define $NAME_IN_FLASH(array)
#define $NAME_FROM_FLASH(array, at) array[at]
#endif

#if $NAME_ROWS > INT_MAX || $NAME_COLS > INT_MAX
#error "this map has more rows or columns than an int can count on this chip"
#endif

static int $name_is_cell(int cell)
{
    return cell >= 0 && cell < $NAME_CELLS;
}

static int $name_is_position(int cat1, int cat2, int mouse)
{
    return $name_is_cell(cat1) && $name_is_cell(cat2) && $name_is_cell(mouse)
        && mouse != cat1 && mouse != cat2;
}
