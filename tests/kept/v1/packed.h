/* Two cats on level.txt (4x5, wrapped, 19 cells).
 * Baked by gridbake in format version 1. Do not edit.
 *
 * Include this anywhere, as C99 or C++. In exactly one file, define
 * CHASE_IMPLEMENTATION first: that file gets the table.
 *
 * Cells count the open cells in row-major order, from 0. Moves are 0 stay, 1 up,
 * 2 down, 3 left and 4 right. Each call returns -1 for what does not exist. */

#ifndef CHASE_GRIDBAKE_H
#define CHASE_GRIDBAKE_H

/* The map's size as it is drawn, and its open cells. */
#define CHASE_ROWS 4
#define CHASE_COLS 5
#define CHASE_CELLS 19

#ifdef __cplusplus
extern "C" {
#endif

/* The cell in a row and a column, and back. */
int chase_cell(int row, int col);
int chase_row(int cell);
int chase_col(int cell);

/* Where move v leads, through a tunnel if the map wraps. */
int chase_step(int cell, int v);

/* The cats' best moves, as 5 * v1 + v2. */
int chase_moves(int cat1, int cat2, int mouse);

#ifdef __cplusplus
}
#endif

#endif /* CHASE_GRIDBAKE_H */

#if defined(CHASE_IMPLEMENTATION) && !defined(CHASE_GRIDBAKE_IMPLEMENTED)
#define CHASE_GRIDBAKE_IMPLEMENTED

/* The little-endian number at a byte offset of a table that is cut into strings. */
static unsigned long chase_read(const unsigned char (*table)[257], unsigned long at, int bytes)
{
    unsigned long number = 0;
    while (bytes-- > 0) {
        unsigned long byte = at + (unsigned long)bytes;
        number = number << 8 | table[byte / 256][byte % 256];
    }
    return number;
}

static int chase_is_cell(int cell)
{
    return cell >= 0 && cell < CHASE_CELLS;
}

static int chase_is_position(int cat1, int cat2, int mouse)
{
    return chase_is_cell(cat1) && chase_is_cell(cat2) && chase_is_cell(mouse)
        && mouse != cat1 && mouse != cat2;
}

static const unsigned char chase_cell_map[][257] = {
"\0\0\0\0\16\0\5\0\4\0\1\0\0\0\1\0\17\0\377\377\0\0\2\0\0\0\2\0\20\0\6\0\1\0\3\0\0\0\3\0\21\0\7\0\2\0\4\0\0\0\4\0\22\0\10\0\3\0\0\0\1\0\0\0\0\0\11\0\10\0\377\377\1\0\2\0\2\0\13\0\377\377\7\0\1\0\3\0\3\0\14\0\6\0\10\0\1\0\4\0\4\0\15\0\7\0\5\0\2\0\0\0\5\0\16\0\15\0\12\0\2\0\1\0\377\377\17\0\11\0\13\0\2\0\2\0\6\0\20\0\12\0\14\0\2\0\3\0\7\0\21\0\13\0\15\0\2\0\4\0\10\0\22\0\14\0\11\0\3\0\0\0\11\0\0\0\22\0\17\0\3\0\1\0\12\0\1\0\16\0\20\0\3\0\2\0\13\0\2\0\17\0\21\0\3\0\3\0\14\0\3\0\20\0\22\0\3\0\4\0\15\0\4\0\21\0\16\0",
};

/* A cell's row, its column, and where its four steps lead. */
static long chase_field(int cell, int field)
{
    return (long)chase_read(chase_cell_map, (unsigned long)(12 * cell + 2 * field), 2);
}

int chase_cell(int row, int col)
{
    int low = 0, high = CHASE_CELLS;
    while (low < high) {
        int middle = (low + high) / 2;
        long its_row = chase_field(middle, 0), its_col = chase_field(middle, 1);
        if (its_row == row && its_col == col) return middle;
        if (its_row < row || (its_row == row && its_col < col)) low = middle + 1;
        else high = middle;
    }
    return -1;
}

int chase_row(int cell)
{
    return chase_is_cell(cell) ? (int)chase_field(cell, 0) : -1;
}

int chase_col(int cell)
{
    return chase_is_cell(cell) ? (int)chase_field(cell, 1) : -1;
}

int chase_step(int cell, int v)
{
    long target;
    if (!chase_is_cell(cell) || v < 0 || v > 4) return -1;
    target = v == 0 ? cell : chase_field(cell, 1 + v);
    return target < CHASE_CELLS ? (int)target : -1;
}

