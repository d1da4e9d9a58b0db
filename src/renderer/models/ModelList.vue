<script setup lang="ts">
import { describeSize } from '../../core/models/description'
import { api } from '../api'
import { useModels } from './state'

const models = useModels()
</script>

<template>
  <div class="scrolls">
    <table class="ruled full" aria-label="Models">
      <thead>
        <tr>
          <th>Model</th>
          <th>Learner</th>
          <th>Trained on</th>
          <th>Predicts</th>
          <th>Size</th>
          <th><span class="unseen">Actions</span></th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ id: modelId, name, facts } in models.all.toReversed()" :key="modelId">
          <th scope="row" class="wraps">
            <button class="link name" @click="models.page = modelId">
              <bdi>{{ name }}</bdi>
            </button>
          </th>
          <td class="wraps">{{ facts.label }}</td>
          <td class="wraps">
            <bdi>{{ facts.trainedOn }}</bdi>
          </td>
          <td>
            <bdi>{{ facts.class }}</bdi>
          </td>
          <td>{{ describeSize(facts) }}</td>
          <td class="number">
            <button
              class="link"
              :aria-label="`Delete ${name}`"
              @click="api.models.delete({ modelId })"
            >
              Delete
            </button>
          </td>
        </tr>
      </tbody>
    </table>
  </div>
</template>

<style scoped>
.name {
  font-weight: 600;
}
</style>
