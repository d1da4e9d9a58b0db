<script lang="ts">
/** Choosing another subject makes the screen anew, and the new list must take over the focus. */
let isChoosing = false
</script>

<script setup lang="ts">
import { nextTick, onMounted, useTemplateRef } from 'vue'
import ScreenHelp from './ScreenHelp.vue'
import ScreenTitle from './ScreenTitle.vue'

defineProps<{
  title: string
  /** Its page in the manual, as `ManualLink` names one. */
  help: string
  /** What the screen could show in place of `current`. */
  others?: { label: string; current: number; all: readonly { id: number; name: string }[] }
}>()
const emit = defineEmits<{ choose: [id: number] }>()

const list = useTemplateRef('list')
onMounted(() => isChoosing && list.value?.focus())

async function choose(): Promise<void> {
  isChoosing = true
  emit('choose', Number(list.value?.value))
  await nextTick()
  isChoosing = false
}
</script>

<template>
  <header>
    <div class="row spread">
      <ScreenTitle>
        <bdi>{{ title }}</bdi>
      </ScreenTitle>
      <div class="row">
        <select
          v-if="others && others.all.length > 1"
          ref="list"
          :aria-label="others.label"
          :value="others.current"
          @change="choose"
        >
          <option v-for="{ id, name } in others.all" :key="id" :value="id">{{ name }}</option>
        </select>
        <slot name="actions" />
        <ScreenHelp :page="help" />
      </div>
    </div>
    <p class="muted"><slot /></p>
  </header>
</template>

<style scoped>
header {
  display: grid;
  gap: 4px;
}
select {
  max-width: 240px;
}
</style>
