// A list of rules or families as a table, for documents and text.
import type { Cell, RuleListView, TableView } from '../../../sdk'
import { EXAMPLES } from '../../models/readable'
import { capitalised } from '../../wording'
import { nounOf, sidePhrases } from './families'
import { patternKey, patternPhrase } from './patterns'
import { plainPhrase, plainValue, rulePhrase } from './sentences'

/** The list's own note, and how to read its patterns or sets. */
export function listNote({ note, features, places }: RuleListView): string | undefined {
  const key = features
    ? 'In braces the commonest values come first, and * matches anything.'
    : places && patternKey(places)
  return [note, key].filter(Boolean).join(' ') || undefined
}

/** @param mostValues How many of a set are written out. */
export function listTable(view: RuleListView, mostValues = Infinity): TableView {
  const { title, rules, features, places, wording, cited, figures, otherwise } = view
  const rows = rules.map((rule, at): Cell[] => {
    const remark = rule.off ? ' (switched off)' : ''
    const pattern = plainPhrase(patternPhrase(rule, places) ?? [])
    const own = features
      ? [
          `${at + 1}${remark}`,
          ...sidePhrases(rule, features, mostValues).map(plainPhrase),
          plainValue(rule.outcome),
        ]
      : [
          `${at + 1}. ${plainPhrase(rulePhrase(rule, wording))}${remark}`,
          ...(places ? [pattern] : []),
        ]
    return [...own, ...(cited ? [cited[at].join('; ')] : []), ...(rule.off ? [] : figures[at])]
  })
  if (otherwise !== undefined) rows.push([`otherwise ${plainValue(otherwise)}`])
  const columns = [
    capitalised(nounOf(view).one),
    ...(features ? [...features, 'Class'] : places ? ['Pattern'] : []),
    ...(cited ? [EXAMPLES] : []),
    ...view.columns,
  ]
  return { kind: 'table', title, note: listNote(view), columns, rows }
}
