import { copyFileSync } from 'node:fs'
import { join } from 'node:path'
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64'
import { mersenne } from 'pure-rand/generator/mersenne'
import { linesOf, writeLines } from './files.js'

/**
 * Writes tables of other shapes than the paper's, each sized to keep `timbl` busy for half a
 * minute or more, and returns their tasks.
 * @param {string} folder It holds the paper's tasks already.
 * @returns {import('./versus-timbl.js').Task[]}
 */
export function otherTables(folder) {
  const generator = mersenne(1)
  const random = () => uniformFloat64(generator)
  /** @type {(data: string, sizes: number[], width: number, cell: () => number) => string} */
  const invent = (data, sizes, width, cell) => {
    const row = () => {
      const cells = Array.from({ length: width }, cell)
      return `${cells.join(' ')} c${Math.floor(cells[0] + cells[1] + cells[2] + random()) % 3}`
    }
    for (const [at, part] of ['train', 'test'].entries())
      writeLines(join(folder, `${data}.${part}`), Array.from({ length: sizes[at] }, row))
    return data
  }
  /** @type {(data: string, source: string, tested: number) => string} */
  const shorten = (data, source, tested) => {
    const lines = linesOf(join(folder, `${source}.test`)).slice(0, tested)
    writeLines(join(folder, `${data}.test`), lines)
    copyFileSync(join(folder, `${source}.train`), join(folder, `${data}.train`))
    return data
  }
  /** @type {(values: number) => () => number} */
  const symbol = (values) => () => Math.floor(random() * values)
  const number = () => Math.round(random() * 1e5) / 1e4

  return [
    {
      name: '14 features of 10 values',
      data: invent('deep', [50_000, 2000], 14, symbol(10)),
      options: '-w0',
    },
    {
      name: '60 features of 4 values',
      data: invent('wide', [20_000, 1200], 60, symbol(4)),
      options: '-w0',
    },
    { name: '8 numbers', data: invent('numbers', [30_000, 500], 8, number), options: '-mN -w0' },
    { name: 'NP, 4,000 test lines', data: shorten('np-short', 'np', 4000), options: '-mM -k3' },
    { name: 'PP', data: 'pp', options: '-mL -w0 -k3' },
  ].map((task) => ({ ...task, name: `${task.name}, \`${task.options}\``, floor: 10 }))
}
