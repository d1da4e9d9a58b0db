import { remembered } from '../remembered'
import type { Machine } from './machine'

/** A transducer that may have several arcs for a symbol. Its states are JSON data. */
export interface Nondeterministic<State> {
  readonly symbols: number
  readonly start: State
  arcs(state: State, symbol: number): Path<State>[]
}

export interface Path<State> {
  readonly state: State
  readonly output: string
}

/**
 * The subset construction of Roche & Schabes (1995). A state is a set of paths, each with the
 * output that it withholds, and an arc emits what all of them agree on. Gives nothing if it would
 * take more than `mostArcs`.
 */
export function determinise<State>(
  { symbols, start, arcs }: Nondeterministic<State>,
  mostArcs: number,
): Machine<string> | undefined {
  const subsets: Path<State>[][] = []
  const numbers = new Map<string, number>()
  const numberOf = (paths: Path<State>[]): number => {
    const key = paths.map((path) => JSON.stringify(path)).sort()
    return remembered(numbers, key.join(), () => subsets.push(paths) - 1)
  }
  const outputs: string[] = []
  const outputNumbers = new Map<string, number>()
  const [next, emits]: number[][] = [[], []]

  numberOf([{ state: start, output: '' }])
  for (const subset of subsets) {
    if (subsets.length * symbols > mostArcs) return undefined
    for (let symbol = 0; symbol < symbols; symbol++) {
      const paths = subset.flatMap((path) =>
        arcs(path.state, symbol).map((arc) => ({ ...arc, output: path.output + arc.output })),
      )
      const agreed = paths.map(({ output }) => output).reduce(commonPrefix)
      emits.push(remembered(outputNumbers, agreed, () => outputs.push(agreed) - 1))
      next.push(numberOf(paths.map((one) => ({ ...one, output: one.output.slice(agreed.length) }))))
    }
  }
  return { symbols, next, emits, outputs }
}

function commonPrefix(a: string, b: string): string {
  let length = 0
  while (length < a.length && a[length] === b[length]) length++
  return a.slice(0, length)
}
