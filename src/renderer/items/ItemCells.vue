<script setup lang="ts">
import DataText from '../shared/DataText.vue'

defineProps<{ columns: readonly string[]; cells: readonly (string | null)[] }>()
</script>

<template>
  <dl class="row">
    <slot />
    <div v-for="(name, at) in columns" :key="at">
      <dt class="help">
        <bdi>{{ name }}</bdi>
      </dt>
      <dd><DataText :text="cells[at]" /></dd>
    </div>
  </dl>
</template>

<style scoped>
dl,
dl :deep(dd) {
  margin: 0;
}
dl.row {
  gap: 8px 20px;
}
</style>
