// The worker's side of `checkPlugin`.
import { resolveSettings } from '../../core/learners/settings'
import { learnerFor } from '../../core/learners/suitability'
import { DEFAULT_SEED, seededRandom } from '../../core/random'
import type { OutcomeKind } from '../../sdk'
import * as kit from '../../sdk/conformance'
import { makeContext } from '../plugins/context'
import { withParts } from '../plugins/part-rules'
import { loadLearner } from '../plugins/loader'
import { findLearner, type Registry } from '../plugins/registry'
import { NO_PROGRESS, type Progress } from '../progress'
import { decodeContent, encodeContent } from './file'

export interface Examinee {
  readonly registry: Registry
  readonly learner: string
  readonly outcome: OutcomeKind
}

export function runCheck(input: Examinee & { check: string }): void {
  for (const check of kit.checksFor(
    findLearner(input.registry, input.learner).manifest,
    input.outcome,
  ))
    if (check.name === input.check) check.run(candidateOf(input, check.isWatched))
}

export function answerBeforeRestart(input: Examinee): kit.Answer[] {
  return kit.beforeRestart(candidateOf(input)).answers
}

export function saveBeforeRestart(input: Examinee): { bytes: Uint8Array; answers: kit.Answer[] } {
  const { model, answers } = kit.beforeRestart(candidateOf(input))
  return { bytes: encodeContent({ learned: model }), answers }
}

/** Its first progress says that training is under way. */
export function trainUntilCancelled(input: Examinee, progress: Progress): never {
  const candidate = candidateOf(input)
  for (;;) {
    kit.train(candidate, kit.sampleFor(candidate))
    progress(0)
  }
}

export function checkRerun(input: Examinee & { answers: kit.Answer[] }): void {
  kit.checkRerun(candidateOf(input), input.answers)
}

export function checkLoaded(input: Examinee & { bytes: Uint8Array; answers: kit.Answer[] }): void {
  const { learned } = decodeContent({ name: 'model', bytes: input.bytes }) as { learned: unknown }
  kit.checkLoaded(candidateOf(input), learned, input.answers)
}

function candidateOf({ registry, learner, outcome }: Examinee, isWatched = false): kit.Candidate {
  const registered = findLearner(registry, learner)
  const manifest = learnerFor(registered.manifest, { outcomes: [outcome] })
  return {
    manifest,
    outcome,
    learner: loadLearner(registered, { isWatched, isExamined: true }),
    settings: resolveSettings(manifest, {}),
    newContext: (cut) => {
      const surroundings = {
        registry,
        random: seededRandom(DEFAULT_SEED),
        notes: new Set<string>(),
      }
      return withParts(makeContext(surroundings, NO_PROGRESS), cut)
    },
  }
}
