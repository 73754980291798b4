// The files that a comparison's findings rest on. A backup that has since been deleted or edited
// must not go on being shown as a copy.
import type { FileFacts, FilePlace } from '../../content/files.ts';
import { IS_HIDDEN } from '../../index/format.ts';
import type { Index } from '../../index/index.ts';
import { UNKNOWN } from '../../index/layout.ts';
import { entriesAt } from '../../index/lookup.ts';
import type { Segment } from '../../index/segment.ts';
import { loadingAsNeeded } from '../../runtime/on-demand.ts';
import { Pace } from '../../runtime/pause.ts';
import type { LiveSearch } from '../../search/live-search.ts';
import { placeKey } from './findings.ts';

/** With where the index last had it, which spares looking up nearly every path. */
interface Witness {
  facts: FileFacts;
  segment: Segment;
  entry: number;
}

const FILES_PER_LOOK = 64;

export class Witnesses {
  #all: Witness[] = [];

  constructor(private readonly index: Index) {}

  note(segment: Segment, entry: number): FileFacts {
    const facts = segment.factsOf(entry);
    this.#all.push({ facts, segment, entry });
    return facts;
  }

  keepOnly(files: FilePlace[]): void {
    const keys = new Set(files.map(placeKey));
    this.#all = this.#all.filter(({ facts }) => keys.has(placeKey(facts)));
  }

  async haveChanged(live: LiveSearch): Promise<boolean> {
    const pace = new Pace();
    for (const [at, witness] of this.#all.entries()) {
      if (at % FILES_PER_LOOK === 0 && pace.isDue) await pace.pause();
      if (this.#isInPlace(witness) || (await loadingAsNeeded(() => this.#findAgain(witness)))) {
        continue;
      }
      // Halfway through a change, a file that stays as it was can be missing too.
      if (!(await live.lend(async () => this.#findAgain(witness)))) return true;
    }
    return false;
  }

  #isInPlace({ segment, entry }: Witness): boolean {
    return this.index.holds(segment) && !segment.has(entry, IS_HIDDEN);
  }

  #findAgain(witness: Witness): boolean {
    const { facts } = witness;
    for (const segment of this.index.segmentsOf(facts.source)) {
      for (const entry of entriesAt(segment, facts.path, 'exact')) {
        const isSame = (['size', 'modified'] as const).every(
          (detail) => facts[detail] === UNKNOWN || facts[detail] === segment.detail(detail, entry),
        );
        if (!isSame) continue;
        Object.assign(witness, { segment, entry });
        return true;
      }
    }
    return false;
  }
}
