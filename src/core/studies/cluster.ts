/** What runs a study that was exported for a cluster, from inside its folder. */
export const CLUSTER_COMMAND = 'node kindred/kindred.cjs run study.json --out results --slurm'
