import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import type { LearnerManifest } from '../../sdk'
import { api } from '../api'
import { useWorkbench } from '../workbench'

/** The installed learners. */
export const useLearners = defineStore('learners', () => {
  const all = shallowRef<readonly LearnerManifest[]>([])
  api.plugins
    .list()
    .then(({ plugins }) => (all.value = plugins.flatMap((plugin) => plugin.learners)))
    .catch(useWorkbench().complain)

  return {
    all,
    find: (id: string) => all.value.find((learner) => learner.id === id),
    optionsOf: (kind: LearnerManifest['kind']) =>
      all.value
        .filter((learner) => learner.kind === kind)
        .map(({ id, name }) => ({ value: id, label: name })),
  }
})
