import { gainHeading, jointsByFold, keptJoints, showGain } from '../../evaluation/joints'
import type { Cell, Table } from '../blocks/report'
import type { AnalysedRun } from './analysis'
import { askRuns, labelOf, type PanelKind, type Shown } from './panel'

export const joints: PanelKind = {
  title: 'Joint features',
  help: 'The combinations of features that the recipe kept for each learner, and what each adds.',
  suits: ({ datasets }) => datasets.some(({ learners }) => learners.some(jointsOfRun)),
  draw: (study, options, title) =>
    askRuns(study, options)
      .filter(({ learners }) => learners.some(jointsOfRun))
      .map((dataset) => jointTable(dataset.titled(title), dataset)),
}

function jointsOfRun({ folds }: AnalysedRun): ReturnType<typeof jointsByFold> {
  return jointsByFold(folds.map(({ result }) => result))
}

function jointTable(title: string, dataset: Shown): Table {
  const { headline } = dataset.outcome
  const rows = dataset.learners.flatMap((run): Cell[][] => {
    const byFold = jointsOfRun(run)
    if (!byFold) return []
    const learner = { text: labelOf(run, dataset) }
    const kept = keptJoints(byFold)
    if (kept.length === 0)
      return [[learner, { text: 'None helped', emphasis: 'italic' }, { text: '' }, { text: '' }]]
    return kept.map(({ name, folds, adds }) => [
      learner,
      { text: name },
      { text: `${folds} of ${byFold.length}`, value: folds },
      { text: showGain(adds, headline), value: headline.isShare ? 100 * adds : adds },
    ])
  })
  return {
    kind: 'table',
    title,
    columns: [
      { title: 'Learner' },
      { title: 'Joint feature' },
      { title: 'Folds that kept it', align: 'right' },
      { title: gainHeading(headline), align: 'right' },
    ],
    rows,
    notes: [
      'Each fold found its own, on held-out rows of its training part. What one adds is measured there, beside those that were kept before it, and is the mean over the folds that kept it. Those rows chose it, so expect a little less on the test items.',
    ],
  }
}
