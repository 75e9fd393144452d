
/* Orders are a move, or $FOLLOW_FIRST and the next to follow a signpost. */
static int $name_obey(int cat, int orders, unsigned long entry)
{
    int v = orders < $FOLLOW_FIRST ? orders : 1 + (int)(entry >> 2 * (orders - $FOLLOW_FIRST) & 3);
    return $name_can_step(cat, v) ? v : -1;
}

int $name_moves(int cat1, int cat2, int mouse)
{
    unsigned long block, entry1, entry2;
    int cat1_leads, orders, v1, v2;
    if (!$name_is_position(cat1, cat2, mouse)) return -1;
    block = $name_block(mouse);
    entry1 = $name_entry(block, cat1);
    entry2 = $name_entry(block, cat2);

    /* The cat with the earlier row leads: its row has the orders for wherever the other is. */
    cat1_leads = entry1 >> $SIGNPOST_BITS <= entry2 >> $SIGNPOST_BITS;
    orders = $name_orders(block, (cat1_leads ? entry1 : entry2) >> $SIGNPOST_BITS, cat1_leads ? cat2 : cat1);
    v1 = $name_obey(cat1, cat1_leads ? orders / $ORDERS_OF_ONE : orders % $ORDERS_OF_ONE, entry1);
    v2 = $name_obey(cat2, cat1_leads ? orders % $ORDERS_OF_ONE : orders / $ORDERS_OF_ONE, entry2);
    return v1 < 0 || v2 < 0 ? -1 : 5 * v1 + v2;
}
