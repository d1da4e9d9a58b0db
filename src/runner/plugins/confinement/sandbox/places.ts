// Where in its author's own files a plugin threw an error.
import { SourceMap } from 'node:module'

export const SCRIPT_PREFIX = 'plugin-'
const MAP_MARK = '//# sourceMappingURL=data:application/json;charset=utf-8;base64,'
/** The contract's own files, which are bundled with a plugin. */
const NOT_THE_AUTHORS = /kindred-sdk\/|node_modules\//

const sources = new Map<string, string>()

/** What stacks are to call a module. It tells nothing of where the module is kept. */
export function scriptName(source: string): string {
  const name = `${SCRIPT_PREFIX}${sources.size + 1}`
  sources.set(name, source)
  return name
}

/** "index.ts, line 12". A module that Kindred did not build from its source has no map, and so no place. */
export function placeOf(stack: string): string | undefined {
  for (const frame of stack.split('\n')) {
    const [name, line, column] = frame.split(':')
    const entry = mapOf(sources.get(name))?.findEntry(Number(line) - 1, Number(column) - 1)
    if (entry && 'originalSource' in entry && !NOT_THE_AUTHORS.test(entry.originalSource))
      return `${entry.originalSource}, line ${entry.originalLine + 1}`
  }
  return undefined
}

function mapOf(source = ''): SourceMap | undefined {
  const start = source.lastIndexOf(MAP_MARK)
  if (start < 0) return undefined
  try {
    return new SourceMap(
      JSON.parse(Buffer.from(source.slice(start + MAP_MARK.length), 'base64').toString()),
    )
  } catch {
    return undefined
  }
}
