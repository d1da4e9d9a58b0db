// The colours of the windows and the manual.
// One blue for data and one orange for what is wrong: they differ for every kind of colour
// blindness, and neither is ever the only sign of anything.
export const LIGHT = {
  paper: '#ffffff',
  panel: '#f5f4f1',
  ink: '#1f2328',
  muted: '#5b6169',
  line: '#dedcd6',
  edge: '#8b9097',
  accent: '#17609c',
  'other-blue': '#56b4e9',
  'accent-soft': '#e3eef7',
  wrong: '#a8480a',
  'wrong-soft': '#fcecdd',
}
export const DARK: typeof LIGHT = {
  paper: '#1b1d21',
  panel: '#24272c',
  ink: '#e8e6e1',
  muted: '#a6abb3',
  line: '#383c43',
  edge: '#747a83',
  accent: '#7db8e8',
  'other-blue': '#2f7fc4',
  'accent-soft': '#233a4e',
  wrong: '#f2a866',
  'wrong-soft': '#45301d',
}