static const unsigned char chase_strategy[][257] = {
"\0\0I\16\0\0\20\0\11\31\0\0\17\0\11\43\0\0\12\0\310\55\0\0\5\0h\63\0\0\3\0\212\71\0\0\16\0\312I\0\0\11\0\311Y\0\0\4\0\312d\0\0\2\0Jp\0\0\22\0\311\174\0\0\15\0J\206\0\0\10\0I\222\0\0\7\0\11\232\0\0\1\0\311\241\0\0\21\0\7\251\0\0\14\0\251\254\0\0\13\0\347\263\0\0\6\0G\267\0\0\14\24\270\135\371\0\0p\336\134\10d\246\317\237r\201\314\311\73\267\2\65\1\260\2\365\2\366\3r\4\14\1\12\2\216\2H\4\212\4\324\1\1\2a\2\240\2\342\2\23\3\205\3\222\4\342\0\246\2C\4\242\4\236\0\46\3\343\3R\0\65\2\16\0\256\0d\3\261\3\24\0\17\30\50\360\266\15\0\134\274\14H\227\46M\233t\223\2\51s\267\4\356\0\53\1\50\3n\3\24\2C\1\322\1C\2\323\2\2\3R\3\201\3\222\4\32\1\134\1\43\2\40\3",
"b\3\26\1\332\1\65\2a\3\222\4\212\0\314\2J\3\22\0b\0\324\2\13\36\60P\340\5\62\0L\330\251\267\45K\26\173\347\266\5\362\245\5\64\1\360\0\53\1\52\2\266\2\336\0\15\1\206\1\232\4N\1\11\1\213\1\312\1\310\2\212\4\224\1\301\0\35\1\301\1\26\2B\4\222\4\265\0\22\2r\4\334\0\233\0\361\0\353\1\232\0\21\1\323\1\12\253\17\14\12\310\214\0\10\310\255dd\304\311\255m\5\31\56\0\35\1\26\2\205\3T\4\204\4v\0r\4N\0\212\4f\0\134\4\36\0\12\76\237\17\14\70\334\234\0\4\351\334\324\4\11\251\335\255\5\266\0u\2\64\4I\1\52\2\350\2\54\3C\4\212\4\56\0\265\0S\4\203\4\66\0\22\0\5x\350a\317\275\60p\357q\17\0\340\246\233\374\62E\1\256H\63\315\53\50\0B\2\212\1\301\1\24\2D\2\214\2\312\2D\3\16\4\224\4\24\2\304\1\46\2",
"\241\2C\3\202\3\321\3S\4\203\4\342\1P\2\244\2\313\2\201\3\303\3K\4\202\4\46\1\343\2\241\3c\4\202\4\31\1\34\2\231\2\134\3\43\4\32\1\234\2\332\2\224\3c\4\365\0\12\3\264\3K\4\314\0\264\2\356\2\241\3\26\0\44\0\33nX\100F\371Z\312\200\2\26\254\271\46\0x\140\312\63\303\224\41\214\63\50\0\134\1\306\0\333\2\30\3\134\4\202\4D\2\212\0\333\0\232\1\203\2\313\2\2\3\4\4L\4\202\4\324\1\204\0\335\0\333\1\223\2\1\3T\4\204\4\313\1\203\0K\1\201\1\323\1\312\2\16\4\223\4\43\1a\1\343\1\341\2\34\4\243\0\242\1\134\4\134\1\331\0s\1\253\1\313\1\336\2\26\0\212\0\261\1L\4\33\0y\227\67\51\220D\301\3\6\12\360\356g\6\0\31\176\376\314IR\6\353\0\5\2\350\2\54\3\363\1q\1\360\1\301\2\24\3D\3\14\4u\4v\1\302\1",
"\14\3\64\4r\4\224\4\13\1A\0\223\0\212\1\3\4\133\0\34\3\231\0\14\3\224\4\241\0\64\3\43\4c\0\134\4\11\270\326\137W\5\50\360\325\3\14\240\341\41\177l\0\200\32\206\374QG\15v\1\261\1\60\2u\2t\3\263\4\213\1\202\1\260\2\366\2\63\4r\4\223\4\312\1\202\2\312\2\1\3T\3\204\3\314\3\4\4\56\1\354\2d\3\53\4\243\4\263\0\331\2\134\3e\0\223\4f\0\243\4\34\0\4\340\207\45\213\374\25Pb\207\135\60\240\200c\73\75\0\0r\50\62\307\12\55\1\50\2m\2l\3\203\4\26\1I\2\326\2\21\4P\4\14\2\40\2b\2\202\2\341\2\13\3E\3\11\4A\4\4\1a\2\346\2\41\4C\4\331\0\334\2\43\3\246\3\211\0r\2\365\2J\0\15\3\26\0\256\0\262\3\344\3\1\0\214\1\43\306\314\270\100\325\254\15\36\60P\340k\27\27\0\10\61\63\4\51\1n\0",
"\53\1\50\3m\3L\1K\1\303\1\213\2\5\3\311\3\31\1\234\1\43\2\40\3\241\3\11\1Y\1\214\1u\2\311\3\221\0\324\2\321\3\11\0a\0\314\2\74\262H\32j\70\26P\100\72\51\56\360\0\3\12\70\302\36w\0\340\204\36\351\1t\0\262\0\53\1i\2\350\2\65\3t\4\134\1\31\1\203\1\301\3\31\4D\4\24\1\11\1\223\1\321\3P\4\214\1\32\1B\1\231\1\213\2\311\3A\4\215\0J\1\211\1\45\0\333\0u\0r\1\216\1\55\0\13\0\50Y\362\242\205\40e\257\2\11\24\354\173\300\100\1J\226\374\0\140\1\56\1\251\2\54\3\255\3\54\4\135\1\205\2\311\3\4\4L\4\204\4\353\0\221\2\54\3\13\4\243\0\64\3\243\4s\0\34\4\10Q\262\344H\42E\313\56\5\24\70\373\362\200\1\2\224\54\271\0\0u\0\264\4\255\0\350\2\54\3\251\1e\2\304\2\44\3\3\4k\4\203\4\301\0",
"\231\2\34\3c\4\15\0\16\0t\0\43\4\0\220\341\343\307\207\0Ev\354\12\44\313\327\254\17\3\5\16\366\74\0\265\1\55\1q\2\251\2\350\2\54\3u\3\35\1\55\2\353\2\250\3\355\3m\0\265\3\25\0e\0\246\3\1\0\14\0\26\313\245R\261\334F\41\233\355\76\30\12\337\16\255\0\253\1m\3\135\0\45\2\55\0\314\230\1\300\204\215\42\61\214\30\233\65\53\220\51\337\202\7\14\24\370\0\265\0m\1\265\3\134\1\330\0\31\1\203\1\332\1\5\2\254\0\350\0\55\1\55\0Z\0E\1\135\0A\2\12\0\50\46\3\200\100\62\11\310T\263QH\50V\17\206\2m\0n\4m\0\134\4\55\0\10\44\223\1\100\61\231\204D\262\331\50\50\134\217\7\3m\0n\4\135\0\134\4\55\0\0",
};

