/**
 * @param {string[]} header A title that ends in a colon is of a column of figures.
 * @param {(string | number)[][]} rows
 */
export function table(header, rows) {
  const rule = header.map((title) => (title.endsWith(':') ? '--:' : '---'))
  return [header.map((title) => title.replace(/:$/, '')), rule, ...rows]
    .map((cells) => `| ${cells.map((cell) => String(cell).replaceAll('|', '\\|')).join(' | ')} |`)
    .join('\n')
}

/**
 * @param {number} number
 * @param {number} [decimals]
 */
export function figure(number, decimals = 0) {
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals }
  return number.toLocaleString('en-GB', digits)
}

/**
 * Our figure, and the published one in brackets.
 * @param {number} ours
 * @param {number} published
 * @param {number} [decimals]
 */
export function beside(ours, published, decimals) {
  return `${figure(ours, decimals)} (${figure(published, decimals)})`
}

/** @param {{ accuracy: number, deviation: number }} score */
export function withDeviation({ accuracy, deviation }) {
  return `${figure(accuracy, 2)} ± ${figure(deviation, 2)}`
}

/** @param {number} points */
export function signed(points) {
  return (points < 0 ? '−' : '+') + figure(Math.abs(points), 2)
}

/** @param {number} count As `starsOver` gives it. */
export function stars(count) {
  return (count < 0 ? '−' : '') + ('\\*'.repeat(Math.abs(count)) || '·')
}

/** @param {string} text Verbatim, even with the backticks that corpora have as quotation marks. */
export function code(text) {
  return text.includes('`') ? `\`\`\` ${text} \`\`\`` : `\`${text}\``
}
