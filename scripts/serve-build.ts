// Serves any build on any port, as `xun` does its own. The end-to-end tests start this.
import { serveApp } from '../bin/server.ts';

const [folder, port] = process.argv.slice(2);
console.log((await serveApp(folder, Number(port))).url);
