import { defineStore } from 'pinia'
import { computed, ref, watch } from 'vue'
import { useModels } from '../models/state'
import { useWorkbench } from '../workbench'

/** The text that the user is tagging, and with which model. */
export const useTexts = defineStore('texts', () => {
  const workbench = useWorkbench()
  const models = useModels()
  const currentId = ref<number>()
  const modelId = ref(models.page)
  /** The first sentence on show. */
  const start = ref(0)
  const all = computed(() => workbench.project?.texts ?? [])
  const current = computed(() =>
    modelId.value === models.page ? all.value.find(({ id }) => id === currentId.value) : undefined,
  )

  function open(id?: number): void {
    currentId.value = id
    modelId.value = models.page
    start.value = 0
  }

  /** Shows another model, with the text still open at its place. */
  function continueWith(id: number): void {
    models.page = modelId.value = id
  }

  watch(
    () => workbench.project?.file,
    () => open(),
  )
  return { all, current, start, open, continueWith }
})
