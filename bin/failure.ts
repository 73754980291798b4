import { getSystemErrorMap } from 'node:util';

/** A failure that the user can act on. The program prints its message, and no stack. */
export class Failure extends Error {}

/** The command line itself is wrong. */
export class UsageFailure extends Failure {}

export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException).code;
}

/** Such as "permission denied", without the call and path that Node adds. */
export function reasonOf(error: unknown): string {
  const { errno, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno ?? 0)?.[1] ?? message;
}

/** Quoted, with control characters escaped so that a name cannot drive the terminal. */
export function quoted(text: string): string {
  const escape = (char: string): string => `\\x${char.charCodeAt(0).toString(16).padStart(2, '0')}`;
  return `"${text.replace(/\p{Cc}/gu, escape)}"`;
}
