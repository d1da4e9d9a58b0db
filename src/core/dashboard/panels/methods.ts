import { methodsOf } from '../../exports/methods'
import { inWords } from '../../wording'
import type { PanelKind } from '../panel'

export const methods: PanelKind = {
  title: 'Methods',
  help: 'A paragraph for your paper on what was done, with its references.',
  draw(study) {
    const unfinished = study.datasets.flatMap(({ name, learners }) =>
      learners
        .filter(({ isWhole }) => !isWhole)
        .map(({ label, state }) => ({
          state,
          label: study.datasets.length > 1 ? `${label} on “${name}”` : label,
        })),
    )
    const isUnderWay = unfinished.some(({ state }) => state === 'running' || state === 'ready')
    if (isUnderWay || study.datasets.every(({ ranked }) => ranked().length === 0)) return []

    // Like the comparisons, it covers only the runs that have every fold.
    const datasets = study.datasets
      .filter(({ ranked }) => ranked().length > 0)
      .map((dataset) => ({
        ...dataset,
        runs: dataset.runs.filter((run) => run.isWhole || run.variation),
      }))
    const text = methodsOf({ ...study, datasets }, { ...study.software, ...study.testing })
    const labels = unfinished.map(({ label }) => label)
    const leftOut = `${inWords(labels)} did not finish, and ${labels.length > 1 ? 'were' : 'was'} left out.`
    const paragraphs = labels.length > 0 ? [...text.paragraphs, leftOut] : text.paragraphs
    return [{ ...text, title: this.title, paragraphs }]
  },
}
