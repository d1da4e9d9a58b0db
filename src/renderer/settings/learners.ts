import { defineStore } from 'pinia'
import { computed, shallowRef } from 'vue'
import type { PluginOverview } from '../../core/bridge'
import type { LearnerManifest } from '../../sdk'
import { api } from '../api'
import { useWorkbench } from '../workbench'

/** The installed learners. */
export const useLearners = defineStore('learners', () => {
  const families = shallowRef<readonly PluginOverview[]>([])
  const all = computed(() => families.value.flatMap(({ learners }) => learners))
  api.plugins
    .list()
    .then(({ plugins }) => (families.value = plugins))
    .catch(useWorkbench().complain)

  return {
    all,
    families,
    find: (id: string) => all.value.find((learner) => learner.id === id),
    optionsOf: (kind: LearnerManifest['kind']) =>
      all.value
        .filter((learner) => learner.kind === kind)
        .map(({ id, name }) => ({ value: id, label: name })),
  }
})
