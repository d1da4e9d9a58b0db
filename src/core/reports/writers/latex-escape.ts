import { printable } from '../blocks/strings'
import { fontsFor, scriptRuns } from './scripts'

/** What LaTeX would take for a command or turn into another sign, and the signs that pdfLaTeX lacks. */
const COMMANDS: Readonly<Record<string, string>> = {
  ...Object.fromEntries([...'&%$#_{}'].map((mark) => [mark, `\\${mark}`])),
  // After the end of a row, these would be read as its options.
  ...Object.fromEntries([...'[]*'].map((mark) => [mark, `{${mark}}`])),
  '\\': '\\textbackslash{}',
  '~': '\\textasciitilde{}',
  '^': '\\textasciicircum{}',
  '<': '\\textless{}',
  '>': '\\textgreater{}',
  '|': '\\textbar{}',
  '"': '\\textquotedbl{}',
  "'": '\\textquotesingle{}',
  '`': '\\textasciigrave{}',
  '−': '$-$',
  '≤': '$\\leq$',
  '≥': '$\\geq$',
  '∞': '$\\infty$',
  '≈': '$\\approx$',
  '≠': '$\\neq$',
  '→': '$\\rightarrow$',
  '←': '$\\leftarrow$',
  '↔': '$\\leftrightarrow$',
  '∅': '$\\emptyset$',
  '√': '$\\surd$',
  '∈': '$\\in$',
  '⟨': '$\\langle$',
  '⟩': '$\\rangle$',
  'χ²': '$\\chi^2$',
}

function escaped(text: string): string {
  return text
    .replace(/χ²|./gu, (sign) => COMMANDS[sign] ?? sign)
    .replace(/([-,])(?=\1)/g, '$1\\kern0pt')
}

/** Text that LaTeX prints as it is. */
export function escapeLatex(text: string): string {
  return scriptRuns(printable(text))
    .map(({ text: run, script, isRightToLeft }) => {
      if (!script) return escaped(run)
      return `\\inscript{${script}}{${isRightToLeft ? `\\righttoleft{${run}}` : run}}`
    })
    .join('')
}

/** Whether some LaTeX has a letter that pdfLaTeX lacks: any but those of Europe's Latin alphabets. */
export function needsUnicode(latex: string): boolean {
  return /[^\n -~\u00a0-\u017e–—‘’“”„…•†‰€]|[ĦħĸĿŀŉŦŧ]/u.test(latex)
}

/** Chooses the first of the fonts that is installed. */
export function firstFont(command: string, fonts: readonly string[], options = ''): string {
  return fonts.reduceRight(
    (others, font) => `\\IfFontExistsTF{${font}}{${command}{${font}}${options}}{%\n  ${others}}`,
    '',
  )
}

/** The definitions that some LaTeX needs for scripts other than Latin and Cyrillic. */
export function scriptCommands(latex: string): string[] {
  const scripts = new Set(Array.from(latex.matchAll(/\\inscript\{(\w+)\}/g), ([, name]) => name))
  if (scripts.size === 0) return []
  return [
    // These are polyglossia's names, so a font that the user has chosen for a script is kept.
    ...Array.from(scripts, (script) => {
      const family = `\\${script.toLowerCase()}font`
      const { fonts, isShaped } = fontsFor(script)
      const choice = firstFont(
        `\\newfontfamily${family}`,
        fonts,
        isShaped ? `[Script=${script}]` : '',
      )
      return `\\ifdefined${family}\\else${choice}\\fi`
    }),
    '\\providecommand{\\inscript}[2]{{\\lowercase{\\csname#1font\\endcsname}#2}}',
    '\\ifdefined\\XeTeXversion\\TeXXeTstate=1',
    '  \\providecommand{\\righttoleft}[1]{\\leavevmode\\beginR#1\\endR}',
    '\\else\\providecommand{\\righttoleft}[1]{\\leavevmode{\\textdir TRT#1}}\\fi',
  ]
}
