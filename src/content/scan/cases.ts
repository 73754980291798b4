// Which characters are the same but for case: Unicode's simple folding, as RE2 and ripgrep have it.
const LAST_CASED = 0x1e943;
const HAS_CASES = /\p{Changes_When_Casemapped}|\p{Changes_When_Casefolded}/u;

let casedCharacters: string | undefined;
const known = new Map<string, string[]>();

function listCasedCharacters(): string {
  let all = '';
  for (let first = 0; first <= LAST_CASED; first += 1024) {
    const run = String.fromCodePoint(...new Uint32Array(1024).map((_, index) => first + index));
    all += run.match(new RegExp(HAS_CASES, 'gu'))?.join('') ?? '';
  }
  return all;
}

/** The character and its other cases, which may differ in length: `k`, `K` and the kelvin sign. */
export function casesOf(character: string): string[] {
  if (!HAS_CASES.test(character)) return [character];
  let cases = known.get(character);
  if (!cases) {
    casedCharacters ??= listCasedCharacters();
    cases = casedCharacters.match(new RegExp(character, 'giu')) ?? [character];
    known.set(character, cases);
  }
  return cases;
}
