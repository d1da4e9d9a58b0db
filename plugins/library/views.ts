import type { View } from '../../src/sdk'

/** An inner learner's views, under a name of its own. Its rules cannot be edited or followed through the outer. */
export function borrowed(owner: string, views: readonly View[]): View[] {
  return views.map((view) => ({
    ...view,
    title: `${owner}: ${view.title}`,
    ...(view.kind === 'rule-list' && { id: `${owner}: ${view.id}`, parts: undefined }),
    ...((view.kind === 'rule-list' || view.kind === 'tree') && { isInner: true }),
  }))
}

/**
 * An inner learner's views, with its examples as the outer one's.
 * @param rows The outer row of each inner one, unless it was given the same rows.
 */
export function citing(views: readonly View[], rows?: ArrayLike<number>): View[] {
  return views.map((view) => {
    if (!('innerExamples' in view) || !view.innerExamples) return view
    const { innerExamples, ...own } = view
    const outer = innerExamples.rows.map((inner) => inner.map((row) => rows?.[row] ?? row))
    return { ...own, examples: { ...innerExamples, rows: outer } }
  })
}
