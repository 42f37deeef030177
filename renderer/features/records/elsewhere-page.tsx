import type { ReactElement } from 'react'
import { Page } from '../../ui/page'
import { Figures } from './figures'
import type { Browsing } from './place'
import { useReply } from './use-reply'
import { gameTitle, matchScore, matchTitle, moment, remarks } from './words'

/** A match at another of the club's tables, of which this computer has the figures but not the calls. */
export function ElsewherePage({ file, revision, back }: Browsing & { file: string }): ReactElement {
  const { value: match, error } = useReply('records-summary', file, revision)
  const players = match?.players.map((name, player) => ({
    name,
    highBreak: match.breaks[player][0]?.[0] ?? 0,
    tally: match.tallies[player],
  }))
  return (
    <Page title={match ? matchTitle(match) : ''} back={back} tools={match && <h2>{matchScore(match)}</h2>}>
      {error && <p className="foul">{error}</p>}
      {match && players && (
        <section className="card records-stack">
          <p>{[moment(match.startedAt), gameTitle(match.game), remarks(match)].filter(Boolean).join(' · ')}</p>
          <Figures players={players} />
          <p className="hint">Its calls and replays are at {match.playedAt}.</p>
        </section>
      )}
    </Page>
  )
}
