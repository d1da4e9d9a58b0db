import { counted, singular, whole } from '../wording'
import type { ModelFacts } from './model'

export function describeSize({ size, sizeUnit }: ModelFacts): string {
  return counted(size, singular(sizeUnit), sizeUnit)
}

export function describeTraining({ kind, rows, trainedOn, class: name }: ModelFacts): string {
  const learnedFrom = counted(rows, kind === 'tagger' ? 'token' : 'row')
  return `trained on ${learnedFrom} of ${trainedOn} to predict "${name}"`
}

/** The lines above a model's views in its readable text. */
export function describeModel(facts: ModelFacts): string {
  const plugins = facts.plugins.map(({ id, version }) => `${id} ${version}`).join(', ')
  return [
    `${facts.label}, ${describeTraining(facts)}${facts.isEdited ? ', and then edited' : ''}`,
    `Model size (${facts.sizeUnit}): ${whole(facts.size)}`,
    `Plugins: ${plugins}. Seed: ${facts.seed}.`,
    ...facts.notes,
  ].join('\n')
}
