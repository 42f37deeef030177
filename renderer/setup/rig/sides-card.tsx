import type { ReactElement } from 'react'
import type { Ball } from '../../../rules/balls'
import { ballAside, isMirrored, spottingOf } from '../../../vision/calibrate/mirror'
import type { Rig } from '../../../vision/rig'

interface SidesCardProps {
  readonly rig: Rig
  /** Where this rig puts them. */
  readonly balls: readonly Ball[]
  readonly isAnswered: boolean
  readonly isLive: boolean
  readonly onAnswer: (mirrored: boolean) => void
}

/** Finds out whether the picture is mirrored. Whoever sets a camera up can look at the table, and need not know. */
export function SidesCard({ rig, balls, isAnswered, isLive, onAnswer }: SidesCardProps): ReactElement | null {
  const mirrored = isMirrored(rig)
  const spotting = spottingOf(rig.table, balls)
  const isSwapped = spotting === 'swapped'
  const card = (grade: string, text: string, more?: string, answers: [string, boolean][] = []): ReactElement => (
    <section className={`card verdict ${grade}`} aria-label="Left and right">
      <strong>{text}</strong>
      {more && <p>{more}</p>}
      {answers.length > 0 && (
        <div className="fields">
          {answers.map(([label, isSo]) => (
            <button key={label} onClick={() => onAnswer(isSo)}>
              {label}
            </button>
          ))}
        </div>
      )}
    </section>
  )
  const swapped = 'The yellow and green are on each other’s spots.'
  if (isAnswered && isSwapped && isLive) return card('fair', swapped, 'Seen from baulk, the yellow goes on the right.')
  if (isAnswered) return mirrored ? card('good', 'The picture is mirrored. Baize allows for that.') : null
  if (!isLive) {
    if (spotting === 'right') return null
    const why = isSwapped ? `${swapped} A mirror would show them so.` : 'Nothing shows it, so Baize supposes not.'
    return card('fair', 'Is this video mirrored?', why, [
      ['Mirrored', true],
      ['Not mirrored', false],
    ])
  }
  const ball = ballAside(rig.table, balls)
  if (!ball) return card('fair', 'Put the yellow on its spot.', 'Baize needs it to tell left from right.')
  const seenOnLeft = ball.y > 0
  return card(
    'fair',
    `Which side is the ${ball.colour} on?`,
    'Stand behind the D, facing up the table. Go by the table, since this picture may be mirrored.',
    [
      ['On my left', mirrored === seenOnLeft],
      ['On my right', mirrored !== seenOnLeft],
    ],
  )
}
