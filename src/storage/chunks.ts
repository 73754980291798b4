const CHUNK_BYTES = 4 * 1024 * 1024;
const READS_IN_FLIGHT = 3;

function nextTask(): Promise<void> {
  // A timer would be clamped to 4 ms, and `scheduler.yield` goes ahead of waiting messages.
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(undefined);
  });
}

/**
 * A Blob's bytes in order. Later chunks are read while the caller works on this one, and waiting
 * messages are handled between any two.
 */
export async function* blobChunks(
  blob: Blob,
  chunkBytes = CHUNK_BYTES,
): AsyncGenerator<Uint8Array<ArrayBuffer>> {
  const reads: Promise<ArrayBuffer>[] = [];
  let requested = 0;
  for (;;) {
    for (; requested < blob.size && reads.length < READS_IN_FLIGHT; requested += chunkBytes) {
      const read = blob.slice(requested, requested + chunkBytes).arrayBuffer();
      // It may fail before its turn comes, or after the caller has stopped.
      read.catch(() => undefined);
      reads.push(read);
    }
    const oldest = reads.shift();
    if (!oldest) return;
    yield new Uint8Array(await oldest);
    await nextTask();
  }
}

/** The same for bytes already in memory. */
export async function* bufferChunks(bytes: Uint8Array): AsyncGenerator<Uint8Array> {
  for (let start = 0; start < bytes.length; start += CHUNK_BYTES) {
    if (start > 0) await nextTask();
    yield bytes.subarray(start, start + CHUNK_BYTES);
  }
}
