import { useState, type ReactElement } from 'react'
import { request } from '../../session/request'
import { Form, TextField } from '../../ui/fields'
import { useTask } from '../../ui/use-task'
import { counted } from '../records/words'

export function ForgetForm(): ReactElement {
  const [name, setName] = useState('')
  const [isSure, setSure] = useState(false)
  const { outcome, run } = useTask('alert')

  async function forget(): Promise<string> {
    const count = await request('front-desk-forget', { name })
    setName('')
    return count === 0 ? 'No result has that name.' : `Deleted from ${counted(count, 'result')}.`
  }

  const submit = (): void => {
    if (isSure) run(forget)
    setSure(!isSure)
  }
  const edit = (text: string): void => {
    setName(text)
    setSure(false)
  }
  return (
    <Form className="card" onSubmit={submit}>
      <h2 className="caption">Delete a name from the results</h2>
      <p className="hint">The scores stay. To delete a player from every table as well, use Settings, Data.</p>
      <TextField label="Player" value={name} maxLength={60} onChange={edit} />
      <button disabled={name.trim() === ''}>{isSure ? 'Yes, delete it for good' : 'Delete the name'}</button>
      {outcome}
    </Form>
  )
}
