import { watchPostEffect, type ShallowRef } from 'vue'

/** Tells the browser what is wrong with an input, so that a form does not go on with it. */
export function useFault(
  input: Readonly<ShallowRef<HTMLInputElement | null>>,
  fault: () => string | undefined,
): void {
  watchPostEffect(() => input.value?.setCustomValidity(fault() ?? ''))
}
