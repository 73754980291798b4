// The name columns of one segment: search forms in natural order, their variants and their types.
import { fold } from '../text/fold.ts';
import { ByteStrings, Interner, copyBytes, viewOf } from './byte-strings.ts';
import { HAS_VARIANTS, IS_WIDE, SLASH, VARIANT_WORDS } from './format.ts';
import * as format from './format.ts';
import type { Columns, SegmentCounts } from './layout.ts';
import { decodeGiven, encodeForm, encodeText, extensionOf, formOf, isAscii } from './name-text.ts';
import { sortNames } from './sort-names.ts';

const DOT = 0x2e;
const NO_TYPE = -1;

type NameCounts = Pick<SegmentCounts, 'names' | 'types' | 'wideNames' | 'variants' | 'textBytes'>;

/** A `variants` record whose offsets are still indices into `variantTexts`. */
type Variant = Uint32Array;

/** Names are known here by their index in `used`, until `write` gives them their places. */
export class NamePacker {
  private readonly forms: ByteStrings;
  private readonly flags: Uint32Array;
  private readonly types: Int32Array;
  private readonly extensions = new Interner();
  private readonly variants = new Map<number, Variant>();
  private readonly variantTexts = new ByteStrings();
  private lowered = new Uint8Array(256);

  constructor(
    private readonly given: ByteStrings,
    private readonly used: Uint32Array,
  ) {
    this.forms = new ByteStrings(used.length, given.byteLength);
    this.flags = new Uint32Array(used.length);
    this.types = new Int32Array(used.length);
    for (let name = 0; name < used.length; name++) {
      const start = given.starts[used[name]];
      const end = given.starts[used[name] + 1];
      if (isAscii(given.view, start, end)) this.addAscii(name, start, end);
      else this.addWide(name);
    }
  }

  /** `folderNames` are stored a second time, after the others. */
  measure(folderNames: Uint32Array): NameCounts {
    const { forms, variantTexts } = this;
    const counts = {
      names: forms.count,
      types: this.extensions.strings.count,
      wideNames: 0,
      variants: 0,
      // The root's empty name takes the one extra byte.
      textBytes: 1 + variantTexts.byteLength + variantTexts.count,
    };
    const count = (name: number): void => {
      counts.textBytes += forms.lengthOf(name) + 1;
      if (this.flags[name] & IS_WIDE) counts.wideNames++;
      if (this.flags[name] & HAS_VARIANTS) counts.variants++;
    };
    for (let name = 0; name < forms.count; name++) count(name);
    folderNames.forEach(count);
    return counts;
  }

  sort(): Uint32Array {
    return sortNames(this.forms, (name) => this.original(name));
  }

  /** `order` comes from `sort`; `folderNames` are in preorder, without the root. */
  write(columns: Columns, order: Uint32Array, folderNames: Uint32Array): void {
    const { text, nameStart } = columns;
    const textView = viewOf(text);
    let at = 0;
    const append = (strings: ByteStrings, index: number): void => {
      at = copyBytes(strings.view, strings.starts[index], strings.starts[index + 1], textView, at);
      text[at++] = SLASH;
    };
    const variantOffsets = new Uint32Array(this.variantTexts.count).map((_, index) => {
      const offset = at;
      append(this.variantTexts, index);
      return offset;
    });

    let place = 0;
    let wideNames = 0;
    let variants = 0;
    const appendName = (name: number): void => {
      const flags = this.flags[name];
      nameStart[place] = at | flags;
      append(this.forms, name);
      if (flags & IS_WIDE) columns.wideNames[wideNames++] = place;
      if (flags & HAS_VARIANTS) {
        const record = (this.variants.get(name) as Variant).map((word, field) =>
          field === format.VARIANT_LENGTH ? word : variantOffsets[word],
        );
        record[format.VARIANT_NAME] = place;
        columns.variants.set(record, VARIANT_WORDS * variants++);
      }
      place++;
    };
    order.forEach(appendName);
    nameStart[place++] = at;
    text[at++] = SLASH;
    folderNames.forEach(appendName);
    nameStart[place] = at;
    this.writeTypes(columns, order);
  }

  private writeTypes({ nameType, typeExample }: Columns, order: Uint32Array): void {
    const { strings } = this.extensions;
    const forms = new ByteStrings(strings.count);
    for (let type = 0; type < strings.count; type++) {
      forms.push(viewOf(encodeForm(decodeGiven(strings.at(type)))));
    }
    const places = invert(sortNames(forms, (type) => decodeGiven(strings.at(type))));
    for (let place = 0; place < order.length; place++) {
      const type = this.types[order[place]];
      nameType[place] = type === NO_TYPE ? strings.count : places[type];
      if (type !== NO_TYPE) typeExample[places[type]] = place;
    }
  }

  private original(name: number): string {
    return decodeGiven(this.given.at(this.used[name]));
  }

  private addAscii(name: number, start: number, end: number): void {
    const { bytes, view } = this.given;
    this.forms.push(view, start, end);
    let dot = end - 1;
    while (dot >= start && bytes[dot] !== DOT) dot--;
    const length = dot < start ? 0 : end - dot - 1;
    if (length > this.lowered.length) this.lowered = new Uint8Array(length);
    for (let i = 0; i < length; i++) {
      const byte = bytes[dot + 1 + i];
      this.lowered[i] = byte >= 0x41 && byte <= 0x5a ? byte | 0x20 : byte;
    }
    this.setType(name, this.lowered, length);
  }

  private addWide(name: number): void {
    const original = this.original(name);
    const forms = [0, 1, 2, 3].map((form) => formOf(original, form));
    this.forms.push(viewOf(encodeForm(forms[0])));
    const extension = encodeText(fold(extensionOf(forms[0])));
    this.setType(name, extension, extension.length);
    this.flags[name] = IS_WIDE;
    if (forms.every((form) => form === original)) return;

    const stored = new Map<string, number>();
    const store = (form: string): number => {
      let index = stored.get(form);
      if (index === undefined) {
        stored.set(form, (index = this.variantTexts.push(viewOf(encodeForm(form)))));
      }
      return index;
    };
    const variant = new Uint32Array(VARIANT_WORDS);
    for (const form of [1, 2, 3]) variant[format.VARIANT_FORMS + form] = store(forms[form]);
    variant[format.VARIANT_ORIGINAL] = store(original);
    variant[format.VARIANT_LENGTH] = [...original.normalize('NFC')].length;
    this.variants.set(name, variant);
    this.flags[name] |= HAS_VARIANTS;
  }

  private setType(name: number, extension: Uint8Array, length: number): void {
    this.types[name] = length === 0 ? NO_TYPE : this.extensions.intern(extension, 0, length);
  }
}

export function invert(permutation: Uint32Array): Uint32Array {
  const inverse = new Uint32Array(permutation.length);
  for (let i = 0; i < permutation.length; i++) inverse[permutation[i]] = i;
  return inverse;
}
