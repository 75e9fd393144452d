 *
 * Include this anywhere, as C99 or C++. In exactly one file, define
 * $NAME_IMPLEMENTATION first: that file gets the table.
 *
 * Cells count the open cells in row-major order, from 0. Moves are 0 stay, 1 up,
 * 2 down, 3 left and 4 right. Each call returns -1 for what does not exist. */

#if defined($NAME_GRIDBAKE_H) && $NAME_GRIDBAKE_H + 0 != $fingerprintUL
#error "two different headers are both named $name: bake one of them with another --name"
#elif !defined($NAME_GRIDBAKE_H)
#define $NAME_GRIDBAKE_H $fingerprintUL

/* The map's size as it is drawn, and its open cells. */
#define $NAME_ROWS $rows
#define $NAME_COLS $cols
#define $NAME_CELLS $cells

#ifdef __cplusplus
extern "C" {
#endif

/* The cell in a row and a column, and back. */
int $name_cell(int row, int col);
int $name_row(int cell);
int $name_col(int cell);

/* Where move v leads, through a tunnel if the map wraps. */
int $name_step(int cell, int v);
