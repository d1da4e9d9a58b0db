// The tasks that need the statistics or the writers of reports.
import type { Export } from '../core/bridge'
import { analyse, type Analysis, type Software } from '../core/dashboard/analysis'
import { comparisonsCsv } from '../core/dashboard/comparisons-csv'
import { drawDashboard } from '../core/dashboard/draw'
import type { Drawing } from '../core/dashboard/drawing'
import type { DashboardSpec } from '../core/dashboard/spec'
import { InputError } from '../core/errors'
import { chartSvg, exportReport, exportTable } from '../core/exports'
import type { Block, ExportFormat, Report } from '../core/exports'
import { chartTable, isChart, withChartsAsTables } from '../core/exports/chart-table'
import { BYTE_ORDER_MARK } from '../core/formats/formulas'
import { predictionsCsv, scoresCsv } from '../core/reports/study-csv'
import { longPredictionsTsv } from '../core/studies/long-tables'
import type { StudyOutcome } from '../core/studies/outcome'
import { writeFile, type Content } from './files'

interface StoredStudy {
  readonly outcome: StudyOutcome
  readonly software: Software
  readonly spec: DashboardSpec
}

export function drawStudy({
  outcome,
  software,
  spec,
  known,
}: StoredStudy & { known?: Drawing }): Drawing {
  return drawDashboard(analyse(outcome, software, spec.testing), spec.panels, known)
}

const NUMBERS: Readonly<Record<Export, (study: Analysis) => Content>> = {
  scores: ({ datasets }) =>
    scoresCsv(
      datasets.flatMap(({ name, runs }) =>
        runs.map((run) => ({
          ...run,
          datasetName: name,
          score: run.score(),
          finishedFolds: run.folds.map(({ number }) => number),
        })),
      ),
    ),
  comparisons: (study) => BYTE_ORDER_MARK + comparisonsCsv(study),
  predictions({ datasets: [{ dataset, runs }, other] }) {
    if (other)
      throw new InputError('These datasets differ in their columns. Export the long table.')
    return predictionsCsv(dataset, runs)
  },
  'long table': longPredictionsTsv,
}

export function writeNumbers(input: StoredStudy & { what: Export; file: string }): void {
  const { outcome, software, spec, what, file } = input
  writeFile(file, NUMBERS[what](analyse(outcome, software, spec.testing)))
}

export function renderReport(input: {
  report: Report
  format: ExportFormat
  font: Uint8Array
  /** For each chart in turn. */
  pngs: readonly Uint8Array[]
}): Promise<Uint8Array> {
  const { report, format, font, pngs } = input
  const charts = report.blocks.filter(isChart)
  const hasPictures = format === 'html' || format === 'docx'
  return exportReport(hasPictures ? report : withChartsAsTables(report), format, {
    font,
    png: async (chart) => pngs[charts.indexOf(chart)],
  })
}

export function renderBlock(input: {
  block: Block
  format: ExportFormat | 'svg'
}): Promise<string | Uint8Array> {
  const { block, format } = input
  if (format === 'svg') {
    if (!isChart(block)) throw new Error('Only a chart is a picture.')
    return chartSvg(block)
  }
  if (block.kind !== 'text')
    return exportTable(block.kind === 'table' ? block : chartTable(block), format)
  return exportReport(
    { title: block.title ?? '', blocks: [{ ...block, title: undefined }] },
    format,
  )
}
