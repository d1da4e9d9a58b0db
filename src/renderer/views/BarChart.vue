<script setup lang="ts">
import { computed } from 'vue'
import { readable } from '../../core/wording'
import type { BarChartView } from '../../sdk'
import BaseChart from '../charts/BaseChart.vue'
import { labelAxis, textTooltip, valueAxis, type ChartOption } from '../charts/options'
import { palette } from '../theme'

const { view } = defineProps<{ view: BarChartView }>()

const option = computed((): ChartOption => ({
  xAxis: valueAxis(view.measure),
  yAxis: labelAxis(
    view.bars.map(({ label }) => label),
    { inverse: true },
  ),
  tooltip: textTooltip(({ value: [value, bar] }) => `${view.bars[bar].label}: ${readable(value)}`),
  series: {
    type: 'bar',
    barWidth: 14,
    itemStyle: { color: palette.value.accent },
    data: view.bars.map(({ value }, bar) => [value, bar]),
  },
}))
</script>

<template>
  <BaseChart :option :height="56 + 28 * view.bars.length" :label="`Bar chart: ${view.title}`" />
</template>
