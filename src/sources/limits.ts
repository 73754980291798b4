// The refusals in the message catalogues name these figures.

/** Of all sources together. */
export const MOST_ENTRIES = 20_000_000;
/** In UTF-16 code units, as Windows counts its own longest path. */
export const LONGEST_PATH = 32_767;
/** Of a table, in characters: a longest path and its name, every character a doubled quote. */
export const LONGEST_ROW = 131_072;
/** Lists of real disks pack about 10 to 20 times, and a bomb about 1,000 times. */
export const MOST_EXPANSION = 200;
