import { isWithin } from './paths.ts';

/** Long enough for the browser to have begun watching a new folder. */
const SETTLE_MS = 150;

export function sleep(milliseconds: number): Promise<void> {
  return new Promise((resume) => setTimeout(resume, milliseconds));
}

/** Surveys folders one at a time, each until a survey finds nothing amiss. */
export class FollowUps {
  readonly #waiting = new Set<string>();
  #isActive = false;

  /** `survey` says whether it found a difference. The rest after it is a multiple of its cost. */
  constructor(
    private readonly survey: (folder: string) => Promise<boolean>,
    private readonly restPerCost: number,
    private readonly onError: (error: unknown) => void,
  ) {}

  add(folder: string): void {
    for (const other of this.#waiting) {
      if (isWithin(folder, other)) return;
      if (isWithin(other, folder)) this.#waiting.delete(other);
    }
    this.#waiting.add(folder);
    if (!this.#isActive) this.#work().catch(this.onError);
  }

  async #work(): Promise<void> {
    this.#isActive = true;
    while (this.#waiting.size > 0) {
      await sleep(SETTLE_MS);
      const start = performance.now();
      for (const folder of [...this.#waiting]) {
        if (this.#waiting.delete(folder) && (await this.survey(folder))) this.add(folder);
      }
      await sleep((performance.now() - start) * this.restPerCost);
    }
    this.#isActive = false;
  }
}
