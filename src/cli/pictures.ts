// Word needs charts as pictures, and the command has no window to draw them in.
import { join } from 'node:path'
import { initWasm, Resvg } from '@resvg/resvg-wasm'
import { chartTable, isChart } from '../core/reports/blocks/chart-table'
import type { Report } from '../core/reports/blocks/report'
import { withFiguresCut } from '../core/reports/charts/page-figures'
import { PRINT_RESOLUTION, SCREEN_RESOLUTION } from '../core/reports/charts/resolution'
import { chartSize } from '../core/reports/charts/size'
import { chartSvg } from '../core/reports/export'
import { builtFolder, formFont } from '../runner/built'
import { readBytes } from '../runner/files/files'
import { warn } from './terminal'

/** Charis SIL is the only font at hand, and it has only the Greek letters of the IPA and of statistics. */
const FOREIGN = /[^\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Common}\p{sc=Inherited}βθχ]/u

/** A PNG for each chart. One whose labels could not be drawn becomes a table of its numbers. */
export async function withPictures(
  report: Report,
): Promise<{ report: Report; pngs: Uint8Array[] }> {
  await initWasm(readBytes(join(builtFolder('cli'), 'resvg.wasm')))
  const font = { fontBuffers: [formFont()], defaultFontFamily: 'Charis SIL' }
  const blocks = [...withFiguresCut(report).blocks]
  const pngs: Uint8Array[] = []
  for (const [at, block] of blocks.entries()) {
    if (!isChart(block)) continue
    const svg = await chartSvg(block)
    if (FOREIGN.test(svg.replace(/<title>.*?<\/title>/, ''))) {
      blocks[at] = chartTable(block)
      warn([
        `"${block.title}" is written as a table, since the command has no font for its labels. The app draws it, and so does HTML.`,
      ])
      continue
    }
    const value = Math.round((chartSize(block).width * PRINT_RESOLUTION) / SCREEN_RESOLUTION)
    const image = new Resvg(svg, { font, fitTo: { mode: 'width', value } }).render()
    pngs.push(image.asPng())
    image.free()
  }
  return { report: { ...report, blocks }, pngs }
}
