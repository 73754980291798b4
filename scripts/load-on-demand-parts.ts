// For tests and benchmarks that call the parser or the builder directly, and not through a worker.
import { regexLibrary } from '../src/query/regex.ts';
import { wordTable } from '../src/text/word-readings.ts';

await Promise.all([regexLibrary.load(), wordTable.load()]);
