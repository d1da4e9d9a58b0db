// Labels come from users' data. They reach a chart only as plain text or from a function, never
// through a template.
import { whole } from '../../wording'
import { linesOf } from '../blocks/page'
import type { Axis } from '../blocks/report'
import { printable } from '../blocks/strings'
import { FONT_SIZE, LINE, type Look } from './look'

export function lettering({ ink, font }: Look): object {
  return { color: ink, fontFamily: font, fontSize: FONT_SIZE }
}

/** Short enough for an axis or a tooltip. Four digits get no comma, since they may be a year. */
export function shortNumber(value: number): string {
  const text = Math.abs(value) >= 10_000 ? whole(value) : String(Number(value.toPrecision(5)))
  return text.replace(/^-/, '−')
}

/** The round numbers between which all the values lie. */
export function roundRange(values: readonly number[]): { min: number; max: number } {
  const [least, most] = [Math.min, Math.max].map((end) => values.reduce((a, b) => end(a, b)))
  const step = 10 ** Math.floor(Math.log10((most - least || 1) / 2))
  const min = step * Math.floor(least / step)
  return { min, max: Math.max(min + step, step * Math.ceil(most / step)) }
}

/** In ems: an axis's name is no longer than the shortest axis. */
const LONGEST_NAME = 22

export function nameLines(name: string): string[] {
  return linesOf(name, LONGEST_NAME)
}

function named(name: string, look: Look): object {
  return {
    name: chartLines(nameLines(name)),
    nameLocation: 'middle',
    nameGap: 28,
    nameTextStyle: { ...lettering(look), lineHeight: LINE },
  }
}

export function valueAxis(
  { label, log, min, max, ticks }: Axis,
  look: Look,
  fromZero = false,
): object {
  const marked = ticks && { customValues: ticks }
  return {
    ...named(label, look),
    type: log ? 'log' : 'value',
    scale: !fromZero,
    min: fromZero && min !== undefined ? Math.min(0, min) : min,
    max,
    axisLine: { show: false },
    axisTick: { show: false, ...marked },
    axisLabel: { ...lettering(look), hideOverlap: true, formatter: shortNumber, ...marked },
    splitLine: { lineStyle: { color: look.line } },
  }
}

export function labelAxis(labels: readonly string[], look: Look, name = '', label = {}): object {
  return {
    ...named(name, look),
    type: 'category',
    data: labels,
    axisTick: { show: false },
    axisLine: { onZero: false, lineStyle: { color: look.line } },
    axisLabel: { ...lettering(look), ...label },
  }
}

const WORD_JOINER = '\u2060'

/**
 * A line of text as ECharts may be given it. It looks texts up in a plain object, where one such as
 * `__proto__` or `constructor` finds, and then changes, what all objects share. An invisible sign
 * sets those apart.
 */
export function chartLabel(text: string): string {
  const line = printable(text)
  return line in Object.prototype ? line + WORD_JOINER : line
}

export function chartLines(lines: readonly string[]): string {
  return lines.map(chartLabel).join('\n')
}
