// Leave-one-out the slow way: a model for each row, or for each group of rows that stay together.
import { exactly, type Collector } from '../../core/outcomes/collector'
import { inOnePart, type InParts } from '../parts'
import { addNote } from '../plugins/part-rules'
import { findLearner } from '../plugins/registry'
import { NO_PROGRESS, type Progress } from '../progress'
import { pulse } from '../threads/pulse'
import { spread } from '../threads/spread'
import type { Job } from './job'
import { Trainer, type Fitted } from './trainer'

export interface Retraining {
  readonly job: Job
  readonly groups: readonly (readonly number[])[]
}

/** What a collector would have been given for some groups, and what the learner noted meanwhile. */
interface Answers {
  readonly calls: Parameters<Collector['collect']>[]
  readonly notes: readonly string[]
}

export function fitWithout({ fold }: Job, trainer: Trainer, group: readonly number[]): Fitted {
  const heldOut = new Set(group)
  return trainer.fit(
    fold.train.filter((row) => !heldOut.has(row)),
    Int32Array.from(group),
  )
}

/** Collects the predictions of each group in turn, by a model that lacks it. */
export function collectRetrained(
  retraining: Retraining,
  trainer: Trainer,
  collector: Collector,
  progress: Progress,
): void {
  const { job, groups } = retraining
  // A step that learns may put answers together, which only the collector itself can take.
  const inParts: InParts = job.dataset.provenance?.learned.length
    ? inOnePart
    : spread({ name: 'retrain', input: retraining })
  const parts = inParts(groups.length, (start, end) => {
    if (end - start < groups.length) return answersFor(retraining, start, end, progress)
    retrain(retraining, trainer, collector, [start, end], progress)
    return { calls: [], notes: [] }
  })
  for (const { calls, notes } of parts) {
    for (const call of calls) collector.collect(...call)
    for (const note of notes) addNote(trainer.notes, note)
  }
}

export function answersFor(
  retraining: Retraining,
  start: number,
  end: number,
  progress = NO_PROGRESS,
): Answers {
  const { job } = retraining
  const trainer = new Trainer(job, findLearner(job.registry, job.learner))
  const calls: Answers['calls'] = []
  const collect: Collector['collect'] = (predictions, expected, classCodes) => {
    const copies = Array.from(exactly(expected, predictions), (one) => structuredClone(one))
    calls.push([copies, expected, classCodes])
  }
  retrain(retraining, trainer, { collect }, [start, end], progress)
  return { calls, notes: [...trainer.notes] }
}

function retrain(
  { job, groups }: Retraining,
  trainer: Trainer,
  collector: Pick<Collector, 'collect'>,
  [start, end]: readonly [number, number],
  progress: Progress,
): void {
  for (let at = start; at < end; at++) {
    fitWithout(job, trainer, groups[at]).predict(collector)
    pulse()
    progress((at + 1) / groups.length)
  }
}
