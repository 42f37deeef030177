import type { Ball } from '../../rules/balls'
import type { TableSize } from '../../rules/table'

/** Why a rig is of no use for a picture. */
export type RigFault =
  { readonly is: 'dark' | 'off-table' | 'no-balls' } | { readonly is: 'wrong-size'; readonly measured: TableSize }

export interface RigFit {
  readonly fault: RigFault | null
  /** A rack has measured the table. Without one, a size that is up to a sixth out passes. */
  readonly isMeasured: boolean
  /** None if there is a fault. */
  readonly balls: readonly Ball[]
}

export const sizeWords = ({ length, width }: TableSize): string => `${length} × ${width} mm`

/** What is wrong, and what to change. */
export function faultWords(fault: RigFault, table: TableSize): { readonly text: string; readonly advice: string } {
  switch (fault.is) {
    case 'dark':
      return { text: 'The picture is dark.', advice: 'Switch the table light on.' }
    case 'off-table':
      return {
        text: 'The markings do not lie on the table.',
        advice: 'Press Find the table, or drag each corner to where the cushion noses would meet.',
      }
    case 'no-balls':
      return { text: 'No ball is found.', advice: 'Rack the balls. If they are there, check the size of the table.' }
    case 'wrong-size':
      return {
        text: `Beside its balls the table measures ${sizeWords(fault.measured)}, not ${sizeWords(table)}.`,
        advice: "Take the measured size, or correct the ball's.",
      }
  }
}
