export const MAX_NAME_LENGTH = 60
export const DELETED_PLAYER = 'Deleted player'

/** Names that differ only by case, spacing or the way an accent was typed are one player's. */
export function playerKey(name: string): string {
  return name.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ').trim()
}

/** "Player 1" is a different person every evening, and has no record. */
export function isSomebody(key: string): boolean {
  return key !== DELETED_PLAYER.toLowerCase() && !/^player ?[1-4]$/.test(key)
}
