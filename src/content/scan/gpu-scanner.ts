// Counts matching lines on the GPU, which keeps copies of the blocks: one submit and one read-back.
import type { Heap } from '../../engine/cpu/heap.ts';
import { Gpu, GrowingBuffer, type Binding, type Kernel } from '../../engine/gpu/gpu.ts';
import { Recording, Submitter } from '../../engine/gpu/submission.ts';
import { pause } from '../../engine/pause.ts';
import clearSource from '../../shaders/content-clear.wgsl?raw';
import joinSource from '../../shaders/content-join.wgsl?raw';
import scanSource from '../../shaders/content-scan.wgsl?raw';
import type { Block } from '../text/store.ts';
import * as format from './format.ts';
import type { BlockRange, ScanList } from './scan-list.ts';

interface Resident {
  text: GPUBuffer;
  places: GrowingBuffer;
  /** How much of the block has been sent, and how much of that `places` covers. */
  sentBytes: number;
  placedBytes: number;
}

type Kernels = Record<'clear' | 'scan' | 'join', Kernel>;

const UPLOAD_STEP_BYTES = 2 ** 21;
const CLEARING_WORKGROUPS = 64;

export class GpuScanner {
  private readonly residents = new Map<Block, Resident>();
  private readonly submitter: Submitter;
  private readonly patterns: GrowingBuffer;
  private readonly counters: GrowingBuffer;
  private readonly summaries: GrowingBuffer;

  static async open(adapter: GPUAdapter, heap: Heap, blockBytes: number): Promise<GpuScanner> {
    const gpu = await Gpu.open(adapter);
    const constants = Object.entries(format)
      .filter(([, value]) => value >= 0)
      .map(([name, value]) => `const ${name} = ${value}u;`);
    const compile = (label: string, source: string, ...groups: Binding[][]): Promise<Kernel> =>
      gpu.compile(label, [...constants, source].join('\n'), groups);
    try {
      const [clear, scan, join] = await Promise.all([
        compile('contentClear', clearSource, ['write']),
        compile('contentScan', scanSource, ['read', 'read'], ['read', 'write', 'write']),
        compile('contentJoin', joinSource, ['write', 'read']),
      ]);
      return new GpuScanner(gpu, { clear, scan, join }, heap, blockBytes);
    } catch (error) {
      gpu.close();
      // A shader's own error says more than that of the pipeline made from it.
      throw new Error(gpu.failure, { cause: error });
    }
  }

  private constructor(
    readonly gpu: Gpu,
    private readonly kernels: Kernels,
    private readonly heap: Heap,
    private readonly blockBytes: number,
  ) {
    this.submitter = new Submitter(gpu);
    this.patterns = new GrowingBuffer(gpu, 'patterns');
    this.counters = new GrowingBuffer(gpu, 'counters');
    this.summaries = new GrowingBuffer(gpu, 'summaries');
  }

  get residentBlocks(): number {
    return this.residents.size;
  }

  holds({ ranges }: ScanList): boolean {
    return ranges.every(({ block, to }) => (this.residents.get(block)?.placedBytes ?? 0) >= to);
  }

  /** Sends what is missing, and drops other blocks to stay within `mostBlocks`. */
  async load({ ranges }: ScanList, mostBlocks: number, signal: AbortSignal): Promise<void> {
    const wanted = new Set(ranges.map(({ block }) => block));
    const others = [...this.residents.keys()].filter((block) => !wanted.has(block));
    others.sort((a, b) => b.lastUsed - a.lastUsed);
    for (const block of others.slice(mostBlocks - wanted.size)) this.unload(block);
    for (const range of ranges) await this.send(range, signal);
  }

  unload(block: Block): void {
    const resident = this.residents.get(block);
    if (!resident) return;
    this.gpu.destroy(resident.text);
    resident.places.release();
    this.residents.delete(block);
  }

