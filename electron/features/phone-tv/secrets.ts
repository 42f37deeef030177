import { randomBytes } from 'node:crypto'
import { sha256 } from '../../app/sha256'

/** 128 random bits, which keeps a QR code coarse enough to scan from a step away. */
export function newSecret(): string {
  return randomBytes(16).toString('base64url')
}

/** Secrets are looked up by this, so the time that a comparison takes says nothing about them. */
export function hashOf(secret: string): string {
  return sha256(secret)
}
