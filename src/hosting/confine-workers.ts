/**
 * A worker takes its Content-Security-Policy from its script's headers, so on a host that sets
 * none it would have no policy. One started from a Blob inherits its creator's instead. After this
 * call every worker starts that way, and so do theirs.
 *
 * The function's own text goes into each Blob, so it may refer to nothing outside itself.
 */
export function confineWorkers(): void {
  globalThis.Worker = class extends Worker {
    constructor(script: string | URL, options?: WorkerOptions) {
      const source = `import ${JSON.stringify(script)}; (${confineWorkers})();`;
      const url = URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
      super(url, options);
      URL.revokeObjectURL(url);
    }
  };
}
