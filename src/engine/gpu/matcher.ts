// Records the matching of one query: the sieve, names, folders for terms along paths, and entries.
import type { SegmentLayout } from '../../index/layout.ts';
import type { QueryNode } from '../../query/tree.ts';
import { characterTables } from '../../text/characters.ts';
import { bind } from '../plan/bind.ts';
import { all, conjuncts } from '../plan/condition.ts';
import { MAX_STATE_WORDS } from '../plan/format.ts';
import { PlanWriter, folderRounds, type FolderRound, type Plan } from '../plan/plan-writer.ts';
import type { GpuSegment } from './gpu-segment.ts';
import { GrowingBuffer, type Gpu } from './gpu.ts';
import { buildMatchKernels, type MatchKernels } from './kernels.ts';
import { WORKGROUP_SIZE } from './sizes.ts';
import type { Recording } from './submission.ts';

/** Kernels are compiled for these state sizes: the first ahead, the others when first needed. */
const STATE_SIZES = [1, 16, MAX_STATE_WORDS];

interface SegmentWork {
  resident: GpuSegment;
  nameProgram: number;
  entryProgram: number;
  sieve: number | undefined;
  rounds: FolderRound[];
}

export class Matcher {
  private readonly kernels = new Map<number, Promise<MatchKernels>>();
  private readonly characters: GPUBuffer;
  private readonly readingsAt: number;
  private readonly plan: GrowingBuffer;
  private readonly scratch: GrowingBuffer;

  constructor(
    private readonly gpu: Gpu,
    private readonly folderScratchWords: number,
  ) {
    const { characters, readings } = characterTables();
    this.readingsAt = characters.length / 2;
    const words = new Uint32Array(this.readingsAt + readings.length);
    new Uint16Array(words.buffer).set(characters);
    words.set(readings, this.readingsAt);
    this.characters = gpu.createFilled('characters', words);
    this.plan = new GrowingBuffer(gpu, 'plan');
    this.scratch = new GrowingBuffer(gpu, 'scratch');
  }

  kernelsFor(stateWords: number): Promise<MatchKernels> {
    const size = STATE_SIZES.find((each) => each >= stateWords) ?? stateWords;
    let kernels = this.kernels.get(size);
    if (!kernels) this.kernels.set(size, (kernels = buildMatchKernels(this.gpu, size)));
    return kernels;
  }

  /** Makes room ahead for a plain query and one path term. */
  prepareFor({ segment: { layout } }: GpuSegment): void {
    this.scratch.reserve(4 * (marksOf(layout) + layout.folders));
  }

  releaseScratch(): void {
    this.scratch.release();
  }

  async record(
    recording: Recording,
    residents: GpuSegment[],
    tree: QueryNode,
    ranks: boolean,
  ): Promise<void> {
    const writer = new PlanWriter();
    const programs = residents.map((resident) => {
      const conditions = conjuncts(bind(tree, resident.segment, writer, ranks));
      const nameProgram = writer.program(all(conditions.filter(({ byName }) => byName)));
      const entryProgram = writer.program(all(conditions.filter(({ byName }) => !byName)));
      return { resident, nameProgram, entryProgram };
    });
    const sieve = writer.sieve();
    const plan = writer.finish();
    if (plan.regexes.length > 0) throw new Error('Regular expressions run on the CPU engine.');
    const kernels = await this.kernelsFor(plan.widestTerm);

    const works = programs.map((program) => ({
      ...program,
      sieve,
      rounds: folderRounds(plan, program.resident.segment.layout.folders, this.folderScratchWords),
    }));
    const scratchWords = works.map(
      ({ resident, rounds }) =>
        marksOf(resident.segment.layout) + rounds[0].count * plan.folderWords,
    );
    const scratch = this.scratch.reserve(4 * Math.max(0, ...scratchWords));
    const buffers = [this.plan.hold(plan.words), this.characters, scratch];
    for (const work of works) this.recordMatch(recording, kernels, plan, buffers, work);
  }

  private recordMatch(
    recording: Recording,
    kernels: MatchKernels,
    plan: Plan,
    buffers: GPUBuffer[],
    { resident, nameProgram, entryProgram, sieve, rounds }: SegmentWork,
  ): void {
    const { layout } = resident.segment;
    const groups = [resident.columns, [...buffers, resident.matches]];
    // Twin of `Query` in query.wgsl.
    const query = (program: number, round: FolderRound): number[] => [
      program,
      sieve ?? 0,
      plan.folderTerms.at,
      plan.folderWords,
      marksOf(layout),
      round.first,
      round.count,
      this.readingsAt,
    ];
    const workgroups = (threads: number): number => Math.ceil(threads / WORKGROUP_SIZE);
    resident.clearMatches(recording);
    resident.hasTallies = rounds.length === 1;
    const ofNames = query(nameProgram, rounds[0]);
    if (sieve !== undefined) {
      const sifted = plan.folderTerms.count > 0 ? marksOf(layout) : layout.names;
      recording.dispatch(kernels.sieve, ofNames, groups, [workgroups(sifted)]);
    }
    recording.dispatch(kernels.names, ofNames, groups, [workgroups(layout.names)]);
    for (const round of rounds) {
      const parameters = query(entryProgram, round);
      const terms = plan.folderTerms.count;
      if (terms > 0) {
        recording.dispatch(kernels.folders, parameters, groups, [workgroups(round.count), terms]);
      }
      recording.dispatch(kernels.entries, parameters, groups, [resident.tiles]);
    }
  }
}

/** A folder's name is repeated after the distinct names, and has a mark of its own. */
function marksOf({ names, folders }: SegmentLayout): number {
  return names + folders;
}
