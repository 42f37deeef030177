import { join } from 'node:path'
import { StoredFile, type Place, type StoredFormat } from '../../app/storage/stored-file'
import { writeFault } from '../../app/storage/write-whole'

/** A stored file in desk/ that rides out a full disk: the value is kept in memory until it can be saved. */
export class KeptFile<Value extends { readonly version: number }> extends StoredFile<Value> {
  /** Why the value is not on disk. */
  fault: string | null = null

  constructor({ folder, warn }: Place, name: string, format: StoredFormat<Value>) {
    super(join(folder, 'desk', name), format)
    if (this.warning) warn(this.warning)
  }

  override change(change: Partial<Omit<Value, 'version'>>): void {
    try {
      super.change(change)
      this.fault = null
    } catch (error) {
      this.fault = writeFault(error)
    }
  }

  catchUp(): void {
    if (this.fault) this.change({})
  }
}
