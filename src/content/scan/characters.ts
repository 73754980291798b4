// One character of a needle, in all its cases, as the kernels compare it.

/** A byte passes if it equals `value` once the `loose` bits are set in it. */
export interface ByteTest {
  value: number;
  loose: number;
}

export interface Character {
  /** The UTF-8 of each case, with the first byte lowest. */
  cases: number[];
  /** One for each byte of the shortest case. All cases pass them. */
  tests: ByteTest[];
  /** Its cases differ in length, so no byte beyond it has a fixed place. */
  varies: boolean;
  /** Nothing but its cases passes the tests. */
  isToldByTests: boolean;
}

const encoder = new TextEncoder();
/** Each keystroke asks for all of the last one's again. */
const known = new Map<string, Character>();

export function characterOf(cases: string[]): Character {
  const key = cases.join('');
  let character = known.get(key);
  if (!character) known.set(key, (character = describe(cases.map((each) => encoder.encode(each)))));
  return character;
}

export function wordOf(bytes: number[]): number {
  return bytes.reduceRight((higher, byte) => higher * 256 + byte, 0);
}

function describe(cases: Uint8Array[]): Character {
  const shortest = Math.min(...cases.map(({ length }) => length));
  const varies = cases.some(({ length }) => length > shortest);
  const tests = Array.from({ length: shortest }, (_, byte) => {
    const loose = cases.reduce((bits, bytes) => bits | (bytes[byte] ^ cases[0][byte]), 0);
    return { value: cases[0][byte] | loose, loose };
  });
  let passing = 1;
  for (const { loose } of tests) for (let bits = loose; bits > 0; bits &= bits - 1) passing *= 2;
  const isToldByTests = !varies && passing === cases.length;
  return { cases: cases.map((bytes) => wordOf([...bytes])), tests, varies, isToldByTests };
}
