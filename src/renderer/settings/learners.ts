import { defineStore } from 'pinia'
import { computed } from 'vue'
import type { DatasetOverview } from '../../core/api'
import { classCountIn, featuresIn } from '../../core/data/sheet'
import { proposedLearners } from '../../core/learners/proposals'
import type { DataTraits } from '../../core/learners/suitability'
import { makesInstances } from '../../core/recipes/offers'
import type { LearnerManifest } from '../../sdk'
import { api } from '../api'
import { useWorkbench } from '../workbench'

export function traitsOf(dataset: DatasetOverview): DataTraits {
  return {
    ...dataset,
    features: featuresIn(dataset),
    classCount: classCountIn(dataset),
    hasMadeFeatures: dataset.recipe?.steps.some(({ step }) => makesInstances(step)),
  }
}

/** The learners that can be used now. */
export const useLearners = defineStore('learners', () => {
  const workbench = useWorkbench()
  const families = computed(
    () => workbench.registry?.plugins.filter(({ isDisabled }) => !isDisabled) ?? [],
  )
  const all = computed(() => families.value.flatMap(({ learners }) => learners))
  api.plugins
    .list()
    .then((overview) => (workbench.registry = overview))
    .catch(workbench.complain)

  return {
    all,
    families,
    find: (id: string) => all.value.find((learner) => learner.id === id),
    /** What a form starts with. */
    proposedFor: (dataset?: DatasetOverview) =>
      dataset ? proposedLearners(all.value, traitsOf(dataset)) : {},
    isBuiltIn: (id: string) =>
      families.value.some((one) => one.isBuiltIn && one.learners.some((own) => own.id === id)),
    optionsOf: (kind: LearnerManifest['kind']) =>
      all.value
        .filter((learner) => learner.kind === kind)
        .map(({ id, name }) => ({ value: id, label: name })),
  }
})
