import { KeyTable } from '../key-table'

/**
 * A deterministic transducer that starts in state 0. Its arc from `state` on `symbol` has the
 * number `state * symbols + symbol`.
 */
export interface Machine<Output> {
  readonly symbols: number
  readonly next: readonly number[]
  /** For each arc, a position in `outputs`. Equal outputs have the same one. */
  readonly emits: readonly number[]
  readonly outputs: readonly Output[]
}

export function statesOf({ next, symbols }: Machine<unknown>): number {
  return next.length / symbols
}

/** Merges the states that emit the same on every input, by Moore's refinement. */
export function minimise<Output>(machine: Machine<Output>): Machine<Output> {
  const { symbols, next, emits } = machine
  const states = statesOf(machine)
  const split = (blocks: Int32Array, arcs: readonly number[], ends?: Int32Array): Int32Array => {
    const table = new KeyTable(symbols + 1)
    return blocks.map((block, state) => {
      table.key[symbols] = block
      for (let symbol = 0, arc = state * symbols; symbol < symbols; symbol++, arc++) {
        table.key[symbol] = ends ? ends[arcs[arc]] : arcs[arc]
      }
      return table.add()
    })
  }
  let blocks = split(new Int32Array(states), emits)
  for (let isStable = false; !isStable;) {
    const finer = split(blocks, next, blocks)
    isStable = finer.every((block, state) => block === blocks[state])
    blocks = finer
  }

  const merged = { ...machine, next: [] as number[], emits: [] as number[] }
  blocks.forEach((block, state) => {
    if (block < statesOf(merged)) return
    for (let arc = state * symbols; arc < (state + 1) * symbols; arc++) {
      merged.next.push(blocks[next[arc]])
      merged.emits.push(emits[arc])
    }
  })
  return merged
}
