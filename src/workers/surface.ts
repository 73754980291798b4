// All that the page knows of the index worker.
import type { RowWindow } from '../engine/window.ts';
import type { SearchRequest } from '../search/answer.ts';
import type { EngineReport } from '../engine/engine.ts';
import type { GpuSettings } from '../runtime/gpu/lease.ts';
import type { RankingPreferences } from '../index/ranking.ts';
import type { Added, Decision, ListAnswers, VolumeAddress } from '../sources/state.ts';
import type { BrowsingSurface } from './browsing.ts';
import type { NumberedListener } from './event-line.ts';
import type { SpaceSurface } from './space-surface.ts';
import type { TextSurface } from './content-surface.ts';

export { MAX_WINDOW_ROWS, SORTS, type RowWindow, type Sort } from '../engine/window.ts';
export type { EngineChoice, EngineKind } from '../runtime/engine-chooser.ts';
export type * from '../search/answer.ts';
export type { Span } from '../text/span.ts';
export type { EngineReport } from '../engine/engine.ts';
export type { GpuSettings };
export { EventReceiver, type IndexEvent } from './event-line.ts';
export { DEFAULT_CLUTTER, type RankingPreferences } from '../index/ranking.ts';
export type * from '../sources/state.ts';
export type * from './browsing.ts';
export type * from './space-surface.ts';
export type * from '../search/content-answer.ts';
export type * from './content-surface.ts';
export type * from '../content/text-surface.ts';

export interface IndexSurface extends BrowsingSurface, SpaceSurface, TextSurface {
  /** Registers an `EventReceiver`'s listener and buffer, once, and opens the stored index. */
  connect(listener: NumberedListener, buffer: SharedArrayBuffer | undefined): Promise<void>;

  /** Replaces the current search. It is answered again whenever the index changes. */
  search(request: SearchRequest): void;
  /** Moves the current search's window without matching again. Its answer carries `id`. */
  moveWindow(id: number, window: RowWindow): void;

  // A call that resolves to a question has changed nothing, and is made again with the decision.

  /**
   * Adding a folder that is already a source renews its permission and rescans it. The snapshot
   * with `snapshotChannel` is of the same folder, and turns into it.
   */
  addVolume(volume: VolumeAddress, decision: Decision, snapshotChannel?: string): Promise<Added>;
  addList(file: File, answers: ListAnswers | undefined, decision: Decision): Promise<Added>;
  /** `mayRead` is false where the folder or snapshot is out of reach for now. */
  setExclusions(id: string, rules: string, mayRead: boolean, decision: Decision): Promise<Added>;
  rescanSource(id: string, decision: Decision): Promise<Added>;

  renameSource(id: string, label: string): Promise<void>;
  /** Stops a crawl or import. */
  cancelSource(id: string): Promise<void>;
  removeSource(id: string): Promise<void>;
  /** For asking permission and opening files, which only the page may do. */
  volumeAddress(id: string): Promise<VolumeAddress | undefined>;
  /** The page has found that this file no longer exists. */
  noteGone(source: string, path: string): Promise<void>;
  dismissFailure(id: number): void;

  ranking(): Promise<RankingPreferences>;
  /** Writes only the fields given. */
  setRanking(changes: Partial<RankingPreferences>): Promise<void>;
  noteOpened(path: string): Promise<void>;

  engineReports(): Promise<EngineReport[]>;
  configureGpu(settings: GpuSettings): void;
}
