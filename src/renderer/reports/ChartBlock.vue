<script setup lang="ts">
import { TooltipComponent } from 'echarts/components'
import { use } from 'echarts/core'
import { CanvasRenderer } from 'echarts/renderers'
import { computed, onBeforeUnmount, onMounted, ref } from 'vue'
import VChart from 'vue-echarts'
import type { Chart, Why } from '../../core/reports/blocks/report'
import { PRINT_LOOK, type Look } from '../../core/reports/charts/look'
import { chartOption, type Mark } from '../../core/reports/charts/option'
import '../../core/reports/charts/parts'
import { chartSize, leastWidth } from '../../core/reports/charts/size'
import type { ItemFilter } from '../../core/tables/items'
import { FORM_FONT, palette } from '../theme'

use([TooltipComponent, CanvasRenderer])

const NAMES: Record<Chart['kind'], string> = {
  bars: 'Bar chart',
  points: 'Dot chart',
  lines: 'Line chart',
  scatter: 'Scatter plot',
  'heat-map': 'Heat map',
  tree: 'Tree',
  dendrogram: 'Dendrogram',
}

const { chart } = defineProps<{ chart: Chart }>()
const emit = defineEmits<{ open: [filter: ItemFilter]; why: [why: Why] }>()

const frame = ref<HTMLElement>()
const room = ref(0)
const observer = new ResizeObserver(
  ([{ contentRect }]) => (room.value = Math.floor(contentRect.width)),
)
onMounted(() => frame.value && observer.observe(frame.value))
onBeforeUnmount(() => observer.disconnect())
const width = computed(() => {
  // A heat map is as high as it is wide, and should fit a small window.
  const widest = chart.kind === 'heat-map' ? 600 : 720
  return Math.max(Math.min(room.value, widest), leastWidth(chart))
})

/** The colours of print, where they stand out from the theme's paper. */
const look = computed((): Look => {
  const { paper, ink, line, muted, accent, 'other-blue': otherBlue } = palette.value
  const [, second, , , ...others] = PRINT_LOOK.colours
  return {
    paper,
    ink,
    line,
    grey: muted,
    font: FORM_FONT,
    colours: [accent, second, ink, otherBlue, ...others],
  }
})
const option = computed(() => ({
  ...chartOption(chart, look.value, width.value),
  tooltip: {
    // A long line has no dots to point at.
    trigger: chart.kind === 'lines' ? 'axis' : 'item',
    confine: true,
    backgroundColor: look.value.paper,
    borderColor: look.value.line,
    textStyle: { color: look.value.ink },
    extraCssText: 'white-space: pre-line',
    formatter: describe,
  },
}))
/** Thousands of shapes are drawn faster on a canvas, though less sharply. */
const initOptions = computed(
  () => ({ renderer: chart.kind === 'heat-map' ? 'canvas' : 'svg' }) as const,
)

/** It gives an element, since a string would be read as HTML. An axis gives a point of each line. */
function describe(pointed: { data?: Mark } | { data?: Mark }[]): HTMLElement {
  const lines = [pointed].flat().flatMap(({ data }) => data?.name ?? [])
  if ([pointed].flat().some(({ data }) => data?.why)) lines.push('Click to ask why.')
  return Object.assign(document.createElement('bdi'), { textContent: lines.join('\n') })
}

function open(mark: unknown): void {
  const { items, why } = (mark ?? {}) as Partial<Mark>
  if (items) emit('open', items)
  else if (why) emit('why', why)
}
</script>

<template>
  <div
    ref="frame"
    role="img"
    :aria-label="`${NAMES[chart.kind]}: ${chart.title}`"
    :tabindex="width > room ? 0 : undefined"
    class="scrolls frame"
  >
    <VChart
      v-if="room > 0"
      :option
      :init-options
      autoresize
      :style="{ width: `${width}px`, height: `${chartSize(chart, width).height}px` }"
      @click="open($event.data)"
    />
  </div>
</template>

<style scoped>
/* It takes the width that it is given, whatever it has drawn. */
.frame {
  contain: inline-size;
  overflow-y: hidden;
}
</style>
