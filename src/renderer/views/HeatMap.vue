<script setup lang="ts">
import { computed } from 'vue'
import { readable } from '../../core/wording'
import type { HeatMapView } from '../../sdk'
import BaseChart from '../charts/BaseChart.vue'
import { labelAxis, textTooltip, type ChartOption } from '../charts/options'
import { palette } from '../theme'

const LEGEND_WIDTH = 90

const { view } = defineProps<{ view: HeatMapView }>()

const longest = computed(() => Math.max(...view.labels.map(({ length }) => length)))
/** In pixels: the cells, and their labels beside them. */
const side = computed(() => {
  const cell = Math.min(44, Math.max(16, 480 / view.labels.length))
  return cell * view.labels.length + Math.min(180, 24 + 7 * longest.value)
})

const option = computed((): ChartOption => {
  const { labels, cells, measure } = view
  const { accent, panel, paper, muted } = palette.value
  const values = cells.flat().filter(Number.isFinite)
  const min = values.reduce((least, value) => Math.min(least, value), 0)
  const max = values.reduce((most, value) => Math.max(most, value), min)
  return {
    // The outer bounds leave room for ascenders and stacked diacritics, or h would read as n.
    grid: { top: 8, right: LEGEND_WIDTH, bottom: 8, left: 8, outerBounds: { top: 12, left: 4 } },
    xAxis: { ...labelAxis(labels, { rotate: longest.value > 2 ? -90 : 0 }), position: 'top' },
    yAxis: labelAxis(labels, { inverse: true }),
    tooltip: textTooltip(
      ({ value: [column, row, value] }) =>
        `${labels[row]}, ${labels[column]}. ${measure}: ${readable(value)}`,
    ),
    visualMap: {
      type: 'continuous',
      min,
      max: max > min ? max : min + 1,
      right: 8,
      top: 'middle',
      itemHeight: 90,
      text: [readable(max), readable(min)],
      textStyle: { color: muted },
      inRange: { color: [panel, accent] },
    },
    series: {
      type: 'heatmap',
      itemStyle: { borderColor: paper, borderWidth: 1 },
      data: cells.flatMap((cellsOfRow, row) =>
        cellsOfRow.map((value, column) => [column, row, value]),
      ),
    },
  }
})
</script>

<template>
  <figure class="scrolls" tabindex="0">
    <BaseChart
      :option
      :height="side"
      :style="{ width: `${side + LEGEND_WIDTH}px` }"
      :label="`Heat map: ${view.title}`"
      many-shapes
    />
    <figcaption class="help">Colour: {{ view.measure }}</figcaption>
  </figure>
</template>
