<script setup lang="ts">
// Why a model gives an answer: the item, the answers that it weighed, and its own reasons.
import type { Item } from '../../core/tables/items'
import type { View } from '../../sdk'
import AnswerText from '../items/AnswerText.vue'
import ClassDistribution from '../items/ClassDistribution.vue'
import SideDrawer from '../shared/SideDrawer.vue'
import AskedExplanation from '../views/AskedExplanation.vue'

defineProps<{
  answer: string
  distribution: Item['distribution']
  distributionTitle: string
  ask: () => Promise<readonly View[]>
  /** Which of a word's instances is shown. With another, the distribution starts at its first page. */
  position?: number
}>()
defineEmits<{ close: [] }>()
</script>

<template>
  <SideDrawer label="Explanation" @close="$emit('close')">
    <template #title>Why <AnswerText class="answer" :text="answer" />?</template>
    <div class="panel" :class="{ 'with-aside': distribution.length > 0 }">
      <div class="stack"><slot /></div>
      <section v-if="distribution.length > 0">
        <h3>{{ distributionTitle }}</h3>
        <ClassDistribution :key="position" :label="distributionTitle" :distribution />
      </section>
    </div>
    <AskedExplanation :ask />
  </SideDrawer>
</template>

<style scoped>
.answer {
  font-size: inherit;
}
</style>
