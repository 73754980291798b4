// One thread of the text scanner's pool. It is on every query's path, so it speaks plain messages.
import type { ThreadMessage, ThreadReply } from '../content/scan/cpu-scanner.ts';
import { CpuWorker } from '../content/scan/cpu-task.ts';
import { TextKernels } from '../content/scan/kernels.ts';
import { touch } from '../content/scan/touch.ts';
import { regexLibrary } from '../query/regex.ts';
import { holdLifeline } from './lifeline.ts';

let kernels: TextKernels;

holdLifeline();

self.onmessage = async ({ data }: MessageEvent<ThreadMessage>): Promise<void> => {
  if ('lane' in data) return touch(kernels.setup.memory, data);
  let reply: ThreadReply;
  try {
    if ('module' in data) {
      kernels = new TextKernels(data);
    } else {
      if (data.patterns.some(({ isPlain }) => !isPlain)) await regexLibrary.load();
      new CpuWorker(kernels, data).work();
    }
  } catch (error) {
    reply = String(error);
  }
  self.postMessage(reply);
};
