import type { ReactElement } from 'react'
import type { Session } from '../session/session'

export function HallSettings(_props: { session: Session }): ReactElement | null {
  return null
}
