import type { Cell, Table, View } from '../../../src/sdk'
import { Coverage } from '../../library/rules/coverage'
import { tenths } from '../figures'
import { LIST_ID, type DecisionList, type RuleRecord } from './decision-list'

const COLUMNS = ['Covers', 'Errors', 'Decides', 'Decides wrongly']

export function listView({ rules, otherwise, parts, records }: DecisionList): View {
  const { decides, wrong } = records[rules.length]
  return {
    kind: 'rule-list',
    id: LIST_ID,
    title: 'Rules',
    note: `A rule covers the training instances that meet its conditions, and decides those that no earlier rule covers. The default decides ${tenths(decides)}, and ${tenths(wrong)} of them wrongly.`,
    wording: 'if-then',
    rules,
    otherwise,
    columns: COLUMNS,
    figures: records.slice(0, rules.length).map(figuresOf),
    parts,
  }
}

/** The rules that apply to the only row of `item`. */
export function explanation({ rules, otherwise, records }: DecisionList, item: Table): View[] {
  const coverage = new Coverage(item)
  const places = [...rules.keys()].filter(
    (place) => !rules[place].off && coverage.rows(rules[place].conditions).length > 0,
  )
  return [
    {
      kind: 'rule-list',
      id: 'applying',
      title: 'Rules that apply',
      note:
        places.length > 0
          ? 'The first of them decides.'
          : 'No rule applies, so the item gets the default class.',
      wording: 'if-then',
      rules: places.map((place) => rules[place]),
      ...(places.length === 0 && { otherwise }),
      columns: ['Place in the list', ...COLUMNS],
      figures: places.map((place) => [place + 1, ...figuresOf(records[place])]),
    },
  ]
}

function figuresOf({ covers, errors, decides, wrong }: RuleRecord): Cell[] {
  return [covers, errors, decides, wrong].map(tenths)
}
