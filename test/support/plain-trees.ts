// C4.5, written with no thought for speed, as the judge of the real one.
// Rows are cells with the class last. Class ties go to the first seen.
import { pessimismAt } from '../../plugins/trees-and-rules/pessimism'

export const pessimism = pessimismAt(0.25)
export const TINY = 1e-9

export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0)
const weigh = (cases) => sum(cases.map(({ weight }) => weight))
export const distinct = (values) => [...new Set(values)]
export const classOf = (row) => row.at(-1)
export const entropy = (counts) =>
  -sum(
    counts.map((count) => (count > 0 ? (count / sum(counts)) * Math.log2(count / sum(counts)) : 0)),
  )
/** The first of the items with the highest score. */
export const best = (items, score) => items.reduce((a, b) => (score(b) > score(a) + TINY ? b : a))

export function plainTree(rows: string[][], prunes: boolean) {
  const classes = distinct(rows.map(classOf))
  const values = rows[0]
    .slice(1)
    .map((_, at) => distinct(rows.map((row) => row[at])).filter(Boolean))
  const isNumeric = values.map((own) => own.every((value) => !Number.isNaN(Number(value))))
  const countsOf = (cases) =>
    classes.map((label) => weigh(cases.filter(({ row }) => classOf(row) === label)))

  const conditionsOf = (feature, atMost) => {
    const subject = `f${feature + 1}`
    return isNumeric[feature]
      ? [
          { subject, atMost },
          { subject, above: atMost },
        ]
      : values[feature].map((value) => ({ subject, oneOf: [value] }))
  }
  const partsOf = (cases, conditions) =>
    conditions.map((condition) => cases.filter(({ row }) => holds(condition, row)))

  function divide(cases, conditions) {
    const parts = partsOf(cases, conditions)
    const unknown = cases.filter(({ row }) => cellFor(conditions[0], row) === '')
    return parts.map((part) => {
      const share = weigh(part) / weigh(parts.flat())
      return share > 0
        ? [...part, ...unknown.map(({ row, weight }) => ({ row, weight: weight * share }))]
        : []
    })
  }

  function leafOf(cases, preferred = classes[0]) {
    const counts = countsOf(cases)
    const label = best([preferred, ...classes], (one) => counts[classes.indexOf(one)])
    return { label, weight: sum(counts), errors: sum(counts) - Math.max(...counts), branches: [] }
  }

  function rate(cases, conditions, least) {
    const parts = partsOf(cases, conditions)
    if (parts.filter((part) => weigh(part) >= least - TINY).length < 2) return []
    const [all, known] = [weigh(cases), weigh(parts.flat())]
    const after = sum(parts.map((part) => weigh(part) * entropy(countsOf(part))))
    const gain = (known * entropy(countsOf(parts.flat())) - after) / all
    return [{ conditions, gain, split: entropy([...parts.map(weigh), all - known]) }]
  }

  function offersFor(cases, feature) {
    if (!isNumeric[feature]) return rate(cases, conditionsOf(feature), 2)
    const known = cases.filter(({ row }) => row[feature] !== '')
    const numbers = distinct(known.map(({ row }) => Number(row[feature]))).sort((a, b) => a - b)
    const least = Math.max(2, Math.min(25, (0.1 * weigh(known)) / classes.length))
    const cuts = numbers.slice(1).flatMap((upper, at) => {
      const below = values[feature].map(Number).filter((one) => one <= (numbers[at] + upper) / 2)
      return rate(cases, conditionsOf(feature, Math.max(...below)), least)
    })
    if (cuts.length === 0) return []
    const cut = best(cuts, ({ gain }) => gain)
    const gain = cut.gain - Math.log2(cuts.length) / weigh(cases)
    return gain > TINY ? [{ ...cut, gain }] : []
  }

  const errorsOf = (node) => (node.conditions ? sum(node.branches.map(errorsOf)) : node.errors)
  function grow(cases) {
    const leaf = leafOf(cases)
    const offers =
      leaf.errors > TINY ? values.flatMap((_, feature) => offersFor(cases, feature)) : []
    if (offers.length === 0) return leaf
    const average = sum(offers.map(({ gain }) => gain)) / offers.length
    const good = offers.filter(({ gain }) => gain >= average - 0.001)
    const { conditions } = best(good, ({ gain, split }) => gain / split)
    const node = { ...leaf, conditions, branches: divide(cases, conditions).map(grow) }
    return errorsOf(node) < leaf.errors - 0.001 ? node : leaf
  }

  function expected(node, cases) {
    if (cases.length === 0) return 0
    if (!node.conditions) return pessimism(weigh(cases), leafOf(cases).errors)
    return sum(divide(cases, node.conditions).map((part, at) => expected(node.branches[at], part)))
  }
  function prune(node, cases) {
    const leaf = leafOf(cases, node.weight > 0 ? node.label : undefined)
    if (!node.conditions) return leaf
    const branches = divide(cases, node.conditions).map((part, at) =>
      prune(node.branches[at], part),
    )
    const tree = { ...leaf, conditions: node.conditions, branches }
    const heaviest = best(branches.toReversed(), ({ weight }) => weight)
    const [asLeaf, asTree, asBranch] = [leaf, tree, heaviest].map((one) => expected(one, cases))
    if (asLeaf <= asTree + 0.1 && asLeaf <= asBranch + 0.1) return leaf
    return asBranch <= asTree + 0.1 ? prune(heaviest, cases) : tree
  }

  const cases = rows.map((row) => ({ row, weight: 1 }))
  return prunes ? prune(grow(cases), cases) : grow(cases)
}

/** Each node that has instances, from the root down, with the conditions that lead to it. */
export function pathsOf(node, path = []) {
  if (node.weight === 0) return []
  const below = node.branches.flatMap((branch, at) =>
    pathsOf(branch, [...path, node.conditions[at]]),
  )
  return [{ path, node }, ...below]
}

export function covers({ conditions }, row: string[]) {
  return conditions.every((condition) => holds(condition, row))
}

function holds(condition, row) {
  const { oneOf, above = -Infinity, atMost = Infinity } = condition
  const cell = cellFor(condition, row)
  return oneOf ? oneOf.includes(cell) : parseFloat(cell) > above && parseFloat(cell) <= atMost
}

export function cellFor({ subject }, row) {
  return row[Number(subject.slice(1)) - 1]
}
