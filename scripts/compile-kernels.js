// Compiles the WebAssembly kernels. Plain JavaScript, since with source maps on, as under tsx or
// the `asc` command, that takes three times as long.
import { main as compile } from 'assemblyscript/asc';

const KERNEL_FOLDERS = ['src/engine/cpu/kernels', 'src/content/kernels'];

for (const folder of KERNEL_FOLDERS) {
  for (const target of ['shared', 'single']) {
    const options = ['--config', `${folder}/asconfig.json`, '--target', target];
    const { error } = await compile(options, { stdout: process.stdout, stderr: process.stderr });
    if (error) throw error;
  }
}
