<script setup lang="ts">
import { api } from '../api'

/** A page of docs/, such as `app` or `app#drafts`. By default it is the front page. */
defineProps<{ page?: string }>()
</script>

<template>
  <button type="button" class="link" @click="api.project.showManual({ page })"><slot /></button>
</template>
