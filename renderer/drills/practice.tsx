import type { ReactElement } from 'react'
import type { DialogName } from '../dialogs/dialogs'
import type { Session } from '../session/session'

export function Practice(_props: { session: Session; open: (dialog: DialogName) => void }): ReactElement | null {
  return null
}
