import type { Context } from '../../src/sdk'
import { Searcher } from '../library/search/searcher'
import { LEEWAY, type Sink } from '../library/search/space'
import { firstNumbers } from '../library/splitter'
import type { Memorised } from './memory'
import { ownQueries } from './queries'
import { spaceOf } from './space-of'

/**
 * Each instance in turn is matched against those before it. The winner gains a use, and a correct
 * use if the classes agree; a newcomer inherits its record. Strength is correct uses over uses.
 */
export function predictionStrengths(
  { memory, exemplarOf }: Memorised,
  context: Context,
): Float64Array {
  const { size, labels } = memory.exemplars
  const searcher = new Searcher(spaceOf(memory, ownQueries(memory)))
  const all = firstNumbers(size)
  const uses = new Float64Array(size).fill(1)
  const correct = new Float64Array(size).fill(1)
  let stored = 1
  for (let row = 1; row < exemplarOf.length; row++) {
    const exemplar = exemplarOf[row]
    const match = new BestMatch(stored, uses, correct)
    searcher.byTrie(all, Int32Array.of(exemplar), [match])
    uses[match.winner]++
    if (labels[match.winner] === labels[exemplar]) correct[match.winner]++
    if (exemplar === stored) {
      uses[exemplar] = uses[match.winner]
      correct[stored++] = correct[match.winner]
    }
    context.progress(row / exemplarOf.length)
  }
  return correct.map((count, exemplar) => count / uses[exemplar])
}

/** Finds the nearest of the first `stored` exemplars, and of equals the first. */
class BestMatch implements Sink {
  /** No strength is above 1, so the best weighted distance bounds the plain one. */
  bound = Infinity
  winner = 0
  private best = Infinity

  constructor(
    private readonly stored: number,
    private readonly uses: Float64Array,
    private readonly correct: Float64Array,
  ) {}

  offer(exemplar: number, distance: number): void {
    if (exemplar >= this.stored) return
    const weighted = (distance * this.uses[exemplar]) / this.correct[exemplar]
    if (weighted > this.best || (weighted === this.best && exemplar > this.winner)) return
    this.winner = exemplar
    this.best = weighted
    this.bound = weighted * LEEWAY
  }
}
