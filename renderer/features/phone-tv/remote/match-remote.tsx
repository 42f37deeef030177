import type { ReactElement } from 'react'
import type { PhoneState } from '../../../../electron/app/ipc/contract'
import { BallOn } from '../../../console/ball-on'
import { BreakStrip } from '../../../console/break-strip'
import { Calls } from '../../../console/calls'
import { Clocks } from '../../../console/clocks'
import { Keypad } from '../../../console/keypad'
import { Prompts } from '../../../console/prompts'
import { Scoreboard } from '../../../console/scoreboard'
import { FixturePrompt } from '../../competitions/fixture-prompt'
import { counted } from '../../records/words'
import { SavedSummary, useHighlights } from './highlights'
import type { Remote } from './remote'
import type { Sheet } from './sheets'
import { TroubleNotice } from './trouble-notice'

const BALLS_IN_A_ROW = 9

interface MatchRemoteProps {
  readonly remote: Remote
  readonly state: PhoneState
  readonly open: (sheet: Sheet) => void
}

export function MatchRemote({ remote, state, open }: MatchRemoteProps): ReactElement {
  const { match: view, moment, hasCamera, trouble, paused } = state
  const { send } = remote
  const newMatch = (): void => open({ name: 'new-match' })
  const review = (entry: number): void => open({ name: 'review', entry })
  const keypad = <Keypad view={view} send={send} />
  const own = useHighlights(remote, `${state.highlightsChanged} ${view.phase}`)
  const inPlay = own.find(({ isInPlay }) => isInPlay)
  const summary = view.phase === 'over' && inPlay?.summaries.find(({ frame }) => frame === view.frame)
  const videos = own.flatMap(({ highlights }) => highlights).length
  return (
    <main className="remote">
      <Scoreboard view={view} />
      <div className="remote-body">
        <TroubleNotice trouble={trouble} />
        <FixturePrompt due={state.fixture} onStart={remote.startFixture} />
        {paused && (
          <section className="prompt difference" aria-label="Paused">
            <h3>The console is on Practice, so strokes are not being scored.</h3>
            <div className="offers">
              <button onClick={() => remote.sendToDrill({ type: 'stop' })}>Back to the match</button>
            </div>
          </section>
        )}
        {view.clocks && <Clocks clocks={view.clocks} send={send} />}
        {/* It comes first, so that no key moves, or leaves a small screen, as the calls come and go. */}
        {!hasCamera && view.manual.length > 0 && keypad}
        {view.phase !== 'over' && <BreakStrip view={view} room={BALLS_IN_A_ROW} />}
        {(videos > 0 || own.some(({ summaries }) => summaries.length > 0)) && (
          <button onClick={() => open({ name: 'highlights' })}>
            Your highlights{videos > 0 && `: ${counted(videos, 'video')}`}
          </button>
        )}
        {view.phase !== 'over' && <BallOn view={view} send={send} />}
        <Calls view={view} review={review} send={send}>
          <Prompts view={view} send={send} replays={remote.replays} review={review} onNewMatch={newMatch} />
          {summary && inPlay && <SavedSummary summary={summary} startedAt={inPlay.startedAt} />}
          {hasCamera && (
            <details>
              <summary>Score by hand</summary>
              {keypad}
            </details>
          )}
        </Calls>
      </div>
      <nav className="remote-actions" aria-label="Referee">
        <button disabled={!view.canUndo} onClick={() => send({ type: 'undo' })}>
          Undo
        </button>
        <button disabled={!view.canRedo} onClick={() => send({ type: 'redo' })}>
          Redo
        </button>
        <button onClick={() => open({ name: 'foul', moment })}>Foul</button>
        <button onClick={newMatch}>New match</button>
        <button onClick={() => open({ name: 'drills' })}>Practice</button>
        <button onClick={() => open({ name: 'more', moment })}>More</button>
      </nav>
    </main>
  )
}
