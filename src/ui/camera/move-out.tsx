import { t } from '@lingui/core/macro';
import type { ComponentChildren } from 'preact';
import { knownClasses, offeredClasses } from '../../app/camera/classes';
import { move } from '../../app/camera/send';
import type { Session } from '../../app/players/session';
import { classOf } from '../../rules/camera/classes';
import { Stream, useMade } from './stream';

/** The codes that take a child to another tablet. */
export function MoveOut({ session, children }: { session: Session; children?: ComponentChildren }) {
  const within = classOf(session.player.value, knownClasses.value) ?? offeredClasses.value[0];
  const streams = useMade(() => (within ? move(session, within) : null), [session]);
  return (
    <Stream streams={streams}>
      <p class="prose">{t`On the other tablet, tap Scan. Point its camera at this code.`}</p>
      {children}
    </Stream>
  );
}
