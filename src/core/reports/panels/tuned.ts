import { groupBy, type SettingDeclarations } from '../../../sdk'
import type { Cell, Table } from '../blocks/report'
import { describeValue } from '../methods/words'
import type { AnalysedRun, Analysis } from './analysis'
import { askRuns, labelOf, type PanelKind, type Shown } from './panel'

export const tuned: PanelKind = {
  title: 'Tuned settings',
  help: 'The value that tuning chose for each setting, and in how many folds.',
  suits: ({ datasets }) => datasets.some(({ learners }) => learners.some(({ tuning }) => tuning)),
  draw: (study, options, title) =>
    askRuns(study, options)
      .map((dataset) => tunedTable(dataset.titled(title), study, dataset))
      .filter(({ rows }) => rows.length > 0),
}

function tunedTable(title: string, { software }: Analysis, dataset: Shown): Table {
  const rows = dataset.learners.flatMap((run) => {
    const installed = software.learners.find(({ manifest }) => manifest.id === run.learner)
    const choices = choicesOf(run, installed?.manifest.settings ?? {})
    return choices.map((cells) => [{ text: labelOf(run, dataset) }, ...cells])
  })
  return {
    kind: 'table',
    title,
    columns: [
      { title: 'Learner' },
      { title: 'Setting' },
      { title: 'Chosen value' },
      { title: 'Folds that chose it', align: 'right' },
    ],
    rows,
    notes: ['Each fold chose on its own training part, and never saw its test items.'],
  }
}

/** A setting that is no longer declared goes by its key. */
function choicesOf({ tuning = {}, folds }: AnalysedRun, declared: SettingDeclarations): Cell[][] {
  return Object.keys(tuning).flatMap((key) => {
    const setting = Object.hasOwn(declared, key) ? declared[key] : undefined
    const chosen = folds
      .map(({ result }) => result.tuned?.[key])
      .filter((value) => value !== undefined)
      .map((value) => (setting ? describeValue(setting, value) : String(value)))
    return [...groupBy(chosen, (text) => text)]
      .sort(([, a], [, b]) => b.length - a.length)
      .map(([text, { length }]) => [
        { text: setting?.label ?? key },
        { text },
        { text: `${length} of ${folds.length}`, value: length },
      ])
  })
}
