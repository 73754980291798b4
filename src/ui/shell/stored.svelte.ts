/** A small value in localStorage, kept alike in every tab. */
export class Stored<T> {
  #value: T;
  readonly #key: string;

  /** `read` turns whatever was stored, which may be anything, into a good value. */
  constructor(key: string, read: (stored: unknown) => T) {
    const load = (): T => {
      try {
        return read(JSON.parse(localStorage.getItem(key) ?? 'null'));
      } catch {
        return read(null);
      }
    };
    this.#key = key;
    this.#value = $state.raw(load());
    addEventListener('storage', (event) => {
      if (event.key === key || event.key === null) this.#value = load();
    });
  }

  get value(): T {
    return this.#value;
  }

  set value(value: T) {
    this.#value = value;
    try {
      localStorage.setItem(this.#key, JSON.stringify(value));
    } catch {
      // Storage is blocked or full: the value holds until the page is closed.
    }
  }
}
