/** The colours and type of a chart. Colours are written as `#rrggbb`. */
export interface Look {
  readonly paper: string
  readonly ink: string
  /** Of the lines behind the data. */
  readonly line: string
  /** Of the observed data behind a model's lines. */
  readonly grey: string
  /** For the series in turn. The first also shades heat maps. */
  readonly colours: readonly string[]
  readonly font: string
}

/** The colours come from the palette of Okabe and Ito, ordered so that neighbours differ in grey. */
export const PRINT_LOOK: Look = {
  paper: '#ffffff',
  ink: '#000000',
  line: '#dddddd',
  grey: '#666666',
  colours: ['#0072b2', '#e69f00', '#000000', '#56b4e9', '#d55e00', '#009e73', '#cc79a7'],
  font: "'Charis SIL', 'Noto Serif', 'Times New Roman', serif",
}

/** In pixels, which makes 9 points in print. */
export const FONT_SIZE = 12
/** From one line of a label to the next. */
export const LINE = 15

// Colour is never the only sign of a series. The lists differ in length, so that pairings last.
const SYMBOLS = [
  'circle',
  'rect',
  'triangle',
  'diamond',
  'emptyCircle',
  'emptyRect',
  'emptyTriangle',
  'emptyDiamond',
]
const DASHES = ['solid', [6, 3], [2, 2], [8, 3, 2, 3], [12, 4]]
const HATCHES = [undefined, Math.PI / 4, 0, -Math.PI / 4, Math.PI / 2]

export interface SeriesStyle {
  readonly colour: string
  readonly symbol: string
  readonly dash: string | number[]
  /** The angle of a bar's stripes. */
  readonly hatch?: number
}

export function styleOf({ colours }: Look, series: number): SeriesStyle {
  const inTurn = <Choice>(choices: readonly Choice[]): Choice => choices[series % choices.length]
  return {
    colour: inTurn(colours),
    symbol: inTurn(SYMBOLS),
    dash: inTurn(DASHES),
    hatch: inTurn(HATCHES),
  }
}
