/** The input, layout and faults specs run once for each of these. They know a table only through its page mirror. */
export const TABLE_IDS = ['chamber-deck', 'bluff-and-blade', 'poker-rogue'];

/** A game at these takes a hundred moves or more. */
export const LONG_TABLE_IDS = ['poker-rogue'];
