// Opens the GPU engine when it is first wanted, keeps its caches equal to the CPU engine's in the
// background, and starts afresh some time after a failure.
import type { Engine, EngineReport } from './engine.ts';
import type { GpuEngine } from './gpu/gpu-engine.ts';
import { adapterName, findAdapter } from './gpu/gpu.ts';

const FIRST_RETRY_MS = 2000;

export class GpuKeeper {
  /** Loaded or not. */
  engine: GpuEngine | undefined;
  private adapter: Promise<GPUAdapter | null> | undefined;
  private syncing: Promise<void> | undefined;
  private isStale = true;
  private failures = 0;
  private retryAt = 0;

  constructor(private readonly truth: Engine) {}

  /** The engine, if it holds the whole index right now. */
  get ready(): GpuEngine | undefined {
    if (this.engine?.gpu.failure !== undefined) this.noteFailure(this.engine.gpu.failure);
    return this.isStale || this.syncing ? undefined : this.engine;
  }

  async hasAdapter(kind: 'any' | 'hardware'): Promise<boolean> {
    const adapter = await this.findAdapter();
    return adapter !== null && (kind === 'any' || !adapter.info.isFallbackAdapter);
  }

  /** To be called when the index has changed, while no query runs. */
  invalidate(): void {
    this.isStale = true;
  }

  /** Resolves once the engine is ready, or to undefined if it cannot be for now. */
  async load(): Promise<GpuEngine | undefined> {
    if (!this.ready && performance.now() >= this.retryAt) {
      await (this.syncing ??= this.sync().finally(() => (this.syncing = undefined)));
    }
    return this.ready;
  }

  noteFailure(cause: unknown): void {
    console.warn('The GPU failed, and the CPU answers instead.', cause);
    this.engine?.release();
    this.engine = undefined;
    // An adapter gives one device only.
    this.adapter = undefined;
    this.isStale = true;
    this.retryAt = performance.now() + FIRST_RETRY_MS * 2 ** this.failures++;
  }

  async report(): Promise<EngineReport> {
    if (this.engine) return this.engine.report();
    const adapter = await this.findAdapter();
    return {
      kind: 'gpu',
      available: adapter !== null,
      device: adapter ? adapterName(adapter) : '',
      software: adapter?.info.isFallbackAdapter ?? false,
      memoryBytes: 0,
      caches: [],
    };
  }

  private findAdapter(): Promise<GPUAdapter | null> {
    return (this.adapter ??= findAdapter());
  }

  private async sync(): Promise<void> {
    try {
      const adapter = await this.findAdapter();
      if (!adapter) return;
      const { GpuEngine } = await import('./gpu/gpu-engine.ts');
      const engine = (this.engine ??= await GpuEngine.create(adapter));
      while (this.isStale && this.engine === engine) {
        this.isStale = false;
        await this.copyCaches(engine);
      }
    } catch (error) {
      this.noteFailure(error);
    }
  }

  private async copyCaches(engine: GpuEngine): Promise<void> {
    const keys = this.truth.cacheKeys();
    for (const key of engine.cacheKeys()) if (!keys.includes(key)) engine.clearCache(key);
    for (const key of keys) await engine.createCache(key, this.truth.lookUpCache(key) ?? []);
  }
}
