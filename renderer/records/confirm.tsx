import type { ReactElement, ReactNode } from 'react'
import { Dialog } from '../ui/dialog'

interface ConfirmProps {
  readonly title: string
  /** The words on the button that goes ahead. */
  readonly action: string
  readonly onConfirm: () => void
  readonly onClose: () => void
  readonly children: ReactNode
}

export function Confirm({ title, action, onConfirm, onClose, children }: ConfirmProps): ReactElement {
  const confirm = (): void => {
    onClose()
    onConfirm()
  }
  return (
    <Dialog title={title} className="records-confirm" onClose={onClose}>
      <div className="form">
        {children}
        <footer>
          <button onClick={onClose}>Cancel</button>
          <button className="primary" onClick={confirm}>
            {action}
          </button>
        </footer>
      </div>
    </Dialog>
  )
}
