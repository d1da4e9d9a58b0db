// The menus that export any block or report.
import { init, use } from 'echarts/core'
import { CanvasRenderer } from 'echarts/renderers'
import type { BlockFormat, ReportFormat } from '../../core/api'
import { chartTable, isChart } from '../../core/reports/blocks/chart-table'
import type { Block, Chart, Report } from '../../core/reports/blocks/report'
import { PRINT_LOOK } from '../../core/reports/charts/look'
import { chartOption } from '../../core/reports/charts/option'
import { withFiguresCut } from '../../core/reports/charts/page-figures'
import { PRINT_RESOLUTION, SCREEN_RESOLUTION } from '../../core/reports/charts/resolution'
import { chartSize } from '../../core/reports/charts/size'
import { EXPORT_FORMATS, tableForClipboard, type ExportFormat } from '../../core/reports/export'
import '../../core/reports/charts/parts'
import { api } from '../api'
import type { MenuItem } from '../shared/MenuButton.vue'
import { useWorkbench } from '../workbench'

use(CanvasRenderer)

const TABLE_FORMATS: readonly ExportFormat[] = ['docx', 'tex', 'xlsx', 'csv', 'tsv', 'md']
const TEXT_FORMATS: readonly ExportFormat[] = ['docx', 'tex', 'md']
const REPORT_FORMATS: readonly ReportFormat[] = ['pdf', 'html', 'docx', 'xlsx', 'tex']

export function blockExports(block: Block): MenuItem[] {
  const saving = (format: BlockFormat, group?: string): MenuItem => ({
    label: `${nameOf(format)}…`,
    group,
    async choose() {
      const png = format === 'png' && isChart(block) ? await pngOf(block) : undefined
      await api.reports.saveBlock({ block, format, png })
    },
  })
  const copying = { label: 'Copy', choose: () => copy(block) }
  if (!isChart(block)) {
    const formats = block.kind === 'text' ? TEXT_FORMATS : TABLE_FORMATS
    return [copying, ...formats.map((format) => saving(format, 'Save as'))]
  }
  return [
    { ...copying, label: 'Copy the picture' },
    { label: 'Copy the numbers', choose: () => copy(chartTable(block)) },
    ...(['svg', 'png'] as const).map((format) => saving(format, 'Save the picture as')),
    ...TABLE_FORMATS.map((format) => saving(format, 'Save the numbers as')),
  ]
}

/** @param dataOf The models whose training data and scripts are to go beside it. */
export function reportExports(
  reportOf: () => Report | Promise<Report>,
  group: string,
  dataOf?: number[],
): MenuItem[] {
  return REPORT_FORMATS.map((format) => ({
    label: `${nameOf(format)}…`,
    group,
    async choose() {
      const whole = await reportOf()
      const report = format === 'docx' ? withFiguresCut(whole) : whole
      const pngs = await Promise.all(
        format === 'docx' ? report.blocks.filter(isChart).map(pngOf) : [],
      )
      await api.reports.saveReport({ report, format, pngs, dataOf })
    },
  }))
}

function nameOf(format: BlockFormat | ReportFormat): string {
  return format in EXPORT_FORMATS
    ? EXPORT_FORMATS[format as ExportFormat].name
    : format.toUpperCase()
}

async function copy(block: Block): Promise<void> {
  await useWorkbench().copy(await clipboardForms(block))
}

async function clipboardForms(block: Block): Promise<Record<string, string | Blob>> {
  if (block.kind === 'text')
    return { 'text/plain': [...block.paragraphs, ...(block.references ?? [])].join('\n\n') }
  if (block.kind === 'table') {
    const { html, text } = await tableForClipboard(block)
    return { 'text/html': html, 'text/plain': text }
  }
  const bytes = Uint8Array.from(atob(await pngOf(block)), (letter) => letter.charCodeAt(0))
  return { 'image/png': new Blob([bytes], { type: 'image/png' }) }
}

/** At print size and in the colours of print, whatever the theme. It is in base 64. */
async function pngOf(chart: Chart): Promise<string> {
  await document.fonts.load(`1em ${PRINT_LOOK.font}`)
  const { width, height } = chartSize(chart)
  const devicePixelRatio = PRINT_RESOLUTION / SCREEN_RESOLUTION
  const drawing = init(document.createElement('div'), null, {
    renderer: 'canvas',
    width,
    height,
    devicePixelRatio,
  })
  try {
    drawing.setOption({
      ...chartOption(chart, PRINT_LOOK, width),
      backgroundColor: PRINT_LOOK.paper,
    })
    return drawing.getDataURL({ type: 'png' }).split(',')[1]
  } finally {
    drawing.dispose()
  }
}