  /** For each pattern, a count for each piece of a list that it `holds`. One scan at a time. */
  async scan(list: ScanList, patterns: Uint32Array[]): Promise<Uint32Array[]> {
    const { kernels } = this;
    const words = patterns.length * list.counters;
    const tiles = list.ranges.reduce((sum, range) => sum + tilesOf(range).count, 0);
    const counters = this.counters.reserve(4 * words);
    const summaries = this.summaries.reserve(4 * tiles);
    const needles = this.patterns.hold(Uint32Array.from(patterns.flatMap((each) => [...each])));

    const recording = new Recording();
    recording.dispatch(kernels.clear, [words], [[counters]], [CLEARING_WORKGROUPS]);
    let patternAt = 0;
    for (const [index, pattern] of patterns.entries()) {
      let firstSummary = 0;
      for (const range of list.ranges) {
        const { text, places } = this.residents.get(range.block) as Resident;
        const { first, count } = tilesOf(range);
        // Twin of `Scan` in content-scan.wgsl.
        const parameters = [
          patternAt,
          first,
          firstSummary,
          index * list.counters + range.firstCounter,
          this.tilesPerBlock + 1,
          range.to / format.SPAN_BYTES,
        ];
        const groups = [
          [text, places.reserve(0)],
          [needles, counters, summaries],
        ];
        recording.dispatch(kernels.scan, parameters, groups, [count]);
        firstSummary += count;
      }
      const workgroups = Math.ceil(tiles / format.TILE_SPANS);
      recording.dispatch(kernels.join, [tiles], [[counters, summaries]], [workgroups]);
      patternAt += pattern.length;
    }
    const all = await this.submitter.submit(recording, counters, words);
    return patterns.map((_, index) => gather(all.subarray(index * list.counters), list.counterOf));
  }

  private get tilesPerBlock(): number {
    return this.blockBytes / format.TILE_BYTES;
  }

  private async send({ block, to }: BlockRange, signal: AbortSignal): Promise<void> {
    if (block.isFreed || signal.aborted) return;
    const { gpu } = this;
    let resident = this.residents.get(block);
    if (!resident) {
      const text = gpu.createBuffer('text', this.blockBytes);
      resident = { text, places: new GrowingBuffer(gpu, 'places'), sentBytes: 0, placedBytes: 0 };
      this.residents.set(block, resident);
    }
    if (resident.placedBytes >= to) return;
    while (resident.sentBytes < to) {
      const from = resident.sentBytes;
      resident.sentBytes = Math.min(to, from + UPLOAD_STEP_BYTES);
      const bytes = this.heap.bytes(block.address + from, resident.sentBytes - from);
      gpu.device.queue.writeBuffer(resident.text, from, bytes as Uint8Array<ArrayBuffer>);
      await pause();
      if (signal.aborted || this.residents.get(block) !== resident) return;
    }
    resident.places.hold(this.placesOf(block));
    resident.placedBytes = resident.sentBytes;
    // Keeps the browser from holding a second copy of everything on its way.
    await gpu.device.queue.onSubmittedWorkDone();
  }

  private placesOf({ pieceStarts }: Block): Uint32Array<ArrayBuffer> {
    const places = new Uint32Array(this.tilesPerBlock + 1 + pieceStarts.length);
    for (let tile = 0, piece = 0; tile <= this.tilesPerBlock; tile++) {
      while (piece + 1 < pieceStarts.length && pieceStarts[piece + 1] <= tile * format.TILE_SPANS) {
        piece++;
      }
      places[tile] = piece;
    }
    places.set(pieceStarts, this.tilesPerBlock + 1);
    return places;
  }
}

function tilesOf({ from, to }: BlockRange): { first: number; count: number } {
  const first = Math.floor(from / format.TILE_BYTES);
  return { first, count: Math.ceil(to / format.TILE_BYTES) - first };
}

function gather(words: Uint32Array, places: Uint32Array): Uint32Array {
  const gathered = new Uint32Array(places.length);
  for (let index = 0; index < places.length; index++) gathered[index] = words[places[index]];
  return gathered;
}
