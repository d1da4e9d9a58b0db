import { nextTick, onBeforeUnmount } from 'vue'

/** When the component goes, the keyboard's focus returns to where it was when the component came. */
export function useFocusReturn(): void {
  const opener = document.activeElement as HTMLElement | null
  onBeforeUnmount(() => nextTick(() => opener?.focus()))
}