/* Damaged data may point past the table's end; that reads as 0. */
static unsigned long chase_packed(unsigned long at, int bytes)
{
    const unsigned long size = sizeof chase_strategy / 257 * 256;
    return at <= size - (unsigned long)bytes ? chase_read(chase_strategy, at, bytes) : 0;
}

/* The orders of the run of a row that covers a rank. */
static int chase_orders(unsigned long row, unsigned long rank)
{
    unsigned long low = 0, high = chase_packed(row, 2) >> 6;
    while (low < high) {
        unsigned long middle = (low + high + 1) / 2;
        if (chase_packed(row + 2 * middle, 2) >> 6 <= rank) low = middle;
        else high = middle - 1;
    }
    return (int)(chase_packed(row + 2 * low, 1) & 63);
}

/* A cat's index entry: the first run of its row, and then its two signposts. */
static unsigned long chase_entry(unsigned long block, int cat)
{
    unsigned long width = block & 31, bit = width * (unsigned)cat;
    return chase_packed((block >> 5) + bit / 8, 4) >> bit % 8 & ((1UL << width) - 1);
}

/* Orders are a move, or 5 and 6 to follow a signpost. */
static int chase_obey(int cat, int orders, unsigned long entry)
{
    int v = orders < 5 ? orders : 1 + (int)(entry >> 2 * (orders - 5) & 3);
    return chase_step(cat, v) < 0 ? -1 : v;
}

int chase_moves(int cat1, int cat2, int mouse)
{
    unsigned long block, entry1, entry2, runs;
    int cat1_leads, orders, v1, v2;
    if (!chase_is_position(cat1, cat2, mouse)) return -1;
    block = chase_packed(6UL * (unsigned)mouse + 2, 4);
    entry1 = chase_entry(block, cat1);
    entry2 = chase_entry(block, cat2);
    runs = (block >> 5) + (CHASE_CELLS * (block & 31) + 7) / 8;

    /* The cat with the earlier row leads: its row has the orders for wherever the other is. */
    cat1_leads = entry1 >> 4 <= entry2 >> 4;
    orders = chase_orders(runs + 2 * ((cat1_leads ? entry1 : entry2) >> 4),
                          chase_packed(6UL * (unsigned)(cat1_leads ? cat2 : cat1), 2));
    v1 = chase_obey(cat1, cat1_leads ? orders / 8 : orders % 8, entry1);
    v2 = chase_obey(cat2, cat1_leads ? orders % 8 : orders / 8, entry2);
    return v1 < 0 || v2 < 0 ? -1 : 5 * v1 + v2;
}

#endif /* CHASE_IMPLEMENTATION */
