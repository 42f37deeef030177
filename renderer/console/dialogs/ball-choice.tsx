import type { ReactElement } from 'react'
import { COLOURS, type Colour } from '../../../rules/balls'
import type { RefereeView } from '../../../rules/referee/referee'
import { BallIcon } from '../../ui/ball-icon'
import { SegmentedField } from '../../ui/segmented'

interface BallChoiceProps {
  readonly label: string
  /** The words for choosing no ball. */
  readonly none: string
  readonly balls: readonly Colour[]
  readonly value: Colour | undefined
  readonly onChange: (ball: Colour | undefined) => void
}

export function coloursOnTable({ balls }: RefereeView): Colour[] {
  return COLOURS.filter((colour) => balls.some((ball) => ball.colour === colour))
}

export function BallChoice({ label, none, balls, value, onChange }: BallChoiceProps): ReactElement {
  const options = balls.map((ball) => [ball, <BallIcon key={ball} colour={ball} />] as const)
  return (
    <SegmentedField<Colour | undefined>
      label={label}
      options={[[undefined, none], ...options]}
      value={value}
      onChange={onChange}
    />
  )
}
