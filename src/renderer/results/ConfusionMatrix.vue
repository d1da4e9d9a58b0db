<script setup lang="ts">
import { computed } from 'vue'
import type { Confusion, ItemFilter } from '../../core/bridge'
import { whole } from '../../core/wording'
import AnswerText from '../items/AnswerText.vue'
import { classTotals, MOST_CLASSES } from './confusions'

const { cells } = defineProps<{ cells: readonly Confusion[] }>()
defineEmits<{ open: [classes: Pick<ItemFilter, 'gold' | 'predicted'>] }>()

const totals = computed(() => classTotals(cells))

const rows = computed(() => {
  const shown = totals.value.slice(0, MOST_CLASSES)
  const places = new Map(shown.map(([name], place) => [name, place]))
  const matrix = shown.map(([gold, total]) => ({ gold, total, counts: shown.map(() => 0) }))
  for (const { gold, predicted, count } of cells) {
    const [row, column] = [places.get(gold), places.get(predicted)]
    if (row !== undefined && column !== undefined) matrix[row].counts[column] = count
  }
  return matrix
})
const hasLongNames = computed(
  () => rows.value.length > 4 && rows.value.some(({ gold }) => gold.length > 4),
)

function shade(share: number, isRight: boolean): string {
  return `color-mix(in srgb, var(--${isRight ? 'accent' : 'wrong'}) ${6 + 36 * share}%, var(--paper))`
}

/** The matrix is one stop for Tab, and the arrow keys move between its numbers. */
function move({ key, target }: KeyboardEvent): void {
  const [down, right] = {
    ArrowUp: [-1, 0],
    ArrowDown: [1, 0],
    ArrowLeft: [0, -1],
    ArrowRight: [0, 1],
  }[key] ?? [0, 0]
  const from = (target as HTMLElement).closest('td')
  const table = from?.closest('table')
  if (!from || !table) return
  const row = (from.parentElement as HTMLTableRowElement).rowIndex
  for (let step = 1; step <= MOST_CLASSES; step++) {
    const button =
      table.rows[row + step * down]?.cells[from.cellIndex + step * right]?.querySelector('button')
    if (button) return button.focus()
  }
}
</script>

<template>
  <div class="stack">
    <div class="scrolls matrix" @keydown.up.down.left.right.prevent="move">
      <table aria-label="Confusion matrix">
        <thead>
          <tr :class="{ upright: hasLongNames }">
            <th class="help corner">Predicted →<br />True ↓</th>
            <th class="help">All</th>
            <th v-for="{ gold } in rows" :key="gold" scope="col"><AnswerText :text="gold" /></th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="({ gold, total, counts }, row) in rows" :key="gold">
            <th scope="row"><AnswerText :text="gold" /></th>
            <td class="total">
              <button
                :tabindex="row === 0 ? 0 : -1"
                :aria-label="`${gold}, in all: ${total}`"
                @click="$emit('open', { gold })"
              >
                {{ whole(total) }}
              </button>
            </td>
            <td v-for="(count, column) in counts" :key="column" :class="{ right: row === column }">
              <button
                v-if="count > 0"
                tabindex="-1"
                :style="{ background: shade(count / total, row === column) }"
                :aria-label="`${gold} predicted as ${rows[column].gold}: ${count}`"
                @click="$emit('open', { gold, predicted: rows[column].gold })"
              >
                {{ whole(count) }}
              </button>
            </td>
          </tr>
        </tbody>
      </table>
    </div>
    <p class="help">
      Right answers are bold. A stronger colour is a larger share of its row.
      <template v-if="totals.length > rows.length">
        These are the {{ rows.length }} commonest of {{ whole(totals.length) }} classes; the list of
        errors covers all.
      </template>
    </p>
  </div>
</template>

<style scoped>
.matrix {
  max-height: 520px;
  scroll-padding: 110px 0 0 150px;
}
th {
  position: sticky;
  padding: 2px 8px;
  background: var(--paper);
  font-weight: 400;
}
thead th {
  top: 0;
  border-bottom: 1px solid var(--ink);
  text-align: center;
  vertical-align: bottom;
}
tbody th {
  left: 0;
  max-width: 180px;
  text-align: end;
  overflow: hidden;
  text-overflow: ellipsis;
}
thead .corner {
  left: 0;
  z-index: 1;
  text-align: end;
}
.upright bdi {
  display: inline-block;
  max-height: 110px;
  overflow: hidden;
  text-overflow: ellipsis;
  rotate: 180deg;
  writing-mode: vertical-rl;
  vertical-align: bottom;
}
td {
  min-width: 42px;
  height: 29px;
  padding: 0;
  border: solid var(--line);
  border-width: 0 1px 1px 0;
}
td button {
  width: 100%;
  height: 100%;
  padding: 0 6px;
  border: 0;
  background: none;
  color: inherit;
  font: inherit;
  font-size: 13px;
  cursor: pointer;
}
td button:is(:hover, :focus-visible) {
  outline: 2px solid var(--accent);
  outline-offset: -2px;
}
.total {
  color: var(--muted);
}
.right {
  font-weight: 700;
}
</style>
