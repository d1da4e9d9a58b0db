<script setup lang="ts">
// The fields that set up long work. It is no <form>, in which Enter in any field would start that
// work, and so would any button that does not say otherwise.
import { useTemplateRef } from 'vue'

defineSlots<{ default(form: { ifRight: typeof ifRight }): unknown }>()
const form = useTemplateRef('form')

/** If a field is at fault, it is unfolded and gets the cursor instead. */
function ifRight(start: () => unknown): void {
  const faulty = form.value?.querySelector<HTMLInputElement>('input:invalid')
  if (!faulty) return void start()
  for (const details of form.value?.querySelectorAll('details') ?? [])
    if (details.contains(faulty)) details.open = true
  faulty.reportValidity()
}
</script>

<template>
  <div ref="form" class="with-aside"><slot :if-right /></div>
</template>
