import { useState, type ReactElement } from 'react'
import type { Colour } from '../../../rules/balls'
import type { Act } from '../../../rules/games/fouls'
import { Dialog } from '../../ui/dialog'
import { SegmentedField } from '../../ui/segmented'
import { BallChoice, coloursOnTable } from './ball-choice'
import type { MatchDialogProps } from './dialog-props'
import { useTrials } from './use-trials'

const ACT_LABELS: Readonly<Record<Act, string>> = {
  'touched-ball': 'Touched a ball',
  'double-hit': 'Double hit',
  push: 'Push stroke',
  jump: 'Jumped a ball',
  scoop: 'Scooped the cue ball',
  'feet-off-floor': 'Feet off the floor',
  'balls-moving': 'Balls still moving',
  'wrong-cue-ball': 'Struck the wrong ball',
  'out-of-turn': 'Out of turn',
  'misplaced-cue-ball': 'Cue ball out of its area',
  'not-spotted': 'Ball not yet spotted',
  'wrongly-spotted': 'Ball wrongly spotted',
  'not-nominated': 'No nomination',
  'intentional-miss': 'No attempt to hit',
  measuring: 'Measured a gap',
  conferring: 'Partners conferred',
  time: 'Out of time',
  other: 'Another foul',
}

export function FoulDialog({
  view,
  decide,
  onClose,
}: Pick<MatchDialogProps, 'view' | 'decide' | 'onClose'>): ReactElement {
  const [chosen, setChosen] = useState<number | 'stroke'>()
  const [ball, setBall] = useState<Colour>()
  const [claim] = useTrials([{ type: 'protest', reason: 'other' }], view) ?? []
  const stroke = claim?.notice === null ? view.calls.find(({ type }) => type === 'stroke') : undefined
  const against = chosen ?? (stroke ? 'stroke' : view.striker)

  const offenders: (readonly [number | 'stroke', string])[] = view.players.map((name, player) => [player, name])
  if (stroke) offenders.unshift(['stroke', `${view.players[stroke.player]}'s last stroke`])

  return (
    <Dialog title="Call a foul" onClose={onClose}>
      <div className="form">
        <SegmentedField label="Against" options={offenders} value={against} onChange={setChosen}>
          <span className="hint">
            {against === 'stroke' ? 'That stroke is judged again, and scores nothing.' : 'Points already scored stand.'}
          </span>
        </SegmentedField>
        <BallChoice label="Ball concerned" none="None" balls={coloursOnTable(view)} value={ball} onChange={setBall} />
        <div className="menu compact">
          {view.foulActs.map((reason) => (
            <button
              key={reason}
              disabled={!claim}
              onClick={() =>
                decide(
                  against === 'stroke'
                    ? { type: 'protest', reason, ball }
                    : { type: 'foul', reason, ball, player: against },
                )
              }
            >
              {ACT_LABELS[reason]}
            </button>
          ))}
        </div>
      </div>
    </Dialog>
  )
}
