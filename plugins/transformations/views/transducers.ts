import type { Cell, TableView, View } from '../../../src/sdk'
import type { Model } from '../model'
import type { Stage } from '../transducers/cascade'
import { compiledRules, TOO_LARGE, type Compiled } from '../transducers/compiled'
import { TokenKinds } from './tokens'

/** A table ends with the transducer that takes it past this many rows. */
const ENOUGH_ROWS = 2000

/** A stage, with the states that a text can reach. They are numbered from 1, in this order. */
interface Transducer extends Stage {
  readonly kinds: TokenKinds
  readonly states: readonly State[]
}

interface State {
  /** Its number in the machine. */
  readonly own: number
  /** The state before it on a shortest way from the start. */
  readonly previous?: State
}

export function transducerViews(model: Model): View[] {
  const compiled = compiledRules(model)
  if (!compiled || compiled.places.length === 0) {
    const paragraphs = [compiled ? 'There are no contextual rules to compile.' : TOO_LARGE]
    return [{ kind: 'text', title: 'Transducers', paragraphs }]
  }
  const all = compiled.stages.map((stage) => transducerOf(stage, compiled))
  const tags = compiled.pattern.tags.values
  const listing = (
    rowsOf: (one: Transducer) => Cell[][],
    note: string,
  ): Pick<TableView, 'kind' | 'rows' | 'note'> => {
    const rows: Cell[][] = []
    let shown = 0
    for (; shown < all.length && rows.length < ENOUGH_ROWS; shown++)
      for (const row of rowsOf(all[shown])) rows.push([shown + 1, ...row])
    const cut =
      shown < all.length
        ? ` The table has the first ${shown} of the ${all.length} transducers.`
        : ''
    return { kind: 'table', rows, note: note + cut }
  }
  return [
    overview(all, compiled),
    {
      title: 'States of the transducers',
      columns: ['Transducer', 'State', 'Reached after', 'On reading', 'It changes'],
      ...listing(
        (one) => stateRows(one, tags),
        `A state is what a transducer remembers of the tokens so far, and is shown with one shortest way to it.${compiled.pattern.limits ? ' A token changes only to a tag that its word may have.' : ''}`,
      ),
    },
    {
      title: 'Moves of the transducers',
      columns: ['Transducer', 'From state', 'On reading', 'To state'],
      ...listing(moveRows, 'Each token that a transducer reads takes it to its next state.'),
    },
  ]
}

function transducerOf(stage: Stage, compiled: Compiled): Transducer {
  const kinds = new TokenKinds(stage, compiled)
  const states = new Map<number, State>([[0, { own: 0 }]])
  const symbols = [...kinds.symbols, kinds.edge]
  for (const previous of states.values()) {
    for (const symbol of symbols) {
      const own = nextOf(stage, previous, symbol)
      if (!states.has(own)) states.set(own, { own, previous })
    }
  }
  return { ...stage, kinds, states: [...states.values()] }
}

function nextOf({ machine }: Stage, { own }: State, symbol: number): number {
  return machine.next[own * machine.symbols + symbol]
}

function overview(all: readonly Transducer[], { places }: Compiled): TableView {
  let done = 0
  return {
    kind: 'table',
    title: 'Transducers',
    note: 'The text passes through them in turn. Each reads it once, from left to right, and does the work of several contextual rules.',
    columns: ['Transducer', 'First rule', 'Last rule', 'States', 'Kinds of token'],
    rows: all.map(({ targets, states, kinds }, at) => {
      const own = places.slice(done, (done += targets.length))
      return [at + 1, own[0] + 1, own[own.length - 1] + 1, states.length, kinds.symbols.length]
    }),
  }
}

function stateRows(transducer: Transducer, tags: readonly string[]): Cell[][] {
  const { machine, kinds, states } = transducer
  const changes = machine.outputs.map(changesOf)
  const ways = new Map<State, string>()
  return states.flatMap((state, at) => {
    const { own, previous } = state
    if (previous) {
      const [token] = kinds.describe((one) => nextOf(transducer, previous, one) === own)
      ways.set(state, previous.previous ? `${ways.get(previous)}, then ${token}` : token)
    }
    const start = [at + 1, ways.get(state) ?? 'Nothing: it starts here']
    const changesOn = (symbol: number): ReadonlyMap<number, number> =>
      changes[machine.emits[own * machine.symbols + symbol]]
    const made = new Map<string, [back: number, tag: number]>()
    for (const some of new Set([...kinds.symbols, kinds.edge].map(changesOn)))
      for (const change of some) made.set(change.join(), change)
    if (made.size === 0) return [[...start, 'anything', 'nothing']]
    return Array.from(made.values(), ([back, tag]) => {
      const holds = (symbol: number): boolean => changesOn(symbol).get(back) === tag
      const tokens = kinds.describe(holds, back === 0 ? tag : undefined)
      return [...start, tokens.join(', or '), `${tokenAt(back)} to ${tags[tag]}`]
    })
  })
}

/** By how many places back a token is, the tag that it ends with. */
function changesOf(edits: readonly number[]): Map<number, number> {
  const changes = new Map<number, number>()
  for (let at = 0; at < edits.length; at += 2) changes.set(edits[at], edits[at + 1])
  return changes
}

function tokenAt(back: number): string {
  return ['that token', 'the token before'].at(back) ?? `the token ${back} places back`
}

/** The move that most kinds of token make comes last. */
function moveRows(transducer: Transducer): Cell[][] {
  const { kinds, states } = transducer
  const numbers = new Map(states.map(({ own }, at) => [own, at + 1]))
  return states.flatMap((state, at) => {
    const next = (symbol: number): number => numbers.get(nextOf(transducer, state, symbol)) ?? 0
    const counts = new Map<number, number>()
    for (const to of [...kinds.symbols, kinds.edge].map(next))
      counts.set(to, (counts.get(to) ?? 0) + 1)
    const [usual, ...others] = [...counts].sort((a, b) => b[1] - a[1]).map(([to]) => to)
    return [
      ...others
        .sort((a, b) => a - b)
        .map((to) => [at + 1, kinds.describe((symbol) => next(symbol) === to).join(', or '), to]),
      [at + 1, others.length > 0 ? 'anything else' : 'anything', usual],
    ]
  })
}
