import type { Cell, TableView, View } from 'kindred-workbench/sdk'
import type { Lattice } from './lattice'
import { sum, sumByClass, type Model } from './model'

const MOST_ROWS = 100
const MOST_EXAMPLES = 3

interface Share {
  readonly cells: readonly Cell[]
  readonly pointers: number
  /** The training rows that it stands for. Kindred shows the word or line of each. */
  readonly exemplars?: readonly number[]
}

export function exemplarCounts({ classes, frequencies }: Model): View {
  return {
    kind: 'table',
    title: 'Exemplars',
    note: 'The model is the training data. Explain an item to see its analogical set and gangs.',
    columns: ['Class', 'Exemplars'],
    rows: classes.values.map((name, label) => [name, frequencies[label]]),
  }
}

/** For a lattice that is centred on the item. */
export function explanation(model: Model, lattice: Lattice): View[] {
  const { features, classes } = model
  const names = features.map(({ name }) => name)
  const set = [...classes.codes.keys()].filter((exemplar) => lattice.pointersTo(exemplar) > 0)
  const byClass = sumByClass(classes, (exemplar) => lattice.pointersTo(exemplar))
  const classOf = (exemplar: number): string => classes.values[classes.codes[exemplar]]
  const valuesOf = (exemplar: number, differing: (value: string) => Cell): Cell[] =>
    features.map(({ codes, values }, feature) => {
      const value = values[codes[exemplar]]
      return lattice.subcontexts[exemplar] & (1 << feature) ? value : differing(value)
    })

  return [
    shareTable(
      'Pointers for each class',
      'A class’s probability is its share of the pointers.',
      ['Class'],
      classes.values.map((name, label) => ({ cells: [name], pointers: byClass[label] })),
    ),
    shareTable(
      'Analogical set',
      'The exemplars that bear on the item. Marked values differ from the item’s.',
      ['Class', ...names],
      set.map((exemplar) => ({
        cells: [classOf(exemplar), ...valuesOf(exemplar, (marked) => ({ marked }))],
        exemplars: [exemplar],
        pointers: lattice.pointersTo(exemplar),
      })),
    ),
    shareTable(
      'Gangs',
      'Exemplars that share the same features with the item. A marked * is any value but the item’s.',
      ['Classes', ...names, 'Exemplars'],
      groups(set, (exemplar) => lattice.subcontexts[exemplar]).map((gang) => ({
        cells: [
          groups(gang, classOf)
            .map((members) => `${classOf(members[0])} (${members.length})`)
            .join(', '),
          ...valuesOf(gang[0], () => ({ marked: '*' })),
          gang.length,
        ],
        exemplars: gang.slice(0, MOST_EXAMPLES),
        pointers: gang.length * lattice.pointersTo(gang[0]),
      })),
    ),
  ]
}

function groups(exemplars: readonly number[], keyOf: (exemplar: number) => unknown): number[][] {
  const byKey = new Map<unknown, number[]>()
  for (const exemplar of exemplars) {
    const group = byKey.get(keyOf(exemplar))
    if (group) group.push(exemplar)
    else byKey.set(keyOf(exemplar), [exemplar])
  }
  return [...byKey.values()]
}

/** The rows that have pointers, from most to fewest. */
function shareTable(title: string, note: string, columns: string[], all: Share[]): TableView {
  const total = sum(all.map(({ pointers }) => pointers))
  const shares = all.filter(({ pointers }) => pointers > 0).sort((a, b) => b.pointers - a.pointers)
  const shown = shares.slice(0, MOST_ROWS)
  const cut = ` The ${MOST_ROWS} with most pointers are shown, of ${shares.length}.`
  return {
    kind: 'table',
    title,
    note: shares.length > MOST_ROWS ? note + cut : note,
    columns: [...columns, 'Pointers', 'Share (%)'],
    rows: shown.map(({ cells, pointers }) => [...cells, pointers, (100 * pointers) / total]),
    ...(shown.some(({ exemplars }) => exemplars) && {
      examples: { heading: 'From', column: 0, rows: shown.map(({ exemplars = [] }) => exemplars) },
    }),
  }
}
