// For the charts that ECharts has no series for.
import { chartLabel } from './axes'
import type { Look } from './look'
import { TREE_FONT_SIZE, TREE_LINE } from './tree-layout'

type Point = readonly [x: number, y: number]

/** Gathers shapes. Each lies above those before it. */
export class Pen {
  readonly shapes: object[] = []

  constructor(
    readonly look: Look,
    private readonly fontSize = TREE_FONT_SIZE,
  ) {}

  /** The second is pale, so that two classes differ in any print. */
  fillOf(position: number): string {
    return this.look.colours.toSpliced(1, 0, this.look.line)[position]
  }

  line([x1, y1]: Point, [x2, y2]: Point, stroke = this.look.ink, lineWidth = 0.8): void {
    this.add('line', { shape: { x1, y1, x2, y2 }, style: { stroke, lineWidth } })
  }

  box(x: number, y: number, width: number, height: number, fill: string, r = 0): void {
    const style = { fill, stroke: this.look.ink, lineWidth: 0.8 }
    this.add('rect', { shape: { x, y, width, height, r }, style })
  }

  text(lines: readonly string[], x: number, top: number, align = 'center'): void {
    const { ink: fill, font: fontFamily } = this.look
    const style = { fill, fontFamily, fontSize: this.fontSize, align, verticalAlign: 'middle' }
    lines.forEach((line, at) =>
      this.add('text', {
        x,
        y: top + TREE_LINE * (at + 0.5),
        style: { ...style, text: chartLabel(line) },
      }),
    )
  }

  private add(type: string, shape: object): void {
    this.shapes.push({ type, silent: true, z: this.shapes.length, ...shape })
  }
}
