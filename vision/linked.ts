/** An item, and all that are linked to it, directly or through others. */
export function linkedTo<T>(item: T, items: readonly T[], isLinked: (a: T, b: T) => boolean): T[] {
  const group = new Set([item])
  for (const member of group)
    for (const other of items) if (!group.has(other) && isLinked(member, other)) group.add(other)
  return [...group]
}
