import { Workbox } from 'workbox-window';

const CHECK_EVERY_MS = 60 * 60 * 1000;

/** Installs the service worker, and follows the versions that come after this page's. */
export class Updates {
  /** `replaced`: some tab has accepted a new version, and this page's files are gone. */
  state: 'current' | 'offered' | 'replaced' = $state('current');
  readonly #workbox = new Workbox('./service-worker.js');

  async start(): Promise<void> {
    const { serviceWorker } = navigator;
    const registration = await this.#workbox.register({ immediate: true });
    if (!registration) return;

    // Workbox stops reporting after the first version that it did not install itself, and a page
    // that is open for days may see several.
    let ownVersion = serviceWorker.controller ?? registration.active;
    const review = (): void => {
      ownVersion ??= registration.active;
      if (registration.active && registration.active !== ownVersion) this.state = 'replaced';
      else if (registration.active && registration.waiting) this.state = 'offered';
    };
    const follow = (): void => {
      for (const version of [registration.installing, registration.waiting]) {
        version?.addEventListener('statechange', review);
      }
    };
    registration.addEventListener('updatefound', follow);
    serviceWorker.addEventListener('controllerchange', review);
    follow();
    review();

    // It fails while offline, and the next check makes up for that.
    setInterval(() => this.#workbox.update().catch(() => {}), CHECK_EVERY_MS);
  }

  accept(): void {
    this.#workbox.messageSkipWaiting();
  }

  postpone(): void {
    this.state = 'current';
  }
}
