import { accessSync, constants } from 'node:fs';
import { delimiter, join } from 'node:path';

const PROGRAM_NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/** Keeps Chromium off the network, and lets WebGPU fall back to SwiftShader. */
export const BROWSER_FLAGS = [
  '--enable-unsafe-webgpu',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-quic',
];

/** The first five repeat Playwright's own list, which this one replaces. */
const UNWANTED_FEATURES = [
  'DestroyProfileOnBrowserClose',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'Translate',
  'SpareRendererForSitePerProcess',
  'WebUIOmniboxAimPopup',
  'WebUIOmniboxPopup',
];

/** Tests start a hundred browsers. An address bar and a software GPU took 40% of each start. */
export const TEST_FLAGS = [
  ...BROWSER_FLAGS,
  '--disable-gpu-compositing',
  '--disable-gpu-rasterization',
  // SwiftShader would unroll the zeroing of workgroup memory, and compile for seconds.
  '--disable-dawn-features=use_vulkan_zero_initialize_workgroup_memory_extension',
  `--disable-features=${UNWANTED_FEATURES.join()}`,
];

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/** The browser that `XUN_BROWSER` names, or else the first Chrome or Chromium on PATH. */
export function findBrowser(): string | undefined {
  if (process.env.XUN_BROWSER) return process.env.XUN_BROWSER;
  const folders = (process.env.PATH ?? '').split(delimiter);
  return PROGRAM_NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(
    isExecutable,
  );
}
