// From a question to the choices that the forms would otherwise ask for.
import type { LearnerManifest } from '../../sdk'
import { baselineFor, bestLearners, dataKindOf } from '../learners/ranking'
import type { DataTraits } from '../learners/suitability'
import { withStepAtEnd } from '../recipes/offers'
import type { Pipeline } from '../recipes/pipeline'
import type { Grouping } from '../splits/groups'
import { repeatedGroups, type GroupedData } from '../splits/likely-groups'
import type { Question, Target } from './question'

export type Choices = Pick<Pipeline, 'steps' | 'roles'>

/**
 * The user's steps and roles, for this target. What they ignore stays ignored, and what they switched
 * on for another class is judged afresh, since it may give this one away.
 */
export function choicesFor({ column, word, roles, step }: Target, own: Choices): Choices {
  const ignored = [...new Set([...(own.roles.ignored ?? []), ...(roles.ignored ?? [])])].filter(
    (name) => name !== column && name !== word,
  )
  const keep = step?.options.keep as readonly string[] | undefined
  const added =
    step && keep
      ? {
          ...step,
          options: { ...step.options, keep: keep.filter((name) => !ignored.includes(name)) },
        }
      : step
  return {
    steps: added ? withStepAtEnd(own.steps, added) : own.steps,
    roles: {
      ...(own.roles.class === column ? own.roles : { weight: own.roles.weight }),
      class: column,
      ignored,
      treat: roles.treat,
    },
  }
}

export function canAsk({ suits }: Question, data: DataTraits): boolean {
  return suits.includes(dataKindOf(data))
}

/** The learners that suit the data best, and then a baseline. */
export function learnersFor(
  question: Question,
  installed: readonly LearnerManifest[],
  data: DataTraits,
): LearnerManifest[] {
  const baseline = baselineFor(installed, data)
  return [
    ...bestLearners(installed, data).slice(0, question.learners),
    ...(baseline ? [baseline] : []),
  ]
}

/**
 * Tests on new people where the data names them, and otherwise on new items. Rows that name none are
 * taken to be unrelated. Words and sentences that stay together already are left as they are.
 */
export function foldsFor(dataset: GroupedData, usual: number): Grouping & { folds: number } {
  const groups = dataset.together.length > 0 ? [] : repeatedGroups(dataset)
  const chosen = groups.find(({ things }) => things !== 'items') ?? groups.at(0)
  const column = dataset.columns.find(({ name }) => name === chosen?.column)
  if (!column) return { folds: Math.min(usual, dataset.rows) }
  return { folds: Math.min(usual, column.values), groupBy: column.name, missingGroup: 'apart' }
}
