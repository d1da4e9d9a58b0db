import { init, setPlatformAPI } from 'echarts/core'
import { emsOf } from '../blocks/page'
import type { Chart } from '../blocks/report'
import { escapeMarkup } from '../blocks/strings'
import { FONT_SIZE, PRINT_LOOK } from './look'
import { chartOption } from './option'
import './parts'
import { chartSize } from './size'

// Without a screen, ECharts would make room by the widths of Arial, and double it outside ASCII.
if (!('document' in globalThis)) {
  setPlatformAPI({
    measureText: (text, font = '') => ({
      width: emsOf(text) * Number(/([\d.]+)px/.exec(font)?.[1] ?? FONT_SIZE),
    }),
  })
}

export function drawSvg(chart: Chart): string {
  const { width, height } = chartSize(chart)
  const drawing = init(null, null, { renderer: 'svg', ssr: true, width, height })
  try {
    drawing.setOption({
      ...chartOption(chart, PRINT_LOOK, width),
      backgroundColor: PRINT_LOOK.paper,
    })
    const millimetres = (pixels: number): string => `${((pixels * 25.4) / 96).toFixed(1)}mm`
    const opening =
      `<svg xmlns="http://www.w3.org/2000/svg" role="img" viewBox="0 0 ${width} ${height}" ` +
      `width="${millimetres(width)}" height="${millimetres(height)}"><title>${escapeMarkup(chart.title)}</title>`
    // Its style sheet and classes are only for hovering.
    return drawing
      .renderToSVGString()
      .replace(/^<svg[^>]*>/, () => opening)
      .replace(/<style\s*>[^]*?<\/style>| (class|ecmeta_\w+)="[^"]*"/g, '')
  } finally {
    drawing.dispose()
  }
}
