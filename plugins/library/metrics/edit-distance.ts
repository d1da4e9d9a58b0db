import { KernelMetric } from './kernel-metric'
import { sequencesOf } from './sequences'

/** δ is the least number of insertions, deletions, substitutions and swaps of neighbours. */
export class EditDistance extends KernelMetric {
  constructor(values: readonly string[], size: number) {
    const { starts, symbols, alphabet } = sequencesOf(values, (characters) => characters)
    super(size, (workspace) => {
      const spellings = [workspace.put(starts), workspace.put(symbols)] as const
      return workspace.kernel.makeEditDistance(size, values.length, ...spellings, alphabet)
    })
  }
}
