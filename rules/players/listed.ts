// The list of players, as screens and other features know it.
import { MAX_NAME_LENGTH, playerKey } from '../records/names'

/** No handicap could be more use than a maximum break. */
export const MAX_HANDICAP = 147

export interface Named {
  /** No two players have the same: a namesake is "Sam (2)", or "Sam (junior)". */
  readonly name: string
  /** What they were called before a rename or a merge. Whatever was stored under these is theirs. */
  readonly otherNames: readonly string[]
}

export interface ListedPlayer extends Named {
  /** The points that they start each frame with. */
  readonly handicap: number
  /** Null until they have played a frame against another listed player. */
  readonly rating: number | null
  readonly ratedFrames: number
  /** Null until there are enough frames to go by. */
  readonly fairHandicap: number | null
  readonly lastPlayedAt: string | null
}

/** Works something out from each of a player's names, once. An import compares every row with every player. */
export function fromNames<Form>(formOf: (name: string) => Form): (player: Named) => readonly Form[] {
  const known = new WeakMap<Named, Form[]>()
  return (player) => {
    const forms = known.get(player) ?? [player.name, ...player.otherNames].map(formOf)
    known.set(player, forms)
    return forms
  }
}

export const keysOf = fromNames(playerKey)

export function playerCalled<Player extends Named>(players: readonly Player[], name: string): Player | undefined {
  const key = playerKey(name)
  return players.find((player) => keysOf(player).includes(key))
}

export function nameNow(players: readonly Named[], name: string): string {
  return playerCalled(players, name)?.name ?? name
}

export type Names = readonly [present: string, ...others: string[]]

/** Every name that this player's records may be under. */
export function namesOf(players: readonly Named[], name: string): Names {
  const player = playerCalled(players, name)
  return player ? [player.name, ...player.otherNames] : [name]
}

/** A name for another person who is called `name`. */
export function namesakeOf(players: readonly Named[], name: string, note = ''): string {
  for (let count = 1; ; count++) {
    const tag = note ? (count > 1 ? `${note} ${count}` : note) : count + 1
    const ending = ` (${tag})`
    const tagged = name.slice(0, MAX_NAME_LENGTH - ending.length) + ending
    if (!playerCalled(players, tagged)) return tagged
  }
}
