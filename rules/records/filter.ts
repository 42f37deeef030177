import { z } from 'zod'
import { playerKey } from './names'
import { isReal, type MatchSummary } from './summary'

const words = z.string().max(200)

export const matchFilterSchema = z.object({
  game: words.optional(),
  /** ISO 8601, in UTC. */
  since: z.iso.datetime().optional(),
  /** Each of them played. */
  players: z.array(words).max(2).optional(),
  singles: z.boolean().optional(),
  /** Part of any player's name. */
  search: words.optional(),
  /** Takes in the virtual table's matches, and those of video files. */
  unreal: z.boolean().optional(),
})
export type MatchFilter = z.infer<typeof matchFilterSchema>

export function filtered(matches: readonly MatchSummary[], filter: MatchFilter): MatchSummary[] {
  const { game, since = '', singles, unreal } = filter
  const [wanted, part] = [filter.players?.map(playerKey) ?? [], playerKey(filter.search ?? '')]
  return matches.filter((match) => {
    if ((game && match.game !== game) || match.startedAt < since || !(unreal || isReal(match))) return false
    if (singles && match.players.length > 2) return false
    if (wanted.length === 0 && part === '') return true
    const keys = match.players.map(playerKey)
    return wanted.every((key) => keys.includes(key)) && keys.some((key) => key.includes(part))
  })
}
