<script setup lang="ts">
import type { Item } from '../../core/bridge'
import type { View } from '../../sdk'
import { api } from '../api'
import AskedExplanation from '../views/AskedExplanation.vue'

const { runId, item } = defineProps<{ runId: number; item: Pick<Item, 'fold' | 'position'> }>()
const ask = (): Promise<readonly View[]> =>
  api.results.explain({ runId, fold: item.fold, position: item.position })
</script>

<template>
  <AskedExplanation :ask model="the model that did not see this item" />
</template>
