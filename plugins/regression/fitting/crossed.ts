// The matrix A = M′WM + I of a mixed model's random effects, where each row of M has a few cells.
// The largest grouping gives A a leading part that is block-diagonal, with a block for each group.
// That part is eliminated, and what is left is factored as its zeros allow.
import { add, product, symmetricProduct, zeros, type Matrix } from './dense'
import { SparseFactor } from './sparse'

/** Where the cells of M are. */
export interface Pattern {
  readonly rows: number
  /** The cells in each row. */
  readonly width: number
  /** The column of each cell, row by row. They ascend within a row. */
  readonly columns: Int32Array
  /** The number of columns. */
  readonly size: number
  /** The groups of the leading part, and the columns that each has. */
  readonly blocks: number
  readonly blockSize: number
}

export class CrossedSystem {
  /** The columns of the leading part. */
  private readonly lead: number
  /** A link joins a block to a later column with which it shares a row. Each block's links ascend. */
  private readonly linkStarts: Int32Array
  private readonly linkColumns: Int32Array
  /** The link of each cell outside the leading part. */
  private readonly cellLinks: Int32Array
  /** The inverse of each block. */
  private readonly blockInverses: Float64Array
  /** For each link, the block's inverse times its part of A. */
  private readonly multipliers: Float64Array
  /** What the elimination leaves. */
  private readonly rest: Matrix
  private readonly restFactor: SparseFactor
  /** Where most speakers meet most items, dense products are quicker than following the links. */
  private readonly isDense: boolean

  constructor(private readonly pattern: Pattern) {
    const { rows, width, columns, size, blocks, blockSize } = pattern
    this.lead = blocks * blockSize
    const rowsOf = Array.from({ length: blocks }, (): number[] => [])
    if (blocks > 0) for (let row = 0; row < rows; row++) rowsOf[this.blockOf(row)].push(row)
    const linkColumns: number[] = []
    const linkOf = new Int32Array(size)
    this.linkStarts = new Int32Array(blocks + 1)
    this.cellLinks = new Int32Array(columns.length)
    rowsOf.forEach((own, block) => {
      const met = new Set<number>()
      for (const row of own)
        for (let cell = row * width + blockSize; cell < (row + 1) * width; cell++)
          met.add(columns[cell])
      for (const column of Int32Array.from(met).sort())
        linkOf[column] = linkColumns.push(column - this.lead) - 1
      for (const row of own)
        for (let cell = row * width + blockSize; cell < (row + 1) * width; cell++)
          this.cellLinks[cell] = linkOf[columns[cell]]
      this.linkStarts[block + 1] = linkColumns.length
    })
    this.linkColumns = Int32Array.from(linkColumns)
    this.blockInverses = new Float64Array(this.lead * blockSize)
    this.multipliers = new Float64Array(linkColumns.length * blockSize)
    this.rest = zeros(size - this.lead)
    this.isDense = 2 * linkColumns.length > blocks * this.rest.length
    const linked = rowsOf.map((_, block) =>
      this.linkColumns.subarray(this.linkStarts[block], this.linkStarts[block + 1]),
    )
    const all = Int32Array.from(this.rest.keys())
    this.restFactor = new SparseFactor(this.rest, this.isDense ? [all] : linked)
  }

  /** Factors A for these cells of M and weights of the rows, and gives the log of its determinant. */
  factor(cells: Float64Array, weights: Float64Array): number {
    const { blocks, blockSize } = this.pattern
    const links = this.accumulate(cells, weights)
    let sum = 0
    for (let block = 0; block < blocks; block++) {
      sum += invertInPlace(this.blockInverses, block * blockSize * blockSize, blockSize)
      this.eliminate(block, links)
    }
    if (this.isDense) {
      const taken = symmetricProduct(this.spreadOut(this.multipliers), this.spreadOut(links))
      this.rest.forEach((row, at) => add(row, taken[at], -1))
    }
    return sum + this.restFactor.factor()
  }

  /** A⁻¹ b. */
  solve(b: Float64Array): Float64Array {
    const { lead, linkStarts, linkColumns, multipliers, blockInverses } = this
    const { blocks, blockSize: k } = this.pattern
    const x = b.slice()
    const later = x.subarray(lead)
    for (let block = 0; block < blocks; block++) {
      const end = linkStarts[block + 1]
      for (let a = 0; a < k; a++) {
        const own = b[block * k + a]
        for (let link = linkStarts[block], at = link * k + a; link < end; link++, at += k)
          later[linkColumns[link]] -= multipliers[at] * own
      }
    }
    this.restFactor.solve(later)
    for (let block = 0; block < blocks; block++) {
      const end = linkStarts[block + 1]
      for (let a = 0; a < k; a++) {
        let sum = 0
        for (let c = 0; c < k; c++) sum += blockInverses[(block * k + a) * k + c] * b[block * k + c]
        for (let link = linkStarts[block], at = link * k + a; link < end; link++, at += k)
          sum -= multipliers[at] * later[linkColumns[link]]
        x[block * k + a] = sum
      }
    }
    return x
  }

