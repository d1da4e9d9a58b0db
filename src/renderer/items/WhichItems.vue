<script setup lang="ts" generic="Kind extends string">
import { useId } from 'vue'
import { whole } from '../../core/wording'

defineProps<{
  kinds: readonly Kind[]
  labels: Readonly<Record<Kind, string>>
  counts: Readonly<Record<Kind, number>>
}>()
const chosen = defineModel<Kind>({ required: true })
const name = useId()
</script>

<template>
  <div class="row" role="radiogroup" aria-label="Which items">
    <label v-for="kind in kinds" :key="kind" class="choice">
      <input v-model="chosen" type="radio" :name :value="kind" />
      {{ labels[kind] }} ({{ whole(counts[kind]) }})
    </label>
  </div>
</template>

<style scoped>
.row {
  gap: 8px 24px;
}
</style>
