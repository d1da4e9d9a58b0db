import type { HeatMap } from '../blocks/report'
import { chartLabel, chartLines, labelAxis, lettering, nameLines, shortNumber } from './axes'
import { FONT_SIZE, type Look } from './look'
import { heatMapFrame, heatMapScale, labelLines, mostLines } from './size'

export function heatMapOption(chart: HeatMap, look: Look, width: number): Record<string, unknown> {
  const { rows, columns, measure } = chart
  const { left, top, cell, isTurned, hasText } = heatMapFrame(chart, width)
  const cells = chart.cells.filter(({ value }) => Number.isFinite(value))
  const scale = heatMapScale(chart)
  const { min, max } = scale
  const size = {
    width: cell.width * columns.labels.length,
    height: cell.height * rows.labels.length,
  }
  const axis = (
    { labels, title }: HeatMap['rows'],
    room: number,
    rotate: number,
    step: number,
  ): object => {
    // Every label is kept for as long as it can be read.
    const forLine = step / mostLines(labels)
    const fontSize = Math.max(6, Math.min(FONT_SIZE, Math.floor(forLine)))
    const interval = Math.max(0, Math.ceil(fontSize / forLine) - 1)
    const written = labels.map((label) => chartLines(labelLines(label)))
    return {
      ...labelAxis(written, look, title, { rotate, fontSize, interval }),
      nameGap: room - 24,
      nameMoveOverlap: false,
    }
  }
  return {
    grid: { left, top, ...size, outerBoundsMode: 'none' },
    xAxis: { ...axis(columns, top, isTurned ? -90 : 0, cell.width), position: 'top' },
    yAxis: { ...axis(rows, left, 0, cell.height), inverse: true },
    visualMap: {
      type: 'continuous',
      min,
      max,
      left: left + size.width + scale.barLeft,
      top,
      padding: 0,
      itemWidth: 10,
      itemHeight: 70,
      text: scale.ends,
      textStyle: lettering(look),
      inRange: { color: [look.paper, look.colours[0]] },
      hoverLink: false,
    },
    graphic: {
      type: 'text',
      x: left + size.width + scale.labelLeft,
      y: top + scale.height / 2,
      rotation: Math.PI / 2,
      silent: true,
      style: {
        ...lettering(look),
        fill: look.ink,
        text: chartLines(nameLines(measure.label)),
        align: 'center',
      },
    },
    series: {
      type: 'heatmap',
      progressive: 0,
      itemStyle: { borderColor: look.paper, borderWidth: cell.height > 8 ? 1 : 0 },
      data: cells.map(({ row, column, value, text = '', items }) => ({
        value: [column, row, value],
        name: `${rows.labels[row]}, ${columns.labels[column]}. ${measure.label}: ${shortNumber(value)}`,
        items,
        ...(hasText && {
          label: {
            ...lettering(look),
            show: true,
            formatter: () => chartLabel(text),
            color: (value - min) / (max - min) > 0.75 ? look.paper : look.ink,
          },
        }),
      })),
    },
  }
}
