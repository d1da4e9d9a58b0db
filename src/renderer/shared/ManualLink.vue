<script setup lang="ts">
import { api } from '../api'

/** A page of docs/, without its extension. By default it is the front page. */
defineProps<{ page?: string }>()
</script>

<template>
  <button type="button" class="link" @click="api.project.showManual({ page })"><slot /></button>
</template>
