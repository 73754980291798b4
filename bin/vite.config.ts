// Builds the program into one file with its libraries inside, so the package needs no others.
import { defineConfig } from 'vite';

export default defineConfig({
  publicDir: false,
  ssr: { noExternal: true },
  build: { ssr: 'bin/xun.ts', outDir: 'bin/generated', target: 'node20' },
});
