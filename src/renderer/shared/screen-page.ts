import { shallowRef } from 'vue'

/** The manual's page for the screen on show, which F1 opens. The first screen has none. */
export const screenPage = shallowRef<string>()
