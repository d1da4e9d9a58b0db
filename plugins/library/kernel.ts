// The readers run kernels too, so the loader is in the layer that both may import.
export * from '../../src/sdk/kernel'
