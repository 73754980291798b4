// Walks the disk beside the tree, and tells the refresher where the two differ.
import { drain } from '../folder/drain.ts';
import type { Disk, Listing } from './disk.ts';
import type { Facts } from './layer.ts';
import type { LiveTree } from './live-tree.ts';
import type { Refresher } from './refresher.ts';

/** Few, since the browser serves this, reported changes and the user's own reading in turn. */
const FOLDERS_IN_FLIGHT = 8;
const FILES_IN_FLIGHT = 4;

export interface SurveyPlan {
  folder: string;
  /** Whether sizes and dates are compared too, which takes about three times as long. */
  details: boolean;
  /** Until it has seen this many folders, it also enters those that are not in the tree. */
  countUpTo?: number;
}

export interface SurveyResult {
  folders: number;
  namesDiffer: boolean;
}

export class Surveyor {
  constructor(
    private readonly tree: LiveTree,
    private readonly disk: Disk,
    private readonly refresher: Refresher,
  ) {}

  /** Level by level, since what has moved is most often near where it was. */
  async survey({ folder: top, details, countUpTo = 0 }: SurveyPlan): Promise<SurveyResult> {
    const result: SurveyResult = { folders: 1, namesDiffer: false };
    const folders = [top];
    let next = 0;
    const visit = async (folder: string): Promise<void> => {
      const listing = await this.disk.list(folder);
      if (!listing) return this.refresher.check(folder);
      const facts = this.tree.at(folder);
      const known = this.tree.children(folder);
      for (const [name, kind] of listing.kinds) {
        if (kind === 'file') continue;
        const isCounting = result.folders++ < countUpTo;
        if (isCounting || known.get(name)?.isFolder) folders.push(`${folder}/${name}`);
      }
      if (!facts?.isFolder) return;
      if (facts.isEmpty !== listing.isEmpty || !this.#hasSameNames(folder, listing, known)) {
        result.namesDiffer = true;
        this.refresher.checkLater(folder, [], true);
      }
      if (details) await this.#compareFiles(folder, listing, known);
    };
    await drain(
      () => (next < folders.length ? folders[next++] : undefined),
      visit,
      FOLDERS_IN_FLIGHT,
    );
    return result;
  }

  #hasSameNames(folder: string, { kinds }: Listing, known: Map<string, Facts>): boolean {
    const wanted = [...kinds].filter(
      ([name, kind]) => !this.disk.isExcluded(`${folder}/${name}`, kind),
    );
    return (
      wanted.length === known.size &&
      wanted.every(([name, kind]) => known.get(name)?.isFolder === (kind === 'directory'))
    );
  }

  #compareFiles(folder: string, listing: Listing, known: Map<string, Facts>): Promise<void> {
    const files = known.entries().filter(([, { isFolder }]) => !isFolder);
    const compare = async ([name, old]: [string, Facts]): Promise<void> => {
      const now = await this.disk.fileFacts(`${folder}/${name}`, listing.files.get(name));
      if (now && (now.size !== old.size || now.modified !== old.modified)) {
        this.refresher.checkLater(folder, [name], false);
      }
    };
    return drain(() => files.next().value, compare, FILES_IN_FLIGHT);
  }
}
