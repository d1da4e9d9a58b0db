import { expect, test } from 'vitest'
import {
  add,
  cholesky,
  inverse,
  logDeterminant,
  solve,
  zeros,
} from '../../../plugins/regression/fitting/dense'
import { SparseFactor } from '../../../plugins/regression/fitting/sparse'
import { seededRandom } from '../../../src/core/random'

const SIZE = 60

/** The identity, plus a product of a vector with itself for each clique. */
function matrixOn(cliques, random) {
  const matrix = zeros(SIZE)
  matrix.forEach((row, at) => (row[at] = 1))
  for (const clique of cliques) {
    const vector = new Float64Array(SIZE)
    for (const column of clique) vector[column] = 4 * random() - 2
    matrix.forEach((row, at) => add(row, vector, vector[at]))
  }
  return matrix
}

test.for([0, 10, 40, 100, 1000])(
  'with %i cliques, a sparse factor agrees with the dense one',
  (count) => {
    const random = seededRandom(count + 1)
    const someColumn = () => Math.floor(SIZE * random() ** 2)
    const cliques = Array.from({ length: count }, () =>
      Int32Array.from(new Set([someColumn(), someColumn(), someColumn()])),
    )
    const filled = zeros(SIZE)
    const sparse = new SparseFactor(filled, cliques)
    // A fit factors the same pattern again and again.
    for (const matrix of [matrixOn(cliques, random), matrixOn(cliques, random)]) {
      filled.forEach((row, at) => row.fill(0).set(matrix[at].subarray(0, at + 1)))
      const dense = cholesky(matrix)
      expect(sparse.factor()).toBeCloseTo(logDeterminant(dense), 9)

      const b = Float64Array.from({ length: SIZE }, random)
      const expected = solve(dense, b.slice())
      sparse.solve(b)
      b.forEach((value, at) => expect(value).toBeCloseTo(expected[at], 10))

      const [found, whole] = [sparse.invert(), inverse(dense)]
      for (const clique of [...cliques, ...Array.from(b.keys(), (column) => [column])])
        for (const i of clique)
          for (const j of clique) expect(found[i][j]).toBeCloseTo(whole[i][j], 10)
    }
  },
)