  /** As much of A⁻¹ as lies where A has cells. */
  invert(): SparseInverse {
    const { lead, linkStarts, linkColumns, multipliers } = this
    const { blocks, blockSize: k } = this.pattern
    const rest = this.restFactor.invert()
    const links = new Float64Array(multipliers.length)
    const leading = this.blockInverses.slice()
    const whole = this.isDense && product(rest, this.spreadOut(multipliers, true))
    for (let block = 0; block < blocks; block++) {
      const first = linkStarts[block]
      const end = linkStarts[block + 1]
      for (let link = first; link < end; link++) {
        const row = rest[linkColumns[link]]
        for (let a = 0; a < k; a++) {
          let sum = 0
          if (whole) sum = whole[linkColumns[link]][block * k + a]
          else
            for (let other = first; other < end; other++)
              sum += multipliers[other * k + a] * row[linkColumns[other]]
          links[link * k + a] = -sum
          for (let c = 0; c < k; c++)
            leading[(block * k + a) * k + c] += sum * multipliers[link * k + c]
        }
      }
    }
    return {
      at: (i, j) => (i < lead ? leading[i * k + (j % k)] : rest[i - lead][j - lead]),
      times: (cells) => this.multiplyRows(cells, leading, links, rest),
    }
  }

  /** The links' values as a matrix, with a row for each later column, or else each leading one. */
  private spreadOut(values: Float64Array, isTransposed = false): Matrix {
    const { lead, linkStarts, linkColumns, rest } = this
    const { blocks, blockSize: k } = this.pattern
    const matrix = isTransposed ? zeros(lead, rest.length) : zeros(rest.length, lead)
    for (let block = 0; block < blocks; block++) {
      for (let link = linkStarts[block]; link < linkStarts[block + 1]; link++) {
        for (let a = 0; a < k; a++) {
          if (isTransposed) matrix[block * k + a][linkColumns[link]] = values[link * k + a]
          else matrix[linkColumns[link]][block * k + a] = values[link * k + a]
        }
      }
    }
    return matrix
  }

  private blockOf(row: number): number {
    return this.pattern.columns[row * this.pattern.width] / this.pattern.blockSize
  }

  /** Fills in A's blocks and its rest, and gives its links. */
  private accumulate(cells: Float64Array, weights: Float64Array): Float64Array {
    const { lead, cellLinks, blockInverses: leading, rest } = this
    const { rows, width, columns, blockSize: k } = this.pattern
    const links = new Float64Array(this.multipliers.length)
    leading.fill(0)
    for (let column = 0; column < lead; column++) leading[column * k + (column % k)] = 1
    rest.forEach((row, at) => (row.fill(0)[at] = 1))
    for (let row = 0; row < rows; row++) {
      const first = row * width
      for (let cell = first; cell < first + k; cell++) {
        const value = weights[row] * cells[cell]
        for (let a = 0; a < k; a++) leading[columns[cell] * k + a] += value * cells[first + a]
      }
      for (let cell = first + k; cell < first + width; cell++) {
        const value = weights[row] * cells[cell]
        for (let a = 0; a < k; a++) links[cellLinks[cell] * k + a] += value * cells[first + a]
        const target = rest[columns[cell] - lead]
        for (let other = first + k; other <= cell; other++)
          target[columns[other] - lead] += value * cells[other]
      }
    }
    return links
  }

  private eliminate(block: number, links: Float64Array): void {
    const { linkColumns, multipliers, blockInverses, rest } = this
    const k = this.pattern.blockSize
    const first = this.linkStarts[block]
    for (let link = first; link < this.linkStarts[block + 1]; link++) {
      const target = rest[linkColumns[link]]
      for (let a = 0; a < k; a++) {
        let sum = 0
        for (let c = 0; c < k; c++)
          sum += blockInverses[(block * k + a) * k + c] * links[link * k + c]
        multipliers[link * k + a] = sum
        if (this.isDense) continue
        for (let other = first; other <= link; other++)
          target[linkColumns[other]] -= sum * links[other * k + a]
      }
    }
  }

  private multiplyRows(
    cells: Float64Array,
    leading: Float64Array,
    links: Float64Array,
    rest: Matrix,
  ): Float64Array {
    const { lead, cellLinks } = this
    const { rows, width, columns, blockSize: k } = this.pattern
    const result = new Float64Array(cells.length)
    for (let row = 0; row < rows; row++) {
      const first = row * width
      for (let cell = first; cell < first + k; cell++)
        for (let a = 0; a < k; a++)
          result[cell] += leading[columns[cell] * k + a] * cells[first + a]
      for (let cell = first + k; cell < first + width; cell++) {
        let sum = 0
        for (let a = 0; a < k; a++) {
          const link = links[cellLinks[cell] * k + a]
          result[first + a] += link * cells[cell]
          sum += link * cells[first + a]
        }
        const source = rest[columns[cell] - lead]
        for (let other = first + k; other < first + width; other++)
          sum += source[columns[other] - lead] * cells[other]
        result[cell] = sum
      }
    }
    return result
  }
}

export interface SparseInverse {
  /** The cell of two columns that belong to one group. */
  at(i: number, j: number): number
  /** M A⁻¹, in the places where M has cells. */
  times(cells: Float64Array): Float64Array
}

/** Sweeps a small positive definite matrix, and gives the log of its determinant. */
function invertInPlace(cells: Float64Array, start: number, size: number): number {
  let sum = 0
  for (let pivot = 0; pivot < size; pivot++) {
    const own = start + pivot * size
    const divisor = cells[own + pivot]
    sum += Math.log(divisor)
    cells[own + pivot] = 1
    for (let at = 0; at < size; at++) cells[own + at] /= divisor
    for (let row = start; row < start + size * size; row += size) {
      if (row === own) continue
      const times = cells[row + pivot]
      cells[row + pivot] = 0
      for (let at = 0; at < size; at++) cells[row + at] -= times * cells[own + at]
    }
  }
  return sum
}
