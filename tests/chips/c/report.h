/* How a test program prints its one number and ends, on each chip. */
#include <stdint.h>

#ifdef __AVR__
#include <avr/io.h>
#include <avr/sleep.h>

static void put(uint8_t byte)
{
    UCSR0B = 1 << TXEN0;
    loop_until_bit_is_set(UCSR0A, UDRE0);
    UDR0 = byte;
}
#else
#include <stdio.h>
#define put putchar
#endif

/* In ASCII, whatever the compiler makes of letters. */
static void put_decimal(uint32_t number)
{
    if (number >= 10) put_decimal(number / 10);
    put((uint8_t)(48 + number % 10));
}

static int report(uint32_t number)
{
    put_decimal(number);
    put(10);
#ifdef __AVR__
    /* Sleeping with interrupts off ends the simulation. */
    sleep_mode();
#endif
    return 0;
}
