import type { Experience } from './model'

/** Line n has the entries from `starts[n]` up to `starts[n + 1]`. */
export interface Lines {
  readonly starts: Int32Array
  readonly cues: Int32Array
  readonly amounts: Float64Array
}

/** For each cue, how often it occurs with each other one. Nothing, if those pairs are more than `most`. */
export function coOccurrences(experience: Experience, most: number): Lines | undefined {
  const { starts, cues, frequencies, cueCount } = experience
  const rowsOf = rowsByCue(experience)
  const table = {
    starts: new Int32Array(cueCount + 1),
    cues: new Int32Array(most),
    amounts: new Float64Array(most),
  }
  const places = new Int32Array(cueCount).fill(-1)
  let size = 0
  for (let cue = 0; cue < cueCount; cue++) {
    for (const row of rowsOf(cue)) {
      for (let at = starts[row]; at < starts[row + 1]; at++) {
        const other = cues[at]
        if (places[other] < table.starts[cue]) {
          if (size === most) return undefined
          table.cues[(places[other] = size++)] = other
        }
        table.amounts[places[other]] += frequencies[row]
      }
    }
    table.starts[cue + 1] = size
  }
  return { ...table, cues: table.cues.subarray(0, size), amounts: table.amounts.subarray(0, size) }
}

function rowsByCue({ starts, cues, cueCount }: Experience): (cue: number) => Int32Array {
  const firsts = new Int32Array(cueCount + 1)
  for (const cue of cues) firsts[cue + 1]++
  for (let cue = 0; cue < cueCount; cue++) firsts[cue + 1] += firsts[cue]
  const [next, rows] = [firsts.slice(), new Int32Array(cues.length)]
  for (let row = 0; row + 1 < starts.length; row++)
    for (let at = starts[row]; at < starts[row + 1]; at++) rows[next[cues[at]]++] = row
  return (cue) => rows.subarray(firsts[cue], firsts[cue + 1])
}
