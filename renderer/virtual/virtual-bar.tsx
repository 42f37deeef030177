import type { ReactElement } from 'react'
import { nobodysSetup } from '../../rules/referee/anonymous'
import type { Session } from '../session/session'
import { useStore, type Store } from '../store'
import { Segmented } from '../ui/segmented'
import { useKeys } from '../ui/use-keys'
import { cueFor, strokeOf, withinArea, withTip, type Cue, type CueRules } from './cue'
import { TipPicker } from './tip-picker'
import type { VirtualFeed } from './virtual-feed'

interface VirtualBarProps {
  readonly session: Session
  readonly feed: VirtualFeed
  readonly cue: Store<Cue>
  readonly view: CueRules
  /** Offered until a camera has been set up. */
  readonly onSetUp?: () => void
}

const SPEEDS: readonly (readonly [number, string])[] = [
  [0, 'Pause'],
  [1, '1×'],
  [2, '2×'],
  [4, '4×'],
  [Infinity, 'Max'],
]
/** The fine turn moves the cue ball's line by under 2 mm at a metre. */
const TURN_DEGREES = { fine: 0.1, coarse: 3 }
const NUDGE_MM = { fine: 10, coarse: 100 }
const TIP_STEP_RADII = 0.125

export function VirtualBar(props: VirtualBarProps): ReactElement {
  const { session, feed, onSetUp } = props
  const { mode, speed } = useStore(feed.controls)
  const swap = (): void => feed.control({ mode: mode === 'watch' ? 'play' : 'watch', speed: speed || 1 })
  const watchAnother = (): void =>
    session.attempt(async () => {
      const { setup } = session.match.view
      await session.match.send({ type: 'new-match', setup: { ...nobodysSetup(setup), table: setup.table } })
      feed.control({ mode: 'watch', speed: speed || 1 })
    })
  useKeys({ p: swap })
  return (
    <div className="controls">
      {feed.mayPlayItself ? (
        <button onClick={swap}>{mode === 'watch' ? 'Take the cue' : 'Watch'}</button>
      ) : (
        <button title="The virtual player never plays in anyone's name" onClick={watchAnother}>
          Watch another
        </button>
      )}
      {mode === 'watch' ? (
        <Segmented label="Speed" options={SPEEDS} value={speed} onChange={(next) => feed.control({ speed: next })} />
      ) : (
        <CueControls {...props} />
      )}
      {mode === 'watch' && onSetUp && (
        <button className="invite" onClick={onSetUp}>
          Set up your table
        </button>
      )}
    </div>
  )
}

function CueControls({ session, feed, cue, view: { inHand, table, suggested } }: VirtualBarProps): ReactElement {
  const current = useStore(cue)
  const ready = useStore(feed.ready)
  const white = useStore(feed.white)
  const placing = inHand && current.placing

  const change = (part: Partial<Cue>): void => cue.set({ ...cue.get(), ...part })
  const turn = (degrees: number): void => change({ direction: cue.get().direction + (degrees * Math.PI) / 180 })
  const moveTip = (side: number, top: number): void =>
    cue.set(withTip(current, current.side + side * TIP_STEP_RADII, current.top + top * TIP_STEP_RADII))
  const takeWhite = (): void => change({ placing: placing || !inHand ? null : white })
  const lineUp = (): void => void (suggested && cue.set(cueFor(suggested)))
  const go = (): void => {
    if (!ready) return
    change({ placing: null, side: 0, top: 0 })
    session.attempt(() => (placing ? feed.placeWhite(placing) : feed.strike(strokeOf(current))))
  }
  const arrow = (right: number, up: number, { shiftKey }: KeyboardEvent): void => {
    const size = shiftKey ? 'coarse' : 'fine'
    if (placing) {
      const wanted = { x: placing.x + right * NUDGE_MM[size], y: placing.y + up * NUDGE_MM[size] }
      change({ placing: withinArea(table, inHand, wanted) })
    } else {
      turn(-right * TURN_DEGREES[size])
      change({ power: Math.min(100, Math.max(1, cue.get().power + up * (shiftKey ? 10 : 1))) })
    }
  }
  useKeys({
    arrowleft: (event) => arrow(-1, 0, event),
    arrowright: (event) => arrow(1, 0, event),
    arrowup: (event) => arrow(0, 1, event),
    arrowdown: (event) => arrow(0, -1, event),
    w: () => moveTip(0, 1),
    a: () => moveTip(-1, 0),
    s: () => moveTip(0, -1),
    d: () => moveTip(1, 0),
    h: takeWhite,
    l: lineUp,
    ' ': go,
    enter: go,
  })

  return (
    <>
      {inHand && (
        <button aria-pressed={Boolean(placing)} disabled={!ready} onClick={takeWhite}>
          Move white
        </button>
      )}
      {suggested !== undefined && (
        <button disabled={!ready || !suggested} onClick={lineUp}>
          Line it up
        </button>
      )}
      <button className="square" aria-label="Aim left" onClick={() => turn(TURN_DEGREES.fine)}>
        ‹
      </button>
      <button className="square" aria-label="Aim right" onClick={() => turn(-TURN_DEGREES.fine)}>
        ›
      </button>
      <label className="power">
        Power {Math.round(current.power)}
        <input
          type="range"
          min={1}
          max={100}
          value={current.power}
          onChange={({ target }) => change({ power: target.valueAsNumber })}
        />
      </label>
      <TipPicker cue={cue} />
      <button className="primary" disabled={!ready} onClick={go}>
        {placing ? 'Place' : 'Strike'}
      </button>
    </>
  )
}
