import { setFlagsFromString } from 'node:v8'

/**
 * V8 expects a program to run for long, and inlines and unrolls so freely that on a table of
 * 100,000 rows it spends more time compiling than Kindred spends computing. This makes such runs a
 * fifth shorter. It slows the loading of Node's own modules, so call it once they are loaded.
 */
export function compileSparingly(): void {
  setFlagsFromString('--max-inlined-bytecode-size=60 --max-inlined-bytecode-size-cumulative=120')
  setFlagsFromString('--no-turbo-loop-peeling')
}
