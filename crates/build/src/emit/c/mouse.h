
int $name_mouse_move(int cat1, int cat2, int mouse)
{
    unsigned long block, run1, run2;
    int v;
    if (!$name_is_position(cat1, cat2, mouse)) return -1;
    block = $name_block(mouse);
    run1 = $name_entry(block, cat1);
    run2 = $name_entry(block, cat2);

    /* The cat with the earlier row leads: its row has the move for wherever the other is. */
    v = $name_orders(block, run1 <= run2 ? run1 : run2, run1 <= run2 ? cat2 : cat1) % $ORDERS_OF_ONE;
    return $name_is_position(cat1, cat2, $name_step(mouse, v)) ? v : -1;
}
