// Cholesky's method for a matrix with many zeros, such as that of words which each meet only a few
// others. The columns that meet fewest go first, one at a time, and the core that is left is dense.
import { cholesky, inverse, logDeterminant, solve, zeros, type Matrix } from './dense'

/** A column that is eliminated before the core. */
interface Pivot {
  readonly column: number
  /** The columns that it meets when its turn comes, ascending. */
  readonly others: Int32Array
  /** Its cell in each of those, over its diagonal. */
  readonly multipliers: Float64Array
  diagonal: number
}

export class SparseFactor {
  private readonly pivots: readonly Pivot[]
  /** The columns of the core, ascending. */
  private readonly coreColumns: Int32Array
  private readonly core: Matrix

  /**
   * @param matrix Symmetric and positive definite. Its lower triangle is filled before each `factor`.
   * @param cliques Sets of columns. Off the diagonal, only two of one set have a cell.
   */
  constructor(
    private readonly matrix: Matrix,
    cliques: readonly Int32Array[],
  ) {
    this.pivots = byMinimumDegree(matrix.length, cliques)
    const taken = new Set(this.pivots.map(({ column }) => column))
    this.coreColumns = Int32Array.from(matrix.keys()).filter((column) => !taken.has(column))
    this.core = taken.size > 0 ? zeros(this.coreColumns.length) : matrix
  }

  /** Uses up the matrix, and gives the log of its determinant. */
  factor(): number {
    const { matrix, core, coreColumns } = this
    let sum = 0
    for (const pivot of this.pivots) {
      const { column, others, multipliers } = pivot
      const own = matrix[column]
      pivot.diagonal = own[column] > 0 ? own[column] : Infinity
      sum += Math.log(pivot.diagonal)
      for (let a = 0; a < others.length; a++) {
        const row = matrix[others[a]]
        const cell = others[a] < column ? own[others[a]] : row[column]
        multipliers[a] = cell / pivot.diagonal
        for (let b = 0; b <= a; b++) row[others[b]] -= cell * multipliers[b]
      }
    }
    for (let a = 0; a < core.length; a++)
      for (let b = 0; b <= a; b++) core[a][b] = matrix[coreColumns[a]][coreColumns[b]]
    return sum + logDeterminant(cholesky(core))
  }

  /** Replaces b with the solution. */
  solve(b: Float64Array): void {
    const { pivots, coreColumns } = this
    for (const { column, others, multipliers } of pivots)
      for (let a = 0; a < others.length; a++) b[others[a]] -= multipliers[a] * b[column]
    const inCore = new Float64Array(coreColumns.length)
    for (let at = 0; at < inCore.length; at++) inCore[at] = b[coreColumns[at]]
    solve(this.core, inCore)
    for (let at = 0; at < inCore.length; at++) b[coreColumns[at]] = inCore[at]
    for (let at = pivots.length - 1; at >= 0; at--) {
      const { column, others, multipliers, diagonal } = pivots[at]
      b[column] = b[column] / diagonal - sumOver(others, multipliers, b)
    }
  }

  /** The inverse, by Takahashi's equations. It is right only where the matrix can have a cell. */
  invert(): Matrix {
    const { pivots, coreColumns } = this
    const ofCore = inverse(this.core)
    if (pivots.length === 0) return ofCore
    const whole = zeros(this.matrix.length)
    for (let a = 0; a < ofCore.length; a++)
      for (let b = 0; b < ofCore.length; b++) whole[coreColumns[a]][coreColumns[b]] = ofCore[a][b]
    for (const { column, others, multipliers, diagonal } of pivots.toReversed()) {
      const own = whole[column]
      for (const other of others)
        own[other] = whole[other][column] = -sumOver(others, multipliers, whole[other])
      own[column] = 1 / diagonal - sumOver(others, multipliers, own)
    }
    return whole
  }
}

function sumOver(columns: Int32Array, weights: Float64Array, values: Float64Array): number {
  let sum = 0
  for (let at = 0; at < columns.length; at++) sum += weights[at] * values[columns[at]]
  return sum
}

/** It stops once every column meets half of the others, since dense tiles are then the quicker. */
function byMinimumDegree(size: number, cliques: readonly Int32Array[]): Pivot[] {
  const meets = new Uint8Array(size * size)
  const degrees = new Int32Array(size)
  const join = (columns: Int32Array): void => {
    for (const a of columns) {
      for (let at = 0; at < columns.length; at++) {
        if (columns[at] === a || meets[a * size + columns[at]]) continue
        meets[a * size + columns[at]] = 1
        degrees[a]++
      }
    }
  }
  cliques.forEach(join)

  const pivots: Pivot[] = []
  let left = Int32Array.from(degrees.keys())
  while (left.length > 0) {
    const column = left.reduce((best, next) => (degrees[next] < degrees[best] ? next : best))
    if (2 * degrees[column] >= left.length - 1) break
    left = left.filter((other) => other !== column)
    const others = left.filter((other) => meets[column * size + other])
    for (const other of others) degrees[other]--
    join(others)
    pivots.push({ column, others, multipliers: new Float64Array(others.length), diagonal: 1 })
  }
  return pivots
}
