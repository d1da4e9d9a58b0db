<script
  setup
  lang="ts"
  generic="Column extends Pick<ColumnSummary, 'name'> & Partial<ColumnSummary>"
>
import { useTemplateRef, watch } from 'vue'
import type { ColumnSummary, Roles, Row } from '../../core/data/sheet'
import { counted, whole } from '../../core/wording'
import DataText from '../shared/DataText.vue'

const {
  columns,
  inSight,
  roles = {},
  start = 0,
} = defineProps<{
  /** Those of a file that is still being read have only their names. */
  columns: readonly Column[]
  rows: readonly Row[]
  roles?: Partial<Roles>
  start?: number
  /** A column to scroll to. */
  inSight?: string
}>()

const region = useTemplateRef('region')
watch(
  () => columns.findIndex(({ name }) => name === inSight),
  (at) => {
    const [box, head] = [region.value, region.value?.querySelectorAll('th')[at + 1]]
    if (!box || !head || at < 0) return
    const left = head.getBoundingClientRect().left - box.getBoundingClientRect().left
    if (left < 0 || left > box.clientWidth / 2) box.scrollLeft += left - box.clientWidth / 3
  },
  { flush: 'post' },
)

function roleOf(name: string): 'class' | 'weight' | 'ignored' | undefined {
  if (name === roles.class) return 'class'
  if (name === roles.weight) return 'weight'
  return roles.ignored?.includes(name) ? 'ignored' : undefined
}

function describe({ name, type, values, missing = 0 }: Column): string {
  if (values === undefined) return 'counting…'
  const kinds = counted(values, type === 'numeric' ? 'number' : 'value')
  return roleOf(name) ?? (missing > 0 ? `${kinds}, ${whole(missing)} missing` : kinds)
}
</script>

<template>
  <div ref="region" class="scrolls" tabindex="0" role="region" aria-label="Rows">
    <table class="ruled full dense">
      <thead>
        <tr>
          <th class="number"><span class="help">Row</span></th>
          <th v-for="column in columns" :key="column.name" :class="roleOf(column.name)">
            <bdi>{{ column.name }}</bdi>
            <div class="help">{{ describe(column) }}</div>
            <slot :column />
          </th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="(row, index) in rows" :key="index">
          <td class="number help">{{ whole(start + index + 1) }}</td>
          <td v-for="(column, at) in columns" :key="at" :class="roleOf(column.name)">
            <DataText :text="row[at]" />
          </td>
        </tr>
      </tbody>
    </table>
  </div>
</template>

<style scoped>
/* The class stays in sight in a wide table. */
.class {
  position: sticky;
  right: 0;
  background: var(--accent-soft);
}
.ignored {
  color: var(--muted);
}
</style>
