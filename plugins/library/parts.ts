// The usual ways to share work with spare cores.
import type { Context } from '../../src/sdk'

const PIECES_FOR_EACH_REPORT = 64

/** The result for each number below `count`, with reports of progress. */
export function mapInParts<Result>(
  count: number,
  context: Context,
  resultOf: (at: number) => Result,
): Result[] {
  const parts = context.inParts(count, (start, end) => {
    const results: Result[] = []
    for (let at = start; at < end; at++) {
      if ((at - start) % PIECES_FOR_EACH_REPORT === 0) context.progress((at + 1) / count)
      results.push(resultOf(at))
    }
    return results
  })
  return parts.length === 1 ? parts[0] : parts.flat()
}

/**
 * Fills in some places of each list, where many places at once are quicker than one at a time.
 * A stretch has at `least` so many places.
 * @param fill Fills in a stretch of the places, which begins at `start` among them.
 */
export function fillInParts<Result>(
  lists: readonly Result[][],
  { places, least }: { readonly places: Int32Array; readonly least: number },
  context: Context,
  fill: (places: Int32Array, start: number) => void,
): void {
  const pieces = Math.max(1, Math.floor(places.length / Math.max(1, least)))
  const startOf = (piece: number): number => Math.floor((piece * places.length) / pieces)
  const parts = context.inParts(pieces, (first, end) => {
    const start = startOf(first)
    const own = places.subarray(start, startOf(end))
    fill(own, start)
    // Work that is not cut is done in this thread, and is in the lists already.
    if (own.length === places.length) return { start, results: [] }
    return { start, results: lists.map((list) => Array.from(own, (place) => list[place])) }
  })
  for (const { start, results } of parts)
    results.forEach((own, list) =>
      own.forEach((result, at) => (lists[list][places[start + at]] = result)),
    )
}
