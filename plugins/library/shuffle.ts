import { firstNumbers } from './splitter'

/** The whole numbers below `count`, in random order (Fisher and Yates). */
export function randomOrder(count: number, random: () => number): Int32Array {
  const order = firstNumbers(count)
  for (let last = count - 1; last > 0; last--) {
    const other = Math.floor(random() * (last + 1))
    const number = order[last]
    order[last] = order[other]
    order[other] = number
  }
  return order
}
