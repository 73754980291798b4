// FileSystemObserver, which TypeScript's library does not describe yet.

export interface ChangeRecord {
  type: 'appeared' | 'disappeared' | 'modified' | 'moved' | 'unknown' | 'errored';
  changedHandle: FileSystemHandle | null;
  relativePathComponents: readonly string[];
  relativePathMovedFrom: readonly string[] | null;
}

declare class FileSystemObserver {
  constructor(onRecords: (records: ChangeRecord[]) => void);
  observe(handle: FileSystemDirectoryHandle, options: { recursive: boolean }): Promise<void>;
}

/** The observer is held for the life of the worker. */
const observers: FileSystemObserver[] = [];

/** False if this browser, or the folder's file system, reports no changes. */
export async function observe(
  handle: FileSystemDirectoryHandle,
  onRecord: (record: ChangeRecord) => void,
): Promise<boolean> {
  if (!('FileSystemObserver' in globalThis)) return false;
  const observer = new FileSystemObserver((records) => records.forEach(onRecord));
  observers.push(observer);
  return observer.observe(handle, { recursive: true }).then(
    () => true,
    () => false,
  );
}
