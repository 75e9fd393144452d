
#ifdef __cplusplus
}
#endif

#endif /* $NAME_GRIDBAKE_H */

#ifdef $NAME_IMPLEMENTATION
#include <limits.h>
#include <stdint.h>
#ifdef __AVR__
#include <avr/io.h>
#include <avr/pgmspace.h>
#endif
#endif

/* A table that cannot fit is skipped, so that its error is the only one. */
#if !defined($NAME_IMPLEMENTATION) || defined($NAME_GRIDBAKE_IMPLEMENTED)
#elif defined(__AVR__) && ($bytesUL > FLASHEND || $bytesUL > 262144UL)
#error "$bytes bytes of table are too many for this AVR's flash: bake it packed, as a book, or smaller"
#elif !defined(__AVR__) && defined(SIZE_MAX) && $bytesUL > SIZE_MAX
#error "$bytes bytes of table are too many for this chip: bake it packed, as a book, or smaller"
#elif $NAME_ROWS > INT_MAX || $NAME_COLS > INT_MAX
#error "this map has more rows or columns than an int can count on this chip"
#else
#define $NAME_GRIDBAKE_IMPLEMENTED

/* An AVR would copy constants to its RAM. They stay in flash, which takes reads of its own. */
#ifndef __AVR__
#define $NAME_IN_FLASH(array)
#define $NAME_FROM_FLASH(array, at) array[at]
#elif FLASHEND <= 0xFFFF
#define $NAME_IN_FLASH(array) PROGMEM
#define $NAME_FROM_FLASH(array, at) pgm_read_byte(&array[at])
#else
/* Among the code, so as to leave the first 64 KiB to data that is read with near reads. */
#define $NAME_IN_FLASH(array) __attribute__((section(".text." #array), aligned(2)))
#define $NAME_FROM_FLASH(array, at) \
    pgm_read_byte_far(__extension__ pgm_get_far_address(array) + (at))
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
