import { defineStore } from 'pinia'
import { computed } from 'vue'
import type { LearnerManifest } from '../../sdk'
import { api } from '../api'
import { useWorkbench } from '../workbench'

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
    isBuiltIn: (id: string) =>
      families.value.some((one) => one.isBuiltIn && one.learners.some((own) => own.id === id)),
    optionsOf: (kind: LearnerManifest['kind']) =>
      all.value
        .filter((learner) => learner.kind === kind)
        .map(({ id, name }) => ({ value: id, label: name })),
  }
})
