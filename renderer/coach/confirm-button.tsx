import { useState, type ReactElement } from 'react'
import { Dialog } from '../ui/dialog'

interface ConfirmButtonProps {
  readonly label: string
  readonly question: string
  /** What is lost, and what is not. */
  readonly consequence: string
  readonly onConfirm: () => void
}

/** For what Undo cannot bring back. */
export function ConfirmButton({ label, question, consequence, onConfirm }: ConfirmButtonProps): ReactElement {
  const [asking, setAsking] = useState(false)
  const confirm = (): void => {
    setAsking(false)
    onConfirm()
  }
  return (
    <>
      <button onClick={() => setAsking(true)}>{label}</button>
      {asking && (
        <Dialog title={question} onClose={() => setAsking(false)}>
          <footer>
            <p>{consequence}</p>
            <button className="primary" onClick={confirm}>
              {label}
            </button>
          </footer>
        </Dialog>
      )}
    </>
  )
}
