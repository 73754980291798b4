// From a path in the index to the file on disk.
import { noteDroppedHandle } from '../sources/garbage.ts';

export interface FilePlace {
  source: string;
  path: string;
}

/** UNKNOWN where the index does not have them. */
export interface Stamp {
  size: number;
  modified: number;
}

export type FileFacts = FilePlace & Stamp;

/** What a source's files are opened through. A list has none. */
export type FileSource = FileSystemDirectoryHandle;

export type OpenFailure = 'unreadable' | 'no-permission' | 'from-list';

const MOST_OPEN_FOLDERS = 512;

export function stampOf(file: File): Stamp {
  return { size: file.size, modified: file.lastModified };
}

export function sameStamp(a: Stamp, b: Stamp | undefined): boolean {
  return a.size === b?.size && a.modified === b.modified;
}

/** Rethrows what is no fault of the file. A bad name or bad gzip data is a TypeError. */
export function failureOf(error: unknown): OpenFailure {
  if (!(error instanceof DOMException || error instanceof TypeError)) throw error;
  return error.name === 'NotAllowedError' ? 'no-permission' : 'unreadable';
}

export class FileOpener {
  private readonly folders = new Map<string, Promise<FileSystemDirectoryHandle>>();

  constructor(private readonly sourceOf: (source: string) => Promise<FileSource | undefined>) {}

  /** Why no file of the source can be opened, if that is so. */
  async refusal(source: string): Promise<OpenFailure | undefined> {
    const root = await this.sourceOf(source);
    if (!root) return 'from-list';
    return (await root.queryPermission()) === 'granted' ? undefined : 'no-permission';
  }

  async open({ source, path }: FilePlace): Promise<File> {
    const slash = path.lastIndexOf('/');
    const folder = await this.folder(source, path.slice(0, slash));
    noteDroppedHandle();
    return (await folder.getFileHandle(path.slice(slash + 1))).getFile();
  }

  /** A source may have been given a new handle, and a missing folder may be back. */
  forgetFolders(): void {
    this.folders.clear();
  }

  private folder(source: string, path: string): Promise<FileSystemDirectoryHandle> {
    const key = `${source}/${path}`;
    let folder = this.folders.get(key);
    if (!folder) {
      if (this.folders.size > MOST_OPEN_FOLDERS) this.folders.clear();
      this.folders.set(key, (folder = this.openFolder(source, path)));
    }
    return folder;
  }

  private async openFolder(source: string, path: string): Promise<FileSystemDirectoryHandle> {
    noteDroppedHandle();
    const slash = path.lastIndexOf('/');
    if (slash >= 0) {
      const parent = await this.folder(source, path.slice(0, slash));
      return parent.getDirectoryHandle(path.slice(slash + 1));
    }
    const root = await this.sourceOf(source);
    if (!root) throw new DOMException('The source has no files.', 'NotFoundError');
    return root;
  }
}
