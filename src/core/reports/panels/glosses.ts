import type { MatchScore } from '../../data/tally'
import type { RunScore } from '../../outcomes'
import {
  GLOSS_KINDS,
  GLOSS_LABELS,
  HOW_GLOSSES_PAIR,
  WORD_GROUPS,
  type WordGroup,
} from '../../outcomes/form/gloss-scores'
import type { ItemFilter } from '../../tables/items'
import type { Cell, Table } from '../blocks/report'
import {
  askRuns,
  hasOutcomeWith,
  itemsOf,
  noteOnUnfinished,
  shareCell,
  type PanelKind,
} from './panel'

const GROUP_LABELS = { all: 'All words', known: 'Known words', unknown: 'Unknown words' }
const MEASURES = [
  ['precision', 'Precision'],
  ['recall', 'Recall'],
  ['f', 'F'],
] as const

type Shares = Pick<MatchScore, (typeof MEASURES)[number][0]>

/** A learner or a model. */
interface Scored {
  readonly label: string
  readonly score: RunScore
  /** What its figures lead to. */
  readonly items?: ItemFilter
}

const TITLE = 'Words and morphs'

export const glosses: PanelKind = {
  title: TITLE,
  help: 'The glosses that are right: of whole words, morphs, stems and grammar, in known and unknown words.',
  suits: hasOutcomeWith('glosses'),
  draw: (study, options, title) =>
    askRuns(study, options).flatMap(({ learners, titled }) => {
      const scored = learners
        .filter(({ isWhole }) => isWhole)
        .map((run) => ({ label: run.label, score: run.score(), items: itemsOf(run) }))
      const table = glossTable(scored, 'Learner')
      if (!table) return []
      const notes = [...(table.notes ?? []), ...noteOnUnfinished(learners)]
      return { ...table, title: titled(title), notes }
    }),
}

/** Nothing unless they are scores of glosses. */
export function glossTable(scored: readonly Scored[], heading: string): Table | undefined {
  const groups = WORD_GROUPS.filter((words) =>
    scored.some(
      ({ score }) => words === 'all' || (score.outcome === 'form' && score.corpus?.[words].total),
    ),
  )
  const rows = scored.flatMap((one) => rowsOf(one, groups))
  if (rows.length === 0) return undefined
  const columns = [
    ...[heading, 'Scored'].map((title) => ({ title })),
    ...groups.flatMap((words) =>
      MEASURES.map(([, title]) => ({ title, group: GROUP_LABELS[words] })),
    ),
  ]
  const note = `Precision is the share of the predicted glosses that are right, and recall the share of the true ones that were found. For whole words both are the accuracy. ${HOW_GLOSSES_PAIR}`
  return { kind: 'table', title: TITLE, columns, rows, notes: [note] }
}

function rowsOf({ label, score, items }: Scored, groups: readonly WordGroup[]): Cell[][] {
  if (score.outcome !== 'form' || !score.glosses || !score.corpus) return []
  const { glosses, corpus } = score
  const row = (scored: string, of: (words: WordGroup) => Shares): Cell[] => [
    { text: label },
    { text: scored },
    ...groups.flatMap((words) =>
      MEASURES.map(([measure]) =>
        shareCell(of(words)[measure], items && { ...items, ...(words !== 'all' && { words }) }),
      ),
    ),
  ]
  return [
    row('Whole words', (words) => {
      const { accuracy } = words === 'all' ? score : corpus[words]
      return { precision: accuracy, recall: accuracy, f: accuracy }
    }),
    ...GLOSS_KINDS.map((kind) => row(GLOSS_LABELS[kind], (words) => glosses[kind][words])),
  ]
}
