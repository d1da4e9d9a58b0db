// Value classes as a table and a tree, for the screen, documents and text alike.
import { setText, type TableView, type ValueClassesView } from '../../../sdk'
import { foundClassStep } from '../../recipes/steps/value-class'
import { listed } from '../../wording'
import type { Dendrogram } from '../blocks/report'

const DECIMALS = 3

export function classTable(view: ValueClassesView): TableView {
  const { title, columns, classes, features } = view
  return {
    kind: 'table',
    title,
    note: `The clearest groups of the tree, in ${listed(features, 4)}. Any values can be made into a tree, so a group is a suggestion and not a finding.`,
    columns: ['Values', ...columns],
    rows: classes.map(({ values, naturalClass, figures }) => [
      [naturalClass ?? [], setText(values)].flat().join(' '),
      ...figures.map((cell) => (typeof cell === 'number' ? Number(cell.toFixed(DECIMALS)) : cell)),
    ]),
  }
}

export function dendrogramOf(view: ValueClassesView): Dendrogram {
  const { title, note, measure, values, joins, classes } = view
  // One inside another would not show, so the clearer of the two is marked.
  const groups: number[][] = []
  for (const group of classes) {
    const own = group.values.map((value) => values.indexOf(value))
    if (!groups.flat().some((value) => own.includes(value))) groups.push(own)
  }
  return {
    kind: 'dendrogram',
    title: `${title}, as a tree`,
    notes: [[note ?? [], 'Heavy lines mark the clearest groups.'].flat().join(' ')],
    measure: { label: measure },
    labels: values.map((value) => setText([value])),
    joins,
    groups,
  }
}

/** For the command line, with the step to paste into a recipe. */
export function recipeHint({ classes, features }: ValueClassesView): string[] {
  return classes.slice(0, 1).map(({ values }) => {
    const step = JSON.stringify(foundClassStep({ name: 'NAME', columns: features, values }))
    return `To use the first, give a recipe the step ${step}`
  })
}

/** The tree lying on its side, with the distance of each join. */
export function plainDendrogram({ values, joins }: ValueClassesView): string {
  const linesOf = (node: number): string[] => {
    if (node < values.length) return [`─ ${setText([values[node]])}`]
    const [first, second, distance] = joins[node - values.length]
    return [
      `┬ ${distance.toFixed(DECIMALS)}`,
      ...hung(linesOf(first), '├', '│ '),
      ...hung(linesOf(second), '└', '  '),
    ]
  }
  return linesOf(values.length + joins.length - 1).join('\n')
}

function hung(lines: readonly string[], corner: string, margin: string): string[] {
  return lines.map((line, at) => (at === 0 ? `${corner}─` : margin) + line)
}
