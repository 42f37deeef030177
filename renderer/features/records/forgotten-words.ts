import type { Replies } from '../../../electron/app/ipc/contract'
import { counted } from './words'

export function forgottenWords(forgotten: Replies['data-forget-player']): string {
  const { journals, attempts, results, elsewhere, backupsMissed } = forgotten
  const places = [
    journals > 0 && counted(journals, 'match journal'),
    results > 0 && counted(results, 'front-desk result'),
    elsewhere && 'the list of players, practice, lessons and old copies',
  ].filter((place) => place !== false)
  if (places.length === 0 && attempts === 0)
    return 'Nothing here has that name, so nothing was deleted. Check its spelling.'
  const from = places.length > 0 ? ` from ${new Intl.ListFormat('en-GB').format(places)}` : ''
  const gone = `The name is gone${from}${attempts > 0 ? `, and ${counted(attempts, 'drill attempt')} went with it` : ''}.`
  if (!backupsMissed) return gone
  return `${gone} Baize could not reach ${counted(backupsMissed, 'backup')}. Plug in any disk that holds one, and restart Baize.`
}
