// The likeliest ways to make a word of known pieces, found by a beam search from left to right.
import type { Branch, Lexicon, Piece } from './lexicon'
import { canCut } from './spelling'

/** Some pieces that reach from the start of a word to `end`. */
export interface Path {
  readonly before?: Path
  readonly piece: Piece
  readonly end: number
  /** The logarithm of its chance. */
  readonly score: number
  readonly hasStem: boolean
  readonly hasUnknown: boolean
}

/** How many paths go on from each place, and how far below the best one may be, in nats. */
const KNOWN = { width: 10, reach: 8 }
const UNKNOWN = { width: 4, reach: 5 }
/** For a word that the corpus has, only near rivals are wanted. */
const RIVALS = { width: 5, reach: 6 }
const MOST_SILENT = 2
/** The logarithm of the chance that a new stem is spelled like some affix. */
const NEW_HOMONYM = -8
const NONE: readonly number[] = []

class Beam {
  readonly paths: Path[] = []
  /** What a path must beat to get in. */
  floor = -Infinity

  constructor(private readonly bounds: typeof KNOWN) {}

  add(path: Path): void {
    const { paths, bounds } = this
    let at = paths.length
    for (; at > 0 && paths[at - 1].score < path.score; at--) paths[at] = paths[at - 1]
    paths[at] = path
    this.floor = paths[0].score - bounds.reach
    while (paths.length > bounds.width || paths[paths.length - 1].score < this.floor) paths.pop()
    if (paths.length === bounds.width) this.floor = paths[bounds.width - 1].score
  }
}

/** Paths with an unknown stem have beams of their own, so that both kinds reach the end. */
class Chart {
  private readonly beams: Beam[] = []

  constructor(
    private readonly lexicon: Lexicon,
    private readonly length: number,
    known = KNOWN,
  ) {
    for (let at = 0; at <= length + 1; at++) this.beams.push(new Beam(known), new Beam(UNKNOWN))
    this.beams[0].add({
      before: undefined,
      piece: lexicon.edge,
      end: 0,
      score: 0,
      hasStem: false,
      hasUnknown: false,
    })
  }

  pathsTo(end: number): Path[] {
    return this.beams[2 * end].paths.concat(this.beams[2 * end + 1].paths)
  }

  extend(before: Path, piece: Piece, end: number, extra = 0): void {
    const hasUnknown = before.hasUnknown || piece === this.lexicon.unknown
    const beam = this.beams[2 * end + Number(hasUnknown)]
    if (before.score + extra <= beam.floor) return
    const score = before.score + extra + this.lexicon.scoreAfter(before.piece, piece)
    if (score <= beam.floor) return
    const hasStem = before.hasStem || piece.allomorph.isStem
    beam.add({ before, piece, end, score, hasStem, hasUnknown })
  }

  finished(): Path[] {
    for (const path of this.pathsTo(this.length))
      if (path.before) this.extend(path, this.lexicon.edge, this.length + 1)
    return this.pathsTo(this.length + 1).flatMap(({ before: last, score }) => {
      if (!last) return []
      const { before, piece, end, hasStem, hasUnknown } = last
      return { before, piece, end, score, hasStem, hasUnknown }
    })
  }
}

/** The likeliest cuts of a folded word, with and without an unknown stem. */
export function cutsOf(lexicon: Lexicon, key: string, mayBeNew: boolean): Path[] {
  const chart = new Chart(lexicon, key.length, mayBeNew ? KNOWN : RIVALS)
  const letters = [0]
  for (let at = 0; at < key.length && mayBeNew; at++)
    letters.push(letters[at] + lexicon.letterScore(key.charCodeAt(at)))
  for (let start = 0; start <= key.length; start++) {
    if (!canCut(key, start)) continue
    addSilent(chart, lexicon, start)
    const paths = chart.pathsTo(start)
    if (key[start - 1] === '-') paths.push(...chart.pathsTo(start - 1))
    if (paths.length === 0) continue
    let branch: Branch | undefined = lexicon.shapes
    for (let end = start + 1; end <= key.length; end++) {
      branch = branch?.next?.get(key.charCodeAt(end - 1))
      if (!branch && !mayBeNew) break
      if (!canCut(key, end)) continue
      for (const position of branch?.ends ?? NONE) {
        const piece = lexicon.pieces[position]
        if (piece.weight === 0) continue
        for (const path of paths)
          if (!(path.hasUnknown && piece.allomorph.isStem)) chart.extend(path, piece, end)
      }
      if (!mayBeNew) continue
      for (const path of paths)
        if (!path.hasStem) chart.extend(path, lexicon.unknown, end, letters[end] - letters[start])
    }
  }
  return chart.finished()
}

function addSilent(chart: Chart, lexicon: Lexicon, at: number): void {
  let paths = chart.pathsTo(at)
  for (let round = 0; round < MOST_SILENT && paths.length > 0; round++) {
    for (const path of paths)
      for (const piece of lexicon.silentAfter(path.piece)) chart.extend(path, piece, at)
    const earlier = paths
    paths = chart.pathsTo(at).filter(({ before }) => before && earlier.includes(before))
  }
}

/** The likeliest glosses of given morphs. A path's `end` counts morphs. */
export function readingsOf(lexicon: Lexicon, morphs: readonly string[]): Path[] {
  const chart = new Chart(lexicon, morphs.length)
  morphs.forEach((morph, at) => {
    const pieces = oneForEachMeaning(lexicon.piecesOf(morph))
    const mayBeNew = !pieces.some(({ allomorph }) => allomorph.isStem)
    for (const path of chart.pathsTo(at)) {
      for (const piece of pieces) chart.extend(path, piece, at + 1)
      if (pieces.length === 0) chart.extend(path, lexicon.unknown, at + 1)
      else if (mayBeNew && !path.hasStem) chart.extend(path, lexicon.unknown, at + 1, NEW_HOMONYM)
    }
  })
  return chart.finished()
}

function oneForEachMeaning(pieces: readonly Piece[]): Piece[] {
  return pieces
    .toSorted((one, other) => other.weight - one.weight)
    .filter(({ meaning }, at, all) => all.findIndex((own) => own.meaning === meaning) === at)
}

/** The steps of a path, in the order of the word. */
export function stepsOf(last: Path): Path[] {
  const steps: Path[] = []
  for (let path = last; path.before; path = path.before) steps.push(path)
  return steps.reverse()
}

/** The logarithm of the chance of a whole word of these pieces. */
export function scoreOf(lexicon: Lexicon, pieces: readonly Piece[]): number {
  let [score, before] = [0, lexicon.edge]
  for (const piece of [...pieces, lexicon.edge]) {
    score += lexicon.scoreAfter(before, piece)
    before = piece
  }
  return score
}
