import { useState, type ReactElement } from 'react'
import { REDS_IN_A_SET, SPOTTED_COLOURS } from '../../../rules/balls'
import type { Pair } from '../../../rules/frame/frame'
import { MAX_FRAMES } from '../../../rules/match/setup'
import type { Command } from '../../../rules/referee/referee'
import type { BallOn } from '../../../rules/script/entries'
import { clamp } from '../../../vision/statistics'
import { Dialog } from '../../ui/dialog'
import { Form, SelectField } from '../../ui/fields'
import { NumberField } from '../../ui/number-field'
import { SegmentedField } from '../../ui/segmented'
import { capitalised } from '../../ui/words'
import type { MatchDialogProps } from './dialog-props'
import { useTrials } from './use-trials'

const MOST_POINTS = 9999

type SetScoreProps = Pick<MatchDialogProps, 'view' | 'decide' | 'onClose'>

/** Whatever is half typed must still make a command that the referee can try. */
const whole = (value = 0, least = -MOST_POINTS, most = MOST_POINTS): number =>
  clamp(Math.round(value) || 0, least, most)

function withSide([first, second]: Pair, side: number, value: number): [number, number] {
  return side === 0 ? [value, second] : [first, value]
}

/** Takes up a frame that is under way. A camera says which balls are left, and without one the players do. */
export function SetScoreDialog({ view, decide, onClose }: SetScoreProps): ReactElement {
  const { sides, players, frameWord, seen, totals } = view
  const [scores, setScores] = useState<[number, number]>([...view.scores])
  const [frames, setFrames] = useState<[number, number]>([...view.frames])
  const [earlierPoints, setEarlierPoints] = useState<[number, number] | undefined>(
    totals ? [totals[0] - view.scores[0], totals[1] - view.scores[1]] : undefined,
  )
  const [striker, setStriker] = useState(view.striker)
  const [run, setRun] = useState<number | undefined>(view.break || undefined)
  const [givenReds, setReds] = useState(view.reds)
  const [chosen, setOn] = useState<BallOn>(
    view.nominable.length > 0 && !view.freeBall ? 'colour' : (view.on.find((ball) => ball !== 'white') ?? 'red'),
  )

  const isSeen = seen.some((colour) => colour !== 'white')
  const reds = isSeen ? seen.filter((colour) => colour === 'red').length : givenReds
  const colours = isSeen ? SPOTTED_COLOURS.filter((colour) => seen.includes(colour)).slice(0, 1) : SPOTTED_COLOURS
  const possible: BallOn[] = reds > 0 ? ['red', 'colour'] : [...colours, 'colour']
  const on = possible.includes(chosen) ? chosen : possible[0]
  const command: Command = {
    type: 'set-score',
    scores,
    frames,
    earlierPoints,
    striker,
    on,
    break: run,
    ...(!isSeen && { reds }),
  }
  const refusal = useTrials([command], view)?.[0].notice
  const points = { min: -MOST_POINTS, max: MOST_POINTS, step: 1 }

  return (
    <Dialog title="Set the score" onClose={onClose}>
      <Form onSubmit={() => decide(command)}>
        <div className="fields">
          {sides.map((name, side) => (
            <fieldset key={side} className="card side-names" aria-label={name}>
              <NumberField
                label={`${name}: points`}
                value={scores[side]}
                {...points}
                onChange={(value) => setScores(withSide(scores, side, whole(value)))}
              />
              <NumberField
                label={`${capitalised(frameWord)}s won`}
                value={frames[side]}
                min={0}
                max={MAX_FRAMES}
                step={1}
                onChange={(value) => setFrames(withSide(frames, side, whole(value, 0, MAX_FRAMES)))}
              />
              {earlierPoints && (
                <NumberField
                  label="Carried in"
                  value={earlierPoints[side]}
                  step={1}
                  onChange={(value) => setEarlierPoints(withSide(earlierPoints, side, whole(value)))}
                />
              )}
            </fieldset>
          ))}
        </div>
        <SegmentedField
          label="To play"
          options={players.map((name, player) => [player, name] as const)}
          value={striker}
          onChange={setStriker}
        />
        <div className="fields">
          <SelectField
            label={isSeen ? 'Reds that the camera sees' : 'Reds left'}
            options={Array.from({ length: REDS_IN_A_SET + 1 }, (_, count) => [count, `${count}`])}
            value={reds}
            disabled={isSeen}
            onChange={setReds}
          />
          <SelectField
            label="Ball on"
            options={possible.map((ball) => [ball, ball === 'colour' ? 'A colour, after a red' : capitalised(ball)])}
            value={on}
            onChange={setOn}
          />
          <NumberField
            label="Break so far"
            value={run}
            min={0}
            max={MOST_POINTS}
            step={1}
            onChange={(value) => setRun(value && whole(value, 0))}
          />
        </div>
        <footer>
          <p className="foul" role="status">
            {refusal}
          </p>
          <button className="primary" disabled={Boolean(refusal)}>
            Play on from here
          </button>
        </footer>
      </Form>
    </Dialog>
  )
}
