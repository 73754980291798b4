import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';

// Without these the browser withholds SharedArrayBuffer, and the CPU engine runs on one thread.
export const isolationHeaders = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};

export default defineConfig({
  base: './',
  plugins: [svelte()],
  worker: { format: 'es' },
  build: { target: 'es2024' },
  server: { headers: isolationHeaders },
  // The index belongs to the origin, so the port must not drift.
  preview: { headers: isolationHeaders, port: 7486, strictPort: true },
});
