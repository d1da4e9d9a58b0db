<script setup lang="ts">
import { computed } from 'vue'
import type { RunResults } from '../../core/bridge'
import { percent } from '../../core/wording'
import BaseChart from '../charts/BaseChart.vue'
import { labelAxis, textTooltip, valueAxis, type ChartOption } from '../charts/options'
import { palette } from '../theme'

const { runs, folds } = defineProps<{ runs: readonly RunResults[]; folds: number }>()

const option = computed((): ChartOption => {
  const byFold = runs.flatMap(({ score, finishedFolds }, row) =>
    (folds > 1 && score ? score.folds : []).map(({ accuracy }, index) => ({
      name: `Fold ${finishedFolds[index]}`,
      value: [100 * accuracy, row],
    })),
  )
  const pooled = runs.flatMap(({ score, label }, row) =>
    score ? { name: label, value: [100 * score.accuracy, row] } : [],
  )
  return {
    xAxis: { ...valueAxis('Accuracy (%)'), scale: true, splitNumber: 4 },
    yAxis: labelAxis(
      runs.map(({ label }) => label),
      { inverse: true },
    ),
    tooltip: textTooltip(({ name, value }) => `${name}: ${percent(value[0] / 100)}`),
    series: [
      {
        type: 'scatter',
        data: byFold,
        symbolSize: 7,
        itemStyle: { color: palette.value.accent, opacity: 0.55 },
      },
      {
        type: 'scatter',
        data: pooled,
        symbol: 'rect',
        symbolSize: [3, 22],
        itemStyle: { color: palette.value.ink, opacity: 1 },
      },
    ],
  }
})
</script>

<template>
  <figure>
    <BaseChart :option :height="70 + 34 * runs.length" label="Chart of each learner's accuracy" />
    <figcaption v-if="folds > 1" class="help">
      A dot is one fold; a stroke is their pooled accuracy.
    </figcaption>
  </figure>
</template>

<style scoped>
figure {
  min-width: 0;
  padding-top: 8px;
}
figcaption {
  text-align: end;
}
</style>
