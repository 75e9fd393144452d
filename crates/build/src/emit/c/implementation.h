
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
#elif $NAME_GRIDBAKE_H + 0 != ${fingerprint}UL
#elif defined(__AVR__) && defined(FLASHEND) && ${bytes}UL > FLASHEND && !defined($NAME_IN_FLASH)
#error "$bytes bytes of table are too many for this AVR's flash: bake it as a hunt, as a book, or smaller"
#elif defined(__AVR__) && !defined(FLASHEND) && ${bytes}UL > 0xFFFF && !defined($NAME_IN_FLASH)
#error "avr-libc does not know this chip, so past 64 KiB define $NAME_IN_FLASH and $NAME_FROM_FLASH"
#elif !defined(__AVR__) && defined(SIZE_MAX) && ${bytes}UL > SIZE_MAX && !defined($NAME_IN_FLASH)
#error "$bytes bytes of table are too many for this chip: bake it as a hunt, as a book, or smaller"
#elif defined(SIZE_MAX) && SIZE_MAX <= 0xFFFF && ${bytes}UL > ${MOST_AS_NUMBERS}UL
#error "$bytes bytes of table are too many for this chip: bake it as a hunt, as a book, or smaller"
#elif $NAME_ROWS > INT_MAX || $NAME_COLS > INT_MAX
#error "this map has more rows or columns than an int can count on this chip"
#else
#define $NAME_GRIDBAKE_IMPLEMENTED

/* These follow each array's name, and read one of its bytes. For external or banked flash, a game
 * defines them first. An AVR, an ESP8266 and a Teensy 4 would otherwise copy constants to RAM. */
#ifdef $NAME_IN_FLASH
#elif defined(__AVR__) && (!defined(FLASHEND) || FLASHEND <= 0xFFFF)
#define $NAME_IN_FLASH(array) PROGMEM
#elif defined(__AVR__)
/* Among the code, so as to leave the first 64 KiB to data that is read with near reads. */
#define $NAME_IN_FLASH(array) __attribute__((section(".text." #array), aligned(2)))
#elif defined(__XTENSA_CALL0_ABI__)
#define $NAME_IN_FLASH(array) __attribute__((section(".irom.text"), aligned(4)))
#elif defined(TEENSYDUINO) && defined(__IMXRT1062__)
#define $NAME_IN_FLASH(array) __attribute__((section(".progmem." #array)))
#else
#define $NAME_IN_FLASH(array)
#endif

#ifdef $NAME_FROM_FLASH
#elif defined(__AVR__) && (!defined(FLASHEND) || FLASHEND <= 0xFFFF)
#define $NAME_FROM_FLASH(array, at) pgm_read_byte(&array[at])
#elif defined(__AVR__)
#define $NAME_FROM_FLASH(array, at) \
    pgm_read_byte_far(__extension__ pgm_get_far_address(array) + (at))
#elif defined(__XTENSA_CALL0_ABI__)
/* An ESP8266 can read its flash only a whole word at a time. */
#define $NAME_FROM_FLASH(array, at) \
    (*(const volatile uint32_t *)((uintptr_t)&array[at] & ~(uintptr_t)3) \
         >> 8 * ((uintptr_t)&array[at] & 3) & 255)
#else
#define $NAME_FROM_FLASH(array, at) array[at]
#endif

