import { getSystemErrorMap } from 'node:util';
import { messageOf } from '../../core/shared/format';
import { asCode } from '../../core/shared/prose';

/** A failed file operation in plain words, such as "`a.md` cannot be read: permission denied." */
export function diskFailure(path: string, verb: 'read' | 'written', cause: unknown): Error {
  const errno = cause instanceof Error && 'errno' in cause ? Number(cause.errno) : 0;
  const reason = getSystemErrorMap().get(errno)?.[1] ?? messageOf(cause);
  return new Error(`${asCode(path)} cannot be ${verb}: ${reason}.`, { cause });
}
