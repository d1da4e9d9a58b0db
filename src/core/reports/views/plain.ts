import type { Cell, RuleListView, TreeNode, TreeView, View } from '../../../sdk'
import { aligned } from '../../wording'
import { nounOf } from './families'
import { listNote, listTable } from './list-table'
import { patternPhrase } from './patterns'
import {
  plainCell,
  plainFigures,
  figureWriter,
  plainPhrase,
  rulePhrase,
  plainValue,
} from './sentences'
import { childrenOf, nodePhrase, treeRows } from './tree'
import { classTable, plainDendrogram, recipeHint } from './value-classes'

/** One set of a thousand words should not make every line as long. */
const WIDEST_SET = 60

/** Views as text to read, print or search. Nothing is cut. */
export function plainViews(views: readonly View[]): string {
  return views
    .map((view) => {
      const heading = [view.title, '='.repeat([...view.title].length), noteOf(view) ?? []].flat()
      return `${heading.join('\n')}\n\n${plainBody(view)}\n`
    })
    .join('\n')
}

function noteOf(view: View): string | undefined {
  if (view.kind === 'rule-list') return listNote(view)
  return view.kind === 'value-classes' ? classTable(view).note : view.note
}

function plainBody(view: View): string {
  switch (view.kind) {
    case 'table':
      return plainTable(view.columns, view.rows)
    case 'bar-chart':
      return plainTable(
        ['', view.measure],
        view.bars.map(({ label, value }) => [label, value]),
      )
    case 'heat-map':
      return plainTable(
        [view.measure, ...view.labels],
        view.cells.map((row, at) => [view.labels[at], ...row]),
      )
    case 'line-chart':
      return plainTable(
        ['', view.along, view.measure],
        view.lines.flatMap(({ label, points }) => points.map((point) => [label, ...point])),
      )
    case 'scatter-plot':
      return plainTable([view.along, view.measure], view.points)
    case 'interval-chart':
      return plainTable(
        ['', view.measure, 'From', 'To'],
        view.estimates.map(({ label, value, interval }) => [label, value, ...interval]),
      )
    case 'text':
      return view.paragraphs.join('\n\n')
    case 'tree':
      return plainTree(view)
    case 'rule-list':
      return view.features && view.rules.length > 0 ? plainFamilies(view) : plainRules(view)
    case 'value-classes': {
      const key = [
        `The tree, with the distance of each join${view.measure === 'Distance' ? '' : ` (${view.measure})`}.`,
        view.note ?? [],
      ].flat()
      return [
        plainBody(classTable(view)),
        ...recipeHint(view),
        key.join(' '),
        plainDendrogram(view),
      ].join('\n\n')
    }
  }
}

function plainTable(
  columns: readonly string[],
  rows: readonly (readonly Cell[])[],
  widest?: number,
): string {
  const write = figureWriter(rows)
  const shown = (cell: Cell, at: number): string =>
    typeof cell === 'object' && 'marked' in cell ? `[${cell.marked}]` : write(cell, at)
  return aligned(
    [columns, ...rows.map((row) => columns.map((_, at) => shown(row[at] ?? '', at)))],
    widest,
  )
}

function plainTree(view: TreeView): string {
  return treeRows(childrenOf(view))
    .map(({ node, depth }) => {
      const own = view.nodes[node]
      const figures = inBrackets(
        [plainFigures(view.columns, own.figures), ...furtherFigures(view, own)]
          .filter(Boolean)
          .join('; '),
      )
      return `${'|   '.repeat(depth)}${plainPhrase(nodePhrase(own))}${figures}`
    })
    .join('\n')
}

function furtherFigures({ classes = [] }: TreeView, { p, distribution }: TreeNode): string[] {
  const split = p === undefined ? [] : [`p of its split ${plainCell({ p })}`]
  if (!distribution) return split
  if ('counts' in distribution)
    return [plainFigures(classes.map(plainValue), distribution.counts), ...split]
  return [`quartiles ${distribution.quartiles.slice(1, 4).map(plainCell).join(', ')}`, ...split]
}

function plainFamilies(view: RuleListView): string {
  const { columns, rows } = listTable(view)
  return plainTable(columns, rows, WIDEST_SET)
}

function plainRules(view: RuleListView): string {
  const { rules, wording, columns, figures, otherwise, places, cited } = view
  const lines = rules.map((rule, at) => {
    const remark = rule.off ? 'switched off' : plainFigures(columns, figures[at])
    const number = `${at + 1}. `
    const pattern = patternPhrase(rule, places)
    return [
      number + plainPhrase(rulePhrase(rule, wording)) + inBrackets(remark),
      ...(pattern ? [plainPhrase(pattern)] : []),
      ...(cited?.[at].length ? [`as in ${cited[at].join('; ')}`] : []),
    ].join(`\n${' '.repeat(number.length)}`)
  })
  if (otherwise !== undefined) lines.push(`otherwise ${plainValue(otherwise)}`)
  return lines.join('\n') || `There are no ${nounOf(view).many}.`
}

function inBrackets(remark: string): string {
  return remark && `  (${remark})`
}
