<script setup lang="ts">
import { BarChart, HeatmapChart, LineChart, ScatterChart } from 'echarts/charts'
import {
  GridComponent,
  LegendComponent,
  TooltipComponent,
  VisualMapContinuousComponent,
} from 'echarts/components'
import { use } from 'echarts/core'
import { CanvasRenderer, SVGRenderer } from 'echarts/renderers'
import { computed } from 'vue'
import VChart from 'vue-echarts'
import { INTERFACE_FONT } from '../theme'
import type { ChartOption } from './options'

use([
  BarChart,
  HeatmapChart,
  LineChart,
  ScatterChart,
  GridComponent,
  LegendComponent,
  TooltipComponent,
  VisualMapContinuousComponent,
  CanvasRenderer,
  SVGRenderer,
])

const { option, manyShapes } = defineProps<{
  option: ChartOption
  label: string
  height: number
  /** Thousands of shapes are drawn faster on a canvas, though less sharply. */
  manyShapes?: boolean
}>()
/** A click on a bar or point, with its `data`. */
defineEmits<{ mark: [data: unknown] }>()

const initOptions = { renderer: manyShapes ? 'canvas' : 'svg' } as const
const complete = computed(() => ({
  animation: false,
  textStyle: { fontFamily: INTERFACE_FONT },
  grid: { top: 8, right: 16, bottom: 44, left: 8 },
  ...option,
}))
</script>

<template>
  <div role="img" :aria-label="label" :style="{ height: `${height}px` }">
    <VChart :option="complete" :init-options autoresize @click="$emit('mark', $event.data)" />
  </div>
</template>
