interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

/** Whether the app is installed, and the browser's offer to install it. */
class Installation {
  isInstalled = $state(matchMedia('(display-mode: standalone)').matches);
  offer: InstallPrompt | undefined = $state.raw();

  /** The browser makes its offer once, early. */
  listen(): void {
    addEventListener('beforeinstallprompt', (event) => (this.offer = event as InstallPrompt));
    addEventListener('appinstalled', () => (this.isInstalled = true));
  }

  async accept(): Promise<void> {
    const { offer } = this;
    this.offer = undefined;
    await offer?.prompt();
  }
}

export const installation = new Installation();
