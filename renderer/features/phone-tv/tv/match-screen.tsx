import type { ReactElement, ReactNode } from 'react'
import type { ScreenMatch, ScreenState } from '../../../../electron/app/ipc/contract'
import { leadOf, reasonWords } from '../../../../rules/words'
import { isUrgent, minutesAndSeconds, type ClocksView } from '../../../../rules/referee/clock-face'
import { ShootOffDiagram } from '../../../console/shoot-off'
import { useStorePart } from '../../../store'
import { BallIcon } from '../../../ui/ball-icon'
import { BreakBalls } from '../../../ui/break-balls'
import { capitalised } from '../../../ui/words'
import { Summary } from '../../highlights/summary'
import { HallSign } from './hall-sign'
import { LiveTable } from './live-table'
import { PotReplay } from './pot-replay'
import { ScoreBar } from './score-bar'
import type { TableFeed } from './table-feed'
import { frameTitle, headline } from './words'

/** A maximum break is 36 balls, and a free ball adds two. */
const BALLS_IN_A_ROW = 38

function Figure({ name, children }: { name: string; children: ReactNode }): ReactElement {
  return (
    <div className="figure" role="group" aria-label={name}>
      <span className="caption">{name}</span>
      <strong>{children}</strong>
    </div>
  )
}

function BallOn({ match: { on, nominated, freeBall } }: { match: ScreenMatch }): ReactElement {
  const ball = on.length === 1 ? on[0] : nominated
  return (
    <Figure name={freeBall ? 'Free ball' : 'Ball on'}>
      {ball && <BallIcon colour={ball} />}
      <small>{ball ? capitalised(ball) : 'A colour'}</small>
    </Figure>
  )
}

function Clocks({ clocks }: { clocks: ClocksView }): ReactElement {
  return (
    <div className={`tv-clocks${clocks.stopped ? ' stopped' : isUrgent(clocks) ? ' urgent' : ''}`}>
      {clocks.frameS !== null && <Figure name="Match">{minutesAndSeconds(clocks.frameS)}</Figure>}
      <Figure name={clocks.stopped ? 'Stopped' : 'Shot'}>{clocks.shotS}</Figure>
    </div>
  )
}

function Lead({ match }: { match: ScreenMatch }): ReactElement {
  const [{ sides }, lead] = [match, leadOf(match)]
  return (
    <Figure name="Lead">
      {lead === 0 ? <small>Level</small> : Math.abs(lead)}
      {lead !== 0 && <bdi className="leader">{sides[lead > 0 ? 0 : 1]}</bdi>}
    </Figure>
  )
}

function Play({ match, motion }: { match: ScreenMatch; motion: TableFeed['motion'] }): ReactElement {
  const { clocks, shootOff } = match
  // With a camera the table shows the shot being played, and its layout goes beside it.
  const isWatched = useStorePart(motion, (seen) => seen !== null)
  const news = headline(match)
  return (
    <>
      {shootOff && !isWatched ? (
        <figure className="live-table">
          <ShootOffDiagram table={match.table} shot={shootOff} />
        </figure>
      ) : (
        <LiveTable table={match.table} balls={match.balls} byHand={match.byHand} motion={motion} />
      )}
      <aside>
        {shootOff ? (
          <figure className="tv-shoot-off">
            {isWatched && <ShootOffDiagram table={match.table} shot={shootOff} />}
            <figcaption>{shootOff.words}</figcaption>
          </figure>
        ) : (
          <>
            {clocks && <Clocks clocks={clocks} />}
            {match.phase === 'play' && <Figure name="Remaining">{match.remaining}</Figure>}
            <Lead match={match} />
            {!clocks && <Figure name="Highest break">{Math.max(...match.highestBreaks)}</Figure>}
            {match.phase !== 'over' && <BallOn match={match} />}
          </>
        )}
        {news && <p className="news">{news}</p>}
      </aside>
      <section className={match.foul ? 'ticker foul' : 'ticker'} aria-label="Call">
        {match.break > 0 && !match.foul ? (
          <>
            <strong>Break {match.break}</strong>
            <BreakBalls balls={match.breakBalls} room={BALLS_IN_A_ROW} />
          </>
        ) : (
          <>
            <strong>{match.call}</strong>
            <p>{reasonWords(match)}</p>
          </>
        )}
      </section>
    </>
  )
}

export function MatchScreen({ state, motion }: { state: ScreenState; motion: TableFeed['motion'] }): ReactElement {
  const { match, hall, milestone, replay } = state
  // The last pot and the result have their few seconds first.
  const summary = match.phase === 'over' && !milestone && !replay && state.summary
  return (
    <main className="tv">
      <header>
        <HallSign hall={hall} />
        <h1>{match.title}</h1>
        <p>{frameTitle(match)}</p>
      </header>
      {summary ? <Summary summary={summary} /> : <Play match={match} motion={motion} />}
      {replay && <PotReplay key={replay.video} {...replay} />}
      {milestone && (
        <p className="milestone" role="status" aria-label="Milestone">
          <strong>{milestone.title}</strong>
          {milestone.detail.split(' · ').map((line) => (
            <span key={line}> {line}</span>
          ))}
        </p>
      )}
      <ScoreBar match={match} />
    </main>
  )
}
