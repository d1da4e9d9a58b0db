/** How many numbers of an ascending list are less than a value. */
export function countBelow(value: number, list: ArrayLike<number>): number {
  let low = 0
  for (let high = list.length; low < high;) {
    const middle = (low + high) >> 1
    if (list[middle] < value) low = middle + 1
    else high = middle
  }
  return low
}
