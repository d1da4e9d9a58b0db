import { setFlagsFromString } from 'node:v8'

/**
 * Only flags that V8 reads once for each function that it optimises, since it may be doing so on
 * another thread. A change to `--max-inlined-bytecode-size` meanwhile ends the process.
 */
export const SPARING_FLAGS = '--max-inlined-bytecode-size-cumulative=120 --no-turbo-loop-peeling'

/**
 * V8 expects a program to run for long, and inlines and unrolls so freely that on a table of
 * 100,000 rows it spends more time compiling than Kindred spends computing. This makes such runs a
 * fifth shorter. It slows the loading of Node's own modules, so call it once they are loaded.
 */
export function compileSparingly(): void {
  setFlagsFromString(SPARING_FLAGS)
}
