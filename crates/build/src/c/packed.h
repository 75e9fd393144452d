
/* Orders are a move, or 5 and 6 to follow a signpost. */
static int $name_obey(int cat, int orders, unsigned long entry)
{
    int v = orders < 5 ? orders : 1 + (int)(entry >> 2 * (orders - 5) & 3);
    return $name_step(cat, v) < 0 ? -1 : v;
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
    cat1_leads = entry1 >> 4 <= entry2 >> 4;
    orders = $name_orders(block, (cat1_leads ? entry1 : entry2) >> 4, cat1_leads ? cat2 : cat1);
    v1 = $name_obey(cat1, cat1_leads ? orders / 8 : orders % 8, entry1);
    v2 = $name_obey(cat2, cat1_leads ? orders % 8 : orders / 8, entry2);
    return v1 < 0 || v2 < 0 ? -1 : 5 * v1 + v2;
}
