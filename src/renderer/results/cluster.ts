import { defineStore } from 'pinia'
import { ref } from 'vue'

/** The study whose steps for a cluster are on show. */
export const useCluster = defineStore('cluster', () => ({ studyId: ref<number>() }))
