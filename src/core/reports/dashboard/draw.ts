// The one route from a study to its dashboard, for the screen, the exports and `kindred run`.
import { messageOf } from '../../errors'
import { labelledNote } from '../../learners/assignments'
import { predictedName } from '../../recipes/instances'
import { testedShare } from '../../splits/held-out'
import { chooseTest, testsFor } from '../../statistics'
import type { RunResults } from '../../studies/results'
import { describeSplit } from '../../studies/study-words'
import { listed, numbered } from '../../wording'
import { kindsFor, PANELS, usualPanels } from '../panels'
import type { Analysis } from '../panels/analysis'
import { Options } from '../panels/options'
import { inWordsOf, learnerLabels } from '../panels/panel'
import type { PanelSpec } from '../panels/spec'
import { keyOf, panelsOf, type Drawing, type DrawnPanel, type Summary } from './drawing'
import { describeFinding } from './finding'

/** What is `known` was drawn from the same analysis, and is not drawn again. */
export function drawDashboard(
  study: Analysis,
  panels?: readonly PanelSpec[],
  known?: Drawing,
): Drawing {
  const summary = known?.summary ?? summarise(study)
  const drawn = panelsOf({ spec: { panels }, summary }).map((panel) => [
    keyOf(panel),
    known?.panels[keyOf(panel)] ?? drawPanel(study, panel),
  ])
  return { summary, panels: Object.fromEntries(drawn) }
}

/** A panel that cannot be drawn says why, so that the others show and it can be removed. */
export function drawPanel(study: Analysis, { kind: name, options: chosen }: PanelSpec): DrawnPanel {
  const kind = PANELS.get(name)
  const options = new Options(chosen)
  const frame = { title: inWordsOf(study, kind?.title ?? name), fields: options.fields }
  try {
    if (!kind) throw new Error('This version of Kindred has no such panel.')
    return { ...frame, blocks: kind.draw(study, options, frame.title) }
  } catch (error) {
    return { ...frame, blocks: [], problem: messageOf(error) }
  }
}

/** A variation does not repeat what its learner has said, or a few dozen would bury the other notes. */
function notesOfRuns(
  runs: readonly Pick<RunResults, 'id' | 'label' | 'variation' | 'folds'>[],
): string[] {
  const notes = new Map(
    runs.map(({ id, folds }) => [id, new Set(folds.flatMap(({ result }) => result.notes))]),
  )
  return runs.flatMap(({ id, label, variation }) =>
    [...(notes.get(id) ?? [])]
      .filter((note) => !(variation && notes.get(variation.of)?.has(note)))
      .map((note) => labelledNote(label, note)),
  )
}

function summarise(study: Analysis): Summary {
  const { name, question, plan, datasets } = study
  const runs = datasets.flatMap((dataset) =>
    dataset.runs.map((run) => ({
      ...run,
      label: datasets.length > 1 ? `${run.label} on ${dataset.name}` : run.label,
    })),
  )
  const samplings = datasets.flatMap(
    ({ ranked, sampling }) => (ranked().length > 1 && sampling()) || [],
  )
  const tests = samplings.flatMap(testsFor)
  const made = new Set(samplings.map((sampling) => chooseTest(sampling, study.testing.test).name))
  const testFiles = datasets.flatMap(({ testFileName }) => testFileName ?? [])
  const split = describeSplit({
    split: plan,
    testFileName: listed(testFiles, 3),
    datasets: datasets.map(({ folds }) => ({ testedShare: testedShare(folds) })),
  })
  const classes = new Set(datasets.map(({ dataset }) => `“${predictedName(dataset)}”`))
  return {
    title: name,
    subtitle: `${listed(
      datasets.map((dataset) => dataset.name),
      3,
    )} · predicting ${listed([...classes], 3)} · ${split}`,
    question,
    finding: describeFinding(study),
    failures: runs.flatMap(describeFailures),
    notes: [...new Set([...datasets.flatMap(({ warnings }) => warnings), ...notesOfRuns(runs)])],
    tests: tests.filter(({ id }, at) => tests.findIndex((test) => test.id === id) === at),
    ...(made.size > 1 && { testsMade: [...made] }),
    learners: learnerLabels(study),
    runLabels: Object.fromEntries(
      datasets.flatMap((dataset) => dataset.runs.map(({ id, label }) => [id, label])),
    ),
    kinds: kindsFor(study).map(([kind, { title, help }]) => ({
      kind,
      title: inWordsOf(study, title),
      help: inWordsOf(study, help),
    })),
    usualPanels: usualPanels(study),
  }
}

/** Folds that failed in the same way share a line. */
function describeFailures({ label, failures }: Pick<RunResults, 'label' | 'failures'>): string[] {
  return [...new Set(failures.map(({ message }) => message))].map((message) => {
    const folds = failures.filter((one) => one.message === message).map(({ fold }) => fold)
    return `${label}, ${numbered('fold', folds)}: ${message}`
  })
}
