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
