import type { ReactElement } from 'react'
import type { Session } from '../session/session'

export function NextUp(_props: { session: Session; player: string }): ReactElement | null {
  return null
}
