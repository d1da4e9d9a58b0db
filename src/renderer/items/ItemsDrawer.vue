<script setup lang="ts">
import { ArrowLeft } from '@lucide/vue'
import { NButton, NDrawer } from 'naive-ui'
import { computed, nextTick, onBeforeUnmount, ref, shallowRef } from 'vue'
import type { Item, ItemFilter, StudyOverview } from '../../core/bridge'
import ItemDetail from './ItemDetail.vue'
import ItemList from './ItemList.vue'

const { study, filter } = defineProps<{ study: StudyOverview; filter: ItemFilter }>()
defineEmits<{ close: [] }>()

const label = computed(() => study.runs.find(({ id }) => id === filter.runId)?.label)
const chosen = shallowRef<{ item: Item; columns: readonly string[] }>()
const back = ref<HTMLElement>()

// The keyboard's focus goes back to wherever each step was taken from.
const opener = document.activeElement as HTMLElement | null
let itemOpener: HTMLElement | null = null
onBeforeUnmount(() => nextTick(() => opener?.focus()))

async function choose(item?: Item, columns: readonly string[] = []): Promise<void> {
  if (item) itemOpener = document.activeElement as HTMLElement | null
  chosen.value = item && { item, columns }
  await nextTick()
  ;(item ? back.value : itemOpener)?.focus()
}
</script>

<template>
  <NDrawer show width="min(1000px, 86vw)" aria-label="Items" @update:show="$emit('close')">
    <div class="screen">
      <div class="row spread">
        <h2>
          {{ label }}<template v-if="filter.fold">, fold {{ filter.fold }}</template>
          <template v-if="filter.byWord">: whole words</template>
          <template v-if="filter.words">: {{ filter.words }} words</template>
          <template v-if="filter.where"
            >: <bdi>{{ filter.where.column }}</bdi> is
            <bdi>{{ filter.where.value ? `“${filter.where.value}”` : 'missing' }}</bdi></template
          >
          <template v-if="filter.gold !== undefined"
            >: <bdi>“{{ filter.gold }}”</bdi></template
          >
          <template v-if="filter.predicted !== undefined">
            predicted as <bdi>“{{ filter.predicted }}”</bdi></template
          >
        </h2>
        <div class="row">
          <button v-if="chosen" ref="back" class="link row back" @click="choose()">
            <ArrowLeft :size="16" aria-hidden="true" />Back to the list
          </button>
          <NButton @click="$emit('close')">Close</NButton>
        </div>
      </div>
      <ItemDetail v-if="chosen" v-bind="chosen" :run-id="filter.runId" />
      <ItemList v-show="!chosen" :filter @choose="choose" />
    </div>
  </NDrawer>
</template>

<style scoped>
.screen {
  gap: 16px;
}
.back {
  gap: 4px;
}
</style>
