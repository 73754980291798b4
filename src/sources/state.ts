// What the page is told about the sources. It words all of it itself, in the user's language.

export interface LibraryState {
  /** False until the stored sources have been listed, so that no first screen flashes by. */
  opened: boolean;
  /** True while anything is loading, indexing or saving. */
  busy: boolean;
  sources: SourceState[];
  failures: Failure[];
}

export interface SourceState {
  id: string;
  kind: 'folder' | 'list';
  name: string;
  entries: number;
  /** When the last complete crawl or import ended. */
  indexedAt: number | undefined;
  activity: Activity | undefined;
  /** A crawl or import was cancelled, so entries may be missing. */
  incomplete: boolean;
  /** The first few folders that could not be read, and how many there are. */
  unreadable: { paths: string[]; count: number };
}

export interface Activity {
  step: 'loading' | 'listing' | 'details' | 'importing' | 'indexing' | 'saving';
  /** Entries handled so far in this step. */
  entries: number;
  /** From 0 to 1, where the end is known. */
  fraction: number | undefined;
}

export interface Failure {
  id: number;
  /** The folder or file concerned. */
  subject: string;
  cause:
    | 'not-a-list'
    | 'not-utf8'
    | 'empty-list'
    | 'unreadable'
    | 'no-permission'
    | 'save-failed'
    | 'damaged'
    | 'newer-format'
    | 'unexpected';
  /** The line number, or the browser's own words. */
  detail: string;
}
