/* simulate CHIP PROGRAM.elf [STACK.txt]: runs an AVR with its serial line on stdin and stdout.
 * A line is typed whenever the chip falls quiet. The run ends when it halts or the input does.
 * STACK.txt then gets the most bytes that the stack held. */
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include <avr_uart.h>
#include <sim_avr.h>
#include <sim_elf.h>

#define HERTZ 16000000
#define QUIET_CYCLES (HERTZ / 10)
#define MOST_CYCLES (120ULL * HERTZ)
#define PAINT 0xA5

static avr_t *chip;
/* The cycle of the last byte either way, or 0 until the chip has spoken. */
static avr_cycle_count_t last_byte;

static void fail(const char *reason)
{
    fprintf(stderr, "simulate: %s\n", reason);
    exit(1);
}

static void log_errors(avr_t *source, const int level, const char *format, va_list arguments)
{
    (void)source;
    if (level <= LOG_ERROR) vfprintf(stderr, format, arguments);
}

static void print_byte(avr_irq_t *line, uint32_t byte, void *unused)
{
    (void)line, (void)unused;
    putchar((int)byte);
    last_byte = chip->cycle;
}

static avr_irq_t *serial(int direction)
{
    return avr_io_getirq(chip, AVR_IOCTL_UART_GETIRQ('0'), direction);
}

static int type_line(void)
{
    char line[uart_fifo_fifo_size];
    if (!fgets(line, sizeof line, stdin)) return 0;
    for (char *key = line; *key; key++) avr_raise_irq(serial(UART_IRQ_INPUT), (uint8_t)*key);
    last_byte = chip->cycle;
    return 1;
}

/* The RAM above the static data is painted, so that the stack leaves a mark. */
static void paint_ram(unsigned first_free)
{
    for (unsigned at = first_free; at <= chip->ramend; at++) chip->data[at] = PAINT;
}

static void write_stack_depth(const char *path, unsigned first_free)
{
    unsigned deepest = first_free;
    FILE *file = fopen(path, "w");
    if (!file) fail("cannot write the stack's depth");
    while (deepest <= chip->ramend && chip->data[deepest] == PAINT) deepest++;
    fprintf(file, "%u\n", chip->ramend + 1 - deepest);
    fclose(file);
}

int main(int count, char **arguments)
{
    static elf_firmware_t program;
    uint32_t no_echo_or_sleep = 0;
    unsigned first_free;
    if (count != 3 && count != 4) fail("name a chip and a program");
    avr_global_logger_set(log_errors);
    chip = avr_make_mcu_by_name(arguments[1]);
    if (!chip || elf_read_firmware(arguments[2], &program)) fail("no such chip or program");
    avr_init(chip);
    program.frequency = HERTZ;
    avr_load_firmware(chip, &program);
    avr_ioctl(chip, AVR_IOCTL_UART_SET_FLAGS('0'), &no_echo_or_sleep);
    avr_irq_register_notify(serial(UART_IRQ_OUTPUT), print_byte, NULL);
    first_free = chip->ioend + 1 + program.datasize + program.bsssize;
    if (count == 4) paint_ram(first_free);

    for (int state = cpu_Running; state != cpu_Done; state = avr_run(chip)) {
        if (state == cpu_Crashed) fail("the program crashed");
        if (chip->cycle > MOST_CYCLES) fail("the program does not end");
        if (last_byte && chip->cycle - last_byte > QUIET_CYCLES && !type_line()) break;
    }
    if (count == 4) write_stack_depth(arguments[3], first_free);
    return 0;
}
