import { INTERCEPT, type Predictor } from './design'

/**
 * The smallest coefficients that give the same probabilities: those of a term sum to zero over
 * the classes, and those of a factor over its values. The intercepts make up the difference.
 */
export function centred(
  coefficients: Float64Array,
  predictors: readonly Predictor[],
  classes: number,
): Float64Array {
  const result = coefficients.slice()
  for (const { kind, start, end } of predictors) {
    if (kind !== 'factor') continue
    for (let label = 0; label < classes; label++)
      result[INTERCEPT + label] += takeMean(result, start * classes + label, end - start, classes)
  }
  for (let first = 0; first < result.length; first += classes) takeMean(result, first, classes, 1)
  return result
}

/** Subtracts their mean from some evenly spaced numbers, and gives it. */
function takeMean(numbers: Float64Array, first: number, count: number, stride: number): number {
  const end = first + count * stride
  let sum = 0
  for (let at = first; at < end; at += stride) sum += numbers[at]
  const mean = sum / count
  for (let at = first; at < end; at += stride) numbers[at] -= mean
  return mean
}
