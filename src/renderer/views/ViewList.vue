<script setup lang="ts">
import { computed, ref } from 'vue'
import type { View } from '../../sdk'
import SelectField from '../shared/SelectField.vue'
import BarChart from './BarChart.vue'
import HeatMap from './HeatMap.vue'
import ViewTable from './ViewTable.vue'

/** These are always in sight. Of any further views, the user picks one. */
const FIRST_VIEWS = 2

const { views } = defineProps<{ views: readonly View[] }>()
const picked = ref(FIRST_VIEWS)
const further = computed(() =>
  views.map(({ title }, value) => ({ value, label: title })).slice(FIRST_VIEWS),
)
const shown = computed(() =>
  [...views.keys()]
    .filter((at) => at < FIRST_VIEWS || at === picked.value)
    .map((at) => ({ at, view: views[at] })),
)
</script>

<template>
  <div class="views">
    <section v-for="({ at, view }, place) in shown" :key="place" class="stack" :class="view.kind">
      <SelectField
        v-if="at >= FIRST_VIEWS && further.length > 1"
        v-model="picked"
        class="picker"
        label="More views"
        :options="further"
      />
      <div>
        <h2>
          <bdi>{{ view.title }}</bdi>
        </h2>
        <p v-if="view.note" class="help prose">{{ view.note }}</p>
      </div>
      <ViewTable v-if="view.kind === 'table'" :key="at" :view />
      <BarChart v-else-if="view.kind === 'bar-chart'" :key="`bars ${at}`" :view />
      <HeatMap v-else-if="view.kind === 'heat-map'" :key="`map ${at}`" :view />
    </section>
  </div>
</template>

<style scoped>
.views {
  display: flex;
  flex-wrap: wrap;
  gap: 28px 40px;
}
section {
  max-width: 100%;
}
.bar-chart {
  flex: 1 1 340px;
  max-width: 640px;
}
.heat-map,
section:has(.picker) {
  flex: 1 1 100%;
}
.picker {
  align-self: start;
}
</style>
