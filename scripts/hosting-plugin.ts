// What a build needs on a static host that sets no headers and runs no code.
import type { Plugin } from 'vite';
import { CONTENT_SECURITY_POLICY } from '../src/hosting/headers.ts';
import { OPENSEARCH_FILE, openSearchDescription } from '../src/hosting/opensearch.ts';

/** `publicUrl` is where the build will be served, if that is known. */
export function hosting(publicUrl: string | undefined): Plugin {
  if (publicUrl && !(URL.canParse(publicUrl) && /^https?:/.test(publicUrl))) {
    throw new Error(`XUN_URL must be an address such as https://example.org/xun/: ${publicUrl}`);
  }
  const appUrl = publicUrl ? publicUrl.replace(/\/?$/, '/') : './';
  return {
    name: 'xun-hosting',
    apply: 'build',
    transformIndexHtml: (html) =>
      html.replace(
        '<meta charset="utf-8" />',
        `$&\n    <meta http-equiv="Content-Security-Policy" content="${CONTENT_SECURITY_POLICY}" />`,
      ),
    generateBundle() {
      const source = openSearchDescription(appUrl);
      this.emitFile({ type: 'asset', fileName: OPENSEARCH_FILE, source });
    },
  };
}
