/** Bad input from a user. The message is one line that names the cause, fit to show as it is. */
export class InputError extends Error {
  override readonly name = 'InputError'

  /** `forPlayers` is the same cause without a script's entry numbers and field names, which no screen shows. */
  constructor(
    message: string,
    readonly forPlayers = message,
  ) {
    super(message)
  }
}
