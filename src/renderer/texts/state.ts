import { defineStore } from 'pinia'
import { computed, ref, watch } from 'vue'
import { useWorkbench } from '../workbench'

/** The text that the user is tagging. It stays open when a retrained model takes over. */
export const useTexts = defineStore('texts', () => {
  const workbench = useWorkbench()
  const currentId = ref<number>()
  /** The first sentence on show. */
  const start = ref(0)
  const all = computed(() => workbench.project?.texts ?? [])
  const current = computed(() => all.value.find(({ id }) => id === currentId.value))

  function open(id?: number): void {
    currentId.value = id
    start.value = 0
  }
  watch(
    () => workbench.project?.file,
    () => open(),
  )
  return { all, current, start, open }
})
