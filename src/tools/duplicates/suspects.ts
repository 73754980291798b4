// The files that a comparison has to read: those that the index cannot show to be unique.
import { FileOpener, type FileFacts, type OpenFailure } from '../../content/files.ts';
import { IS_FOLDER, IS_HIDDEN } from '../../index/format.ts';
import type { Index } from '../../index/index.ts';
import { UNKNOWN } from '../../index/layout.ts';
import { allOf } from '../../query/combine.ts';
import { Pace } from '../../runtime/pause.ts';
import type { Engines } from '../../search/engines.ts';
import { forEachFile, listFiles, type FileList } from '../../search/files.ts';
import type { Query } from '../../search/query.ts';
import { nameAt, type VolumeAddress } from '../../volumes/address.ts';
import { nameOf, rootPathOf } from '../../volumes/paths.ts';
import { censusOf } from './census.ts';
import type { CopyScope, Suspects } from './findings.ts';
import { Witnesses } from './witnesses.ts';

export interface Counts {
  /** All the files among the results. */
  files: number;
  /** Whether the index has any others. */
  hasOthers: boolean;
  /**
   * The sources in the scope that cannot be opened, with how many results each holds. Their sizes may
   * be old, and so prove nothing.
   */
  refused: Map<string, { reason: OpenFailure; count: number }>;
}

const ENTRIES_PER_LOOK = 4096;

/** Undefined if the query is stopped. */
export async function suspectsOf(
  engines: Engines,
  { tree, superseded }: Query,
  scope: CopyScope,
  addresses: Map<string, VolumeAddress | undefined>,
): Promise<(Counts & { suspects: Suspects; witnesses: Witnesses }) | undefined> {
  const opener = new FileOpener(async (source) => addresses.get(source));
  const refused: Counts['refused'] = new Map();
  const roots = new Map<string, string>();
  for (const [source, address] of addresses) {
    const reason = await opener.refusal(source);
    if (reason) refused.set(source, { reason, count: 0 });
    else if (address) roots.set(source, rootPathOf(nameAt(address)));
  }
  const mostOf = async (source: string): Promise<number> => (refused.has(source) ? 0 : Infinity);
  const lists = await listFiles(engines, tree, mostOf, superseded);
  if (!lists) return undefined;
  let files = 0;
  for (const { segment, count } of lists) {
    const refusal = refused.get(segment.source);
    if (refusal) refusal.count += count;
    files += count;
  }
  if (scope === 'among')
    for (const [source, { count }] of refused) if (!count) refused.delete(source);

  const { index } = engines;
  const everything = await listFiles(engines, allOf([]), async () => 0, superseded);
  if (!everything) return undefined;
  const hasOthers = everything.reduce((sum, { count }) => sum + count, 0) > files;
  const witnesses = new Witnesses(index);
  const results =
    scope === 'among'
      ? await ofSharedSizes(lists, witnesses)
      : await factsOf(hasOthers ? lists : [], witnesses);
  const { others, outOfReach } =
    scope === 'elsewhere' && results.length > 0
      ? await lookAlikes(index, results, lists, refused, witnesses)
      : { others: [], outOfReach: [] };
  const census = await censusOf(index, results.concat(others), lists, roots);
  const suspects = { results, others, outOfReach, census };
  return { suspects, witnesses, files, hasOthers, refused };
}

async function factsOf(
  lists: FileList[],
  witnesses: Witnesses,
  isWanted: (size: number) => boolean = () => true,
): Promise<FileFacts[]> {
  const facts: FileFacts[] = [];
  await forEachFile(lists, (segment, entry) => {
    if (isWanted(segment.detail('size', entry))) facts.push(witnesses.note(segment, entry));
  });
  return facts;
}

async function ofSharedSizes(lists: FileList[], witnesses: Witnesses): Promise<FileFacts[]> {
  const filesBySize = new Map<number, number>();
  await forEachFile(lists, (segment, entry) => {
    const size = segment.detail('size', entry);
    filesBySize.set(size, (filesBySize.get(size) ?? 0) + 1);
  });
  // A file of unknown size could be the equal of any other.
  const least = filesBySize.has(UNKNOWN) ? 1 : 2;
  return factsOf(lists, witnesses, (size) => (filesBySize.get(size) ?? 0) >= least);
}

/** The other files of the index that have a result's size, or none that is known. */
async function lookAlikes(
  index: Index,
  results: FileFacts[],
  lists: FileList[],
  refused: Counts['refused'],
  witnesses: Witnesses,
): Promise<Pick<Suspects, 'others' | 'outOfReach'>> {
  const sizes = new Set(results.map(({ size }) => size)).add(UNKNOWN);
  const names = new Set(results.map(({ path }) => nameOf(path)));
  const others: FileFacts[] = [];
  const outOfReach = new Map<string, FileFacts>();
  const pace = new Pace();
  for (const segment of index.segments) {
    const isResult = new Uint8Array(segment.layout.entries);
    for (const entry of lists.find((list) => list.segment === segment)?.entries ?? []) {
      isResult[entry] = 1;
    }
    const isRefused = refused.has(segment.source);
    for (let entry = 0; entry < isResult.length; entry++) {
      if (entry % ENTRIES_PER_LOOK === 0 && pace.isDue) await pace.pause();
      if (segment.has(entry, IS_FOLDER | IS_HIDDEN)) continue;
      const size = segment.detail('size', entry);
      if (isResult[entry] || !sizes.has(size)) continue;
      if (isRefused) {
        const name = segment.entryName(entry);
        const key = names.has(name) ? `${size}/${name}` : `${size}`;
        if (!outOfReach.has(key)) outOfReach.set(key, segment.factsOf(entry));
      } else others.push(witnesses.note(segment, entry));
    }
  }
  return { others, outOfReach: [...outOfReach.values()] };
}
