// Compiled into the WebAssembly kernels too.

/**
 * Seldom-used cases of everyday letters, longer in UTF-8 than the letters themselves: the long s,
 * old Cyrillic forms, the capital sharp s, a Greek iota, and the ohm, kelvin and ångström signs.
 * A needle that allows for them has few bytes at fixed places, so only text with one gets it.
 */
export function isRareCase(point: number): boolean {
  if (point < 0x1c80) return point === 0x17f;
  if (point < 0x2126) return point <= 0x1c88 || point === 0x1e9e || point === 0x1fbe;
  return point === 0x2126 || point === 0x212a || point === 0x212b;
}
