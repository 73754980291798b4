// The headers of every response. The `xun` program sends them, and the service worker adds them
// where a static host does not.

/** Without these the browser withholds SharedArrayBuffer, and the CPU engine runs on one thread. */
export const ISOLATION_HEADERS = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};

/** No directive names another origin, so nothing can leave the machine. */
export const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  // A worker started from a Blob inherits this policy, which no header may be there to give it.
  "worker-src 'self' blob:",
  "connect-src 'self' blob:",
  "manifest-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' blob: data:",
  'media-src blob:',
  'frame-src blob:',
  // Chrome shows a PDF through a plug-in element.
  'object-src blob:',
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

export const APP_HEADERS: Readonly<Record<string, string>> = {
  ...ISOLATION_HEADERS,
  // A `<meta>` policy cannot forbid framing.
  'Content-Security-Policy': `${CONTENT_SECURITY_POLICY}; frame-ancestors 'self'`,
  'X-Content-Type-Options': 'nosniff',
  'Referrer-Policy': 'no-referrer',
};
